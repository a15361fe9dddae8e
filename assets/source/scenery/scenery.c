#include "scenery/scenery.h"

#include "catalogue.h"
#include "effects/effects.h"
#include "scenery/remains.h"

/* A prop is seen as the player sees it from two and a half cells off, under the usual ceiling. */
static const float EYE_HEIGHT = 41 * UNITS_PER_WORLD_UNIT, CEILING = 128 * UNITS_PER_WORLD_UNIT;
static const float EYE_DISTANCE = 160 * UNITS_PER_WORLD_UNIT;

enum { CANVAS_WIDTH = 320, CANVAS_HEIGHT = 700, CANVAS_FLOOR = 640 };

static void bake_prop_frame(Bake *bake, const Prop *prop, int frame)
{
    float eye = prop->hangs ? EYE_HEIGHT - CEILING + prop->height : EYE_HEIGHT;
    Camera camera = {
        .floor = !prop->hangs, .zoom = 2.7, .detail = .6, .eye = V(0, eye, EYE_DISTANCE)};
    Model *model = bake_model(bake);
    prop->model(model, prop, frame);
    if (!prop->fire) {
        bake_frame(bake, model, camera, 'A' + frame, ONE_VIEW);
        return;
    }
    Blaze blaze = blaze_new(CANVAS_WIDTH, CANVAS_HEIGHT, V(CANVAS_WIDTH * .5f, CANVAS_FLOOR, 0),
                            camera.zoom, frame);
    prop->fire->paint(&blaze, prop, frame);
    bake_layered(bake, model, camera, &blaze, prop->fire->palette,
                 prop->fire->in_front ? &blaze : NULL, 'A' + frame, 0);
    blaze_free(&blaze);
}

static void bake_prop(Bake *bake)
{
    const Prop *prop = bake->asset->data;
    for (int frame = 0; frame < prop->frames || frame == 0; frame++) {
        if (bake_wants(bake, 'A' + frame)) {
            bake_prop_frame(bake, prop, frame);
        }
    }
}

#define PROP(name, ...)                                                                            \
    {                                                                                              \
        name, bake_prop, &(const Prop)                                                             \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define IMPALED(name, frames, ...)                                                                 \
    PROP(name, prop_impaled, 160, frames, .data = &(const Remains){ON_STAKES, __VA_ARGS__})
#define HANGED(name, units, frames, ...)                                                           \
    PROP(name, prop_hanged, (units)*UNITS_PER_WORLD_UNIT, frames, .hangs = true,                   \
         .data = &(const Remains){__VA_ARGS__})

const Asset SCENERY_ASSETS[] = {
    PROP("barrel", prop_barrel, .frames = 2),
    PROP("burning_barrel", prop_burning_barrel, 66, 3, &OIL_FIRE),
    PROP("machine_column", prop_machine_column, 210),
    PROP("floor_lamp", prop_sodium_lamp, 116),
    PROP("tall_lamp", prop_arc_lamp, 180, 4, &LAMP_ARC),
    PROP("short_lamp", prop_arc_lamp, 122, 4, &LAMP_ARC),
    PROP("candle", prop_candle),
    PROP("candelabra", prop_candelabra, 112),
    PROP("tall_blue_torch", prop_gas_torch, 140, 4, &GAS_FIRE),
    PROP("short_blue_torch", prop_gas_torch, 76, 4, &GAS_FIRE),
    PROP("tall_green_torch", prop_bone_torch, 140, 4, &GRAVE_FIRE),
    PROP("short_green_torch", prop_bone_torch, 76, 4, &GRAVE_FIRE),
    PROP("tall_red_torch", prop_crucible_torch, 140, 4, &CRUCIBLE_FIRE),
    PROP("short_red_torch", prop_crucible_torch, 76, 4, &CRUCIBLE_FIRE),
    PROP("tall_green_pillar", prop_crypt_pillar, 160),
    PROP("short_green_pillar", prop_broken_pillar, 88),
    PROP("heart_pillar", prop_heart_pillar, 72, 2),
    PROP("tall_red_pillar", prop_obelisk, 168),
    PROP("short_red_pillar", prop_broken_obelisk, 84),
    PROP("skull_pillar", prop_skull_pillar, 76),
    PROP("stalagmite", prop_stalagmite, 124),
    PROP("burnt_tree", prop_burnt_tree, 160),
    PROP("large_tree", prop_large_tree, 225),
    PROP("floating_eye", prop_floating_eye, 101, 3),
    PROP("skull_rock", prop_skull_rock, 84, 3, &ROCK_FIRE),
    PROP("skull_pole", prop_skull_pole, 132),
    PROP("skulls_pole", prop_skulls_pole, 150),
    PROP("skull_pile", prop_skull_pile, .frames = 2),
    IMPALED("impaled", 1, 80, {-20, 26, 42}, GREY_DRILL, BARE, {-26, -20, 40}, 2, .gutted = true),
    IMPALED("impaled_twitching", 2, 78, {26, -20, -30}, RUST_DRILL, MASKED, {14, 24, -34}, 2),
    HANGED("hanged_twitching", 68, 3, BY_ANKLES, 82, {0, 18, 180}, BLUE_DRILL, MASKED, {14, -10, 8},
           2),
    HANGED("hanged_arms_out", 84, 1, BY_SPREAD_WRISTS, 116, {6, 0, -7}, RUST_DRILL, BARE,
           {30, 10, -34}, 2),
    /* Its passable twin hangs 32 units higher, and must still show a foot. */
    HANGED("hanged_one_leg", 84, 1, BY_ONE_ANKLE, 138, {0, -16, 170}, GREY_DRILL, BARE,
           {16, 20, -10}, 1),
    HANGED("hanged_legs", 68, 1, BY_ANKLES, 100, {0, -12, 180}, RUST_DRILL, .legs = 2,
           .no_trunk = true),
    HANGED("hanged_leg", 52, 1, BY_ONE_ANKLE, 88, {0, 62, 176}, BLUE_DRILL, .legs = 1,
           .no_trunk = true),
    HANGED("hanged_gutted", 88, 1, BY_NECK, 118, {4, 16, -3}, BLUE_DRILL, HOODED, {24, 0, 30}, 2,
           .gutted = true),
    HANGED("hanged_gutted_open", 88, 1, BY_BOUND_WRISTS, 118, {0, -14, 2}, GREY_DRILL, HOLLOW,
           {50, 6, -14}, 2, .gutted = true),
    HANGED("torso_down", 64, 1, BY_HOOK, 94, {10, 14, -20}, BLUE_DRILL, HELMETED, {22, -10, -24}),
    HANGED("torso_open", 64, 1, BY_ONE_WRIST, 104, {0, -10, 17}, RUST_DRILL, SPLIT, {24, 10, 24}),
    HANGED("torso_up", 64, 1, BY_NECK, 92, {-6, -24, 4}, GREY_DRILL, MASKED, {-14, 12, -22}),
    HANGED("torso_empty", 64, 1, BY_SHOULDERS, 88, {4, 8, -4}, RUST_DRILL, HOLLOW, {30, -12, -16},
           .gutted = true),
    PROP("blood_pool", prop_blood_pool),
    PROP("gut_pool", prop_gut_pool),
    PROP("small_gut_pool", prop_small_gut_pool),
    PROP("brain_pool", prop_brain_pool),
    {0},
};
