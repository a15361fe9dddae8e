#include "scenery/remains.h"

#include "kit/bones.h"

#include <stddef.h>

static const Material STALE_BLOOD = {
    {0x0a0304, 0x2c080a, 0x541412, 0x843024}, .2, 12, 0, 0, .3, .2, .5, &GORE};
static const Material DRILLS[] = {
    [BLUE_DRILL] =
        {{0x06080e, 0x1e2e42, 0x4a6684, 0x94acc0}, .05, 8, 0, 0, .42, .2, .35, &STALE_BLOOD},
    [RUST_DRILL] =
        {{0x100806, 0x482810, 0x98602c, 0xd8a868}, .05, 8, 0, 0, .42, .2, .35, &STALE_BLOOD},
    [GREY_DRILL] =
        {{0x080a08, 0x2c3428, 0x667054, 0xb0b890}, .05, 8, 0, 0, .42, .2, .35, &STALE_BLOOD},
};
static const Material PALLOR = {
    {0x140c14, 0x50444a, 0x9c9088, 0xdcd4c4}, .25, 14, 0, 0, .3, .1, .5, &OFFAL};
static const Material SACKING = {{0x100c08, 0x483820, 0x907850, 0xd0bc90}, 0, 1, 0, 0, .3, .5, 1.2};

/* Paints a stain on the current part, which has run downwards. */
static void soak(Model *m, Vec centre, Vec size, Vec down)
{
    ELL(m, centre, size, .op = PAINT, .m = &STALE_BLOOD, .lump = 2.5, .rot = V(0, 0, 17));
    for (int i = -2; i <= 2; i++) {
        Vec from = add(centre, V(i * size.x * .36, 0, 0));
        float run = size.y * (1 + 1.2f * hash(i, size.y, centre.y));
        BOX(m, mad(from, down, run / 2), V(.8, run / 2, size.z), .op = PAINT, .m = &WET_BLOOD,
            .lump = .5);
    }
}

/* Adds creases across a limb to the current part. */
static void creases(Model *m, Vec from, Vec to, float radius, int count)
{
    Frame axis = aim(from, to, V(0, 0, 1));
    for (int i = 0; i < count; i++) {
        float t = (i + .5f) / count, slant = i % 2 ? .13f : -.1f;
        HORN(m, mad(mix(from, to, t - slant), axis.x, -radius * .8),
             mad(mix(from, to, t), axis.z, radius * 1.6),
             mad(mix(from, to, t + slant), axis.x, radius * .8), 1.1, .7, .k = 1.2);
    }
}

static void stump(Model *m, Vec centre, float radius, Vec down)
{
    part(m, &GORE);
    ELL(m, centre, V(radius, radius * .45, radius * .75), .lump = 1.3);
    for (int i = 0; i < 7; i++) {
        Vec root = add(centre, ring_point(i * .1f - .3f, radius * .7f, 0));
        LIMB(m, root, mad(root, down, radius * (.4f + 1.3f * hash(i, radius, 2))), radius * .2, .4,
             .k = 1.2, .lump = .5, .m = i % 3 ? &WET_BLOOD : &OFFAL);
    }
}

static void snapped_bone(Model *m, Vec from, Vec to)
{
    part(m, &BONE);
    CYL(m, from, to, 2, 1.7);
    BOX(m, add(to, V(2, 0, 1)), V(2, 6, 4), .rot = V(0, 0, to.y > from.y ? 24 : -24), .op = CUT,
        .m = &GORE);
}

static void backbone(Model *m, Vec from, Vec down)
{
    Vec via = mad(from, down, 16), to = add(mad(from, down, 30), V(4, 0, 2));
    for (int i = 0; i < 8; i++) {
        Vec here = curve(from, via, to, i / 8.f);
        part(m, i < 3 ? &OFFAL : &BONE);
        CYL(m, here, curve(from, via, to, (i + .8f) / 8), 2.6 - i * .15, 2.4 - i * .15,
            .bevel = .6);
        LIMB(m, add(here, V(i * .3 - 4.4, -1, 0)), add(here, V(4.4 - i * .3, -1, 0)), .7, .7);
    }
}

static void leg(Model *m, const Material *cloth, float side, Vec ankle, Vec down)
{
    Vec hip = V(side * 6, -2, 0), knee = bend(hip, ankle, 27, 26, V(side * .25, 0, 1));
    Frame hips = m->bone;
    part(m, cloth);
    LIMB(m, hip, knee, 7, 5.2);
    LIMB(m, knee, mix(knee, ankle, .7), 5.2, 4.8, .k = 1);
    creases(m, mix(hip, knee, .1), mix(hip, knee, .8), 6, 3);
    creases(m, mix(knee, ankle, .2), mix(knee, ankle, .7), 4.8, 2);
    soak(m, mix(hip, knee, side > 0 ? .1 : .45), V(4, 6, 12), down);
    part(m, &LEATHER);
    LIMB(m, add(knee, V(0, 2, 3.4)), add(knee, V(0, -2, 3.4)), 3.3, 3);
    m->bone = aim(at(hips, ankle), at(hips, knee), dir_of(hips, V(side * 1.3, 0, 1)));
    part(m, &LEATHER);
    CYL(m, V(0, 10, 0), V(0, -2, 0), 5, 3.9, .bevel = .8);
    m->bone = joint(m->bone, V(0, -2, 0), V(34, 0, 0));
    LIMB(m, V(0, 0, -1), V(0, -1, 9), 4, 3.2, .k = 2);
    BALL(m, V(0, -1, 11.5), 4.4, .op = PAINT, .m = &GUNMETAL);
    part(m, &RUBBER);
    ELL(m, V(0, -3.2, 3.8), V(4, 1.5, 9));
    m->bone = hips;
}

void remains_hand(Model *m)
{
    part(m, &PALLOR);
    LIMB(m, V(0, -2, 0), V(0, 1, 0), 2.2, 2);
    ELL(m, V(0, 3.6, 0), V(3, 3.8, 1.6), .k = 1);
    for (int i = 0; i < 4; i++) {
        float x = (i - 1.5f) * 1.5f, length = 12.4f - fabsf(x) * .7f;
        HORN(m, V(x, 6, 0), V(x * 1.25, length - 1, 0), V(x * 1.1, length, 3), .85, .6);
    }
    HORN(m, V(2, 2, .6), V(4.8, 4, 1.4), V(4, 7.4, 2.6), 1.1, .7);
}

static void arm(Model *m, const Material *cloth, float side, Vec wrist)
{
    Frame hips = m->bone;
    Vec shoulder = REMAINS_SHOULDER(side),
        elbow = bend(shoulder, wrist, 20.5, 19, V(side, 0, wrist.y > 60 ? 0 : -1));
    part(m, &PALLOR);
    LIMB(m, shoulder, elbow, 4, 3);
    LIMB(m, mix(elbow, wrist, .2), wrist, 3.5, 2.1, .k = 1.5);
    ELL(m, add(mix(elbow, wrist, side > 0 ? 0 : .45), V(side * 3, 0, 1)), V(3.6, 9, 6), .op = PAINT,
        .m = &STALE_BLOOD, .lump = 1.5, .rot = V(0, 0, 14));
    part(m, cloth);
    LIMB(m, shoulder, mix(shoulder, elbow, .7), 4.8, 4.4);
    creases(m, shoulder, mix(shoulder, elbow, .7), 4.8, 2);
    CYL(m, mix(shoulder, elbow, .72), mix(shoulder, elbow, .92), 5, 4.8, .bevel = 1);
    m->bone = flipped(
        aim(at(hips, wrist), at(hips, mix(elbow, wrist, 2)), dir_of(hips, V(-side, 0, .8))), side);
    remains_hand(m);
    m->bone = hips;
}

static void respirator(Model *m)
{
    part(m, &RUBBER);
    ELL(m, V(0, 1, 0), V(6.8, 8.4, 7.4));
    CYL(m, V(0, -3, 4), V(0, -6, 10), 3.6, 2.8, .k = 1.5);
    part(m, &BRASS);
    CYL(m, V(2.8, 1.6, 4), V(3.4, 1.6, 7.6), 2.7, 2.7, .sym = true, .bevel = .4);
    BALL(m, V(3.5, 1.6, 8.6), 2.2, .op = CUT, .m = &TEAL, .sym = true);
    part(m, &STEEL);
    CYL(m, V(0, -5.6, 9), V(0, -7.6, 13), 3.4, 3.4, .rib = .5, .pitch = 1.5, .m = &WROUGHT_IRON);
    for (int i = 0; i < 6; i++) {
        BALL(m, polar(V(0, -7.6, 13), i * 60, 1.8), .9, .op = CUT, .m = &SOOT);
    }
    hose(m, &RUBBER, V(2, -6, 8), V(12, -14, 10), V(7, -20, 5), 1.2);
}

static void hood(Model *m)
{
    part(m, &SACKING);
    ELL(m, V(0, 1.5, 0), V(7, 9, 7.6), .lump = .5);
    LIMB(m, V(0, 2, 6), V(0, -1, 7.4), 1, 1.5, .k = 2);
    BALL(m, V(3, 2, 9), 2.4, .op = CUT, .k = 2, .sym = true);
    for (int i = -3; i <= 3; i++) {
        LIMB(m, ring_point(i * .1f, 6.4, -1), ring_point(i * .1f, 3.8, -8), 1, 1, .k = 1);
        LIMB(m, ring_point(i * .1f, 3.8, -8), ring_point(i * .11f, 7, -13), 1, 1.2);
    }
    soak(m, V(1, -3, 7), V(3.4, 2.6, 4), V(0, -1, 0));
}

static void broken_crown(Model *m, bool hollow)
{
    part(m, hollow ? &SOOT : &OFFAL);
    ELL(m, V(0, 6.6, 1.6), V(4.8, 2.8, 5), .lump = hollow ? .2 : 1);
    part(m, &BONE);
    for (int i = 0; i < 9; i++) {
        LIMB(m, ring_point(i / 9.f, 5.8, 4.6), ring_point(i / 9.f, 6.2, 6.6 + i * 2 % 3), 1.4, .4,
             .k = 1);
    }
    part(m, &WET_BLOOD);
    prop_drips(m, V(0, 5.4, .6), 6.6, 6, 3);
}

static void head(Model *m, const Remains *body)
{
    Frame hips = m->bone;
    m->bone = joint(hips, REMAINS_NECK, body->nod);
    part(m, &PALLOR);
    LIMB(m, V(0, -3, 0), V(0, 5, 0), 3.8, 3.2);
    m->bone = joint(m->bone, V(0, 10, 2), V(0, 0, 0));
    if (body->head == MASKED) {
        respirator(m);
    } else if (body->head == HOODED) {
        hood(m);
    } else {
        skull(m, &PALLOR, 1.02, NULL);
    }
    if (body->head == HELMETED) {
        prop_helmet(m, 1.02);
    } else if (body->head == SPLIT || body->head == HOLLOW) {
        broken_crown(m, body->head == HOLLOW);
    }
    m->bone = hips;
}

static void open_ribs(Model *m, Vec down)
{
    for (int i = 0; i < 5; i++) {
        part(m, &BONE);
        HORN(m, V(8, 35 - i * 3.6, 4), V(10, 33 - i * 3.8, 11), V(2.5 + i * .9, 32 - i * 4, 11),
             1.1, .55, .sym = true);
    }
    Vec belly = V(0, 11, 8);
    prop_gut(m, V(-3, 14, 6), add(mad(belly, down, 52), V(-6, 0, 8)), V(4, 11, 7));
    prop_gut(m, V(2, 15, 6), add(belly, V(8, 0, 7)), add(mad(belly, down, 44), V(6, 0, 4)));
    prop_gut(m, V(-5, 12, 6), V(0, 4, 14), V(5, 15, 6));
}

/* Each gang met its own end: claws, shot or fire. */
static void torso_wound(Model *m, Cloth gang, Vec down)
{
    if (gang == BLUE_DRILL) {
        soak(m, V(2, 27, 9), V(6, 8, 6), down);
        for (int i = 0; i < 3; i++) {
            LIMB(m, V(i * 3.4 - 5, 35 - i, 8.4), V(i * 3.4 + 1, 21 - i, 8.6), 1.3, .7, .op = CUT,
                 .m = &OFFAL);
        }
    } else if (gang == RUST_DRILL) {
        for (int i = 0; i < 3; i++) {
            Vec hole = V(i * 5.5 - 6, 31 - i * 2 % 3 * 5, 8.6);
            soak(m, hole, V(2.6, 3.4, 4), down);
            BALL(m, hole, 1.6, .op = CUT, .m = &SOOT);
        }
    } else {
        ELL(m, V(-4, 26, 8), V(10, 11, 7), .op = PAINT, .m = &SOOT, .lump = 3);
        ELL(m, V(-4, 26, 10), V(5.4, 7, 4), .op = CUT, .m = &GORE, .lump = 1.4);
        for (int i = 0; i < 3; i++) {
            LIMB(m, V(-9, 30 - i * 3.4, 6), V(0, 29 - i * 3.6, 7.8), .9, .8, .m = &BONE);
        }
    }
}

static void chest(Model *m, const Remains *body, Vec down)
{
    part(m, &DRILLS[body->cloth]);
    ELL(m, V(0, 28, 0), V(13.5, 14, 9.2));
    LIMB(m, V(3, 39, 0), V(12, 35, 0), 4.4, 4.6, .k = 3, .sym = true);
    ELL(m, V(0, 10, 0), V(11, 12, 8), .k = 5);
    HORN(m, V(11, 22, 3), V(7, 12, 9), V(1, 8, 7.4), 1.2, .7, .sym = true, .k = 1.2);
    BOX(m, V(20, 4, 0), V(20, 60, 30), .op = GROOVE, .k = .4);
    BOX(m, V(8, 32, 0), V(1.5, 13, 14), .op = PAINT, .m = &HAZARD, .sym = true);
    BOX(m, V(0, 19, 0), V(20, 1.5, 14), .op = PAINT, .m = &HAZARD);
    if (body->gutted) {
        soak(m, V(0, 20, 8), V(10.5, 18, 9), down);
        ELL(m, V(0, 22, 9), V(8, 15, 8), .op = CUT, .m = &WET_BLOOD, .lump = 1.2);
    } else {
        torso_wound(m, body->cloth, down);
    }
    if (body->legs == 0) {
        soak(m, V(0, 0, 0), V(16, 11, 14), down);
        BOX(m, V(0, -5, 0), V(20, 6, 20), .op = CUT, .lump = 3.5, .m = &GORE);
    }
    part(m, &DRILLS[body->cloth]);
    TORUS(m, V(0, 42, .5), 5.4, 1.7, .rot = V(22, 0, 0));
    if (body->gutted) {
        open_ribs(m, down);
    }
}

static void pelvis(Model *m, const Material *cloth)
{
    part(m, cloth);
    ELL(m, V(0, -1, 0), V(12.5, 8, 8.5));
    part(m, &LEATHER);
    ELL(m, V(0, 4, 0), V(12.6, 20, 9.2));
    BOX(m, V(0, 4, 0), V(20, 2, 20), .op = CLIP);
    BOX(m, V(10, -1, 6), V(3, 4, 2.4), .rot = V(0, 40, 0), .bevel = 1);
    BOX(m, V(0, 4, 9), V(2.4, 2, 1), .m = &BRASS, .bevel = .5);
}

void remains_body(Model *m, const Remains *body, const Limbs *limbs)
{
    const Material *cloth = &DRILLS[body->cloth];
    for (int i = 0; i < body->legs; i++) {
        leg(m, cloth, i * 2 - 1, limbs->ankles[i], limbs->down);
    }
    if (body->legs == 1 && body->no_trunk) {
        stump(m, V(-6, 3, 0), 7, limbs->down);
        snapped_bone(m, V(-6, 0, 0), V(-4, 15, 3));
        return;
    }
    if (body->legs > 0) {
        pelvis(m, cloth);
    }
    if (body->legs == 1) {
        stump(m, V(7, -9, 1), 6.5, mul(limbs->down, .4));
        snapped_bone(m, V(7, -8, 1), V(11, -21, 3));
    } else if (body->legs == 0 || body->no_trunk) {
        Vec waist = V(0, body->no_trunk ? 8 : 0, 0);
        stump(m, waist, 10.5, limbs->down);
        backbone(m, waist, limbs->down);
    }
    if (!body->no_trunk) {
        chest(m, body, limbs->down);
        head(m, body);
        arm(m, cloth, -1, limbs->wrists[0]);
        arm(m, cloth, 1, limbs->wrists[1]);
    }
}
