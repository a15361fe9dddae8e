/* Tiles that show what no texture can: heights, lifts and diagonals. */
#pragma once

#include "cinderhold/render/image.h"
#include "cinderhold/sim/level.h"

/* A number in its height's colour: a floor's, or a smaller one above that for a ceiling.
 */
void mark_height(Canvas tile, bool ceiling, int32_t units, int32_t step_units);

/* A veil of that colour, through which the map still shows. */
void mark_veil(Canvas tile, int32_t units, int32_t step_units);

/* Does nothing for a kind that is no lift or diagonal. */
void mark_kind(Canvas tile, CellKind kind);

/* Round whatever is solid, to lift a thing off the map. */
void mark_outline(Canvas tile, Pixel colour);
