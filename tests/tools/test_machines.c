/* What the checker says of the maps in machines/, and whether the bot can finish them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/nav/guide.h"
#include "cinderhold/nav/wiring.h"
#include "cinderhold/tools/playtest.h"
#include "drawn.h"
#include "support/shipped.h"

/* A field of this side is walled off below the map, to make its puzzle slow to make. */
static Scene *open_enlarged(const char *name, int32_t side)
{
    Buffer path = {0};
    Buffer file = {0};
    Buffer text = {0};
    buffer_format(&path, "%s/tests/tools/machines/%s.cmap", SOURCE_FOLDER, name);
    read_whole_file(buffer_text(&path), &file);
    buffer_append_text(&file, "\n");
    const char *start = buffer_text(&file);
    const char *after_grid = strstr(strstr(start, "[grid]"), "\n\n") + 1;
    buffer_append(&text, start, (size_t)(after_grid - start));
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            buffer_append_text(&text, x % (side - 1) == 0 || y % (side - 1) == 0 ? "#" : ".");
        }
        buffer_append_text(&text, "\n");
    }
    buffer_append_text(&text, after_grid);
    Scene *scene = scene_open(buffer_text(&text));
    buffer_free(&path);
    buffer_free(&file);
    buffer_free(&text);
    return scene;
}

static Scene *open_map(const char *name)
{
    return open_enlarged(name, 0);
}

/* With `words` null, nothing may be said. Returns the damage that the bot took. */
static int32_t assert_scene(Scene *scene, const char *name, Answer answer, const char *words)
{
    enum { TICS_MAX = 20 * TICS_PER_SECOND };
    Diagnostics diagnostics = {0};
    Buffer said = {0};
    const Verdict verdict = check_level(scene->level, scene->world->tables, &diagnostics);
    diagnostics_format(&diagnostics, &said);
    if (verdict.completable != answer || !verdict.exhaustive ||
        (words != NULL ? strstr(buffer_text(&said), words) == NULL : said.size > 0)) {
        fail_msg("%s: answer %d, and: %s", name, verdict.completable, buffer_text(&said));
    }
    int32_t damage = 0;
    if (answer == ANSWER_YES) {
        Puzzle *puzzle = puzzle_create(scene->world, 0);
        Route route = {0};
        Playtest playtest = playtest_run(scene->world, BOT_PERFECT, NULL);
        if (!guide_tour(puzzle, puzzle->origin, &route) || !playtest_finished(&playtest) ||
            scene->world->tic > TICS_MAX) {
            fail_msg("%s: no route, or the bot's run ended as %d on tic %d", name, playtest.ending,
                     scene->world->tic);
        }
        damage = playtest.damage_taken;
        playtest_free(&playtest);
        free(route.points);
        puzzle_free(puzzle);
    }
    buffer_free(&said);
    diagnostics_free(&diagnostics);
    scene_close(scene);
    return damage;
}

static int32_t assert_map(const char *name, Answer answer, const char *words)
{
    return assert_scene(open_map(name), name, answer, words);
}

static const char *const SOUND_MAPS[] = {"two-switches",
                                         "key-on-a-pillar",
                                         "mark-on-a-raised-floor",
                                         "flood",
                                         "cracked-wall",
                                         "valve",
                                         "vent",
                                         "vent-across-a-gap",
                                         "ambush",
                                         "closets",
                                         "platform-in-a-loop",
                                         "platform-on-call",
                                         "timed-door",
                                         "timed-door-by-its-wait",
                                         "see-saw",
                                         "exit-by-trigger",
                                         "teleporter-switched-on",
                                         "lift-beside-a-sump"};

TEST(machines_that_lead_on_are_proved_with_no_warning_and_the_bot_works_them)
{
    for (size_t i = 0; i < COUNT_OF(SOUND_MAPS); i++) {
        assert_map(SOUND_MAPS[i], ANSWER_YES, NULL);
    }
}

TEST(the_bot_times_crushers)
{
    assert_int_equal(assert_map("crushers", ANSWER_YES, NULL), 0);
}

TEST(machines_that_never_suffice_are_errors)
{
    assert_map("two-switches-one-out-of-reach", ANSWER_NO,
               "(tag gate) waits for the switch at line 12, column 9, which is out of reach");
    assert_map("wall-too-high", ANSWER_NO, "the floor at line 12, column 5 is");
    assert_map("vent-too-weak", ANSWER_NO, "is 128 units up");
    assert_map("crusher-that-never-clears", ANSWER_NO, "and the player needs 56");
}

TEST(what_hangs_on_speed_is_left_undecided)
{
    assert_map("timed-door-too-quick", ANSWER_UNKNOWN, "depends on timing");
    assert_map("conveyor-too-fast", ANSWER_UNKNOWN, "a conveyor faster than");
}

TEST(ways_to_be_shut_out_are_named_and_the_bot_avoids_them)
{
    assert_map("way-shut-behind", ANSWER_YES, "stepping on this plate");
    assert_map("timed-door-once", ANSWER_YES, "using this switch");
    assert_map("ambush-at-the-door", ANSWER_YES, "a closing door");
    assert_map("conveyors", ANSWER_YES, "riding this conveyor without the red key");
    assert_map("bridge", ANSWER_YES, "dropping down here");
}

TEST(signals_that_a_fight_sends_are_followed_in_order)
{
    static const char TABLES[] = "[actor keeper]\ninherits = rifleman\n"
                                 "DEATH I 5 send signal=gate DEATH.fall\n";
    static const char MAP[] = "[map]\nformat = 2\n[legend]\nG = door tag=gate\n[grid]\n"
                              "##########\n#....G.%s.X\n##########\n"
                              "[things]\n1 1.5 1.5 0\nkeeper %d.5 1.5 0\nclip 2.5 1.5 0\n";
    char text[sizeof MAP];
    snprintf(text, sizeof text, MAP, ".", 4);
    assert_scene(scene_open(text, .tables = TABLES), "keeper", ANSWER_YES, NULL);
    snprintf(text, sizeof text, MAP, ".", 7);
    assert_scene(scene_open(text, .tables = TABLES), "keeper shut in", ANSWER_UNKNOWN,
                 "could not decide");
}

TEST(a_map_beyond_a_limit_of_the_proof_is_told_which)
{
    Buffer text = {0};
    buffer_append_text(&text, "[map]\nformat = 2\n[legend]\nS = switch target=go\n"
                              "F = floor tag=slab floor_z=100 ceiling_z=300\n[grid]\n#######\n"
                              "S..F..X\n#######\n[things]\n1 1.5 1.5 0\n[triggers]\n"
                              "on go: floor slab 99");
    for (int32_t height = 80; height >= 0; height -= 4) {
        buffer_format(&text, ", wait 35, floor slab %d", height);
    }
    buffer_append_text(&text, "\n");
    Scene *scene = scene_open(buffer_text(&text));
    Diagnostics diagnostics = {0};
    const Verdict verdict = check_level(scene->level, scene->world->tables, &diagnostics);
    text.size = 0;
    diagnostics_format(&diagnostics, &text);
    assert_int_equal(verdict.completable, ANSWER_UNKNOWN);
    assert_contains(buffer_text(&text), "more than 16 heights");
    diagnostics_free(&diagnostics);
    buffer_free(&text);
    scene_close(scene);
}

TEST(an_ally_is_talked_to_once_its_price_has_been_gathered)
{
    static const char TABLES[] =
        "[counter gem]\n[actor gem]\ninherits = clip\ngives_counter = gem\n"
        "[actor porter]\ninherits = rifleman\nteam = player\n"
        "IDLE A 8 - IDLE\n"
        "USE A 0 branch has=gem:2 state=USE.paid IDLE\n"
        "USE.paid A 0 give actor=red_card USE.open\n"
        "USE.open A 9 send signal=gate IDLE\n";
    static const char MAP[] = "[map]\nformat = 2\n[legend]\nG = door tag=gate\nR = door key=red\n"
                              "[grid]\n############\n#......G.R.X\n#......#####\n############\n"
                              "[things]\n1 3.5 1.5 0\nporter 5.5 2.5 0\ngem 1.5 1.5 0\ngem %s 0\n";
    char text[sizeof MAP + 8];
    snprintf(text, sizeof text, MAP, "1.5 2.5");
    assert_scene(scene_open(text, .tables = TABLES), "porter", ANSWER_YES, NULL);
    snprintf(text, sizeof text, MAP, "8.5 1.5");
    assert_scene(scene_open(text, .tables = TABLES), "porter unpaid", ANSWER_UNKNOWN,
                 "could not decide");
}

TEST(wires_run_from_each_sender_through_sends_to_all_that_is_acted_on)
{
    Scene *scene = open_map("ambush");
    const Wiring wiring = wiring_trace(scene->world);
    int32_t counts[VERB_COUNT] = {0};
    for (int32_t i = 0; i < wiring.count; i++) {
        const Wire *wire = &wiring.wires[i];
        counts[wire->verb]++;
        if (wire->verb == VERB_CLOSE) {
            assert_int_equal(wire->signal, level_find_tag(scene->level, "bait"));
            assert_true(vec2_is_zero(vec2_sub(wire->from, cell_centre(8, 2))));
            assert_true(vec2_is_zero(vec2_sub(wire->to, cell_centre(4, 2))));
        }
    }
    assert_int_equal(counts[VERB_CLOSE], 1);
    assert_int_equal(counts[VERB_SPAWN], 4);
    assert_int_equal(counts[VERB_SEND], 4);
    assert_int_equal(counts[VERB_OPEN], 2);
    free(wiring.wires);
    scene_close(scene);
}

TEST(a_group_has_one_leading_wire_to_its_middle_and_a_light_has_none)
{
    Scene *scene = scene_open("[map]\nformat = 2\n[legend]\n@ = floor thing=1\n"
                              "t = floor trigger=trap\nl = floor tag=lamps\n"
                              "r = floor thing=rifleman tag=squad hidden\n"
                              "[grid]\n###########\n#@tlrl.r.rX\n###########\n"
                              "[triggers]\non trap: light lamps ff0000, spawn squad\n");
    const Wiring wiring = wiring_trace(scene->world);
    assert_int_equal(wiring.count, 3);
    for (int32_t i = 0; i < wiring.count; i++) {
        const Wire *wire = &wiring.wires[i];
        assert_int_equal(wire->verb, VERB_SPAWN);
        assert_int_equal(wire->follows, fixed_floor(wire->to.x) != 7);
    }
    free(wiring.wires);
    scene_close(scene);
}

TEST(a_loop_does_not_make_the_guide_start_again)
{
    Scene *scene = open_map("crushers");
    Guide guide = {0};
    int32_t puzzles = 0;
    for (int32_t tic = 0; tic < 500; tic++) {
        puzzles += guide_update(&guide, scene->world, 0, EFFORT_ANY);
        scene_wait(scene, 1);
    }
    assert_between(puzzles, 1, 2);
    guide_free(&guide);
    scene_close(scene);
}

TEST(a_bot_that_plays_live_works_them_although_its_chart_lags)
{
    for (size_t i = 0; i < COUNT_OF(SOUND_MAPS); i++) {
        Scene *scene = open_enlarged(SOUND_MAPS[i], 80);
        Bot *bot = bot_create(0, 0, BOT_HARD);
        const TicCommand first = bot_command(bot, scene->world);
        bot_free(bot);
        assert_true(first.forward == 0 && first.right == 0 && first.turn == 0);
        Playtest playtest = playtest_run(scene->world, BOT_HARD, NULL);
        if (!playtest_finished(&playtest) || scene->world->tic > 30 * TICS_PER_SECOND) {
            fail_msg("%s: the run ended as %d on tic %d", SOUND_MAPS[i], playtest.ending,
                     scene->world->tic);
        }
        playtest_free(&playtest);
        scene_close(scene);
    }
}

static void assert_closet(const char *options, const char *actions, Answer answer,
                          const char *words)
{
    Buffer map = {0};
    buffer_format(&map,
                  "[map]\nformat = 2\n[legend]\n@ = floor thing=1\nG = door tag=gate\n"
                  "T = teleport target=9\nS = switch target=call\n"
                  "[grid]\n##S#######\n#@.....G.X\n#......###\n##########\n#.T#\n####\n"
                  "[things]\nteleport_target 4.5 2.5 0 tag=9\nrifleman 1.5 4.5 0 target=gate %s\n"
                  "[triggers]\non call: %s\n",
                  options, actions);
    assert_scene(scene_open(buffer_text(&map)), options, answer, words);
    buffer_free(&map);
}

TEST(a_monster_in_a_sealed_closet_teleports_out_only_if_it_is_woken)
{
    assert_closet("ambush tag=guard", "wake guard", ANSWER_YES, NULL);
    assert_closet("dormant tag=guard", "wake guard", ANSWER_YES, NULL);
    assert_closet("dormant hidden tag=guard", "spawn guard, wake guard", ANSWER_YES, NULL);
    assert_closet("ambush", "shake 1", ANSWER_NO, "waits for the rifleman");
    assert_closet("dormant", "shake 1", ANSWER_UNKNOWN, "it may never wake");
    assert_closet("", "shake 1", ANSWER_UNKNOWN, "it may never wake");
}

TEST(a_floater_that_is_roused_from_its_ambush_might_come_out)
{
    static const char MAP[] =
        "[map]\nformat = 2\nheight = 512\n[legend]\n@ = floor thing=1\nG = door tag=gate\n"
        "h = floor floor_z=256\nS = switch target=call\n"
        "[grid]\n##S#######\n#@.....G.X\n#h########\n#hhhhh#\n#####h#\n#hhhhh#\n#######\n"
        "[things]\nbellows 1.5 5.5 0 target=gate ambush %s\n[triggers]\non call: %s\n";
    char text[512];
    snprintf(text, sizeof text, MAP, "tag=guard", "wake guard");
    assert_scene(scene_open(text), "roused", ANSWER_UNKNOWN, "could not decide");
    snprintf(text, sizeof text, MAP, "", "shake 1");
    assert_scene(scene_open(text), "left alone", ANSWER_NO, "waits for the bellows");
}

TEST(a_mark_in_a_wide_lake_that_moves_is_shot_from_the_shore)
{
    enum { SIDE = 41 };
    Buffer map = {0};
    buffer_format(&map, "[map]\nformat = 2\n[legend]\n@ = floor thing=1\nG = door tag=gate\n"
                        "~ = floor tag=lake\n: = grate\nS = switch target=tide\n[grid]\n"
                        "#X###\n#G#S#\n#@..#\n#:::");
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = y == 0 ? 4 : 0; x < SIDE; x++) {
            buffer_append_text(&map, x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ? "#" : "~");
        }
        buffer_append_text(&map, "\n");
    }
    buffer_format(&map, "[things]\nrifleman 3.5 28.5 0 dormant ambush target=gate\n[triggers]\n"
                        "every tide: floor lake 8, wait 9, floor lake 16, wait 9, floor lake 4, "
                        "wait 9, floor lake 0\n");
    Scene *scene = scene_open(buffer_text(&map));
    Puzzle *puzzle = puzzle_create(scene->world, 0);
    assert_int_equal(proof_solve(puzzle, puzzle->start, EFFORT_QUICK, NULL), ANSWER_YES);
    puzzle_free(puzzle);
    scene_close(scene);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(machines_that_lead_on_are_proved_with_no_warning_and_the_bot_works_them),
        cmocka_unit_test(the_bot_times_crushers),
        cmocka_unit_test(machines_that_never_suffice_are_errors),
        cmocka_unit_test(what_hangs_on_speed_is_left_undecided),
        cmocka_unit_test(ways_to_be_shut_out_are_named_and_the_bot_avoids_them),
        cmocka_unit_test(signals_that_a_fight_sends_are_followed_in_order),
        cmocka_unit_test(a_map_beyond_a_limit_of_the_proof_is_told_which),
        cmocka_unit_test(an_ally_is_talked_to_once_its_price_has_been_gathered),
        cmocka_unit_test(wires_run_from_each_sender_through_sends_to_all_that_is_acted_on),
        cmocka_unit_test(a_group_has_one_leading_wire_to_its_middle_and_a_light_has_none),
        cmocka_unit_test(a_loop_does_not_make_the_guide_start_again),
        cmocka_unit_test(a_bot_that_plays_live_works_them_although_its_chart_lags),
        cmocka_unit_test(a_monster_in_a_sealed_closet_teleports_out_only_if_it_is_woken),
        cmocka_unit_test(a_floater_that_is_roused_from_its_ambush_might_come_out),
        cmocka_unit_test(a_mark_in_a_wide_lake_that_moves_is_shot_from_the_shore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
