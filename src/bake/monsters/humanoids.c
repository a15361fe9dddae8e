#include "catalogue.h"

const Asset HUMANOID_ASSETS[] = {
    {0},
};
