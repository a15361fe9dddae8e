/* What the weapons' second attacks throw. The player looks through them, so most are open. */
#include "effects/effects.h"
#include "kit/fittings.h"

enum { VORTEX_TURN_FRAMES = 4 };

/* Fire that catches on a body, and leaves its head and arms in sight. */
static void paint_gout(Blaze *blaze, const Effect *effect, int frame)
{
    float time = effect_time(effect, frame), r = effect->radius * lerp(.5f, 1, sqrtf(time));
    blaze_cloud(blaze,
                (Cloud){V(0, 4 * time, 0), r, .8f - .3f * time, .25f + .55f * time, time * 2, 5});
    for (int i = -2; i <= 2 && time < .6f; i++) {
        Vec root = V(i * r * .3f, r * blaze_roll(blaze, -.4f, .2f), 0);
        blaze_tongue(blaze, root, V(root.x * 1.7f, r * blaze_roll(blaze, .5f, 1.3f), 0),
                     r * (.3f - .15f * time), .85f - .4f * time);
    }
    blaze_sparks(blaze, CENTRE, r * .8f, r * 1.7f, 10);
    blaze_bloom(blaze, 2, .2f);
}

/* Lightning that crawls over a body. */
static void paint_shock(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius, heat = 1.25f - .2f * frame;
    for (int i = 0; i < 8 - 2 * frame; i++) {
        float angle = i * 137.5f + frame * 50;
        Vec from = polar(CENTRE, angle, r * .25f * frame);
        Vec to = polar(CENTRE, angle + 30, r * blaze_roll(blaze, .8f, 1.2f));
        blaze_bolt(blaze, from, to, .7f, heat);
    }
    if (frame == 0) {
        blaze_flare(blaze, CENTRE, V(r * .7f, r * .35f, 0), 1.1f);
    }
    blaze_bloom(blaze, 1.5f, .45f);
}

/* Three arms wind into a black eye, and turn by one arm in a loop. Then they fall in. */
static void paint_vortex(Blaze *blaze, const Effect *effect, int frame)
{
    float step = hi(frame - VORTEX_TURN_FRAMES + 1, 0), r = effect->radius * (1 - .36f * step);
    blaze_cloud(blaze, (Cloud){CENTRE, r * .55f, .56f, .55f, frame * .3f, 3});
    for (int arm = 0; arm < 3; arm++) {
        float start = (arm + (float)frame / VORTEX_TURN_FRAMES) * 120;
        paint_whirl(blaze, CENTRE, V(r, r * .72f, 0), start, r * .09f);
    }
    blaze_flare(blaze, CENTRE, V(r * (.8f + step * step), r * (.42f + .4f * step), 0), 1.1f);
    blaze_bloom(blaze, 3, .3f);
    blaze_quench(blaze, CENTRE, V(r * .19f, r * .19f, 0));
    blaze_ring(blaze, CENTRE, V(r * .19f, r * .19f, 0), .9f, 1.3f);
}

void paint_whirl(Blaze *blaze, Vec centre, Vec size, float degrees, float width)
{
    enum { STEPS = 14, STRANDS = 9 };
    for (int strand = 0; strand < STRANDS; strand++) {
        float lead = strand == 0 ? 0 : blaze_roll(blaze, -38, 38);
        int first = strand == 0 ? 0 : (int)blaze_roll(blaze, 2, 9);
        Vec last = centre;
        for (int i = first; i <= (strand == 0 ? STEPS : first + 5); i++) {
            float out = (float)i / STEPS;
            Vec way = polar(CENTRE, degrees + lead - 230 * out, .18f + .82f * out * out);
            Vec next = add(centre, V(way.x * size.x, way.y * size.y, 0));
            if (i > first && strand == 0) {
                blaze_tongue(blaze, last, mix(last, next, 2.2f), width * (1.1f - .6f * out),
                             .95f - .45f * out);
            } else if (i > first) {
                blaze_streak(blaze, mix(last, next, 1.6f), last, width * .17f, 1 - .4f * out);
            }
            last = next;
        }
    }
}

const Effect GOUT = {paint_gout, 5, BLAZE_ORANGE, 15, 1.6f};
const Effect SHOCK = {paint_shock, 3, BLAZE_CYAN, 26, 1.3f};
const Effect VORTEX = {paint_vortex, 6, BLAZE_ROSE, 46, 1};

/* A rocket's head without its motor. It tumbles, and its fuse spits. */
void bake_lobbed_charge(Bake *bake)
{
    const Camera camera = {.pitch = 8, .zoom = 2.4f};
    for (int frame = 0; frame < 4; frame++) {
        Model *model = bake_model(bake);
        model->bone =
            joint(joint(WORLD, V(0, 9, 0), V(0, 0, 30 - frame * 90)), CENTRE, V(25, 0, 0));
        part(model, &SCARLET);
        ELL(model, V(0, -4, 0), V(9, 12, 9));
        part(model, &ENAMEL);
        CYL(model, V(0, -1, 0), V(0, 10, 0), 9, 7.5, .bevel = 1.2);
        part(model, &BRONZE);
        TORUS(model, V(0, -1.5, 0), 9, 1.4);
        CYL(model, V(0, 10, 0), V(0, 14, 0), 4, 3, .bevel = .6);
        part(model, &COALS);
        TORUS(model, V(0, 5, 0), 8, 1.1);
        glow_light(model, V(0, 22, 14), V(.8, .4, .1), 30);
        Vec fuse = mul(at(model->bone, V(0, 16, 0)), 1 / UNITS_PER_WORLD_UNIT);
        Blaze blaze = effect_canvas(bake, 6, camera.zoom, frame);
        blaze_flare(&blaze, fuse, V(6, 6, 0), 1.15f);
        blaze_rosette(&blaze, fuse, 5, 5, .9f);
        blaze_sparks(&blaze, fuse, 2, 9, 12);
        blaze_bloom(&blaze, 1.5f, .3f);
        bake_layered(bake, model, camera, &blaze, BLAZE_ORANGE, NULL, 'A' + frame, 0);
        blaze_free(&blaze);
    }
}
