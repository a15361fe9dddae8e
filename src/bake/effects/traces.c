/* What is left where something happened: a bullet's dust, blood, teleport fog and the pyre. */
#include "effects/effects.h"

static const Vec CENTRE = {0, 0, 0};

static void paint_puff(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius * (.6f + .22f * frame);
    blaze_cloud(blaze, (Cloud){CENTRE, r, 0, .22f + .21f * frame, frame * .5f, 2});
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        blaze->smoke[i] = sqrtf(blaze->smoke[i]); /* dust is paler than soot */
    }
    if (frame == 0) {
        blaze_star(blaze, CENTRE, r * 2, 6, 1.2f);
    }
    if (frame < 2) {
        blaze_sparks(blaze, CENTRE, r * 1.2f, r * 2.4f, 9 - 4 * frame);
    }
}

/* Played backwards: C is the splash and A its last drops. */
static void paint_blood(Blaze *blaze, const Effect *effect, int frame)
{
    float time = 1 - frame / 2.f, r = effect->radius;
    if (frame > 0) {
        blaze_star(blaze, CENTRE, r * (1 - .3f * time), 9, .8f - .4f * time);
    }
    for (int i = 0; i < 10 + 5 * frame; i++) {
        Vec drop = blaze_polar(CENTRE, hash(i, 1, 5) * 360, r * lerp(.3f, 1, hash(i, 2, 5)));
        Vec fallen = add(mul(drop, 1 + .3f * time), V(0, -2.5f * time * time, 0));
        Vec tail = add(mul(fallen, .6f + .3f * time), V(0, time, 0));
        blaze_streak(blaze, tail, fallen, r * lerp(.05f, .12f, hash(i, 3, 5)), .8f);
    }
}

/* A column of cold fire that flares, then thins to rising motes. */
static void paint_fog(Blaze *blaze, const Effect *effect, int frame)
{
    float time = frame / (effect->frames - 1.f), r = effect->radius, strength = 1 - time;
    for (int i = 0; i < 11 && time < .8f; i++) {
        float x = r * (i - 5) / 5 * (.65f + .3f * time), inner = 1 - fabsf(i - 5.f) / 8;
        Vec root = V(x, 7 + time * 44 * hash(i, 1, 9), 0);
        Vec tip = V(x * .8f, 30 + inner * blaze_roll(blaze, 28, 44) + time * 14, 0);
        blaze_tongue(blaze, root, tip, 5.5f * strength * strength + .6f,
                     inner * (1.1f - .6f * time));
    }
    for (int i = 0; i < 3 && time < .7f + i * .1f; i++) {
        float wide = r * (1.25f - i * .15f + time * .4f);
        blaze_ring(blaze, V(0, 5 + i * 15 + time * 30, 0), V(wide, wide * .2f, 0),
                   .4f + 1.3f * strength, 1.1f - .6f * time);
    }
    for (int i = 0; i < 50 - frame * 4; i++) {
        Vec mote = V((hash(i, 2, 9) - .5f) * r * 2.6f, hash(i, 3, 9) * 50 + 4 + time * 26, 0);
        blaze_streak(blaze, sub(mote, V(0, 1 + 4 * strength, 0)), mote, .6f, .95f - .3f * time);
    }
}

static void paint_pyre(Blaze *blaze, const Effect *effect, int frame)
{
    static const float HEIGHTS[] = {26, 38, 50, 62, 74, 86, 94, 80};
    float height = HEIGHTS[frame], r = effect->radius * (.75f + frame * .05f);
    for (int i = 0; i < 9; i++) {
        float side = (i - 4) / 4.f, tall = height * (1 - .55f * fabsf(side));
        blaze_tongue(blaze, V(side * r * .85f, 5, 0),
                     V(side * r * .7f, tall * blaze_roll(blaze, .75f, 1.15f), 0), r * .3f,
                     .92f - .25f * fabsf(side));
    }
    blaze_ring(blaze, V(0, 3.5, 0), V(r * 1.35f, 3, 0), 1.3f, .9f);
    for (int i = 0; i < 14; i++) {
        Vec ember = V(blaze_roll(blaze, -r, r), height, 0);
        ember.y *= blaze_roll(blaze, .5f, 1.12f);
        blaze_streak(blaze, sub(ember, V(0, 2.5, 0)), ember, .6f, .8f);
    }
}

const Effect PUFF = {paint_puff, 4, BLAZE_ORANGE, 5, 2};
const Effect BLOOD = {paint_blood, 3, BLAZE_BLOOD, 8, 2};
const Effect TELEPORT_FOG = {paint_fog, 10, BLAZE_CYAN, 17, 1.2f};
const Effect PYRE = {paint_pyre, 8, BLAZE_ORANGE, 19, 1.2f};
