/* The gauntlet alone, with spikes. The action is how far the left hand has dropped its guard. */
#include "weapons/weapon.h"

static void hands(Model *model, float action)
{
    Frame right = model->bone;
    gauntlet(model, right,
             (Grip){RIGHT_HAND, V(0, 0, 0), V(1, 0, 0), V(0, 1, 0), V(-.12, -.1, -1), 1, true});
    if (action < 1) {
        Frame left = joint(WORLD, V(-19 - 6 * action, -27 - 14 * action, -116), V(-44, 158, -30));
        gauntlet(model, left,
                 (Grip){LEFT_HAND, V(0, 0, 0), V(-1, 0, 0), V(0, 1, 0), V(.12, -.1, -1), 1, true});
    }
    model->bone = right;
}

const Weapon FIST = {
    .hands = hands,
    .poses = {{'A', {150, 146, 102}, {42, 22, 30}, 0},
              {'B', {196, 172, 88}, {38, 18, 46}, .35f},
              {'C', {118, 108, 104}, {32, 24, 24}, .7f},
              {'D', {44, 66, 124}, {27, 24, 6}, 1}},
};
