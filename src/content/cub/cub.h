/* Maps of the 42 school's cub3D project. See docs/cub3d.md. */
#pragma once

#include "cinderhold/sim/level.h"

/* Null when there is no grid to be had. A level may come with errors, and is yet to be validated.
 */
Level *cub_read(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics);
