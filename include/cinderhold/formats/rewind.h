/* The last minute of play, as snapshots with the commands between them, in bounded memory. */
#pragma once

#include "cinderhold/sim/world.h"

enum { REWIND_TICS = 60 * TICS_PER_SECOND, REWIND_BYTES_MAX = 48 << 20 };

typedef struct Rewind Rewind;

/* Its history begins at this world, whose level and tables must outlive it. It takes its memory
 * now, so that recording needs none unless the world grows greatly. */
NEVER_NULL Rewind *rewind_create(const World *world);
void rewind_free(Rewind *history);

/* Call just before world_tic(). When the world is one that rewind_to() gave, the future that was
 * left is forgotten. */
void rewind_record(Rewind *history, const World *world, const TicCommand *commands);

/* The earliest tic that can be reached. */
int32_t rewind_earliest(const Rewind *history);

/* A new world exactly as it was after that tic, which is held within the history. */
World *rewind_to(const Rewind *history, int32_t tic);

/* The memory that it holds. */
size_t rewind_bytes(const Rewind *history);
