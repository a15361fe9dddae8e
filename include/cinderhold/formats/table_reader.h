/* The actor tables, from text. See docs/tables.md for the format. */
#pragma once

#include "cinderhold/sim/tables.h"

/* Reads the files in order; a later one may add to an earlier one or change it. The sources are
 * copied. Returns null after adding at least one error. */
Tables *tables_read(const TableSource *sources, size_t count, Diagnostics *diagnostics);

/* Whether the text begins as tables do. The start of a file is enough. */
bool tables_recognise(const void *bytes, size_t size);

/* The kick's sprite and those of second attacks are newer than version 1.0. Where a mod's weapon
 * has such a name for its own, the game's tables show theirs under GAME_PREFIX. */
bool tables_sprite_yields(const char *name);
