/* No command loses a file. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): it is POSIX's switch */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cinderhold/content/files.h"
#include "cinderhold/content/json.h"
#include "program.h"
#include "support/shipped.h"
#include "support/test.h"

#define ROOM "[grid]\n####\n#..X\n####\n[things]\nplayer 1.5 1.5\n"
#define SHOT "shot --size 8x8 "

/* On Windows only an administrator may make a soft link, but case does not matter. */
#if defined(_WIN32)
#define MAKE_LINKS "mklink /h hard.png wall.png"
#define ALIAS "WALL.PNG"
#define NULL_DEVICE "NUL"
#define ODD_NAME "é\xC2\x9B"
#define ODD_NAME_READ ODD_NAME
#else
#define MAKE_LINKS "ln wall.png hard.png && ln -s wall.png " ALIAS
#define ALIAS "soft.png"
#define NULL_DEVICE "/dev/null"
#define ODD_NAME "é\"\x1B\xC2\x9B\xFF"
#define ODD_NAME_READ "é\"\x1B\xC2\x9B\uFFFD"
#endif

static void succeeds(const char *arguments)
{
    program_assert_prints(arguments, "");
}

static void begin(void)
{
    program_enter("outputs");
    put_text("plain.cmap", "[map]\nformat = 1\n" ROOM);
    put_text("my.cmap", "[map]\nformat = 1\nwall = wall.png\n" ROOM);
    put_text("run.txt", "1 forward\n");
    succeeds(SHOT "plain.cmap -o wall.png");
}

static void assert_kept(const char *arguments, const char *file, const char *why)
{
    Buffer before = {0};
    Buffer after = {0};
    read_whole_file(file, &before);
    const Outputs run = program_run(arguments);
    read_whole_file(file, &after);
    assert_contains(run.errors, why);
    assert_int_equal(run.status, 1);
    assert_int_equal(before.size, after.size);
    assert_memory_equal(before.bytes, after.bytes, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(an_input_is_never_replaced_however_it_is_spelt)
{
    begin();
    succeeds("sim my.cmap --tics 1 --save a.csave --record a.cdemo");
    assert_int_equal(system(MAKE_LINKS " && mkdir in"), 0);
    static const char *const CASES[][2] = {
        {"my.cmap --record my.cmap", "my.cmap"},
        {"a.cdemo --record ./a.cdemo", "a.cdemo"},
        {"sim a.csave --save in/../a.csave", "a.csave"},
        {"sim my.cmap --input run.txt --record run.txt", "run.txt"},
        {"convert my.cmap ./my.cmap --force", "my.cmap"},
        {SHOT "my.cmap -o wall.png", "wall.png"},
        {SHOT "my.cmap -o " ALIAS, "wall.png"},
        {SHOT "a.cdemo -o hard.png", "hard.png"},
        {"bench my.cmap --size 8x8 --frames 1 -o wall.png", "wall.png"},
        {"check my.cmap --plan wall.png", "wall.png"},
        {"playtest my.cmap --plan wall.png", "wall.png"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_kept(CASES[i][0], CASES[i][1], "the command reads it");
    }
    assert_contains(program_run("sim my.cmap --save x --record ./x").errors, "two outputs");
}

TEST(only_a_file_of_the_same_kind_is_replaced)
{
    begin();
    succeeds("sim my.cmap --tics 1 --save a.csave --record a.cdemo");
    put_text("empty", "");
    put_text("package.json", "{}");
    put_copy("a-0000.png", "run.txt");
    assert_kept("check --plan my.cmap plain.cmap", "my.cmap", "not a PNG picture");
    assert_kept("--record my.cmap", "my.cmap", "not a demo");
    assert_kept("playtest my.cmap --record a.csave", "a.csave", "not a demo");
    assert_kept("sim my.cmap --save a.cdemo", "a.cdemo", "not a saved game");
    assert_kept(SHOT "a.cdemo -o a.png --frames 1", "a-0000.png", "not a PNG picture");
    assert_kept("convert my.cmap package.json --force", "package.json", "another kind");
#if !defined(_WIN32)
    assert_int_equal(system("ln -s run.txt link.cmap"), 0);
    assert_kept("convert my.cmap link.cmap --force", "run.txt", "another kind");
#endif
    succeeds("sim my.cmap --tics 2 --save a.csave --record a.cdemo");
    succeeds("sim my.cmap --tics 2 --save empty --record " NULL_DEVICE);
}

TEST(a_replaced_file_keeps_its_mode_and_a_read_only_one_stays)
{
    begin();
    struct stat before;
    struct stat after;
    assert_int_equal(chmod("wall.png", 0640), 0);
    assert_int_equal(stat("wall.png", &before), 0);
    succeeds(SHOT "plain.cmap -o wall.png --at 2,1.5,90");
    assert_int_equal(stat("wall.png", &after), 0);
    assert_int_equal(after.st_mode, before.st_mode);
    assert_int_equal(chmod("wall.png", 0444), 0);
    assert_kept(SHOT "plain.cmap -o wall.png", "wall.png", "read-only");
    Diagnostics diagnostics = {0};
    assert_false(file_write("wall.png", "", 0, &diagnostics));
    diagnostics_free(&diagnostics);
}

TEST(convert_needs_force_for_its_map_and_for_its_pictures)
{
    begin();
    assert_kept("convert my.cmap plain.cmap", "plain.cmap", "add --force");
    succeeds("convert my.cmap plain.cmap --force");
    put_copy("b.things.png", "wall.png");
    assert_kept("convert my.cmap b.tmx", "b.things.png", "add --force");
    assert_int_equal(file_info("b.legend.png").kind, FILE_MISSING);
    assert_int_equal(file_info("b.tmx").kind, FILE_MISSING);
    succeeds("convert my.cmap b.tmx --force");
    assert_kept("convert my.cmap b.tmx", "b.tmx", "add --force");
}

TEST(the_bestiary_replaces_only_its_own_pages_and_escapes_titles)
{
    begin();
    assert_true(folder_create("mod/tables") && folder_create("book"));
    put_text("mod/README.md", "# Bestiary\n\nMy own words.\n");
    put_text("mod/tables/a.ini", "[actor a`b]\ninherits = rifleman\nnumber = 9000\n"
                                 "title = <b>[x](y)*\n");
    assert_kept("bestiary mod", "mod/README.md", "did not write it");
    assert_int_equal(file_info("mod/3004.png").kind, FILE_MISSING);
    succeeds("bestiary book");
    put_copy("book/9000.png", "wall.png");
    put_copy("book/3004.png", "wall.png");
    assert_kept("bestiary book --pack mod", "book/9000.png", "did not write it");
    assert_true(file_remove("book/9000.png"));
    succeeds("bestiary book --pack mod");
    Buffer page = {0};
    read_whole_file("book/README.md", &page);
    assert_contains(buffer_text(&page), "\n## \\<b\\>\\[x\\]\\(y\\)\\*\n");
    assert_contains(buffer_text(&page), "\na\\`b, number 9000");
    buffer_free(&page);
}

TEST(any_name_comes_back_from_the_json)
{
    begin();
    put_text(ODD_NAME ".cmap", "[map]\nformat = 1\n" ROOM);
    static const char *const COMMANDS[] = {"check --json é*", "playtest --json é*"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *line = program_run(COMMANDS[i]).out;
        assert_null(strpbrk(line, "\x1B\x9B"));
        json_t *object = json_loads(line, 0, NULL);
        assert_string_equal(json_string_value(json_object_get(object, "file")),
                            ODD_NAME_READ ".cmap");
        json_decref(object);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_is_never_replaced_however_it_is_spelt),
        cmocka_unit_test(only_a_file_of_the_same_kind_is_replaced),
        cmocka_unit_test(a_replaced_file_keeps_its_mode_and_a_read_only_one_stays),
        cmocka_unit_test(convert_needs_force_for_its_map_and_for_its_pictures),
        cmocka_unit_test(the_bestiary_replaces_only_its_own_pages_and_escapes_titles),
        cmocka_unit_test(any_name_comes_back_from_the_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
