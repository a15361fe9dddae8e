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
