/* The medals of the results page: a brass gear with an enamel face, 48 units across. */
#include "interface/interface.h"
#include "kit/bones.h"

enum { MEDAL_SIZE = 128, TEETH = 12 };

static const Material SILVER = {{0x0c1018, 0x708098, 0xd8e4f0, 0xffffff}, .7, 24, .2};

static Model *gear(Bake *bake, const Material *metal, const Material *face)
{
    Model *m = bake_model(bake);
    part(m, metal);
    CYL(m, V(0, 0, -2), V(0, 0, 2), 20.5, 20.5, .bevel = 1);
    for (int i = 0; i < TEETH; i++) {
        float turn = 360.f * i / TEETH;
        BOX(m, V(21 * cosf(turn * DEG), 21 * sinf(turn * DEG), 0), V(2.8, 2.8, 1.8),
            .rot = V(0, 0, turn), .bevel = .8);
    }
    TORUS(m, V(0, 0, 2), 18, 1.5, .rot = V(90, 0, 0));
    part(m, face);
    ELL(m, V(0, 0, 1.6), V(17, 17, 1.6));
    return m;
}

static void save_medal(Bake *bake, Model *model)
{
    interface_save_model(bake, model, (Camera){.zoom = 2.5}, MEDAL_SIZE);
}

void bake_kills_medal(Bake *bake)
{
    static const Material CRIMSON = {{0x180204, 0x600808, 0xa81410, 0xff8060}, .5, 22, .1};
    Model *m = gear(bake, &GILT, &CRIMSON);
    m->bone = joint(WORLD, V(0, 0, 7), V(-8, 0, 0));
    skull(m, &BLEACHED, 1.45, &SOOT);
    save_medal(bake, m);
}

void bake_items_medal(Bake *bake)
{
    static const Material COBALT = {{0x020820, 0x0c2870, 0x1850b0, 0x90c8ff}, .5, 22, .1};
    static const Vec INGOTS[] = {{-6.4, -5, 5}, {6.4, -5, 5}, {0, 2.6, 5}};
    Model *m = gear(bake, &GILT, &COBALT);
    for (int i = 0; i < COUNT(INGOTS); i++) {
        part(m, &GILT);
        BOX(m, INGOTS[i], V(5.4, 3.2, 3), .taper = -.2, .bevel = .7, .rot = V(24, 0, 0));
    }
    part(m, &SILVER);
    for (int i = -1; i <= 1; i++) {
        LIMB(m, V(i * 5, 9 - i * i, 4), V(i * 8, 13.5 - 2 * i * i, 4), .9, .5);
    }
    save_medal(bake, m);
}

void bake_secrets_medal(Bake *bake)
{
    static const Material JADE = {{0x02140a, 0x084824, 0x108040, 0xa0f0b0}, .5, 22, .1};
    Model *m = gear(bake, &GILT, &JADE);
    m->bone = joint(WORLD, V(0, 0, 4), V(0, 0, 40));
    part(m, &SILVER);
    TORUS(m, V(0, 8, 0), 4.8, 1.9, .rot = V(90, 0, 0));
    LIMB(m, V(0, 3, 0), V(0, -13, 0), 1.8, 1.8);
    BOX(m, V(3.4, -11.4, 0), V(3.2, 1.3, 1.2), .bevel = .4);
    BOX(m, V(2.8, -6.6, 0), V(2.6, 1.3, 1.2), .bevel = .4);
    save_medal(bake, m);
}

void bake_time_medal(Bake *bake)
{
    static const Material DIAL = {{0x282018, 0xa09478, 0xf0e8d0, 0xffffff}, .2, 18};
    Model *m = gear(bake, &GILT, &DIAL);
    part(m, &SOOT);
    for (int hour = 0; hour < 12; hour++) {
        Vec out = V(sinf(hour * PI / 6), cosf(hour * PI / 6), 0);
        LIMB(m, mad(V(0, 0, 3), out, hour % 3 ? 13 : 11.4), mad(V(0, 0, 3), out, 14.4), .7, .7);
    }
    LIMB(m, V(0, 0, 4), V(-6, 5, 4), 1.5, 1);
    part(m, &RED);
    LIMB(m, V(0, 0, 5), V(7, 10, 5), 1.3, .7);
    BALL(m, V(0, 0, 5), 2.2);
    save_medal(bake, m);
}

void bake_missing_medal(Bake *bake)
{
    static const Material DULL = {{0x060606, 0x181716, 0x2c2a28, 0x403c38}, .1, 10};
    static const Material HOLLOW = {{0x040404, 0x080808, 0x101010, 0x181818}, 0, 1};
    save_medal(bake, gear(bake, &DULL, &HOLLOW));
}
