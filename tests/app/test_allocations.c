/* Once a level's first frame is on the screen, playing it asks for no more memory. */
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "rig.h"

#if defined(WRAPS_ALLOCATION)

static SDL_atomic_t allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker gives these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    SDL_AtomicIncRef(&allocations);
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    SDL_AtomicIncRef(&allocations);
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    SDL_AtomicIncRef(&allocations);
    return __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Since it was last asked. */
static int take_count(void)
{
    return SDL_AtomicSet(&allocations, 0);
}

TEST(the_game_s_allocations_and_sdl_s_are_counted)
{
    take_count();
    free(memory_alloc(1, 1));
    assert_int_equal(take_count(), 1);
    SDL_free(SDL_malloc(1));
    assert_int_equal(take_count(), 1);
}

/* The bot stands in for the player's hands, so what it allocates is left out. */
TEST(a_whole_level_is_played_without_allocating)
{
    App *app = rig_launch((Launch){.map = SOURCE_FOLDER "/maps/02-boilers.cmap"});
    const World *world = app->shell.session.world;
    /* SDL keeps room for the mark that ends each poll. */
    rig_frame(app, 0);
    Bot *bot = bot_create(0, 0, BOT_PERFECT);
    while (world->outcome == OUTCOME_PLAYING && world->tic < 300 * TICS_PER_SECOND) {
        const TicCommand commands[PLAYERS_MAX] = {bot_command(bot, world)};
        take_count();
        session_tic(&app->shell.session, commands);
        if (world->tic % 4 == 0) {
            app->shell.stale = true;
            rig_frame(app, 0);
        }
        if (take_count() != 0 && world->outcome == OUTCOME_PLAYING) {
            fail_msg("tic %d allocated", world->tic);
        }
    }
    assert_true(world->tic > REWIND_TICS / 2);
    bot_free(bot);
    rig_close(app);
}

TEST(keys_pickups_the_map_and_a_death_allocate_nothing_at_half_scale)
{
    rig_write("settings.ini", "[video]\nrender_scale = 50\nframe_times = yes\n");
    App *app = rig_play("[map]\nformat = 1\n[grid]\n"
                        "##############\n"
                        "#............X\n"
                        "##############\n"
                        "[things]\n1 1.5 1.5 0\nlight_armour 2.5 1.5 0\nblue_card 3.5 1.5 0\n"
                        "rocket_launcher 4.5 1.5 0\nred_skull 5.5 1.5 0\nforgemaster 11.5 1.5 180\n"
                        "slaglord 9.5 1.5 180\n");
    assert_int_equal(app->shell.window.canvas.width, 128);
    /* The map's labels are scaled when it is first seen, and SDL keeps room for events. */
    rig_tap(app, SDL_SCANCODE_TAB);
    rig_wait(app, 2);
    rig_send_key(SDL_SCANCODE_W, true);
    rig_tap(app, SDL_SCANCODE_TAB);
    take_count();
    rig_wait(app, 20);
    rig_tap(app, SDL_SCANCODE_TAB);
    assert_true(app->shell.session.automaps[0].is_open);
    rig_wait(app, 5);
    rig_tap(app, SDL_SCANCODE_TAB);
    rig_tap(app, SDL_SCANCODE_LCTRL);
    for (int32_t tic = 0; tic < 600 && app->shell.session.world->players[0].dead_tics < 60; tic++) {
        rig_wait(app, 1);
    }
    assert_int_equal(take_count(), 0);
    assert_true(player_has_key(&app->shell.session.world->players[0], KEY_RED));
    assert_false(thing_alive(rig_body(app, 0)));
    rig_close(app);
}

int main(void)
{
    SDL_SetMemoryFunctions(__wrap_malloc, __wrap_calloc, __wrap_realloc, free);
    rig_prepare("allocations");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_s_allocations_and_sdl_s_are_counted),
        rig_test(a_whole_level_is_played_without_allocating),
        rig_test(keys_pickups_the_map_and_a_death_allocate_nothing_at_half_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

int main(void)
{
    return TEST_SKIPPED;
}

#endif
