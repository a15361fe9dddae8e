/* Projectiles of fire and lightning, and their bursts. Each looks the same from every side. */
#include "effects/effects.h"

enum { FLIGHT_FRAMES = 2 };

static const Vec CENTRE = {0, 0, 0};

static void fire_burst(Blaze *blaze, float radius, int step)
{
    float size = radius * (1.6f + .45f * step);
    blaze_cloud(
        blaze, (Cloud){V(0, step, 0), size, .84f - .12f * step, .14f + .36f * step, step * .5f, 3});
    if (step < 2) {
        blaze_star(blaze, CENTRE, size * 1.5f, 10 - 3 * step, 1 - .45f * step);
    }
    blaze_sparks(blaze, CENTRE, size * .9f, size * 1.6f, 20);
}

static void paint_ember(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    if (frame >= FLIGHT_FRAMES) {
        fire_burst(blaze, r, frame - FLIGHT_FRAMES);
        return;
    }
    blaze_cloud(blaze, (Cloud){CENTRE, r * 1.15f, .7f, 0, frame, 1});
    blaze_star(blaze, CENTRE, r * 1.8f, 13, .62f);
    blaze_orb(blaze, CENTRE, r * .8f, 1.1f);
    blaze_sparks(blaze, CENTRE, r * 1.3f, r * 2, 8);
}

static void paint_bile(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius, spread = hi(frame - 1, 0);
    if (frame >= FLIGHT_FRAMES) {
        fire_burst(blaze, r * .9f, frame - FLIGHT_FRAMES);
    } else {
        blaze_orb(blaze, CENTRE, r * 1.1f, 1.05f);
    }
    for (int i = 0; i < 9; i++) {
        float far = r * lerp(.8f, 1.45f, hash(i, 1, 6)) * (1 + spread * .85f);
        Vec drop = blaze_polar(V(0, -spread * spread * .6f, 0),
                               hash(i, 2, 6) * 360 + lo(frame, 1) * 25, far);
        blaze_streak(blaze, mul(drop, .55f + spread * .08f), drop, r * .13f, .55f);
        blaze_orb(blaze, drop, r * blaze_roll(blaze, .16f, .34f), .85f);
    }
}

static void paint_gravefire(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    if (frame >= FLIGHT_FRAMES) {
        fire_burst(blaze, r, frame - FLIGHT_FRAMES);
        return;
    }
    for (int i = 0; i < 7; i++) {
        float angle = i * 360.f / 7 + frame * 25;
        blaze_tongue(blaze, blaze_polar(CENTRE, angle, r * .6f),
                     blaze_polar(CENTRE, angle + 60, r * 2), r * .45f, .8f);
    }
    blaze_orb(blaze, CENTRE, r, 1.15f);
    blaze_sparks(blaze, CENTRE, r * 1.3f, r * 2, 6);
}

static void forks(Blaze *blaze, float near, float far, int count, float radius, float heat)
{
    for (int i = 0; i < count; i++) {
        float angle = (i + blaze_roll(blaze, 0, .8f)) * 360 / count;
        float reach = lerp(near, far, blaze_roll(blaze, .65f, 1));
        blaze_bolt(blaze, blaze_polar(CENTRE, angle, near), blaze_polar(CENTRE, angle + 14, reach),
                   radius, heat);
    }
}

static void paint_arc(Blaze *blaze, const Effect *effect, int frame)
{
    blaze_star(blaze, CENTRE, effect->radius * 1.5f, 8, .7f);
    blaze_orb(blaze, CENTRE, effect->radius * .85f, 1.2f);
    forks(blaze, 0, effect->radius * 2, 5 + frame, .5f, 1);
}

static void paint_plasma(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    blaze_star(blaze, CENTRE, r * 1.6f, 9 + frame, .6f);
    blaze_orb(blaze, CENTRE, r, 1.25f);
    forks(blaze, r * .6f, r * 1.8f, 4, r * .07f, .9f);
}

static void paint_big_ball(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    blaze_star(blaze, CENTRE, r * 1.75f, 22, .6f);
    blaze_orb(blaze, CENTRE, r * 1.1f, 1.2f);
    blaze_ring(blaze, CENTRE, frame ? V(r * 1.7f, r * .6f, 0) : V(r * 1.5f, r * .9f, 0), 1.2f, 1);
    forks(blaze, r * .7f, r * 2, 7, .8f, 1);
}

static void paint_shock(Blaze *blaze, const Effect *effect, int frame)
{
    float time = frame / (effect->frames - 1.f), r = effect->radius * lerp(.5f, 1, sqrtf(time));
    if (time < .6f) {
        blaze_star(blaze, CENTRE, r * (1.3f - time), 10, 1 - time);
        blaze_orb(blaze, CENTRE, r * (.62f - .7f * time), 1.3f - time);
    }
    blaze_ring(blaze, CENTRE, V(r * .8f, r * .8f, 0), effect->radius * .13f * (1.25f - time),
               1 - .68f * time);
    forks(blaze, r * time * .7f, r * 1.25f, 8 - frame, .75f, 1 - .45f * time);
    blaze_sparks(blaze, CENTRE, r * .7f, r * 1.4f, 14);
}

static void paint_big_burst(Blaze *blaze, const Effect *effect, int frame)
{
    float time = frame / (effect->frames - 1.f), r = effect->radius * lerp(.45f, 1, sqrtf(time));
    blaze_cloud(blaze, (Cloud){CENTRE, r, lerp(.84f, .6f, time), time * .92f, time * 2, 11});
    if (time < .7f) {
        blaze_star(blaze, CENTRE, r * 1.6f, 18, 1 - time);
        blaze_ring(blaze, CENTRE, V(r * (1.4f + time * .6f), r * .4f, 0), 4 - 3 * time, 1.1f);
    }
    forks(blaze, r * time, r * 1.55f, 11 - frame, 1.4f, 1 - .35f * time);
    blaze_sparks(blaze, CENTRE, r * .8f, r * 1.6f, 60);
}

const Effect EMBER = {paint_ember, 5, BLAZE_ORANGE, 7, 1.6f};
const Effect BILE = {paint_bile, 5, BLAZE_VIOLET, 7.5f, 1.6f};
const Effect GRAVEFIRE = {paint_gravefire, 5, BLAZE_GREEN, 8, 1.6f};
const Effect ARC = {paint_arc, 2, BLAZE_YELLOW, 7, 1.6f};
const Effect ARC_BURST = {paint_shock, 5, BLAZE_YELLOW, 19, 1.6f};
const Effect PLASMA = {paint_plasma, 2, BLAZE_CYAN, 6, 2};
const Effect PLASMA_BURST = {paint_shock, 5, BLAZE_CYAN, 18, 1.6f};
const Effect BIG_BALL = {paint_big_ball, 2, BLAZE_ROSE, 15, 1.6f};
const Effect BIG_BURST = {paint_big_burst, 6, BLAZE_ROSE, 54, 1};
const Effect BIG_SPRAY = {paint_shock, 4, BLAZE_ROSE, 28, 1.2f};
