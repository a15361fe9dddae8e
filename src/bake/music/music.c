#include "catalogue.h"

const Asset MUSIC_ASSETS[] = {
    {0},
};
