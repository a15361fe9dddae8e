/* What is left where something happened: dust, blood, teleport fog and the pyre. */
#include "effects/effects.h"

void paint_spatter(Blaze *blaze, float reach, int count, float time, float heat)
{
    for (int i = 0; i < count; i++) {
        float speed = lerp(.3f, 1, hash(i, 2, 5));
        Vec way = polar(V(0, reach * .12f, 0), hash(i, 1, 5) * 360, reach * speed);
        Vec ends[2];
        for (int end = 0; end < 2; end++) {
            float t = .3f + .7f * time - (end ? 0 : .14f - .06f * time);
            ends[end] = add(mul(way, sqrtf(t)), V(0, -.36f * reach * t * t, 0));
        }
        float size = hash(i, 3, 5);
        blaze_streak(blaze, ends[0], ends[1], reach * (.011f + .03f * size * size * size),
                     heat * (1 - .3f * time));
    }
}

/* Dust is paler and thinner than soot. */
static void turn_to_dust(Blaze *blaze, float darkest, float gain, float thickness)
{
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        blaze->smoke[i] = darkest + sat(blaze->smoke[i]) * gain;
        blaze->cover[i] *= thickness;
    }
}

static void paint_puff(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius * (.65f + .24f * frame);
    blaze_cloud(blaze, (Cloud){CENTRE, r, 0, .25f + .15f * frame, frame * .5f, 2});
    turn_to_dust(blaze, .25f, 1.6f, .85f - .16f * frame);
    if (frame == 0) {
        blaze_flare(blaze, CENTRE, V(r * 1.4f, r * 1.4f, 0), 1.1f);
        blaze_rosette(blaze, CENTRE, r * 2.2f, 4, .9f);
        paint_spatter(blaze, r * 4, 12, 0, 1);
    }
}

static void paint_vault_dust(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    for (int i = 0; i < 6; i++) {
        float out = (i % 2 ? 1 : -1) * (1 + i / 2.f) * r * (.5f + .16f * frame);
        blaze_cloud(blaze, (Cloud){V(out, r * (.5f + .1f * frame), 0), r * (.9f - .07f * i), 0,
                                   .3f + .15f * frame, frame * .5f, i});
    }
    turn_to_dust(blaze, .3f, 1.5f, .75f - .16f * frame);
}

/* Played backwards: C is the splash and A its last drops. */
static void paint_blood(Blaze *blaze, const Effect *effect, int frame)
{
    float time = 1 - frame / 2.f, r = effect->radius;
    for (int i = 0; i < 3 + 3 * frame; i++) {
        Vec tip = polar(V(0, -2 * time, 0), i * 137.5f, r * lerp(.55f, 1.1f, hash(i, 8, 5)));
        blaze_tongue(blaze, mul(tip, .15f + time * .4f), tip, r * (.17f - .09f * time),
                     .62f - .2f * time);
    }
    blaze_orb(blaze, V(0, -2 * time, 0), r * (.42f + .16f * time), .55f - .27f * time);
    paint_spatter(blaze, r * 1.4f, 40 + 14 * frame, time, .8f);
    blaze_bloom(blaze, 1.6f, .22f);
}

/* A ribbon of sparks that winds up round the column, brighter on the near side. */
static void helix(Blaze *blaze, float radius, float phase, float time)
{
    Vec last = CENTRE;
    for (int i = 0; i <= 240; i++) {
        float t = i / 240.f, angle = phase + t * 9 + time * 5,
              wide = radius * (1.15f - .45f * t + .4f * time);
        Vec next = V(cosf(angle) * wide, 5 + t * 58 + time * 12 - sinf(angle) * 3.5f, 0);
        float heat =
            sinf(PI * sat((t - time * .8f) / (1 - time * .8f))) * (.72f + .28f * sinf(angle));
        if (i > 0) {
            blaze_streak(blaze, last, next, .4f + .8f * heat, heat * (.75f - .3f * time));
        }
        last = next;
    }
}

/* A column of cold fire that flares, then unwinds into rising motes. */
static void paint_fog(Blaze *blaze, const Effect *effect, int frame)
{
    float time = effect_time(effect, frame), r = effect->radius, strength = 1 - time;
    for (int i = -3; i <= 3 && time < .8f; i++) {
        float x = r * i * (.17f + .12f * time), inner = 1 - fabsf((float)i) / 6;
        Vec root = V(x, 7 + time * 34 * hash(i + 3, 1, 9), 0);
        Vec tip = V(x * .8f, 36 + inner * blaze_roll(blaze, 26, 40) + time * 10, 0);
        blaze_tongue(blaze, root, tip, 3 + 3 * strength, inner * .85f * strength * sqrtf(strength));
    }
    if (frame < 3) {
        blaze_flare(blaze, V(0, 30, 0), V(r * (1.2f - frame * .3f), 44, 0), .9f - .15f * frame);
    }
    blaze_ring(blaze, V(0, 4, 0), V(r * (1.1f + time * .7f), 3.6, 0), .8f,
               1.1f * strength * strength);
    for (int i = 0; i < 3; i++) {
        helix(blaze, r, i * 2.1f, time);
    }
    for (int i = 0; i < 50 - frame * 4; i++) {
        Vec mote = V((hash(i, 2, 9) - .5f) * r * 2.6f, hash(i, 3, 9) * 50 + 4 + time * 26, 0);
        blaze_streak(blaze, sub(mote, V(0, .6f + 2 * strength, 0)), mote, .3f + .4f * hash(i, 4, 9),
                     .95f - .3f * time);
    }
    blaze_bloom(blaze, 3, .45f);
}

/* It stands just before its victim's eyes, so it climbs at the edges of the view and stays under
 * the caster's feet between. */
static void paint_pyre(Blaze *blaze, const Effect *effect, int frame)
{
    static const float HEIGHTS[] = {40, 48, 55, 62, 69, 77, 85, 80};
    float height = HEIGHTS[frame], r = effect->radius;
    /* Many small licks, since the victim sees only a few units of it. */
    for (int i = 0; i < 90 + 2 * height; i++) {
        float side = blaze_roll(blaze, -1, 1), up = blaze_roll(blaze, 0, 1);
        float tall = lerp(lo(height * .75f, 34), height, ease(.68f, .88f, fabsf(side)));
        float length = blaze_roll(blaze, 8, 15), y = 3 + up * (tall - length);
        Vec root = V(side * r * (.85f + y * .006f) + 1.6f * sinf(y * .2f - frame * 2), y, 0);
        Vec tip = add(root, V(blaze_roll(blaze, -2.6f, 2.6f), length, 0));
        blaze_tongue(blaze, root, tip, lerp(2.6f, 1.3f, up),
                     blaze_roll(blaze, .3f, .85f - .2f * up));
    }
    for (int i = 0; i < 14; i++) {
        Vec root = V(r * 1.1f * cosf(i * PI / 7), 3.5f + 2.6f * sinf(i * PI / 7), 0);
        blaze_tongue(blaze, root, add(root, V(root.x * .1f, blaze_roll(blaze, 7, 16), 0)), 2, .75f);
    }
    blaze_flare(blaze, V(0, 5, 0), V(r * 1.7f, 9, 0), .9f);
    for (int i = 0; i < 30; i++) {
        Vec ember = V(blaze_roll(blaze, -r, r), height * blaze_roll(blaze, .4f, 1.1f), 0);
        ember.x += ember.x < 0 ? -7 : 7;
        blaze_streak(blaze, sub(ember, V(blaze_roll(blaze, -.6f, .6f), 1.6, 0)), ember, .2f, .85f);
    }
    blaze_bloom(blaze, 2, .15f);
}

const Effect PUFF = {paint_puff, 4, BLAZE_ORANGE, 5, 3.2f};
const Effect VAULT_DUST = {paint_vault_dust, 4, BLAZE_ORANGE, 8, 1};
const Effect BLOOD = {paint_blood, 3, BLAZE_BLOOD, 8, 3.6f};
const Effect TELEPORT_FOG = {paint_fog, 10, BLAZE_CYAN, 17, 1.3f};
const Effect PYRE = {paint_pyre, 8, BLAZE_ORANGE, 19, 2.3f};
