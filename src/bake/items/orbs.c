/* Four floating fires, each in a different cage. */
#include "items/items.h"

static const Vec HOVER = {0, 52, 0};

/* The cages repeat every `degrees`, so that the frames loop. */
static Frame turning(float phase, float degrees)
{
    return joint(WORLD, HOVER, V(0, phase * .75f * degrees, 0));
}

static void light_cage(Model *model, Vec colour)
{
    model->bone = joint(WORLD, HOVER, V(0, 0, 0));
    glow_light(model, V(0, 6, 22), colour, 64);
}

static void aura(Blaze *blaze, float phase)
{
    Vec centre = V(0, HOVER.y * cosf(ITEM_PITCH * DEG), 0);
    blaze_star(blaze, centre, 44, 20, .52f);
    blaze_orb(blaze, centre, 24, .85f + .15f * phase);
    blaze_sparks(blaze, centre, 32, 46, 9);
}

/* A small sun in a cog. */
static void forge_orb(Model *model, const Item *item, float phase)
{
    (void)item;
    light_cage(model, V(.5, .25, .05));
    Frame cog = model->bone = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, phase * .75f * 30));
    part(model, &BRASS);
    TUBE(model, 0, 0, -3, 3, 28, .bevel = 1);
    TUBE(model, 0, 0, -5, 5, 23, .op = CUT);
    for (int i = 0; i < 12; i++) {
        model->bone = joint(cog, V(0, 0, 0), V(0, 0, i * 30));
        BOX(model, V(0, 30, 0), V(3.4, 3.6, 2.6), .bevel = .9, .taper = -.2);
        BALL(model, V(0, 25.6, 2.8), 1.3, .m = &CHROME);
    }
    model->bone = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    part(model, &BLUED); /* an anvil */
    BOX(model, V(2, 4.5, 19), V(9, 2.8, 1.5), .bevel = .5);
    CYL(model, V(-6, 4.8, 19), V(-14, 6.4, 19), 2.4, .4);
    BOX(model, V(1, -1, 19), V(3.4, 4, 1.5), .k = 2);
    BOX(model, V(1, -6.5, 19), V(7.5, 1.8, 1.5), .k = 2);
}

/* Green fire on white wings. */
static void life_orb(Model *model, const Item *item, float phase)
{

    (void)item;
    light_cage(model, V(.2, .4, .2));
    part(model, &GREEN);
    BOX(model, V(0, 6, 20), V(10, 3.4, 2), .bevel = .8, .rot = V(-17, 0, 0));
    BOX(model, V(0, 6, 20), V(3.4, 10, 2), .bevel = .8, .rot = V(-17, 0, 0));
    for (int side = -1; side <= 1; side += 2) {
        model->bone = flipped(joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0)), side);
        for (int i = 0; i < 4; i++) {
            part(model, &ENAMEL);
            HORN(model, V(2, -25, 4 - i * 2), V(27 + i * 4, -22, 4 - i * 2),
                 V(22 + i * (5 + phase), 22 - i * 10, -i), 3.4, 1.1);
        }
    }
    part(model, &BRASS);
    CYL(model, V(0, -21, 3), V(0, -35, 3), 7, .6, .rib = 1, .pitch = 3);
}

/* A blue star behind shields. */
static void ward_orb(Model *model, const Item *item, float phase)
{

    (void)item;
    light_cage(model, V(.2, .25, .35));
    part(model, &YELLOW_LIGHT);
    TORUS(model, V(0, 0, 0), 25, 1.1);
    for (int i = 0; i < 5; i++) {
        model->bone = joint(turning(phase, 72), V(0, 0, 0), V(0, i * 72, 0));
        if (model->bone.z.z < -.4f) {
            continue; /* behind the fire */
        }
        part(model, &BRASS);
        ELL(model, V(0, 6, 26), V(9.5, 21, 3));
        BOX(model, V(0, -6, 26), V(12, 16, 5), .op = CLIP);
        ELL(model, V(0, 3, 28), V(6, 12, 4), .op = PAINT, .m = &ENAMEL);
        BALL(model, V(0, 2, 28.4), 2.4, .m = &BLUE_LIGHT);
    }
}

/* A dark moon in a veil of violet. */
static void shade_orb(Model *model, const Item *item, float phase)
{
    static const Material DUSK = {{0x381078, 0x5820b0, 0x9850f0, 0xd8a8ff}, .glow = true};
    static const Material VOID = {
        {0x020104, 0x0c0618, 0x201038, 0x584088}, .9, 40, .4, .veins = .12f, .vein = &DUSK};
    (void)item;
    model->bone = turning(phase, 120);
    part(model, &VOID);
    BALL(model, V(0, 0, 0), 19);
    for (int i = 0; i < 6; i++) {
        model->bone = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, i * 60 - phase * 45));
        part(model, &DUSK);
        HORN(model, V(0, 18, -3), V(20, 26, -3), V(33, 6, -3), 4.4, .5);
    }
    model->bone = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    part(model, &DUSK); /* a closed eye */
    HORN(model, V(0, -4, 19), V(7, -4, 18), V(12, 2, 15.5), 1.6, .7, .sym = true);
    for (int i = -2; i <= 2; i++) {
        LIMB(model, V(i * 4.4f, i * i * .8f - 4, 18), V(i * 5.6f, i * i * .9f - 10, 17), 1, .5);
    }
}

const Item FORGE_ORB = {forge_orb, 4, .aura = aura, .palette = BLAZE_ORANGE};
const Item LIFE_ORB = {life_orb, 4, .aura = aura, .palette = BLAZE_GREEN};
const Item WARD_ORB = {ward_orb, 4, .aura = aura, .palette = BLAZE_BLUE};
const Item SHADE_ORB = {shade_orb, 4, .aura = aura, .palette = BLAZE_VIOLET};
