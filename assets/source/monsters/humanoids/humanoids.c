#include "monsters/humanoids/humanoids.h"

#include "catalogue.h"

const Asset HUMANOID_ASSETS[] = {
    {"rifleman", rifleman_bake},
    {"breacher", breacher_bake},
    {"riveter", riveter_bake},
    {"warden", warden_bake},
    {"player", player_bake},
    {"harrier", harrier_bake},
    {"kindler", kindler_bake},
    {"forgemaster", forgemaster_bake},
    {"gibbet", gibbet_bake},
    {"bulwark", bulwark_bake},
    {"ladler", ladler_bake},
    {"marksman", marksman_bake},
    {0},
};
