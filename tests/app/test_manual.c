/* The examples in the manual do what their pages say. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/arena.h"
#include "program.h"
#include "support/edited.h"
#include "support/shipped.h"
#include "support/test.h"

/* The text of the first fenced block that begins with `start`, which holds its first line too. */
static char *block(Arena *arena, const char *page, const char *start)
{
    assert_contains(page, start);
    const char *text = strchr(strstr(page, start), '\n') + 1;
    return arena_substring(arena, text, (size_t)(strstr(text, "```") - text));
}

static void run_examples(char *lines, Buffer *printed)
{
    for (char *line = strtok(lines, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (strncmp(line, "cinderhold ", strlen("cinderhold ")) != 0) {
            assert_int_equal(system(line), 0);
        } else if (strncmp(line, "cinderhold hall", strlen("cinderhold hall")) !=
                   0) { /* a window */
            const Outputs run = program_run(strchr(line, ' '));
            assert_string_equal(run.errors, "");
            assert_int_equal(run.status, 0);
            buffer_append_text(printed, run.out);
        }
    }
}

TEST(the_examples_run_and_print_what_is_shown)
{
    Arena arena = {0};
    Buffer manual = {0};
    Buffer printed = {0};
    read_whole_file(SOURCE_FOLDER "/docs/commands.md", &manual);
    const char *page = buffer_text(&manual);
    program_enter("manual");
    put_text("hall.cmap", block(&arena, page, "```ini"));
    put_text("run.txt", block(&arena, page, "```\n35 fire"));
    for (const char *at = strstr(page, "```sh"); at != NULL; at = strstr(at + 1, "```sh")) {
        run_examples(block(&arena, at, "```sh"), &printed);
    }
    char *shown = block(&arena, page, "```json");
    for (char *line = strtok(shown, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        assert_contains(buffer_text(&printed), line);
    }
    put_text("typo.txt", "35 foward\n");
    assert_string_equal(program_run("sim hall.cmap --input typo.txt").errors,
                        block(&arena, page, "```\ntypo.txt"));
    buffer_free(&printed);
    buffer_free(&manual);
    arena_free(&arena);
}

TEST(the_tutorial_makes_a_mod_that_the_bot_wins)
{
    Arena arena = {0};
    Buffer manual = {0};
    read_whole_file(SOURCE_FOLDER "/docs/tutorial.md", &manual);
    const char *page = buffer_text(&manual);
    const char *map = arena_format(&arena, "%s%s%s", block(&arena, page, "```ini\n[map]"),
                                   block(&arena, page, "```ini\n[floors]"),
                                   block(&arena, page, "```ini\n[things]"));
    map = edited(&arena, map, "floor=plate", "floor=plate trigger=plate");
    program_enter("tutorial");
    put_text("maps/first.cmap", edited(&arena, map, "stoker", "old_stoker"));
    put_text("tables/mine.ini", block(&arena, page, "```ini\n[actor"));
    put_text("pack.ini", block(&arena, page, "```ini\n[pack]"));
    assert_string_equal(program_run("check . maps").errors, "");
    assert_contains(program_run("playtest . --json").out, "\"outcome\":\"exit\"");
    buffer_free(&manual);
    arena_free(&arena);
}

TEST(the_room_for_the_descent_is_proved)
{
    Arena arena = {0};
    Buffer manual = {0};
    read_whole_file(SOURCE_FOLDER "/docs/descent.md", &manual);
    program_enter("room");
    put_text("sump.cmap", block(&arena, buffer_text(&manual), "```ini\n[map]"));
    assert_contains(program_run("generate --room sump.cmap").out, "can be joined and crossed");
    buffer_free(&manual);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_run_and_print_what_is_shown),
        cmocka_unit_test(the_tutorial_makes_a_mod_that_the_bot_wins),
        cmocka_unit_test(the_room_for_the_descent_is_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
