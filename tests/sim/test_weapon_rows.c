/* Second attacks, magazines and the actions that they are made of, on weapons typed here. */
#include "combat/combat.h"
#include "terrain.h"
#include "things/gravity.h"

#define RELOAD ((TicCommand){.buttons = BUTTON_RELOAD})

#define DUMMY                                                                                      \
    "[actor dummy]\nhealth = 10000\nspeed = 0\nIDLE A forever - -\nCHASE A 4 - CHASE\nPAIN A 1 - " \
    "CHASE\n"
#define GUN                                                                                        \
    DUMMY "[weapon gun]\nammo = bullets\nREADY A forever - -\nFIRE A 4 shoot damage=1 READY\n"

static Scene *armed(const char *tables)
{
    Scene *scene = yard_open(.tables = tables, .give_all = true);
    wield(scene, "gun");
    return scene;
}

static int32_t loaded(const Scene *scene)
{
    const Player *player = scene_player(scene);
    return player_loaded(scene->world->tables, player, player->inventory.weapon);
}

TEST(a_second_attack_has_its_own_rows_and_cost)
{
    Scene *scene = armed(GUN "alt_ammo_per_shot = 5\nALT A 10 shoot damage=50 READY\n");
    const Thing *post = put(scene, "post", 200, 0, 0);
    *ammo(scene, "bullets") = 12;
    scene_run(scene, 50, ALT);
    assert_int_equal(damage_taken(scene, post), 100);
    assert_int_equal(
        must_find(scene, EVENT_FIRE, 0, 1)->tic - must_find(scene, EVENT_FIRE, 0, 0)->tic, 10);
    assert_int_equal(must_find(scene, EVENT_FIRE, 0, 0)->event.state, STATE_ALT);
    assert_string_equal(wielded(scene), "gun");
    scene_run(scene, 1, FIRE);
    assert_int_equal(*ammo(scene, "bullets"), 1);
    scene_close(scene);
}

TEST(a_second_attack_may_use_other_ammunition_and_a_weapon_may_have_none)
{
    Scene *scene = armed(
        GUN
        "alt_ammo = rockets\nmagazine = 2\nRELOAD A 9 - READY\nALT A 10 shoot damage=1 READY\n");
    scene_run(scene, 30, ALT);
    assert_int_equal(*ammo(scene, "rockets"), 47);
    assert_int_equal(*ammo(scene, "bullets"), 200);
    assert_int_equal(loaded(scene), 2);
    scene_close(scene);

    scene = armed("[weapon gun]\ninherits = pistol\nalt = none\n");
    scene_run(scene, 30, ALT);
    assert_int_equal(scene_event_count(scene, EVENT_FIRE, 0), 0);
    scene_close(scene);
}

TEST(a_charge_is_weak_if_let_go_early_and_waits_while_it_is_held)
{
    static const int32_t CASES[][3] = {{3, 5, 1}, {25, 60, 4}, {200, 60, 4}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = armed(
            GUN "ALT AAAA 5 branch released=yes state=ALT.weak ALT.full\n"
                "ALT.full A 1 branch released=yes state=ALT.strong ALT.full\n"
                "ALT.weak A 5 shoot damage=5 READY\nALT.strong A 5 shoot damage=60 cost=4 READY\n");
        const Thing *post = put(scene, "post", 200, 0, 0);
        scene_run(scene, CASES[i][0], ALT);
        assert_int_equal(damage_taken(scene, post), 0);
        scene_wait(scene, 20);
        assert_int_equal(damage_taken(scene, post), CASES[i][1]);
        assert_int_equal(*ammo(scene, "bullets"), 200 - CASES[i][2]);
        scene_close(scene);
    }
}

TEST(a_weapon_branches_on_what_is_aimed_at_and_a_loop_of_branches_does_not_hang)
{
    Scene *scene = armed(GUN "ALT A 0 branch nearer=100 state=FIRE ALT.loop\nALT.loop A 1 branch "
                             "has=shells:1 state=ALT.loop READY\n");
    const Thing *post = put(scene, "post", 200, 0, 0);
    scene_run(scene, 5, ALT);
    assert_int_equal(damage_taken(scene, post), 0);
    post = put(scene, "post", 90, 0, 0);
    scene_run(scene, 5, ALT);
    assert_true(damage_taken(scene, post) > 0);
    scene_close(scene);
}

#define CARBINE GUN "magazine = 3\nRELOAD A 20 - READY\n"

TEST(an_empty_magazine_is_reloaded_and_no_round_is_lost)
{
    Scene *scene = armed(CARBINE);
    *ammo(scene, "bullets") = 5;
    scene_run(scene, 13, FIRE);
    assert_int_equal(scene_event_count(scene, EVENT_RELOAD, 0), 1);
    assert_int_equal(loaded(scene), 0);
    scene_wait(scene, 20);
    assert_int_equal(loaded(scene), 2);
    *ammo(scene, "bullets") = 9;
    assert_int_equal(loaded(scene), 2);
    assert_int_equal(scene_event_count(scene, EVENT_SHOT, 0), 3);
    scene_close(scene);
}

TEST(a_tap_on_reload_waits_for_the_shot_and_a_full_magazine_ignores_it)
{
    Scene *scene = armed(CARBINE);
    scene_run(scene, 5, RELOAD);
    assert_int_equal(scene_event_count(scene, EVENT_RELOAD, 0), 0);
    scene_run(scene, 1, FIRE);
    scene_run(scene, 1, RELOAD);
    scene_wait(scene, 25);
    assert_int_equal(scene_event_count(scene, EVENT_RELOAD, 0), 1);
    assert_int_equal(loaded(scene), 3);
    scene_close(scene);
}

TEST(a_magazine_is_not_filled_by_changing_weapons_or_levels)
{
    Scene *scene = armed(CARBINE);
    scene_run(scene, 1, FIRE);
    wield(scene, "pistol");
    scene_wait(scene, 5);
    wield(scene, "gun");
    assert_int_equal(loaded(scene), 2);
    const WorldSetup setup = world_carry(scene->world);
    World *next = world_create(scene->level, scene->world->tables, &setup);
    assert_int_equal(player_loaded(next->tables, &next->players[0], setup.carried[0].weapon), 2);
    world_free(next);
    scene_close(scene);
}

TEST(loading_round_by_round_stops_for_the_trigger)
{
    Scene *scene = armed(GUN "magazine = 5\nRELOAD A 10 - RELOAD.in\nRELOAD.in A 0 reload rounds=1 "
                             "state=RELOAD READY\n");
    scene_run(scene, 20, FIRE);
    scene_wait(scene, 25);
    assert_int_equal(loaded(scene), 2);
    scene_run(scene, 7, FIRE);
    assert_int_equal(scene_event_count(scene, EVENT_SHOT, 0), 6);
    assert_int_equal(loaded(scene), 2);
    scene_close(scene);
}

TEST(under_any_input_no_more_than_a_magazine_is_fired_between_reloads)
{
    Scene *scene = armed(CARBINE "alt_ammo_per_shot = 2\nALT AA 1 shoot damage=1 count=2 READY\n");
    Random random = {5};
    int32_t run = 0;
    int32_t fired = 0;
    for (int32_t tic = 0; *ammo(scene, "bullets") > 2; tic++) {
        assert_true(tic < 5000);
        scene->log_count = 0;
        scene_run(
            scene, 1,
            (TicCommand){.buttons = (uint8_t)(random_roll(&random) &
                                              (tic % 9 == 0 ? 0xFF : BUTTON_FIRE | BUTTON_ALT))});
        fired += scene_event_count(scene, EVENT_SHOT, 0);
        run = scene_event_count(scene, EVENT_RELOAD, 0) > 0
                  ? 0
                  : run + scene_event_count(scene, EVENT_SHOT, 0);
        assert_between(run, 0, 3);
        assert_int_equal(*ammo(scene, "bullets"), 200 - fired);
    }
    scene_close(scene);
}

TEST(a_bolt_pierces_as_many_as_it_says_and_leaves_one_unbroken_line)
{
    Scene *scene = armed(GUN "ALT A 9 shoot damage=7 pierce=2 tracer=80c0ff READY\n");
    const Thing *posts[4];
    for (int32_t i = 0; i < 4; i++) {
        posts[i] = put(scene, "post", 100 + 60 * i, i % 2 * 10, 0);
    }
    scene_run(scene, 1, ALT);
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(damage_taken(scene, posts[i]), i < 3 ? 7 : 0);
    }
    const Event *second = &must_find(scene, EVENT_SHOT, 0, 1)->event;
    assert_int_equal(second->origin.x, must_find(scene, EVENT_SHOT, 0, 0)->event.position.x);
    assert_int_equal(second->colour, 0x80C0FF | COLOUR_SET);
    scene_close(scene);
}

TEST(an_arc_jumps_to_each_enemy_once_and_no_farther_than_its_spacing)
{
    Scene *scene = armed(GUN "ALT A 9 arc damage=9 count=5 spacing=100 READY\n");
    const Thing *struck[] = {put(scene, "dummy", 300, 45, 0), put(scene, "dummy", 300, 150, 0),
                             put(scene, "dummy", 400, 150, 0)};
    const Thing *spared[] = {put(scene, "barrel", 300, 100, 0), put(scene, "dummy", 600, 150, 0)};
    scene_run(scene, 1, ALT);
    for (size_t i = 0; i < COUNT_OF(struck); i++) {
        assert_int_equal(damage_taken(scene, struck[i]), 9);
    }
    assert_int_equal(damage_taken(scene, spared[0]) + damage_taken(scene, spared[1]), 0);
    scene_close(scene);
}

TEST(a_wide_shove_staggers_a_crowd_and_blows_projectiles_away)
{
    Scene *scene = armed(GUN "ALT A 0 shove damage=3 count=9 spread=45 range=150 stagger=20 "
                             "ALT.gust\nALT.gust A 9 deflect range=150 READY\n");
    const Thing *before[] = {put(scene, "dummy", 100, 60, 0), put(scene, "dummy", 100, -60, 0)};
    const Thing *beside = put(scene, "dummy", -40, 100, 0);
    const Thing *missile = launch(scene, put(scene, "post", 150, 0, 0), "missile", 180);
    scene_run(scene, 1, ALT);
    assert_true(before[0]->flags & before[1]->flags & THING_STAGGERED);
    assert_int_equal(scene_event_count(scene, EVENT_DEFLECT, missile->id), 1);
    assert_int_equal(damage_taken(scene, beside), 0);
    scene_close(scene);
}

TEST(a_lunge_carries_the_player_and_a_brace_roots_them)
{
    Scene *scene = armed(GUN "ALT A 9 lunge speed=18 READY\n");
    scene_run(scene, 1, ALT);
    scene_wait(scene, 70);
    assert_near(cells_east(scene_body(scene)), 23.5, 0.05);
    scene_close(scene);

    scene = armed(GUN "ALT A 9 brace tics=9 READY\n");
    scene_run(scene, 1, ALT);
    scene_run(scene, 9, RUN);
    assert_near(cells_east(scene_body(scene)), 20.5, 0);
    scene_run(scene, 1, RUN);
    assert_true(cells_east(scene_body(scene)) > 20.5);
    scene_close(scene);
}

#define GRENADE                                                                                    \
    "[actor grenade]\ninherits = missile\nspeed = 12\ngravity = 0.5\nbounces = 2\nIDLE A 200 - "   \
    "DEATH\n"

TEST(a_lobbed_charge_bounces_its_number_of_times_and_bursts_on_a_body_or_its_fuse)
{
    Scene *scene = armed(GUN "ALT A 9 launch actor=grenade pitch=20 READY\n" GRENADE);
    scene_run(scene, 1, ALT);
    assert_true(scene_thing(scene, "grenade")->climb > 3 * FIXED_UNIT);
    scene_wait(scene, 100);
    assert_int_equal(scene_event_count(scene, EVENT_BOUNCE, 0), 2);
    assert_true(must_find(scene, EVENT_BLAST, 0, 0)->event.position.x >
                must_find(scene, EVENT_BOUNCE, 0, 1)->event.position.x);
    put(scene, "post", 150, 0, 0);
    scene->log_count = 0;
    scene_run(scene, 1, ALT);
    scene_wait(scene, 20);
    assert_int_equal(scene_event_count(scene, EVENT_BOUNCE, 0), 0);
    assert_int_equal(scene_event_count(scene, EVENT_BLAST, 0), 1);
    scene_close(scene);

    scene = armed(GUN "ALT A 9 launch actor=grenade READY\n" GRENADE
                      "[actor grenade]\nbounces = 99\nIDLE A 30 - DEATH\n");
    scene_run(scene, 1, ALT);
    scene_wait(scene, 100);
    assert_int_equal(scene_event_count(scene, EVENT_BLAST, 0), 1);
    assert_int_equal(
        must_find(scene, EVENT_BLAST, 0, 0)->tic - must_find(scene, EVENT_FIRE, 0, 0)->tic, 30);
    scene_close(scene);
}

TEST(a_ricochet_keeps_its_speed_and_never_leaves_the_air_of_any_terrain)
{
    Scene *scene = armed(
        GUN
        "[actor pellet]\nflags = projectile\nradius = 4\nheight = 4\nspeed = 21\nbounces = 40\n");
    const Tables *tables = scene->world->tables;
    const Action shot = {.actor = scene_actor(scene, "pellet"), .height = 32 * FIXED_UNIT};
    Random random = {9};
    int32_t bounces = 0;
    for (int32_t run = 0; run < 60; run++) {
        Level *level = terrain_random(&random, 10);
        World *world = terrain_drop_in(level, tables, &random);
        Thing *body = &world->things.slots[world->players[0].body.slot];
        world->players[0].pitch = random_spread(&random, PITCH_MAX);
        const Thing *pellet = body_has_room(&world->grid, body_of(world, body))
                                  ? projectile_launch(world, body, &shot, random_next(&random))
                                  : NULL;
        while (pellet != NULL && (pellet->flags & THING_FLYING)) {
            const Ground ground = grid_ground_at(&world->grid, pellet->position);
            const Fixed z = thing_middle(world, pellet);
            assert_true(!ground.wall && z >= ground.opening.floor &&
                        (ground.sky || z <= ground.opening.ceiling));
            assert_near(in_units(vec2_length((Vec2){vec2_length(pellet->velocity), pellet->climb})),
                        21, 0.05);
            world_tic(world, &(TicCommand){0});
            assert_true(world->tic < 5000);
        }
        bounces += pellet != NULL ? pellet->timer : 0;
        world_free(world);
        level_free(level);
    }
    assert_true(bounces > 300);
    scene_close(scene);
}

TEST(a_vortex_gathers_monsters_off_their_ledges_and_spares_the_player_and_the_heavy)
{
    Scene *scene = passage_open(
        "000000cc", "", "dummy 7.5 1.5 0\ndummy 2.5 3.5 0\nheavy 7.5 3.5 0\n",
        .tables = DUMMY "[actor heavy]\ninherits = dummy\nmass = 1000\n[actor vortex]\nflags = "
                        "projectile\nIDLE A 1 drag range=300 speed=2 IDLE\n");
    const Action shot = {.actor = scene_actor(scene, "vortex"), .height = 128 * FIXED_UNIT};
    move_to(scene, projectile_launch(scene->world, scene_body(scene), &shot, 0), 5, 2.5);
    scene_wait(scene, 70);
    for (int32_t i = 0; i < 2; i++) {
        assert_true(gap_between(scene_nth_thing(scene, "dummy", i)->position,
                                scene_thing(scene, "vortex")->position) < 64);
        assert_true(feet_of(scene_nth_thing(scene, "dummy", i)) < 96);
    }
    assert_near(cells_east(scene_thing(scene, "heavy")), 7.5, 0);
    assert_near(cells_east(scene_body(scene)), 1.5, 0);
    scene_close(scene);
}

TEST(a_players_speeds_are_shares_of_the_usual)
{
    static const TicCommand COMMANDS[] = {
        {.forward = THRUST_WALK}, {.forward = THRUST_RUN}, {.right = THRUST_STRAFE_RUN}};
    static const double SHARES[] = {0.5, 1.5, 0.75};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        Scene *usual = yard_open();
        Scene *own =
            yard_open(.tables =
                          "[player]\nwalk_speed = 50%\nrun_speed = 150 %\nstrafe_speed = 75\n");
        scene_run(usual, 30, COMMANDS[i]);
        scene_run(own, 30, COMMANDS[i]);
        assert_near(speed_of(scene_body(own)) / speed_of(scene_body(usual)), SHARES[i], 0.002);
        scene_close(usual);
        scene_close(own);
    }
}

TEST(a_diagonal_turns_a_ricochet_by_a_right_angle)
{
    Scene *scene =
        scene_open("[grid]\n######\n####.#\n####.#\n#.../#\n######\n[things]\nplayer 1.5 3.5 0\n",
                   .tables = "[actor pellet]\nflags = projectile\nradius = 4\nheight = 4\nspeed = "
                             "16\nbounces = 1\n");
    const Thing *pellet = launch(scene, scene_body(scene), "pellet", 0);
    scene_wait(scene, 14);
    assert_int_equal(scene_event_count(scene, EVENT_BOUNCE, pellet->id), 1);
    assert_near(in_degrees(pellet->angle), 90, 0.1);
    scene_close(scene);
}

TEST(loading_round_by_round_stops_for_the_second_trigger_too)
{
    Scene *scene = armed(GUN "magazine = 5\nALT A 4 shoot damage=1 READY\nRELOAD A 10 - RELOAD.in\n"
                             "RELOAD.in A 0 reload rounds=1 state=RELOAD READY\n");
    scene_run(scene, 20, FIRE);
    scene_wait(scene, 25);
    scene_run(scene, 7, ALT);
    assert_int_equal(must_find(scene, EVENT_FIRE, 0, 5)->event.state, STATE_ALT);
    scene_close(scene);
}

TEST(an_arc_jumps_through_a_grate_but_not_through_a_wall)
{
    Scene *scene = scene_open(
        "[legend]\ng = grate\n[grid]\n#######\n####..#\n#######\n#...g.#\n#######\n"
        "[things]\nplayer 1.5 3.5 0\ndummy 3.5 3.5\ndummy 5.5 3.5\ndummy 4.5 1.5\n",
        .tables = GUN "ALT A 9 arc damage=9 count=5 spacing=200 READY\n", .give_all = true);
    wield(scene, "gun");
    scene_run(scene, 1, ALT);
    assert_int_equal(damage_taken(scene, scene_nth_thing(scene, "dummy", 1)), 9);
    assert_int_equal(damage_taken(scene, scene_nth_thing(scene, "dummy", 2)), 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_attack_has_its_own_rows_and_cost),
        cmocka_unit_test(a_second_attack_may_use_other_ammunition_and_a_weapon_may_have_none),
        cmocka_unit_test(a_charge_is_weak_if_let_go_early_and_waits_while_it_is_held),
        cmocka_unit_test(
            a_weapon_branches_on_what_is_aimed_at_and_a_loop_of_branches_does_not_hang),
        cmocka_unit_test(an_empty_magazine_is_reloaded_and_no_round_is_lost),
        cmocka_unit_test(a_tap_on_reload_waits_for_the_shot_and_a_full_magazine_ignores_it),
        cmocka_unit_test(a_magazine_is_not_filled_by_changing_weapons_or_levels),
        cmocka_unit_test(loading_round_by_round_stops_for_the_trigger),
        cmocka_unit_test(under_any_input_no_more_than_a_magazine_is_fired_between_reloads),
        cmocka_unit_test(a_bolt_pierces_as_many_as_it_says_and_leaves_one_unbroken_line),
        cmocka_unit_test(an_arc_jumps_to_each_enemy_once_and_no_farther_than_its_spacing),
        cmocka_unit_test(a_wide_shove_staggers_a_crowd_and_blows_projectiles_away),
        cmocka_unit_test(a_lunge_carries_the_player_and_a_brace_roots_them),
        cmocka_unit_test(
            a_lobbed_charge_bounces_its_number_of_times_and_bursts_on_a_body_or_its_fuse),
        cmocka_unit_test(a_ricochet_keeps_its_speed_and_never_leaves_the_air_of_any_terrain),
        cmocka_unit_test(
            a_vortex_gathers_monsters_off_their_ledges_and_spares_the_player_and_the_heavy),
        cmocka_unit_test(a_players_speeds_are_shares_of_the_usual),
        cmocka_unit_test(a_diagonal_turns_a_ricochet_by_a_right_angle),
        cmocka_unit_test(loading_round_by_round_stops_for_the_second_trigger_too),
        cmocka_unit_test(an_arc_jumps_through_a_grate_but_not_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
