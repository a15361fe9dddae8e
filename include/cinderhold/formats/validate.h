/* The checks that every map passes before it is played, whichever reader made it. */
#pragma once

#include "cinderhold/sim/tables.h"

/* Checks that there is a start, that the region round it is closed, that things are known and on
 * the grid, and that tags and teleports lead somewhere. Whether the exit can be reached is a
 * question for `nav`. False after adding at least one error: the level must not be played. */
bool level_validate(const Level *level, const Tables *tables, Diagnostics *diagnostics);
