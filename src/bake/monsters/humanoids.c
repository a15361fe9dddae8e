#include "monsters/humanoids.h"

#include "catalogue.h"

const Asset HUMANOID_ASSETS[] = {
    {"rifleman", rifleman_bake},
    {0},
};
