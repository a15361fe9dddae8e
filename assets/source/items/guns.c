/* Weapons on the floor: the held models, propped up with the left flank showing. */
#include "items/items.h"
#include "weapons/weapon.h"

typedef struct {
    const Weapon *weapon;
    float raise; /* of the muzzle, in degrees */
    float swing; /* of the muzzle towards the viewer */
    float roll;  /* of its top towards the viewer */
    /* A held weapon's muzzle is never seen, so its bore is added here. */
    Vec bore; /* mirrored in x */
    float calibre;
    const Material *depths;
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
    if (display->depths) {
        part(model, display->depths);
        CYL(model, sub(display->bore, V(0, 0, 1)), display->bore, display->calibre,
            display->calibre, .sym = true);
    }
    model->bone = WORLD;
}

static void gun(Model *model, const Item *item, float phase)
{
    const Display *display = item->variant;
    (void)phase;
    pose(model, display, V(0, 0, 0));
    pose(model, display, settling(model));
    /* Dark steel would be lost against a dark floor. */
    glow_light(model, V(-30, 110, 60), V(.26, .22, .16), 300);
}

/* Unlit, so that no lamp shows it to be flat. */
static const Material DARKNESS = {{0x020203, 0x040405, 0x060608, 0x0a0a0c}, .glow = true};

#define GUN(...)                                                                                   \
    {                                                                                              \
        gun, 1, .variant = &(const Display){__VA_ARGS__}, .rim_lit = true                          \
    }

const Item SAW_ITEM = GUN(&SAW, 12, 12, 0);
const Item SHOTGUN_ITEM = GUN(&SHOTGUN, 14, 24, 0, {0, 0, 84.2}, 5, &DARKNESS);
const Item DOUBLE_SHOTGUN_ITEM = GUN(&DOUBLE_SHOTGUN, 20, 36, 42, {5.1, 0, 75.2}, 4.4, &DARKNESS);
const Item MACHINE_GUN_ITEM = GUN(&MACHINE_GUN, 10, 28, 0, {0, 0, 91.3}, 2.4, &COALS);
const Item ROCKET_LAUNCHER_ITEM = GUN(&ROCKET_LAUNCHER, 20, 28, 0, {0, 0, 69.7}, 10, &DARKNESS);
const Item PLASMA_GUN_ITEM = GUN(&PLASMA_GUN, 12, 8, 14);
const Item BIG_GUN_ITEM = GUN(&BIG_GUN, 8, 28, 0, {0, 0, 44.4}, 7, &STAR_LIGHT);
