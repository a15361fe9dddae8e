/* The foundry's workers, hanged or impaled. */
#include "core/carnage.h"
#include "scenery/bones.h"
#include "scenery/scenery.h"

#include <stddef.h>

static const Material OVERALLS = {
    {0x06080e, 0x1e2c3c, 0x486078, 0x8ca0b0}, .05, 8, 0, 0, .75, .35, .4, &GORE};
static const Material PALLOR = {
    {0x140c10, 0x54443e, 0x9c8c78, 0xd8ccb4}, .2, 14, 0, 0, .7, .2, .5, &GORE};

/* Heights above the hips. */
#define SHOULDER 39.f
#define ANKLE (-54.f)

static void stump(Model *m, Vec centre, float radius, Vec droop)
{
    part(m, &GORE);
    ELL(m, centre, V(radius, radius * .5, radius * .75), .lump = 1.5);
    for (int i = 0; i < 5; i++) {
        Vec root = add(centre, V((i - 2) * radius * .35, 0, radius * .3));
        LIMB(m, root, mad(add(root, scatter(i, 1)), droop, .4f + hash(i, radius, 2)), radius * .25,
             .6, .k = 1.5, .lump = .6);
    }
    LIMB(m, centre, mad(centre, droop, .8f), 2, 1.6, .m = &BONE, .rib = .8, .pitch = 3);
}

static void leg(Model *m, float side, float twitch)
{
    Vec hip = V(side * 6, -2, 0);
    Vec ankle = V(side * 4.5, ANKLE + (side > 0 ? 3 : 0), 0);
    Vec knee = bend(hip, ankle, 28, 26.5 + twitch, V(side * .4, 0, 1));
    part(m, &OVERALLS);
    LIMB(m, hip, knee, 7, 5.2, .lump = .7);
    LIMB(m, knee, ankle, 5.4, 4, .lump = .6, .rib = .5, .pitch = 5, .k = 1);
    CYL(m, mix(knee, ankle, .35), mix(knee, ankle, .48), 8, 8, .op = PAINT, .m = &HAZARD);
    part(m, &LEATHER);
    CYL(m, add(ankle, V(0, 8, 0)), ankle, 5, 4.2, .bevel = 1);
    BOX(m, add(ankle, V(side, -6, 3)), V(3.8, 3.4, 8), .rot = V(50, side * 20, 0), .bevel = 2,
        .k = 2);
}

static void arm(Model *m, float side, Vec wrist)
{
    Vec shoulder = V(side * 15, SHOULDER - 2, 0);
    Vec elbow = bend(shoulder, wrist, 21, 20, V(side, 0, -.5));
    Vec along = unit(sub(wrist, elbow));
    part(m, &PALLOR);
    LIMB(m, shoulder, elbow, 5, 3.4);
    LIMB(m, elbow, wrist, 3.8, 2.4, .k = 1);
    BALL(m, mad(wrist, along, 3), 3.2, .k = 1);
    for (int i = 0; i < 4; i++) {
        Vec knuckle = add(mad(wrist, along, 4), V((i - 1.5) * 1.7, 0, 1));
        LIMB(m, knuckle, add(mad(knuckle, along, 6), V((i - 1.5) * .8, 0, 1.5)), 1, .8);
    }
    part(m, &OVERALLS);
    LIMB(m, shoulder, mix(shoulder, elbow, .5), 5.8, 4.8, .lump = .7);
}

static void head(Model *m, const Remains *body, float twitch)
{
    Frame hips = m->bone;
    m->bone = joint(hips, V(0, SHOULDER + 4, 1), V(body->nod * .5f + twitch * 4, 10, 12));
    part(m, &PALLOR);
    LIMB(m, V(0, -3, 0), V(0, 5, 0), 4, 3.5);
    m->bone = joint(m->bone, V(0, 10, 2), V(0, 0, 0));
    skull(m, &PALLOR, 1.05, NULL);
    if (body->open_head) {
        part(m, body->gutted ? &SOOT : &GORE);
        ELL(m, V(1.5, 6, 2), V(4, 3, 4.6), .lump = .9);
        part(m, &BONE);
        for (int i = 0; i < 5; i++) {
            LIMB(m, ring_point(i / 5.f, 5.4, 5), ring_point(i / 5.f, 6.2, 8 + i % 3), 1.5, .4);
        }
        part(m, &GORE);
        LIMB(m, V(2, 6, 6), V(1.5, -2, 7), 1.3, .7);
    } else if (!body->inverted) {
        part(m, &HAZARD);
        ELL(m, V(0, 6, -1), V(7.4, 4.8, 8));
        ELL(m, V(0, 5.2, -1), V(8.6, .9, 9));
    }
    m->bone = hips;
}

static void chest(Model *m, bool gutted)
{
    part(m, &OVERALLS);
    ELL(m, V(0, 28, 0), V(14.5, 15, 9.5), .lump = .6);
    ELL(m, V(0, 10, 0), V(11.5, 13, 8), .k = 5, .lump = .6);
    BOX(m, V(8, 30, 0), V(1.8, 16, 14), .op = PAINT, .m = &HAZARD, .sym = true);
    ELL(m, V(0, gutted ? 20 : 30, 9), gutted ? V(8.5, 16, 8) : V(4, 9, 3), .op = CUT, .m = &GORE,
        .lump = 1.5);
    for (int i = 0; i < 4 && gutted; i++) {
        part(m, &BONE);
        HORN(m, V(9, 33 - i * 4, 4), V(8, 32 - i * 4, 11), V(2 + i, 30 - i * 4, 10), 1.2, .7,
             .sym = true);
    }
    if (gutted) {
        part(m, &GORE);
        HORN(m, V(-3, 12, 6), V(-6, -38, 15), V(4, 10, 7), 2.4, 2.4, .rib = .6, .pitch = 3);
        HORN(m, V(2, 12, 6), V(9, 0, 14), V(6, -26, 11), 2.4, 1.6, .rib = .6, .pitch = 3);
    }
}

/* Builds the body about the current bone, which is its hips. */
static void build_body(Model *m, const Remains *body, float twitch)
{
    Vec droop = V(0, body->inverted ? 18 : -18, 0);
    if (body->legs == 0) {
        stump(m, V(0, 1, 0), 11, droop);
    } else if (body->legs == 1 && body->no_trunk) {
        stump(m, V(-6, 2, 0), 7, droop);
    } else {
        part(m, &OVERALLS);
        ELL(m, V(0, 0, 0), V(12.5, 8, 8.5), .lump = .5);
        part(m, &LEATHER);
        ELL(m, V(0, 4, 0), V(13.4, 2.6, 9.6));
        BOX(m, V(0, 4, 9), V(2.4, 2, 1), .m = &BRASS);
        if (body->legs == 1 || body->no_trunk) {
            stump(m, body->no_trunk ? V(0, 8, 0) : V(7, -8, 1), body->no_trunk ? 11 : 7,
                  body->no_trunk ? droop : V(4, -9, 0));
        }
    }
    for (int i = 0; i < body->legs; i++) {
        leg(m, i * 2 - 1, twitch * i);
    }
    if (body->no_trunk) {
        return;
    }
    chest(m, body->gutted);
    head(m, body, twitch);
    for (int side = -1; side <= 1; side += 2) {
        Vec wrist = V(side * (19 + twitch * 2),
                      body->inverted ? 75 - twitch * 3 * (side + 1) : -2 + twitch * 3, 5);
        arm(m, side, body->arms_out ? V(side * 46, SHOULDER + 23, 0) : wrist);
    }
}

void prop_hanged(Model *m, const Prop *prop, int frame)
{
    const Remains *body = prop->data;
    float drop = body->legs == 0  ? 88
                 : body->inverted ? (body->no_trunk || prop->height > 160 ? 40 : 16) - ANKLE
                                  : 116;
    Frame hips =
        joint(WORLD, V(0, prop->height - drop, 0), V(0, 14, body->inverted ? 180 + frame : 2));
    m->bone = hips;
    build_body(m, body, frame);
    m->bone = WORLD;
    for (int side = -1; side <= (body->legs == 1 ? -1 : 1); side += 2) {
        Vec held = body->inverted ? V(side * 4.5, ANKLE + 4, 0) : V(side * 11, SHOULDER + 3, 3);
        Vec hook = at(hips, body->arms_out ? V(side * 46, SHOULDER + 23, 0) : held);
        Vec mount = V(hook.x * (body->inverted ? 1.4 : 1.1), prop->height - 2, hook.z + 3);
        chain(m, &STEEL, hook, mix(hook, mount, .5), mount, 3.6);
        part(m, &CAST_IRON);
        TORUS(m, hook, body->inverted ? 5.4 : 4, 1.5,
              .rot = V(body->inverted || body->arms_out ? 10 : 80, 0, 0));
        CYL(m, sub(mount, V(0, 1, 0)), add(mount, V(0, 2, 0)), 4, 6);
    }
}

void prop_impaled(Model *m, const Prop *prop, int frame)
{
    const Remains *body = prop->data;
    blood_pool(m, &GORE, V(0, 0, 2), 19);
    part(m, &CAST_IRON);
    BOX(m, V(0, 3, -4), V(12, 3, 10), .bevel = 1.5);
    for (int i = -1; i <= 1; i++) {
        Vec foot = V(-i * 8, 0, -14);
        Vec tip = V(i * 22 + 3, prop->height - i * i * 22, 16);
        CYL(m, foot, mix(foot, tip, .85), 2.2, 2, .rib = .5, .pitch = 3.5);
        CYL(m, mix(foot, tip, .85), tip, 2.2, .2, .m = &GORE);
    }
    m->bone = joint(WORLD, V(0, 84, 4), V(body->nod * .3f, body->nod * .6f, 6 + frame * 2));
    build_body(m, body, frame * 2);
}
