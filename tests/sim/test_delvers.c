/* The four monsters that are made for heights: what each does, and how each is answered. */
#include <stdio.h>

#include "cinderhold/sim/hitscan.h"
#include "terrain.h"

#define SIDESTEP ((TicCommand){.right = THRUST_STRAFE})
#define BACK_OFF ((TicCommand){.forward = -THRUST_WALK})

/* About what a person takes to see something and press a key. */
enum { REACTION_TICS = 9, SEEDS = 8 };

static int32_t player_damage(const Scene *scene)
{
    return damage_taken(scene, scene_body(scene));
}

TEST(the_bulwarks_lid_stops_shots_from_in_front_and_from_nowhere_else)
{
    for (int32_t turned = -180; turned < 180; turned += 20) {
        Scene *scene = yard_open(.tables = "[actor game.bulwark]\nIDLE A forever - -\n");
        Thing *bulwark = put(scene, "bulwark", 200, 0, 180 + turned);
        scene_run(scene, 6, FIRE);
        const bool covered = int_abs(turned) < 70;
        assert_int_equal(scene_event_count(scene, EVENT_BLOCK, bulwark->id), covered);
        assert_int_equal(damage_taken(scene, bulwark) > 0, !covered);
        assert_int_equal(scene_sound_tic(scene, "bulwark/block", 0) != NONE, covered);
        scene_close(scene);
    }
}

TEST(a_kick_opens_the_bulwark_for_three_shots_and_then_it_closes)
{
    Scene *scene = yard_open();
    Thing *bulwark = put_awake(scene, "bulwark", 56, 0);
    await_state(scene, bulwark, STATE_WINDUP, 10);
    scene_wait(scene, REACTION_TICS);
    scene_run(scene, 4, KICK);
    assert_int_equal(state_of(scene, bulwark), STATE_PAIN);
    scene->log_count = 0;
    scene_run(scene, 40, FIRE);
    assert_int_equal(scene_event_count(scene, EVENT_DAMAGE, bulwark->id), 3);
    assert_int_equal(player_damage(scene), 0);
    scene_run(scene, 28, FIRE);
    assert_int_not_equal(scene_event_count(scene, EVENT_BLOCK, bulwark->id), 0);
    scene_close(scene);
}

TEST(a_missed_blow_leaves_the_bulwark_facing_the_wrong_way_for_most_of_a_second)
{
    Scene *scene = yard_open();
    Thing *bulwark = put_awake(scene, "bulwark", 56, 0);
    await_state(scene, bulwark, STATE_WINDUP, 10);
    scene_wait(scene, REACTION_TICS);
    const Angle facing = bulwark->angle;
    scene_run(scene, 15 + 27, SIDESTEP);
    assert_int_equal(state_of(scene, bulwark), STATE_RECOVER);
    assert_int_equal(bulwark->angle, facing);
    assert_int_equal(player_damage(scene), 0);
    hurt(scene, bulwark, 10, scene_body(scene));
    assert_int_equal(damage_taken(scene, bulwark), 10);
    scene_close(scene);
}

TEST(the_vaulter_leaps_a_pit_to_a_higher_ledge_where_a_ravener_cannot_follow)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Scene *scene =
            passage_open("ggg00888", "", "vaulter 6.5 2.5 180\n", .god = true, .seed = seed);
        const Thing *vaulter = scene_thing(scene, "vaulter");
        await_state(scene, vaulter, STATE_STRIKE, 350);
        assert_between(scene_sound_tic(scene, "vaulter/crouch", 0), 0, scene->world->tic - 20);
        scene_wait(scene, 200);
        assert_near(feet_of(vaulter), 128, 0);
        assert_true(player_damage(scene) > 0);
        scene_close(scene);
    }
    Scene *scene = passage_open("ggg00888", "", "ravener 6.5 2.5 180\n");
    scene_wait(scene, 350);
    assert_int_equal(player_damage(scene), 0);
    scene_close(scene);
}

TEST(the_vaulter_does_not_crouch_for_a_leap_that_it_cannot_make)
{
    Scene *scene = passage_open("zz0", "", "vaulter 3.5 2.5 180\n");
    hurt(scene, scene_thing(scene, "vaulter"), 1, scene_body(scene));
    scene_wait(scene, 350);
    assert_int_equal(scene_sound_tic(scene, "vaulter/crouch", 0), NONE);
    assert_near(feet_of(scene_thing(scene, "vaulter")), 0, 0);
    scene_close(scene);
}

TEST(the_ladler_lobs_slag_over_cover_that_stops_a_rifleman)
{
    for (int32_t ladler = 0; ladler < 2; ladler++) {
        Scene *scene =
            passage_open("00b0000", "", ladler ? "ladler 6.5 2.5 180\n" : "rifleman 6.5 2.5 180\n");
        Thing *monster = scene_thing(scene, ladler ? "ladler" : "rifleman");
        hurt(scene, monster, 1, scene_body(scene));
        monster->flags |= THING_FLINCHED; /* it answers a wound even from out of sight */
        scene_wait(scene, 250);
        assert_int_equal(player_damage(scene) > 0, ladler);
        scene_close(scene);
    }
}

TEST(the_marksmans_line_follows_its_target_and_then_holds_still)
{
    Scene *scene = yard_open();
    Thing *marksman = put(scene, "marksman", 800, 0, 180);
    marksman->target = scene_player(scene)->body;
    begin(scene, marksman, ENTRY_RANGED);
    int32_t following = 0;
    int32_t held = 0;
    while (state_of(scene, marksman) == STATE_WINDUP) {
        const Angle before = marksman->angle;
        Line line;
        scene_run(scene, 1, SIDESTEP);
        if (thing_line_of_aim(scene->world, marksman, &line)) {
            following += marksman->angle != before;
            held += marksman->angle == before;
        }
    }
    assert_int_equal(following, 22);
    assert_int_equal(held, 18);
    scene_close(scene);
}

TEST(the_marksman_shoots_down_from_a_ledge)
{
    Scene *scene = passage_open("000000000000oo", "", "marksman 13.5 2.5 180\n");
    await_state(scene, scene_thing(scene, "marksman"), STATE_RECOVER, 350);
    assert_between(player_damage(scene), 6, 60);
    scene_close(scene);
}

typedef struct {
    const char *monster;
    Entry attack;
    int32_t distance;
    const char *cue; /* the sound at which the player starts to react */
    TicCommand answer;
} Duel;

/* The damage from one attack, for a player who answers its cue or stands still. */
static int32_t fight(const Duel *duel, uint64_t seed, bool answers)
{
    char one_attack[64];
    snprintf(one_attack, sizeof one_attack, "[actor %s]\nCHASE A forever - -\n", duel->monster);
    Scene *scene = yard_open(.seed = seed, .tables = one_attack);
    Thing *monster = put(scene, duel->monster, duel->distance, 0, 180);
    monster->target = scene_player(scene)->body;
    begin(scene, monster, duel->attack);
    for (int32_t tic = 0; tic < 150; tic++) {
        const int32_t cue = scene_sound_tic(scene, duel->cue, 0);
        const bool reacting = answers && cue != NONE && scene->world->tic >= cue + REACTION_TICS;
        scene_run(scene, 1, reacting ? duel->answer : (TicCommand){0});
    }
    const int32_t damage = player_damage(scene);
    scene_close(scene);
    return damage;
}

TEST(every_attack_hits_a_player_who_stands_and_misses_one_who_answers_it)
{
    const Duel duels[] = {
        {"bulwark", ENTRY_MELEE, 50, "bulwark/attack", BACK_OFF},
        {"bulwark", ENTRY_MELEE, 50, "bulwark/attack", KICK},
        {"bulwark", ENTRY_RANGED, 256, "bulwark/slam", SIDESTEP},
        {"vaulter", ENTRY_MELEE, 50, "vaulter/attack", BACK_OFF},
        {"vaulter", ENTRY_MELEE, 50, "vaulter/attack", KICK},
        {"vaulter", ENTRY_RANGED, 300, "vaulter/leap", BACK_OFF},
        {"ladler", ENTRY_MELEE, 50, "ladler/swing", BACK_OFF},
        {"ladler", ENTRY_MELEE, 50, "ladler/swing", KICK},
        {"ladler", ENTRY_RANGED, 320, "slag_gob/launch", SIDESTEP},
        {"marksman", ENTRY_RANGED, 200, "marksman/lock", SIDESTEP},
        {"marksman", ENTRY_RANGED, 2000, "marksman/lock", SIDESTEP},
    };
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        for (uint64_t seed = 0; seed < 2; seed++) {
            const int32_t standing = fight(&duels[i], seed, false);
            const int32_t answering = fight(&duels[i], seed, true);
            if (standing == 0 || answering != 0) {
                fail_msg("duel %zu: %d standing, and %d answering", i, standing, answering);
            }
        }
    }
}

TEST(the_vaulter_does_not_leap_onto_a_harmful_floor)
{
    for (int32_t damage = 0; damage <= 5; damage += 5) {
        char map[256];
        snprintf(
            map, sizeof map,
            "[map]\nformat = 2\nheight = 400\n[legend]\n~ = floor floor_z=64 damage=%d\n"
            "[grid]\n########\n#~~~...#\n########\n[things]\n1 1.5 1.5 0\nvaulter 6.5 1.5 180\n",
            damage);
        Scene *scene = scene_open(map, .god = true);
        scene_wait(scene, 350);
        assert_near(feet_of(scene_thing(scene, "vaulter")), damage == 0 ? 64 : 0, 0);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bulwarks_lid_stops_shots_from_in_front_and_from_nowhere_else),
        cmocka_unit_test(a_kick_opens_the_bulwark_for_three_shots_and_then_it_closes),
        cmocka_unit_test(
            a_missed_blow_leaves_the_bulwark_facing_the_wrong_way_for_most_of_a_second),
        cmocka_unit_test(the_vaulter_leaps_a_pit_to_a_higher_ledge_where_a_ravener_cannot_follow),
        cmocka_unit_test(the_vaulter_does_not_crouch_for_a_leap_that_it_cannot_make),
        cmocka_unit_test(the_ladler_lobs_slag_over_cover_that_stops_a_rifleman),
        cmocka_unit_test(the_marksmans_line_follows_its_target_and_then_holds_still),
        cmocka_unit_test(the_marksman_shoots_down_from_a_ledge),
        cmocka_unit_test(every_attack_hits_a_player_who_stands_and_misses_one_who_answers_it),
        cmocka_unit_test(the_vaulter_does_not_leap_onto_a_harmful_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
