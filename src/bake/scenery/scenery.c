#include "catalogue.h"

const Asset SCENERY_ASSETS[] = {
    {0},
};
