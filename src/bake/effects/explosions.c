#include "effects/effects.h"

#include "scenery/scenery.h"
#include "weapons/fittings.h"

enum { BILLOWS = 7 };

void paint_explosion(Blaze *blaze, Vec centre, float radius, float time)
{
    float r = radius * lerp(.42f, 1, sqrtf(time)), heat = lerp(.94f, .42f, time * time);
    float erosion = ease(.3f, 1, time) * .95f;
    centre.y += radius * .18f * time;
    blaze_cloud(blaze, (Cloud){centre, r * .85f, heat, erosion, time * 2, BILLOWS});
    for (int i = 0; i < BILLOWS; i++) {
        Vec out = blaze_polar(centre, (i + hash(i, 1, 2) * .7f) * 360 / BILLOWS,
                              r * lerp(.5f, .95f, hash(i, 2, 2)));
        blaze_cloud(blaze, (Cloud){out, r * lerp(.36f, .52f, hash(i, 3, 2)),
                                   heat - .42f * hash(i, 4, 2), erosion, time * 2, i});
    }

    if (time < .3f) {
        blaze_star(blaze, centre, r * 1.7f, 13, .85f);
    }
    blaze_sparks(blaze, centre, r * .9f, r * 1.5f, (int)radius);
}

static void paint_blast(Blaze *blaze, const Effect *effect, int frame)
{
    paint_explosion(blaze, V(0, 0, 0), effect->radius, .1f + frame * .38f);
}

const Effect SEEKER_BURST = {paint_blast, 3, BLAZE_ORANGE, 27, 1.3f};
const Effect MISSILE_BURST = {paint_blast, 3, BLAZE_ORANGE, 40, 1.4f};

static void barrel_shards(Model *model, float time)
{
    for (int i = 0; i < 11; i++) {
        Vec way = blaze_polar(V(0, 0, 0), i * 20 - 10, lerp(70, 150, hash(i, 1, 8)) * sqrtf(time));
        Vec place = add(way, V(0, 52 - 44 * time * time, 0));
        model->bone = joint(WORLD, place, mul(scatter(i, 3), 90 + 200 * time));
        part(model, i % 3 ? &RED : &HAZARD);
        BOX(model, V(0, 0, 0), V(5, 8, 1), .taper = .7, .lump = 1);
    }
}

/* Fire bursts from its seams, swallows it and throws the pieces out. */
void bake_barrel_burst(Bake *bake)
{
    static const float TIMES[] = {0, 0, .2f, .52f, .88f};
    Camera camera = CAMERA_PROP;
    camera.zoom = 1.3f;
    for (int frame = 0; frame < COUNT_OF(TIMES); frame++) {
        Model *model = bake_model(bake);
        Blaze blaze = effect_canvas(bake, camera.zoom, frame);
        bool whole = frame < 2;
        if (whole) {
            prop_barrel(model, NULL, 1);
            glow_light(model, V(0, 50, 50), V(.9, .4, .1), 60 + 40 * frame);
            blaze_cloud(&blaze,
                        (Cloud){V(0, 38 + 3 * frame, 0), 7 + 9 * frame, .8f, .1f, frame, 2});
            blaze_star(&blaze, V(0, 21, 0), 15 + 15 * frame, 6 + 3 * frame, 1.1f);
            blaze_sparks(&blaze, V(0, 26, 0), 12, 26, 16);
        } else {
            barrel_shards(model, TIMES[frame]);
            paint_explosion(&blaze, V(0, 22 + 5 * frame, 0), 42, TIMES[frame]);
        }
        bake_composite(bake, model, camera, &blaze, BLAZE_ORANGE, whole, 'A' + frame);
        blaze_free(&blaze);
    }
}
