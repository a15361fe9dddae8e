/* The colossus in one stance, with whatever still holds it. */
#include "core/carnage.h"
#include "kit/ironwork.h"
#include "monsters/colossus/anatomy.h"
#include "monsters/colossus/colossus.h"

static const float UPPER_ARM = 64, FOREARM = 68;

static const Material HARNESS = {
    {0x0c0606, 0x3c1c10, 0x7c4428, 0xb88058}, .5, 24, 0, 0, .8, .16, .7};
static const Material WARNING = {
    {0x1c1004, 0x785010, 0xe0a820, 0xf8e070}, .3, 20, 0, 0, .6, .1, .7};
static const Material SLAG_WAVE = {{0xa02804, 0xf06810, 0xf89020, 0xffc050}, .glow = true};
static const Material WHITE_HEAT = {{0x080c48, 0x1038c0, 0x3888f8, 0xb0e8ff}, .glow = true};
static const Material BLUE_VEIN = {{0x1030c0, 0x3890ff, 0xb0f0ff, 0xffffff}, .glow = true};
static const Material BLACKENED = {{0x060608, 0x30303c, 0x787888, 0xb8b8c8},
                                   .3,
                                   18,
                                   0,
                                   0,
                                   .7,
                                   .4,
                                   .6,
                                   .veins = .6,
                                   .vein = &BLUE_VEIN};
static const Material BLACK_CLINKER = {{0x030306, 0x0c0c14, 0x1c1c28, 0x404050},
                                       .12,
                                       14,
                                       0,
                                       0,
                                       .5,
                                       .9,
                                       .3,
                                       .veins = .5,
                                       .vein = &WHITE_HEAT};
static const Material DEAD_BONE = {{0x0c0808, 0x3c3430, 0x7c7468, 0xc0b8a4},
                                   .25,
                                   18,
                                   0,
                                   0,
                                   .7,
                                   .4,
                                   .6,
                                   .veins = .3,
                                   .vein = &SOOT};

static void band(Model *m, float radius, float half_height)
{
    part(m, &FETTER);
    CYL(m, V(0, -half_height, 0), V(0, half_height, 0), radius, radius, .bevel = 1.2);
    TORUS(m, V(0, half_height - 1, 0), radius, 1.4);
    TORUS(m, V(0, 1 - half_height, 0), radius, 1.4);
    rivet_ring(m, 0, radius, (int)radius, 1.9);
}

/* One half of the harness, which is a furnace front bolted through the ribs. */
static void breastplate(Model *m)
{
    for (int i = 0; i < 3; i++) {
        Frame bone = m->bone;
        m->bone = joint(bone, V(25 - i, 16 - i * 23, 33 - i), V(i * 7 - 7, 22, 0));
        part(m, i == 2 ? &WARNING : &HARNESS);
        BOX(m, V(0, 0, 0), V(26 - i * 2, i == 2 ? 8 : 12.5, 3), .bevel = 1.5);
        for (int stripe = 0; i == 2 && stripe < 4; stripe++) {
            BOX(m, V(stripe * 13 - 19, 0, 0), V(2.8, 20, 6), .rot = V(0, 0, 35), .op = PAINT,
                .m = &SOOT);
        }
        rivets(m, &FETTER, V(21 - i * 2, -7 + i, 3), V(21 - i * 2, 7 - i, 3), 3, 1.8);
        m->bone = bone;
    }
    part(m, &FETTER);
    HORN(m, V(34, 24, 35), V(44, 66, 26), V(42, 56, -20), 4.4, 4.4, .rib = .8, .pitch = 3);
    CYL(m, V(40, 22, 24), V(58, 30, 58), 2.6, 3);
    CYL(m, V(57, 29.5, 56), V(59, 30.5, 60), 6, 6, .bevel = 1);
}

static void furnace_door(Model *m)
{
    part(m, &HEARTBLOOD);
    ELL(m, V(0, 0, 42), V(16, 16, 4));
    part(m, &FETTER);
    TORUS(m, V(0, 0, 45), 17.5, 3.2, .rot = V(90, 0, 0));
    for (int i = -2; i <= 2; i++) {
        LIMB(m, V(i * 6, -16 + i * i, 47), V(i * 6, 16 - i * i, 47), 1.5, 1.5);
    }
    for (int i = 0; i < 10; i++) {
        BALL(m, V(17.5 * sinf(i * PI / 5), 17.5 * cosf(i * PI / 5), 48), 1.7, .m = &WARNING);
    }
}

static void harness(Model *m, Frame trunk, float shed)
{
    for (int side = -1; side <= 1; side += 2) {
        m->bone = joint(flipped(trunk, side), mul(V(84, 10 - 50 * shed, 40), shed),
                        mul(V(20, 34, -38), shed));
        breastplate(m);
    }
    m->bone = joint(trunk, mul(V(14, -70, 40), shed), mul(V(40, 20, 0), shed));
    furnace_door(m);
    if (shed == 0) {
        m->bone = WORLD;
        for (int side = -1; side <= 1; side += 2) {
            chain(m, &FETTER, at(trunk, V(side * 44, -32, 28)), V(side * 66, 20, 44),
                  V(side * 104, -6, 56), 4.6);
        }
    }
}

static Frame arm(Model *m, Frame trunk, const Stance *stance, int index, bool chained)
{
    float side = index ? 1 : -1;
    Frame mirror = flipped(WORLD, side);
    Vec shoulder = at(trunk, V(side * 72, 40, -2)), pole = V(side, -.55f, -.35f);
    Vec wrist = at(mirror, stance->wrist[index]);
    wrist = mad(shoulder, unit(sub(wrist, shoulder)),
                lo(len(sub(wrist, shoulder)), UPPER_ARM + FOREARM - 1));
    Vec elbow = bend(shoulder, wrist, UPPER_ARM, FOREARM, pole);
    m->bone = flipped(aim(shoulder, elbow, V(0, 0, 1)), side);
    colossus_shaft(m, V(0, 0, 0), V(0, UPPER_ARM, 0), 9.4);
    part(m, &COLOSSUS_CLINKER);
    LIMB(m, V(4, 6, -5), V(2, 44, -3), 15, 8, .lump = 2);
    part(m, &KERATIN);
    HORN(m, V(0, UPPER_ARM, 0), V(-2, UPPER_ARM + 16, -2), V(4, UPPER_ARM + 28, -6), 6, .3);
    m->bone = flipped(aim(elbow, wrist, V(0, 0, 1)), side);
    colossus_shaft(m, V(5.6, 0, 0), V(5, FOREARM, 0), 5);
    colossus_shaft(m, V(-5.6, 0, 0), V(-5, FOREARM, 0), 5);
    part(m, &COLOSSUS_CLINKER);
    LIMB(m, V(0, 8, -3), V(0, 44, -2), 9, 5, .lump = 1.5);
    m->bone = joint(m->bone, V(0, FOREARM * .76f, 0), V(0, 0, 0));
    band(m, 14.5, 7);
    Vec cuff = m->bone.o;
    m->bone = WORLD;
    if (chained) {
        Vec anchor = V(side * 204, -8, 10);
        float slack = hi(170 - len(sub(cuff, anchor)), 0) * .3f;
        chain(m, &FETTER, cuff, add(mix(cuff, anchor, .5), V(0, -slack, 0)), anchor, 5.6);
    } else {
        chain(m, &FETTER, cuff, add(cuff, V(side * 12, -22, 0)), add(cuff, V(side * 9, -58, 0)), 5);
    }
    Vec fingers = unit(dir_of(mirror, stance->fingers[index]));
    /* Claws are seen from the side: with its palm to the eye, a raised hand is waving. */
    Vec back = mix(V(0, 1, .4f), V(side, .3f, -.25f), ease(.55f, .8f, fingers.y));
    Frame hand = m->bone = flipped(aim(wrist, add(wrist, fingers), back), side);
    int first_part = m->part_count;
    colossus_hand(m, stance->curl[index]);
    model_enlarge(m, first_part, wrist, 1.05f);
    return hand;
}

static void boulder(Model *m, Frame hand)
{
    m->bone = joint(hand, V(0, 34, -24), V(0, 0, 0));
    part(m, &HEARTBLOOD);
    BALL(m, V(0, 0, 0), 23, .lump = 2);
    for (int i = 0; i < 26; i++) {
        part(m, &COLOSSUS_CLINKER);
        BALL(m, mul(unit(scatter(i, 5)), 17), 7 + 3 * hash(i, 2, 5), .lump = 2.5);
    }
}

/* Slag heaps up round its waist. */
static void wake(Model *m)
{
    m->bone = WORLD;
    part(m, &SLAG_WAVE);
    ELL(m, V(0, -4, -8), V(74, 11, 58), .lump = 3);
    for (int i = 0; i < 22; i++) {
        float size = 4 + 5 * hash(i, 2, 7);
        part(m, &COLOSSUS_CLINKER);
        BOX(m, on_ring(i * 11 - 115, 40 + 26 * hash(i, 1, 7), 2), V(size * 1.3, size, size * .6),
            .rot = mul(scatter(i, 7), 50), .bevel = 1.5, .lump = 1.5);
    }
}

static void recolour(Model *m, Phase phase, float death)
{
    if (death > .55f) {
        model_swap(m, &COLOSSUS_ASHEN, &DEAD_BONE);
        model_swap(m, &COLOSSUS_CHARRED, &DEAD_BONE);
        model_swap(m, &FIRE, death > .95f ? &SOOT : &WHITE_HEAT);
    } else if (phase == ABLAZE) {
        model_swap(m, &COLOSSUS_ASHEN, &BLACKENED);
        model_swap(m, &COLOSSUS_CHARRED, &BLACKENED);
        model_swap(m, &COLOSSUS_CLINKER, &BLACK_CLINKER);
        model_swap(m, &HEARTBLOOD, &WHITE_HEAT);
        model_swap(m, &FIRE, &BLUE_VEIN);
    } else {
        model_swap(m, &COLOSSUS_CHARRED,
                   &COLOSSUS_ASHEN); /* so that its arms show against dark rock */
    }
}

Landmarks colossus_model(Model *m, Phase phase, const Stance *stance)
{
    Landmarks marks = {.trunk = joint(WORLD, stance->heart, stance->lean)};
    m->bone = marks.trunk;
    colossus_ribcage(m, phase == ABLAZE ? 1 : 0);
    if (stance->death < .4f) {
        int first_part = m->part_count;
        colossus_heart(m);
        model_enlarge(m, first_part, at(marks.trunk, V(0, 0, -10)),
                      (phase == ABLAZE ? 1.15f : 1) + .14f * stance->beat);
    }
    if (phase == BOUND || (phase == LOOSED && stance->shed > 0)) {
        harness(m, marks.trunk, stance->shed);
    }
    m->bone = joint(marks.trunk, V(0, 62, 6), V(24, 0, 0));
    part(m, &COLOSSUS_CLINKER);
    LIMB(m, V(0, -6, 0), V(0, 26, 0), 17, 14, .lump = 2);
    if (phase != ABLAZE) {
        band(m, 27, 6);
    }
    marks.head = m->bone = joint(marks.trunk, V(0, 90, 30), stance->nod);
    colossus_skull(m, &COLOSSUS_ASHEN, &FIRE, stance->gape);
    marks.hand[0] = arm(m, marks.trunk, stance, 0, phase == BOUND);
    marks.hand[1] = arm(m, marks.trunk, stance, 1, phase != ABLAZE);
    if (stance->boulder > 0) {
        boulder(m, marks.hand[0]);
    }
    recolour(m, phase, stance->death);
    wake(m);
    return marks;
}
