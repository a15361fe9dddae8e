/* What monsters throw and spit, and its bursts. Each looks the same from every side. */
#include "effects/effects.h"

enum { FLIGHT_FRAMES = 2 };

static void paint_ember(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius, step = frame - FLIGHT_FRAMES;
    if (step < 0) {
        blaze_cloud(blaze, (Cloud){V(0, r * .45f, 0), r * 1.55f, .4f, .42f, frame, 7});
        for (int i = 0; i < 9; i++) {
            float angle = i * 40 + frame * 20;
            Vec tip = polar(V(0, r * .3f, 0), angle - 48, r * blaze_roll(blaze, 1.5f, 2));
            blaze_tongue(blaze, polar(CENTRE, angle, r * .6f), tip, r * .42f, .66f);
        }
        blaze_cloud(blaze, (Cloud){CENTRE, r * 1.05f, .7f, 0, frame, 1});
        blaze_flare(blaze, CENTRE, V(r * 1.2f, r * 1.2f, 0), 1.1f);
        blaze_sparks(blaze, CENTRE, r * 1.3f, r * 2, 8);
    } else {
        float size = r * (1.6f + .45f * step);
        blaze_cloud(blaze, (Cloud){V(0, step * 2, 0), size, .78f - .13f * step, .14f + .3f * step,
                                   step * .5f, 3});
        if (step == 0) {
            blaze_rosette(blaze, CENTRE, size * 1.8f, 9, .8f);
        }
        paint_spatter(blaze, r * 3.6f, 22, step / 2, .9f);
    }
    blaze_bloom(blaze, 3, .3f);
}

/* A bubble has a dark heart, a bright skin and a glint. */
static void bubble(Blaze *blaze, Vec centre, float radius)
{
    blaze_orb(blaze, centre, radius * 1.15f, 1);
    blaze_quench(blaze, centre, V(radius * .8f, radius * .8f, 0));
    blaze_orb(blaze, mad(centre, V(.15, -.25, 0), radius), radius * .7f, .42f);
    blaze_streak(blaze, mad(centre, V(-.55, .15, 0), radius), mad(centre, V(-.25, .45, 0), radius),
                 radius * .2f, 1.1f);
}

static void paint_bile(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius, step = frame - FLIGHT_FRAMES;
    if (step < 0) {
        blaze_cloud(blaze, (Cloud){CENTRE, r * 1.5f, .6f, .5f, frame, 4});
        for (int i = 0; i < 8; i++) {
            Vec lobe = polar(CENTRE, i * 137.5f + frame * 40, r * lerp(.55f, 1.35f, i / 7.f));
            blaze_orb(blaze, lobe, r * lerp(.62f, .14f, i / 7.f), .8f);
        }
        blaze_orb(blaze, CENTRE, r * 1.15f, .95f);
    } else {
        blaze_cloud(blaze, (Cloud){CENTRE, r * (1.5f + .4f * step), .62f - .04f * step,
                                   .45f + .2f * step, step * .5f, 4});
        if (step < 2) {
            blaze_rosette(blaze, CENTRE, r * (2.5f + step * .6f), 9, 1 - .55f * step);
        }
        paint_spatter(blaze, r * 3.4f, 40, step / 2, .8f);
    }
    for (int i = 0; i < 6 - hi(step, -1) * 2 - 2 * (step < 0); i++) {
        float far = r * lerp(.55f, 1.05f, hash(i, 1, 6)) * (step < 0 ? 1 : 1.7f + step * .5f);
        bubble(blaze, polar(CENTRE, i * 137.5f + lo(frame, 1) * 25, far),
               r * lerp(.18f, .42f, hash(i, 2, 6)));
    }
    blaze_bloom(blaze, 3, .3f);
}

/* Sockets, a nose and a jaw that drops by `gape`. */
static void skull_face(Blaze *blaze, Vec centre, float r, float gape)
{
    for (int side = -1; side <= 1; side += 2) {
        blaze_quench(blaze, mad(centre, V(side * .33f, .1, 0), r), V(r * .25f, r * .22f, 0));
        blaze_quench(blaze, mad(centre, V(side * .48f, .22, 0), r), V(r * .2f, r * .15f, 0));
    }
    blaze_quench(blaze, mad(centre, V(0, -.2, 0), r), V(r * .1f, r * .16f, 0));
    for (int i = -3; i <= 3; i++) {
        Vec gap = V(i * .115f, -.56f - gape * .05f - i * i * .008f, 0);
        blaze_quench(blaze, mad(centre, gap, r),
                     V(r * .085f, r * (.08f + gape * .06f + (i & 1) * .07f), 0));
    }
}

static void paint_gravefire(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius, step = frame - FLIGHT_FRAMES,
          spread = step < 0 ? 1 : 1.6f + .35f * step;
    Vec centre = V(0, hi(step, 0) * 3, 0);
    if (step >= 0) {
        blaze_cloud(blaze, (Cloud){centre, r * spread * 1.1f, .7f - .08f * step, .3f + .26f * step,
                                   step * .5f, 6});
        paint_spatter(blaze, r * 3.2f, 16, step / 2, .9f);
    }
    for (int i = 0; i < 9; i++) {
        Vec root = polar(centre, -20 + i * 27.5f, r * .62f * spread);
        Vec tip = V(root.x * 1.5f, root.y + r * blaze_roll(blaze, 1.1f, 1.8f), 0);
        blaze_tongue(blaze, root, tip, r * .36f, .8f - .16f * hi(step, 0));
    }
    if (step < 1) {
        float size = r * spread, heat = .85f;
        blaze_orb(blaze, add(centre, V(0, size * .12f, 0)), size * .92f, heat);
        blaze_orb(blaze, add(centre, V(0, -size * .6f, 0)), size * .56f, heat * .8f);
        blaze_bloom(blaze, 3, .35f);
        skull_face(blaze, centre, size, frame);
    }
}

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
        Vec root = polar(CENTRE, angle, r * .7f);
        root.x *= 1.5f;
        blaze_tongue(blaze, root, polar(root, angle, r * blaze_roll(blaze, .7f, 1.3f)), r * .2f,
                     .66f);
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

const Effect EMBER = {paint_ember, 5, BLAZE_ORANGE, 7, 2};
const Effect BILE = {paint_bile, 5, BLAZE_VIOLET, 7.5f, 2};
const Effect GRAVEFIRE = {paint_gravefire, 5, BLAZE_GREEN, 8, 2};
const Effect GLARE = {paint_glare, 5, BLAZE_BLUE, 8, 1.5f};
const Effect DEEPFIRE = {paint_ember, 5, BLAZE_ORANGE, 14, .7f};
const Effect HEARTFIRE = {paint_ember, 5, BLAZE_BLUE, 14, .7f};
