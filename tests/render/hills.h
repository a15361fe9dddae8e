/* Random maps with heights, cuts, lifts, skies, doors and railings, and random views of them. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "film.h"

enum { HILLS_SIDE = 14 };

typedef enum {
    HILLS_PLAIN, /* unshaded, with a colour for each surface of each style; nothing casts a shadow
                  */
    HILLS_LIT,   /* with textures, lamps and monsters */
} HillsLook;

NEVER_NULL Film *hills_open(Random *random, HillsLook look);

/* From anywhere in the air, at any pitch. Some are on the grid's lines and look along them. */
View hills_view(const Film *film, Random *random, int32_t width, int32_t height);

/* For maps of a test's own: any of the letters, and a section from a square array of them. */
char pick(Random *random, const char *choices);
void add_layer(Buffer *map, const char *name, const void *cells, int32_t side);
