/* Projectiles, blasts, barrels and the big gun's spray. */
#include <math.h>

#include "combat/combat.h"
#include "things/things.h"
#include "yard.h"

static void await_burst(Scene *scene, const Thing *projectile)
{
    await_state(scene, projectile, STATE_DEATH, 400);
}

static void blast(Scene *scene, Vec2 centre, Thing *source)
{
    blast_deal(scene->world, centre, EYE_HEIGHT, 128, source);
    scene_log_events(scene);
}

static const struct {
    const char *name;
    int32_t radius, speed, fast_speed, factor, burst_tics;
} KINDS[] = {
    {"ember", 6, 10, 20, 3, 18},       {"bile", 6, 10, 20, 5, 18},
    {"gravefire", 6, 15, 20, 8, 18},   {"arc", 13, 25, 25, 5, 25},
    {"seeker", 11, 10, 10, 10, 18},    {"slag_ball", 6, 20, 20, 8, 18},
    {"missile", 11, 20, 20, 20, 18},   {"plasma", 13, 25, 25, 5, 20},
    {"big_ball", 13, 25, 25, 100, 48},
};

TEST(each_projectile_has_its_size_speed_and_burst)
{
    for (int32_t skill = 4; skill <= 5; skill++) {
        Scene *scene = yard_open(.skill = skill);
        Thing *body = scene_body(scene);
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
            const double speed = skill == 5 ? KINDS[i].fast_speed : KINDS[i].speed;
            const Thing *projectile = launch(scene, body, KINDS[i].name, 180);
            assert_near(gap_between(projectile->position, body->position), speed / 2, 0);
            assert_true(thing_frame(scene->world, projectile)->bright);
            assert_true(thing_actor(scene->world, projectile)->light.colour != 0);
            scene_wait(scene, 10);
            assert_near(gap_between(projectile->position, body->position), speed * 10.5, 0);
            await_burst(scene, projectile);
            assert_near(in_units(projectile->position.x), 64 + KINDS[i].radius, 0);
            scene_wait(scene, KINDS[i].burst_tics - 1);
            assert_int_equal(scene_count(scene, KINDS[i].name), 1);
            scene_wait(scene, 1);
            assert_int_equal(scene_count(scene, KINDS[i].name), 0);
        }
        assert_int_equal(body->health, 100);
        scene_close(scene);
    }
}

TEST(each_projectile_rolls_its_damage)
{
    Scene *scene = yard_open(.tables = "[actor post]\nflags = +blast_proof\n"
                                       "[actor big_ball]\ndeath = none\n");
    const Thing *post = put(scene, "post", 300, 0, 0);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        scene->log_count = 0;
        for (int32_t shot = 0; shot < 100; shot++) {
            launch(scene, scene_body(scene), KINDS[i].name, 0);
        }
        scene_wait(scene, 60);
        assert_wounds_are_dice(scene, post, KINDS[i].factor, 8);
        assert_int_equal(must_find(scene, EVENT_DAMAGE, post->id, 99)->event.source, 1);
    }
    scene_close(scene);
}

TEST(projectiles_pass_decorations_but_not_grates_which_bullets_pass)
{
    Scene *scene = scene_open("[legend]\ng = grate\n[grid]\n#########\n#....g..#\n#########\n"
                              "[things]\n1 1.5 1.5 0\nfloor_lamp 3.5 1.5 0\nbarrel 7.5 1.5 0\n");
    const Thing *ember = launch(scene, scene_body(scene), "ember", 0);
    await_burst(scene, ember);
    assert_near(in_units(ember->position.x), 5 * 64 - 6, 0);
    scene_run(scene, 5, FIRE);
    assert_true(damage_taken(scene, scene_thing(scene, "barrel")) > 0);
    scene_close(scene);
}

TEST(a_rocket_fired_against_a_door_bursts_on_this_side)
{
    Scene *scene = scene_open("[grid]\n######\n#.D..#\n######\n"
                              "[things]\n1 1.75 1.5 0\nbarrel 3.25 1.5 0\n",
                              .god = true);
    await_burst(scene, launch(scene, scene_body(scene), "missile", 0));
    assert_true(damage_taken(scene, scene_body(scene)) > 100);
    assert_int_equal(damage_taken(scene, scene_thing(scene, "barrel")), 0);
    scene_close(scene);
}

TEST(projectiles_burst_harmlessly_on_kin)
{
    static const struct {
        const char *shooter, *victim;
        bool hurts;
    } CASES[] = {{"3001", "3001", false}, {"69", "3003", false},  {"3003", "69", false},
                 {"69", "69", false},     {"3001", "3003", true}, {"loner", "loner", true}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = yard_open(.tables = "[actor loner]\ninherits = stoker\nkin = none\n");
        const Thing *victim = put(scene, CASES[i].victim, 400, 0, 0);
        const Thing *ember = launch(scene, put(scene, CASES[i].shooter, 200, 0, 0), "ember", 0);
        await_burst(scene, ember);
        assert_true(ember->position.x < victim->position.x);
        assert_int_equal(damage_taken(scene, victim) > 0, CASES[i].hurts);
        scene_close(scene);
    }
}

TEST(a_blast_deals_128_less_the_larger_gap_to_the_body)
{
    static const struct {
        const char *type;
        double east, north;
        int32_t damage;
    } VICTIMS[] = {{"post", 10, 0, 128}, {"post", 100, 90, 48}, {"post", 0, -147, 1},
                   {"post", 148, 0, 0},  {"68", -190, 0, 2},    {"7", 0, 130, 0},
                   {"16", 50, 0, 0}};
    Scene *scene = yard_open(.god = true);
    const Thing *victims[COUNT_OF(VICTIMS)];
    for (size_t i = 0; i < COUNT_OF(VICTIMS); i++) {
        victims[i] = put(scene, VICTIMS[i].type, VICTIMS[i].east, VICTIMS[i].north, 0);
    }
    blast(scene, scene_body(scene)->position, scene_body(scene));
    for (size_t i = 0; i < COUNT_OF(VICTIMS); i++) {
        assert_int_equal(damage_taken(scene, victims[i]), VICTIMS[i].damage);
    }
    assert_int_equal(damage_taken(scene, scene_body(scene)), 128);
    scene_close(scene);
}

TEST(a_blast_needs_sight)
{
    Scene *scene = scene_open("[grid]\n####\n#.##\n##.#\n####\n[things]\n1 1.5 1.5 0\n");
    blast(scene, cell_centre(2, 2), NULL);
    assert_int_equal(scene_body(scene)->health, 100);
    scene_close(scene);
}

TEST(a_barrel_blasts_15_tics_after_dying_and_leaves_nothing)
{
    Scene *scene = yard_open();
    const Thing *post = put(scene, "post", 400, 0, 0);
    hurt(scene, put(scene, "2035", 300, 0, 0), 20, scene_body(scene));
    scene_wait(scene, 35);
    const Logged *wound = must_find(scene, EVENT_DAMAGE, post->id, 0);
    assert_int_equal(wound->tic, 15);
    assert_int_equal(wound->event.amount, 48);
    assert_int_equal(wound->event.source, 0);
    assert_int_equal(scene_sound_tic(scene, "barrel/burst", 0), 5);
    assert_int_equal(scene_count(scene, "2035"), 0);
    scene_close(scene);
}

TEST(a_barrel_is_blamed_on_whoever_first_wounded_it)
{
    Scene *scene = yard_open();
    Thing *post = put(scene, "post", 400, 0, 0);
    Thing *barrel = put(scene, "2035", 300, 0, 0);
    hurt(scene, barrel, 1, scene_body(scene));
    hurt(scene, barrel, 1, post);
    hurt(scene, barrel, 30, post);
    scene_wait(scene, 15);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, post->id, 0)->event.source, 1);
    scene_close(scene);
}

TEST(barrels_set_each_other_off)
{
    Scene *scene = yard_open();
    for (int32_t i = 0; i < 20; i++) {
        put(scene, "2035", 300 + 100 * i, 0, 0);
    }
    hurt(scene, scene_thing(scene, "2035"), 20, NULL);
    scene_wait(scene, 400);
    assert_int_equal(scene_event_count(scene, EVENT_BLAST, 0), 20);
    scene_close(scene);
}

TEST(the_spray_is_40_rays_from_where_the_shooter_now_is)
{
    enum { RAYS = 40 };
    Scene *scene = yard_open();
    Thing *body = scene_body(scene);
    const Thing *ball = launch(scene, body, "big_ball", 0);
    await_burst(scene, ball);
    const int32_t impact = scene->world->tic;
    move_to(scene, body, 10.5, 20.5);
    body->angle = ANGLE_180;
    /* A post on each ray's line, and on the next beyond each side; one is out of range. */
    const Thing *posts[RAYS + 2];
    for (int32_t i = 0; i < RAYS + 2; i++) {
        const double angle = (-45 + 2.25 * (i - 1)) * acos(-1) / 180;
        const double distance = i == 7 ? 1045 : 1043;
        posts[i] = put(scene, "post", distance * cos(angle), distance * sin(angle), 0);
    }
    scene_wait(scene, 20);
    int32_t sum = 0;
    for (int32_t i = 0; i < RAYS + 2; i++) {
        const bool struck = i >= 1 && i <= RAYS && i != 7;
        assert_int_equal(scene_event_count(scene, EVENT_DAMAGE, posts[i]->id), struck);
        assert_between(damage_taken(scene, posts[i]), struck * 15, 120);
        sum += damage_taken(scene, posts[i]);
    }
    assert_near(sum / (RAYS - 1.0), 15 * 4.5, 4);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, 0, 0)->tic - impact, 16);
    assert_int_equal(scene_count(scene, "big_spray"), RAYS - 1);
    assert_int_equal(scene_event_count(scene, EVENT_BLAST, 0), 0);
    scene_close(scene);
}

TEST(a_seeker_turns_every_fourth_tic_toward_a_living_target)
{
    Scene *scene = yard_open();
    Thing *shooter = put(scene, "post", 600, 0, 0);
    shooter->target = scene_player(scene)->body;
    const Thing *seeker = launch(scene, shooter, "seeker", 45);
    for (int32_t turns = 1; turns <= 4; turns++) {
        scene_wait(scene, 4);
        assert_near(in_degrees(seeker->angle), 45 + 16.875 * turns, 0.001);
        assert_near(speed_of(seeker), 10, 0.002);
    }
    assert_int_equal(scene_count(scene, "smoke"), 4);
    hurt(scene, scene_body(scene), 100, NULL);
    scene_wait(scene, 8);
    assert_near(in_degrees(seeker->angle), 45 + 16.875 * 4, 0.001);
    scene_close(scene);
}

TEST(of_two_bodies_met_at_once_the_older_is_hit)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        Scene *scene = yard_open();
        const Thing *older = put(scene, "post", 300, 20 * side, 0);
        put(scene, "post", 300, -20 * side, 0);
        await_burst(scene, launch(scene, scene_body(scene), "ember", 0));
        assert_true(damage_taken(scene, older) > 0);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_projectile_has_its_size_speed_and_burst),
        cmocka_unit_test(each_projectile_rolls_its_damage),
        cmocka_unit_test(projectiles_pass_decorations_but_not_grates_which_bullets_pass),
        cmocka_unit_test(a_rocket_fired_against_a_door_bursts_on_this_side),
        cmocka_unit_test(projectiles_burst_harmlessly_on_kin),
        cmocka_unit_test(a_blast_deals_128_less_the_larger_gap_to_the_body),
        cmocka_unit_test(a_blast_needs_sight),
        cmocka_unit_test(a_barrel_blasts_15_tics_after_dying_and_leaves_nothing),
        cmocka_unit_test(a_barrel_is_blamed_on_whoever_first_wounded_it),
        cmocka_unit_test(barrels_set_each_other_off),
        cmocka_unit_test(the_spray_is_40_rays_from_where_the_shooter_now_is),
        cmocka_unit_test(a_seeker_turns_every_fourth_tic_toward_a_living_target),
        cmocka_unit_test(of_two_bodies_met_at_once_the_older_is_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
