#include "cinderhold/sim/snapshot.h"
#include "cinderhold/tools/bot.h"
#include "cinderhold/tools/playtest.h"
#include "drawn.h"

#define ARENA                                                                                      \
    "####################\n#..................#\n#..................#\n#....#........#....#\n"     \
    "#..................#\n#..................#\n#@.................X\n#..................#\n"     \
    "#..................#\n#....#........#....#\n#..................#\n#..................#\n"     \
    "####################\n"
#define ARSENAL                                                                                    \
    "double_shotgun 1.5 6.5 0\nshell_box 1.5 6.5 0\nshell_box 1.5 6.5 0\nshell_box 2.5 6.5 0\n"    \
    "shell_box 1.5 2.5 0\nshell_box 1.5 10.5 0\n"

typedef struct {
    int32_t finished, damage, own_damage;
} Score;

/* A run counts as finished only with at least half of the monsters dead. */
static Score play(const char *grid, const char *things, int32_t runs)
{
    Score score = {0};
    for (int32_t seed = 0; seed < runs; seed++) {
        Scene *scene = scene_open(drawn_map(grid, things), .seed = (uint64_t)seed);
        Playtest playtest = playtest_run(scene->world, BOT_PERFECT, NULL);
        score.finished +=
            playtest_finished(&playtest) && 2 * scene->world->kills >= scene->world->kill_total;
        score.damage += playtest.damage_taken;
        score.own_damage += playtest.damage_by_actor[scene_body(scene)->actor];
        playtest_free(&playtest);
        scene_close(scene);
    }
    return score;
}

static void assert_unhurt(const char *grid, const char *things)
{
    const Score score = play(grid, things, 1);
    assert_int_equal(score.finished, 1);
    assert_int_equal(score.damage, 0);
}

TEST(it_fetches_a_key_before_a_teleporter_that_has_no_way_back)
{
    assert_unhurt("#############\n#r....@T#t.RX\n#############\n", "");
}

TEST(it_leaves_alone_a_push_wall_that_would_seal_the_exit)
{
    assert_unhurt("#######\n#@P...X\n#.##.##\n#....##\n#######\n", "");
}

TEST(it_goes_round_a_harmful_floor_and_through_one_when_it_must)
{
    assert_unhurt("#########\n#@~~~~~.X\n#.~~~~~.#\n#.......#\n#########\n", "");
    assert_int_equal(play("#########\n#@~~~~~.X\n#########\n", "", 1).finished, 1);
}

TEST(it_threads_a_gap_exactly_its_own_width)
{
    assert_unhurt("########\n#@..o..X\n#...o..#\n########\n", "");
    assert_unhurt("#######\n#@....X\n#######\n", "tall_red_pillar 3.3 1.25 0\n");
}

TEST(it_uses_an_exit_at_the_very_limit_of_its_reach)
{
    assert_unhurt("######\n#@..oX\n######\n", "");
}

TEST(it_shoots_a_barrel_out_of_the_way_from_a_safe_distance)
{
    assert_unhurt("##########\n#@.....*.X\n##########\n", "");
    assert_unhurt("#########\n#.....###\n#@....D.X\n#.....###\n#########\n", "barrel 5.5 2.5 0\n");
}

TEST(it_kills_what_doors_wait_for_even_through_a_grate)
{
    const char *const grid = "###########\n#..G..@.!.X\n#.#########\n#.#########\n###########\n";
    assert_unhurt(grid, "gibbet 1.5 1.5 0 target=1\n");
    assert_int_equal(play(grid, "ravener 1.5 3.5 0 target=1\n", 1).finished, 1);
}

TEST(it_hunts_monsters_that_are_off_its_way)
{
    assert_int_equal(
        play("#########\n#..D...@X\n#########\n", "rifleman 1.5 1.5 180 ambush\n", 1).finished, 1);
}

TEST(it_fights_with_its_fists_when_the_bullets_run_out)
{
    const char *const grid =
        "##########\n#......###\n#......###\n#@.....!.X\n#......###\n##########\n";
    const char *const things = "ravener 5.5 1.5 0 target=1\nravener 5.5 4.5 0 target=1\n"
                               "ravener 6.5 2.5 0 target=1\nravener 3.5 1.5 0 target=1\n";
    assert_between(play(grid, things, 4).finished, 3, 4);
}

TEST(it_dodges_projectiles_and_blows)
{
    const Score score = play(
        ARENA, ARSENAL "slaglord 16.5 6.5 180\nstoker 17.5 2.5 180\nravener 12.5 9.5 180\n", 4);
    assert_int_equal(score.finished, 4);
    assert_between(score.damage, 0, 60);
}

TEST(it_hides_from_a_flame_that_needs_only_sight)
{
    const Score score = play(ARENA, ARSENAL "kindler 16.5 6.5 180\n", 4);
    assert_int_equal(score.finished, 4);
    assert_between(score.damage, 0, 90);
}

TEST(it_keeps_clear_of_its_own_rockets)
{
    const Score score = play(
        ARENA,
        "rocket_launcher 1.5 6.5 0\nrocket_box 1.5 6.5 0\nrocket_box 1.5 6.5 0\nrocket_box 1.5 6.5 "
        "0\n"
        "ravener 9.5 5.5 180\nravener 9.5 8.5 180\nsexton 15.5 6.5 180\nbellows 16.5 2.5 180\n",
        6);
    assert_int_equal(score.finished, 6);
    assert_between(score.own_damage, 0, 20);
}

TEST(it_does_not_turn_a_rocket_on_the_cracked_wall_beside_it)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Scene *scene = scene_open(
            "[map]\nformat = 2\n[legend]\n% = wall health=60\n[grid]\n###########\n#.........#\n"
            "#%#########\n#.........X\n###########\n[things]\n1 1.5 1.7 0\n"
            "rocket_launcher 1.5 1.7 0\nrocket_box 1.5 1.7 0\nheavy_armour 2.5 3.5 0\n"
            "slaglord 9.5 1.5 0\n",
            .seed = seed,
            .tables = "[actor slaglord]\nhealth = 300\nspeed = 0\nCHASE A 8 - CHASE\n");
        Playtest playtest = playtest_run(scene->world, BOT_PERFECT, NULL);
        assert_true(playtest_finished(&playtest) && scene->world->kills == 1);
        assert_int_equal(playtest.damage_taken, 0);
        playtest_free(&playtest);
        scene_close(scene);
    }
}

TEST(it_beats_each_boss_more_often_than_not)
{
    assert_between(play(ARENA, ARSENAL "forgemaster 16.5 6.5 180\n", 9).finished, 5, 9);
    assert_between(
        play(ARENA, ARSENAL "heavy_armour 1.5 6.5 0\nexcavator 16.8 6.5 180\n", 9).finished, 5, 9);
    assert_unhurt("#########\n#@....G.#\n#########\n", "old_heart 7.5 1.5 180\n");
}

TEST(it_survives_the_monsters_that_are_made_for_heights)
{
    static const char *const THINGS[] = {
        ARSENAL "bulwark 12.5 4.5 180\nbulwark 15.5 8.5 180\n",
        ARSENAL "vaulter 12.5 4.5 180\nvaulter 15.5 8.5 180\n",
        ARSENAL "ladler 12.5 4.5 180\nladler 15.5 8.5 180\n",
        ARSENAL "marksman 17.5 2.5 180\nmarksman 18.5 7.5 180\nmarksman 17.5 10.5 180\n"};
    for (size_t i = 0; i < COUNT_OF(THINGS); i++) {
        const Score score = play(ARENA, THINGS[i], 2);
        assert_int_equal(score.finished, 2);
        assert_between(score.damage, 0, 70);
    }
}

TEST(it_sees_each_boss_through_all_its_phases)
{
    static const char *const BOSSES[] = {"elder_forgemaster 16.5 6.5 180\n",
                                         "elder_excavator 16.8 6.5 180\n",
                                         "colossus 16.8 6.5 180\n"};
    for (size_t i = 0; i < COUNT_OF(BOSSES); i++) {
        Scene *scene = scene_open(drawn_map(ARENA, BOSSES[i]), .give_all = true, .skill = 2);
        Playtest playtest = playtest_run(scene->world, BOT_PERFECT, NULL);
        assert_true(playtest_finished(&playtest));
        assert_int_equal(scene->world->kills, 1);
        playtest_free(&playtest);
        scene_close(scene);
    }
}

TEST(it_kicks_a_shield_aside_when_nothing_it_has_goes_through)
{
    Scene *scene = scene_open(drawn_map("############\n#@.......!.X\n############\n",
                                        "bulwark 7.5 1.5 180 target=1\nshotgun 1.5 1.5 0\n"));
    scene_player(scene)->inventory.ammo[tables_find_ammo(scene->world->tables, "bullets")] = 0;
    drawn_watch(scene, BOT_PERFECT, 60);
    assert_int_equal(scene->world->outcome, OUTCOME_EXIT);
    assert_non_null(scene_event(scene, EVENT_STAGGER, 0, 0));
    assert_null(scene_event(scene, EVENT_BLOCK, 0, 7));
    scene_close(scene);
}

TEST(it_reloads_between_fights_and_never_fires_at_an_ally)
{
    Scene *scene = scene_open(
        drawn_map("##################\n#@.....D.........X\n##################\n",
                  "rifleman 5.5 1.5 180\nfriend 12.5 1.5 0\n"),
        .tables = "[weapon pistol]\nmagazine = 12\nRELOAD A 20 - READY\n"
                  "[actor friend]\ninherits = rifleman\nteam = player\nIDLE A 8 - IDLE\n");
    drawn_watch(scene, BOT_PERFECT, 60);
    assert_int_equal(scene->world->outcome, OUTCOME_EXIT);
    const Logged *last_shot = NULL;
    for (size_t i = 0; i < scene->log_count; i++) {
        last_shot = scene->log[i].event.kind == EVENT_FIRE ? &scene->log[i] : last_shot;
    }
    assert_true(last_shot != NULL && last_shot->event.position.x < 7 * FIXED_CELL);
    assert_non_null(scene_event(scene, EVENT_RELOAD, 0, 0));
    assert_non_null(scene_event(scene, EVENT_KICK, 0, 0));
    scene_close(scene);
}

TEST(a_run_that_is_still_getting_on_after_four_hours_is_out_of_time_and_not_stuck)
{
    Scene *scene = scene_open(drawn_map(ARENA, ""));
    scene->world->tic = PLAYTEST_TICS_MAX - 20;
    Playtest playtest = playtest_run(scene->world, BOT_PERFECT, NULL);
    assert_int_equal(playtest.ending, ENDING_OUT_OF_TIME);
    playtest_free(&playtest);
    scene_close(scene);
}

static void run_bots(Scene *scene, Bot *const *bots, int32_t tics)
{
    for (int32_t tic = 0; tic < tics && scene->world->outcome == OUTCOME_PLAYING; tic++) {
        TicCommand commands[PLAYERS_MAX] = {0};
        for (int32_t i = 0; i < scene->world->setup.player_count; i++) {
            commands[i] = bots[i] != NULL ? bot_command(bots[i], scene->world) : commands[i];
        }
        world_tic(scene->world, commands);
    }
}

TEST(in_a_versus_game_bots_hunt_each_other_and_come_back_to_life)
{
    Scene *scene = scene_open(drawn_map(ARENA, "versus_start 2.5 1.5 0\nversus_start 17.5 11.5 "
                                               "0\nshotgun 9.5 6.5 0\nshell_box 9.5 2.5 0\n"),
                              .mode = MODE_VERSUS, .players = 2);
    Bot *const bots[PLAYERS_MAX] = {bot_create(0, 1, BOT_PERFECT), bot_create(1, 1, BOT_PERFECT)};
    run_bots(scene, bots, 180 * TICS_PER_SECOND);
    assert_int_equal(scene->world->outcome, OUTCOME_PLAYING);
    for (int32_t i = 0; i < 2; i++) {
        assert_true(scene->world->players[i].frags >= 2);
        bot_free(bots[i]);
    }
    scene_close(scene);
}

TEST(a_bot_that_was_in_another_world_plays_like_a_new_one)
{
    uint64_t hashes[2];
    for (int32_t used = 0; used < 2; used++) {
        Bot *const bots[PLAYERS_MAX] = {bot_create(0, 0, BOT_PERFECT)};
        Scene *scene = scene_open(drawn_map(ARENA, "stoker 15.5 6.5 180\n"));
        run_bots(scene, bots, used * 40);
        scene_close(scene);
        scene = scene_open(drawn_map("########\n#r.@.R.X\n########\n", ""));
        run_bots(scene, bots, 20 * TICS_PER_SECOND);
        assert_int_equal(scene->world->outcome, OUTCOME_EXIT);
        hashes[used] = world_hash(scene->world);
        scene_close(scene);
        bot_free(bots[0]);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(it_shoots_a_barrel_from_too_near_only_if_it_will_live)
{
    const Score score = play("########\n#@*....X\n########\n", "", 1);
    assert_int_equal(score.finished, 1);
    assert_between(score.damage, 1, 99);
    assert_int_equal(play("########\n#@*....X\n########\n", "barrel 2.6 1.2 0\n", 1).damage, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fetches_a_key_before_a_teleporter_that_has_no_way_back),
        cmocka_unit_test(it_leaves_alone_a_push_wall_that_would_seal_the_exit),
        cmocka_unit_test(it_goes_round_a_harmful_floor_and_through_one_when_it_must),
        cmocka_unit_test(it_threads_a_gap_exactly_its_own_width),
        cmocka_unit_test(it_uses_an_exit_at_the_very_limit_of_its_reach),
        cmocka_unit_test(it_shoots_a_barrel_out_of_the_way_from_a_safe_distance),
        cmocka_unit_test(it_kills_what_doors_wait_for_even_through_a_grate),
        cmocka_unit_test(it_hunts_monsters_that_are_off_its_way),
        cmocka_unit_test(it_fights_with_its_fists_when_the_bullets_run_out),
        cmocka_unit_test(it_dodges_projectiles_and_blows),
        cmocka_unit_test(it_hides_from_a_flame_that_needs_only_sight),
        cmocka_unit_test(it_keeps_clear_of_its_own_rockets),
        cmocka_unit_test(it_beats_each_boss_more_often_than_not),
        cmocka_unit_test(it_survives_the_monsters_that_are_made_for_heights),
        cmocka_unit_test(it_sees_each_boss_through_all_its_phases),
        cmocka_unit_test(it_kicks_a_shield_aside_when_nothing_it_has_goes_through),
        cmocka_unit_test(it_reloads_between_fights_and_never_fires_at_an_ally),
        cmocka_unit_test(
            a_run_that_is_still_getting_on_after_four_hours_is_out_of_time_and_not_stuck),
        cmocka_unit_test(in_a_versus_game_bots_hunt_each_other_and_come_back_to_life),
        cmocka_unit_test(it_does_not_turn_a_rocket_on_the_cracked_wall_beside_it),
        cmocka_unit_test(a_bot_that_was_in_another_world_plays_like_a_new_one),
        cmocka_unit_test(it_shoots_a_barrel_from_too_near_only_if_it_will_live),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
