/* Reading, writing and validating [triggers] and the options of machines. */
#include <string.h>

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/triggers.h"
#include "cinderhold/formats/validate.h"
#include "support/faults.h"
#include "support/shipped.h"
#include "support/test.h"

/* Its triggers begin on line 16. */
#define WORKS                                                                                      \
    "[map]\nformat = 2\n[legend]\np = floor tag=sump\nG = door tag=gate\nE = switch target=east\n" \
    ", = floor\n[grid]\n#####\n#.pGX\n#E###\n"                                                     \
    "[things]\nplayer 1.5 1.5\nstoker 2.5 1.5 tag=guards hidden\n[triggers]\n"
#define USES_ALL "on east: open gate, floor sump 8, spawn guards\n"

static void assert_written_as(const char *triggers, const char *expected)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    buffer_format(&text, WORKS "%s", triggers);
    for (int32_t round = 0; round < 2; round++) {
        Level *level = cmap_read("a.cmap", text.bytes, text.size, &faults);
        assert_no_faults(&faults);
        text.size = 0;
        cmap_write(level, &text);
        assert_string_equal(strstr(buffer_text(&text), "[triggers]\n") + strlen("[triggers]\n"),
                            expected);
        level_free(level);
    }
    buffer_free(&text);
}

TEST(every_action_is_read_and_written_back)
{
    static const char ALL[] =
        "on start and 7: open gate, close gate, floor sump -64 speed=0.5 crush=9, ceiling sump 8\n"
        "every east: light sump 00ff80, spawn guards, wake guards, become sump \",\", send 7\n"
        "on east: say \"Well, \"\"no\"\"; é\", objective \"\", sound \"door/open\", music "
        "\"boss\"\n"
        "on east: shake 9, wait 35, exit, exit secret\n";
    assert_written_as(ALL, ALL);
}

TEST(a_trigger_reads_the_same_however_it_is_typed)
{
    static const char *const TYPED[] = {
        "ON East AND start : Floor Sump 8 Speed = 1,5 , Wait 3,say hi,\n",
        "\ton east and start:floor sump +8 speed=1.5,wait 3,say \"hi\" ; a note\r\n",
        "on east and start:\n    floor sump 8 speed=1.5,\n\n    ; then\n    wait 3,\n    say hi\n"};
    for (size_t i = 0; i < COUNT_OF(TYPED); i++) {
        assert_written_as(TYPED[i],
                          "on east and start: floor sump 8 speed=1.5, wait 3, say \"hi\"\n");
    }
}

static void assert_reported(const char *text, const char *message, bool loads)
{
    Diagnostics faults = {0};
    Level *level = cmap_read("a.cmap", text, strlen(text), &faults);
    assert_int_equal(level != NULL && level_validate(level, shipped_tables(), &faults), loads);
    assert_fault(&faults, message);
    level_free(level);
}

TEST(a_wrong_trigger_is_named_with_its_place_and_a_suggestion)
{
    static const char *const CASES[][2] = {
        {WORKS "when east: open gate\n", "16:1: error: unknown start of a trigger 'when'"},
        {WORKS "on east open gate\n", "16:9: error: expected 'and' or ':'"},
        {WORKS "on east or west: exit\n", "or write two lines"},
        {WORKS "on : exit\n", "16:4: error: expected a signal"},
        {WORKS "on east: opne gate\n", "did you mean 'open'"},
        {WORKS "on east: open\n", "16:14: error: 'open' needs a tag"},
        {WORKS "on east: open gate wait 3\n", "16:20: error: 'open' is followed by more"},
        {WORKS "on east: say It was bait\n", "needs straight double quotes"},
        {WORKS "on east: say \"It was\n", "16:14: error: this quote is never closed"},
        {WORKS "on east: floor sump\n", "'floor' needs a height"},
        {WORKS "on east: floor sump 9000\n", "16:21: error: the height must be"},
        {WORKS "on east: floor sump 8 sped=2\n", "did you mean 'speed'"},
        {WORKS "on east: floor sump 8 speed=0\n", "a speed must be above 0"},
        {WORKS "on east: light sump red\n", "needs a colour as RRGGBB"},
        {WORKS "on east: become sump ~\n", "16:10: error: '~' is not in the legend"},
        {WORKS USES_ALL "on east: become sump G\n",
         "17:10: error: a cell cannot become one of kind 'door'"},
        {WORKS USES_ALL "on east: open gtae\n", "did you mean 'gate'"},
        {WORKS USES_ALL "on east: open sump\n", "17:10: error: 'open sump' names no door"},
        {WORKS USES_ALL "on east: send nowhere\n",
         "17:10: error: send nowhere names no door, and no"},
        {WORKS "on eats: open gate\n", "11:2: error: target=east names no door, and no trigger"},
        {WORKS USES_ALL "on start: send a\nevery a: send b\nevery b: wait 0, send a\n",
         "18:1: error: this trigger is driven by a cycle of sends with no wait"},
        {"[map]\nformat = 1\n[grid]\n###\n#.X\n###\n[things]\n1 1.5 1.5\n[triggers]\non start: "
         "exit\n",
         "10:1: error: heights, lifts, diagonals, machines, triggers and named tags need format = "
         "2"},
        {"[map]\nformat = 2\n[legend]\nB = wall health=5\n[grid]\n###\n#.B\n#X#\n[things]\n1 1.5 "
         "1.5\n",
         "7:3: error: the map is not closed"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_reported(CASES[i][0], CASES[i][1], false);
    }
}

TEST(what_can_never_happen_gets_a_warning)
{
    assert_reported(WORKS USES_ALL "on strat: exit\n",
                    "17:1: warning: nothing sends the signal 'strat'", true);
    assert_reported(WORKS USES_ALL "on strat: exit\n", "did you mean 'start'", true);
    assert_reported(WORKS "on east: open gate, floor sump 8\n",
                    "14:1: warning: this hidden stoker never appears", true);
    assert_reported(WORKS "on east: open gate, spawn guards\n",
                    "tag=sump has no effect on this floor", true);
}

TEST(each_limit_may_be_reached_but_not_passed)
{
    static const struct {
        const char *first, *each;
        int32_t limit;
        const char *message;
    } LIMITS[] = {
        {"", "on east: exit\n", TRIGGERS_MAX, "more triggers than the limit of 1024"},
        {"on east: ", "exit,", TRIGGER_ACTIONS_MAX, "more actions than the limit of 8192"},
        {"on east: ", "send s%d,", TAG_NAMES_MAX - 5, "more tags than the limit of 1023"}};
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        Buffer text = {0};
        Diagnostics faults = {0};
        buffer_format(&text, WORKS "%s", LIMITS[i].first);
        for (int32_t n = 0; n < LIMITS[i].limit; n++) {
            buffer_format(&text, LIMITS[i].each, n);
        }
        level_free(cmap_read("a.cmap", text.bytes, text.size, &faults));
        assert_no_faults(&faults);
        buffer_format(&text, LIMITS[i].each, LIMITS[i].limit);
        assert_reported(buffer_text(&text), LIMITS[i].message, false);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_is_read_and_written_back),
        cmocka_unit_test(a_trigger_reads_the_same_however_it_is_typed),
        cmocka_unit_test(a_wrong_trigger_is_named_with_its_place_and_a_suggestion),
        cmocka_unit_test(what_can_never_happen_gets_a_warning),
        cmocka_unit_test(each_limit_may_be_reached_but_not_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
