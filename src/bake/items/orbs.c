/* Four floating fires, each in a different cage. */
#include "items/items.h"

static const Vec HOVER = {0, 52, 0};

static void light_cage(Model *model, Vec colour)
{
    model->bone = joint(WORLD, HOVER, V(0, 0, 0));
    glow_light(model, V(0, 6, 22), colour, 64);
}

/* A ball of fire whose flares travel outwards, and are back where they began after four frames. */
static float orb_heat(Vec p, float phase)
{
    const float radius = 23;
    float out = len(p) / radius, wave = 2 * PI * (out * .9f - phase * .75f);
    Vec way = unit(p);
    float flare = noise(V(20 + way.x * 4 + .4f * cosf(wave), 20 + way.y * 4, 9 + .4f * sinf(wave)));
    if (out > 1) {
        return .3f + .5f * flare - (out - 1) * (1.7f - 1.2f * flare) - ease(1.4, 1.7, out);
    }
    float bulge = sqrtf(1 - out * out), turn = 2 * PI * phase * .75f;
    Vec surface = mad(V(9 + .2f * cosf(turn), 9, 9 + .2f * sinf(turn)), p, .13f / (.6f + bulge));
    float vein = 1 - sat(fabsf(fbm(surface) - .5f) * 8);
    return .2f + .5f * bulge * bulge + .22f * vein + .55f * ease(.8, 1, out);
}

static void aura(Blaze *blaze, float phase)
{
    Vec centre = V(0, HOVER.y * cosf(ITEM_PITCH * DEG), 0);
    for (int y = 0; y < blaze->height; y++) {
        for (int x = 0; x < blaze->width; x++) {
            Vec p = mul(V(x - blaze->origin.x, blaze->origin.y - y, 0), 1 / blaze->zoom);
            blaze->heat[y * blaze->width + x] = orb_heat(sub(p, centre), phase);
        }
    }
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

static void wing(Model *model, float lift)
{
    Vec root = V(6, -23, 4), bend_at = V(33, -20, 4), tip = V(30 + lift, 16 + lift, 4);
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < 8; i++) {
            float t = (i + 1) / 8.f, length = (row ? 4 : 6) + (row ? 1.5f : 5) * t;
            float angle = lerp(-62, 52, t * t) + lift * 3;
            Vec quill = add(curve(root, bend_at, tip, t), V(0, 0, row * 2 - 4 + i * .2f));
            part(model, &ENAMEL);
            ELL(model, blaze_polar(quill, angle, length * .8f), V(length, 2.6, .9),
                .rot = V(-20, 0, angle));
        }
    }
    part(model, &BRASS);
    HORN(model, root, bend_at, tip, 2.6, 1.2);
}

/* Green fire on white wings. */
static void life_orb(Model *model, const Item *item, float phase)
{
    Frame upright = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    (void)item;
    light_cage(model, V(.1, .2, .1));
    for (int side = -1; side <= 1; side += 2) {
        model->bone = flipped(upright, side);
        wing(model, phase * 4);
    }
    part(model, &ENAMEL);
    BOX(model, V(0, 0, 20), V(11, 3.8, 2), .bevel = 1.4);
    BOX(model, V(0, 0, 20), V(3.8, 11, 2), .bevel = 1.4);
    part(model, &BRASS);
    CYL(model, V(0, -21, 3), V(0, -35, 3), 7, .6, .rib = 1, .pitch = 3);
}

/* A blue star inside a wheel of shields. */
static void ward_orb(Model *model, const Item *item, float phase)
{
    Frame upright = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    (void)item;
    light_cage(model, V(.15, .2, .3));
    model->bone = upright;
    part(model, &BRASS);
    TORUS(model, V(0, 0, 0), 24, 1.4, .rot = V(90, 0, 0));
    for (int i = 0; i < 6; i++) {
        Frame spoke = joint(upright, V(0, 0, 0), V(0, 0, (i + phase * .75f) * 60));
        model->bone = joint(spoke, V(0, -27, 3), V(0, 0, 0));
        part(model, &BRASS);
        ELL(model, V(0, 5, 0), V(8, 17, 3));
        BOX(model, V(0, -5, 0), V(12, 11, 5), .op = CLIP);
        ELL(model, V(0, 2, 2), V(5, 10, 4), .op = PAINT, .m = &ENAMEL);
        BALL(model, V(0, 0, 2), 2.2, .m = &BLUE_LIGHT);
    }
}

/* A dark moon in a veil of violet. */
static void shade_orb(Model *model, const Item *item, float phase)
{
    static const Material DUSK = {{0x200850, 0x4818a0, 0x8040e0, 0xd8a8ff}, .glow = true};
    static const Material VOID = {{0x010003, 0x06030e, 0x140a28, 0x403068}, .9, 60, .4};
    Frame upright = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    (void)item;
    model->bone = upright;
    part(model, &VOID);
    BALL(model, V(0, 0, 0), 20);
    part(model, &DUSK); /* a closed eye */
    HORN(model, V(0, -4, 20), V(7, -4, 19), V(12, 2, 16.5), 1.6, .7, .sym = true);
    for (int i = -2; i <= 2; i++) {
        LIMB(model, V(i * 4.4f, i * i * .8f - 4, 19), V(i * 5.6f, i * i * .9f - 10, 18), 1, .5);
    }
    for (int i = 0; i < 6; i++) {
        model->bone = joint(upright, V(0, 0, 0), V(0, 0, i * 60 - phase * 45));
        part(model, &DUSK);
        HORN(model, V(0, 20, -3), V(20, 28, -3), V(34, 6, -3), 3.4, .4);
    }
}

const Item FORGE_ORB = {forge_orb, 4, .aura = aura, .palette = BLAZE_ORANGE};
const Item LIFE_ORB = {life_orb, 4, .aura = aura, .palette = BLAZE_GREEN};
const Item WARD_ORB = {ward_orb, 4, .aura = aura, .palette = BLAZE_BLUE};
const Item SHADE_ORB = {shade_orb, 4, .aura = aura, .palette = BLAZE_VIOLET};
