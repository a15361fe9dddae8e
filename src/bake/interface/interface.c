#include "catalogue.h"

const Asset INTERFACE_ASSETS[] = {
    {0},
};
