/* The gauntlet alone, with spikes. The action is how far the left hand has dropped its guard. */
#include "weapons/weapon.h"

static void hands(Model *model, float action)
{
    Frame right = model->bone;
    gauntlet(model, right,
             (Grip){RIGHT_HAND, V(0, 0, 0), V(1, 0, 0), V(0, 1, 0), V(.1, .1, -1), 1, true});
    if (action < 1) {
        Frame left = joint(WORLD, V(-9, -29 - 17 * action, -138), V(-56, 168, -112));
        gauntlet(model, left,
                 (Grip){LEFT_HAND, V(0, 0, 0), V(-1, 0, 0), V(0, 1, 0), V(.15, 0, -1), 1, true});
    }
    model->bone = right;
}

const Weapon FIST = {
    .hands = hands,
    .poses = {{'A', {128, 150, 118}, {62, 24, 10}, 0},
              {'B', {136, 178, 106}, {52, 18, 30}, .35f},
              {'C', {88, 122, 114}, {44, 19, 12}, .7f},
              {'D', {36, 98, 122}, {36, 19, -4}, 1}},
};

/* The action is 1 once the spikes are hot. */
static void loaded_hand(Model *model, float action)
{
    gauntlet(model, model->bone,
             (Grip){RIGHT_HAND, V(0, 0, 0), V(1, 0, 0), V(0, 1, 0), V(.05, 0, -1), 1, true,
                    .hot = action > 0});
}

/* Embers rise from the spikes while it waits, and trail behind it in the swing. */
static void embers(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    bool swung = discharge->size > .6f;
    for (int i = 0; i < (swung ? 30 : 16); i++) {
        Vec spike = discharge_point(discharge, V(blaze_roll(blaze, -7, 7), 6, 8));
        Vec way =
            swung ? V(1, blaze_roll(blaze, -.5f, .1f), 0) : V(blaze_roll(blaze, -.4f, .4f), 1, 0);
        float far = blaze_roll(blaze, 8, swung ? 110 : 44);
        blaze_streak(blaze, mad(spike, way, far * 1.3f + 5), mad(spike, way, far), 1.4f, 1);
    }
}

const Weapon HAYMAKER = {
    .hands = loaded_hand,
    .fire = embers,
    .muzzle = {0, 4, 8},
    .light = {1, .45f, .12f},
    .poses = {{'A', {150, 176, 108}, {58, 20, 22}, 0},
              {'B', {154, 184, 102}, {62, 18, 26}, 1, .35f},
              {'C', {70, 116, 118}, {44, 30, 16}, 1, .65f},
              {'D', {-34, 116, 118}, {40, 38, 4}, 1, .7f}},
};
