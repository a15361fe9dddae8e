#include "monsters/blast.h"

#include "effects/effects.h"

enum { CANVAS = 1024 }; /* pixels each way, with the anchor in the middle */

static bool lasts_through(const Blast *blast, char frame)
{
    return frame >= blast->first && frame <= blast->last;
}

static float age(const Blast *blast, char frame)
{
    return lerp(.04f, .92f, (frame - blast->first) / hi(blast->last - blast->first, 1));
}

static void light(Model *model, const Blast *blast, char frame)
{
    Vec colour = blast->palette == BLAZE_GREEN    ? V(.15, .6, .08)
                 : blast->palette == BLAZE_BLUE   ? V(.1, .3, .8)
                 : blast->palette == BLAZE_VIOLET ? V(.45, .12, .7)
                                                  : V(.8, .36, .06);
    model->bone = WORLD;
    glow_light(model, blast->centre, mul(colour, 1 - age(blast, frame)), blast->radius * 2.6f);
}

static void paint(Picture *canvas, Camera camera, const Blast *blast, char frame)
{
    Frame view = joint(WORLD, V(0, 0, 0), V(-camera.pitch, camera.yaw, 0));
    Vec centre = local(&view, blast->centre);
    centre.z = 0;
    Blaze blaze = blaze_new(CANVAS, CANVAS, V(CANVAS / 2.f, CANVAS / 2.f, 0), camera_zoom(camera),
                            blast->first);
    paint_explosion(&blaze, centre, blast->radius, age(blast, frame));
    blaze_paint(&blaze, blast->palette, canvas);
    blaze_free(&blaze);
}

void bake_blasted_frame(Bake *bake, Model *model, Camera camera, char frame, const Blast *blasts)
{
    if (!bake_wants(bake, frame)) {
        return;
    }
    for (const Blast *blast = blasts; blast && blast->first; blast++) {
        if (lasts_through(blast, frame)) {
            light(model, blast, frame);
        }
    }
    Picture body = bake_render(bake, model, camera), canvas = picture_new(CANVAS, CANVAS);
    canvas.anchor_x = canvas.anchor_y = CANVAS / 2;
    picture_draw(&canvas, &body, canvas.anchor_x - body.anchor_x, canvas.anchor_y - body.anchor_y);
    for (const Blast *blast = blasts; blast && blast->first; blast++) {
        if (lasts_through(blast, frame)) {
            paint(&canvas, camera, blast, frame);
        }
    }
    bake_painted_frame(bake, &canvas, camera, frame);
    picture_free(&canvas);
    picture_free(&body);
}
