/* The `.cmap` map format. See docs/maps.md. */
#pragma once

#include "cinderhold/sim/level.h"

enum { CMAP_FORMAT = 1 };

/* Null after adding at least one error. The level is as written: pass it to level_validate. */
Level *cmap_read(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics);

/* Appends text that reads back as the same level, with its things in the same order. */
void cmap_write(const Level *level, Buffer *out);
