#include "rig.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "screens/views.h"
#include "support/put.h"
#include "support/tree.h"

const char rig_hall[] = "[map]\nformat = 1\nname = Hall\n[grid]\n"
                        "############################################\n"
                        "#..........................................#\n"
                        "X..........................................#\n"
                        "#..........................................#\n"
                        "############################################\n"
                        "[things]\n1 1.5 2.5 0\n";

static Arena arena;
static const char *home_name, *home;

void rig_prepare(const char *name)
{
    home_name = name;
    rig_reset(NULL);
}

int rig_reset(void **state)
{
    (void)state;
    arena_free(&arena);
    home = path_join(&arena, path_absolute(&arena, BUILD_FOLDER "/tests/homes"), home_name);
    assert_true(folder_create(home));
    tree_empty(home);
    SDL_setenv("CINDERHOLD_HOME", home, 1);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    /* Any real pad that is plugged in must stay out of the tests. */
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    return 0;
}

const char *rig_path(const char *name)
{
    return path_join(&arena, home, name);
}

const char *rig_write(const char *name, const char *text)
{
    Diagnostics diagnostics = {0};
    assert_true(folder_create(path_folder(&arena, rig_path(name))));
    assert_true(file_write(rig_path(name), text, strlen(text), &diagnostics));
    diagnostics_free(&diagnostics);
    return rig_path(name);
}

void rig_copy(const char *from, const char *name)
{
    put_copy(rig_path(name), from);
}

const char *rig_read(const char *name)
{
    Buffer file = {0};
    read_whole_file(rig_path(name), &file);
    const char *text = arena_string(&arena, buffer_text(&file));
    buffer_free(&file);
    return text;
}

App *rig_launch(Launch launch)
{
    App *app = memory_alloc(1, sizeof *app);
    if (launch.window.width == 0) {
        launch.window = (Size){256, 144};
    }
    assert_true(app_open(app, launch));
    rig_frame(app, 0);
    return app;
}

App *rig_play(const char *map_text)
{
    App *app = rig_launch((Launch){.map = rig_write("typed.cmap", map_text)});
    assert_ptr_equal(app->transitions.screen, &play_screen);
    return app;
}

void rig_close(App *app)
{
    assert_true(app_close(app));
    free(app);
}

void rig_frame(App *app, int64_t frame_ns)
{
    app_frame(app, app->shell.now_ns + frame_ns);
    while (shell_is_busy(&app->shell) && !app->transitions.has_quit) {
        SDL_Delay(loader_state(&app->transitions.loader) == LOADER_WORKING);
        app_frame(app, app->shell.now_ns);
    }
    if (app->shell.session.checker != NULL && !app->transitions.has_quit) {
        checker_wait(app->shell.session.checker);
        if (checker_faults(app->shell.session.checker)->count > 0) {
            app_frame(app, app->shell.now_ns);
        }
    }
}

void rig_request(App *app, Request request)
{
    shell_request(&app->shell, request);
    rig_frame(app, 0);
}

void rig_wait(App *app, int32_t tics)
{
    for (int32_t i = 0; i < 2 * tics; i++) {
        rig_frame(app, FRAME_NS + 1);
    }
}

void rig_hold(App *app, SDL_Scancode key, int32_t tics)
{
    rig_send_key(key, true);
    rig_wait(app, tics);
    rig_send_key(key, false);
    rig_frame(app, 0);
}

void rig_skip(App *app, int32_t tics)
{
    for (int32_t tic = 0; tic < tics; tic++) {
        session_tic(&app->shell.session, (TicCommand[PLAYERS_MAX]){0});
    }
}

void rig_die(App *app, int32_t player)
{
    World *world = app->shell.session.played;
    Thing *body = &world->things.slots[world->players[player].body.slot];
    body->flags &= ~(uint32_t)THING_SHOOTABLE;
    body->health = 0;
    rig_skip(app, 70);
}

void rig_use_exit(App *app)
{
    rig_tap(app, SDL_SCANCODE_E);
    rig_wait(app, 1);
    assert_int_not_equal(app->shell.session.world->outcome, OUTCOME_PLAYING);
    rig_frame(app, 5 * NS_PER_SECOND);
}

void rig_wait_for_loader(App *app)
{
    for (rig_frame(app, 0); loader_state(&app->shell.backdrop) != LOADER_IDLE; rig_frame(app, 0)) {
        SDL_Delay(5);
    }
}

void rig_skip_previews(App *app)
{
    const MapList *maps = profile_maps(&app->shell.profile, app->shell.content);
    for (int32_t i = 0; i < maps->count; i++) {
        maps->entries[i].preview_tried = true;
    }
}

SaveList *rig_saves(App *app)
{
    app->shell.profile.has_saves = false;
    return profile_saves(&app->shell.profile);
}

void rig_send(SDL_Event event)
{
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
}

void rig_send_key(SDL_Scancode code, bool down)
{
    rig_send((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {code}}});
}

void rig_send_motion(int32_t right, int32_t down)
{
    rig_send((SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
}

void rig_send_window(SDL_WindowEventID id)
{
    rig_send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)id}});
}

void rig_tap(App *app, SDL_Scancode code)
{
    rig_send_key(code, true);
    rig_send_key(code, false);
    rig_frame(app, 0);
}

void rig_type(App *app, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    rig_send(event);
    rig_frame(app, 0);
}

void rig_click(App *app, int32_t x, int32_t y)
{
    rig_send((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}});
    rig_send(
        (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    rig_send((SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    rig_frame(app, 0);
}

void rig_drop(App *app, const char *path)
{
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
    rig_frame(app, 0);
}

SDL_Joystick *rig_attach_pad(App *app)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    return pad;
}

void rig_remove_pad(App *app, SDL_Joystick *pad)
{
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    rig_frame(app, 0);
}

void rig_tap_button(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    rig_frame(app, 0);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    rig_frame(app, 0);
}

void rig_set_axis(App *app, SDL_Joystick *pad, SDL_GameControllerAxis axis, float value)
{
    float raw = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * value - 1 : value;
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(raw * SDL_JOYSTICK_AXIS_MAX));
    rig_frame(app, 0);
}

const char *rig_page(const App *app)
{
    const MenuLook *look = &app->menus.menu.look;
    return app->menus.depth == 0 ? "" : look->is_front ? "Front" : look->title;
}

int32_t rig_row(const App *app, const char *label)
{
    const Menu *menu = &app->menus.menu;
    for (int32_t i = 0; i < menu->row_count && app->menus.depth > 0; i++) {
        if (strncmp(menu->rows[i].label, label, strlen(label)) == 0) {
            return i;
        }
    }
    fail_msg("the page '%s' has no row '%s'", rig_page(app), label);
    return 0;
}

void rig_select(App *app, const char *label)
{
    int32_t row = rig_row(app, label);
    for (int32_t i = 0; i < app->menus.menu.row_count && app->menus.menu.cursor.row != row; i++) {
        rig_tap(app, SDL_SCANCODE_DOWN);
    }
    assert_int_equal(app->menus.menu.cursor.row, row);
}

void rig_choose(App *app, const char *label)
{
    rig_select(app, label);
    rig_tap(app, SDL_SCANCODE_RETURN);
}

Camera rig_camera(const App *app, int32_t player)
{
    /* Each screen's state begins with its Viewing. */
    return views_of_player(&app->shell, app->transitions.state, player, (Rect){0, 0, 256, 144})
        .camera;
}

Image rig_picture(const App *app)
{
    Canvas canvas = app->shell.window.canvas;
    Image image = image_create(canvas.width, canvas.height);
    for (int32_t y = 0; y < canvas.height; y++) {
        memcpy(&image.pixels[y * image.width], canvas_row(canvas, y),
               (size_t)canvas.width * sizeof(Pixel));
    }
    return image;
}

int32_t pixels_differing(const Image *a, const Image *b, Rect area)
{
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            count += ((a->pixels[y * a->width + x] ^ b->pixels[y * a->width + x]) & 0xFFFFFFU) != 0;
        }
    }
    return count;
}
