#include "catalogue.h"

const Asset BEAST_ASSETS[] = {
    {0},
};
