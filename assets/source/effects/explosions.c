#include "effects/effects.h"

#include "kit/fittings.h"
#include "scenery/scenery.h"

enum { BILLOWS = 7 };

static const Material SCORCHED = {{0x040203, 0x140a08, 0x30160e, 0x6c3018}, .2, 12, .veins = .3f};

/* A fireball that swells, rolls over into smoke and is gone as `time` goes from 0 to 1. */
static void paint_explosion(Blaze *blaze, Vec centre, float radius, float time)
{
    float r = radius * lerp(.42f, 1, sqrtf(time)), heat = lerp(.86f, .46f, time);
    float erosion = ease(.2f, 1, time) * .8f;
    centre.y += radius * .18f * time;
    blaze_cloud(blaze, (Cloud){centre, r * .85f, heat, erosion, time * 2, BILLOWS});
    for (int i = 0; i < BILLOWS; i++) {
        Vec out = polar(centre, (i + hash(i, 1, 2) * .7f) * 360 / BILLOWS,
                        r * lerp(.5f, .95f, hash(i, 2, 2)));
        blaze_cloud(blaze, (Cloud){out, r * lerp(.36f, .52f, hash(i, 3, 2)),
                                   heat - .34f * hash(i, 4, 2), erosion, time * 2, i});
    }
    if (time < .3f) {
        blaze_rosette(blaze, centre, r * 1.9f, 9, .7f);
        blaze_flare(blaze, centre, V(r * 2.4f, r * .8f, 0), .9f);
    }
    blaze_sparks(blaze, centre, r * .9f, r * 1.5f, (int)radius);
    blaze_bloom(blaze, radius * .1f, .15f);
}

static void paint_blast(Blaze *blaze, const Effect *effect, int frame)
{
    paint_explosion(blaze, V(0, 0, 0), effect->radius, .1f + frame * .38f);
}

/* The dart's bone flies out of its fire in splinters that trail smoke. */
static void paint_seeker_burst(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    paint_blast(blaze, effect, frame);
    for (int i = 0; i < 7; i++) {
        Vec tip = polar(V(0, -frame * frame, 0), i * 137.5f,
                        r * (.7f + .25f * frame + .75f * hash(i, 2, 3)));
        for (int puff = 0; puff < 7; puff++) {
            float back = puff / 6.f;
            blaze_cloud(blaze, (Cloud){add(mul(tip, 1 - .4f * back), V(0, 4 * sinf(back * 2), 0)),
                                       r * (.04f + .08f * back), .72f - .3f * back - .1f * frame,
                                       .2f + .2f * frame, back, i + puff});
        }
        blaze_flare(blaze, tip, V(r * .14f, r * .14f, 0), 1.1f);
    }
}

const Effect SEEKER_BURST = {paint_seeker_burst, 3, BLAZE_ORANGE, 27, 1.3f};
const Effect MISSILE_BURST = {paint_blast, 3, BLAZE_ORANGE, 40, 1.4f};

static void barrel_shards(Model *model, float time)
{
    for (int i = 0; i < 11; i++) {
        Vec way = polar(V(0, 0, 0), i * 20 - 10, lerp(70, 150, hash(i, 1, 8)) * sqrtf(time));
        Vec place = add(way, V(0, 52 - 44 * time * time, 0));
        model->bone = joint(WORLD, place, mul(scatter(i, 3), 90 + 200 * time));
        part(model, i % 3 ? &SCORCHED : &RED);
        BOX(model, V(0, 0, 0), V(5, 8, 1), .taper = .7, .lump = 1);
    }
}

/* Fire bursts from its seams, swallows it and throws the pieces out. */
void bake_barrel_burst(Bake *bake)
{
    static const float TIMES[] = {0, 0, .2f, .52f, .88f};
    const Camera camera = {.floor = true, .zoom = 1.5f, .eye = V(0, 92.25, 360)};
    for (int frame = 0; frame < COUNT(TIMES); frame++) {
        Model *model = bake_model(bake);
        bool whole = frame < 2;
        Blaze blaze = effect_canvas(bake, 42, camera.zoom, frame);
        if (whole) {
            prop_barrel(model, NULL, 1);
            glow_light(model, V(0, 50, 50), V(.9, .4, .1), 60 + 40 * frame);
            blaze_cloud(&blaze,
                        (Cloud){V(0, 38 + 3 * frame, 0), 7 + 9 * frame, .8f, .1f, frame, 2});
            for (int i = 0; i < 3 + 3 * frame; i++) {
                float side = i % 2 * 2 - 1;
                Vec seam = V(side * blaze_roll(&blaze, 3, 9), 12 + (i * 9 % 22), 0);
                Vec reach =
                    V(side * blaze_roll(&blaze, 7, 16) * (1 + frame), blaze_roll(&blaze, 0, 22), 0);
                blaze_jet(&blaze, seam, add(seam, reach), 2.6f + 2 * frame, 1.1f);
            }
            blaze_flare(&blaze, V(0, 21, 0), mul(V(10, 10, 0), 1 + 1.6f * frame), 1);
            blaze_sparks(&blaze, V(0, 26, 0), 12, 26, 16);
        } else {
            barrel_shards(model, TIMES[frame]);
            paint_explosion(&blaze, V(0, 22 + 5 * frame, 0), 42, TIMES[frame]);
        }
        bake_layered(bake, model, camera, &blaze, BLAZE_ORANGE, whole ? &blaze : NULL, 'A' + frame,
                     0);
        blaze_free(&blaze);
    }
}
