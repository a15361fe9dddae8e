/* Electric lamps and candles. */
#include "kit/bones.h"
#include "scenery/scenery.h"

#include <stddef.h>

static void tripod(Model *m, float top)
{
    for (int i = 0; i < 3; i++) {
        float turns = i / 3.f + .16f;
        Vec hip = ring_point(turns, 4, 47), foot = ring_point(turns, 24, 2);
        part(m, &HAZARD);
        CYL(m, hip, mix(hip, foot, .68), 2.7, 2.7);
        part(m, &STEEL);
        CYL(m, hip, foot, 1.7, 1.7);
        LIMB(m, V(0, 20, 0), mix(hip, foot, .62), 1, 1);
        part(m, &RUBBER);
        CYL(m, mix(hip, foot, .62), mix(hip, foot, .72), 3.3, 3.3, .bevel = .6);
        CYL(m, ring_point(turns, 24, 0), ring_point(turns, 24, 3.5), 4.8, 3.2);
    }
    part(m, &STEEL);
    CYL(m, V(0, 17, 0), V(0, top, 0), 2.5, 2.5);
    part(m, &WROUGHT_IRON); /* the ballast */
    BOX(m, V(0, 50, 1), V(7, 8, 5.5), .bevel = 1.4);
    BOX(m, V(0, 47, 6.5), V(4.6, 3, 1), .rib = .9, .pitch = 2);
    BALL(m, V(3, 54, 6), 1.4, .m = &ACID);
    part(m, &OXBLOOD);
    HORN(m, V(6, 50, 2), V(20, 42, 8), V(9, 2, 12), 1.2, 1.2);
    HORN(m, V(9, 2, 12), V(2, 1, 28), V(-14, 1, 20), 1.2, 1.2);
}

void prop_sodium_lamp(Model *m, const Prop *prop, int frame)
{
    static const Material LENS = {{0x902404, 0xe0600c, 0xffa428, 0xffe080}, .glow = true};
    float top = prop->height;
    (void)frame;
    tripod(m, top - 44);
    part(m, &OCHRE);
    CYL(m, V(0, top - 51, 0), V(0, top - 43, 0), 5, 13, .bevel = 1);
    part(m, &OLIVE);
    ELL(m, V(0, top - 11, 0), V(21, 11, 21));
    BOX(m, V(0, top - 19, 0), V(30, 10, 30), .op = CUT, .m = &LENS);
    TORUS(m, V(0, top - 9, 0), 20.6, 1, .m = &BRASS);
    for (int i = -2; i <= 2; i++) {
        BOX(m, ring_point(i * .09f, 17, top - 4.6), V(1.7, .9, 2), .rot = V(0, i * 32, 0),
            .op = CUT, .m = &LENS);
    }
    part(m, &WROUGHT_IRON);
    CYL(m, V(0, top - 2, 0), V(0, top + 4, 0), 7.5, 6.5, .rib = 1, .pitch = 2);
    TORUS(m, V(0, top + 7, 0), 4.5, 1.1, .rot = V(90, 0, 0));
    prop_flange(m, &WROUGHT_IRON, top - 42, 15);
    part(m, &LENS);
    ELL(m, V(0, top - 24, 0), V(14, 27, 14), .rib = .8, .pitch = 3.2);
    BOX(m, V(0, top - 24, 0), V(20, 17, 20), .op = CLIP);
    ELL(m, V(0, top - 24, 12), V(5.4, 13, 8), .op = PAINT, .m = &FLASH);
    part(m, &GUNMETAL);
    for (int i = 0; i < 6; i++) {
        float turns = (i + .5f) / 6;
        HORN(m, ring_point(turns, 13, top - 41), ring_point(turns, 18.5, top - 25),
             ring_point(turns, 12.5, top - 8), .85, .85);
    }
    glow_light(m, V(0, top - 30, 24), V(.5, .28, .06), 80);
}

enum { ARC_GAP = 44, ARC_CAP = 16 };

/* The tube is a stack of gaps, each with an arc of its own. */
static int arc_gaps(const Prop *prop)
{
    return prop->height > 150 ? 2 : 1;
}

static void paint_arcs(Blaze *blaze, const Prop *prop, int frame)
{
    (void)frame;
    for (int gap = 0; gap < arc_gaps(prop); gap++) {
        float top = prop->height - ARC_CAP - gap * ARC_GAP - 8, bottom = top - ARC_GAP + 17;
        Vec middle = V(blaze_roll(blaze, -2, 2), (top + bottom) / 2, 0);
        for (int half = 0; half < 2; half++) {
            Vec end = V(0, half ? top : bottom, 0);
            int dice = blaze->dice;
            blaze_bolt(blaze, end, middle, 2.8, .5);
            blaze->dice = dice;
            blaze_bolt(blaze, end, middle, 1.3, 1.2);
            blaze_bolt(blaze, end, V(blaze_roll(blaze, -8, 8), middle.y, 0), .7, .6);
            blaze_orb(blaze, end, 2.6, 1.2);
        }
    }
}

const PropFire LAMP_ARC = {paint_arcs, BLAZE_CYAN, .in_front = true};

static void arc_stand(Model *m, float top)
{
    prop_flange(m, &WROUGHT_IRON, 3, 21);
    part(m, &TEAL);
    CYL(m, V(0, 5, 0), V(0, 32, 0), 13, 11, .bevel = 2);
    BOX(m, V(0, 9, 0), V(20, 2, 20), .op = PAINT, .m = &HAZARD);
    for (int i = 0; i < 4; i++) {
        BOX(m, ring_point(i / 4.f + .125f, 13, 16), V(1.3, 12, 4), .rot = V(-14, i * 90 + 45, 0),
            .bevel = .8, .m = &STEEL);
    }
    gauge(m, V(0, 22, 13.5), V(0, .1, 1), 5, .6f);
    part(m, &ENAMEL);
    for (int y = 32; y < top - 8; y += 6) {
        CYL(m, V(0, y, 0), V(0, y + 6, 0), 8.4, 3.6, .bevel = .5);
    }
    hose(m, &RUBBER, V(11, top - 3, 2), V(27, top * .5f, 4), V(15, 7, 6), 1.4);
}

void prop_arc_lamp(Model *m, const Prop *prop, int frame)
{
    /* Brightest at its edges, as glass is. */
    static const Material GLASS = {{0xc0f8ff, 0x28b0dc, 0x0c5890, 0x063058}, .glow = true};
    float top = prop->height - ARC_CAP, bottom = top - ARC_GAP * arc_gaps(prop);
    (void)frame;
    arc_stand(m, bottom - 4);
    part(m, &TEAL);
    CYL(m, V(0, bottom - 11, 0), V(0, bottom - 2, 0), 6, 14, .bevel = 1);
    CYL(m, V(0, top + 2, 0), V(0, top + 11, 0), 15, 10, .bevel = 1, .rib = 1.2, .pitch = 3);
    LIMB(m, V(0, top + 11, 0), V(0, top + 15, 0), 4, 2.6, .m = &COPPER);
    for (int gap = 0; gap <= arc_gaps(prop); gap++) {
        prop_flange(m, &STEEL, top - gap * ARC_GAP, 15.5);
    }
    part(m, &COPPER);
    CYL(m, V(14.5, bottom, 3), V(14.5, top, 3), 1.1, 1.1, .sym = true);
    part(m, &GLASS);
    for (int gap = 0; gap < arc_gaps(prop); gap++) {
        ELL(m, V(0, top - (gap + .5) * ARC_GAP, 0), V(12.5, ARC_GAP * .8, 12.5));
    }
    BOX(m, V(0, (top + bottom) / 2, 0), V(20, (top - bottom) / 2, 20), .op = CLIP);
    for (int gap = 0; gap < arc_gaps(prop); gap++) {
        float middle = top - (gap + .5f) * ARC_GAP;
        part(m, &ARC_LIGHT);
        HORN(m, V(-6.6, middle - 12, 10), V(-8.2, middle, 11), V(-6.6, middle + 13, 10), .4, 1);
        part(m, &COPPER);
        for (int side = -1; side <= 1; side += 2) {
            CYL(m, V(0, middle + side * 20, 10), V(0, middle + side * 14, 10), 5, 2, .rib = .6,
                .pitch = 1.6);
        }
    }
    glow_light(m, V(0, bottom + 6, 28), V(.06, .3, .4), 80);
}

void prop_candle(Model *m, const Prop *prop, int frame)
{
    (void)prop;
    part(m, &BASALT_ROCK);
    BOX(m, V(0, 2, 0), V(13, 3.6, 9), .bevel = 2, .lump = .5, .rot = V(0, 16, 0));
    part(m, &TALLOW);
    ELL(m, V(0, 5, 1), V(11, 1.8, 9), .lump = .6);
    for (int i = 0; i < 4; i++) {
        Vec lip = V(i * 4.6 - 7, 5, 10.6 - i * 1.2);
        LIMB(m, lip, V(lip.x, i % 2 * 2.4, lip.z + .6), 1.4, .9, .k = 1.5);
    }
    ELL(m, V(-4, -.6, 13), V(6, 1, 4), .k = 1.5);
    prop_lit_candle(m, V(-1, 6, -3), 4.2, 21, frame);
    prop_lit_candle(m, V(7.5, 6, 2), 3.2, 12, frame);
    prop_lit_candle(m, V(-8, 6, 4), 3.4, 6, frame);
    glow_light(m, V(0, 26, 12), V(.4, .2, .03), 40);
}

static void sconce(Model *m, Vec cup, int frame)
{
    part(m, &BRONZE);
    CYL(m, sub(cup, V(0, 5, 0)), cup, 1.4, 3);
    CYL(m, sub(cup, V(0, 1.5, 0)), cup, 3.5, 5.2);
    part(m, &TALLOW);
    ELL(m, cup, V(4.8, 1.6, 4.8));
    prop_drips(m, cup, 3.8, 7, 4);
    prop_lit_candle(m, cup, 2.6, 10 + 9 * hash(cup.x, 1, 2), frame);
}

void prop_candelabra(Model *m, const Prop *prop, int frame)
{
    float top = prop->height, hub = top - 40;
    part(m, &BRONZE);
    for (int i = 0; i < 3; i++) {
        float turns = i / 3.f + .17f;
        HORN(m, V(0, 18, 0), ring_point(turns, 15, 30), ring_point(turns, 18, 4), 2.8, 1.8);
        HORN(m, ring_point(turns, 18, 4), ring_point(turns, 21, -1), ring_point(turns, 25, 5), 2,
             1.2);
    }
    CYL(m, V(0, 10, 0), V(0, top - 4, 0), 2.8, 2, .rib = .4, .pitch = 2.5);
    for (int y = 18; y < hub - 16; y += 17) {
        ELL(m, V(0, y, 0), V(5.2, 3, 5.2), .k = 2.5);
    }
    for (int side = -1; side <= 1; side += 2) {
        chain(m, &WROUGHT_IRON, V(side * 28, top - 25, 1), V(side * 26, hub - 36, 2),
              V(side * 2, hub - 20, 2), 1.7);
    }
    for (int i = 1; i <= 2; i++) {
        Vec cup = V(i * 14.5, top - i * 9, 0);
        part(m, &BRONZE);
        HORN(m, V(0, hub + 14 - i * 9, 0), V(cup.x * 1.1, hub + 8 - i * 9, 0), sub(cup, V(0, 4, 0)),
             2, 1.4, .sym = true);
        for (int k = 0; k < 9; k++) { /* a scroll within the arm's bend */
            Vec eye = V(i == 1 ? 7.5 : 20.5, hub + 25 - i * 9, 0);
            LIMB(m, polar(eye, -k * 50, 6 - k * .5), polar(eye, -k * 50 - 50, 5.5 - k * .5), .8, .8,
                 .sym = true);
        }
        sconce(m, cup, frame);
        sconce(m, V(-cup.x, cup.y, 0), frame);
    }
    sconce(m, V(0, top, 0), frame);
    part(m, &WROUGHT_IRON); /* an old gear for a boss */
    TUBE(m, 0, hub, 1, 4.5, 9, .bevel = .6);
    TUBE(m, 0, hub, 3, 6, 6, .op = CUT, .m = &SOOT);
    for (int i = 0; i < 10; i++) {
        BOX(m, polar(V(0, hub, 2.6), i * 36, 10), V(1.8, 1.5, 1.6), .rot = V(0, 0, i * 36));
    }
    m->bone = joint(WORLD, V(0, hub, 4), V(0, 0, 0));
    skull(m, &DRY_BONE, .8, NULL);
    glow_light(m, V(0, top + 10, 34), V(.45, .24, .05), 80);
}
