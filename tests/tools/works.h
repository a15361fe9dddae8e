/* Random small maps full of triggers and machines. */
#pragma once

#include "cinderhold/base/buffer.h"

/* Replaces `text` with a whole .cmap. With `timing` it may have timed doors, loops, vents and
 * conveyors; without, a player who waits for everything to stop loses nothing by it. */
void works_draw(uint64_t seed, bool timing, Buffer *text);
