#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): it is POSIX's switch */
#include "program.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#if !defined(_WIN32)
#include <sys/wait.h>
#endif

#include "cinderhold/content/files.h"
#include "support/shipped.h"
#include "support/test.h"
#include "support/tree.h"

#define RUNS_FOLDER BUILD_FOLDER "/tests/runs"

static bool has_folder;

void program_enter(const char *folder)
{
    has_folder = true;
    assert_true(folder_create(RUNS_FOLDER));
    assert_int_equal(chdir(RUNS_FOLDER), 0);
    tree_remove(folder);
    assert_true(folder_create(folder));
    assert_int_equal(chdir(folder), 0);
    SDL_setenv("CINDERHOLD_HOME", "home", 1);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

static int run_in_shell(const char *limits, const char *arguments)
{
    Buffer command = {0};
#if defined(_WIN32)
    /* cmd has no limits. A test of a memory cap still checks the rest without one. */
    if (limits[0] != '\0' && strncmp(limits, "ulimit -v", strlen("ulimit -v")) != 0) {
        skip();
    }
    /* It takes off the outer pair of quotes. */
    buffer_format(&command, "\"\"%s/cinderhold.com\" %s >out.txt 2>errors.txt\"", BUILD_FOLDER,
                  arguments);
    const int status = system(buffer_text(&command));
#else
    buffer_format(&command, "%s exec \"%s/cinderhold\" >out.txt 2>errors.txt %s", limits,
                  BUILD_FOLDER, arguments);
    const int result = system(buffer_text(&command));
    const int status = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
#endif
    buffer_free(&command);
    return status;
}

Outputs program_run_limited(const char *limits, const char *arguments)
{
    static Buffer out;
    static Buffer errors;
    /* Tests run side by side, and two in one folder would read each other's output. */
    assert_true(has_folder);
    const int status = run_in_shell(limits, arguments);
    out.size = errors.size = 0;
    read_whole_file("out.txt", &out);
    read_whole_file("errors.txt", &errors);
    return (Outputs){status, buffer_text(&out), buffer_text(&errors)};
}

Outputs program_run(const char *arguments)
{
    return program_run_limited("", arguments);
}

void program_assert_prints(const char *arguments, const char *part)
{
    const Outputs outputs = program_run(arguments);
    if (outputs.status != 0) {
        fail_msg("%s: status %d\n%s", arguments, outputs.status, outputs.errors);
    }
    assert_contains(outputs.out, part);
}
