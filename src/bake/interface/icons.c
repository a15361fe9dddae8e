/* The counters' icons. Each is modelled about the origin, 36 units across. */
#include "interface/interface.h"
#include "scenery/bones.h"

enum { ICON_SIZE = 80 };

static const Material COPPER = {{0x160604, 0x642c12, 0xc46c34, 0xffd8a8}, .7, 26, .5, 0, .15};
static const Material ENAMEL = {{0x06101e, 0x1c4470, 0x4c90c8, 0xd0f0ff}, .6, 26, .3, 0, .15};
static const Material CHARGE = {{0x04303c, 0x0c88a0, 0x48e0f0, 0xe8ffff}, .glow = true};

static void save_icon(Bake *bake, const Model *model)
{
    Picture view =
        bake_render(bake, model, (Camera){.yaw = 8, .pitch = 8, .zoom = 2, .soft = true});
    Picture icon = picture_new(ICON_SIZE, ICON_SIZE);
    picture_draw(&icon, &view, (ICON_SIZE - view.width) / 2, (ICON_SIZE - view.height) / 2);
    bake_picture(bake, &icon, "%s", bake->asset->name);
    picture_free(&icon);
    picture_free(&view);
}

void bake_health_icon(Bake *bake)
{
    static const Material MINT = {{0x06301a, 0x14883c, 0x40e070, 0xd8ffd8}, .6, 24, .1};
    Model *m = bake_model(bake);

    part(m, &MINT);
    BOX(m, V(0, 0, 2), V(17, 6.2, 3), .bevel = 2.4);
    BOX(m, V(0, 0, 2), V(6.2, 17, 3), .bevel = 2.4);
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
    Model *m = bake_model(bake);
    shield(m, &STEEL, 16.5, 0);
    shield(m, &ENAMEL, 13.5, 1);
    part(m, &WHITE);
    for (int y = -4; y < 5; y += 8) {
        BOX(m, V(3.6, y, 4), V(5.5, 1.7, 1), .rot = V(0, 0, -32), .bevel = .6, .sym = true);
    }
    save_icon(bake, m);
}

void bake_bullets_icon(Bake *bake)
{
    Model *m = bake_model(bake);
    for (int x = -11; x <= 11; x += 11) {
        part(m, &COPPER);
        ELL(m, V(x, 6, 0), V(3.2, 12, 3.2));
        part(m, &BRASS);
        CYL(m, V(x, -17, 0), V(x, 2, 0), 4.7, 4.5, .bevel = .4);
        CYL(m, V(x, 2, 0), V(x, 7, 0), 4.5, 3.2);
        TORUS(m, V(x, -14.5, 0), 4.8, .9, .op = CUT);
    }
    save_icon(bake, m);
}

void bake_shells_icon(Bake *bake)
{
    static const Material HULL = {{0x24040a, 0x7c1410, 0xdc3420, 0xffa078}, .5, 22, .1};
    Model *m = bake_model(bake);
    for (int x = -12; x <= 12; x += 12) {
        part(m, &HULL);
        CYL(m, V(x, -8, 0), V(x, 16, 0), 5.2, 5.2, .bevel = 1.2);
        BOX(m, V(x, 7, 0), V(6, 1, 6), .op = PAINT, .m = &WHITE);
        part(m, &BRASS);
        CYL(m, V(x, -16, 0), V(x, -6, 0), 5.4, 5.4, .bevel = .4);
        CYL(m, V(x, -17, 0), V(x, -15, 0), 6, 6, .bevel = .4);
    }
    save_icon(bake, m);
}

void bake_rockets_icon(Bake *bake)
{
    Model *m = bake_model(bake);
    m->bone = joint(WORLD, V(0, 0, 0), V(0, 0, -45));
    part(m, &RED);
    ELL(m, V(0, 10, 0), V(6.4, 14, 6.4));
    BOX(m, V(7, -13, 0), V(4.5, 5, .9), .rot = V(0, 0, -30), .bevel = .5, .sym = true);
    part(m, &WHITE);
    CYL(m, V(0, -15, 0), V(0, 10, 0), 5.4, 6.8, .bevel = .6);
    BOX(m, V(0, 5, 0), V(8, 1.8, 8), .op = PAINT, .m = &HAZARD);
    part(m, &STEEL);
    CYL(m, V(0, -20, 0), V(0, -15, 0), 4.6, 3);
    BOX(m, V(0, -12, 6), V(.8, 5, 3), .m = &RED);
    save_icon(bake, m);
}

void bake_cells_icon(Bake *bake)
{
    Model *m = bake_model(bake);
    part(m, &STEEL);
    BOX(m, V(0, -1, 0), V(13, 16, 5), .bevel = 2.5);
    BOX(m, V(0, -1, 5), V(9.5, 12, 2), .op = CUT, .m = &SOOT);
    CYL(m, V(6, 14, 0), V(6, 18.5, 0), 3, 3, .m = &BRASS, .sym = true, .bevel = .6);
    part(m, &CHARGE);
    for (int y = -9; y < 10; y += 8) {
        BOX(m, V(0, y, 3), V(8, 2.9, 1.5), .bevel = .8);
    }
    save_icon(bake, m);
}

void bake_frags_icon(Bake *bake)
{
    Model *m = bake_model(bake);
    m->bone = joint(WORLD, V(0, 0, 0), V(-8, 0, 0));
    skull(m, &BONE, 2.1, &FIRE);
    save_icon(bake, m);
}
