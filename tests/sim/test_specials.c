/* What makes each of the stranger monsters itself. */
#include "things/state_table.h"
#include "things/things.h"
#include "yard.h"

static Thing *attacker(Scene *scene, const char *type, double east)
{
    Thing *monster = put_awake(scene, type, east, 0);
    monster->reaction_steps = 1000;
    begin(scene, monster, ENTRY_RANGED);
    return monster;
}

TEST(a_wisp_charges_at_20_hurts_the_first_thing_and_goes_idle)
{
    Scene *scene = yard_open();
    const Thing *wisp = attacker(scene, "3006", 1000);
    assert_int_equal(await_state(scene, wisp, STATE_STRIKE, 20), 10);
    const Thing *kin = put(scene, "3006", 300, 0, 0);
    scene_wait(scene, 30);
    assert_near(gap_between(wisp->position, scene_body(scene)->position), 400, 0);
    scene_wait(scene, 4);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, kin->id, 0)->event.source, wisp->id);
    assert_int_equal(scene_state_tic(scene, wisp->id, STATE_IDLE, 0), 44);
    assert_near(speed_of(wisp), 0, 0);
    scene_close(scene);
}

TEST(a_wisp_hit_in_flight_is_thrown_back_without_a_flinch_until_it_meets_a_wall)
{
    Scene *scene = yard_open();
    const Thing *wisp = attacker(scene, "3006", 1000);
    scene_wait(scene, 10);
    scene_run(scene, 5, FIRE);
    scene_wait(scene, 20);
    assert_int_equal(state_of(scene, wisp), STATE_STRIKE);
    assert_near(in_units(wisp->velocity.x), 12.5 * damage_taken(scene, wisp) / 50, 0.001);
    assert_true(wisp->velocity.x > 0);
    while (wisp->flags & THING_CHARGING) {
        scene_wait(scene, 1);
    }
    assert_near(in_units(wisp->position.x), 65 * 64 - 16, 8);
    scene_close(scene);
}

TEST(a_censer_throws_a_charging_wisp_unless_there_are_21)
{
    Scene *scene = yard_open();
    for (int32_t i = 0; i < 20; i++) {
        put(scene, "3006", 100 + 40 * i, 600, 0);
    }
    Thing *censer = attacker(scene, "71", 1000);
    const Vec2 place = censer->position;
    scene_wait(scene, 15);
    assert_near(gap_between(spawn_of(scene, "3006", 0)->event.position, place), 74.5, 0);
    assert_near(in_units(scene_nth_thing(scene, "3006", 20)->velocity.x), -20, 0);
    begin(scene, censer, ENTRY_RANGED);
    scene_wait(scene, 15);
    assert_int_equal(scene_count(scene, "3006"), 21);
    hurt(scene, scene_thing(scene, "3006"), 100, NULL);
    scene_wait(scene, 36);
    begin(scene, censer, ENTRY_RANGED);
    scene_wait(scene, 15);
    assert_non_null(spawn_of(scene, "3006", 1));
    scene_close(scene);
}

TEST(a_dying_censer_releases_three_and_one_that_does_not_fit_dies)
{
    Scene *scene = yard_open();
    Thing *censer = put_awake(scene, "71", 1000, 0);
    put(scene, "post", 1080, 0, 0);
    hurt(scene, censer, 400, NULL);
    scene_wait(scene, 32);
    for (int32_t i = 0; i < 3; i++) {
        const Logged *spawn = spawn_of(scene, "3006", i);
        assert_int_equal(spawn->tic, 32);
        assert_int_equal(angle_of(vec2_sub(spawn->event.position, censer->position)),
                         degrees(180 + 90 * (i + 1)));
        assert_int_equal(thing_alive(scene_nth_thing(scene, "3006", i)), i != 1);
    }
    scene_close(scene);
}

TEST(a_censer_cannot_throw_a_wisp_through_a_door)
{
    Scene *scene = scene_open("[grid]\n######\n#.D..#\n######\n[things]\n1 1.5 1.5 0\n");
    attacker(scene, "71", 128);
    scene_wait(scene, 15);
    assert_false(thing_alive(scene_thing(scene, "3006")));
    assert_true(scene_thing(scene, "3006")->position.x > 3 * FIXED_CELL);
    scene_close(scene);
}

TEST(a_smelter_fans_its_three_pairs)
{
    static const double OFFSETS[] = {0, 11.25, 0, -22.5, -5.625, 5.625};
    Scene *scene = yard_open();
    attacker(scene, "67", 2000);
    scene_wait(scene, 60);
    for (int32_t i = 0; i < 6; i++) {
        assert_near(in_degrees(spawn_of(scene, "slag_ball", i)->event.angle - ANGLE_180),
                    OFFSETS[i], 0.001);
    }
    scene_close(scene);
}

TEST(a_harrier_launches_from_16_higher)
{
    Scene *scene = yard_open();
    attacker(scene, "66", 2000);
    attacker(scene, "3001", -1000);
    scene_wait(scene, 16);
    /* It has begun to sink toward the player's chest, 2,000 units away. */
    assert_near(in_units(scene_thing(scene, "seeker")->z), 47.75, 0.25);
    assert_near(in_units(scene_thing(scene, "ember")->z), 32, 0);
    scene_close(scene);
}

TEST(an_arcwalker_pauses_20_tics_on_waking)
{
    Scene *scene = yard_open();
    const Thing *arcwalker = put_awake(scene, "68", 1000, 0);
    const Fixed start = arcwalker->position.x;
    scene_wait(scene, 19);
    assert_int_equal(arcwalker->position.x, start);
    scene_wait(scene, 1);
    assert_near(in_units(start - arcwalker->position.x), 12, 0);
    scene_close(scene);
}

TEST(a_kindlers_flame_follows_its_target_and_bursts_for_82_to_90)
{
    for (int32_t north = 0; north <= 600; north += 100) {
        Scene *scene = yard_open();
        Thing *kindler = put_awake(scene, "64", 600, north);
        begin(scene, kindler, ENTRY_RANGED);
        scene_run(scene, 30, (TicCommand){.turn = 1 << 24});
        assert_int_equal(spawn_of(scene, "pyre", 0)->tic, 10);
        const Thing *body = scene_body(scene);
        const Vec2 ahead = vec2_add(body->position, angle_vector(body->angle, 24 * FIXED_UNIT));
        assert_near(gap_between(scene_thing(scene, "pyre")->position, ahead), 0, 0);
        scene_wait(scene, 35);
        assert_int_equal(body->health, 100);
        scene_wait(scene, 1);
        assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 0)->event.amount, 20);
        assert_between(damage_taken(scene, body), north == 600 ? 89 : 82, north == 0 ? 82 : 90);
        assert_true(must_find(scene, EVENT_BLAST, 0, 0)->event.position.x > body->position.x);
        scene_close(scene);
    }
}

TEST(hiding_from_a_kindler_works)
{
    Scene *scene =
        scene_open("[grid]\n########\n#......#\n#.######\n#.#\n###\n[things]\n1 1.5 1.5 0\n");
    attacker(scene, "64", 300);
    scene_wait(scene, 20);
    move_to(scene, scene_body(scene), 1.5, 3.5);
    scene_wait(scene, 46);
    assert_int_equal(fixed_floor(scene_thing(scene, "pyre")->position.y), 1);
    assert_int_equal(scene_body(scene)->health, 100);
    scene_close(scene);
}

static Thing *corpse_of(Scene *scene, const char *type)
{
    Thing *corpse = put_awake(scene, type, 1000, 0);
    hurt(scene, corpse, corpse->health, NULL);
    await_state(scene, corpse, STATE_CORPSE, 200);
    scene->log_count = 0;
    return corpse;
}

static Thing *send_kindler(Scene *scene)
{
    Thing *kindler = put_awake(scene, "64", 1250, 0);
    kindler->reaction_steps = 1000;
    return kindler;
}

TEST(a_kindler_raises_the_settled_dead_at_full_health)
{
    static const char *const TYPES[] = {"3004", "9",  "65",   "84", "3001", "3002", "58",
                                        "3005", "69", "3003", "68", "66",   "67"};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        Scene *scene = yard_open();
        const Thing *corpse = corpse_of(scene, TYPES[i]);
        const Thing *kindler = send_kindler(scene);
        const int32_t raised = await_state(scene, corpse, STATE_CHASE, 50);
        assert_int_equal(corpse->health, thing_actor(scene->world, corpse)->health);
        assert_true(thing_alive(corpse) && (corpse->flags & THING_SOLID));
        assert_false(box_overlaps(thing_box(corpse), thing_box(kindler)));
        for (int32_t tic = 0; tic < 30; tic++) {
            assert_int_equal(letter_of(scene, kindler), "[\\]"[tic / 10]);
            assert_true(tic >= 20 || corpse->target.id == 0);
            scene_wait(scene, 1);
        }
        while (corpse->target.id == 0) {
            assert_between(scene->world->tic - raised, 0, 56);
            scene_wait(scene, 1);
        }
        scene_close(scene);
    }
}

TEST(bosses_kindlers_and_corpses_with_no_room_stay_dead)
{
    static const char *const TYPES[] = {"64", "7", "16", "72", "player", "3001"};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        Scene *scene = yard_open();
        const Thing *corpse = corpse_of(scene, TYPES[i]);
        if (i + 1 == COUNT_OF(TYPES)) {
            put(scene, "post", 965, 0, 0);
        }
        send_kindler(scene);
        scene_wait(scene, 60);
        assert_int_equal(state_of(scene, corpse), STATE_CORPSE);
        scene_close(scene);
    }
}

TEST(only_a_boss_wakes_and_dies_for_all_to_hear)
{
    static const struct {
        const char *type;
        bool see, pain, death;
    } VOICES[] = {
        {"7", true, false, true}, {"16", true, false, true}, {"3003"}, {"88", false, true, true}};
    for (size_t i = 0; i < COUNT_OF(VOICES); i++) {
        Scene *scene = yard_open();
        Thing *monster = put(scene, VOICES[i].type, 2000, 0, 180);
        scene_wait(scene, 1);
        const Logged *see = scene_event(scene, EVENT_SOUND, monster->id, 0);
        assert_int_equal(see != NULL && see->event.amount == 1, VOICES[i].see);
        scene->log_count = 0;
        while (state_of(scene, monster) != STATE_PAIN) {
            hurt(scene, monster, 1, NULL);
        }
        hurt(scene, monster, 5000, NULL);
        assert_int_equal(must_find(scene, EVENT_SOUND, 0, 0)->event.amount, VOICES[i].pain);
        assert_int_equal(must_find(scene, EVENT_SOUND, 0, 1)->event.amount, VOICES[i].death);
        scene_close(scene);
    }
}

TEST(the_old_heart_ends_the_level_120_tics_after_dying_amid_harmless_explosions)
{
    Scene *scene = yard_open();
    hurt(scene, put(scene, "88", 40, 0, 0), 250, NULL);
    scene_wait(scene, 200);
    assert_int_equal(must_find(scene, EVENT_EXIT, 0, 0)->tic, 120);
    assert_int_equal(scene->world->tic, 120);
    assert_non_null(spawn_of(scene, "explosion", 20));
    assert_int_equal(scene_body(scene)->health, 100);
    scene_close(scene);
}

#define BROOD_MAP                                                                                  \
    "[grid]\n############\n#...#......#\n#...#......#\n#...#......#\n#...#......#\n############\n" \
    "[things]\n1 1.5 1.5 0\n89 3.5 1.5 180\n87 6.5 2.5 0\n87 9.5 3.5 0\n"

TEST(the_shooter_lobs_through_walls_at_each_spot_in_turn)
{
    for (int32_t skill = 2; skill <= 3; skill++) {
        Scene *scene = scene_open(BROOD_MAP, .skill = skill);
        const int32_t period = skill == 2 ? 300 : 150;
        const int32_t woke = await_state(scene, scene_thing(scene, "89"), STATE_WINDUP, 10);
        assert_int_equal(scene_sound_tic(scene, "old_heart/see", 0), woke);
        for (int32_t shot = 0; shot < 4; shot++) {
            scene_wait(scene, woke + 181 + shot * period - scene->world->tic);
            assert_int_equal(spawn_of(scene, "brood_coal", shot)->tic, scene->world->tic);
            const Thing *coal = scene_thing(scene, "brood_coal");
            assert_near(speed_of(coal), 10, 0.002);
            await_state(scene, coal, STATE_DEATH, 50);
            assert_near(
                gap_between(coal->position, scene_nth_thing(scene, "87", shot % 2)->position), 0,
                0);
        }
        scene_close(scene);
    }
}

TEST(a_coal_hatches_by_its_odds_and_telefrags)
{
    enum { COALS = 4096 };
    static const struct {
        const char *type;
        int32_t odds;
    } BROOD[] = {{"3001", 50}, {"3002", 40}, {"58", 30}, {"3005", 30}, {"67", 30}, {"69", 24},
                 {"68", 20},   {"71", 10},   {"66", 10}, {"3003", 10}, {"64", 2}};
    Scene *scene = yard_open();
    for (int32_t i = 0; i < COALS; i++) {
        begin(scene, put(scene, "brood_coal", 40 * (i % 64), 600 - 20 * (i / 64 % 64), 0),
              ENTRY_DEATH);
    }
    int32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(BROOD); i++) {
        const int32_t count = scene_count(scene, BROOD[i].type);
        assert_near(count * 256.0 / COALS, BROOD[i].odds, 1.5 + BROOD[i].odds / 12.0);
        total += count;
    }
    assert_int_equal(total, COALS);
    assert_int_equal(scene_body(scene)->health, 100 - 10000);
    scene_close(scene);
}

TEST(on_skill_5_a_corpse_returns_to_its_start_after_420_tics)
{
    enum { RUNS = 150 };
    int32_t chances = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        Scene *scene = scene_open(
            "[grid]\n#######\n#.#...#\n#######\n[things]\n1 1.5 1.5 0\n3001 3.5 1.5 90\n",
            .skill = seed == 0 ? 4 : 5, .seed = seed);
        Thing *monster = scene_thing(scene, "3001");
        move_to(scene, monster, 5.5, 1.5);
        if (seed == 1) {
            put(scene, "floor_lamp", 128, 0, 0);
        }
        hurt(scene, monster, 60, NULL);
        const int32_t settled = await_state(scene, monster, STATE_CORPSE, 50);
        while (spawn_of(scene, "3001", 1) == NULL && scene->world->tic < 20000) {
            scene_wait(scene, 32);
        }
        const Logged *reborn = spawn_of(scene, "3001", 1);
        assert_int_equal(reborn == NULL, seed < 2);
        if (reborn != NULL) {
            assert_true(reborn->tic % 32 == 0 && reborn->tic >= settled + 420 - 1);
            assert_near(gap_between(reborn->event.position, cell_centre(3, 1)), 0, 0);
            assert_int_equal(scene_count(scene, "3001"), 1);
            assert_int_equal(scene_count(scene, "teleport_fog"), 2);
            chances += (reborn->tic - settled - 420) / 32 + 1;
        }
        scene_close(scene);
    }
    assert_near(256.0 * (RUNS - 2) / chances, 5, 1);
}

TEST(a_body_that_is_still_falling_is_not_raised)
{
    Scene *scene = yard_open();
    Thing *dying = put(scene, "67", 1130, 0, 0);
    hurt(scene, dying, 600, NULL);
    scene_wait(scene, 12);
    send_kindler(scene);
    scene_wait(scene, 40);
    assert_int_equal(state_of(scene, dying), STATE_DEATH);
    scene_close(scene);
}

TEST(a_corpse_never_blocks_even_if_its_table_forgets_to_unblock_it)
{
    Scene *scene = yard_open(.tables = "[actor stoker]\nDEATH.fall L 6 - CORPSE\n");
    assert_false(corpse_of(scene, "3001")->flags & THING_SOLID);
    scene_close(scene);
}

TEST(a_branch_is_taken_as_often_as_its_chance_says)
{
    enum { COINS = 400 };
    Scene *scene = yard_open(.tables = "[actor coin]\n"
                                       "IDLE A 1 branch chance=64 state=DEATH CORPSE\n"
                                       "DEATH A 1 - remove\n"
                                       "CORPSE A forever - -\n");
    for (int32_t i = 0; i < COINS; i++) {
        put(scene, "coin", 100 + i, 0, 0);
    }
    scene_wait(scene, 3);
    assert_near(scene_count(scene, "coin"), COINS * 0.75, 30);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_branch_is_taken_as_often_as_its_chance_says),
        cmocka_unit_test(a_wisp_charges_at_20_hurts_the_first_thing_and_goes_idle),
        cmocka_unit_test(
            a_wisp_hit_in_flight_is_thrown_back_without_a_flinch_until_it_meets_a_wall),
        cmocka_unit_test(a_censer_throws_a_charging_wisp_unless_there_are_21),
        cmocka_unit_test(a_dying_censer_releases_three_and_one_that_does_not_fit_dies),
        cmocka_unit_test(a_censer_cannot_throw_a_wisp_through_a_door),
        cmocka_unit_test(a_smelter_fans_its_three_pairs),
        cmocka_unit_test(a_harrier_launches_from_16_higher),
        cmocka_unit_test(an_arcwalker_pauses_20_tics_on_waking),
        cmocka_unit_test(a_kindlers_flame_follows_its_target_and_bursts_for_82_to_90),
        cmocka_unit_test(hiding_from_a_kindler_works),
        cmocka_unit_test(a_kindler_raises_the_settled_dead_at_full_health),
        cmocka_unit_test(bosses_kindlers_and_corpses_with_no_room_stay_dead),
        cmocka_unit_test(only_a_boss_wakes_and_dies_for_all_to_hear),
        cmocka_unit_test(
            the_old_heart_ends_the_level_120_tics_after_dying_amid_harmless_explosions),
        cmocka_unit_test(the_shooter_lobs_through_walls_at_each_spot_in_turn),
        cmocka_unit_test(a_coal_hatches_by_its_odds_and_telefrags),
        cmocka_unit_test(on_skill_5_a_corpse_returns_to_its_start_after_420_tics),
        cmocka_unit_test(a_body_that_is_still_falling_is_not_raised),
        cmocka_unit_test(a_corpse_never_blocks_even_if_its_table_forgets_to_unblock_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
