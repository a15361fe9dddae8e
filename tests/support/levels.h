/* Levels for testing the formats that must lose nothing. */
#pragma once

#include "cinderhold/base/random.h"
#include "cinderhold/sim/level.h"

/* Every field is in use, with awkward text, but the level need not be playable. Its types are in
 * the shipped tables, and no two of its styles are alike. */
NEVER_NULL Level *random_level(Random *random, int32_t style_count);

/* Field by field, but for places and legend characters. */
void assert_levels_equal(const Level *a, const Level *b);
