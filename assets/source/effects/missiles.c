/* Projectiles with a solid body. They fly along z. */
#include "effects/effects.h"
#include "kit/fittings.h"

static const Camera CAMERA_MISSILE = {.pitch = 8, .zoom = 2};

static const Material CLINKER = {
    {0x080304, 0x24120e, 0x54342a, 0x9c7458}, .2, 12, 0, 0, .4, .5, .5, .veins = .4f};

static const Material CRUST = {{0x060203, 0x1c0a08, 0x3c1c14, 0x784028}, .2, 12, 0, 0, .4, .5, .5};

/* Where a point of the model is on a canvas; z is towards the viewer. */
static Vec on_canvas(Camera camera, Vec point)
{
    Frame view = camera_view(camera);
    return mul(local(&view, point), 1 / UNITS_PER_WORLD_UNIT);
}

/* Bakes five views of a model with a flame from its nozzle, at `z`, and smoke beyond that. */
static void bake_flying(Bake *bake, Model *model, float z, BlazePalette palette, int frame)
{
    glow_light(model, V(0, 20, z - 6), V(.9, .4, .1), 44);
    Camera camera = CAMERA_MISSILE;
    camera.pitch = 14;
    for (int view = 1; view <= FIVE_VIEWS && bake_wants(bake, 'A' + frame); view++) {
        Blaze smoke = effect_canvas(bake, 12, camera.zoom, frame),
              fire = effect_canvas(bake, 12, camera.zoom, frame);
        Vec nozzle = on_canvas(camera, V(0, 0, z)), tail = on_canvas(camera, V(0, 0, z - 60));
        bool end_on = view == 1 || view == FIVE_VIEWS, leaving = view > 3;
        Blaze *flame = leaving ? &fire : &smoke;
        for (int i = 0; i < 3 && !end_on; i++) {
            blaze_cloud(&smoke, (Cloud){mix(nozzle, tail, .7f + i * .25f), 4.5f + i * .6f,
                                        .55f - i * .1f, .35f + i * .17f, frame, i});
        }
        if (end_on) {
            blaze_cloud(&smoke, (Cloud){nozzle, 10, .6f, .45f, frame, 3});
            blaze_rosette(&smoke, nozzle, 13, 7, .75f);
        } else {
            blaze_jet(flame, nozzle, tail, 5, 1.2f);
        }
        blaze_flare(flame, nozzle, view == 1 ? V(14, 14, 0) : V(6, 6, 0), 1.1f);
        blaze_bloom(flame, 2.5f, .3f);
        bake_layered(bake, model, camera, &smoke, palette, &fire, 'A' + frame, view);
        blaze_free(&smoke);
        blaze_free(&fire);
        camera.yaw += 45;
    }
}

void bake_missile(Bake *bake)
{
    Model *model = bake_model(bake);
    rocket(model, V(0, 0, -24), V(0, 0, 30));
    bake_flying(bake, model, -24, BLAZE_ORANGE, 0);
    bake_painted(bake, &MISSILE_BURST, 'B');
}

/* A barbed dart of bone with one red eye. */
void bake_seeker(Bake *bake)
{
    for (int frame = 0; frame < 2; frame++) {
        Model *model = bake_model(bake);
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
        bake_flying(bake, model, -16, BLAZE_ORANGE, frame);
    }
}

/* Bakes a model that looks the same from all sides, in a halo of fire. */
static void bake_burning(Bake *bake, const Model *model, float reach, BlazePalette palette,
                         int frame)
{
    Blaze behind = effect_canvas(bake, reach, CAMERA_MISSILE.zoom, frame);
    Blaze before = effect_canvas(bake, reach, CAMERA_MISSILE.zoom, frame + 9);
    blaze_cloud(&behind, (Cloud){V(0, reach * .4f, 0), reach * .7f, .56f, .45f, frame, 5});
    for (int i = 0; i < 16; i++) {
        Vec root = polar(V(0, 0, 0), i * 22.5f, reach * .5f);
        Vec tip = V(root.x * 1.6f, root.y * 1.4f + reach * blaze_roll(&behind, .4f, .8f), 0);
        blaze_tongue(&behind, root, tip, reach * .2f, .9f);
        if (root.y < 0 && i % 2) {
            blaze_tongue(&before, root, mix(root, tip, .9f), reach * .1f, .62f);
        }
    }
    blaze_sparks(&behind, V(0, 0, 0), reach * .8f, reach * 1.25f, 14);
    blaze_bloom(&behind, 3, .3f);
    bake_layered(bake, model, CAMERA_MISSILE, &behind, palette, &before, 'A' + frame, 0);
    blaze_free(&behind);
    blaze_free(&before);
}

void bake_slag_ball(Bake *bake)
{
    for (int frame = 0; frame < 2; frame++) {
        Model *model = bake_model(bake);
        model->bone = joint(WORLD, V(0, 0, 0), V(frame * 50, 0, frame * 30));
        part(model, &COALS);
        BALL(model, V(0, 0, 0), 18.6, .lump = .6);
        for (int i = 0; i < 64; i++) {
            float y = (i - 31.5f) / 32;
            Vec ring = polar(V(0, 0, y), i * 137.5f, sqrtf(1 - y * y));
            part(model, &CRUST);
            BALL(model, mad(mul(ring, 18), scatter(i, 4), 1.6f), 2.2f + 3 * hash(i, 1, 4),
                 .lump = 1.8);
            BALL(model, V(0, 0, 0), 20.4, .op = CLIP, .lump = .6);
        }
        bake_burning(bake, model, 17, BLAZE_ORANGE, frame);
    }
}

/* A slab of the floor, as large as a man, and molten beneath. */
void bake_boulder(Bake *bake)
{
    for (int frame = 0; frame < 3; frame++) {
        Model *model = bake_model(bake);
        model->bone = joint(WORLD, V(0, 0, 0), V(frame * 30, 20, frame * 120));
        part(model, &COALS);
        BALL(model, V(0, 0, 0), 40, .lump = 3);
        for (int i = 0; i < 30; i++) {
            float y = (i - 14.5f) / 15, size = 9 + 5 * hash(i, 1, 4);
            part(model, &CRUST);
            BOX(model, mul(polar(V(0, 0, y), i * 137.5f, sqrtf(1 - y * y)), 33),
                V(size, size, size), .rot = mul(scatter(i, 4), 90), .bevel = 3, .lump = 1.5);
        }
        model->bone = WORLD;
        Camera camera = {.zoom = .7f, .colours = 64};
        Blaze behind = effect_canvas(bake, 20, camera.zoom, frame);
        for (int i = 0; i < 14; i++) {
            Vec root = polar(V(0, 0, 0), i * 360.f / 14, 15);
            Vec tip = V(root.x * 1.7f, root.y * 1.4f + blaze_roll(&behind, 12, 26), 0);
            blaze_tongue(&behind, root, tip, 7, .85f);
        }
        bake_layered(bake, model, camera, &behind, BLAZE_ORANGE, NULL, 'A' + frame, 0);
        blaze_free(&behind);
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
        BALL(model, V(0, 0, 0), 21, .lump = 2.5);
        for (int i = 0; i < 6; i++) {
            model->bone = joint(coal, V(0, 0, 0), V(0, i * 60, 0));
            part(model, &BONE);
            HORN(model, V(0, -24, 4), V(0, -22, 30), V(0, 4, 26), 4.6, 3.8);
            HORN(model, V(0, 4, 26), V(0, 20, 24), V(0, 33, 12), 3.8, .6);
            CYL(model, V(0, 0, 26), V(0, 3, 37), 3, .4);
        }
        model->bone = WORLD;
        glow_light(model, V(-10, 10, 70), V(.5, .42, .3), 66);
        bake_burning(bake, model, 22, BLAZE_RED, frame);
    }
}

/* A crown of slag, which opens and sinks. */
static void paint_slag_splash(Blaze *blaze, const Effect *effect, int frame)
{
    float r = effect->radius;
    for (int i = 0; i < 15; i++) {
        float angle = lerp(4, 176, hash(i, 1, 8) * .06f + i / 14.f * .94f);
        Vec tip = polar(CENTRE, angle, r * lerp(3, 5, hash(i, 2, 8)) * (.8f + .14f * frame));
        tip.y *= .85f - .2f * frame;
        blaze_tongue(blaze, mul(tip, .2f + .17f * frame), tip, r * (.4f - .06f * frame),
                     .74f - .09f * frame);
        blaze_streak(blaze, mul(tip, 1.02f), mul(tip, 1.12f), r * .09f, .8f - .1f * frame);
    }
    blaze_cloud(blaze, (Cloud){V(0, r * (.8f + .45f * frame), 0), r * (1.5f + .3f * frame),
                               .7f - .11f * frame, .2f + .21f * frame, frame * .5f, 3});
    blaze_bloom(blaze, 3, .3f);
}

static const Effect SLAG_SPLASH = {paint_slag_splash, 4, BLAZE_ORANGE, 8, 1.5f};

/* A tumbling clot under a dark skin, so that it is not taken for an ember, which flies straight. */
void bake_slag_gob(Bake *bake)
{
    static const Material SKIN_OF_SLAG = {
        {0x140404, 0x401008, 0x7c2810, 0xd06830}, .5, 20, 0, 0, .4, .5, .6, .veins = 1};
    static const Material RUNNING_SLAG = {{0x801804, 0xd84808, 0xff8818, 0xffd060}, .glow = true};
    const Camera camera = {.zoom = SLAG_SPLASH.zoom};
    for (int frame = 0; frame < 3; frame++) {
        Model *model = bake_model(bake);
        model->bone = joint(WORLD, V(0, 0, 0), V(20, 0, frame * 120));
        part(model, &SKIN_OF_SLAG);
        ELL(model, V(0, 0, 0), V(17, 13, 13), .lump = 2.4f);
        part(model, &RUNNING_SLAG);
        for (int i = 0; i < 20; i++) { /* four strings of drops, which its spin leaves behind */
            float angle = i % 4 * 137.5f, along = (i >> 2) / 4.f;
            float out = 13 + along * lerp(8, 20, hash(i % 4, 1, 8));
            BALL(model, mad(polar(CENTRE, angle - 50 * along, out), scatter(i, 8), 1.5f),
                 lerp(5, 1.3f, along) * lerp(.7f, 1.1f, hash(i, 2, 8)), .k = 2);
        }
        Blaze blaze = effect_canvas(bake, SLAG_SPLASH.radius, camera.zoom, frame);
        for (int i = 0; i < 7; i++) {
            Vec root = polar(CENTRE, i * 137.5f + frame * 50, 5);
            blaze_tongue(&blaze, root, add(root, V(0, blaze_roll(&blaze, 10, 19), 0)), 4, .56f);
        }
        blaze_bloom(&blaze, 3, .4f);
        bake_layered(bake, model, camera, &blaze, BLAZE_ORANGE, NULL, 'A' + frame, 0);
        blaze_free(&blaze);
    }
    bake_painted(bake, &SLAG_SPLASH, 'D');
}
