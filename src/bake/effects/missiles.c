/* Projectiles with a solid body. They fly along z. */
#include "effects/effects.h"
#include "weapons/fittings.h"

static const Camera CAMERA_MISSILE = {.pitch = 8, .zoom = 1.6f};

static const Material CLINKER = {
    {0x080304, 0x24120e, 0x54342a, 0x9c7458}, .2, 12, 0, 0, .4, .5, .5, .veins = .75f};

static const Material EXHAUST = {{0x9c1c06, 0xf86410, 0xffc838, 0xfffff0}, .flame = 24};

static void exhaust(Model *model, float z, float radius, float length)
{
    part(model, &EXHAUST);
    LIMB(model, V(0, 0, z - radius * .5f), V(0, 0, z - length), radius * .8f, radius * .25f);
    for (int i = 0; i < 7; i++) {
        Vec tip = blaze_polar(V(0, 0, z - length * .7f), i * 51 + model->flicker * 25,
                              radius * lerp(1.1f, 1.7f, hash(i, 1, 4)));
        LIMB(model, V(0, 0, z - radius * .5f), tip, radius * .55f, radius * .16f);
    }
    glow_light(model, V(0, radius * 2, z - radius), V(.9, .4, .1), length);
}

void bake_missile(Bake *bake)
{
    Model *model = bake_model(bake);
    rocket(model, V(0, 0, -24), V(0, 0, 30));
    exhaust(model, -26, 14, 42);
    bake_frame(bake, model, CAMERA_MISSILE, 'A', FIVE_VIEWS);
    bake_painted(bake, &MISSILE_BURST, 'B');
}

/* A barbed dart of bone with one red eye. */
void bake_seeker(Bake *bake)
{
    for (int frame = 0; frame < 2; frame++) {
        Model *model = bake_model(bake);
        model->flicker = frame;
        part(model, &BONE);
        ELL(model, V(0, 0, 8), V(8, 8, 13));
        CYL(model, V(0, 0, -16), V(0, 0, 2), 4, 6, .rib = 1.6, .pitch = 4);
        BALL(model, V(0, 0, 20), 5.5, .op = CUT, .m = &SOOT);
        BALL(model, V(0, 0, 16), 4, .m = &RED_LIGHT);
        for (int i = 0; i < 4; i++) {
            model->bone = joint(WORLD, V(0, 0, 0), V(0, 0, i * 90 + frame * 45));
            HORN(model, V(0, 6, 8), V(0, 15, 2), V(0, 16, -14), 3, .6, .k = 1);
            HORN(model, V(0, 6, 14), V(0, 9, 22), V(0, 4, 29), 2, .5);
        }
        exhaust(model, -16, 14 + frame, 44 + frame * 8);
        bake_frame(bake, model, CAMERA_MISSILE, 'A' + frame, FIVE_VIEWS);
    }
}

/* Bakes a model that looks the same from all sides, in a halo of fire. */
static void bake_burning(Bake *bake, const Model *model, float reach, BlazePalette palette,
                         int frame)
{
    Blaze blaze = effect_canvas(bake, CAMERA_MISSILE.zoom, frame);
    blaze_cloud(&blaze, (Cloud){V(0, 1, 0), reach * .78f, .78f, .1f, frame, 5});
    blaze_star(&blaze, V(0, 0, 0), reach * 1.15f, 18, .85f);
    blaze_sparks(&blaze, V(0, 0, 0), reach * .8f, reach * 1.25f, 14);
    bake_composite(bake, model, CAMERA_MISSILE, &blaze, palette, false, 'A' + frame);
    blaze_free(&blaze);
}

void bake_slag_ball(Bake *bake)
{
    for (int frame = 0; frame < 2; frame++) {
        Model *model = bake_model(bake);
        model->bone = joint(WORLD, V(0, 0, 0), V(frame * 50, 0, frame * 30));
        part(model, &FIRE);
        BALL(model, V(0, 0, 0), 19, .lump = 1.5);
        for (int i = 0; i < 26; i++) {
            part(model, &CLINKER);
            BALL(model, mul(unit(scatter(i, 4)), 13), 8, .lump = 1.8);
        }
        bake_burning(bake, model, 17, BLAZE_ORANGE, frame);
    }
}

/* A lump of the Old Heart's fire, tumbling in a cage of ribs. */
void bake_brood_coal(Bake *bake)
{
    for (int frame = 0; frame < 4; frame++) {
        Model *model = bake_model(bake);
        Frame coal = joint(joint(WORLD, V(0, 0, 0), V(25, 0, 20)), V(0, 0, 0), V(0, frame * 15, 0));
        model->bone = coal;
        part(model, &CLINKER);
        BALL(model, V(0, 0, 0), 23, .lump = 2.5);
        for (int i = 0; i < 6; i++) {
            model->bone = joint(coal, V(0, 0, 0), V(0, i * 60, 0));
            part(model, &BONE);
            HORN(model, V(0, -24, 4), V(0, -22, 30), V(0, 4, 26), 3.8, 3);
            HORN(model, V(0, 4, 26), V(0, 20, 24), V(0, 31, 10), 3, .6);
            CYL(model, V(0, 0, 26), V(0, 3, 37), 3, .4);
        }
        bake_burning(bake, model, 22, BLAZE_RED, frame);
    }
}
