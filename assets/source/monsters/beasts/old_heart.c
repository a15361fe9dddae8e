/* What the foundry dug into: a heart in a cradle of ribs, tapped and chained, and awake. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/beast.h"

static const Material MUSCLE = {{0x0c0208, 0x480a18, 0x9c2430, 0xf08c70},
                                .7,
                                30,
                                0,
                                0,
                                .45,
                                .2,
                                .3,
                                &CHITIN,
                                .veins = .07,
                                .vein = &MOLTEN};
static const Material ARTERY = {
    {0x08030a, 0x281020, 0x583040, 0xb88890}, .6, 26, 0, 0, .45, .3, .4, &GORE};
static const Material BLOODSHOT = {{0x400404, 0x8c1004, 0xd0380c, 0xf87020}, .glow = true};
static const Material BEDROCK = {
    {0x05050a, 0x201e28, 0x504c5a, 0xa09ca8}, .2, 14, 0, 0, .45, .45, .5, &SOOT};

static void vessel(Model *m, Vec from, Vec via, Vec to, float radius, float pain)
{
    Vec onward = unit(sub(to, via));
    part(m, &ARTERY);
    HORN(m, from, via, to, radius * 1.2f, radius, .rib = 1.2, .pitch = 6, .lump = .8);
    part(m, &BRASS);
    CYL(m, mad(to, onward, -2), mad(to, onward, radius + 2), radius + 2, radius + 3, .bevel = 1.4,
        .rib = 1, .pitch = 5);
    BALL(m, mad(to, onward, radius + 4), radius, .op = CUT, .m = &SOOT);
    flame_tongues(m, &FIREBALL, mad(to, onward, radius * 1.7f),
                  add(mad(to, onward, radius * 2.6f), V(0, 12 + 16 * pain, 0)),
                  radius + 2 + 3 * pain);
}

/* A point on the front of the heart: `across` is -1..1 and `y` is its height. */
static Vec on_heart(float across, float y, float swell)
{
    float girth = sqrtf(sat(1 - (y - 128) * (y - 128) / (y < 128 ? 8200 : 3600)));
    return V((y - 128) * -.12f + sinf(across * PI / 2) * 58 * girth * swell, y,
             cosf(across * PI / 2) * 47 * girth * swell);
}

/* Opens the current part on the eye inside, whose lids are held apart by iron clamps. */
static void eye(Model *m, float pain)
{
    float gape = 15 + 6 * pain;
    m->bone = joint(WORLD, V(2, 124, 40 + 4 * pain), V(90, 0, 0)); /* y runs outward */
    ELL(m, V(0, 6, 0), V(30, 20, gape + 4), .op = CUT, .m = &GORE, .k = 4);
    for (int i = 0; i < 9; i++) { /* cracks run out from it */
        float angle = i * 40 + 20 * hash(i, 9, 0), reach = 42 + 10 * pain + 12 * hash(i, 10, 0);
        Vec kink = on_ring(angle + 26 * hash(i, 11, 0) - 13, 33, -1);
        LIMB(m, on_ring(angle, 20, 1), kink, 2.6 + pain, 1.8 + pain, .op = CUT, .m = &MOLTEN);
        LIMB(m, kink, on_ring(angle - 4, reach, 16 - reach * .56f), 1.8 + pain, .9, .op = CUT,
             .m = &MOLTEN);
    }
    m->bone = joint(WORLD, m->bone.o, V(0, 0, -6));
    part(m, &BLOODSHOT);
    ELL(m, V(0, 0, -8), V(28, gape + 4, 14));
    CYL(m, V(0, 0, -4), V(0, 0, 9), 16, 16, .op = PAINT, .m = &DYING_COAL);
    CYL(m, V(0, 0, -4), V(0, 0, 9), 14, 14, .op = PAINT, .m = pain > 0 ? &FLASH : &FIRE);
    for (int i = 0; i < 16; i++) {
        Vec out = V(sinf(i * PI / 8), cosf(i * PI / 8), 0);
        LIMB(m, mad(V(0, 0, 5), out, 8), mad(V(0, 0, 3), out, 14), .5, 1.3, .op = PAINT,
             .m = &BLOODSHOT);
    }
    ELL(m, V(0, 0, 4), V(4.4 - 2.6 * pain, 13, 8), .op = PAINT, .m = &SOOT);
    glow_light(m, V(0, 0, 26), V(.45, .16, .02), 60 + 60 * pain);
    for (int up = -1; up <= 1; up += 2) {
        part(m, &ARTERY);
        HORN(m, V(0, up * gape, 6), V(20, up * gape, 5), V(31, 2, -4), 4.4, 2.4, .sym = true,
             .lump = .6);
        part(m, &STEEL);
        HORN(m, V(11, up * (gape - 4), 8), V(12, up * gape, 20), V(17, up * (gape + 17), 2), 1, 2.8,
             .sym = true);
        BALL(m, V(17, up * (gape + 17), 2), 4.2, .sym = true, .m = &BRASS);
    }
    m->bone = WORLD;
}

static void heart(Model *m, float pain)
{
    float swell = 1 + .09f * pain;
    part(m, &MUSCLE);
    ELL(m, V(-18, 128, 0), mul(V(42, 50, 42), swell), .lump = .45);
    ELL(m, V(22, 122, 0), mul(V(38, 56, 42), swell), .lump = .45, .k = 5);
    LIMB(m, V(2, 100, 2), V(12, 54, 8), 42 * swell, 15, .k = 12, .lump = .5);
    ELL(m, V(-40, 162, 10), V(27, 15, 22), .rot = V(0, 0, 38), .rib = 1.4, .pitch = 6, .k = 4);
    ELL(m, V(40, 163, 8), V(23, 13, 20), .rot = V(0, 0, -42), .rib = 1.4, .pitch = 6, .k = 4);
    eye(m, pain);
    part(m, &CAST_IRON); /* a hoop that it has swollen round */
    m->bone = joint(WORLD, V(4, 88, 3), V(6, 0, 12));
    CYL(m, V(0, -5, 0), V(0, 5, 0), 43 * swell, 48 * swell, .bevel = 1.5);
    part(m, &BRASS);
    rivet_ring(m, 0, 46 * swell, 22, 2.2);
    m->bone = WORLD;
    for (int i = 0; i < 8; i++) {
        float across = (i < 4 ? -.95f : .05f) + (i % 4 + (i >= 4 ? 1.6f : 0)) * .19f;
        Vec fork = on_heart(across + .1f * hash(i, 1, 0), 112 + 14 * hash(i, 2, 0), swell);
        part(m, &ARTERY);
        HORN(m, on_heart(across * .8f, 168, swell), on_heart(across, 146, swell * 1.08f), fork, 3.6,
             2.4, .lump = .7);
        HORN(m, fork, on_heart(across - .1f, 92, swell),
             on_heart(across * .6f - .1f, 62, swell * .8f), 2.4, .8, .lump = .6, .m = &BLOODSHOT);
    }
    vessel(m, V(-6, 164, 6), V(-10, 200, 8), V(-30, 204, 6), 12, pain);
    vessel(m, V(14, 164, -4), V(18, 190, -4), V(16, 208, -6), 11, pain);
    vessel(m, V(36, 170, 0), V(52, 180, 0), V(58, 196, 0), 8, pain);
    vessel(m, V(-44, 170, 0), V(-62, 172, 0), V(-68, 186, 0), 7, pain);
}

static void cradle(Model *m, float pain)
{
    for (int i = 0; i < 5; i++) {
        float spread = 10 * pain, z = 44 - i * 17;
        part(m, &BONE);
        HORN(m, V(26 + i * 7, 14, z), V(74 + i * 13 + spread, 34 + i * 12, z + 10),
             V(42 + i * 9 + spread * 1.6, 84 + i * 21, z + 6), 11, 1.4, .sym = true, .lump = .5);
    }
    for (int i = 0; i < 34; i++) {
        float radius = 14 * sqrtf(i), size = 19 - i * .3f;
        part(m, &BEDROCK);
        BOX(m, on_ring(i * 137.5f, radius, 22 - radius * .26f), V(size * .7, size, size * .7),
            .rot = mul(scatter(i, 5), 40), .bevel = size * .3f, .lump = 1);
    }
    for (int i = 0; i < 7; i++) {
        float angle = i * 30 - 90;
        part(m, i % 2 ? &MUSCLE : &ARTERY);
        Vec knot = on_ring(angle + 30 * hash(i, 6, 0) - 15, 52, 22 + 10 * hash(i, 7, 0));
        HORN(m, V(8, 56, 8), on_ring(angle - 20, 26, 26), knot, 7, 4.4, .lump = .6);
        HORN(m, knot, on_ring(angle + 16, 78, 26), on_ring(angle - 6, 80 + 24 * hash(i, 8, 0), 0),
             4.4, 1.4, .lump = .6);
        scowling_skull(m, on_ring(angle * .8f + 10, 84 - i % 2 * 12, 12 + i % 2 * 9), 6.5, NULL);
    }
}

/* The drill that found it, and the chains that hold it. */
static void workings(Model *m)
{
    for (int side = -1; side <= 1; side += 2) {
        chain(m, &STEEL, V(side * 50, 100, 26), V(side * 74, 46, 40), V(side * 108, 10, 40), 5);
        part(m, &CAST_IRON);
        CYL(m, V(side * 110, 0, 40), V(side * 112, 22, 40), 6, 8, .bevel = 2);
    }
    m->bone = aim(V(44, 138, 20), V(100, 176, 34), V(0, 0, 1));
    part(m, &STEEL);
    CYL(m, V(0, 0, 0), V(0, 36, 0), 5, 13, .rib = 2.4, .pitch = 6);
    part(m, &HAZARD);
    CYL(m, V(0, 36, 0), V(0, 62, 0), 14, 14, .bevel = 3);
    BOX(m, V(0, 49, 0), V(30, 3.4, 30), .rot = V(0, 0, 25), .op = PAINT, .m = &SUIT);
    BOX(m, V(6, 68, 0), V(20, 9, 20), .rot = V(10, 0, -28), .op = CUT, .m = &RUSTY_IRON, .lump = 2);
    part(m, &GORE);
    ELL(m, V(0, 10, 0), V(14, 6, 14), .lump = 2);
    m->bone = WORLD;
}

static void build(Model *m, char frame)
{
    float pain = frame == 'B';
    heart(m, pain);
    cradle(m, pain);
    workings(m);
    if (pain > 0) {
        blood_splash(m, &MOLTEN, V(50, 120, 30), 70, .35f);
        blood_splash(m, &MOLTEN, V(-52, 132, 30), 64, .5f);
    }
}

/* It looks the same from every side, so no frame has five views. */
const Beast OLD_HEART = {build, 'A', 'B', .height = 150, .stands = true};
