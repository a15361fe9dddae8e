/* The `.cmap` map format. See docs/maps.md. */
#pragma once

#include "cinderhold/sim/level.h"

enum { CMAP_FORMAT = 2 };

/* Null after adding at least one error. The level is as written: pass it to level_validate. */
Level *cmap_read(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics);

/* The same, but despite errors it returns all that it could read if there is a grid, so that the
 * validator may find the other faults. */
Level *cmap_read_leniently(const char *file, const void *bytes, size_t size,
                           Diagnostics *diagnostics);

/* Appends text that reads back as the same level, with its things in the same order. So are its
 * styles, if the first is plain CELL_OUTSIDE, as it is from every reader. */
void cmap_write(const Level *level, Buffer *out);
