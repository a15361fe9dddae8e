/* The bake functions of the monsters in this folder, and of the player. */
#pragma once

#include "core/bake.h"

void rifleman_bake(Bake *bake);
