/* Turns a model into a picture. */
#pragma once

#include "core/field.h"
#include "core/picture.h"

typedef struct {
    float yaw, pitch; /* degrees; a positive pitch looks down */
    bool floor;       /* hides what is below y = 0 */
    float zoom;       /* pixels to a unit; 0 means 1 */
    float size;       /* how many times larger than modelled it stands in the game; 0 means 1 */
    float detail;     /* size of shading features in units; 0 means a pixel, or .5 in perspective */
    float lit_height; /* the light grows up to this height, to draw the eye to a face; 0 is even */
    bool soft;        /* true alpha and no outline: for the interface */
    int colours;      /* 0 means 256; a giant of few hues takes less room with fewer */

    /* If z is above 0, perspective for a thing in the world, as seen from this point: tops show
     * below it and undersides above. What lies at z = 0 keeps its size. Use it with no pitch. */
    Vec eye;

    /* Above 0, perspective for a held weapon: the eye is at the origin, looking down -z at the
     * middle of a screen `screen_lines` tall. Both are in pixels. */
    float focal;
    int screen_lines;
} Camera;

#define CAMERA_MONSTER ((Camera){.pitch = 8, .floor = true, .lit_height = 115})
#define CAMERA_CORPSE ((Camera){.pitch = 20, .floor = true, .lit_height = 115})

float camera_zoom(Camera camera);
float camera_detail(Camera camera);
/* Its axes: x to the right, y up and z towards the eye. */
Frame camera_view(Camera camera);

/* A trimmed picture, anchored on the model's origin or, in perspective, on the screen's bottom
 * centre. `field` is the model's, made with camera_detail(). A draft has one ray to a pixel. */
Picture render_view(const Model *model, Field *field, Camera camera, bool draft);
