/* The real program in a real window, on an X server of the test's own, worked by xdotool. It is
 * skipped without Xvfb or xdotool. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): asks for fork and kill */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cinderhold/sim/snapshot.h"
#include "rig.h"

enum { PATIENCE_MS = 120000, POLL_MS = 20, RETRY_MS = 50 * POLL_MS, NOT_FOUND = 127 };

static pid_t server, game;

/* SDL's X11 driver and D-Bus keep memory until exit, so leaks are not sought here or in the game
 * that this starts. The other tests seek them, under the dummy drivers. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer asks for it by this name */
int __lsan_is_turned_off(void);

int __lsan_is_turned_off(void)
{
    return 1;
}

static pid_t spawn(const char *const *words)
{
    pid_t child = fork();
    if (child == 0) {
        char *copies[16] = {0};
        for (size_t i = 0; words[i] != NULL; i++) {
            copies[i] = strdup(words[i]);
        }
        execvp(words[0], copies);
        _exit(NOT_FOUND);
    }
    return child;
}

static int finish(pid_t *child)
{
    int status = 0;
    for (int32_t waited = 0; waitpid(*child, &status, WNOHANG) == 0; waited += POLL_MS) {
        if (waited > PATIENCE_MS) {
            kill(*child, SIGKILL);
        }
        SDL_Delay(POLL_MS);
    }
    *child = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static int run(const char *const *words)
{
    pid_t child = spawn(words);
    return finish(&child);
}

#define RUN(...) run((const char *[]){__VA_ARGS__, NULL})
#define XDOTOOL(...) assert_int_equal(RUN("xdotool", __VA_ARGS__), 0)

/* Xvfb picks a display that is free, and writes its number when it is ready. Its keys do not
 * repeat, which they would when a busy machine is slow to release one. */
static bool start_server(void)
{
    int ends[2];
    char descriptor[16];
    char display[16] = ":";
    if (pipe(ends) != 0) {
        return false;
    }
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    server =
        spawn((const char *[]){"Xvfb", "-ardelay", "60000", "-displayfd", descriptor, "-screen",
                               "0", "640x360x24", "-nolisten", "tcp", "-noreset", NULL});
    close(ends[1]);
    size_t length = 1;
    while (length < sizeof display - 1 && read(ends[0], &display[length], 1) == 1 &&
           display[length] != '\n') {
        length++;
    }
    close(ends[0]);
    display[length] = '\0';
    return length > 1 && setenv("DISPLAY", display, 1) == 0;
}

static void stop(pid_t *child)
{
    if (*child > 0 && waitpid(*child, NULL, WNOHANG) == 0) {
        kill(*child, SIGTERM);
        finish(child);
    }
}

static void wait_for_file(const char *name, uint64_t size)
{
    const char *path = rig_path(name);
    for (int32_t waited = 0; file_info(path).kind == FILE_MISSING || file_info(path).size < size;
         waited += POLL_MS) {
        assert_true(waited < PATIENCE_MS);
        assert_int_equal(waitpid(game, NULL, WNOHANG), 0);
        SDL_Delay(POLL_MS);
    }
}

/* The demo grows with every tic, which shows that the game runs, however slow the machine is. */
static void wait_for_play(void)
{
    wait_for_file("demos/latest.cdemo", file_info(rig_path("demos/latest.cdemo")).size + 400);
}

static size_t count_screenshots(void)
{
    Arena arena = {0};
    const size_t count = folder_list(&arena, rig_path("screenshots")).count;
    arena_free(&arena);
    return count;
}

/* A new screenshot shows that the game has taken all earlier input, and has drawn a frame since.
 * The key is pressed again, as SDL ignores one that is already down when it notices the focus. */
static void wait_for_frame(void)
{
    const size_t before = count_screenshots();
    for (int32_t waited = 0; count_screenshots() == before; waited += POLL_MS) {
        assert_true(waited < PATIENCE_MS);
        assert_int_equal(waitpid(game, NULL, WNOHANG), 0);
        if (waited % RETRY_MS == 0) {
            XDOTOOL("key", "F12");
        }
        SDL_Delay(POLL_MS);
    }
}

static void start_game(void)
{
    file_remove(rig_path("settings.ini"));
    file_remove(rig_path("demos/latest.cdemo"));
    game = spawn((const char *[]){BUILD_FOLDER "/cinderhold", "--window", "640x360", NULL});
    wait_for_file("settings.ini", 1);
    XDOTOOL("search", "--sync", "--onlyvisible", "--name", "^Cinderhold$", "windowfocus", "--sync");
    wait_for_frame();
}

static void quit_game(void)
{
    XDOTOOL("key", "Escape", "End", "Return");
    assert_int_equal(finish(&game), 0);
}

static SavedGame read_save(const char *name)
{
    Diagnostics diagnostics = {0};
    Buffer file = {0};
    SavedGame saved = {0};
    assert_true(file_read(rig_path(name), SAVE_BYTES_MAX, &file, &diagnostics));
    assert_true(save_read(&saved, name, file.bytes, file.size, &diagnostics));
    buffer_free(&file);
    diagnostics_free(&diagnostics);
    return saved;
}

typedef struct {
    uint64_t first_hash;
    bool fired;
} Played;

static Played read_latest_demo(void)
{
    Diagnostics diagnostics = {0};
    Buffer file = {0};
    assert_true(file_read(rig_path("demos/latest.cdemo"), DEMO_BYTES_MAX, &file, &diagnostics));
    Demo *demo = demo_open("latest", file.bytes, file.size, &diagnostics);
    assert_non_null(demo);
    Played played = {world_hash(demo_world(demo))};
    while (demo_step(demo, &diagnostics) == DEMO_RAN) {
        played.fired |= (demo_commands(demo)->buttons & BUTTON_FIRE) != 0;
    }
    demo_close(demo);
    buffer_free(&file);
    diagnostics_free(&diagnostics);
    return played;
}

TEST(from_the_title_through_a_new_game_a_save_quitting_and_continuing)
{
    start_game();
    XDOTOOL("key", "Return", "Return", "Return");
    wait_for_file("saves/run-1/start@01-intake.cmap.csave", 1);
    wait_for_play();
    XDOTOOL("keydown", "w", "mousedown", "1");
    for (int32_t i = 0; i < 3; i++) {
        XDOTOOL("mousemove_relative", "30", "0");
        wait_for_play();
    }
    XDOTOOL("keyup", "w", "mouseup", "1", "key", "Escape", "Down", "Return", "Return");
    /* Text is only taken once the page is up. */
    wait_for_frame();
    XDOTOOL("type", "Mine");
    XDOTOOL("key", "Return");
    wait_for_file("saves/run-1/slot-1.csave", 1);
    wait_for_play();
    quit_game();

    SavedGame start = read_save("saves/run-1/start@01-intake.cmap.csave");
    SavedGame named = read_save("saves/run-1/slot-1.csave");
    SavedGame left = read_save("saves/run-1/left@01-intake.cmap.csave");
    const Thing *before = world_body(start.world, 0);
    const Thing *after = world_body(named.world, 0);
    assert_string_equal(named.info.label, "Mine");
    assert_false(vec2_shorter_than(vec2_sub(after->position, before->position), FIXED_CELL / 4));
    assert_true(angle_difference(after->angle, before->angle) < 0);
    assert_true(read_latest_demo().fired);
    assert_true(left.world->tic > named.world->tic);

    start_game();
    XDOTOOL("key", "Return");
    wait_for_file("demos/latest.cdemo", 1);
    wait_for_play();
    quit_game();
    assert_true(read_latest_demo().first_hash == world_hash(left.world));
    saved_game_free(&start);
    saved_game_free(&named);
    saved_game_free(&left);
}

TEST(labels_follow_the_keyboard_layout)
{
    if (RUN("setxkbmap", "fr") != 0) {
        skip();
    }
    char label[BINDING_TEXT_SIZE];
    Bindings bindings = bindings_default();
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    control_label(&bindings, CONTROL_FORWARD, false, label);
    SDL_Quit();
    assert_string_equal(label, "Z");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_title_through_a_new_game_a_save_quitting_and_continuing),
        cmocka_unit_test(labels_follow_the_keyboard_layout),
    };
    rig_prepare("real_window");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    /* Sends frames as textures, as with a graphics card, but needs no OpenGL. */
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
    int status = start_server() && RUN("xdotool", "version") == 0
                     ? cmocka_run_group_tests(tests, NULL, NULL)
                     : TEST_SKIPPED;
    stop(&game);
    stop(&server);
    return status;
}
