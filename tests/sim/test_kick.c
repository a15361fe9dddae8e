#include <math.h>
#include <string.h>

#include "cinderhold/formats/table_reader.h"
#include "cinderhold/sim/snapshot.h"
#include "combat/combat.h"
#include "support/shipped.h"
#include "terrain.h"

/* A monster that is too tough to die, and stays where it is left. */
#define STATUE                                                                                     \
    "[actor statue]\ninherits = rifleman\nhealth = 10000\nspeed = 0\npain_chance = 0\nranged = "   \
    "none\n"

static void kick(Scene *scene, int32_t tics)
{
    scene_run(scene, 1, KICK);
    scene_wait(scene, tics - 1);
}

static double slide_of(const char *type, const char *tables, double distance)
{
    Scene *scene = yard_open(.tables = tables, .god = true);
    const Thing *thing = put(scene, type, distance, 0, 0);
    const Vec2 from = thing->position;
    double farthest = 0;
    kick(scene, 1);
    for (int32_t tic = 0; tic < 80; tic++) {
        scene_wait(scene, 1);
        farthest = fmax(farthest, fabs(in_units(thing->position.x - from.x)));
    }
    assert_true(thing_alive(thing));
    scene_close(scene);
    return farthest;
}

TEST(it_lands_within_4_tics_and_comes_back_in_a_second)
{
    Scene *scene = yard_open();
    const Thing *post = put(scene, "post", 60, 0, 0);
    assert_int_equal(player_kick_readiness(scene->world, scene_player(scene)), 256);
    int32_t readiness = -1;
    for (int32_t tic = 0; tic < TICS_PER_SECOND; tic++) {
        scene_run(scene, 1, KICK);
        const int32_t now = player_kick_readiness(scene->world, scene_player(scene));
        assert_between(now, readiness + 1, 255);
        readiness = now;
    }
    scene_run(scene, 10, KICK);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, post->id, 0)->tic, 4);
    assert_int_equal(must_find(scene, EVENT_KICK, 0, 1)->tic, 1 + TICS_PER_SECOND);
    assert_int_equal(scene_sound_tic(scene, "kick/swing", 0), 1);
    assert_int_equal(scene_sound_tic(scene, "kick/hit", 0), 4);
    scene_close(scene);
}

TEST(it_reaches_as_far_as_a_fist)
{
    for (int32_t distance = 80; distance <= 88; distance++) {
        Scene *scene =
            yard_open(.no_aim_assist = true,
                      .tables = "[weapon fist]\nFIRE.hit C 4 swing damage=1 FIRE.back\n");
        wield(scene, "fist");
        const Thing *post = put(scene, "post", distance, 0, 0);
        scene_run(scene, 10, FIRE);
        const int32_t punches = scene_event_count(scene, EVENT_DAMAGE, post->id);
        assert_int_equal(punches, distance <= 84);
        kick(scene, 5);
        assert_int_equal(scene_event_count(scene, EVENT_DAMAGE, post->id), 2 * punches);
        scene_close(scene);
    }
}

TEST(it_is_ready_whatever_the_weapon_is_doing_and_costs_nothing)
{
    Scene *scene = yard_open(.give_all = true);
    wield(scene, "double_shotgun");
    scene_run(scene, 20, FIRE);
    const Thing *post = put(scene, "post", 60, 0, 0);
    const int32_t shells = *ammo(scene, "shells");
    scene_run(scene, 4, (TicCommand){.buttons = BUTTON_KICK, .weapon = 2});
    assert_int_equal(damage_taken(scene, post), 5);
    assert_int_equal(*ammo(scene, "shells"), shells);
    scene_close(scene);
}

TEST(it_throws_a_man_two_cells_a_barrel_three_and_the_heavy_less)
{
    assert_near(slide_of("statue", STATUE, 50), 128, 4);
    assert_near(slide_of("stoker", NULL, 50), 128, 16);
    assert_near(slide_of("barrel", NULL, 50), 192, 4);
    assert_near(slide_of("statue", STATUE "mass = 400\n", 50), 32, 3);
    assert_near(slide_of("statue", STATUE, -50), 0, 0);
    assert_near(slide_of("post", NULL, 50), 0, 0);
}

TEST(a_kicked_barrel_is_whole_and_its_blast_is_the_kickers)
{
    Scene *scene = yard_open();
    Thing *barrel = put(scene, "barrel", 50, 0, 0);
    const Thing *post = put(scene, "post", 300, 0, 0);
    kick(scene, 70);
    assert_int_equal(barrel->health, 20);
    hurt(scene, barrel, 20, NULL);
    scene_wait(scene, 20);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, post->id, 0)->event.source,
                     scene_body(scene)->id);
    scene_close(scene);
}

TEST(a_wind_up_is_answered_unless_the_monster_is_of_the_heaviest)
{
    static const struct {
        const char *type;
        bool staggers;
    } CASES[] = {{"stoker", true}, {"ravener", true}, {"harrier", true}, {"slaglord", false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = yard_open(.tables = "[actor slaglord]\npain_chance = 0\n");
        Thing *monster = put_awake(scene, CASES[i].type, 48, 0);
        begin(scene, monster, ENTRY_MELEE);
        kick(scene, 10);
        hurt(scene, monster, 1, scene_body(scene));
        scene_wait(scene, 20);
        assert_int_equal(scene_event_count(scene, EVENT_STAGGER, monster->id), CASES[i].staggers);
        assert_int_equal(scene_body(scene)->health == 100, CASES[i].staggers);
        if (CASES[i].staggers) {
            assert_int_equal(state_of(scene, monster), STATE_PAIN);
            assert_between(await_state(scene, monster, STATE_CHASE, 10) - 4, 28, 34);
        }
        scene_close(scene);
    }
}

TEST(outside_a_wind_up_it_does_not_stagger)
{
    Scene *scene = yard_open(.tables = STATUE);
    put_awake(scene, "statue", 50, 0);
    kick(scene, 10);
    assert_int_equal(scene_event_count(scene, EVENT_THROW, 0), 1);
    assert_int_equal(scene_event_count(scene, EVENT_STAGGER, 0), 0);
    scene_close(scene);
}

/* In how many of the tics after the shot a kick sends it back into its shooter. */
static int32_t window_for(const char *projectile, int32_t skill)
{
    int32_t returned = 0;
    Scene *scene = yard_open(.tables = STATUE, .god = true, .skill = skill);
    Thing *shooter = put_awake(scene, "statue", 300, 100);
    for (int32_t wait = 0; wait < 35; wait++) {
        move_to(scene, scene_body(scene), 20.5, 20.5);
        move_to(scene, shooter, 25, 19);
        scene_body(scene)->velocity = shooter->velocity = (Vec2){0};
        scene->log_count = 0;
        const Action shot = {.actor = scene_actor(scene, projectile), .height = 32 * FIXED_UNIT};
        projectile_launch(scene->world, shooter, &shot,
                          angle_of(vec2_sub(scene_body(scene)->position, shooter->position)));
        scene_wait(scene, wait);
        kick(scene, 80);
        const bool deflected = scene_event_count(scene, EVENT_DEFLECT, 0) > 0;
        assert_int_equal(damage_taken(scene, shooter) > 0, deflected);
        assert_int_equal(damage_taken(scene, scene_body(scene)) > 0, !deflected);
        returned += deflected;
    }
    scene_close(scene);
    return returned;
}

TEST(timed_well_it_returns_a_slow_projectile)
{
    assert_between(window_for("ember", 3), 6, 10);
    assert_between(window_for("ember", 5), 3, 6);
    assert_int_equal(window_for("arc", 3), 0);
}

TEST(it_breaks_a_cracked_wall_and_does_not_reach_through_a_grate)
{
    Scene *scene = scene_open(
        "[legend]\nC = wall health=500\ng = grate\n[grid]\n#######\n#.g.C.#\n#######\n"
        "[things]\n1 3.3 1.5 180\nbarrel 1.84 1.5\n",
        .tables = "[kick]\nFIRE.hit C 0 shove range=128 throw=128 breaks=yes FIRE.hold\n");
    kick(scene, 40);
    assert_int_equal(scene_event_count(scene, EVENT_THROW, 0), 0);
    scene_close(scene);

    scene = scene_open(
        "[legend]\nC = wall health=500\n[grid]\n#####\n#.C.#\n#####\n[things]\n1 1.3 1.5 0\n");
    kick(scene, 4);
    assert_true(grid_is_broken(&scene->world->grid, 2, 1));
    scene_close(scene);
}

#define SLAG "[legend]\n~ = floor damage=10\n[grid]\n##########\n#..~~~...#\n##########\n[things]\n"

TEST(a_monster_thrown_onto_slag_burns_until_it_gets_off)
{
    Scene *scene =
        scene_open(SLAG "1 1.5 1.5 0\nstoker 2.3 1.5 0\n", .god = true,
                   .tables = "[actor stoker]\nhealth = 1000\npain_chance = 0\nranged = none\n");
    const Thing *stoker = scene_thing(scene, "stoker");
    kick(scene, 30);
    assert_true(stoker->flags & THING_BURNING);
    const Logged *first = must_find(scene, EVENT_DAMAGE, stoker->id, 1);
    assert_int_equal(first->event.amount, 10);
    assert_int_equal(first->event.source, scene_body(scene)->id);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, stoker->id, 2)->tic, first->tic + 8);
    scene_wait(scene, 150);
    assert_false(stoker->flags & THING_BURNING);

    /* It follows the player back across, unharmed. */
    const int32_t health = stoker->health;
    move_to(scene, scene_body(scene), 8.5, 1.5);
    scene_wait(scene, 300);
    assert_true(cells_east(stoker) > 6);
    assert_int_equal(stoker->health, health);
    scene_close(scene);
}

TEST(one_that_was_placed_on_slag_or_floats_over_it_does_not_burn)
{
    Scene *scene =
        scene_open(SLAG "1 1.5 1.5 0\nwisp 2.3 1.5 0\nstoker 5.5 1.5 0\n", .god = true,
                   .tables = "[actor wisp]\nranged = none\n[actor stoker]\nranged = none\n");
    kick(scene, 60);
    assert_int_equal(damage_taken(scene, scene_thing(scene, "wisp")), 5);
    assert_int_equal(damage_taken(scene, scene_thing(scene, "stoker")), 0);
    scene_close(scene);
}

TEST(a_monster_is_thrown_off_a_ledge_that_it_would_not_walk_off)
{
    Scene *scene = passage_open("cc0000", "", "statue 2.3 2.5 0\n", .tables = STATUE);
    kick(scene, 50);
    assert_near(feet_of(scene_thing(scene, "statue")), 0, 0);
    scene_close(scene);
}

TEST(tables_with_no_kick_get_the_one_that_is_shipped)
{
    static const char OLD[] = "[actor p]\nplayer = 1\nflags = shootable\n[weapon w]\nREADY A "
                              "forever - -\nFIRE A 1 - READY\n";
    Diagnostics diagnostics = {0};
    Tables *old =
        tables_read(&(TableSource){"old.ini", (const uint8_t *)OLD, strlen(OLD)}, 1, &diagnostics);
    require_no_errors(&diagnostics);
    const Tables *shipped = shipped_tables();
    assert_int_equal(old->kick.frame_count, shipped->kick.frame_count);
    assert_string_equal(old->sprites[old->kick.sprite], "held_kick");
    for (int32_t i = 0; i < old->kick.frame_count; i++) {
        const Frame *a = &old->frames[old->kick.first_frame + i];
        const Frame *b = &shipped->frames[shipped->kick.first_frame + i];
        assert_true(a->tics == b->tics && a->letter == b->letter && a->action.id == b->action.id);
        assert_true(a->action.range == b->action.range && a->action.speed == b->action.speed);
        assert_true(a->action.throw_distance == b->action.throw_distance &&
                    a->action.parry_tics == b->action.parry_tics);
    }
    tables_free(old);
}

TEST(a_mod_can_turn_it_off)
{
    Scene *scene = yard_open(.tables = "[kick]\nenabled = no\n");
    kick(scene, 10);
    assert_int_equal(scene_event_count(scene, EVENT_KICK, 0), 0);
    scene_close(scene);
}

TEST(a_game_by_the_first_rules_can_be_saved_in_mid_kick_and_goes_on_by_the_newest)
{
    Level *level = typed_level("[map]\nformat = 1\n[grid]\n#######\n#.....#\n#######\n[things]\n1 "
                               "1.5 1.5 0\nbarrel 2.2 1.5\n",
                               shipped_tables());
    WorldSetup setup = world_default_setup();
    setup.rules_version = 1;
    World *straight = world_create(level, shipped_tables(), &setup);
    World *hopping = world_create(level, shipped_tables(), &setup);
    for (int32_t tic = 0; tic < 50; tic++) {
        const TicCommand command = tic == 0 ? KICK : (TicCommand){0};
        world_tic(straight, &command);
        world_tic(hopping, &command);
        World *loaded = reloaded(hopping);
        world_free(hopping);
        hopping = loaded;
        assert_int_equal(world_hash(hopping), world_hash(straight));
    }
    assert_true(cells_east(world_thing_at(hopping, 1)) > 5);
    assert_int_equal(world_carry(hopping).rules_version, RULES_VERSION);
    world_free(straight);
    world_free(hopping);
    level_free(level);
}

TEST(it_reaches_16_units_below_the_feet)
{
    for (int32_t drop = 16; drop <= 17; drop++) {
        Scene *scene = yard_open(.tables = STATUE);
        const Thing *statue = put(scene, "statue", 60, 0, 0);
        scene_run(scene, 3, KICK);
        scene_body(scene)->z = thing_heights(scene->world, statue).top + drop * FIXED_UNIT;
        scene_wait(scene, 1);
        assert_int_equal(scene_event_count(scene, EVENT_THROW, statue->id), drop == 16);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lands_within_4_tics_and_comes_back_in_a_second),
        cmocka_unit_test(it_reaches_as_far_as_a_fist),
        cmocka_unit_test(it_is_ready_whatever_the_weapon_is_doing_and_costs_nothing),
        cmocka_unit_test(it_throws_a_man_two_cells_a_barrel_three_and_the_heavy_less),
        cmocka_unit_test(a_kicked_barrel_is_whole_and_its_blast_is_the_kickers),
        cmocka_unit_test(a_wind_up_is_answered_unless_the_monster_is_of_the_heaviest),
        cmocka_unit_test(outside_a_wind_up_it_does_not_stagger),
        cmocka_unit_test(timed_well_it_returns_a_slow_projectile),
        cmocka_unit_test(it_breaks_a_cracked_wall_and_does_not_reach_through_a_grate),
        cmocka_unit_test(a_monster_thrown_onto_slag_burns_until_it_gets_off),
        cmocka_unit_test(one_that_was_placed_on_slag_or_floats_over_it_does_not_burn),
        cmocka_unit_test(a_monster_is_thrown_off_a_ledge_that_it_would_not_walk_off),
        cmocka_unit_test(tables_with_no_kick_get_the_one_that_is_shipped),
        cmocka_unit_test(a_mod_can_turn_it_off),
        cmocka_unit_test(
            a_game_by_the_first_rules_can_be_saved_in_mid_kick_and_goes_on_by_the_newest),
        cmocka_unit_test(it_reaches_16_units_below_the_feet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
