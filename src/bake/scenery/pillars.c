/* The Ossuary's green columns and the Furnace's red obelisks. */
#include "scenery/bones.h"
#include "scenery/scenery.h"

static const Material MOSS = {{0x040c06, 0x183414, 0x3c6c24, 0x88b048}, 0, 1, 0, 0, .5, .6, .8};
static const Material SERPENTINE = {
    {0x060b0c, 0x24382e, 0x587860, 0xb4ccac}, .3, 18, 0, 0, .7, .3, .4, &MOSS};
static const Material PORPHYRY = {
    {0x10040a, 0x48161a, 0x903c30, 0xdc9470}, .3, 18, 0, 0, .5, .3, .4, &BASALT_ROCK};

static void fluted_shaft(Model *m, float top)
{
    part(m, &SERPENTINE);
    BOX(m, V(0, 6, 0), V(23, 6, 23), .bevel = 2, .lump = .5, .rot = V(0, 20, 0));
    TORUS(m, V(0, 15, 0), 18.5, 4, .lump = .3);
    TORUS(m, V(0, 21, 0), 17, 2);
    part(m, &SERPENTINE);
    CYL(m, V(0, 12, 0), V(0, top, 0), 17, 15.5, .lump = .35);
    for (int i = -3; i <= 3; i++) {
        LIMB(m, ring_point(i / 13.f, 18, 29), ring_point(i / 13.f, 16.5, top - 6), 2.8, 2.6,
             .op = CUT);
    }
    BOX(m, V(0, 0, 0), V(40, 56, 40), .op = GROOVE, .k = 1.3, .rot = V(0, 0, 4));
    BALL(m, V(15, 55, 11), 7, .op = CUT, .lump = 2);
}

static void capital(Model *m, float top)
{
    part(m, &SERPENTINE);
    TORUS(m, V(0, top - 20, 0), 16, 2.4);
    CYL(m, V(0, top - 20, 0), V(0, top - 7, 0), 15, 22, .lump = .3);
    BOX(m, V(0, top - 4, 0), V(22, 4, 22), .bevel = 1.5, .lump = .5, .rot = V(0, 20, 0));
}

void prop_crypt_pillar(Model *m, const Prop *prop, int frame)
{
    (void)frame;
    fluted_shaft(m, prop->height - 18);
    capital(m, prop->height);
    for (int i = -1; i <= 1; i++) {
        m->bone = joint(WORLD, ring_point(i * .17f, 15, prop->height - 22), V(8, i * 60, 0));
        skull(m, &SERPENTINE, 1.1, &ACID);
    }
}

void prop_broken_pillar(Model *m, const Prop *prop, int frame)
{
    (void)frame;
    fluted_shaft(m, prop->height + 10);
    BOX(m, V(0, prop->height + 18, 0), V(40, 24, 40), .rot = V(16, 0, -28), .op = CUT, .lump = 1.1);
    for (int i = 0; i < 3; i++) {
        part(m, &SERPENTINE);
        BOX(m, ring_point(.06f + i * .08f, 31, 3), V(6 - i, 4, 4), .rot = V(i * 30, i * 50, 20),
            .bevel = 1.5, .lump = 1);
    }
}

void prop_heart_pillar(Model *m, const Prop *prop, int frame)
{
    static const Material MUSCLE = {
        {0x18020a, 0x5c0812, 0xb01c20, 0xf87860}, .8, 36, 0, 0, .3, .3, .4, &GORE, .veins = .3};
    float top = prop->height;
    float beat = frame ? 1.16f : 1;
    fluted_shaft(m, top - 18);
    capital(m, top);
    m->bone = joint(WORLD, V(0, top + 19, 0), V(0, 0, 14));
    part(m, &MUSCLE);
    LIMB(m, V(2, 2, 0), V(0, -11, 1), 10 * beat, 4);
    ELL(m, V(-6, 4, 1), V(7 * beat, 8 * beat, 7), .k = 2);
    for (int i = -1; i <= 1; i++) {
        HORN(m, V(i * 4, 8, 0), V(i * 4, 21 - i * i * 3, 2), V(i * 9 + 5, 20 - i * i * 2, 0), 3.2,
             2.2, .k = 1, .m = &GORE);
    }
    m->bone = WORLD;
    part(m, &BRASS);
    for (int i = 0; i < 4; i++) {
        HORN(m, ring_point(i / 4.f + .125f, 15, top), ring_point(i / 4.f + .125f, 34, top + 26),
             ring_point(i / 4.f + .125f, 9, top + 48), 2.4, .7);
    }
    part(m, &GORE);
    ELL(m, V(0, top, 6), V(13, 1.2, 16), .lump = .6);
    LIMB(m, V(6, top, 21), V(6, top - 17, 18), 1.8, 1);
}

static void red_shaft(Model *m, float top)
{
    m->bone = joint(WORLD, V(0, 0, 0), V(0, 24, 0));
    part(m, &BASALT_ROCK);
    BOX(m, V(0, 7, 0), V(22, 7, 22), .bevel = 3, .taper = -.08, .lump = .4);
    part(m, &PORPHYRY);
    BOX(m, V(0, top / 2 + 7, 0), V(15, top / 2 - 7, 15), .bevel = 2.5, .taper = -.12, .lump = .3);
    for (int y = 36; y < top - 16; y += 15) {
        BOX(m, V(3.6, y, 16), V(5.5, 1.3, 4.5), .rot = V(0, 0, -40), .op = CUT, .m = &EMBER_BED,
            .sym = true);
    }
    part(m, &BRASS);
    BOX(m, V(0, 19, 0), V(18.5, 5, 18.5), .bevel = 2);
    BOX(m, V(0, top - 3, 0), V(16, 4.5, 16), .bevel = 2, .taper = .1);
    for (int x = -11; x <= 11; x += 11) {
        BALL(m, V(x, 19, 18.5), 1.9, .m = &STEEL);
    }
}

void prop_obelisk(Model *m, const Prop *prop, int frame)
{
    (void)frame;
    red_shaft(m, prop->height - 20);
    part(m, &PORPHYRY);
    BOX(m, V(0, prop->height - 8, 0), V(7.5, 11, 7.5), .taper = -.92);
}

void prop_skull_pillar(Model *m, const Prop *prop, int frame)
{
    (void)frame;
    red_shaft(m, prop->height);
    m->bone = joint(WORLD, V(0, prop->height + 17, 2), V(-6, 8, 0));
    skull(m, &BONE, 1.75, &FIRE);
    part(m, &BRASS);
    HORN(m, V(9, 8, 0), V(27, 8, 0), V(20, 28, 4), 4, .6, .sym = true, .rib = .5, .pitch = 3);
}
