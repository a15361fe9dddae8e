#include "vistas/landmarks.h"

static const Material IRON = {{0x08080c, 0x2c2c32, 0x68666a, 0xb8b4b0}, .3, 16, .2, 0, .5, .05, .5};
static const Material BRICK = {{0x0c0608, 0x3c2420, 0x745040, 0xa88870}, 0, 1, 0, 0, .5, .2, .8};

/* Two chords and a zigzag, in the plane that faces the eye. */
static void truss(Model *m, Vec from, Vec to, float depth, int bays)
{
    Vec across = mul(aim(from, to, V(0, 0, 1)).x, depth / 2);
    part(m, &IRON);
    LIMB(m, add(from, across), add(to, across), .6, .6);
    LIMB(m, sub(from, across), sub(to, across), .6, .6);
    for (int i = 0; i < bays; i++) {
        float side = i % 2 ? 1 : -1;
        LIMB(m, mad(mix(from, to, (float)i / bays), across, side),
             mad(mix(from, to, (i + 1.f) / bays), across, -side), .4, .4);
    }
}

static void gallery(Model *m, Vec centre, float radius)
{
    part(m, &IRON);
    CYL(m, centre, add(centre, V(0, .9, 0)), radius, radius);
    TORUS(m, add(centre, V(0, 3, 0)), radius, .25);
    part(m, &FIRE);
    for (int i = 0; i < 4; i++) {
        BALL(m, add(centre, V(radius * sinf(i * .9f - 1.3f), 2, radius * cosf(i * .9f - 1.3f))),
             .55);
    }
}

void landmark_stack(Model *m)
{
    part(m, &BRICK);
    CYL(m, V(0, 0, 0), V(0, 100, 0), 7, 4);
    BOX(m, V(0, 8, 0), V(9, 12, 9), .taper = -.1, .bevel = 1);
    CYL(m, V(0, 95, 0), V(0, 98, 0), 4.6, 5.2);
    part(m, &IRON);
    for (int y = 28; y < 95; y += 11) {
        TORUS(m, V(0, y, 0), 7 - y * .03f, .45);
    }
    gallery(m, V(0, 76, 0), 6.6);
}

void landmark_blast_furnace(Model *m)
{
    part(m, &IRON);
    CYL(m, V(0, 0, 0), V(0, 30, 0), 11, 15);
    CYL(m, V(0, 30, 0), V(0, 72, 0), 15, 8, .rib = .5, .pitch = 6);
    TORUS(m, V(0, 24, 0), 18, 2.6);
    for (int side = -1; side <= 1; side += 2) {
        HORN(m, V(side * 6, 70, 0), V(side * 13, 92, 0), V(0, 96, 0), 2.2, 2.2);
        CYL(m, V(side * 5, 92, 0), V(side * 5, 108, 0), 1.1, 1.1);
    }
    LIMB(m, V(0, 96, 0), V(-30, 56, 4), 2.8, 2.8);
    CYL(m, V(-30, 32, 4), V(-30, 56, 4), 7, 7, .bevel = 3);
    CYL(m, V(-30, 0, 4), V(-30, 33, 4), 2, 6);
    for (int i = 0; i < 3; i++) {
        part(m, &IRON);
        CYL(m, V(30 + i * 16, -6, -8), V(30 + i * 16, 6, -8), 8, 8);
        LIMB(m, V(30 + i * 16, 2, -8), V(30 + i * 16, 56, -8), 7.4, 7.4, .rib = .3, .pitch = 8);
    }
    truss(m, V(10, 64.5, 0), V(66, 64.5, 0), 3, 18);
    truss(m, V(-74, 0, 12), V(-4, 80, 12), 5, 26);
    truss(m, V(18, 0, 12), V(14, 78, 8), 5, 18);
    gallery(m, V(0, 42, 0), 18);
    gallery(m, V(0, 58, 0), 15);
    gallery(m, V(0, 74, 0), 13);
    part(m, &FIRE);
    BOX(m, V(0, 12, 12), V(4, 5, 1.5), .bevel = 1.5);
    part(m, &FLAME);
    LIMB(m, V(5, 111, 0), V(8, 122, 0), 3.5, 1);
}

void landmark_casting_hall(Model *m)
{
    part(m, &BRICK);
    BOX(m, V(0, 24, 0), V(60, 24, 18));
    for (int x = -60; x <= 60; x += 20) {
        BOX(m, V(x, 24, 18), V(1.6, 25, 1.6));
    }
    part(m, &IRON);
    for (int x = -50; x <= 50; x += 20) {
        BOX(m, V(x + 1, 47, 0), V(9, 6, 17), .rot = V(0, 0, 32));
        CYL(m, V(x + 4, 52, 0), V(x + 4, 62 + 12 * hash(x, 1, 1), 0), 1.1, 1.1);
    }
    part(m, &FIRE);
    for (int i = 0; i < 54; i++) {
        int bay = i % 18 / 3;
        int storey = i / 18;
        if (hash(i, 2, 1) < .7f) {
            BOX(m, V(-54 + bay * 20 + i % 3 * 4, 26 + storey * 7, 18), V(1.3, 2.4, .4));
        }
    }
}

void landmark_gasholder(Model *m)
{
    part(m, &IRON);
    CYL(m, V(0, 0, 0), V(0, 52, 0), 30, 30, .rib = .5, .pitch = 13);
    ELL(m, V(0, 52, 0), V(30, 6, 30));
    for (int i = 0; i < 12; i++) {
        Vec foot = V(33 * sinf(i * PI / 6), 0, 33 * cosf(i * PI / 6));
        Vec next = V(33 * sinf((i + 1) * PI / 6), 74, 33 * cosf((i + 1) * PI / 6));
        part(m, &IRON);
        CYL(m, foot, add(foot, V(0, 77, 0)), .9, .9);
        LIMB(m, add(foot, V(0, 50, 0)), next, .35, .35);
    }
    gallery(m, V(0, 49, 0), 34);
    part(m, &IRON);
    TORUS(m, V(0, 74, 0), 33, .8);
}

void landmark_headframe(Model *m)
{
    truss(m, V(0, 0, 0), V(0, 84, 0), 14, 9);
    truss(m, V(44, 0, 0), V(6, 82, 0), 5, 20);
    part(m, &IRON);
    BOX(m, V(2, 82, 0), V(14, 1.2, 6));
    TORUS(m, V(2, 94, 0), 11, .9, .rot = V(90, 0, 0));
    for (int i = 0; i < 6; i++) {
        BOX(m, V(2, 94, 0), V(11, .35, .4), .rot = V(0, 0, i * 30));
    }
    LIMB(m, V(11, 100, 0), V(66, 20, 0), .3, .3);
    part(m, &BRICK);
    BOX(m, V(58, 8, 0), V(16, 14, 10), .rib = .3, .pitch = 3);
    BOX(m, V(58, 24, 0), V(13, 3, 9), .taper = -.4, .m = &IRON);
    part(m, &FIRE);
    BALL(m, V(-11, 84.5, 5), .8);
    BALL(m, V(15, 84.5, 5), .8);
}

void landmark_ore_bridge(Model *m)
{
    truss(m, V(-62, 78, 0), V(74, 78, 0), 8, 22);
    for (int side = -1; side <= 1; side += 2) {
        truss(m, V(side * 44, 0, 0), V(side * 36, 75, 0), 7, 14);
        LIMB(m, V(36, 104, 0), V(26 + side * 46, 82, 0), .35, .35);
    }
    truss(m, V(36, 82, 0), V(36, 104, 0), 4, 6);
    part(m, &IRON);
    BOX(m, V(-8, 70, 0), V(8, 4.5, 4), .bevel = .6);
    LIMB(m, V(3, 74, 0), V(5, 60, 0), .3, .3);
    LIMB(m, V(13, 74, 0), V(11, 60, 0), .3, .3);
    CYL(m, V(8, 47, 0), V(8, 59, 0), 5, 7, .bevel = 1, .rib = .4, .pitch = 4);
    part(m, &FIRE);
    ELL(m, V(8, 59.4, 0), V(6.2, 1.6, 6.2));
    BOX(m, V(-10, 70.6, 4), V(4, 1.4, .4));
}

void landmark_cooling_tower(Model *m)
{
    part(m, &IRON);
    CYL(m, V(0, 0, 0), V(0, 88, 0), 36, 36);
    TORUS(m, V(0, 66, 0), 149, 130, .op = CUT);
    gallery(m, V(0, 85, 0), 21.5);
}

void landmark_catwalk(Model *m)
{
    for (int z = -22; z <= 22; z += 44) {
        truss(m, V(-480, -15, z), V(40 - z, -15, z), 22, 24);
    }
    for (int x = -474; x < 40; x += 16) {
        part(m, &IRON);
        BOX(m, V(x, -2, 0), V(7.4, 2, 25), .bevel = .6);
    }
    part(m, &IRON); /* torn where the rest fell */
    BOX(m, V(52, -7, 0), V(9, 1.6, 24), .rot = V(8, 0, -32), .bevel = .6);
    HORN(m, V(18, -26, 22), V(46, -28, 22), V(58, -52, 22), 1.2, .8);
    for (int y = 26; y <= 52; y += 26) {
        part(m, &IRON);
        LIMB(m, V(-480, y, -23), V(-60, y, -23), 1.3, 1.3);
        HORN(m, V(-60, y, -23), V(-44, y, -23), V(-38, y * .6, -23), 1.3, 1);
    }
    for (int x = -448; x < -50; x += 48) {
        part(m, &IRON);
        LIMB(m, V(x, 0, -23), V(x, 52, -23), 1.5, 1.5);
    }
}
