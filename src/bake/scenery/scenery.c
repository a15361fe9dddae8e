#include "scenery/scenery.h"

#include "catalogue.h"

static void bake_prop(Bake *bake)
{
    const Prop *prop = bake->asset->data;
    Camera camera = CAMERA_PROP;
    if (prop->hangs) {
        camera = (Camera){0}; /* level, so that the chains end at the ceiling */
    } else if (prop->height > 100) {
        camera.pitch /= 2; /* the eye is level with a tall prop's middle */
    } else if (prop->lies) {
        camera.pitch = 26;
    }
    for (int frame = 0; frame < prop->frames || frame == 0; frame++) {
        Model *model = bake_model(bake);
        model->flicker = frame;
        prop->model(model, prop, frame);
        bake_frame(bake, model, camera, (char)('A' + frame), ONE_VIEW);
    }
}

#define PROP(name, ...)                                                                            \
    {                                                                                              \
        name, bake_prop, &(const Prop)                                                             \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define HANGED(name, units, frames, ...)                                                           \
    PROP(name, prop_hanged, (units)*UNITS_PER_WORLD_UNIT, frames, true,                            \
         &(const Remains){__VA_ARGS__})

const Asset SCENERY_ASSETS[] = {
    PROP("barrel", prop_barrel, .frames = 2),
    PROP("burning_barrel", prop_burning_barrel, .frames = 3),
    PROP("machine_column", prop_machine_column, 210),
    PROP("floor_lamp", prop_sodium_lamp, 116),
    PROP("tall_lamp", prop_arc_lamp, 180, 4),
    PROP("short_lamp", prop_arc_lamp, 122, 4),
    PROP("candle", prop_candle),
    PROP("candelabra", prop_candelabra, 112),
    PROP("tall_blue_torch", prop_gas_torch, 140, 4),
    PROP("short_blue_torch", prop_gas_torch, 76, 4),
    PROP("tall_green_torch", prop_bone_torch, 140, 4),
    PROP("short_green_torch", prop_bone_torch, 76, 4),
    PROP("tall_red_torch", prop_crucible_torch, 140, 4),
    PROP("short_red_torch", prop_crucible_torch, 76, 4),
    PROP("tall_green_pillar", prop_crypt_pillar, 160),
    PROP("short_green_pillar", prop_broken_pillar, 92),
    PROP("heart_pillar", prop_heart_pillar, 78, 2),
    PROP("tall_red_pillar", prop_obelisk, 165),
    PROP("short_red_pillar", prop_obelisk, 92),
    PROP("skull_pillar", prop_skull_pillar, 76),
    PROP("stalagmite", prop_stalagmite, 120),
    PROP("burnt_tree", prop_burnt_tree, 160),
    PROP("large_tree", prop_large_tree, 225),
    PROP("floating_eye", prop_floating_eye, 101, 3),
    PROP("skull_rock", prop_skull_rock, 80, 3),
    PROP("skull_pole", prop_skull_pole, 128),
    PROP("skulls_pole", prop_skulls_pole, 150),
    PROP("skull_pile", prop_skull_pile, .frames = 2),
    PROP("impaled", prop_impaled, 165, .data = &(const Remains){2, .gutted = true, .nod = -35}),
    PROP("impaled_twitching", prop_impaled, 165, 2, .data = &(const Remains){2, .nod = 30}),
    HANGED("hanged_twitching", 68, 3, .legs = 2, .inverted = true),
    HANGED("hanged_arms_out", 84, 1, .legs = 2, .arms_out = true, .nod = 35),
    HANGED("hanged_one_leg", 84, 1, .legs = 1, .inverted = true),
    HANGED("hanged_legs", 68, 1, .legs = 2, .no_trunk = true, .inverted = true),
    HANGED("hanged_leg", 52, 1, .legs = 1, .no_trunk = true, .inverted = true),
    HANGED("hanged_gutted", 88, 1, .legs = 2, .gutted = true, .nod = 30),
    HANGED("hanged_gutted_open", 88, 1, .legs = 2, .gutted = true, .open_head = true, .nod = 20),
    HANGED("torso_down", 64, 1, .nod = 45),
    HANGED("torso_open", 64, 1, .open_head = true, .nod = 25),
    HANGED("torso_up", 64, 1, .nod = -40),
    HANGED("torso_empty", 64, 1, .gutted = true, .open_head = true, .nod = 40),
    PROP("blood_pool", prop_blood_pool, .lies = true),
    PROP("gut_pool", prop_gut_pool, 26, .lies = true),
    PROP("small_gut_pool", prop_gut_pool, 15, .lies = true),
    PROP("brain_pool", prop_brain_pool, .lies = true),
    {0},
};
