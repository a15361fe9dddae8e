/* Fire that comes out of the floor. */
#include "effects/effects.h"

enum { WARNING_FRAMES = 3 };

/* A ring as wide as the blast, and a crown of low flames that grows until it comes. */
static void paint_warning(Blaze *blaze, float radius, float time)
{
    blaze_ring(blaze, V(0, 7, 0), V(radius, 6, 0), 1.1f, .8f + .3f * time);
    for (int i = 0; i < 18; i++) {
        Vec root = V(radius * cosf(i * PI / 9), 7 + 6 * sinf(i * PI / 9), 0);
        blaze_tongue(blaze, root, add(root, V(0, blaze_roll(blaze, 5, 10) * (1 + time), 0)), 2,
                     .8f);
    }
    blaze_flare(blaze, V(0, 7, 0), V(radius * (.5f + .5f * time), 7 + 6 * time, 0), .9f);
    for (int i = 0; i < 14 + 16 * time; i++) {
        Vec mote = V(blaze_roll(blaze, -radius, radius), blaze_roll(blaze, 12, 44 + 24 * time), 0);
        blaze_streak(blaze, sub(mote, V(0, 5, 0)), mote, .6f, .9f);
    }
}

static void paint_geyser(Blaze *blaze, float radius, float time)
{
    float height = lerp(74, 104, ease(0, .4f, time));
    for (int i = 0; i < 13 && time < .8f; i++) {
        float across = blaze_roll(blaze, -1, 1);
        Vec root = V(across * radius * .45f, 3 + 30 * time * time, 0);
        Vec tip = V(across * radius, height * (1 - .5f * fabsf(across)), 0);
        blaze_jet(blaze, root, tip, 7 - 4 * time, .9f - .45f * time);
    }
    for (int i = 0; i < 5 && time > 0; i++) {
        Vec centre =
            V((i % 2 * 2 - 1) * radius * .3f * hash(i, 1, 3), height * (.85f - i * .15f), 0);
        blaze_cloud(blaze, (Cloud){centre, 20 - i * 2, .8f - .4f * time, .85f * time, time * 2, i});
    }
    blaze_sparks(blaze, V(0, height * .55f, 0), radius * .6f, radius * 1.1f, 26);
}

static void paint_fissure(Blaze *blaze, const Effect *effect, int frame)
{
    if (frame < WARNING_FRAMES) {
        paint_warning(blaze, effect->radius, frame / (WARNING_FRAMES - 1.f));
    } else {
        paint_geyser(blaze, effect->radius,
                     (frame - WARNING_FRAMES) / (effect->frames - WARNING_FRAMES - 1.f));
    }
    blaze_bloom(blaze, 3, .2f);
}

/* Knee-high, so that the one who sent it shows over a wave of them. */
static void paint_groundfire(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius, life = frame < 3 ? 1 : .5f;
    for (int i = 0; i < 16; i++) {
        float across = blaze_roll(blaze, -1, 1);
        Vec root = V(across * r, -5, 0);
        float tall = blaze_roll(blaze, 20, 40) * (1 - .55f * fabsf(across)) * life;
        blaze_tongue(blaze, root, add(root, V(across * 5, tall, 0)), 4, .75f * life);
    }
    blaze_flare(blaze, V(0, -4, 0), V(r * 1.6f, 6, 0), life);
    blaze_sparks(blaze, V(0, 12, 0), r * .6f, r * 1.3f, 8);
    blaze_bloom(blaze, 3, .2f);
}

const Effect FISSURE = {paint_fissure, 7, BLAZE_ORANGE, 48, .7f};
const Effect GROUNDFIRE = {paint_groundfire, 4, BLAZE_ORANGE, 16, .8f};
