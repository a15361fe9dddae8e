#include "catalogue.h"

const Asset SOUND_ASSETS[] = {
    {0},
};
