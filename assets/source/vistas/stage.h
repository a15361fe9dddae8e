/* Draws a model into a vista in perspective and under lights of its own, where the sprites' shared
 * rig would light it like a toy. */
#pragma once

#include "vistas/vista.h"

enum { STAGE_MAX_LIGHTS = 6 };

typedef struct {
    Vec position, colour;
    float reach; /* where it has fallen to half; 0 ends the list */
    bool shadows;
} StageLight;

typedef struct {
    float x, y; /* where the model's origin falls in the vista */
    float zoom; /* pixels to a unit in the plane z = 0 */
    Vec eye;    /* in the model's units; it looks along -z */
    float yaw;  /* degrees by which the eye and the lights stand round the model */
    Vec ambient;
    Vec haze;
    float haze_units; /* haze hides most of what is this far behind z = 0 */
    StageLight lights[STAGE_MAX_LIGHTS];
    bool is_sprite; /* what is below y = 0 is hidden, and patterns move with their shapes */
} Stage;

void stage_draw(Vista *vista, const Bake *bake, const Model *model, const Stage *stage);

/* The model alone, full-bright, and anchored on its origin. */
Picture stage_cut_out(const Bake *bake, const Model *model, const Stage *stage, int width,
                      int height);
