#include "catalogue.h"

const Asset TEXTURE_ASSETS[] = {
    {0},
};
