/* The bot's styles that stand for people: how they react, what they know, and how they rank. */
#include "cinderhold/sim/snapshot.h"
#include "cinderhold/tools/playtest.h"
#include "drawn.h"
#include "handicap.h"

#define HALL                                                                                       \
    "####################\n#..................#\n#....#........#....#\n#..................#\n"     \
    "#........@.........X\n#..................#\n#....#........#....#\n#..................#\n"     \
    "####################\n"

static int32_t tic_of_first_shot(const char *grid, const char *things, BotStyle style,
                                 uint64_t seed)
{
    Scene *scene = scene_open(drawn_map(grid, things), .seed = seed);
    drawn_watch(scene, style, 3);
    const Logged *shot = scene_event(scene, EVENT_FIRE, 0, 0);
    const int32_t tic = shot != NULL ? shot->tic : NONE;
    scene_close(scene);
    return tic;
}

TEST(it_takes_about_300_ms_to_react_and_200_to_aim)
{
    enum { RUNS = 20 };
    const char *const grid = "##########\n#@.......X\n##########\n";
    const char *const things = "stoker 6.5 1.5 0 dormant\n";
    int32_t total = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        const int32_t tic = tic_of_first_shot(grid, things, BOT_HUMAN, seed);
        assert_int_not_equal(tic, NONE);
        total += tic;
    }
    assert_between(tic_of_first_shot(grid, things, BOT_PERFECT, 0), 0, 3);
    assert_between(total * 1000.0 / RUNS / TICS_PER_SECOND, 470, 600);
}

TEST(it_does_not_see_behind_itself)
{
    const char *const grid = "#############\n#....@.....X#\n#############\n";
    const char *const things = "stoker 1.5 1.5 180 dormant\n";
    assert_int_not_equal(tic_of_first_shot(grid, things, BOT_PERFECT, 0), NONE);
    Scene *scene = scene_open(drawn_map(grid, things));
    drawn_watch(scene, BOT_HUMAN, 20);
    assert_int_equal(scene->world->outcome, OUTCOME_EXIT);
    assert_null(scene_event(scene, EVENT_FIRE, 0, 0));
    scene_close(scene);
}

static int32_t percent_of_hits(const char *things, BotStyle style)
{
    int32_t shots = 0;
    int32_t hits = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Scene *scene = scene_open(
            drawn_map("################\n#.G............#\n#@G............#\n#.G............#\n"
                      "################\n",
                      things),
            .seed = seed, .no_aim_assist = true,
            .tables = "[actor dummy]\ninherits = stoker\nhealth = 5000\nradius = 10\nmass = 99999\n"
                      "pain_chance = 0\nspeed = 0\nCHASE A 8 - CHASE\n");
        Bot *bot = bot_create(0, seed, style);
        handicap_keep_to(bot, scene->world, scene_player(scene)->inventory.weapon, false);
        for (int32_t tic = 0; tic < 15 * TICS_PER_SECOND; tic++) {
            scene_tic(scene, (TicCommand[PLAYERS_MAX]){bot_command(bot, scene->world)});
        }
        bot_free(bot);
        shots += scene_event_count(scene, EVENT_SHOT, 0);
        hits += scene_event_count(scene, EVENT_SHOT, scene_thing(scene, "dummy")->id);
        scene_close(scene);
    }
    assert_true(shots > 30);
    return 100 * hits / shots;
}

TEST(it_misses_more_at_range)
{
    assert_between(percent_of_hits("dummy 14.5 2.5 0\n", BOT_PERFECT), 95, 100);
    assert_between(percent_of_hits("dummy 14.5 2.5 0\n", BOT_HUMAN), 30, 75);
    assert_between(percent_of_hits("dummy 3.3 2.5 0\n", BOT_HUMAN), 85, 100);
}

/* The key is behind one of two doors. Returns the way that it has gone when it opens the first. */
static bool tries_north_first(const char *things, BotStyle style)
{
    Scene *scene = scene_open(drawn_map("#########\n#.....###\n#.....###\n###D#####\n#.....###\n"
                                        "#@....R.X\n#.....###\n###D#####\n#.....###\n#.....###\n"
                                        "#########\n",
                                        things));
    drawn_watch(scene, style, 60);
    assert_int_equal(scene->world->outcome, OUTCOME_EXIT);
    const bool north = scene_event(scene, EVENT_DOOR, 0, 0)->event.position.y < 5 * FIXED_CELL;
    scene_close(scene);
    return north;
}

TEST(it_does_not_know_where_a_key_is_until_it_has_seen_it)
{
    const char *const north = "red_card 1.5 1.5 0\n";
    const char *const south = "red_card 1.5 9.5 0\n";
    assert_true(tries_north_first(north, BOT_PERFECT) && !tries_north_first(south, BOT_PERFECT));
    assert_int_equal(tries_north_first(north, BOT_HUMAN), tries_north_first(south, BOT_HUMAN));
}

static int32_t count_mishaps(const char *grid, const char *things, MishapKind kind)
{
    Scene *scene = scene_open(drawn_map(grid, things), .god = true);
    Playtest playtest = playtest_run(scene->world, BOT_HUMAN, NULL);
    assert_true(playtest_finished(&playtest));
    int32_t total = 0;
    for (int32_t i = 0; i < playtest.mishap_count; i++) {
        total += playtest.mishaps[i].kind == kind ? playtest.mishaps[i].amount : 0;
    }
    assert_true(kind != MISHAP_HURT || total == playtest.damage_taken);
    playtest_free(&playtest);
    scene_close(scene);
    return total;
}

TEST(it_finds_the_door_that_a_far_switch_opened_and_needs_the_automap_for_a_hidden_way)
{
    assert_int_equal(count_mishaps("##################\n#@..!............X\n#.################\n"
                                   "#................1\n##################\n",
                                   "", MISHAP_LOST),
                     0);
    assert_true(count_mishaps("########\n#@.#####\n#..P...#\n####.###\n####...X\n########\n", "",
                              MISHAP_LOST) > 0);
}

TEST(a_run_tells_where_it_was_hurt_and_had_nothing_to_shoot_with)
{
    const char *const grid = "############\n#@~~~~~~~!.X\n############\n";
    assert_true(count_mishaps(grid, "stoker 8.5 1.5 180 target=1\n", MISHAP_HURT) > 0);
    assert_int_equal(count_mishaps(grid, "stoker 8.5 1.5 180 target=1\n", MISHAP_DRY), 0);
    assert_true(count_mishaps(grid, "slaglord 8.5 1.5 180 target=1\n", MISHAP_DRY) > 0);
}

TEST(it_stops_to_read_a_note)
{
    Scene *scene =
        scene_open("[map]\nformat = 2\n[legend]\nN = wall message=\"Sixty-eight letters "
                   "take four seconds to read, at seventeen a second.\"\n"
                   "[grid]\n####N#####\n#........X\n##########\n[things]\n1 1.5 1.5 0\n");
    drawn_watch(scene, BOT_HUMAN, 30);
    assert_int_equal(scene_event_count(scene, EVENT_MESSAGE, 0), 1);
    assert_between(scene_event(scene, EVENT_EXIT, 0, 0)->tic -
                       scene_event(scene, EVENT_MESSAGE, 0, 0)->tic,
                   4 * TICS_PER_SECOND, 7 * TICS_PER_SECOND);
    scene_close(scene);
}

static uint64_t hash_after_a_fight(uint64_t bots_seed)
{
    Scene *scene = scene_open(drawn_map(HALL, "stoker 17.5 4.5 180\nrifleman 1.5 4.5 0\n"));
    Bot *bot = bot_create(0, bots_seed, BOT_HUMAN);
    for (int32_t tic = 0; tic < 5 * TICS_PER_SECOND; tic++) {
        world_tic(scene->world, (TicCommand[PLAYERS_MAX]){bot_command(bot, scene->world)});
    }
    const uint64_t hash = world_hash(scene->world);
    bot_free(bot);
    scene_close(scene);
    return hash;
}

TEST(its_seed_decides_how_it_plays)
{
    assert_int_equal(hash_after_a_fight(1), hash_after_a_fight(1));
    assert_int_not_equal(hash_after_a_fight(1), hash_after_a_fight(2));
}

static void assert_beats(BotStyle stronger, BotStyle weaker)
{
    Scene *scene = scene_open(
        drawn_map(HALL,
                  "versus_start 1.5 1.5 0\nversus_start 18.5 7.5 180\nversus_start 1.5 7.5 0\n"
                  "versus_start 18.5 1.5 180\nshotgun 9.5 1.5 0\nshell_box 9.5 7.5 0\n"),
        .mode = MODE_VERSUS, .players = 2);
    Bot *const bots[] = {bot_create(0, 1, stronger), bot_create(1, 1, weaker)};
    for (int32_t tic = 0; tic < 300 * TICS_PER_SECOND; tic++) {
        TicCommand commands[PLAYERS_MAX] = {bot_command(bots[0], scene->world)};
        commands[1] = bot_command(bots[1], scene->world);
        world_tic(scene->world, commands);
    }
    assert_between(scene->world->players[1].frags, 1, scene->world->players[0].frags - 1);
    bot_free(bots[0]);
    bot_free(bots[1]);
    scene_close(scene);
}

TEST(each_skill_of_bot_beats_the_one_below_it_but_not_every_time)
{
    assert_beats(BOT_HARD, BOT_NORMAL);
    assert_beats(BOT_NORMAL, BOT_EASY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_about_300_ms_to_react_and_200_to_aim),
        cmocka_unit_test(it_does_not_see_behind_itself),
        cmocka_unit_test(it_misses_more_at_range),
        cmocka_unit_test(it_does_not_know_where_a_key_is_until_it_has_seen_it),
        cmocka_unit_test(
            it_finds_the_door_that_a_far_switch_opened_and_needs_the_automap_for_a_hidden_way),
        cmocka_unit_test(a_run_tells_where_it_was_hurt_and_had_nothing_to_shoot_with),
        cmocka_unit_test(it_stops_to_read_a_note),
        cmocka_unit_test(its_seed_decides_how_it_plays),
        cmocka_unit_test(each_skill_of_bot_beats_the_one_below_it_but_not_every_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
