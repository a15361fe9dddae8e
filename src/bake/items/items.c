#include "catalogue.h"

const Asset ITEM_ASSETS[] = {
    {0},
};
