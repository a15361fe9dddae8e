#include "catalogue.h"

const Asset WEAPON_ASSETS[] = {
    {0},
};
