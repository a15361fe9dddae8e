/* Weapons on the floor: the held models, propped up with the left flank showing. */
#include "items/items.h"
#include "weapons/weapon.h"

typedef struct {
    const Weapon *weapon;
    float raise; /* of the muzzle, in degrees */
    float swing; /* of the muzzle towards the viewer */
    float roll;  /* of its top towards the viewer */
} Display;

/* The move that centres a model and sets it on the floor. */
static Vec settling(const Model *model)
{
    float left = 1e4f, right = -1e4f, bottom = 1e4f;
    for (const Shape *shape = model->shapes; shape < model->shapes + model->shape_count; shape++) {
        for (int end = -1; end <= 1 && shape->op == ADD; end += 2) {
            Vec point = at(shape->frame, V(0, end * shape->extent.y, 0));
            left = lo(left, point.x);
            right = hi(right, point.x);
            bottom = lo(bottom, point.y);
        }
    }
    return V(-(left + right) / 2, 1.5f - bottom, 0);
}

static void pose(Model *model, const Display *display, Vec place)
{
    Frame raised = joint(WORLD, place, V(-display->raise, display->swing - 90, 0));
    model_clear(model);
    model->bone = joint(raised, V(0, 0, 0), V(0, 0, -display->roll));
    display->weapon->body(model, 0);
    model->bone = WORLD;
}

static void gun(Model *model, const Item *item, float phase)
{
    const Display *display = item->variant;
    (void)phase;
    pose(model, display, V(0, 0, 0));
    pose(model, display, settling(model));
    /* Dark steel would be lost against a dark floor. */
    glow_light(model, V(-30, 110, 60), V(.2, .17, .12), 300);
}

const Item SAW_ITEM = {gun, 1, .variant = &(const Display){&SAW, 22, 12, 0}};
const Item SHOTGUN_ITEM = {gun, 1, .variant = &(const Display){&SHOTGUN, 20, 20, 0}};
const Item DOUBLE_SHOTGUN_ITEM = {gun, 1, .variant = &(const Display){&DOUBLE_SHOTGUN, 18, 34, 30}};
const Item MACHINE_GUN_ITEM = {gun, 1, .variant = &(const Display){&MACHINE_GUN, 16, 20, 0}};
const Item ROCKET_LAUNCHER_ITEM = {gun, 1,
                                   .variant = &(const Display){&ROCKET_LAUNCHER, 24, 28, 0}};
const Item PLASMA_GUN_ITEM = {gun, 1, .variant = &(const Display){&PLASMA_GUN, 20, 14, 0}};
const Item BIG_GUN_ITEM = {gun, 1, .variant = &(const Display){&BIG_GUN, 14, 28, 0}};
