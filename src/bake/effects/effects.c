#include "catalogue.h"

const Asset EFFECT_ASSETS[] = {
    {0},
};
