/* Events as `sim` prints them: one JSON object a line. See docs/commands.md. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/sim/world.h"

/* Those of the last tic. Sounds, rays, impacts and noises are only printed when `detailed`. */
void event_json_append_tic(Buffer *out, const World *world, bool detailed);

/* The `end` event: the hash, and everything that exists. */
void event_json_append_end(Buffer *out, const World *world);
