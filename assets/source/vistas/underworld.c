#include "monsters/colossus/anatomy.h"
#include "vistas/landmarks.h"

#include <stddef.h>

static const Material TOMB = {{0x07090c, 0x2c3230, 0x626a60, 0xa8b09c}, .1, 10, 0, 0, .55, .3, .5};
static const Material PALE = {{0x14140e, 0x787058, 0xd0c4a0, 0xe0d8c0}, .1, 10, 0, 0, .5, .3, .4};
static const Material BASALT = {{0x060508, 0x241e20, 0x524846, 0x908078}, .2, 12, 0, 0, .5, .3, .5};
static const Material BRONZE = {
    {0x0c0604, 0x3c2812, 0x7c5c30, 0xc0a880}, .4, 20, .4, 0, .4, .1, .5};
static const Material GHOSTLIGHT = {{0x0c4810, 0x28b028, 0x70f040, 0xc0ff80}, .glow = true};
static const Material GHOSTFIRE = {{0x0c5410, 0x30c028, 0x88f848, 0xd0ff90}, .flame = 11};

static void lancet(Model *m, Vec foot, float half_width, float height, ShapeOperation op)
{
    BOX(m, add(foot, V(0, height / 2, 0)), V(half_width, height / 2, op == CUT ? 12 : .6f),
        .op = op);
    CYL(m, add(foot, V(0, height, op == CUT ? -12 : -.6f)),
        add(foot, V(0, height, op == CUT ? 12 : .6f)), half_width, half_width, .op = op);
}

void landmark_mausoleum(Model *m)
{
    for (int tier = 0; tier < 4; tier++) {
        float half = 30 - tier * 7;
        float y = tier * 23;
        part(m, &TOMB);
        BOX(m, V(0, y + 11, 0), V(half, 12, half), .rib = .25, .pitch = 3);
        BOX(m, V(0, y + 22, 0), V(half + 1.5, 1.2, half + 1.5), .bevel = .6);
        for (int z = -1; z <= 1; z += 2) {
            BOX(m, V(half, y + 13, z * half), V(2, 14, 2), .sym = true);
            CYL(m, V(half, y + 27, z * half), V(half, y + 38, z * half), 2.4, .1, .sym = true);
        }
        for (int i = 0; i < 5 - tier; i++) {
            part(m, hash(i, tier, 3) < .6f ? &GHOSTLIGHT : &SOOT);
            lancet(m, V((i - (4 - tier) / 2.f) * 9, y + 6, half), 1.5, 9, ADD);
        }
    }
    part(m, &TOMB);
    CYL(m, V(0, 92, 0), V(0, 99, 0), 3, 7);
    part(m, &GHOSTFIRE);
    LIMB(m, V(0, 103, 0), V(1, 120, 0), 6.5, 1);
}

void landmark_arcade(Model *m)
{
    for (int x = -75; x <= 75; x += 30) {
        part(m, &TOMB);
        BOX(m, V(x, 40, 0), V(15, 40, 4), .rib = .25, .pitch = 3);
        BOX(m, V(x, 60, 0), V(15, 1, 5));
        BOX(m, V(x - 15, 28, 4), V(2.6, 28, 2), .taper = -.25);
        lancet(m, V(x, -2, 0), 10.5, 46, CUT);
        for (int i = -1; i <= 1; i++) {
            lancet(m, V(x + i * 10, 63, 0), 3.2, 9, CUT);
        }
        BALL(m, V(x * 1.2, 90, 0), fabsf(x * .4f) - 4, .op = CUT, .lump = 3);
    }
    part(m, &GHOSTFIRE);
    LIMB(m, V(15, 84, 0), V(15, 94, 0), 4, 1, .sym = true);
}

void landmark_ribs(Model *m)
{
    for (int i = 0; i < 7; i++) {
        float height = 100 - (i - 2) * (i - 2) * 3;
        Vec spine = V(i * 20 - 60, height, 0);
        part(m, &PALE);
        ELL(m, spine, V(9.5, 5, 5), .lump = 1);
        LIMB(m, spine, add(spine, V(7, 17, 0)), 3.5, 1, .k = 2, .lump = .5);
        for (int side = -1; side <= 1; side += 2) {
            part(m, &PALE);
            HORN(m, spine, V(spine.x - 14, height * .85f, side * 62), V(spine.x + 4, 0, side * 36),
                 3.6, 1.8, .lump = .4);
        }
    }
}

void landmark_giant_skull(Model *m)
{
    m->bone = joint(WORLD, V(0, 52, 0), V(4, 0, 14));
    colossus_skull(m, &PALE, &GHOSTLIGHT, 14);
}

void landmark_forge_tower(Model *m)
{
    for (int tier = 0; tier < 3; tier++) {
        float half = 20 - tier * 4.5f;
        float y = tier * 28;
        part(m, &BASALT);
        BOX(m, V(0, y + 14, 0), V(half, 14, half), .taper = -.1, .bevel = 2, .rib = .3, .pitch = 4);
        part(m, &BRONZE);
        BOX(m, V(0, y + 27, 0), V(half + 1, 1.8, half + 1), .bevel = 1, .taper = .06);
        HORN(m, V(half - 2, y + 20, half), V(half + 9, y + 24, half), V(half + 5, y + 42, half),
             2.6, .3, .sym = true);
        part(m, &FIRE);
        for (int i = -1; i <= 1; i++) {
            BOX(m, V(i * half * .42f, y + 14, half), V(.9, 7 - 2 * i * i, 1.2));
        }
    }
    part(m, &BRONZE);
    CYL(m, V(0, 84, 0), V(0, 97, 0), 6, 13, .rib = .4, .pitch = 4);
    part(m, &FLAME);
    for (int i = -1; i <= 1; i++) {
        LIMB(m, V(i * 6, 99, 0), V(i * 8 + 2, 124 - i * i * 10, 0), 5.5, 1);
    }
}

void landmark_great_chain(Model *m)
{
    Vec last = V(-110, 130, 0);
    for (int i = 1; i <= 22; i++) {
        Vec next = V(i * 10 - 110, 130 - 62 * sinf(i * PI / 22), 0);
        part(m, &BRONZE);
        m->bone = aim(last, next, i % 2 ? V(0, 0, 1) : V(0, 1, .2));
        float length = len(sub(next, last));
        HORN(m, V(0, -1, 0), V(6.5, length / 2, 0), V(0, length + 1, 0), 1.2, 1.2, .sym = true);
        last = next;
    }
}
