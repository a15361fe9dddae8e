/* Textures that machines make of others. Each is a copy, to be freed. */
#pragma once

#include "art/texture.h"

/* With the solid texels of `cracks` laid over its own. Holes stay holes. */
NEVER_NULL Texture *texture_cracked(const Texture *texture, const Texture *cracks);

/* With whatever glows in it put out. */
NEVER_NULL Texture *texture_unlit(const Texture *texture);

/* Turned anticlockwise on the map by eighths of a turn. On a diagonal it shrinks, so as to tile. */
NEVER_NULL Texture *texture_turned(const Texture *texture, int32_t eighths);
