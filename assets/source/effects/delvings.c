/* What the bulwark and the ladler throw, and the dust of the vaulter's leap. */
#include "effects/effects.h"

static const Vec CENTRE = {0, 0, 0};

/* The lid's eye, come loose. Frames A and B fly, and the rest burst. */
static void paint_glare(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius, step = frame - 2;
    if (step >= 0) {
        float size = r * (1.3f + .5f * step);
        blaze_cloud(blaze, (Cloud){CENTRE, size, .7f - .1f * step, .35f + .24f * step, step, 8});
        if (step < 2) {
            blaze_flare(blaze, CENTRE, V(size * 2.4f, size, 0), 1 - .4f * step);
        }
        paint_spatter(blaze, r * 3, 18, step / 2, .9f);
        blaze_bloom(blaze, 3, .3f);
        return;
    }
    for (int i = 0; i < 11; i++) {
        float angle = i < 7 ? 27 + i * 21 : 225 + (i - 7) * 30;
        Vec root = blaze_polar(CENTRE, angle, r * .7f);
        root.x *= 1.5f;
        blaze_tongue(blaze, root, blaze_polar(root, angle, r * blaze_roll(blaze, .7f, 1.3f)),
                     r * .2f, .66f);
    }
    for (int i = 0; i < 16; i++) { /* each half of a lid burns outwards in four tongues */
        float lid = i & 1 ? .85f : -.85f, side = i & 2 ? r * 1.8f : r * -1.8f;
        float from = (i >> 2) * .22f, to = from + .45f;
        blaze_tongue(blaze, V(from * side, lid * r * (1 - from * from), 0),
                     V(to * side, lid * r * (1 - to * to), 0), r * .24f, .8f);
    }
    blaze_orb(blaze, CENTRE, r * .8f, 1.05f);
    blaze_bloom(blaze, 3, .35f);
    blaze_quench(blaze, CENTRE, V(r * (.17f + .05f * frame), r * .6f, 0));
}

/* A crown of slag, which opens and sinks. */
static void paint_slag_splash(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    for (int i = 0; i < 15; i++) {
        float angle = lerp(4, 176, hash(i, 1, 8) * .06f + i / 14.f * .94f);
        Vec tip = blaze_polar(CENTRE, angle, r * lerp(3, 5, hash(i, 2, 8)) * (.8f + .14f * frame));
        tip.y *= .85f - .2f * frame;
        blaze_tongue(blaze, mul(tip, .2f + .17f * frame), tip, r * (.4f - .06f * frame),
                     .74f - .09f * frame);
        blaze_streak(blaze, mul(tip, 1.02f), mul(tip, 1.12f), r * .09f, .8f - .1f * frame);
    }
    blaze_cloud(blaze, (Cloud){V(0, r * (.8f + .45f * frame), 0), r * (1.5f + .3f * frame),
                               .7f - .11f * frame, .2f + .21f * frame, frame * .5f, 3});
    blaze_bloom(blaze, 3, .3f);
}

static const Effect SLAG_SPLASH = {paint_slag_splash, 4, BLAZE_ORANGE, 8, 1.5f};

/* A tumbling clot under a dark skin, so that it is not taken for an ember, which flies straight. */
void bake_slag_gob(Bake *bake)
{
    static const Material SKIN_OF_SLAG = {
        {0x140404, 0x401008, 0x7c2810, 0xd06830}, .5, 20, 0, 0, .4, .5, .6, .veins = 1};
    static const Material RUNNING_SLAG = {{0x801804, 0xd84808, 0xff8818, 0xffd060}, .glow = true};
    const Camera camera = {.zoom = SLAG_SPLASH.zoom};
    for (int frame = 0; frame < 3; frame++) {
        Model *model = bake_model(bake);
        model->bone = joint(WORLD, V(0, 0, 0), V(20, 0, frame * 120));
        part(model, &SKIN_OF_SLAG);
        ELL(model, V(0, 0, 0), V(17, 13, 13), .lump = 2.4f);
        part(model, &RUNNING_SLAG);
        for (int i = 0; i < 20; i++) { /* four strings of drops, which its spin leaves behind */
            float angle = i % 4 * 137.5f, along = (i >> 2) / 4.f;
            float out = 13 + along * lerp(8, 20, hash(i % 4, 1, 8));
            BALL(model, mad(blaze_polar(CENTRE, angle - 50 * along, out), scatter(i, 8), 1.5f),
                 lerp(5, 1.3f, along) * lerp(.7f, 1.1f, hash(i, 2, 8)), .k = 2);
        }
        Blaze blaze = effect_canvas(bake, SLAG_SPLASH.radius, camera.zoom, frame);
        for (int i = 0; i < 7; i++) {
            Vec root = blaze_polar(CENTRE, i * 137.5f + frame * 50, 5);
            blaze_tongue(&blaze, root, add(root, V(0, blaze_roll(&blaze, 10, 19), 0)), 4, .56f);
        }
        blaze_bloom(&blaze, 3, .4f);
        bake_composite(bake, model, camera, &blaze, BLAZE_ORANGE, false, 'A' + frame);
        blaze_free(&blaze);
    }
    bake_painted(bake, &SLAG_SPLASH, 'D');
}

static void paint_vault_dust(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    for (int i = 0; i < 6; i++) {
        float out = (i % 2 ? 1 : -1) * (1 + i / 2.f) * r * (.5f + .16f * frame);
        blaze_cloud(blaze, (Cloud){V(out, r * (.5f + .1f * frame), 0), r * (.9f - .07f * i), 0,
                                   .3f + .15f * frame, frame * .5f, i});
    }
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        blaze->smoke[i] = .3f + sat(blaze->smoke[i]) * 1.5f;
        blaze->cover[i] *= .75f - .16f * frame;
    }
}

const Effect GLARE = {paint_glare, 5, BLAZE_BLUE, 8, 1.5f};
const Effect VAULT_DUST = {paint_vault_dust, 4, BLAZE_ORANGE, 8, 1};
