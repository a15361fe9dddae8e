/* Devices that hurry, vanish or fail. */
#include <string.h>

#include "rig.h"
#include "support/shipped.h"

static WeaponId weapon_after(const int32_t *notches, size_t count, int32_t tics_between)
{
    App *app = rig_play(rig_hall);
    const WorldSetup setup = {.skill = 3, .player_count = 1, .give_all = true};
    Session *session = &app->shell.session;
    session_replace_world(session,
                          world_create(session->stage.level, session->stage.tables, &setup));
    session_begin(session, session->journal);
    for (size_t i = 0; i < count; i++) {
        rig_send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = notches[i]}});
        rig_wait(app, tics_between);
    }
    rig_wait(app, 70);
    const WeaponId weapon = session->world->players[0].inventory.weapon;
    rig_close(app);
    return weapon;
}

TEST(quick_wheel_notches_move_as_many_weapons_as_slow_ones)
{
    static const int32_t four[] = {-1, -1, -1, -1};
    const WeaponId slowly = weapon_after(four, 4, 3);
    assert_int_not_equal(weapon_after(four, 1, 3), slowly);
    assert_int_equal(weapon_after(four, 4, 0), slowly);
    assert_int_equal(weapon_after((int32_t[]){-5, 1}, 2, 0), slowly);
}

/* SDL's disk driver writes what would be heard. */
static void plug_in_speaker(const char *name)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", rig_path(name), 1);
}

static void lose_speaker(App *app)
{
    rig_send((SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = 2}});
    rig_frame(app, 0);
}

/* Lets it play for a second. Returns how many bytes it has played in all. */
static uint64_t let_speaker_play(const char *name)
{
    enum { BYTES_PER_SECOND = 44100 * 4 };
    const char *path = rig_path(name);
    const uint64_t goal = file_info(path).size + BYTES_PER_SECOND;
    for (int32_t i = 0; i < 3000 && file_info(path).size < goal; i++) {
        SDL_Delay(10);
    }
    assert_true(file_info(path).size >= goal);
    return file_info(path).size;
}

/* Fails if it never sounded. Windows lets nobody read the file until the device is closed. */
static size_t bytes_before_sound(const char *name)
{
    Buffer samples = {0};
    read_whole_file(rig_path(name), &samples);
    size_t silent = 0;
    while (silent < samples.size && samples.bytes[silent] == 0) {
        silent++;
    }
    assert_true(silent < samples.size);
    buffer_free(&samples);
    return silent;
}

TEST(the_music_goes_on_through_another_device_when_one_is_lost)
{
    App *app = rig_play(rig_hall);
    plug_in_speaker("second.raw");
    lose_speaker(app);
    const uint64_t played = let_speaker_play("second.raw");
    rig_close(app);
    assert_true(bytes_before_sound("second.raw") < played);
}

TEST(a_level_begun_with_the_device_lost_is_heard_once_one_is_plugged_in)
{
    rig_write("settings.ini", "[sound]\nmusic = 0\n");
    App *app = rig_launch((Launch){0});
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    lose_speaker(app);
    rig_drop(app, rig_write("hall.cmap", rig_hall));
    rig_tap(app, SDL_SCANCODE_LCTRL);
    rig_wait(app, 3 * TICS_PER_SECOND);
    plug_in_speaker("later.raw");
    rig_wait(app, 3 * TICS_PER_SECOND);
    const uint64_t before_shot = let_speaker_play("later.raw");
    rig_tap(app, SDL_SCANCODE_LCTRL);
    rig_wait(app, 10);
    const uint64_t played = let_speaker_play("later.raw");
    rig_close(app);
    assert_in_range(bytes_before_sound("later.raw"), before_shot, played);
}

#if defined(WRAPS_SDL)

static int32_t textures_asked_for;
static bool card_is_full;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker gives these names. */
SDL_Texture *__real_SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int use, int w, int h);
SDL_Texture *__wrap_SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int use, int w, int h);

SDL_Texture *__wrap_SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int use, int w, int h)
{
    textures_asked_for++;
    return card_is_full ? NULL : __real_SDL_CreateTexture(renderer, format, use, w, h);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* SDL's software renderer stands in for a card, and leaves its picture in the window's surface. */
static void assert_window_shows_the_frame(const App *app)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(app->shell.window.handle);
    Image shown = {surface->w, surface->h, surface->pixels};
    Image drawn = rig_picture(app);
    Image black = image_create(drawn.width, drawn.height);
    const Rect all = {0, 0, drawn.width, drawn.height};
    assert_int_equal(pixels_differing(&shown, &drawn, all), 0);
    assert_true(pixels_differing(&shown, &black, all) > all.width * all.height / 2);
    image_free(&drawn);
    image_free(&black);
}

static void reset_card(App *app)
{
    SDL_FillRect(SDL_GetWindowSurface(app->shell.window.handle), NULL, 0);
    rig_send((SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    rig_frame(app, 0);
}

TEST(the_picture_outlives_a_reset_of_the_card_and_a_texture_that_cannot_be_made)
{
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    textures_asked_for = 0;
    App *app = rig_launch((Launch){0});
    assert_int_equal(textures_asked_for, 1);
    reset_card(app);
    assert_int_equal(textures_asked_for, 2);
    assert_window_shows_the_frame(app);

    card_is_full = true;
    reset_card(app);
    assert_window_shows_the_frame(app);
    rig_choose(app, "Options");
    assert_window_shows_the_frame(app);
    assert_int_equal(textures_asked_for, 3);
    rig_close(app);
}

#endif

int main(void)
{
    rig_prepare("devices");
    const struct CMUnitTest tests[] = {
        rig_test(quick_wheel_notches_move_as_many_weapons_as_slow_ones),
        rig_test(the_music_goes_on_through_another_device_when_one_is_lost),
        rig_test(a_level_begun_with_the_device_lost_is_heard_once_one_is_plugged_in),
#if defined(WRAPS_SDL)
        rig_test(the_picture_outlives_a_reset_of_the_card_and_a_texture_that_cannot_be_made),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
