#include "cinderhold/sim/snapshot.h"
#include "rig.h"

/* A secret lies behind the push-wall, and the exit behind the red door. */
static const char vault[] = "[map]\nformat = 1\n[legend]\nr = door key=red\nP = pushwall\n[grid]\n"
                            "############\n"
                            "#......r...X\n"
                            "#......#...#\n"
                            "##P#########\n"
                            "#.....######\n"
                            "#.....######\n"
                            "############\n"
                            "[things]\n1 1.5 1.5 0\n13 5.5 2.5 0\n";

static bool has_seen(const App *app, int32_t x, int32_t y)
{
    return explored_has(&app->shell.session.explored, y * app->shell.session.world->grid.width + x);
}

static void turn_right_round(App *app)
{
    for (int32_t i = 0; i < 8; i++) {
        app->shell.seats[0].turn = ANGLE_45;
        rig_wait(app, 2);
    }
}

TEST(the_map_holds_what_has_been_seen_and_a_save_keeps_it)
{
    App *app = rig_play(vault);
    turn_right_round(app);
    rig_close(app);
    app = rig_launch((Launch){0});
    rig_choose(app, "Continue");
    for (int32_t y = 1; y <= 5; y++) {
        for (int32_t x = 1; x <= 10; x++) {
            if (!(grid_blocks(&app->shell.session.world->grid, x, y) & BLOCK_WALL)) {
                assert_int_equal(has_seen(app, x, y), y <= 2 && x <= 7);
            }
        }
    }
    rig_close(app);
}

TEST(the_way_leads_to_the_key_and_then_to_the_exit)
{
    App *app = rig_play(vault);
    const Automap *map = &app->shell.session.automaps[0];
    rig_tap(app, SDL_SCANCODE_G);
    assert_true(map->is_open);
    assert_int_equal(map->objective, OBJECTIVE_FETCH);
    app->shell.seats[0].turn = angle_of((Vec2){4, 1});
    rig_send_key(SDL_SCANCODE_W, true);
    rig_wait(app, 35);
    assert_int_equal(map->objective, OBJECTIVE_EXIT);
    assert_int_equal(fixed_floor(map->route.points[map->route.count - 1].position.x), 10);
    rig_close(app);
}

TEST(panning_and_zooming_move_the_map_and_not_the_player)
{
    App *app = rig_play(vault);
    const Automap *map = &app->shell.session.automaps[0];
    rig_tap(app, SDL_SCANCODE_TAB);
    rig_tap(app, SDL_SCANCODE_F);
    rig_send_key(SDL_SCANCODE_D, true);
    rig_send_key(SDL_SCANCODE_EQUALS, true);
    rig_send_motion(0, 30);
    rig_wait(app, 10);
    assert_true(map->pan.x > 1 && map->pan.y > 0.5F && map->zoom > 0.5F);
    assert_true(vec2_is_zero(rig_body(app, 0)->velocity));
    rig_tap(app, SDL_SCANCODE_TAB);
    rig_wait(app, 1);
    assert_int_equal(app->shell.session.commands[0].right, THRUST_STRAFE_RUN);
    rig_close(app);
}

TEST(a_map_that_turns_keeps_what_is_ahead_at_the_top_and_pans_that_way)
{
    App *app = rig_play(vault);
    const World *world = app->shell.session.world;
    Automap map = {0};
    for (Angle facing = ANGLE_45 / 3; facing < 7U * ANGLE_45; facing += ANGLE_45) {
        const Overhead overhead = {.canvas = {.width = 200, .height = 200},
                                   .world = world,
                                   .centre = {5.5F, 1.5F},
                                   20,
                                   .turn = automap_turn(facing, true)};
        const Point ahead = overhead_point(
            &overhead, vec2_add(cell_centre(5, 1), angle_vector(facing, 2 * FIXED_CELL)));
        assert_near(ahead.x, 100, 0.5);
        assert_near(ahead.y, 60, 0.5);
    }
    automap_pan(&map, world, 0, (Point){0, -0.1F}, true);
    assert_near(map.pan.x, 3.4, 0.01);
    assert_near(map.pan.y, 0, 0.01);
    rig_close(app);
}

TEST(the_inspector_tells_a_monsters_mind_and_holds_steps_and_slows_time)
{
    App *app = rig_play("[map]\nformat = 1\n[grid]\n#########\n#.......X\n#########\n"
                        "[things]\n1 1.5 1.5 0\n3003 6.5 1.5 90\n");
    const World *world = app->shell.session.world;
    Card card = inspector_card(world, world_thing_at(world, 1), rig_body(app, 0)->position);
    assert_contains(card.lines[1], "IDLE, tics left");
    assert_contains(card.lines[3], "rotation 3");
    rig_tap(app, SDL_SCANCODE_F3);
    rig_tap(app, SDL_SCANCODE_LCTRL);
    rig_wait(app, 20);
    card = inspector_card(world, world_thing_at(world, 1), rig_body(app, 0)->position);
    assert_contains(card.lines[2], "target player #1");
    assert_int_equal(app->shell.session.inspector.shot_count, 1);
    assert_near(app->shell.session.inspector.shots[0].along, 5 * FIXED_CELL, FIXED_CELL / 4.0);

    rig_tap(app, SDL_SCANCODE_F6);
    rig_wait(app, 5);
    assert_int_equal(world->tic, 20);
    rig_tap(app, SDL_SCANCODE_F7);
    rig_wait(app, 5);
    assert_int_equal(world->tic, 21);
    rig_tap(app, SDL_SCANCODE_F6);
    rig_tap(app, SDL_SCANCODE_F8);
    rig_wait(app, 10);
    assert_int_equal(world->tic, 23);
    rig_tap(app, SDL_SCANCODE_F3);
    rig_wait(app, 2);
    assert_int_equal(world->tic, 25);
    rig_close(app);
}

static void save_and_wait(App *app, const char *name, const char *text)
{
    rig_write(name, text);
    rig_frame(app, NS_PER_SECOND / 2);
}

TEST(watching_reloads_a_saved_map_and_rides_out_a_bad_edit)
{
    const char *broken = "[map]\nformat = 1\n[grid]\n###\n#?#\n###\n";
    App *app = rig_launch((Launch){rig_write("mod/a.cmap", broken), .watches = true});
    assert_ptr_equal(app->transitions.screen, &title_screen);
    save_and_wait(app, "mod/a.cmap", vault);
    assert_ptr_equal(app->transitions.screen, &play_screen);
    rig_send_key(SDL_SCANCODE_W, true);
    rig_tap(app, SDL_SCANCODE_LCTRL);
    rig_wait(app, 12);
    rig_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_frame(app, 0);
    uint64_t hash = world_hash(app->shell.session.world);
    Vec2 place = rig_body(app, 0)->position;

    save_and_wait(app, "mod/a.cmap", broken);
    assert_contains(buffer_text(&app->shell.bad_edit.errors), "line 5, column 2");
    assert_true(world_hash(app->shell.session.world) == hash);

    save_and_wait(app, "mod/a.cmap", rig_hall);
    assert_int_equal(app->shell.bad_edit.errors.size, 0);
    assert_string_equal(app->shell.session.world->level->name, "Hall");
    assert_int_equal(rig_body(app, 0)->position.x, place.x);
    assert_int_equal(app->shell.session.world->players[0].inventory.ammo[0], 49);

    save_and_wait(app, "mod/tables/mine.ini", "[actor rifleman]\nhealth = 77\n");
    const Tables *tables = app->shell.session.world->tables;
    assert_int_equal(tables->actors[tables_find_actor(tables, "rifleman")].health, 77);
    assert_string_equal(app->shell.toast.text, "Reloaded");

    save_and_wait(app, "mod/sprites/barel/a0.png", "");
    assert_contains(app->shell.toast.text, "a0.png: this picture is not used");

    save_and_wait(app, "mod/a.cmap",
                  "[map]\nformat = 1\n[legend]\nr = door key=red\n[grid]\n#####\n#.r.X\n#####\n"
                  "[things]\nplayer 1.5 1.5\nred_card 3.5 1.5\n");
    assert_contains(app->shell.toast.text, "is out of reach");
    rig_close(app);
}

/* How many pixels change when the interface's picture is saved in one colour. */
static int32_t repaint(App *app, const char *name, const char *colour)
{
    Arena arena = {0};
    Image before = rig_picture(app);
    save_and_wait(
        app, arena_format(&arena, "mod/interface/%s.xpm", name),
        arena_format(&arena, "/* XPM */\nchar *p[] = {\"1 1 1 1\", \"a c %s\", \"a\"};\n", colour));
    Image after = rig_picture(app);
    const int32_t count =
        pixels_differing(&before, &after, (Rect){0, 0, after.width, after.height});
    image_free(&before);
    image_free(&after);
    arena_free(&arena);
    return count;
}

TEST(watching_reloads_the_pictures_of_the_hud_without_restarting_the_level)
{
    App *app = rig_launch((Launch){rig_write("mod/a.cmap", rig_hall), .watches = true});
    rig_wait(app, 10);
    repaint(app, "icon_health", "#00FF00");
    rig_wait(app, 20 * TICS_PER_SECOND);
    rig_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_frame(app, 0);
    const int32_t tic = app->shell.session.world->tic;
    assert_int_equal(repaint(app, "icon_health", "#00FF00"), 0);
    assert_true(repaint(app, "icon_health", "#0000FF") > 0);
    assert_int_equal(app->shell.session.world->tic, tic);
    rig_close(app);
}

TEST(watching_reloads_the_font_of_the_menus)
{
    rig_write("mod/pack.ini", "");
    const char *pack = rig_path("mod");
    App *app = rig_launch((Launch){.packs = {&pack, 1}, .watches = true});
    rig_choose(app, "Options");
    rig_wait(app, TICS_PER_SECOND);
    assert_int_equal(repaint(app, "icon_frags", "#00FF00"), 0);
    assert_true(repaint(app, "font", "#00FF00") > 0);
    rig_close(app);
}

int main(void)
{
    rig_prepare("aids");
    const struct CMUnitTest tests[] = {
        rig_test(the_map_holds_what_has_been_seen_and_a_save_keeps_it),
        rig_test(the_way_leads_to_the_key_and_then_to_the_exit),
        rig_test(panning_and_zooming_move_the_map_and_not_the_player),
        rig_test(a_map_that_turns_keeps_what_is_ahead_at_the_top_and_pans_that_way),
        rig_test(the_inspector_tells_a_monsters_mind_and_holds_steps_and_slows_time),
        rig_test(watching_reloads_a_saved_map_and_rides_out_a_bad_edit),
        rig_test(watching_reloads_the_pictures_of_the_hud_without_restarting_the_level),
        rig_test(watching_reloads_the_font_of_the_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
