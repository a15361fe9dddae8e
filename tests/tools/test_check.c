#include <stdio.h>

#include "cinderhold/sim/hitscan.h"
#include "drawn.h"
#include "support/shipped.h"

static void assert_sound(const char *grid, const char *things)
{
    const Report report = drawn_check(grid, things);
    assert_string_equal(report.text, "");
    assert_int_equal(report.verdict.completable, ANSWER_YES);
    assert_true(report.verdict.exhaustive);
}

static void assert_lost(const char *grid, const char *things, const char *reason)
{
    const Report report = drawn_check(grid, things);
    assert_int_equal(report.verdict.completable, ANSWER_NO);
    assert_true(report.errors > 0);
    assert_contains(report.text, reason);
}

/* The one warning stands at a cell, or at a line of [things] counted as rows below the grid. */
static void assert_warned(const char *grid, const char *things, int32_t x, int32_t y,
                          const char *message)
{
    char expected[200];
    snprintf(expected, sizeof expected, ":%d:%d: warning: %s", DRAWN_FIRST_LINE + y, x + 1,
             message);
    const Report report = drawn_check(grid, things);
    assert_contains(report.text, expected);
    assert_int_equal(report.verdict.completable, ANSWER_YES);
    assert_int_equal(report.warnings, 1);
}

#define HALL "#######\n#@....X\n#######\n"

TEST(keys_switches_and_triggers_open_their_doors)
{
    assert_sound("####1#######\n#@rR.!bB^..X\n############\n", "");
    assert_sound("#######\n#@^.!.X\n#######\n", "");
    assert_lost("#######\n#@.R.rX\n#######\n", "",
                "needs the red key, and the red_card at line 30, column 6 is out of reach");
    assert_lost("#######\n#@bR..X\n#######\n", "", "needs the red key, and there is none");
    assert_lost("#####1#\n#@.!..X\n#######\n", "", "waits for the switch at line 29, column 6");
}

TEST(a_fault_on_some_skills_names_them)
{
    assert_lost("#######\n#@.R..X\n#######\n", "red_skull 2.5 1.5 0 skills=1,2\n",
                "(on skills 3, 4 and 5)");
}

TEST(a_gap_as_wide_as_the_player_passes_and_one_a_hair_narrower_does_not)
{
    assert_sound(HALL, "tall_red_pillar 3.3 1.25 0\n");
    assert_lost(HALL, "tall_red_pillar 3.3 1.2501 0\n", "leaves less than the player's 32 units");
    assert_sound("#######\n#@.o..X\n#..o..#\n#######\n", "");
    assert_lost("#######\n#@.o..X\n#######\n", "", "tall_red_pillar at line 30, column 4");
}

TEST(what_can_be_destroyed_is_no_obstacle)
{
    assert_sound("#######\n#@..*.X\n#######\n", "ravener 3.5 1.5 0\n");
}

TEST(a_key_is_picked_up_by_touch_through_a_grate_or_past_a_pillar)
{
    const char *const grid = "########\n#.G@R..X\n########\n";
    assert_sound(grid, "red_card 2.7 1.5 0\n");
    assert_lost(grid, "red_card 1.9 1.5 0\n", "out of reach");
    assert_lost("########\n#.o@R..X\n########\n", "red_card 2.3 1.5 0\n", "out of reach");
    assert_sound("########\n#.o@R..X\n########\n", "red_card 2.45 1.5 0\n");
}

TEST(the_use_key_reaches_64_units_past_a_pillar_but_not_through_a_grate_or_a_closed_corner)
{
    assert_sound("#####\n#@.oX\n#####\n", "");
    assert_lost("#####\n#@..X\n#####\n", "tall_red_pillar 3.49 1.5 0\n", "cannot be reached");
    assert_lost("#####\n#@.GX\n#####\n", "", "the grate at");
    assert_lost("###X\n#@.#\n####\n", "", "no passage leads to it");
}

TEST(a_push_wall_goes_two_cells_unless_something_stops_it)
{
    assert_sound("#######\n#@P...#\n###.###\n###X###\n", "");
    assert_lost("#######\n#@P...X\n#######\n", "", "the push-wall at line 30, column 3");
    assert_lost("#######\n#@P.o.#\n###.###\n###X###\n", "", "cannot be reached");
    assert_lost("######\n#@P#.X\n######\n", "", "cannot be reached");
}

TEST(a_barrel_stops_a_push_wall_until_there_is_a_line_of_fire_to_it)
{
    assert_lost("######\n#@P*.#\n##.###\n##X###\n", "", "cannot be reached");
    assert_int_equal(
        drawn_check("######\n#..G##\n#.#G##\n#@P*.#\n##.###\n##X###\n", "").verdict.completable,
        ANSWER_YES);
}

TEST(a_key_under_a_push_wall_comes_out_behind_it)
{
    assert_sound("#######\n#@P.r##\n#R#####\n#X#####\n", "");
}

TEST(a_push_that_seals_the_way_is_reported)
{
    assert_warned("#######\n#@P...X\n#.##.##\n#....##\n#######\n", "", 2, 1,
                  "pushing this wall east can leave the level unwinnable");
}

TEST(two_pushes_that_seal_the_way_only_together_are_reported)
{
    const char *const both = "########\n#@...###\n#.##.###\n#.P....#\n#.####.X\n#.P....#\n#.##.###"
                             "\n#....###\n########\n";
    assert_int_equal(drawn_check(both, "").warnings, 2);
}

TEST(a_teleporter_leads_one_way_and_cannot_be_walked_over)
{
    assert_sound("#######\n#@T#t.X\n#######\n", "");
    assert_lost("#######\n#@tT..X\n#######\n", "", "the teleporter at");
    assert_warned("#########\n#r.@T#tRX\n#########\n", "", 4, 1,
                  "taking this teleporter without the red key can leave the level unwinnable");
    assert_warned("#########\n#t#T.@..X\n#########\n", "", 3, 1,
                  "taking this teleporter can leave");
}

TEST(a_key_or_trigger_that_cannot_be_missed_makes_no_lock_out)
{
    assert_sound("##########\n#@.r.T#tRX\n##########\n", "");
    assert_sound("##########\n#@.^.T#t!X\n##########\n", "");
}

TEST(teleporters_that_lead_onto_each_other_are_sound)
{
    assert_sound("##########\n#r@.T#U.RX\n##########\n",
                 "teleport_target 6.5 1.5 0 tag=8\nteleport_target 4.5 1.5 0 tag=9\n");
}

TEST(doors_wait_for_the_last_of_their_things)
{
    const char *const grid = "#########\n#.G@..!.X\n####.####\n#########\n####.####\n#########\n";
    assert_sound(grid, "gibbet 1.5 1.5 0 target=1\nmedkit 4.5 2.5 0 target=1\n");
    assert_lost(grid, "gibbet 1.5 1.5 0 target=1\nstoker 4.5 4.5 0 target=1\n",
                "waits for the stoker");
    assert_lost(grid, "gibbet 4.5 2.5 0 target=1\nmedkit 1.5 1.5 0 target=1\n",
                "cannot be reached");
}

TEST(a_monster_may_walk_into_the_line_of_fire_but_a_gibbet_stays)
{
    const char *const grid = "#########\n#..G@.!.X\n#.#######\n#.#######\n#.#######\n#########\n";
    assert_sound(grid, "stoker 1.5 4.5 0 target=1\n");
    assert_lost(grid, "gibbet 1.5 4.5 0 target=1\n", "waits for the gibbet");
}

TEST(a_boss_that_ends_the_level_needs_a_line_of_fire)
{
    assert_sound("#######\n#@.G..#\n#######\n", "old_heart 5.5 1.5 0\n");
    assert_lost("#######\n#@.#..#\n#######\n", "old_heart 5.5 1.5 0\n", "no line of fire");
    assert_lost("#######\n#@....#\n#######\n", "old_heart 5.5 1.5 0 skills=3,4,5\n",
                "(on skills 1 and 2)");
}

TEST(an_exit_floor_or_a_secret_exit_ends_the_level)
{
    assert_sound("#####\n#@.E#\n#####\n", "");
    assert_sound("#####\n#@..S\n#####\n", "");
    assert_warned("#######\nS.#@..X\n#######\n", "", 0, 1, "the secret exit cannot be reached");
    assert_int_equal(drawn_check("###\n#@#\n###\n", "").verdict.completable, ANSWER_UNKNOWN);
}

TEST(unreachable_secrets_and_pickups_are_reported)
{
    assert_warned("########\n#ss#@..X\n########\n", "", 1, 1, "this secret cannot be reached");
    assert_warned("########\n#m.G@..X\n########\n", "", 1, 1, "this medkit cannot be reached");
    assert_warned("########\n#s..P@.X\n########\n", "", 1, 1, "this secret cannot be reached");
    assert_sound("########\n###s####\n##m.P@.X\n########\n", "");
}

TEST(things_that_do_not_fit_are_reported)
{
    assert_warned(HALL, "stoker 3.5 1.2 0\n", 0, 4, "this stoker is stuck in a wall");
    assert_warned(HALL, "stoker 3.5 1.5 0\nstoker 4 1.5 0\n", 0, 5,
                  "this stoker is stuck in the stoker");
    assert_sound(HALL, "stoker 3.5 1.5 0\nstoker 4.125 1.5 0\n");
    assert_sound(HALL, "stoker 3.5 1.5 0 skills=1,2\nravener 3.5 1.5 0 skills=3,4,5\n");
    assert_warned("######\n#@...X\n#....#\n######\n", "arcwalker 4 2 0\n", 0, 5,
                  "this arcwalker is too big for its room");
}

TEST(a_thing_taller_than_the_walls_is_reported)
{
    Diagnostics diagnostics = {0};
    Level *level = typed_level(drawn_map("######\n#@...X\n#....#\n######\n", "forgemaster 4 2 0\n"),
                               shipped_tables());
    level->wall_height_units = 96;
    check_level(level, shipped_tables(), &diagnostics);
    assert_contains(diagnostics.items[0].message, "too tall for the ceiling");
    diagnostics_free(&diagnostics);
    level_free(level);
}

TEST(too_little_ammunition_is_reported_and_counts_only_with_its_weapon)
{
    assert_warned(HALL, "slaglord 4.5 1.5 0\nshell_box 2.5 1.5 0\n", 0, 4,
                  "there is too little ammunition");
    assert_sound(HALL, "slaglord 4.5 1.5 0\nshell_box 2.5 1.5 0\nshotgun 2.5 1.5 0\n");
}

TEST(a_boss_needs_ammunition_for_all_its_phases)
{
    static const char ROOM[] = "#########\n#.......#\n#@......X\n#.......#\n#########\n";
    assert_sound(ROOM, "forgemaster 5.5 2.5 0\nplasma_gun 2.5 1.5 0\ncell_pack 2.5 1.5 0\n"
                       "cell 2.5 1.5 0\n");
    assert_warned(ROOM,
                  "elder_forgemaster 5.5 2.5 0\nplasma_gun 2.5 1.5 0\ncell_pack 2.5 1.5 0\n"
                  "cell 2.5 1.5 0\n",
                  0, 6, "there is too little ammunition");
}

static const atomic_bool GO_ON = false;
static const atomic_bool STOP = true;

TEST(playing_gets_a_warning_only_for_an_exit_out_of_reach)
{
    static const char *const GRIDS[] = {"########\n#m#@...X\n########\n",
                                        "#######\n#@.R..X\n#######\n"};
    for (size_t lost = 0; lost < COUNT_OF(GRIDS); lost++) {
        Diagnostics diagnostics = {0};
        Level *level = typed_level(drawn_map(GRIDS[lost], ""), shipped_tables());
        assert_int_equal(check_before_play(level, shipped_tables(), 3, &GO_ON, &diagnostics), lost);
        assert_int_equal(diagnostics.warnings, lost);
        assert_int_equal(diagnostics.errors, 0);
        diagnostics_free(&diagnostics);
        level_free(level);
    }
}

/* Each row's middle part is repeated. */
static Report check_repeated(const char *const rows[][3], size_t row_count, int32_t times)
{
    Buffer grid = {0};
    for (size_t row = 0; row < row_count; row++) {
        buffer_append_text(&grid, rows[row][0]);
        for (int32_t i = 0; i < times; i++) {
            buffer_append_text(&grid, rows[row][1]);
        }
        buffer_format(&grid, "%s\n", rows[row][2]);
    }
    const Report report = drawn_check(buffer_text(&grid), "");
    buffer_free(&grid);
    return report;
}

TEST(sixteen_push_walls_are_settled_either_way)
{
    static const char *const CLOSETS[][3] = {{"##", "###", "#######"}, {"#@", "...", "P.....X"},
                                             {"##", "P##", "#######"}, {"##", ".s#", "#######"},
                                             {"##", ".##", "#######"}, {"##", "###", "#######"}};
    static const char *const FIELD[][3] = {{"##", "###", "######"}, {"#.", "...", "..####"},
                                           {"#.", "...", "..####"}, {"#@", ".P.", "..P..X"},
                                           {"#.", "...", "..####"}, {"#.", "...", "..####"},
                                           {"##", "###", "######"}};
    static const char *const CHAIN[][3] = {{"##", "#####", "#"},
                                           {"#@", "P..#.", "X"},
                                           {"##", "#.#..", "#"},
                                           {"##", "#...#", "#"},
                                           {"##", "#####", "#"}};
    assert_int_equal(check_repeated(CLOSETS, COUNT_OF(CLOSETS), 15).verdict.completable, ANSWER_NO);
    assert_int_equal(check_repeated(FIELD, COUNT_OF(FIELD), 15).verdict.completable, ANSWER_NO);
    const Report chain = check_repeated(CHAIN, COUNT_OF(CHAIN), 16);
    assert_int_equal(chain.verdict.completable, ANSWER_YES);
    assert_true(chain.verdict.exhaustive);
}

#define BARE "#######\n#.....X\n#######\n"
#define PILLAR(x) "tall_red_pillar " #x " 1.5 0\n"

static Answer answer_of(const char *grid, const char *things)
{
    return drawn_check(grid, things).verdict.completable;
}

TEST(a_start_inside_a_pillar_gets_out_only_where_the_rules_allow)
{
    assert_lost(BARE, "1 1.25 1.5 0\n" PILLAR(1.6), "leaves less than the player's 32 units");
    assert_lost(BARE, "1 2.2 1.5 0\n" PILLAR(2.5), "leaves less than the player's 32 units");
    assert_int_equal(answer_of(BARE, "1 2.8 1.5 0\n" PILLAR(2.5)), ANSWER_YES);
    assert_int_equal(answer_of(BARE, "1 5.3 1.5 0\n" PILLAR(5.7)), ANSWER_YES);
    assert_int_equal(
        answer_of("#######\n#.....X\n#.....#\n#######\n", "1 1.25 1.5 0\n" PILLAR(1.6)),
        ANSWER_YES);
}

TEST(a_start_at_the_heart_of_a_pillar_has_one_choice_of_side)
{
    const Report report = drawn_check(BARE, "1 3.5 1.5 0\n" PILLAR(3.5));
    assert_int_equal(report.verdict.completable, ANSWER_YES);
    assert_contains(report.text, "on the wrong side can leave the level unwinnable");
    assert_lost("#######\n#.r.R.X\n#######\n", "1 3.5 1.5 0\n" PILLAR(3.5), "cannot be reached");
}

TEST(a_start_that_leans_on_a_locked_door_or_a_push_wall_is_not_through_it)
{
    assert_lost("#######\n#.R...X\n#######\n", "1 1.9 1.5 0\n", "needs the red key");
    assert_lost("#######\n#.P...X\n#######\n", "1 1.9 1.5 0\n", "the push-wall");
    assert_int_equal(answer_of("#######\n#r.R..X\n#######\n", "1 2.9 1.1 0\n"), ANSWER_YES);
}

TEST(a_teleporter_into_a_pillar_leads_to_the_nearest_cell_with_room)
{
    const char *const grid = "#########\n#@T#....X\n#########\n";
    assert_lost(grid, "teleport_target 5.9 1.5 0 tag=8\n" PILLAR(6.3) PILLAR(6.6),
                "cannot be reached");
    assert_lost(grid, "teleport_target 6.1 1.5 0 tag=8\n" PILLAR(6.05), "cannot be reached");
    assert_int_equal(answer_of(grid, "teleport_target 6.05 1.5 0 tag=8\n" PILLAR(5.9)), ANSWER_YES);
    assert_int_equal(answer_of(grid, "teleport_target 4.4 1.5 0 tag=8\n" PILLAR(4.8)), ANSWER_YES);
}

TEST(a_dropped_key_has_to_be_touched_where_it_falls)
{
    static const char *const THINGS[] = {"keeper 2.8 1.5 0\n", "keeper 2.4 1.5 0\n"};
    for (size_t i = 0; i < COUNT_OF(THINGS); i++) {
        Scene *scene = scene_open(
            drawn_map("########\n#.G@R..X\n########\n", THINGS[i]),
            .tables = "[actor keeper]\ninherits = gibbet\nnumber = 9001\ndrop = red_card\n");
        Diagnostics diagnostics = {0};
        const Verdict verdict = check_level(scene->level, scene->own_tables, &diagnostics);
        assert_int_equal(verdict.completable, i == 0 ? ANSWER_YES : ANSWER_NO);
        diagnostics_free(&diagnostics);
        scene_close(scene);
    }
}

TEST(push_walls_that_always_give_way_are_left_out_of_the_search_for_lock_outs)
{
    /* The wall by the exit is a trap. The twelve before it can come to rest in 3^12 ways. */
    static const char *const ROOMS[][3] = {
        {"##", "######", "########"}, {"#.", "......", "..######"}, {"#.", "......", "..######"},
        {"#.", "......", "..######"}, {"#@", "......", "..######"}, {"##", "##P###", "########"},
        {"#.", "......", "..######"}, {"#.", "......", "..######"}, {"#.", "......", "...P...X"},
        {"#.", "......", "..###.##"}, {"#.", "......", "......##"}, {"##", "######", "########"}};
    const Report report = check_repeated(ROOMS, COUNT_OF(ROOMS), 12);
    assert_true(report.verdict.exhaustive);
    assert_int_equal(report.warnings, 1);
    assert_contains(report.text, "pushing this wall east can leave");
}

TEST(a_barrel_decides_where_a_blocked_teleporter_leads_unless_the_arrival_kills_it)
{
    const char *const grid = "##########\n#@T#.....X\n##########\n";
    assert_int_equal(
        answer_of(grid, "teleport_target 6.4 1.5 0 tag=8\n" PILLAR(6.5) "barrel 5.4 1.5 0\n"),
        ANSWER_YES);
    assert_lost(grid, "teleport_target 6.1 1.5 0 tag=8\n" PILLAR(6.5) "barrel 5.8 1.5 0\n",
                "cannot be reached");
}

TEST(the_check_before_play_gives_up_when_it_is_told_to)
{
    Diagnostics diagnostics = {0};
    Level *level = typed_level(drawn_map("#######\n#@.R..X\n#######\n", ""), shipped_tables());
    assert_false(check_before_play(level, shipped_tables(), 3, &STOP, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    level_free(level);
}

/* From along the grate, by the simulation's own rule. */
static bool can_be_shot(const Scene *scene)
{
    const Thing *target = scene_thing(scene, "rifleman");
    bool hit = false;
    for (int32_t y = 80; y <= 624 && !hit; y += 4) {
        for (int32_t aside = -19; aside <= 19; aside += 2) {
            const Aim aim = {{176 * FIXED_UNIT, y * FIXED_UNIT},
                             vec2_add(target->position, (Vec2){0, aside * FIXED_UNIT}),
                             EYE_HEIGHT};
            hit |= shot_cast(scene->world, scene_body(scene), aim).victim == target;
        }
    }
    return hit;
}

TEST(a_target_among_pillars_is_out_of_reach_only_if_no_shot_hits_it)
{
    int32_t answers[3] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        Buffer grid = {0};
        buffer_append_text(&grid, "################\n");
        for (int32_t y = 1; y < 10; y++) {
            buffer_append_text(&grid, y == 1 ? "#@.G" : "#..G");
            for (int32_t x = 4; x < 15; x++) {
                const bool open = (x == 13 && y == 5) || random_below(&random, 100) >= 22;
                buffer_append_text(&grid, open ? "." : "#");
            }
            buffer_append_text(&grid, "#\n");
        }
        buffer_append_text(&grid, "#!##############\n#.#\n#X#\n");
        Scene *scene =
            scene_open(drawn_map(buffer_text(&grid), "rifleman 13.5 5.5 0 ambush target=1\n"));
        Diagnostics diagnostics = {0};
        const Answer answer = check_level(scene->level, shipped_tables(), &diagnostics).completable;
        answers[answer]++;
        assert_true(answer != ANSWER_NO || !can_be_shot(scene));
        assert_int_equal(check_before_play(scene->level, shipped_tables(), 3, &GO_ON, &diagnostics),
                         answer == ANSWER_NO);
        diagnostics_free(&diagnostics);
        scene_close(scene);
        buffer_free(&grid);
    }
    assert_true(answers[ANSWER_YES] >= 5 && answers[ANSWER_NO] >= 10 &&
                answers[ANSWER_UNKNOWN] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_switches_and_triggers_open_their_doors),
        cmocka_unit_test(a_fault_on_some_skills_names_them),
        cmocka_unit_test(a_gap_as_wide_as_the_player_passes_and_one_a_hair_narrower_does_not),
        cmocka_unit_test(what_can_be_destroyed_is_no_obstacle),
        cmocka_unit_test(a_key_is_picked_up_by_touch_through_a_grate_or_past_a_pillar),
        cmocka_unit_test(
            the_use_key_reaches_64_units_past_a_pillar_but_not_through_a_grate_or_a_closed_corner),
        cmocka_unit_test(a_push_wall_goes_two_cells_unless_something_stops_it),
        cmocka_unit_test(a_barrel_stops_a_push_wall_until_there_is_a_line_of_fire_to_it),
        cmocka_unit_test(a_key_under_a_push_wall_comes_out_behind_it),
        cmocka_unit_test(a_push_that_seals_the_way_is_reported),
        cmocka_unit_test(two_pushes_that_seal_the_way_only_together_are_reported),
        cmocka_unit_test(a_teleporter_leads_one_way_and_cannot_be_walked_over),
        cmocka_unit_test(a_key_or_trigger_that_cannot_be_missed_makes_no_lock_out),
        cmocka_unit_test(teleporters_that_lead_onto_each_other_are_sound),
        cmocka_unit_test(doors_wait_for_the_last_of_their_things),
        cmocka_unit_test(a_monster_may_walk_into_the_line_of_fire_but_a_gibbet_stays),
        cmocka_unit_test(a_boss_that_ends_the_level_needs_a_line_of_fire),
        cmocka_unit_test(an_exit_floor_or_a_secret_exit_ends_the_level),
        cmocka_unit_test(unreachable_secrets_and_pickups_are_reported),
        cmocka_unit_test(things_that_do_not_fit_are_reported),
        cmocka_unit_test(a_thing_taller_than_the_walls_is_reported),
        cmocka_unit_test(too_little_ammunition_is_reported_and_counts_only_with_its_weapon),
        cmocka_unit_test(a_boss_needs_ammunition_for_all_its_phases),
        cmocka_unit_test(playing_gets_a_warning_only_for_an_exit_out_of_reach),
        cmocka_unit_test(sixteen_push_walls_are_settled_either_way),
        cmocka_unit_test(a_start_inside_a_pillar_gets_out_only_where_the_rules_allow),
        cmocka_unit_test(a_start_at_the_heart_of_a_pillar_has_one_choice_of_side),
        cmocka_unit_test(a_start_that_leans_on_a_locked_door_or_a_push_wall_is_not_through_it),
        cmocka_unit_test(a_teleporter_into_a_pillar_leads_to_the_nearest_cell_with_room),
        cmocka_unit_test(a_dropped_key_has_to_be_touched_where_it_falls),
        cmocka_unit_test(push_walls_that_always_give_way_are_left_out_of_the_search_for_lock_outs),
        cmocka_unit_test(
            a_barrel_decides_where_a_blocked_teleporter_leads_unless_the_arrival_kills_it),
        cmocka_unit_test(the_check_before_play_gives_up_when_it_is_told_to),
        cmocka_unit_test(a_target_among_pillars_is_out_of_reach_only_if_no_shot_hits_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
