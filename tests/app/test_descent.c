/* A run of the Descent, through the menus. */
#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "rig.h"

static void finish_level(App *app)
{
    app->shell.session.played->outcome = OUTCOME_EXIT;
    rig_wait(app, 1);
    rig_frame(app, 5 * NS_PER_SECOND);
    rig_choose(app, "Continue");
}

static int32_t *hourglasses_of(App *app)
{
    World *world = app->shell.session.played;
    return &world->players[0].inventory.counters[tables_find_counter(world->tables, "hourglass")];
}

TEST(a_run_goes_down_with_its_upgrade_and_is_left_and_continued)
{
    App *app = rig_launch((Launch){0});
    rig_choose(app, "The Descent");
    rig_choose(app, "Type a seed");
    rig_type(app, "77");
    rig_choose(app, "Go down");
    const Session *session = &app->shell.session;
    assert_true(session->descent.seed == 77 && session->descent.depth == 1);
    rig_wait(app, 5);
    rig_tap(app, SDL_SCANCODE_F5);
    assert_int_equal(rig_saves(app)->count, 1);
    const size_t tables = session->world->tables->source_count;
    finish_level(app);
    assert_string_equal(rig_page(app), "Down to depth 2");
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_true(session->descent.depth == 2 && session->descent.score > 1000);
    assert_int_equal(session->world->tables->source_count, tables + 1);
    rig_hold(app, SDL_SCANCODE_W, 3);
    const uint64_t hash = world_hash(session->world);
    const int32_t score = session->descent.score;
    rig_close(app);

    app = rig_launch((Launch){0});
    session = &app->shell.session;
    assert_int_equal(rig_saves(app)->count, 1);
    rig_choose(app, "Continue");
    assert_string_equal(rig_page(app), "");
    assert_int_equal(world_hash(session->world), hash);
    assert_true(session->descent.depth == 2 && session->descent.score == score);
    finish_level(app);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_int_equal(session->world->tables->source_count, tables + 2);
    rig_close(app);
}

TEST(a_rewind_costs_an_hourglass_and_death_ends_the_run)
{
    App *app = rig_launch((Launch){.descent = "5"});
    const Session *session = &app->shell.session;
    rig_wait(app, 3);
    rig_hold(app, SDL_SCANCODE_R, 2);
    assert_true(session->world->tic >= 4);
    *hourglasses_of(app) = 2;
    session_begin(&app->shell.session, &app->shell.journal);
    rig_wait(app, 5);
    const int32_t before = session->world->tic;
    rig_hold(app, SDL_SCANCODE_R, 2);
    assert_true(session->world->tic < before);
    assert_int_equal(descent_hourglasses(&session->descent, session->world), 1);
    finish_level(app);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_int_equal(*hourglasses_of(app), 1);

    rig_die(app, 0);
    rig_tap(app, SDL_SCANCODE_E);
    assert_string_equal(rig_page(app), "The run is over");
    assert_int_equal(rig_saves(app)->count, 0);
    assert_int_equal(file_info(rig_path("saves/run-1")).kind, FILE_MISSING);
    rig_choose(app, "The same seed again");
    assert_true(session->descent.seed == 5 && session->descent.depth == 1);
    rig_die(app, 0);
    rig_close(app);
    const char *runs = rig_read("descent.txt");
    assert_contains(runs, " 2 3 1 5\n0 1 3 1 5\n");
    app = rig_launch((Launch){0});
    assert_int_equal(rig_saves(app)->count, 0);
    rig_close(app);
}

TEST(in_company_a_run_lasts_while_anyone_lives)
{
    App *app = rig_launch((Launch){0});
    rig_request(app, (Request){REQUEST_DESCENT, .party = {MODE_COOP, 2, {DEVICES_ALL}}, .seed = 3});
    rig_die(app, 0);
    rig_tap(app, SDL_SCANCODE_E);
    rig_wait(app, 2);
    assert_true(thing_alive(rig_body(app, 0)));
    World *world = app->shell.session.played;
    world->things.slots[world->players[1].body.slot].flags &= ~(uint32_t)THING_SHOOTABLE;
    rig_die(app, 0);
    assert_false(thing_alive(rig_body(app, 1)));
    rig_tap(app, SDL_SCANCODE_E);
    assert_string_equal(rig_page(app), "The run is over");
    rig_close(app);
}

int main(void)
{
    rig_prepare("descent");
    const struct CMUnitTest tests[] = {
        rig_test(a_run_goes_down_with_its_upgrade_and_is_left_and_continued),
        rig_test(a_rewind_costs_an_hourglass_and_death_ends_the_run),
        rig_test(in_company_a_run_lasts_while_anyone_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
