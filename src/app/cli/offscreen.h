/* Pictures of a level without a window, for `shot` and `bench`. */
#pragma once

#include "cli/arguments.h"
#include "session/painter.h"
#include "session/stage.h"

/* The options that offscreen_open() reads, for a command's table. */
#define OFFSCREEN_OPTIONS                                                                          \
    {"size", OPTION_SIZE, "WxH", "the picture's size; 1280x720 if not given", 1, IMAGE_SIDE_MAX},  \
        {"no-hud", OPTION_FLAG, NULL, "hide the HUD, the weapon and the crosshair"},               \
        {"renderer", OPTION_CHOICE, "fast|portable|reference|avx2", "which renderer draws"},       \
    {                                                                                              \
        "threads", OPTION_INTEGER, "N", "how many threads draw; 0 suits the machine", 0,           \
            RENDERER_THREADS_MAX                                                                   \
    }

typedef struct {
    Stage stage;
    World *world;
    Painter painter;
    Hud hud;
    bool shows_hud;
    Image image;
} Offscreen;

/* Loads the map that is the first operand, and prints its faults. Close it either way. */
bool offscreen_open(Offscreen *offscreen, const Arguments *arguments);

/* The second half of offscreen_open(), for a caller with a world of its own, who has opened
 * `stage.content`. */
bool offscreen_equip(Offscreen *offscreen, const Arguments *arguments, const World *world);

/* Draws into `image` what player 1 sees, from where they stand or else from `viewpoint`. */
void offscreen_draw(Offscreen *offscreen, const Viewpoint *viewpoint);
void offscreen_draw_world(Offscreen *offscreen, const World *world, const Camera *camera);

/* Writes `image` as a PNG file, or prints why it cannot. */
bool offscreen_save(const Offscreen *offscreen, const char *path);

void offscreen_close(Offscreen *offscreen);
