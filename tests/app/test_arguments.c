#include "cinderhold/app/cli.h"
#include "cli/arguments.h"
#include "support/test.h"

static const Option options[] = {
    {"skill", OPTION_INTEGER, "N", "", 1, 5},
    {"size", OPTION_SIZE, "WxH", "", 1, 100},
    {"at", OPTION_VIEWPOINT, "X,Y,ANGLE", ""},
    {"renderer", OPTION_CHOICE, "fast|slow", ""},
    {"json", OPTION_FLAG, NULL, ""},
    {"output", OPTION_TEXT, "FILE", "", .letter = 'o'},
    {0},
};
static const Command command = {"try", "MAP", 1, 2, .options = options};

#define WORDS(...)                                                                                 \
    (int32_t) COUNT_OF(((const char *[]){__VA_ARGS__})), (const char *[])                          \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

static void assert_refused(const char *why, int32_t count, const char *const *words)
{
    Arguments arguments;
    Buffer error = {0};
    assert_false(arguments_parse(&arguments, &command, count, words, &error));
    assert_contains(buffer_text(&error), why);
    buffer_free(&error);
    arguments_free(&arguments);
}

TEST(options_take_either_spelling_in_any_order)
{
    Arguments arguments;
    Buffer error = {0};
    assert_true(arguments_parse(&arguments, &command,
                                WORDS("--skill=2", "--pack", "a", "map", "--size", "64x48", "-o",
                                      "out", "--at", "-1.5,2,-90", "--pack=b", "--renderer", "slow",
                                      "--skill", "4", "--", "--json"),
                                &error));
    assert_int_equal(arguments_integer(&arguments, "skill", 3), 4);
    assert_int_equal(arguments_size(&arguments, "size", (Size){0}).height, 48);
    assert_int_equal(arguments_choice(&arguments, "renderer", 0), 1);
    assert_string_equal(arguments_text(&arguments, "output"), "out");
    Viewpoint viewpoint = arguments_viewpoint(&arguments, "at", (Viewpoint){0});
    assert_int_equal(viewpoint.position.x, -3 * FIXED_CELL / 2);
    assert_int_equal(viewpoint.angle, 3 * ANGLE_90);
    assert_int_equal(arguments.pack_count, 2);
    assert_string_equal(arguments.packs[1], "b");
    assert_false(arguments_has(&arguments, "json"));
    assert_string_equal(arguments.operands[1], "--json");
    arguments_free(&arguments);
}

TEST(wrong_usage_says_what_would_be_right)
{
    assert_refused("from 1 to 5, not '6'", WORDS("map", "--skill", "6"));
    assert_refused("from 1 to 5", WORDS("map", "--skill"));
    assert_refused("from 1 to 5", WORDS("map", "--skill=99999999999999999999999"));
    assert_refused("did you mean '--skill'", WORDS("map", "--skil=2"));
    assert_refused("such as 1280x720", WORDS("map", "--size", "64x"));
    assert_refused("such as 1280x720", WORDS("map", "--size", "0x5"));
    assert_refused("1.5,2.5,90", WORDS("map", "--at", "1,2"));
    assert_refused("1.5,2.5,90", WORDS("map", "--at", "1,2,3,4,5"));
    assert_refused("1.5,2.5,90", WORDS("map", "--at", "99999999,2,3"));
    assert_refused("fast|slow", WORDS("map", "--renderer", "quick"));
    assert_refused("no value", WORDS("map", "--json=1"));
    assert_refused("--output takes FILE", WORDS("map", "-o", "--json"));
    assert_refused("needs MAP", WORDS("--json"));
    assert_refused("unexpected argument 'c'", WORDS("a", "b", "c"));
}

TEST(the_exit_status_tells_usage_from_faults)
{
    assert_int_equal(cli_run(WORDS("--version")), STATUS_OK);
    assert_int_equal(cli_run(WORDS("shot", "--help")), STATUS_OK);
    assert_int_equal(cli_run(WORDS("shot", "no-such.cmap", "-o", "unused.png")), STATUS_FAULT);
    assert_int_equal(cli_run(WORDS("shot", "no-such.cmap")), STATUS_USAGE);
    assert_int_equal(cli_run(WORDS("shoot", "no-such.cmap")), STATUS_USAGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_take_either_spelling_in_any_order),
        cmocka_unit_test(wrong_usage_says_what_would_be_right),
        cmocka_unit_test(the_exit_status_tells_usage_from_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
