/* The part of validation that follows tags and signals. */
#pragma once

#include "cinderhold/sim/tables.h"

/* `actors` marks those that can appear. Returns whether any cell or trigger ends the level. */
bool links_validate(const Level *level, const Tables *tables, const bool *actors,
                    Diagnostics *diagnostics);
