/* Weapons on the floor: the held models, hovering above it with the left flank showing. */
#include "items/items.h"
#include "weapons/weapon.h"

typedef struct {
    const Weapon *weapon;
    float middle; /* along its z */
    float height; /* of its bore above the floor */
} Display;

static void gun(Model *model, const Item *item, float phase)
{
    const Display *display = item->variant;
    Frame tilted = joint(WORLD, V(0, display->height, 0), V(-7, -90, 0));
    model->bone = joint(tilted, V(0, 0, -display->middle), V(0, 0, -8));
    display->weapon->body(model, phase);
    /* Dark steel would be lost against a dark floor. */
    model->bone = WORLD;
    glow_light(model, V(-20, 90, 90), V(.3, .26, .18), 400);
}

const Item SAW_ITEM = {gun, 1, -8, &(const Display){&SAW, 20, 26}};
const Item SHOTGUN_ITEM = {gun, 1, -8, &(const Display){&SHOTGUN, 10, 33}};
const Item DOUBLE_SHOTGUN_ITEM = {gun, 1, -14, &(const Display){&DOUBLE_SHOTGUN, 8, 34}};
const Item MACHINE_GUN_ITEM = {gun, 1, -8, &(const Display){&MACHINE_GUN, 20, 35}};
const Item ROCKET_LAUNCHER_ITEM = {gun, 1, -14, &(const Display){&ROCKET_LAUNCHER, 5, 33}};
const Item PLASMA_GUN_ITEM = {gun, 1, -8, &(const Display){&PLASMA_GUN, 24, 35}};
const Item BIG_GUN_ITEM = {gun, 1, -14, &(const Display){&BIG_GUN, 17, 38}};
