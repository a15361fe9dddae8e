/* Pictures of a level without a window, for `shot` and `bench`. */
#pragma once

#include "painter.h"
#include "stage.h"

/* The options that studio_open() reads, for a command's table. */
#define STUDIO_OPTIONS                                                                             \
    {"size", OPTION_SIZE, "WxH", "the picture's size; 1280x720 if not given", 1, IMAGE_SIDE_MAX},  \
        {"no-hud", OPTION_FLAG, NULL, "hide the HUD, the weapon and the crosshair"},               \
        {"renderer", OPTION_CHOICE, "fast|portable|reference", "which renderer draws"},            \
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
} Studio;

/* Loads the map that is the first operand, and prints its faults. Close the studio either way. */
bool studio_open(Studio *studio, const Arguments *arguments);

/* The second half of studio_open(), for a caller with a world of its own, who has opened
 * `stage.content`. */
bool studio_equip(Studio *studio, const Arguments *arguments, const World *world);

/* Draws into `image` what player 1 sees, from where they stand or else from `pose`. */
void studio_draw(Studio *studio, const Pose *pose);
void studio_draw_world(Studio *studio, const World *world, const Camera *camera);

/* Writes `image` as a PNG file, or prints why it cannot. */
bool studio_save(const Studio *studio, const char *path);

void studio_close(Studio *studio);
