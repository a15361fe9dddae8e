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
    float flare = noise(V(20 + way.x * 7 + .4f * cosf(wave), 20 + way.y * 7, 9 + .4f * sinf(wave)));
    if (out > 1) {
        return .25f + .6f * flare - (out - 1) * (1.75f - 1.05f * flare) - ease(1.5, 1.9, out);
    }
    float bulge = sqrtf(1 - out * out), turn = 2 * PI * phase * .75f;
    Vec surface = mad(V(9 + .2f * cosf(turn), 9, 9 + .2f * sinf(turn)), p, .13f / (.6f + bulge));
    float vein = 1 - sat(fabsf(fbm(surface) - .5f) * 8);
    return .16f + .62f * powf(bulge, 5) + .26f * vein * vein + .6f * ease(.86, 1, out);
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
    light_cage(model, V(.2, .1, .02));
    Frame cog = model->bone = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, phase * .75f * 30));
    part(model, &BRONZE);
    TUBE(model, 0, 0, -3, 3, 28, .bevel = 1);
    TUBE(model, 0, 0, -5, 5, 23, .op = CUT);
    for (int i = 0; i < 12; i++) {
        model->bone = joint(cog, V(0, 0, 0), V(0, 0, i * 30));
        BOX(model, V(0, 30, 0), V(3.4, 3.6, 2.6), .bevel = .9, .taper = -.2);
        BALL(model, V(0, 25.6, 2.8), 1.3, .m = &CHROME);
    }
    model->bone = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    part(model, &SOOT); /* an anvil, black against the fire */
    BOX(model, V(3, 6, 19), V(12, 3.6, 1.5), .bevel = .5);
    CYL(model, V(-8, 6.4, 19), V(-19, 8.6, 19), 3.2, .4);
    BOX(model, V(2, -1.5, 19), V(4.4, 5, 1.5), .k = 3);
    BOX(model, V(2, -9, 19), V(10, 2.2, 1.5), .k = 3);
    part(model, &FLASH);
    BOX(model, V(3, 9.6, 20), V(11.6, .6, 1));
}

static void wing(Model *model, float lift)
{
    Vec root = V(6, -23, 4), bend_at = V(29, -19, 4), tip = V(26 + lift, 10 + lift, 4);
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < 13; i++) {
            float t = (i + 1) / 13.f, length = row ? 3.5f + 2 * t : 5 + 7 * t;
            float angle = lerp(-30, 68, t) + lift * 2;
            Vec quill = add(curve(root, bend_at, tip, t), V(0, 0, row * 3 - 5 + i * .2f));
            part(model, &ENAMEL);
            ELL(model, polar(quill, angle, length * .75f), V(length, 3.4, .9),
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
    for (int face = 0; face < 2; face++) {
        part(model, face ? &ENAMEL : &SOOT);
        BOX(model, V(0, 0, 20 + face), V(13 - face * 1.6, 5.4 - face * 1.6, 2), .bevel = 1.2);
        BOX(model, V(0, 0, 20 + face), V(5.4 - face * 1.6, 13 - face * 1.6, 2), .bevel = 1.2);
    }
    part(model, &BRASS);
    CYL(model, V(0, -21, 3), V(0, -35, 3), 7, .6, .rib = 1, .pitch = 3);
}

/* A shield in a blue star, inside a turning ring of plates. */
static void ward_orb(Model *model, const Item *item, float phase)
{
    Frame upright = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    (void)item;
    light_cage(model, V(.06, .1, .2));
    model->bone = joint(upright, V(0, -.5, 20), V(-6, 0, 0));
    part(model, &SOOT);
    heater_shield(model, 15, 0);
    part(model, &BRASS);
    heater_shield(model, 13.6, 1);
    part(model, &BLUED);
    heater_shield(model, 10.4, 1.6);
    part(model, &FLASH);
    ELL(model, V(0, 0, 1.6), V(1.6, 10, 1));
    ELL(model, V(0, 2, 1.6), V(7.4, 1.5, 1));
    BALL(model, V(0, 2, 0), 3, .k = 2);
    for (int i = 0; i < 8; i++) {
        model->bone = joint(upright, V(0, 0, 0), V(0, 0, (i + phase * .75f) * 45));
        part(model, &CHROME);
        TORUS(model, V(0, 0, 0), 29, 2.8, .rot = V(90, 0, 0));
        BOX(model, V(0, 29, 0), V(8.6, 8, 8), .op = CLIP);
        BALL(model, V(0, 29, 2), 1.6, .m = &BRASS);
        CYL(model, V(0, 31, 0), V(0, 38, 0), 2.4, .2, .m = &BRASS);
    }
}

/* A dark moon in a veil of violet. */
static void shade_orb(Model *model, const Item *item, float phase)
{
    static const Material DUSK = {{0x100428, 0x300c78, 0x6828d0, 0xb880ff}, .glow = true};
    static const Material PALE = {{0x8040e0, 0xa870f8, 0xd8b0ff, 0xffffff}, .glow = true};
    static const Material VOID = {{0x010003, 0x06030e, 0x140a28, 0x403068}, .9, 60, .4};
    Frame upright = joint(WORLD, HOVER, V(-ITEM_PITCH, 0, 0));
    (void)item;
    model->bone = upright;
    part(model, &VOID);
    BALL(model, V(0, 0, 0), 21.5);
    glow_light(model, V(18, -22, 14), V(.4, .12, .8), 30);
    part(model, &PALE); /* a closed eye */
    HORN(model, V(0, -4, 22), V(8, -4, 21), V(14, 3, 17.5), 1.9, .7, .sym = true);
    for (int i = -2; i <= 2; i++) {
        LIMB(model, V(i * 4.4f, i * i * .8f - 4, 21), V(i * 6, i * i * .9f - 11, 20), 1, .5);
    }
    for (int i = 0; i < 6; i++) {
        model->bone = joint(upright, V(0, 0, 0), V(0, 0, i * 60 - phase * 45));
        part(model, &DUSK);
        HORN(model, V(0, 24, -3), V(22, 32, -3), V(38, 8, -3), 3.6, .4);
    }
}

const Item FORGE_ORB = {forge_orb, 4, .aura = aura, .palette = BLAZE_ORANGE};
const Item LIFE_ORB = {life_orb, 4, .aura = aura, .palette = BLAZE_GREEN};
const Item WARD_ORB = {ward_orb, 4, .aura = aura, .palette = BLAZE_BLUE};
const Item SHADE_ORB = {shade_orb, 4, .aura = aura, .palette = BLAZE_VIOLET};
