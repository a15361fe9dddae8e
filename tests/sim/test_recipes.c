/* Phases, counters, allies, shields, lobs, leaps and lines of aim, on the manual's own recipes. */
#include <string.h>

#include "combat/combat.h"
#include "monsters/monsters.h"
#include "support/shipped.h"
#include "terrain.h"
#include "things/gravity.h"
#include "things/state_table.h"
#include "things/things.h"

/* Every block of docs/recipes.md, and then `more`. It is good until the next call. */
static const char *recipes(const char *more)
{
    static Buffer text;
    Buffer page = {0};
    read_whole_file(SOURCE_FOLDER "/docs/recipes.md", &page);
    text.size = 0;
    for (const char *at = strstr(buffer_text(&page), "```ini\n"); at != NULL;
         at = strstr(at, "```ini\n")) {
        at += strlen("```ini\n");
        buffer_append(&text, at, (size_t)(strstr(at, "```") - at));
    }
    buffer_append_text(&text, more);
    buffer_free(&page);
    return buffer_text(&text);
}

static CounterId counter(const Scene *scene, const char *name)
{
    return tables_find_counter(scene->world->tables, name);
}

static int32_t *gold(const Scene *scene)
{
    return &scene_player(scene)->inventory.counters[counter(scene, "gold")];
}

TEST(the_recipes_load_without_a_warning)
{
    Diagnostics diagnostics = {0};
    tables_free(shipped_tables_with(recipes(""), &diagnostics));
    Buffer report = {0};
    diagnostics_format(&diagnostics, &report);
    assert_string_equal(buffer_text(&report), "");
    buffer_free(&report);
    diagnostics_free(&diagnostics);
}

#define ARENA                                                                                      \
    "[legend]\nF = door tag=flood\nG = door "                                                      \
    "tag=gate\n[grid]\n###########\n#.........#\n#.........#\n#.........#\n##F###G####\n#........" \
    ".#\n###########\n[things]\n1 1.5 2.5 0\n"

TEST(a_boss_changes_below_half_health_and_is_still_one_kill_with_one_signal)
{
    Scene *scene =
        scene_open(ARENA "foreman 8.5 2.5 180 target=gate\n", .tables = recipes(""), .god = true);
    Thing *boss = scene_thing(scene, "foreman");
    const ThingId id = boss->id;
    hurt(scene, boss, 500, scene_body(scene));
    scene_wait(scene, 200);
    assert_int_equal(scene_event_count(scene, EVENT_BECOME, 0), 0);
    hurt(scene, boss, 1, scene_body(scene));
    scene_wait(scene, 200);
    assert_int_equal(scene_thing(scene, "angry_foreman")->id, id);
    assert_int_equal(boss->health, 499);
    assert_int_equal(boss->target.id, scene_body(scene)->id);
    assert_int_equal(scene_event_count(scene, EVENT_SIGNAL, 0), 1);
    hurt(scene, boss, 499, scene_body(scene));
    scene_wait(scene, 100);
    assert_int_equal(scene_event_count(scene, EVENT_SIGNAL, 0), 2);
    assert_true(scene->world->kills == 1 && scene->world->kill_total == 1);
    scene_close(scene);
}

TEST(a_monster_that_rises_as_a_larger_one_has_its_health_and_walks_out_of_the_wall)
{
    Scene *scene =
        scene_open(ARENA "grub 9.6 1.4 180 target=gate\n", .god = true,
                   .tables = "[actor grub]\ninherits = stoker\nDEATH A 1 become actor=brute "
                             "CORPSE\n[actor brute]\ninherits = ravener\nradius = 50\n");
    Thing *thing = scene_thing(scene, "grub");
    scene_wait(scene, 12);
    hurt(scene, thing, 60, scene_body(scene));
    scene_wait(scene, 1);
    assert_true(thing_alive(thing) && thing->health == 150 && thing->radius == 50 * FIXED_UNIT);
    assert_false(body_fits(scene->world, body_of(scene->world, thing), thing));
    scene_wait(scene, 100);
    assert_true(body_fits(scene->world, body_of(scene->world, thing), thing));
    assert_int_equal(scene_event_count(scene, EVENT_SIGNAL, 0), 0);
    scene_close(scene);
}

TEST(marks_are_laid_in_a_line_and_a_ring_and_burst_in_turn_but_not_behind_a_wall)
{
    Scene *scene = yard_open(.tables = recipes(""));
    Thing *boss = put_awake(scene, "stamper", 400, 0);
    begin(scene, boss, ENTRY_RANGED);
    await_state(scene, boss, STATE_RECOVER, 60);
    assert_int_equal(scene_count(scene, "hot_spot"), 18);
    assert_near(gap_between(spawn_of(scene, "hot_spot", 13)->event.position, boss->position), 160,
                0.1);
    assert_int_equal(scene_body(scene)->health, 100);
    scene_wait(scene, 35);
    assert_int_equal(must_find(scene, EVENT_BLAST, 0, 0)->tic - spawn_of(scene, "hot_spot", 0)->tic,
                     28);
    assert_int_equal(must_find(scene, EVENT_BLAST, 0, 1)->tic - spawn_of(scene, "hot_spot", 0)->tic,
                     31);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, scene_body(scene)->id, 0)->event.source,
                     boss->id);
    scene_close(scene);

    scene = scene_open(ARENA "stamper 4.5 2.5 180\n", .tables = recipes(""), .god = true);
    await_state(scene, scene_thing(scene, "stamper"), STATE_RECOVER, 600);
    assert_between(scene_count(scene, "hot_spot"), 1, 12);
    for (int32_t i = 0; i < scene_count(scene, "hot_spot"); i++) {
        assert_between(fixed_floor(scene_nth_thing(scene, "hot_spot", i)->position.y), 1, 4);
    }
    scene_close(scene);
}

TEST(a_counter_stops_at_its_limit_and_goes_on_to_the_next_level_only_if_it_is_kept)
{
    Scene *scene =
        yard_open(.tables = recipes(
                      "[counter gold]\nlimit = 150\n[counter fuses]\nkept = no\nstarting = 2\n"
                      "[actor ingot]\nflags = pickup\n[actor thief]\ninherits = stoker\nDEATH A 1 "
                      "give item=fuses:3 CORPSE\n"));
    assert_true(offer(scene, "ingot") && offer(scene, "ingot") && !offer(scene, "ingot"));
    assert_int_equal(must_find(scene, EVENT_COUNTER, 0, 1)->event.health, 150);
    hurt(scene, put(scene, "thief", 100, 0, 0), 60, scene_body(scene));
    scene_wait(scene, 1);
    assert_int_equal(scene_player(scene)->inventory.counters[counter(scene, "fuses")], 5);
    const WorldSetup next = world_carry(scene->world);
    assert_true(next.carried[0].counters[counter(scene, "gold")] == 150 &&
                next.carried[0].counters[counter(scene, "fuses")] == 2);
    scene_close(scene);
}

TEST(a_bounty_goes_to_the_killer_who_keeps_it_through_a_death)
{
    Scene *scene =
        yard_open(.players = 2, .mode = MODE_COOP,
                  .tables = recipes(
                      "[actor stoker]\nDEATH A 1 give item=gold:7 actor=red_card CORPSE\n"));
    Thing *second = thing_edit(scene->world, world_body(scene->world, 1));
    hurt(scene, put_awake(scene, "stoker", 100, 0), 60, second);
    scene_wait(scene, 1);
    hurt(scene, second, 100, NULL);
    scene_wait(scene, 40);
    scene_tic(scene, (TicCommand[]){{0}, USE});
    assert_true(thing_alive(world_body(scene->world, 1)));
    assert_int_equal(scene->world->players[1].inventory.counters[counter(scene, "gold")], 7);
    assert_int_equal(*gold(scene), 0);
    assert_true(player_has_key(scene_player(scene), KEY_RED));
    scene_close(scene);
}

TEST(an_ally_talks_is_hired_and_follows)
{
    Scene *scene = yard_open(.tables = recipes(""));
    const Thing *fitter = put(scene, "fitter", 60, 0, 0);
    scene_run(scene, 1, (TicCommand){.buttons = BUTTON_USE, .turn = INT32_MIN});
    assert_int_equal(scene_event_count(scene, EVENT_USE, 0), 0);
    scene_run(scene, 1, (TicCommand){.buttons = BUTTON_USE, .turn = INT32_MIN});
    assert_contains(must_find(scene, EVENT_MESSAGE, 0, 0)->event.text, "A hundred");
    assert_near(in_degrees(fitter->angle - ANGLE_180), 0, 15);
    *gold(scene) = 130;
    scene_run(scene, 40, USE);
    assert_int_equal(scene_count(scene, "hired_fitter"), 1);
    assert_int_equal(*gold(scene), 30);
    scene_run(scene, 60, (TicCommand){.right = THRUST_STRAFE_RUN});
    scene_wait(scene, 250);
    assert_between(gap_between(fitter->position, scene_body(scene)->position), 100, 128);
    scene_close(scene);
}

TEST(an_ally_fights_what_is_awake_and_never_the_player)
{
    Scene *scene =
        scene_open(ARENA "hired_fitter 1.5 1.5 0\nstoker 8.5 2.5 0 dormant\n",
                   .tables = recipes("[actor hired_fitter]\nhealth = 5000\n"), .god = true);
    Thing *ally = scene_thing(scene, "hired_fitter");
    Thing *stoker = scene_thing(scene, "stoker");
    assert_int_equal(scene->world->kill_total, 1);
    hurt(scene, ally, 1, scene_body(scene));
    scene_wait(scene, 200);
    assert_int_equal(scene_event_count(scene, EVENT_SHOT, 0), 0);
    hurt(scene, stoker, 1, scene_body(scene));
    scene_wait(scene, 1500);
    assert_int_equal(must_find(scene, EVENT_DEATH, stoker->id, 0)->event.source, ally->id);
    scene->log_count = 0;
    hurt(scene, scene_body(scene), 10, ally);
    assert_int_equal(damage_taken(scene, scene_body(scene)), 0);
    scene_close(scene);
}

TEST(a_kick_only_moves_an_ally_but_a_monsters_throw_hurts_it)
{
    Scene *scene = yard_open(.tables = recipes(
                                 "[actor ravener]\nSTRIKE G 8 melee damage=3 throw=64 RECOVER\n"));
    Thing *ally = put(scene, "hired_fitter", 50, 0, 0);
    scene_run(scene, 30, KICK);
    assert_true(cells_east(ally) > 22.5 && ally->health == 20);
    Thing *ravener = thing_spawn(scene->world, scene_actor(scene, "ravener"),
                                 vec2_add(ally->position, (Vec2){0, 52 * FIXED_UNIT}), 0);
    ravener->target = thing_ref(scene->world, ally);
    thing_set_frame(scene->world, ravener,
                    thing_actor(scene->world, ravener)->entries[ENTRY_MELEE]);
    await_state(scene, ravener, STATE_RECOVER, 40);
    assert_int_equal(ally->health, 17);
    scene_close(scene);
}

TEST(a_wanderer_with_no_chase_row_roams_and_does_not_keep_a_player_from_a_door)
{
    Scene *scene = scene_open("[grid]\n#########\n#.D.....#\n###.....#\n#########\n[things]\n1 1.3 "
                              "1.5 0\nclerk 1.85 1.5 0\n",
                              .tables = "[actor clerk]\nradius = 8\nflags = solid shootable\nIDLE "
                                        "A 2 wander IDLE\nUSE A 5 say text=Hello IDLE\n");
    scene_run(scene, 1, USE);
    assert_true(scene_event_count(scene, EVENT_USE, 0) == 1 &&
                scene_event_count(scene, EVENT_DOOR, 0) == 1);
    double farthest = 0;
    for (int32_t tic = 0; tic < 3000; tic++) {
        scene_wait(scene, 1);
        const double east = cells_east(scene_thing(scene, "clerk"));
        farthest = east > farthest ? east : farthest;
    }
    assert_true(farthest > 5);
    scene_close(scene);
}

TEST(a_shield_stops_what_comes_from_its_arc_until_it_is_kicked_aside)
{
    Scene *scene =
        yard_open(.tables = recipes("[actor shield_guard]\nhealth = 1000\n"), .god = true);
    Thing *guard = put(scene, "shield_guard", 60, 0, 180);
    for (int32_t off = -175; off < 180; off += 10) {
        const int32_t before = guard->health;
        guard->angle = ANGLE_180;
        const Vec2 from = vec2_add(guard->position, angle_vector(degrees(180 + off), FIXED_CELL));
        damage_deal(scene->world, guard, (Harm){1, NULL, from, .gentle = true});
        assert_int_equal(before - guard->health, int_abs(off) > 60);
    }
    scene_close(scene);

    scene = yard_open(.tables = recipes("[actor shield_guard]\nhealth = 1000\nmass = 5000\n"),
                      .god = true);
    guard = put(scene, "shield_guard", 60, 0, 180);
    scene_run(scene, 5, FIRE);
    assert_true(scene_event_count(scene, EVENT_BLOCK, guard->id) == 1 && guard->health == 1000);
    assert_null(spawn_of(scene, "blood", 0));
    blast_deal(scene->world, vec2_sub(guard->position, (Vec2){30 * FIXED_UNIT, 0}), FIXED_UNIT, 20,
               NULL);
    assert_int_equal(guard->health, 990);
    scene_run(scene, 25, (TicCommand){.buttons = BUTTON_KICK | BUTTON_FIRE});
    assert_true(guard->health < 985);
    assert_int_equal(scene_event_count(scene, EVENT_BLOCK, guard->id), 1);
    scene_close(scene);
}

TEST(a_lob_lands_on_its_target_at_any_range_and_height_and_over_cover)
{
    static const char *const FLOORS[] = {"0000000000", "kk00000000", "00000000kk", "0000cc0000",
                                         "00c0000000", "000000c000", "0000"};
    for (size_t i = 0; i < COUNT_OF(FLOORS); i++) {
        Scene *scene = passage_open(
            FLOORS[i], "", "", .tables = recipes("[actor grenadier]\nspeed = 0\n"), .god = true);
        const Thing *lobber =
            put_awake(scene, "grenadier", 64 * (double)(strlen(FLOORS[i]) - 1), 0);
        assert_int_equal(thing_sees(scene->world, lobber, scene_body(scene)),
                         strchr(FLOORS[i], 'c') == NULL);
        while (scene_event_count(scene, EVENT_IMPACT, 0) == 0) {
            assert_true(scene->world->tic < 2000);
            scene_wait(scene, 1);
        }
        assert_int_equal(must_find(scene, EVENT_IMPACT, 0, 0)->event.id, scene_body(scene)->id);
        assert_int_equal(scene_event_count(scene, EVENT_BOUNCE, 0), 0);
        scene_close(scene);
    }
}

static bool crosses(const char *floors, const char *ceilings)
{
    Scene *scene = passage_open(floors, ceilings, "", .tables = recipes(""), .god = true);
    const Thing *hopper = put_awake(scene, "hopper", 64 * (double)(strlen(floors) - 1), 0);
    const double start = feet_of(hopper);
    scene_wait(scene, 500);
    const bool crossed = damage_taken(scene, scene_body(scene)) > 0;
    assert_true(crossed || feet_of(hopper) == start);
    scene_close(scene);
    return crossed;
}

TEST(a_leaper_crosses_a_pit_and_climbs_a_ledge_only_when_it_can_land)
{
    assert_true(crosses("ccc000cc", ""));
    assert_true(crosses("ccc00000", ""));
    assert_true(crosses("00000ccc", ""));
    assert_false(crosses("cc00000000cc", ""));
    assert_false(crosses("sss00000", ""));
    assert_false(crosses("ccc000cc", "....c..."));
}

TEST(on_any_terrain_a_leap_ends_on_ground_no_farther_from_its_targets_level)
{
    Scene *scene =
        yard_open(.tables = "[actor frog]\ninherits = stoker\nIDLE A 1 leap state=IDLE.rest "
                            "IDLE\nIDLE.rest A 9 - IDLE.rest\ncrash = IDLE.rest\n");
    Random random = {4};
    int32_t leaps = 0;
    for (int32_t run = 0; run < 1000; run++) {
        Level *level = terrain_random(&random, 9);
        World *world = terrain_drop_in(level, scene->world->tables, &random);
        Thing *body = thing_edit(world, world_body(world, 0));
        body->flags &= ~(uint32_t)THING_SOLID;
        const int32_t x = 1 + random_below(&random, 7);
        const int32_t y = 1 + random_below(&random, 7);
        Thing *frog = thing_spawn(world, scene_actor(scene, "frog"), cell_centre(x, y), 0);
        frog->target = thing_ref(world, body);
        const Fixed gap = int_abs(frog->z - body->z);
        const Fixed level_of_target = body->z;
        if (body_has_room(&world->grid, body_of(world, frog)) && monster_can_leap(world, frog)) {
            leaps++;
            do {
                world_tic(world, &(TicCommand){0});
                assert_true(world->tic <= 105 && body_has_room(&world->grid, body_of(world, frog)));
            } while (frog->flags & THING_LEAPING);
            assert_true(world->tic > 2 && int_abs(frog->z - level_of_target) <= gap + STEP_HEIGHT);
            assert_between(frog->z - grid_floor_at(&world->grid, frog->position), 0, STEP_HEIGHT);
        }
        world_free(world);
        level_free(level);
    }
    assert_true(leaps > 50);
    scene_close(scene);
}

TEST(a_line_of_aim_shows_where_the_shot_will_go_and_can_be_stepped_out_of)
{
    for (int32_t dodges = 0; dodges < 2; dodges++) {
        Scene *scene = passage_open("000000ggg", "", "", .tables = recipes(""));
        Thing *sniper = put_awake(scene, "sniper", 6 * 64, 0);
        Line line;
        assert_false(thing_line_of_aim(scene->world, sniper, &line));
        begin(scene, sniper, ENTRY_RANGED);
        scene_wait(scene, 20);
        scene_run(scene, 15, (TicCommand){.right = (int8_t)(dodges * THRUST_STRAFE)});
        assert_true(thing_line_of_aim(scene->world, sniper, &line));

        World *loaded = reloaded(scene->world);
        world_free(scene->world);
        scene->world = loaded;
        scene_wait(scene, 20);
        const Event *shot = &must_find(scene, EVENT_SHOT, 0, 0)->event;
        assert_near(gap_between(shot->position, line.to), 0, 0.5);
        assert_near(shot->z, line.z + line.rise, FIXED_UNIT);
        assert_int_equal(scene_body(scene)->health, dodges ? 100 : 60);
        assert_false(scene_thing(scene, "sniper")->flags & THING_AIMING);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recipes_load_without_a_warning),
        cmocka_unit_test(a_boss_changes_below_half_health_and_is_still_one_kill_with_one_signal),
        cmocka_unit_test(
            a_monster_that_rises_as_a_larger_one_has_its_health_and_walks_out_of_the_wall),
        cmocka_unit_test(
            marks_are_laid_in_a_line_and_a_ring_and_burst_in_turn_but_not_behind_a_wall),
        cmocka_unit_test(
            a_counter_stops_at_its_limit_and_goes_on_to_the_next_level_only_if_it_is_kept),
        cmocka_unit_test(a_bounty_goes_to_the_killer_who_keeps_it_through_a_death),
        cmocka_unit_test(an_ally_talks_is_hired_and_follows),
        cmocka_unit_test(an_ally_fights_what_is_awake_and_never_the_player),
        cmocka_unit_test(a_wanderer_with_no_chase_row_roams_and_does_not_keep_a_player_from_a_door),
        cmocka_unit_test(a_shield_stops_what_comes_from_its_arc_until_it_is_kicked_aside),
        cmocka_unit_test(a_lob_lands_on_its_target_at_any_range_and_height_and_over_cover),
        cmocka_unit_test(a_leaper_crosses_a_pit_and_climbs_a_ledge_only_when_it_can_land),
        cmocka_unit_test(on_any_terrain_a_leap_ends_on_ground_no_farther_from_its_targets_level),
        cmocka_unit_test(a_line_of_aim_shows_where_the_shot_will_go_and_can_be_stepped_out_of),
        cmocka_unit_test(a_kick_only_moves_an_ally_but_a_monsters_throw_hurts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
