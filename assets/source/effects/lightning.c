/* Projectiles of lightning and of the deep fire, and their bursts. */
#include "effects/effects.h"

static void forks(Blaze *blaze, float near, float far, int count, float radius, float heat)
{
    for (int i = 0; i < count; i++) {
        float angle = (i + blaze_roll(blaze, 0, .8f)) * 360 / count;
        float reach = lerp(near, far, blaze_roll(blaze, .65f, 1));
        blaze_bolt(blaze, polar(CENTRE, angle, near), polar(CENTRE, angle + 14, reach), radius,
                   heat);
    }
}

/* Lightning that crawls round a circle. */
static void crawl(Blaze *blaze, float distance, int count, float radius, float heat)
{
    for (int i = 0; i < count; i++) {
        float angle = blaze_roll(blaze, 0, 360), far = distance * blaze_roll(blaze, .75f, 1.15f);
        blaze_bolt(blaze, polar(CENTRE, angle, distance), polar(CENTRE, angle + 65, far), radius,
                   heat);
    }
}

static void paint_arc(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    blaze_flare(blaze, CENTRE, V(r * 1.15f, r * 1.15f, 0), 1.15f);
    blaze_orb(blaze, CENTRE, r * 1.15f, .32f);
    crawl(blaze, r * 1.05f, 6, .26f, 1.1f);
    forks(blaze, 0, r * 1.9f, 5 + frame, .4f, 1.2f);
    blaze_bloom(blaze, 2, .4f);
}

static void paint_arc_burst(Blaze *blaze, const Effect *effect, int frame)
{
    float time = effect_time(effect, frame), r = effect->radius * lerp(.7f, 1.2f, sqrtf(time));
    if (time < .6f) {
        blaze_flare(blaze, CENTRE, mul(V(1.3, .8, 0), r * (.95f - 1.3f * time)), 1.1f - time * .6f);
    }
    forks(blaze, r * time * time * .6f, r * 1.15f, 8 - frame, .55f - .2f * time,
          1.25f - .5f * time);
    crawl(blaze, r * (.45f + .4f * time), 5 - frame, .3f, 1 - .4f * time);
    paint_spatter(blaze, effect->radius * 1.3f, 30, time, 1);
    blaze_bloom(blaze, 2.5f, .55f);
}

static void paint_plasma(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    blaze_flare(blaze, CENTRE, V(r * 2.2f, r * .55f, 0), .8f);
    blaze_orb(blaze, CENTRE, r * .8f, 1.1f);
    for (int i = 0; i < 6; i++) {
        float angle = i * 60 + frame * 30;
        blaze_tongue(blaze, polar(CENTRE, angle, r * .6f), polar(CENTRE, angle + 62, r * 1.6f),
                     r * .24f, .7f);
    }
    forks(blaze, r * .3f, r * 1.3f, 3, .24f, 1.1f);
    blaze_bloom(blaze, 2.5f, .4f);
}

static void paint_plasma_burst(Blaze *blaze, const Effect *effect, int frame)
{
    float time = effect_time(effect, frame), r = effect->radius * lerp(.5f, 1, sqrtf(time));
    if (frame > 0) {
        blaze_cloud(blaze, (Cloud){CENTRE, r * .8f, .72f - .1f * time, .35f + .5f * time, time, 8});
    }
    if (time < .6f) {
        blaze_flare(blaze, CENTRE, mul(V(1.9, 1.3, 0), r * (1 - 1.3f * time)), 1.1f);
    }
    if (frame < 2) {
        blaze_ring(blaze, CENTRE, V(r * .95f, r * .95f, 0), 1.2f, .7f - 1.5f * time);
        blaze_rosette(blaze, CENTRE, r * 1.5f, 8, .9f - time);
    }
    paint_spatter(blaze, effect->radius * 1.3f, 26, time, .95f);
    blaze_bloom(blaze, 2.5f, .3f);
}

/* A black sun. */
static void paint_big_ball(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    for (int i = 0; i < 14; i++) {
        float angle = (i + frame * .5f) * 360 / 14;
        blaze_tongue(blaze, polar(CENTRE, angle, r * .75f),
                     polar(CENTRE, angle + 34, r * blaze_roll(blaze, 1.5f, 2)), r * .24f, .8f);
    }
    blaze_flare(blaze, CENTRE, V(r * 2.1f, r * 2.1f, 0), 1.2f);
    blaze_bloom(blaze, 5, .35f);
    blaze_quench(blaze, CENTRE, V(r * .74f, r * .74f, 0));
    blaze_ring(blaze, CENTRE, V(r * .72f, r * .72f, 0), 1.1f, 1.3f);
    blaze_flare(blaze, CENTRE, V(r * .3f, r * .7f, 0), 1.1f);
    forks(blaze, r * .8f, r * 2, 5, .6f, 1);
}

static void paint_big_burst(Blaze *blaze, const Effect *effect, int frame)
{
    float time = effect_time(effect, frame), r = effect->radius * lerp(.45f, 1, sqrtf(time));
    float heat = lerp(.76f, .47f, time);
    blaze_cloud(blaze, (Cloud){CENTRE, r * .8f, heat, time * .8f, time * 2, 11});
    for (int i = 0; i < 7; i++) {
        Vec out = polar(CENTRE, i * 51 + 20 * hash(i, 1, 7), r * lerp(.55f, .8f, hash(i, 2, 7)));
        blaze_cloud(blaze,
                    (Cloud){out, r * .42f, heat - .16f * hash(i, 3, 7), time * .8f, time * 2, i});
    }
    if (time < .5f) {
        blaze_flare(blaze, CENTRE, V(r * 2.6f, r * (1.7f - 3 * time), 0), 1.1f - time);
    }
    if (time < .7f) {
        blaze_ring(blaze, CENTRE, V(r * (1.4f + time * .6f), r * .4f, 0), 3.4f - 2 * time,
                   1.1f - time);
    }
    forks(blaze, r * time * .7f, r * 1.45f, 8 - frame, 1.1f, 1.25f - .35f * time);
    blaze_sparks(blaze, CENTRE, r * .8f, r * 1.6f, 50);
    blaze_bloom(blaze, 5, .3f);
}

/* It strikes a body from head to foot, and leaves it burning. */
static void paint_big_spray(Blaze *blaze, const Effect *effect, int frame)
{
    float time = effect_time(effect, frame), r = effect->radius;
    for (int i = 0; i < 4 - frame; i++) {
        blaze_bolt(blaze, V(blaze_roll(blaze, -4, 4), -r * .5f, 0),
                   V(r * blaze_roll(blaze, -.6f, .6f), r * blaze_roll(blaze, 1, 1.8f), 0),
                   1 - .4f * time, 1.2f - .4f * time);
    }
    for (int i = -2; i <= 2; i++) {
        Vec root = V(i * r * .13f, r * (time * .7f - blaze_roll(blaze, 0, .6f)), 0);
        blaze_tongue(blaze, root, V(root.x * 1.5f, root.y + r * blaze_roll(blaze, .7f, 1.3f), 0),
                     r * (.2f - .08f * time), .75f - .4f * time);
    }
    blaze_cloud(blaze, (Cloud){V(0, r * time * .5f, 0), r * (.45f + .2f * time), .66f - .2f * time,
                               .4f + .35f * time, time, 9});
    if (frame < 2) {
        blaze_flare(blaze, CENTRE, mul(V(1.3, .55, 0), r * (1 - time)), 1);
    }
    paint_spatter(blaze, r, 20, time, .9f);
    blaze_bloom(blaze, 3, .45f);
}

const Effect ARC = {paint_arc, 2, BLAZE_YELLOW, 7, 2.2f};
const Effect ARC_BURST = {paint_arc_burst, 5, BLAZE_YELLOW, 19, 1.6f};
const Effect PLASMA = {paint_plasma, 2, BLAZE_CYAN, 6, 2.6f};
const Effect PLASMA_BURST = {paint_plasma_burst, 5, BLAZE_CYAN, 18, 1.6f};
const Effect BIG_BALL = {paint_big_ball, 2, BLAZE_ROSE, 15, 1.6f};
const Effect BIG_BURST = {paint_big_burst, 6, BLAZE_ROSE, 54, .9f};
const Effect BIG_SPRAY = {paint_big_spray, 4, BLAZE_ROSE, 28, 1.2f};
