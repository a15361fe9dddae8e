#include "monsters/blast.h"

enum { LOBES = 6 };
enum { CANVAS = 1024 }; /* pixels each way, with the anchor in the middle */

static bool lasts_through(const Blast *blast, char frame)
{
    return frame >= blast->first && frame <= blast->last;
}

static float age(const Blast *blast, char frame)
{
    return lerp(.05f, 1, (frame - blast->first) / hi(blast->last - blast->first, 1));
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
    Frame view = camera_view(camera);
    Vec centre = local(&view, blast->centre);
    centre.z = 0;
    Blaze blaze = blaze_new(CANVAS, CANVAS, V(CANVAS / 2.f, CANVAS / 2.f, 0), camera_zoom(camera),
                            blast->first);
    float time = age(blast, frame);
    centre.y -= blast->fall * time;
    float reach = blast->radius * lerp(.5f, 1, sqrtf(time)), erosion = ease(.35f, 1.2f, time);
    for (int i = 0; i <= LOBES; i++) { /* they roll out and up, and the last is the hot middle */
        float luck = hash(i, blast->first, 1), out = i < LOBES ? lerp(.45f, .95f, luck) : 0;
        Vec lobe = polar(centre, blast->first * 70.f + i * 137.5f, reach * out);
        lobe.y += reach * .35f * time * luck;
        blaze_cloud(&blaze,
                    (Cloud){lobe, reach * (.85f - .36f * out), lerp(.96f, .4f, time) - .22f * out,
                            erosion, time * 2, blast->first + i});
    }
    if (time < .3f) {
        blaze_star(&blaze, centre, reach * 1.9f, 11, .85f);
    }
    if (time < .7f) {
        blaze_sparks(&blaze, centre, reach, reach * 1.6f, (int)(blast->radius * .5f));
    }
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
    picture_overlay(&canvas, &body);
    for (const Blast *blast = blasts; blast && blast->first; blast++) {
        if (lasts_through(blast, frame)) {
            paint(&canvas, camera, blast, frame);
        }
    }
    bake_painted_frame(bake, &canvas, camera, frame);
    picture_free(&canvas);
    picture_free(&body);
}
