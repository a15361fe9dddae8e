/* Signals, the lines of [triggers], and the machines that they drive. */
#include "cinderhold/formats/cmap.h"
#include "cinderhold/sim/snapshot.h"
#include "combat/combat.h"
#include "map/fixtures.h"
#include "terrain.h"

/* Player 1 stands at 1.5 1.5, facing east along `row`, which begins with that cell. */
#define HALL(legend, row, more)                                                                    \
    "[legend]\n" legend "\n[grid]\n############\n#" row "#\n############\n"                        \
    "[things]\nplayer 1.5 1.5 0\n" more

static void send(Scene *scene, const char *name)
{
    scene->world->event_count = 0;
    signal_send(scene->world, level_find_tag(scene->level, name));
    scene_log_events(scene);
}

static Opening opening_at(const Scene *scene, int32_t x)
{
    return grid_half(&scene->world->grid, x, 1, HALF_WEST).opening;
}

TEST(only_wait_takes_time_and_a_send_arrives_in_the_next_tic)
{
    Scene *scene =
        scene_open(HALL("", "..........",
                        "[triggers]\non start: say a, wait 10, say b, send next, say c\n"
                        "on next: say d, objective \"Get out\", music boss, wait 5, exit\n"));
    scene_wait(scene, 20);
    assert_int_equal(said_at(scene, "a", 0), 0);
    assert_int_equal(said_at(scene, "b", 0), 10);
    assert_int_equal(said_at(scene, "c", 0), 10);
    assert_int_equal(said_at(scene, "d", 0), 11);
    assert_string_equal(world_objective(scene->world), "Get out");
    assert_string_equal(world_music(scene->world), "boss");
    assert_int_equal(must_find(scene, EVENT_EXIT, 0, 0)->tic, 16);
    scene_close(scene);
}

TEST(on_runs_once_when_all_are_sent_and_every_is_deaf_while_it_runs)
{
    Scene *scene = scene_open(
        HALL("", "..........", "[triggers]\non a and b: say both\nevery a: say again, wait 10\n"));
    for (int32_t i = 0; i < 6; i++) {
        send(scene, i == 2 || i == 4 ? "b" : "a");
        scene_wait(scene, 4);
    }
    assert_int_equal(said_at(scene, "both", 0), 9);
    assert_int_equal(said_at(scene, "both", 1), NONE);
    assert_int_equal(said_at(scene, "again", 0), 1);
    assert_int_equal(said_at(scene, "again", 1), 13);
    assert_int_equal(said_at(scene, "again", 2), NONE);
    scene_close(scene);
}

TEST(a_line_that_sends_its_own_signal_goes_round)
{
    Scene *scene =
        scene_open(HALL("p = floor tag=sump", "....p.....",
                        "[triggers]\non start: send pump\n"
                        "every pump: floor sump 64, wait 70, floor sump 0, wait 70, send pump\n"));
    static const int32_t HEIGHTS[][2] = {{1, 2}, {32, 64}, {70, 64}, {71, 62}, {141, 0}, {142, 2}};
    for (size_t i = 0; i < COUNT_OF(HEIGHTS); i++) {
        scene_wait(scene, HEIGHTS[i][0] - scene->world->tic);
        assert_near(in_units(opening_at(scene, 5).floor), HEIGHTS[i][1], 0);
    }
    assert_int_equal(scene->world->grid.previous_openings[12 + 5].floor, 0);
    scene_close(scene);
}

TEST(a_plate_and_a_note_act_once_each_time_that_they_are_entered)
{
    Scene *scene = scene_open(
        HALL("p = floor trigger=p message=Click", "..pp..pp..", "[triggers]\nevery p: say sent\n"));
    scene_run(scene, 100, WALK);
    assert_int_equal(scene_event_count(scene, EVENT_MESSAGE, 0), 4);
    assert_int_equal(said_at(scene, "sent", 1), said_at(scene, "Click", 1));
    scene_close(scene);
}

TEST(a_switch_can_be_used_again_only_when_that_would_do_something)
{
    static const char *const MAPS[] = {
        HALL("S = switch target=s", ".S........", "[triggers]\non s: say x\n"),
        HALL("S = switch target=s", ".S........", "[triggers]\nevery s: say x\n"),
        HALL("S = switch target=s\nT = door tag=s wait=9", ".S..T.....", "")};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        Scene *scene = scene_open(MAPS[i]);
        scene_run(scene, 3, USE);
        assert_int_equal(scene_event_count(scene, EVENT_SWITCH, 0), i == 0 ? 1 : 3);
        scene_close(scene);
    }
}

TEST(a_wall_shows_its_note_when_it_is_used)
{
    Scene *scene = scene_open(HALL("N = wall message=\"Keep out; by order\"", ".N........", ""));
    scene_run(scene, 1, USE);
    assert_int_equal(said_at(scene, "Keep out; by order", 0), 1);
    scene_close(scene);
}

TEST(a_door_that_is_told_to_close_waits_for_the_doorway_to_clear)
{
    Scene *scene = scene_open(HALL("G = door tag=gate speed=4", "..G.......",
                                   "[triggers]\non start: open gate, wait 20, close gate\n"));
    const Door *gate = grid_door(&scene->world->grid, 3, 1);
    scene_wait(scene, 8);
    assert_int_equal(gate->motion, DOOR_OPEN);
    move_to(scene, scene_body(scene), 3.5, 1.5);
    scene_wait(scene, 100);
    assert_int_equal(gate->motion, DOOR_OPEN);
    move_to(scene, scene_body(scene), 5.5, 1.5);
    scene_wait(scene, 9);
    assert_int_equal(gate->motion, DOOR_CLOSED);
    scene_close(scene);
}

TEST(a_lift_takes_its_own_speed_and_wait_and_answers_its_tag)
{
    Scene *scene = scene_open(HALL("L = lift floor_z=64 tag=l speed=16 wait=5", "..L.......",
                                   "[triggers]\non start: send l\n"));
    static const int32_t HEIGHTS[] = {48, 32, 16, 0, 0, 0, 0, 0, 0, 16, 32, 48, 64, 64};
    for (size_t i = 0; i < COUNT_OF(HEIGHTS); i++) {
        scene_wait(scene, 1);
        assert_near(in_units(opening_at(scene, 3).floor), HEIGHTS[i], 0);
    }
    scene_close(scene);
}

TEST(a_ceiling_waits_on_a_body_or_crushes_it_every_four_tics)
{
    Scene *scene = scene_open(
        HALL("p = floor tag=p", "p.........", "[triggers]\non start: ceiling p 0 speed=64\n"));
    scene_wait(scene, 40);
    assert_near(in_units(opening_at(scene, 1).ceiling), 56, 0);
    assert_int_equal(scene_body(scene)->health, 100);
    move_to(scene, scene_body(scene), 2.5, 1.5);
    scene_wait(scene, 1);
    assert_int_equal(opening_at(scene, 1).ceiling, 0);
    scene_close(scene);

    scene = scene_open(HALL("p = floor tag=p", "p.........",
                            "[triggers]\non start: ceiling p 0 speed=8 crush=10\n"));
    scene_wait(scene, 9 + 12);
    assert_int_equal(scene_body(scene)->health, 70);
    scene_close(scene);
}

TEST(a_floor_carries_what_is_on_it_and_stops_short_of_squeezing)
{
    Scene *scene = scene_open(HALL("p = floor tag=p", "ppp.......",
                                   "medkit 3.5 1.5\n[triggers]\n"
                                   "on start: floor p -100 speed=30, wait 9, floor p 128\n"));
    for (int32_t tic = 0; tic < 150; tic++) {
        scene_wait(scene, 1);
        assert_int_equal(scene_body(scene)->z, opening_at(scene, 1).floor);
        assert_int_equal(scene_thing(scene, "medkit")->z, opening_at(scene, 1).floor);
    }
    assert_near(feet_of(scene_body(scene)), 72, 0);
    scene_close(scene);
}

TEST(a_floor_that_is_shut_against_its_ceiling_opens_to_bodies_and_to_noise)
{
    Scene *scene = scene_open(HALL("p = floor tag=p floor_z=128", "..p.......",
                                   "stoker 9.5 1.5 0\n"
                                   "[triggers]\non go: floor p 0 speed=128\n"),
                              .god = true);
    scene_run(scene, 40, (TicCommand){.forward = THRUST_WALK, .buttons = BUTTON_FIRE});
    assert_near(cells_east(scene_body(scene)), 2.75, 0);
    assert_int_equal(state_of(scene, scene_thing(scene, "stoker")), STATE_IDLE);
    send(scene, "go");
    scene_run(scene, 30, pitched((TicCommand){.forward = THRUST_WALK, .buttons = BUTTON_FIRE}, 45));
    assert_true(cells_east(scene_body(scene)) > 4);
    assert_int_not_equal(state_of(scene, scene_thing(scene, "stoker")), STATE_IDLE);
    scene_close(scene);
}

TEST(hidden_things_count_from_the_start_and_hold_back_their_target)
{
    Scene *scene =
        scene_open(HALL("", "..........",
                        "red_card 2.5 1.5 target=bait\nstoker 9.5 1.5 0 target=won dormant\n"
                        "stoker 9.5 1.5 0 tag=g target=won hidden\n[triggers]\n"
                        "on bait: light g 000000, spawn g, wake g\non won: say won\n"),
                   .god = true);
    assert_int_equal(scene->world->kill_total, 2);
    assert_int_equal(scene_count(scene, "stoker"), 1);
    Thing *first = scene_thing(scene, "stoker");
    scene_run(scene, 10, WALK);
    Thing *second = scene_nth_thing(scene, "stoker", 1);
    assert_non_null(second);
    assert_false(box_overlaps(thing_box(first), thing_box(second)));
    assert_int_equal(second->target.id, scene_body(scene)->id);
    assert_non_null(spawn_of(scene, "teleport_fog", 0));
    assert_int_equal(grid_light(&scene->world->grid, level_find_tag(scene->level, "g"), 5),
                     COLOUR_SET);
    hurt(scene, first, 100, NULL);
    scene_wait(scene, 70);
    assert_int_equal(said_at(scene, "won", 0), NONE);
    hurt(scene, second, 100, NULL);
    scene_wait(scene, 70);
    assert_int_not_equal(said_at(scene, "won", 0), NONE);
    scene_close(scene);
}

TEST(cells_become_other_entries_and_leave_no_body_in_a_wall)
{
    Scene *scene =
        scene_open(HALL("p = floor tag=p\nw = wall tag=w\n~ = floor damage=5", "p.w.......",
                        "[triggers]\non start: become p ~, become w \".\", wait 40, become p #\n"));
    scene_wait(scene, 39);
    assert_int_equal(scene_body(scene)->health, 95);
    scene_wait(scene, 1);
    assert_near(cells_east(scene_body(scene)), 2.5, 0);
    scene_run(scene, 30, WALK);
    assert_true(cells_east(scene_body(scene)) > 4);
    assert_int_equal(level_cell(scene->level, 1, 1)->kind, CELL_FLOOR);
    scene_close(scene);
}

TEST(a_wall_or_grate_breaks_to_bullets_projectiles_and_blasts_and_sends_its_target)
{
    static const char *const WEAPONS[] = {"pistol", "plasma_gun", "rocket_launcher"};
    for (size_t i = 0; i < 2 * COUNT_OF(WEAPONS); i++) {
        Scene *scene = scene_open(
            i % 2
                ? HALL("B = wall health=150 target=b", ".....B....", "[triggers]\non b: say b\n")
                : HALL("B = grate health=150 target=b", ".....B....", "[triggers]\non b: say b\n"),
            .give_all = true);
        wield(scene, WEAPONS[i / 2]);
        scene_run(scene, 300, FIRE);
        assert_true(grid_is_broken(&scene->world->grid, 6, 1));
        assert_int_equal(must_find(scene, EVENT_BREAK, 0, 0)->event.amount, 0);
        assert_int_not_equal(said_at(scene, "b", 0), NONE);
        scene_run(scene, 80, WALK);
        assert_true(cells_east(scene_body(scene)) > 8);
        scene_close(scene);
    }
}

TEST(a_blast_does_not_break_a_wall_behind_another)
{
    Scene *scene = scene_open(HALL("B = wall health=10", ".....BB...", ""));
    blast_deal(scene->world, cell_centre(5, 1), EYE_HEIGHT, 128, NULL);
    assert_true(grid_is_broken(&scene->world->grid, 6, 1));
    assert_false(grid_is_broken(&scene->world->grid, 7, 1));
    scene_close(scene);
}

TEST(a_conveyor_moves_bodies_and_pickups_but_not_lamps)
{
    Scene *scene = scene_open(HALL("> = floor push=0\nf = floor push=0 speed=0,5", ">>>>>ff>>>",
                                   "tonic 6.2 1.5\ncandle 8.5 1.5\nbarrel 10 1.5\n"));
    scene_wait(scene, 64);
    assert_near(cells_east(scene_body(scene)), 3.5, 0);
    assert_near(cells_east(scene_thing(scene, "tonic")), 6.7, 0.001);
    assert_near(cells_east(scene_thing(scene, "candle")), 8.5, 0);
    assert_int_equal(thing_box(scene_thing(scene, "barrel")).max.x, 11 * FIXED_CELL);
    scene_close(scene);
}

TEST(a_vent_throws_a_body_onto_a_ledge)
{
    Scene *scene = scene_open("[map]\nformat = 2\nheight = 300\n" HALL(
        "v = floor launch=16\nh = floor floor_z=130", ".vhhhhhhhh", ""));
    double highest = 0;
    for (int32_t tic = 0; tic < 70; tic++) {
        scene_run(scene, 1, WALK);
        highest = feet_of(scene_body(scene)) > highest ? feet_of(scene_body(scene)) : highest;
    }
    assert_near(highest, 16 * 17 / 2.0, 0);
    assert_near(feet_of(scene_body(scene)), 130, 0);
    scene_close(scene);
}

TEST(a_patrol_keeps_its_beat_until_it_sees_a_player)
{
    Scene *scene = scene_open(
        "[legend]\n> = floor turn=0\nv = floor turn=270\n< = floor turn=180\n"
        "^ = floor turn=90\n[grid]\n#########\n#.#>..v.#\n###.##..#\n###^..<.#\n#########\n"
        "[things]\nplayer 1.5 1.5 0\nrifleman 4.5 1.5 0 patrol\n");
    const Thing *guard = scene_thing(scene, "rifleman");
    int32_t laps = 0;
    for (int32_t tic = 0; tic < 2000; tic++) {
        scene_wait(scene, 1);
        assert_between(cells_east(guard), 3.4, 6.6);
        laps += guard->position.y < 2 * FIXED_CELL && guard->previous_position.y >= 2 * FIXED_CELL;
    }
    assert_true(laps >= 5);
    assert_int_equal(scene_event_count(scene, EVENT_STATE, 0), 0);
    move_to(scene, scene_body(scene), 7.5, 1.5);
    scene_wait(scene, 800);
    assert_int_not_equal(scene_state_tic(scene, guard->id, STATE_STRIKE, 0), NONE);
    scene_close(scene);
}

TEST(an_actor_can_send_and_say)
{
    Scene *scene = scene_open(
        HALL("", "..........", "horn 5.5 1.5\n[triggers]\non Blown: say heard\n"),
        .tables = "[actor horn]\nIDLE A 5 - IDLE.b\nIDLE.b A 0 say text=\"Toot, toot\" IDLE.c\n"
                  "IDLE.c A forever send signal=blown -\n");
    scene_wait(scene, 9);
    assert_int_equal(said_at(scene, "Toot, toot", 0), 5);
    assert_int_equal(said_at(scene, "heard", 0), 5);
    scene_close(scene);
}

static void append_random_action(Buffer *map, Random *random)
{
    static const char *const ACTIONS[] = {"open g",
                                          "close g",
                                          "floor a 40",
                                          "floor a -30 speed=13",
                                          "floor b 128 crush=3",
                                          "floor b 0",
                                          "ceiling a 20 speed=40 crush=9",
                                          "ceiling a 128",
                                          "ceiling b 60 speed=0.3",
                                          "become c #",
                                          "become c B",
                                          "become c v",
                                          "become c .",
                                          "become c >",
                                          "light a 102030",
                                          "spawn m",
                                          "wake m",
                                          "wait 3",
                                          "wait 17",
                                          "wait 40",
                                          "objective x",
                                          "open l"};
    buffer_format(map, "%s, ", ACTIONS[random_below(random, COUNT_OF(ACTIONS))]);
}

static void write_random_works(Buffer *map, Random *random)
{
    buffer_append_text(
        map, "[legend]\na = floor tag=a\nb = floor tag=b\nc = floor tag=c\nG = door tag=g\n"
             "B = wall health=40\nv = floor launch=12\n> = floor push=30 speed=3\n"
             "L = lift floor_z=48 tag=l speed=9 wait=7\n[grid]\n#########\n#abcGL#.#\n");
    for (int32_t y = 0; y < 5; y++) {
        buffer_append_text(map, "#");
        for (int32_t x = 0; x < 7; x++) {
            buffer_append(
                map, y == 2 && x % 2 == 0 ? "." : &".....aabbccBv>L"[random_below(random, 15)], 1);
        }
        buffer_append_text(map, "#\n");
    }
    buffer_append_text(
        map, "#########\n[things]\nplayer 1.5 4.5\nstoker 3.5 4.5 patrol\nbarrel 5.5 4.5\n"
             "wisp 7.5 4.5 tag=m hidden\nravener 7.5 4.5 tag=m hidden\n[triggers]\n"
             "on start: send s0, send s1, send s2\n");
    for (int32_t line = 0; line < 3; line++) {
        buffer_format(map, "every s%d: ", line);
        for (int32_t i = 0; i < 8; i++) {
            append_random_action(map, random);
        }
        buffer_format(map, "wait 9, send s%d\n", line);
    }
}

/* As a save does it: the level is written out and read back, which renumbers its tags and styles.
 */
static World *reopen(const World *world, Level **level)
{
    Buffer text = {0};
    Buffer state = {0};
    Diagnostics diagnostics = {0};
    cmap_write(world->level, &text);
    world_snapshot(world, &state);
    *level = cmap_read("copy", text.bytes, text.size, &diagnostics);
    assert_non_null(*level);
    World *copy = world_restore(*level, world->tables, state.bytes, state.size);
    assert_non_null(copy);
    buffer_free(&text);
    buffer_free(&state);
    diagnostics_free(&diagnostics);
    return copy;
}

TEST(random_machines_trap_no_body_and_go_on_alike_from_a_save_in_mid_sequence)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        Buffer map = {0};
        write_random_works(&map, &random);
        Scene *scene = scene_open(buffer_text(&map), .seed = seed, .god = true);
        World *world = scene->world;
        World *copy = NULL;
        Level *level = NULL;
        for (int32_t tic = 0; tic < 500; tic++) {
            const int32_t whim = random_roll(&random);
            const TicCommand command = {whim < 20 ? (int32_t)random_next(&random) : 0, THRUST_WALK,
                                        .buttons = whim % 16 == 0 ? BUTTON_FIRE : BUTTON_USE};
            copy = tic == 100 + (int32_t)seed ? reopen(world, &level) : copy;
            world_tic(world, &command);
            if (copy != NULL) {
                world_tic(copy, &command);
            }
            for (int32_t i = 0; i < world->things.count; i++) {
                const Thing *thing = world_thing_at(world, i);
                if (thing_alive(thing) && !body_fits(world, body_of(world, thing), thing)) {
                    fail_msg("seed %d, tic %d: %s is stuck at %d,%d,%d", (int)seed, tic,
                             thing_actor(world, thing)->name, thing->position.x, thing->position.y,
                             thing->z);
                }
            }
        }
        assert_int_equal(world_hash(copy), world_hash(world));
        world_free(copy);
        level_free(level);
        scene_close(scene);
        buffer_free(&map);
    }
}

TEST(calling_a_lift_that_is_down_does_not_keep_it_there)
{
    Scene *scene = scene_open(HALL("L = lift floor_z=64 tag=l speed=64 wait=10", "..L.......",
                                   "[triggers]\non start: send l, wait 6, send l\n"));
    scene_wait(scene, 11);
    assert_int_equal(opening_at(scene, 3).floor, 0);
    scene_wait(scene, 1);
    assert_near(in_units(opening_at(scene, 3).floor), 64, 0);
    scene_close(scene);
}

TEST(a_lift_sinks_to_where_the_floor_beside_it_has_moved)
{
    Scene *scene = scene_open(HALL("L = lift floor_z=64 tag=l\np = floor tag=p", "..Lp......",
                                   "[triggers]\non start: floor p -48 speed=48, wait 2, send l\n"));
    scene_wait(scene, 40);
    assert_near(in_units(opening_at(scene, 3).floor), -48, 0);
    scene_close(scene);
}

TEST(a_raised_lamp_keeps_its_height_over_a_floor_that_moves)
{
    Scene *scene = scene_open(
        HALL("p = floor tag=p", "..p.......",
             "candle 3.5 1.5 0 z=20\n[triggers]\non start: floor p 40, wait 30, floor p -16\n"));
    for (int32_t tic = 0; tic < 70; tic++) {
        scene_wait(scene, 1);
        assert_near(feet_of(scene_thing(scene, "candle")),
                    in_units(opening_at(scene, 3).floor) + 20, 0);
    }
    scene_close(scene);
}

TEST(a_shot_at_the_slanted_half_of_a_wall_breaks_that_wall)
{
    Scene *scene = scene_open(HALL("B = wall health=1", ".../B.....", ""));
    scene_run(scene, 10, FIRE);
    assert_true(grid_is_broken(&scene->world->grid, 5, 1));
    scene_close(scene);
}

TEST(a_broken_wall_that_becomes_itself_is_whole_again)
{
    Scene *scene = scene_open(
        HALL("B = wall health=10 tag=b", "...B......", "[triggers]\non mend: become b B\n"));
    wall_damage(scene->world, (Vec2){4, 1}, 10);
    assert_int_equal(grid_blocks(&scene->world->grid, 4, 1), 0);
    send(scene, "mend");
    scene_wait(scene, 1);
    assert_int_equal(grid_blocks(&scene->world->grid, 4, 1), BLOCK_WALL);
    scene_close(scene);
}

TEST(wake_rouses_only_the_monsters_with_its_tag)
{
    Scene *scene = scene_open(HALL("", ".#...#....",
                                   "stoker 4.5 1.5 0 tag=a\nrifleman 8.5 1.5 0\n"
                                   "[triggers]\non start: wake a\n"));
    scene_wait(scene, 5);
    assert_int_not_equal(state_of(scene, scene_thing(scene, "stoker")), STATE_IDLE);
    assert_int_equal(state_of(scene, scene_thing(scene, "rifleman")), STATE_IDLE);
    scene_close(scene);
}

TEST(a_vent_throws_a_barrel_and_leaves_a_pickup_lying)
{
    Scene *scene =
        scene_open(HALL("v = floor launch=8", "...v.v....", "barrel 4.5 1.5\nmedkit 6.5 1.5\n"));
    scene_wait(scene, 5);
    assert_true(feet_of(scene_thing(scene, "barrel")) > 20);
    assert_near(feet_of(scene_thing(scene, "medkit")), 0, 0);
    scene_close(scene);
}

TEST(a_conveyor_leaves_a_floater_until_it_is_dead)
{
    Scene *scene = scene_open(HALL("> = floor push=0", ".#>>>>>>>>", "wisp 4.5 1.5 0\n"),
                              .tables = "[actor wisp]\nDEATH A forever - -\n");
    Thing *wisp = scene_thing(scene, "wisp");
    scene_wait(scene, 10);
    assert_near(cells_east(wisp), 4.5, 0);
    hurt(scene, wisp, wisp->health, NULL);
    scene_wait(scene, 10);
    assert_true(cells_east(wisp) > 4.7);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_wait_takes_time_and_a_send_arrives_in_the_next_tic),
        cmocka_unit_test(on_runs_once_when_all_are_sent_and_every_is_deaf_while_it_runs),
        cmocka_unit_test(a_line_that_sends_its_own_signal_goes_round),
        cmocka_unit_test(a_plate_and_a_note_act_once_each_time_that_they_are_entered),
        cmocka_unit_test(a_switch_can_be_used_again_only_when_that_would_do_something),
        cmocka_unit_test(a_wall_shows_its_note_when_it_is_used),
        cmocka_unit_test(a_door_that_is_told_to_close_waits_for_the_doorway_to_clear),
        cmocka_unit_test(a_lift_takes_its_own_speed_and_wait_and_answers_its_tag),
        cmocka_unit_test(a_ceiling_waits_on_a_body_or_crushes_it_every_four_tics),
        cmocka_unit_test(a_floor_carries_what_is_on_it_and_stops_short_of_squeezing),
        cmocka_unit_test(a_floor_that_is_shut_against_its_ceiling_opens_to_bodies_and_to_noise),
        cmocka_unit_test(hidden_things_count_from_the_start_and_hold_back_their_target),
        cmocka_unit_test(cells_become_other_entries_and_leave_no_body_in_a_wall),
        cmocka_unit_test(
            a_wall_or_grate_breaks_to_bullets_projectiles_and_blasts_and_sends_its_target),
        cmocka_unit_test(a_blast_does_not_break_a_wall_behind_another),
        cmocka_unit_test(a_conveyor_moves_bodies_and_pickups_but_not_lamps),
        cmocka_unit_test(a_vent_throws_a_body_onto_a_ledge),
        cmocka_unit_test(a_patrol_keeps_its_beat_until_it_sees_a_player),
        cmocka_unit_test(an_actor_can_send_and_say),
        cmocka_unit_test(random_machines_trap_no_body_and_go_on_alike_from_a_save_in_mid_sequence),
        cmocka_unit_test(calling_a_lift_that_is_down_does_not_keep_it_there),
        cmocka_unit_test(a_lift_sinks_to_where_the_floor_beside_it_has_moved),
        cmocka_unit_test(a_raised_lamp_keeps_its_height_over_a_floor_that_moves),
        cmocka_unit_test(a_shot_at_the_slanted_half_of_a_wall_breaks_that_wall),
        cmocka_unit_test(a_broken_wall_that_becomes_itself_is_whole_again),
        cmocka_unit_test(wake_rouses_only_the_monsters_with_its_tag),
        cmocka_unit_test(a_vent_throws_a_barrel_and_leaves_a_pickup_lying),
        cmocka_unit_test(a_conveyor_leaves_a_floater_until_it_is_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
