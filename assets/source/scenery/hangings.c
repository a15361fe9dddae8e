/* The chains, hooks and stakes that hold the dead, and the poses that they are left in. */
#include "scenery/remains.h"

/* Where the limbs fall, or are held. `twitch` is 0 at rest. */
static Limbs pose_limbs(const Remains *body, Frame hips, float twitch)
{
    Limbs limbs = {.down = local(&hips, sub(hips.o, V(0, 1, 0)))};
    bool inverted = limbs.down.y > 0;
    for (int i = 0; i < 2; i++) {
        float side = i * 2 - 1;
        Vec limp = mad(REMAINS_SHOULDER(side), limbs.down, 38 - i * (1 + twitch * 3));
        limbs.wrists[i] = add(limp, V(side * (inverted ? 1 : 3.5f), 0, 3 + twitch * 3 * i));
        limbs.ankles[i] = inverted
                              ? V(side * 4.5, -53.5, 0)
                              : mad(V(side * 4.5 - 2, -2, -4), limbs.down,
                                    (body->hold == ON_STAKES ? 49 : 52) - i * (3 + twitch * 2));
        if (body->hold == BY_SPREAD_WRISTS) {
            limbs.wrists[i] = V(side * 40, 64, -2);
        } else if (body->hold == BY_BOUND_WRISTS) {
            limbs.wrists[i] = V(side * 3, 69, -3);
        }
    }
    if (body->hold == BY_ONE_WRIST) {
        limbs.wrists[1] = mad(REMAINS_SHOULDER(1), limbs.down, -39);
    }
    return limbs;
}

static void chain_up(Model *m, Vec from, float x, float ceiling)
{
    Vec mount = V(x, ceiling - 3, 0);
    chain(m, &STEEL, from, mix(from, mount, .5), mount, 3.2);
    part(m, &WROUGHT_IRON);
    CYL(m, mount, add(mount, V(0, 3, 0)), 3, 7.5);
}

static void shackle(Model *m, Vec centre, float radius)
{
    part(m, &WROUGHT_IRON);
    CYL(m, sub(centre, V(0, 2, 0)), add(centre, V(0, 2, 0)), radius, radius, .bevel = .7);
    BALL(m, add(centre, V(0, 0, radius)), 1.2, .m = &STEEL);
}

/* A meat hook that comes out of the body at `wound`. Returns its eye. */
static Vec hook(Model *m, Vec wound)
{
    Vec eye = add(wound, V(0, 22, -12));
    part(m, &CHROME);
    HORN(m, eye, add(wound, V(0, -8, -14)), wound, 1.5, 1.9);
    HORN(m, wound, add(wound, V(1, 0, 9)), add(wound, V(-3, 12, 9)), 1.9, .3);
    return eye;
}

/* A spreader bar on one chain, from which two points hang. */
static void gambrel(Model *m, Vec left, Vec right, float rise, float ceiling)
{
    float y = hi(left.y, right.y) + rise;
    Vec ends[] = {left, right};
    part(m, &RUSTY_IRON);
    HORN(m, V(0, y + 4, 0), V(10, y - 1, 0), V(fabsf(left.x) + 7, y + 1, 0), 2.2, 1.3, .sym = true);
    for (int i = 0; i < 2; i++) {
        Vec end = V(ends[i].x, y, 0);
        chain(m, &STEEL, ends[i], mix(ends[i], end, .5), end, 2.4);
    }
    chain_up(m, V(0, y + 4, 0), 0, ceiling);
}

static void suspend(Model *m, Hold hold, Frame hips, const Limbs *limbs, float ceiling)
{
    Vec ankles[2], wrists[2], neck = at(hips, REMAINS_NECK);
    for (int i = 0; i < 2; i++) {
        ankles[i] = at(hips, limbs->ankles[i]);
        wrists[i] = at(hips, limbs->wrists[i]);
    }
    switch (hold) {
    case BY_ANKLES:
    case BY_ONE_ANKLE:
        for (int i = 0; i < (hold == BY_ANKLES ? 2 : 1); i++) {
            shackle(m, sub(ankles[i], V(0, 2, 0)), 5.6);
        }
        chain_up(m, sub(hold == BY_ANKLES ? mix(ankles[0], ankles[1], .5) : ankles[0], V(0, 0, 4)),
                 0, ceiling);
        break;
    case BY_SPREAD_WRISTS:
        for (int i = 0; i < 2; i++) {
            shackle(m, wrists[i], 4.2);
            chain_up(m, sub(wrists[i], V(0, 0, 3)), wrists[i].x * 1.35f, ceiling);
        }
        break;
    case BY_BOUND_WRISTS:
    case BY_ONE_WRIST: {
        Vec held = hold == BY_ONE_WRIST ? wrists[1] : mix(wrists[0], wrists[1], .5);
        shackle(m, sub(held, V(0, 1, 0)), hold == BY_ONE_WRIST ? 3.8 : 6.6);
        chain_up(m, sub(held, V(0, 0, 3)), held.x, ceiling);
        break;
    }
    case BY_NECK:
        shackle(m, add(neck, V(0, 1, 0)), 5.8);
        chain_up(m, add(neck, V(0, 2, -6)), neck.x, ceiling);
        break;
    case BY_HOOK: {
        Vec eye = hook(m, at(hips, V(-11, 33, 6)));
        chain_up(m, eye, eye.x, ceiling);
        break;
    }
    default: {
        Vec right = hook(m, at(hips, V(-12, 36, 5))), left = hook(m, at(hips, V(12, 36, 5)));
        gambrel(m, left, right, 10, ceiling);
        break;
    }
    }
}

void prop_hanged(Model *m, const Prop *prop, int frame)
{
    const Remains *body = prop->data;
    /* The body turns about its middle, 20 above the hips, which stays over the thing's place. */
    Frame hips =
        joint(WORLD, V(0, prop->height - body->hips, 0), add(body->lean, V(0, frame * 5, 0)));
    Vec middle = dir_of(hips, V(0, body->legs ? 0 : 20, 0));
    hips.o = sub(hips.o, V(middle.x, 0, middle.z));
    Limbs limbs = pose_limbs(body, hips, frame);
    if (body->hold == BY_ONE_ANKLE) {
        hips.o.x -= at(hips, limbs.ankles[0]).x;
    }
    m->bone = hips;
    remains_body(m, body, &limbs);
    m->bone = WORLD;
    suspend(m, body->hold, hips, &limbs, prop->height);
    /* They are seen from below, where the usual lights do not reach. */
    glow_light(m, add(hips.o, V(-20, 0, 70)), V(.11, .1, .08), 220);
}

static void spike(Model *m, Vec foot, Vec through, float length)
{
    Vec way = unit(sub(through, foot)), neck = mad(foot, way, length - 20);
    part(m, &RUSTY_IRON);
    CYL(m, foot, neck, 2.4, 2, .lump = .2, .m = &WROUGHT_IRON);
    CYL(m, neck, mad(foot, way, length), 2.4, .1, .m = &STEEL);
    BALL(m, through, 18, .op = PAINT, .m = &WET_BLOOD, .lump = 4);
}

void prop_impaled(Model *m, const Prop *prop, int frame)
{
    const Remains *body = prop->data;
    Frame hips = joint(WORLD, V(0, body->hips, 2), body->lean);
    Limbs limbs = pose_limbs(body, hips, frame * 1.5f);
    prop_puddle(m, 24, body->hips);
    prop_rubble(m, &BASALT_ROCK, 9, 5.5, 7);
    float side = body->lean.z > 0 ? 1 : -1;
    spike(m, V(side * 4, 0, -6), at(hips, V(0, 22, 2)), prop->height * .94f);
    spike(m, V(side * -8, 0, -8), at(hips, V(side * 4, 2, 0)), prop->height * .8f);
    spike(m, V(side * 8, 0, -6), V(side * -26, 50, -4), prop->height * .42f);
    m->bone = hips;
    remains_body(m, body, &limbs);
}
