/* The whole game under SDL's dummy drivers, with a folder of its own and a clock that the test
 * turns. Input goes in as SDL's events, and pads are SDL's virtual ones. */
#pragma once

#include "app.h"
#include "support/test.h"

#define FRAME_NS (NS_PER_SECOND / 70)

/* A hall to run down, with the exit behind the player. */
extern const char rig_hall[];

/* Names the player's folder, after the test program, and empties it. */
void rig_prepare(const char *name);
/* Empties it again, as it is before each rig_test(). `state` is cmocka's, and may be null. */
int rig_reset(void **state);
#define rig_test(name) cmocka_unit_test_setup(name, rig_reset)
/* The path of a file in that folder, good until it is next emptied. */
const char *rig_path(const char *name);
const char *rig_write(const char *name, const char *text);

/* Copies a file there, and makes its folder. */
void rig_copy(const char *from, const char *name);

/* The file's text, good as long; the test fails if it is missing. */
const char *rig_read(const char *name);

/* Opens the title, or else `launch.map`. */
NEVER_NULL App *rig_launch(Launch launch);

/* Plays a map that is typed in the test. */
NEVER_NULL App *rig_play(const char *map_text);
void rig_close(App *app);

/* And then frames of no time, until any request has been performed. */
void rig_frame(App *app, int64_t frame_ns);
void rig_request(App *app, Request request);

/* Two frames for each tic. */
void rig_wait(App *app, int32_t tics);

/* Holds a key down for so many tics. */
void rig_hold(App *app, SDL_Scancode key, int32_t tics);

/* Runs idle tics without a frame. */
void rig_skip(App *app, int32_t tics);

/* The player drops dead, and lies for two seconds. */
void rig_die(App *app, int32_t player);

/* Uses the exit that the player faces, and waits for the tally. */
void rig_use_exit(App *app);

/* Runs frames until nothing is loading behind the menus. */
void rig_wait_for_loader(App *app);
/* Keeps the levels' pictures from loading there. */
void rig_skip_previews(App *app);
/* As they are on the disk. */
NEVER_NULL SaveList *rig_saves(App *app);

/* These only queue their event. */
void rig_send(SDL_Event event);
void rig_send_key(SDL_Scancode code, bool down);
void rig_send_motion(int32_t right, int32_t down);
void rig_send_window(SDL_WindowEventID id);

/* These run a frame too. */
void rig_tap(App *app, SDL_Scancode code);
void rig_type(App *app, const char *text);
void rig_click(App *app, int32_t x, int32_t y);
void rig_drop(App *app, const char *path);

NEVER_NULL SDL_Joystick *rig_attach_pad(App *app);
void rig_remove_pad(App *app, SDL_Joystick *pad);
void rig_tap_button(App *app, SDL_Joystick *pad, SDL_GameControllerButton button);

/* From -1 to 1 for a stick, and from 0 to 1 for a trigger. */
void rig_set_axis(App *app, SDL_Joystick *pad, SDL_GameControllerAxis axis, float value);

/* The top page's title: "Front" for the title's menu, and "" when none is open. */
const char *rig_page(const App *app);

/* The row whose label begins so; the test fails if there is none. */
int32_t rig_row(const App *app, const char *label);

/* With the keyboard: moves to the row, and then also accepts it. */
void rig_select(App *app, const char *label);
void rig_choose(App *app, const char *label);

static inline const Thing *rig_body(const App *app, int32_t player)
{
    return world_body(app->shell.session.world, player);
}

/* As the last frame showed it. */
Camera rig_camera(const App *app, int32_t player);

/* A copy of the last frame. */
Image rig_picture(const App *app);
int32_t pixels_differing(const Image *a, const Image *b, Rect area);
