/* Every monster's walk, attacks, pain and death, to the tic. */
#include <math.h>
#include <string.h>

#include "things/state_table.h"
#include "things/things.h"
#include "yard.h"

static const struct {
    const char *type;
    int32_t step_tics;
    double units_a_second;
    const char *walk; /* the frame of each step */
    int32_t pain_tics, death_tics, clear_tic;
    char corpse, gibs; /* their frames, or 0 */
} MONSTERS[] = {
    {"3004", 4, 70, "AABBCCDD", 6, 20, 10, 'L', 'U'},
    {"9", 3, 93, "AABBCCDD", 6, 20, 10, 'L', 'U'},
    {"65", 3, 93, "AABBCCDD", 6, 30, 10, 'N', 'T'},
    {"84", 3, 93, "AABBCCDD", 6, 20, 10, 'M', 'V'},
    {"3001", 3, 93, "AABBCCDD", 4, 28, 22, 'M', 'U'},
    {"3002", 2, 175, "AABBCCDD", 4, 28, 20, 'N'},
    {"58", 2, 175, "AABBCCDD", 4, 28, 20, 'N'},
    {"3006", 6, 47, "AB", 6, 36, 18},
    {"3005", 3, 93, "A", 12, 40, 32, 'L'},
    {"69", 3, 93, "AABBCCDD", 4, 48, 24, 'O'},
    {"3003", 3, 93, "AABBCCDD", 4, 48, 24, 'O'},
    {"68", 3, 140, "AABBCCDDEEFF", 6, 55, 20, 'P'},
    {"71", 3, 93, "AABBCC", 12, 48, 32},
    {"66", 2, 175, "AABBCCDDEEFF", 10, 35, 21, 'Q'},
    {"67", 4, 70, "AABBCCDDEEFF", 6, 54, 12, 'T'},
    {"64", 2, 262.5, "AABBCCDDEEFF", 10, 59, 14, 'Z'},
    {"7", 3, 140, "AABBCCDDEEFF", 6, 100, 20, 'S'},
    {"16", 3, 187, "AABBCCDD", 10, 80, 50, 'P'},
};

TEST(each_walks_at_its_speed_through_its_frames)
{
    for (size_t i = 0; i < COUNT_OF(MONSTERS); i++) {
        Scene *scene = yard_open();
        Thing *monster = put_awake(scene, MONSTERS[i].type, 2000, 0);
        monster->reaction_steps = 1000;
        begin(scene, monster, ENTRY_CHASE);
        const Vec2 start = monster->position;
        const int32_t tics = 24 * MONSTERS[i].step_tics;
        for (int32_t tic = 0; tic < tics; tic++) {
            const size_t step = (size_t)(tic / MONSTERS[i].step_tics);
            assert_int_equal(letter_of(scene, monster),
                             MONSTERS[i].walk[step % strlen(MONSTERS[i].walk)]);
            scene_wait(scene, 1);
        }
        assert_near(gap_between(start, monster->position) * TICS_PER_SECOND / tics,
                    MONSTERS[i].units_a_second, 0.5);
        scene_close(scene);
    }
}

TEST(each_flinches_by_its_pain_chance_for_its_tics)
{
    enum { HITS = 4096 };
    for (size_t i = 0; i < COUNT_OF(MONSTERS); i++) {
        Scene *scene = yard_open();
        Thing *monster = put_awake(scene, MONSTERS[i].type, 2000, 0);
        monster->health = HITS + 1;
        int32_t flinches = 0;
        for (int32_t hit = 0; hit < HITS; hit++) {
            thing_enter(scene->world, monster, ENTRY_CHASE);
            hurt(scene, monster, 1, NULL);
            flinches += state_of(scene, monster) == STATE_PAIN;
        }
        assert_near(flinches * 256.0 / HITS, thing_actor(scene->world, monster)->pain_chance, 6);
        monster->move_count = 5;
        begin(scene, monster, ENTRY_PAIN);
        assert_int_equal(await_state(scene, monster, STATE_CHASE, 50), MONSTERS[i].pain_tics);
        scene_close(scene);
    }
}

TEST(each_stops_blocking_and_settles_on_time)
{
    for (size_t i = 0; i < COUNT_OF(MONSTERS); i++) {
        Scene *scene = yard_open();
        Thing *monster = put(scene, MONSTERS[i].type, 2000, 0, 0);
        const ThingId id = monster->id;
        hurt(scene, monster, 2 * monster->health, NULL);
        for (int32_t tic = 0; tic < MONSTERS[i].death_tics; tic++) {
            assert_int_equal(state_of(scene, monster), STATE_DEATH);
            assert_int_equal((monster->flags & THING_SOLID) != 0, tic < MONSTERS[i].clear_tic);
            assert_non_null(world_find_thing(scene->world, id));
            scene_wait(scene, 1);
        }
        if (MONSTERS[i].corpse == 0) {
            assert_null(world_find_thing(scene->world, id));
        } else {
            assert_int_equal(scene_state_tic(scene, id, STATE_CORPSE, 0), MONSTERS[i].death_tics);
            assert_int_equal(letter_of(scene, monster), MONSTERS[i].corpse);
        }
        scene_close(scene);
    }
}

TEST(those_that_can_burst_do_so_below_minus_their_health)
{
    Scene *scene = yard_open();
    for (size_t i = 0; i < COUNT_OF(MONSTERS); i++) {
        if (MONSTERS[i].corpse != 0) {
            Thing *monster = put(scene, MONSTERS[i].type, 2000, 0, 0);
            hurt(scene, monster, 2 * monster->health + 1, NULL);
            await_state(scene, monster, STATE_CORPSE, 100);
            assert_int_equal(letter_of(scene, monster),
                             MONSTERS[i].gibs != 0 ? MONSTERS[i].gibs : MONSTERS[i].corpse);
        }
    }
    scene_close(scene);
}

/* The tics at which the monster's bullets, projectiles or blows were logged; returns how many. */
static int32_t strikes(const Scene *scene, const char *what, int32_t *tics, int32_t limit)
{
    int32_t count = 0;
    for (; count < limit; count++) {
        const Logged *strike =
            strcmp(what, "bullet") == 0 ? scene_event(scene, EVENT_SHOT, 0, count)
            : strcmp(what, "blow") == 0 ? scene_event(scene, EVENT_DAMAGE, 1, count)
                                        : spawn_of(scene, what, count);
        if (strike == NULL) {
            break;
        }
        tics[count] = strike->tic;
    }
    return count;
}

TEST(each_attack_strikes_and_ends_on_time)
{
    static const struct {
        const char *type, *what;
        Entry entry;
        double distance;
        int32_t tics[7], after;
    } ATTACKS[] = {
        {"3004", "bullet", ENTRY_RANGED, 900, {10}, 16},
        {"9", "bullet", ENTRY_RANGED, 900, {10, 10, 10}, 20},
        {"3001", "ember", ENTRY_RANGED, 900, {16}, 6},
        {"3001", "blow", ENTRY_MELEE, 59, {16}, 6},
        {"3002", "blow", ENTRY_MELEE, 59, {16}, 8},
        {"58", "blow", ENTRY_MELEE, 59, {16}, 8},
        {"3005", "bile", ENTRY_RANGED, 900, {16}, 5},
        {"3005", "blow", ENTRY_RANGED, 59, {16}, 5},
        {"69", "gravefire", ENTRY_RANGED, 900, {16}, 8},
        {"69", "blow", ENTRY_MELEE, 59, {16}, 8},
        {"3003", "gravefire", ENTRY_RANGED, 900, {16}, 8},
        {"3003", "blow", ENTRY_MELEE, 59, {16}, 8},
        {"71", "wisp", ENTRY_RANGED, 900, {15}, 0},
        {"66", "blow", ENTRY_MELEE, 59, {16}, 6},
        {"66", "seeker", ENTRY_RANGED, 900, {10}, 20},
        {"67", "slag_ball", ENTRY_RANGED, 900, {20, 20, 40, 40, 60, 60}, 20},
        {"64", "blow", ENTRY_RANGED, 900, {66, 66}, 28},
        {"16", "missile", ENTRY_RANGED, 900, {6, 30, 54}, 12},
    };
    for (size_t i = 0; i < COUNT_OF(ATTACKS); i++) {
        Scene *scene = yard_open(.god = true);
        Thing *monster = put_awake(scene, ATTACKS[i].type, ATTACKS[i].distance, 0);
        begin(scene, monster, ATTACKS[i].entry);
        while (scene_state_tic(scene, monster->id, STATE_CHASE, 0) == NONE) {
            scene_wait(scene, 1);
        }
        int32_t tics[7] = {0};
        const int32_t count = strikes(scene, ATTACKS[i].what, tics, 7);
        assert_memory_equal(tics, ATTACKS[i].tics, sizeof tics);
        assert_int_equal(scene->world->tic - tics[count - 1], ATTACKS[i].after);
        assert_int_equal(scene_state_tic(scene, monster->id, STATE_WINDUP, 0), 0);
        assert_int_equal(scene_state_tic(scene, monster->id, STATE_STRIKE, 0), tics[0]);
        assert_between(scene_state_tic(scene, monster->id, STATE_RECOVER, 0), tics[count - 1],
                       scene->world->tic);
        scene_close(scene);
    }
}

static const struct {
    const char *type, *what;
    int32_t tics[6], after, skips;
} REPEATERS[] = {
    {"65", "bullet", {10, 14, 19, 23, 28, 32}, 4, 40},
    {"84", "bullet", {20, 30, 45, 55, 70, 80}, 4, 40},
    {"68", "arc", {20, 29, 38, 47, 56, 65}, 8, 10},
    {"7", "bullet", {20, 20, 20, 24, 24, 24}, 4, 10},
};

TEST(repeating_fire_goes_on_while_the_target_is_alive_and_in_sight)
{
    for (size_t i = 0; i < COUNT_OF(REPEATERS); i++) {
        Scene *scene = yard_open(.god = true);
        Thing *monster = put_awake(scene, REPEATERS[i].type, 2500, 0);
        begin(scene, monster, ENTRY_RANGED);
        scene_wait(scene, 300);
        int32_t tics[7] = {0};
        assert_int_equal(strikes(scene, REPEATERS[i].what, tics, 7), 7);
        assert_memory_equal(tics, REPEATERS[i].tics, sizeof REPEATERS[i].tics);
        assert_true(i != 3 || tics[6] == 29);
        assert_int_equal(scene_state_tic(scene, monster->id, STATE_CHASE, 0), NONE);
        scene_close(scene);
    }
}

TEST(repeating_fire_stops_for_a_hidden_or_dead_target_but_sometimes_skips_the_check)
{
    enum { BURSTS = 1000 };
    static const int32_t FIRST_CHECK[] = {18, 34, 28, 28};
    for (size_t i = 0; i < COUNT_OF(REPEATERS); i++) {
        Scene *scene = scene_open("[grid]\n#########\n#.#.....#\n###.....#\n  #.....#\n  #.....#\n"
                                  "  #.....#\n  #######\n[things]\n1 1.5 1.5 0\n");
        Thing *monster = put_awake(scene, REPEATERS[i].type, 256, -128);
        int32_t skipped = 0;
        for (int32_t burst = 0; burst < BURSTS; burst++) {
            if (burst == BURSTS / 2) {
                hurt(scene, scene_body(scene), 100, NULL);
                move_to(scene, scene_body(scene), 3.5, 1.5);
            }
            monster->target = scene_player(scene)->body;
            begin(scene, monster, ENTRY_RANGED);
            scene_wait(scene, FIRST_CHECK[i] - 1);
            assert_int_equal(state_of(scene, monster), STATE_STRIKE);
            scene_wait(scene, 1);
            skipped += state_of(scene, monster) == STATE_STRIKE;
            scene->log_count = 0;
        }
        assert_near(skipped * 256.0 / BURSTS, REPEATERS[i].skips, 1.3 * sqrt(REPEATERS[i].skips));
        scene_close(scene);
    }
}

TEST(blows_and_bullets_roll_their_damage)
{
    static const struct {
        const char *type;
        int32_t factor, sides;
    } ATTACKS[] = {{"3004", 3, 5},  {"9", 3, 5},     {"65", 3, 5},  {"84", 3, 5},    {"7", 3, 5},
                   {"3001", 3, 8},  {"3002", 4, 10}, {"58", 4, 10}, {"3005", 10, 6}, {"69", 10, 8},
                   {"3003", 10, 8}, {"66", 6, 10},   {"3006", 3, 8}};
    for (size_t i = 0; i < COUNT_OF(ATTACKS); i++) {
        Scene *scene = yard_open();
        const Thing *post = put(scene, "post", 500, 0, 0);
        Thing *monster = put_awake(scene, ATTACKS[i].type, 555, 0);
        const bool melee = thing_actor(scene->world, monster)->entries[ENTRY_MELEE] != NONE;
        for (int32_t attack = 0; attack < 100; attack++) {
            monster->target = thing_ref(scene->world, post);
            begin(scene, monster, melee ? ENTRY_MELEE : ENTRY_RANGED);
            scene_wait(scene, 20);
        }
        assert_wounds_are_dice(scene, post, ATTACKS[i].factor, ATTACKS[i].sides);
        scene_close(scene);
    }
}

/* The root mean square of how far off the monster's attacks go, in degrees. */
static double scatter_of(const char *type, const char *what, const char *item)
{
    enum { SHOTS = 600 };
    Scene *scene = yard_open(.god = true);
    Thing *monster = put_awake(scene, type, -1000, 0);
    double sum = 0;
    for (int32_t i = 0; i < SHOTS; i++) {
        offer(scene, item);
        move_to(scene, scene_body(scene), 60.5, 20.5);
        begin(scene, monster, ENTRY_RANGED);
        await_state(scene, monster, STATE_STRIKE, 20);
        const Logged *shot =
            what == NULL ? must_find(scene, EVENT_SHOT, 0, 0) : spawn_of(scene, what, 0);
        sum += pow(in_degrees(shot->event.angle - thing_bearing(monster, scene_body(scene))), 2);
        scene->log_count = 0;
    }
    scene_close(scene);
    return sqrt(sum / SHOTS);
}

TEST(bullets_spread_and_a_shimmering_target_spoils_the_aim)
{
    /* That of the difference of two rolls, as a share of its limit. */
    const double share = 1 / sqrt(6);
    static const char *const GUNNERS[] = {"3004", "9", "65", "84", "7"};
    for (size_t i = 0; i < COUNT_OF(GUNNERS); i++) {
        assert_near(scatter_of(GUNNERS[i], NULL, "clip"), 22.4 * share, 0.8);
    }
    assert_near(scatter_of("3004", NULL, "2024"), hypot(22.4, 44.8) * share, 1.7);
    assert_near(scatter_of("3001", "ember", "clip"), 0, 0.01);
    assert_near(scatter_of("3001", "ember", "2024"), 22.4 * share, 0.8);
    Scene *scene = yard_open();
    assert_true(thing_shimmers(scene->world, put(scene, "58", 100, 0, 0)));
    assert_false(thing_shimmers(scene->world, put(scene, "3002", 200, 0, 0)));
    scene_close(scene);
}

TEST(melee_reaches_44_beyond_the_target_and_backing_away_works)
{
    for (int32_t distance = 59; distance <= 60; distance++) {
        Scene *scene = yard_open();
        const Thing *monster = put_awake(scene, "3002", distance, 0);
        scene_wait(scene, 1);
        assert_int_equal(state_of(scene, monster), distance < 60 ? STATE_WINDUP : STATE_CHASE);
        scene_wait(scene, 8);
        scene_run(scene, 14, (TicCommand){.forward = -THRUST_WALK});
        assert_int_not_equal(scene_state_tic(scene, monster->id, STATE_STRIKE, 0), NONE);
        assert_int_equal(scene_body(scene)->health, 100);
        scene_close(scene);
    }
}

TEST(a_claw_does_not_reach_through_a_door)
{
    Scene *scene = scene_open("[legend]\nr = door key=red\n[grid]\n#####\n#.r.#\n#####\n"
                              "[things]\n1 1.5 1.5 0\n3001 3.5 1.5 0\n");
    move_to(scene, scene_body(scene), 2.2, 1.5);
    move_to(scene, scene_thing(scene, "3001"), 2.85, 1.5);
    world_wake_all(scene->world);
    scene_wait(scene, 30);
    assert_int_equal(scene_state_tic(scene, 0, STATE_WINDUP, 0), NONE);
    scene_close(scene);
}

TEST(a_fireball_can_be_dodged)
{
    for (int8_t dodges = 0; dodges <= 1; dodges++) {
        Scene *scene = yard_open();
        Thing *stoker = put_awake(scene, "3001", 400, 0);
        stoker->reaction_steps = 1000;
        begin(scene, stoker, ENTRY_RANGED);
        scene_wait(scene, 30);
        scene_run(scene, 30, (TicCommand){.right = (int8_t)(dodges * THRUST_STRAFE)});
        assert_int_equal(scene_body(scene)->health == 100, dodges);
        scene_close(scene);
    }
}

TEST(skill_5_halves_the_biters_walk_attack_and_flinch_and_nobody_elses)
{
    Scene *scene = yard_open(.skill = 5, .god = true);
    static const char *const TYPES[] = {"3002", "58", "3001"};
    static const int32_t TICS[][4] = {{1, 8, 2, 5}, {1, 8, 2, 5}, {3, 16, 4, 8}};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        Thing *monster = put_awake(scene, TYPES[i], 2000, 200.0 * (double)i);
        const int32_t start = scene->world->tic;
        assert_int_equal(monster->frame_ends - start, TICS[i][0]);
        begin(scene, monster, ENTRY_PAIN);
        assert_int_equal(monster->frame_ends - start, TICS[i][2]);
        begin(scene, monster, ENTRY_RAISE);
        assert_int_equal(monster->frame_ends - start, TICS[i][3]);
        begin(scene, monster, ENTRY_MELEE);
        assert_int_equal(await_state(scene, monster, STATE_STRIKE, 20) - start, TICS[i][1]);
    }
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_walks_at_its_speed_through_its_frames),
        cmocka_unit_test(each_flinches_by_its_pain_chance_for_its_tics),
        cmocka_unit_test(each_stops_blocking_and_settles_on_time),
        cmocka_unit_test(those_that_can_burst_do_so_below_minus_their_health),
        cmocka_unit_test(each_attack_strikes_and_ends_on_time),
        cmocka_unit_test(repeating_fire_goes_on_while_the_target_is_alive_and_in_sight),
        cmocka_unit_test(
            repeating_fire_stops_for_a_hidden_or_dead_target_but_sometimes_skips_the_check),
        cmocka_unit_test(blows_and_bullets_roll_their_damage),
        cmocka_unit_test(bullets_spread_and_a_shimmering_target_spoils_the_aim),
        cmocka_unit_test(melee_reaches_44_beyond_the_target_and_backing_away_works),
        cmocka_unit_test(a_claw_does_not_reach_through_a_door),
        cmocka_unit_test(a_fireball_can_be_dodged),
        cmocka_unit_test(skill_5_halves_the_biters_walk_attack_and_flinch_and_nobody_elses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
