/* A bot in co-op, beside a person whose steps are scripted. */
#include "cinderhold/tools/bot.h"
#include "drawn.h"

#define HALL                                                                                       \
    "##################\n#................#\n#................#\n#@...............X\n"             \
    "#................#\n#................#\n##################\n"

typedef struct {
    Scene *scene;
    Bot *bot;
    int32_t person, companion; /* players */
} Pair;

static Pair pair_open(const char *grid, const char *things, int32_t person)
{
    const Pair pair = {scene_open(drawn_map(grid, things), .mode = MODE_COOP, .players = 2),
                       bot_create(1 - person, 0, BOT_NORMAL), person, 1 - person};
    bot_follow(pair.bot, 1U << person);
    return pair;
}

static void pair_close(Pair pair)
{
    bot_free(pair.bot);
    scene_close(pair.scene);
}

static void step(Pair pair, TicCommand command)
{
    TicCommand commands[PLAYERS_MAX] = {0};
    commands[pair.person] = command;
    commands[pair.companion] = bot_command(pair.bot, pair.scene->world);
    scene_tic(pair.scene, commands);
}

static void stand(Pair pair, int32_t seconds)
{
    for (int32_t tic = 0; tic < seconds * TICS_PER_SECOND; tic++) {
        step(pair, (TicCommand){0});
    }
}

/* Straight to the cell, using whatever is in the way. It fails if that takes over 10 seconds. */
static void walk_to(Pair pair, int32_t x, int32_t y)
{
    const Thing *body = world_body(pair.scene->world, pair.person);
    for (int32_t tic = 0;; tic++) {
        const Vec2 way = vec2_sub(cell_centre(x, y), body->position);
        const Vec2 thrust = vec2_sub(vec2_scale(way, 1, 8), body->velocity);
        const bool is_held_up = vec2_shorter_than(body->velocity, 2 * FIXED_UNIT);
        if (vec2_shorter_than(way, 12 * FIXED_UNIT) && is_held_up) {
            return;
        }
        assert_true(tic < 10 * TICS_PER_SECOND);
        step(pair, (TicCommand){.turn = angle_difference(angle_of(thrust), body->angle),
                                .forward = THRUST_WALK,
                                .buttons = is_held_up && tic % 40 == 39 ? BUTTON_USE : 0});
    }
}

static void assert_together(Pair pair)
{
    const Thing *person = world_body(pair.scene->world, pair.person);
    const Thing *companion = world_body(pair.scene->world, pair.companion);
    assert_between(in_units(vec2_length(vec2_sub(person->position, companion->position))), 48, 280);
    assert_int_equal(person->z, companion->z);
}

TEST(it_follows_through_doors_and_does_not_go_on_ahead)
{
    const Pair pair = pair_open("######################\n#....#.....#.....#...#\n"
                                "#.@..D.....D.....D...X\n#....#.....#.....#.r.#\n"
                                "######################\n",
                                "2 1.5 1.5 0\n", 0);
    stand(pair, 5);
    assert_together(pair);
    assert_int_equal(scene_event_count(pair.scene, EVENT_DOOR, 0), 0);
    walk_to(pair, 15, 2);
    stand(pair, 10);
    assert_together(pair);
    assert_between(fixed_floor(world_body(pair.scene->world, 1)->position.x), 13, 16);
    pair_close(pair);
}

TEST(it_fights_what_is_awake_from_beside_you_and_lets_sleepers_lie)
{
    Pair pair = pair_open(HALL, "2 1.5 1.5 0\nstoker 12.5 3.5 0\n", 0);
    stand(pair, 10);
    assert_null(scene_event(pair.scene, EVENT_FIRE, 0, 0));
    pair_close(pair);
    pair = pair_open(HALL, "2 1.5 1.5 0\nstoker 12.5 3.5 180\n", 0);
    stand(pair, 15);
    assert_int_equal(pair.scene->world->players[1].kills, 1);
    assert_together(pair);
    pair_close(pair);
}

TEST(it_holds_its_fire_when_you_are_in_the_line)
{
    const Pair pair = pair_open("##############\n#...@....G...#\n##############\n",
                                "2 1.5 1.5 0\nshotgun 1.5 1.5 0\nravener 11.5 1.5 180\n", 0);
    stand(pair, 10);
    assert_non_null(
        scene_event(pair.scene, EVENT_STATE, scene_thing(pair.scene, "ravener")->id, 0));
    assert_int_equal(scene_body(pair.scene)->health, 100);
    pair_close(pair);
}

TEST(it_backs_out_of_a_passage_and_a_doorway_when_you_turn_round)
{
    const Pair pair = pair_open("################\n#.....##########\n#.@...D........#\n"
                                "#.....##########\n################\n",
                                "2 1.5 1.5 0\n", 0);
    walk_to(pair, 14, 2);
    stand(pair, 4);
    assert_between(fixed_floor(world_body(pair.scene->world, 1)->position.x), 8, 13);
    walk_to(pair, 1, 2);
    walk_to(pair, 8, 2);
    stand(pair, 8);
    assert_int_not_equal(fixed_floor(world_body(pair.scene->world, 1)->position.x), 6);
    assert_int_equal(pair.scene->world->grid.doors[0].motion, DOOR_CLOSED);
    pair_close(pair);
}

static int32_t medkits_left(int32_t persons_health)
{
    const Pair pair = pair_open(HALL, "2 1.5 1.5 0\nmedkit 6.5 1.5 0\nheavy_armour 8.5 2.2 0\n", 0);
    scene_body(pair.scene)->health = persons_health;
    pair.scene->world->things.slots[pair.scene->world->players[1].body.slot].health = 50;
    walk_to(pair, 6, 4);
    stand(pair, 3);
    walk_to(pair, 14, 3);
    stand(pair, 3);
    assert_together(pair);
    assert_int_equal(scene_count(pair.scene, "heavy_armour"), 1);
    const int32_t count = scene_count(pair.scene, "medkit");
    pair_close(pair);
    return count;
}

TEST(it_takes_only_what_you_do_not_need)
{
    assert_int_equal(medkits_left(60), 1);
    assert_int_equal(medkits_left(100), 0);
}

TEST(it_leaves_the_exit_to_you_whichever_seat_it_has)
{
    for (int32_t person = 0; person < 2; person++) {
        const Pair pair = pair_open("########\n#@.E...#\n#..E...X\n#......#\n########\n",
                                    "2 1.5 2.5 0\n", person);
        stand(pair, 6);
        walk_to(pair, 1, 3);
        walk_to(pair, 6, 3);
        walk_to(pair, 6, 1);
        stand(pair, 6);
        assert_int_equal(pair.scene->world->outcome, OUTCOME_PLAYING);
        pair_close(pair);
    }
}

TEST(it_stays_in_the_level_when_there_is_no_way_to_you)
{
    const Pair pair = pair_open("#########\n#@#..E..X\n#########\n", "2 3.5 1.5 0\n", 0);
    stand(pair, 20);
    assert_int_equal(pair.scene->world->outcome, OUTCOME_PLAYING);
    pair_close(pair);
}

#define LEDGE                                                                                      \
    "[floors]\n................\n.......888888...\n......8888888...\n.......888888...\n"           \
    "[ceilings]\n................\n.gggggggggggggg.\n.gggggggggggggg.\n.gggggggggggggg.\n"

TEST(it_comes_after_you_up_a_lift_and_down_a_drop)
{
    const Pair pair = pair_open("################\n#.....#........#\n#@....L........X\n"
                                "#.....#........#\n################\n" LEDGE,
                                "2 1.5 1.5 0\n", 0);
    walk_to(pair, 11, 2);
    stand(pair, 12);
    assert_int_equal(in_units(scene_body(pair.scene)->z), 128);
    assert_together(pair);
    walk_to(pair, 14, 2);
    walk_to(pair, 14, 3);
    stand(pair, 5);
    assert_int_equal(scene_body(pair.scene)->z, 0);
    assert_together(pair);
    pair_close(pair);
}

TEST(it_comes_after_you_through_a_teleporter)
{
    const Pair pair = pair_open("##############\n#...##.......#\n#@..T#.t.....X\n"
                                "#...##.......#\n##############\n",
                                "2 1.5 1.5 0\n", 0);
    while (scene_body(pair.scene)->position.x < 6 * FIXED_CELL) {
        step(pair, (TicCommand){.forward = THRUST_WALK});
        assert_true(pair.scene->world->tic < 5 * TICS_PER_SECOND);
    }
    stand(pair, 3);
    assert_true(thing_alive(scene_body(pair.scene)));
    walk_to(pair, 11, 2);
    stand(pair, 5);
    assert_together(pair);
    pair_close(pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_through_doors_and_does_not_go_on_ahead),
        cmocka_unit_test(it_fights_what_is_awake_from_beside_you_and_lets_sleepers_lie),
        cmocka_unit_test(it_holds_its_fire_when_you_are_in_the_line),
        cmocka_unit_test(it_backs_out_of_a_passage_and_a_doorway_when_you_turn_round),
        cmocka_unit_test(it_takes_only_what_you_do_not_need),
        cmocka_unit_test(it_leaves_the_exit_to_you_whichever_seat_it_has),
        cmocka_unit_test(it_stays_in_the_level_when_there_is_no_way_to_you),
        cmocka_unit_test(it_comes_after_you_up_a_lift_and_down_a_drop),
        cmocka_unit_test(it_comes_after_you_through_a_teleporter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
