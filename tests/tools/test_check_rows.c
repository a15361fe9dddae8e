/* What `check` and the bot make of things whose own rows open the way. */
#include "cinderhold/formats/validate.h"
#include "drawn.h"
#include "support/faults.h"
#include "support/shipped.h"

#define DOORED "########\n#@...!.X\n########\n"
#define ROOM "########\n#@.....#\n########\n"
#define WALLED "########\n#@..#..#\n########\n"
#define TIMER "[actor a]\nIDLE - 175 - IDLE.go\n"
#define GENERAL                                                                                    \
    "[actor a]\ninherits = rifleman\nDEATH H 1 scatter actor=b remove\n"                           \
    "[actor b]\ninherits = rifleman\n"

static const struct {
    const char *tables, *grid, *things;
    Answer answer;
    const char *warning; /* of the validator */
} CASES[] = {
    {TIMER "IDLE.go - 1 unblock remove\n", DOORED, "a 1.5 1.5 target=1\n", ANSWER_YES},
    {TIMER "IDLE.go - 1 - remove\n", DOORED, "a 6.5 1.5 target=1\n", ANSWER_YES},
    {TIMER "IDLE.go - 1 - remove\n", DOORED, "a 1.5 1.5 target=1\nrifleman 6.5 1.5 target=1\n",
     ANSWER_NO},
    {TIMER "IDLE.go - 1 - IDLE\n", DOORED, "a 1.5 1.5 target=1\n", ANSWER_NO, "never dies or goes"},
    {TIMER "IDLE.go - 1 - remove\nflags = solid\nradius = 32\n", "########\n#@.....X\n########\n",
     "a 3.5 1.5\n", ANSWER_YES},
    {TIMER "IDLE.go - 1 branch state=DEATH chance=9 IDLE\nDEATH - 1 - remove\n", DOORED,
     "a 6.5 1.5 target=1\n", ANSWER_UNKNOWN},
    {TIMER "IDLE.go - 1 scatter actor=red_card remove\n", "########\n#@...R.X\n########\n",
     "a 3.5 1.5\n", ANSWER_YES},
    {TIMER "IDLE.go - 1 end_level remove\n", WALLED, "a 6.5 1.5\n", ANSWER_YES},
    {GENERAL "CORPSE L forever end_level -\n", ROOM, "a 5.5 1.5\n", ANSWER_YES},
    {GENERAL "CORPSE L forever end_level -\n", WALLED, "a 5.5 1.5 ambush\n", ANSWER_NO},
    {GENERAL "drop = red_card\n", "########\n#@...R.X\n########\n", "a 3.5 1.5\n", ANSWER_YES},
    {GENERAL "drop = c\n[actor c]\nIDLE - 9 end_level remove\n", ROOM, "a 5.5 1.5\n", ANSWER_YES},
    {GENERAL, ROOM, "a 5.5 1.5\n", ANSWER_UNKNOWN, "the map has no exit"},
    {"", DOORED, "medkit 2.5 1.5 target=1\n", ANSWER_YES, "no use for this medkit cannot take it"},
    {"", DOORED, "clip 2.5 1.5 target=1\n", ANSWER_YES, "no use for this clip cannot take it"},
    {"", DOORED, "red_card 2.5 1.5 target=1\n", ANSWER_YES},
    {"", DOORED, "red_card 2.5 1.5 target=1 tag=1\n", ANSWER_YES, "tag=1 has no effect"},
};

TEST(timers_and_what_is_spawned_count_toward_the_verdict)
{
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Tables *tables = shipped_tables_with(CASES[i].tables, NULL);
        Level *level = typed_level(drawn_map(CASES[i].grid, CASES[i].things), tables);
        assert_true(level_validate(level, tables, &diagnostics));
        assert_fault(&diagnostics, CASES[i].warning);
        if (check_level(level, tables, &diagnostics).completable != CASES[i].answer) {
            fail_msg("the wrong verdict for\n%s%s", CASES[i].tables, CASES[i].things);
        }
        diagnostics_free(&diagnostics);
        level_free(level);
        tables_free(tables);
    }
}

TEST(a_key_on_a_tagged_door_gets_a_warning)
{
    Diagnostics diagnostics = {0};
    Level *level = typed_level("[map]\nformat = 1\n[legend]\nd = door tag=1 key=red\n"
                               "s = switch target=1\n[grid]\n#s###\n#.d.X\n#####\n"
                               "[things]\nplayer 1.5 1.5\n",
                               shipped_tables());
    assert_true(level_validate(level, shipped_tables(), &diagnostics));
    assert_fault(&diagnostics, ":8:3: warning: key=red has no effect");
    level_free(level);
}

static int32_t first_frame_ends(const char *rows, int32_t rules_version, uint32_t seed)
{
    Tables *tables = shipped_tables_with(rows, NULL);
    Level *level = typed_level(drawn_map(ROOM, "a 5.5 1.5\n"), tables);
    WorldSetup setup = world_default_setup();
    setup.rules_version = rules_version;
    setup.seed = seed;
    World *world = world_create(level, tables, &setup);
    const int32_t ends = world_thing_at(world, 1)->frame_ends;
    world_free(world);
    level_free(level);
    tables_free(tables);
    return ends;
}

TEST(only_a_looping_row_starts_at_a_random_point)
{
    int32_t before = NONE;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        const int32_t looping = first_frame_ends(TIMER "IDLE.go - 1 - IDLE\n", 2, seed);
        assert_between(looping, 1, 174);
        assert_int_not_equal(looping, before);
        before = looping;
        assert_int_equal(first_frame_ends(TIMER "IDLE.go - 1 - remove\n", 2, seed), 175);
        assert_int_equal(first_frame_ends(TIMER "IDLE.go - 1 - remove\n", 1, seed), looping);
    }
}

TEST(letters_that_the_font_lacks_are_named)
{
    Diagnostics diagnostics = {0};
    Tables *tables = shipped_tables_with("[actor clip]\ntitle = Патроны ☃\n", NULL);
    Level *level = typed_level(drawn_map(ROOM, ""), tables);
    level->story = "Łódź.\nПривет. 你好你";
    check_level(level, tables, &diagnostics);
    assert_int_equal(diagnostics.warnings, 2);
    assert_contains(diagnostics.items[1].message, "letters of the title: ☃");
    assert_fault(&diagnostics, "the font lacks these letters of the story: 你 好\n");
    level_free(level);
    tables_free(tables);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_and_what_is_spawned_count_toward_the_verdict),
        cmocka_unit_test(a_key_on_a_tagged_door_gets_a_warning),
        cmocka_unit_test(only_a_looping_row_starts_at_a_random_point),
        cmocka_unit_test(letters_that_the_font_lacks_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
