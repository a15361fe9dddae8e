/* The counters' icons. Each is modelled about the origin, 36 units across. */
#include "interface/interface.h"
#include "kit/bones.h"

enum { ICON_SIZE = 80 };

static const Material COPPER = {{0x200604, 0x802c10, 0xd86830, 0xffe8c8}, .9, 20, .2, 0, .15};
static const Material SILVER = {{0x0c1018, 0x607088, 0xc8d8e8, 0xffffff}, .7, 24, .2};
static const Material ENAMEL = {{0x041438, 0x1458c0, 0x38a0ff, 0xd0f0ff}, .6, 26, .3, 0, .15};
static const Material CHARGE = {{0x04303c, 0x0878a0, 0x18b8e0, 0x58f0ff}, .glow = true};

static void save_icon(Bake *bake, Model *model)
{
    interface_save_model(bake, model, (Camera){.yaw = 8, .pitch = 8, .zoom = 2}, ICON_SIZE);
}

void bake_health_icon(Bake *bake)
{
    static const Material MINT = {{0x022810, 0x048828, 0x18e048, 0xd8ffd8}, .6, 24, .1};
    Model *m = bake_model(bake);

    part(m, &SILVER);
    BOX(m, V(0, 0, 0), V(18, 7.8, 2.4), .bevel = 1.4);
    BOX(m, V(0, 0, 0), V(7.8, 18, 2.4), .bevel = 1.4);
    part(m, &MINT);
    BOX(m, V(0, 0, 2), V(15.4, 5.2, 3), .bevel = 2.4);
    BOX(m, V(0, 0, 2), V(5.2, 15.4, 3), .bevel = 2.4);
    save_icon(bake, m);
}

static void shield(Model *m, const Material *material, float size, float z)
{
    part(m, material);
    ELL(m, V(0, 4, z - 3), V(30, 40, 6));
    for (int side = -1; side <= 1; side += 2) {
        CYL(m, V(side * 14, 9, -20), V(side * 14, 9, 20), 14 + size, 14 + size, .op = CLIP);
        CYL(m, V(side * 13, 43, -20), V(side * 13, 43, 20), 45 - size, 45 - size, .op = CUT);
    }
    BOX(m, V(0, -10, 0), V(30, 11 + size, 30), .op = CLIP);
}

void bake_armour_icon(Bake *bake)
{
    static const Material NAVY = {{0x020820, 0x0c3488, 0x1c64d0, 0x90c8ff}, .6, 26, .3};
    Model *m = bake_model(bake);
    shield(m, &SILVER, 16.2, 0);
    shield(m, &ENAMEL, 13.4, 1);
    BOX(m, V(15, 0, 0), V(15, 30, 30), .op = PAINT, .m = &NAVY);
    part(m, &SILVER);
    for (int y = -4; y < 5; y += 8) {
        BOX(m, V(3.6, y, 4), V(5.5, 1.7, 1), .rot = V(0, 0, -32), .bevel = .6, .sym = true);
    }
    save_icon(bake, m);
}

void bake_bullets_icon(Bake *bake)
{
    Model *m = bake_model(bake);
    for (int side = -1; side <= 1; side++) {
        m->bone = joint(WORLD, V(side * 11.2, -side * side, -4 * side * side), V(0, 0, side * -7));
        part(m, &COPPER);
        ELL(m, V(0, 6, 0), V(3.8, 12, 3.8));
        part(m, &GILT);
        CYL(m, V(0, -16.5, 0), V(0, 2, 0), 5, 4.8, .bevel = .4);
        CYL(m, V(0, 2, 0), V(0, 6, 0), 4.8, 3.8);
        TORUS(m, V(0, -14, 0), 5.1, .9, .op = CUT);
    }
    save_icon(bake, m);
}

void bake_shells_icon(Bake *bake)
{
    static const Material HULL = {{0x240204, 0x900c08, 0xf02814, 0xffa078}, .5, 22, .1};
    Model *m = bake_model(bake);
    for (int side = -1; side <= 1; side += 2) {
        m->bone = joint(WORLD, V(side * 8.4, 0, 0), V(26, 0, -10));
        part(m, &HULL);
        CYL(m, V(0, -8, 0), V(0, 15, 0), 6.8, 6.8, .bevel = .8);
        CYL(m, V(0, 14, 0), V(0, 17, 0), 5, 5, .op = CUT, .m = &SOOT);
        BOX(m, V(0, 5, 0), V(8, 1.2, 8), .op = PAINT, .m = &SILVER);
        for (int fold = 0; fold < 6; fold++) {
            BALL(m, V(2.9 * sinf(fold * PI / 3), 13.4, 2.9 * cosf(fold * PI / 3)), 1.5);
        }
        part(m, &GILT);
        CYL(m, V(0, -14, 0), V(0, -5, 0), 7.1, 7.1, .bevel = .4);
        CYL(m, V(0, -15.5, 0), V(0, -13.5, 0), 7.9, 7.9, .bevel = .4);
    }
    save_icon(bake, m);
}

void bake_rockets_icon(Bake *bake)
{
    static const Material WARHEAD = {{0x240404, 0x981408, 0xf03818, 0xffc0a0}, .5, 22, .1, 0, .1};
    Model *m = bake_model(bake);
    m->bone = joint(WORLD, V(0, 0, 0), V(0, 0, -45));
    part(m, &WARHEAD);
    CYL(m, V(0, 9, 0), V(0, 22, 0), 7.6, 1.6, .bevel = .6);
    CYL(m, V(0, 2, 0), V(0, 9, 0), 7.6, 7.6);
    CYL(m, V(0, -3, 0), V(0, 2, 0), 4.4, 7.6);
    BOX(m, V(0, 5.5, 0), V(9, 1.6, 9), .op = PAINT, .m = &GILT);
    part(m, &SILVER);
    CYL(m, V(0, -16, 0), V(0, -3, 0), 4.2, 4.2);
    CYL(m, V(0, -19, 0), V(0, -15, 0), 5, 3.4);
    BOX(m, V(6, -13, 0), V(3.8, 4.6, .9), .rot = V(0, 0, -30), .bevel = .5, .sym = true,
        .m = &WARHEAD);
    save_icon(bake, m);
}

void bake_cells_icon(Bake *bake)
{
    static const Material INK = {{0x020810, 0x020810, 0x041020, 0x041020}, .glow = true};
    Model *m = bake_model(bake);
    part(m, &SILVER);
    BOX(m, V(0, -1, 0), V(13, 16, 5), .bevel = 2);
    BOX(m, V(0, -1, 5), V(10.5, 13, 2), .op = CUT, .m = &CHARGE);
    CYL(m, V(6, 14, 0), V(6, 18.5, 0), 3, 3, .m = &GILT, .sym = true, .bevel = .6);
    part(m, &INK);
    LIMB(m, V(4, 9, 4), V(-4.5, -1.5, 4), .6, 2.4); /* a bolt of lightning */
    LIMB(m, V(-4.5, -1.5, 4), V(4.5, -.5, 4), 2.2, 2.2);
    LIMB(m, V(4.5, -.5, 4), V(-4, -11, 4), 2.4, .6);
    save_icon(bake, m);
}

void bake_frags_icon(Bake *bake)
{
    Model *m = bake_model(bake);
    m->bone = joint(WORLD, V(0, 0, 0), V(-8, 0, 0));
    skull(m, &BLEACHED, 1.8, &FIRE);
    part(m, &BLEACHED); /* a scowl */
    LIMB(m, V(1, 1.4, 10), V(8, 5.4, 8), 1.7, 2, .sym = true);
    for (int side = -1; side <= 1; side += 2) {
        long_bone(m, V(side * 15, 11, -2), V(side * -15, -13, -2), 2);
    }
    save_icon(bake, m);
}
