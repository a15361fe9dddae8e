/* The campaign's bosses, a sprite to each phase. */
#include "catalogue.h"
#include "monsters/beasts/beast.h"
#include "monsters/colossus/colossus.h"
#include "monsters/humanoids/humanoids.h"

const Asset BOSS_ASSETS[] = {
    {"colossus", colossus_bake},
    {"colossus_loosed", colossus_loosed_bake},
    {"colossus_ablaze", colossus_ablaze_bake},
    {"burning_excavator", burning_excavator_bake},
    {"elder_forgemaster", elder_forgemaster_bake},
    {"molten_forgemaster", molten_forgemaster_bake},
    {0},
};
