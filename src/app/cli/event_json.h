/* Events as `sim` prints them: one JSON object a line. See docs/commands.md. */
#pragma once

#include "cinderhold/content/json.h"
#include "cinderhold/sim/world.h"

/* Those of the last tic. Sounds, rays, impacts and noises are only printed when `detailed`. */
void event_json_append_tic(Buffer *out, const World *world, bool detailed);

/* The `end` event: the hash, and everything that exists. */
void event_json_append_end(Buffer *out, const World *world);

/* Parts of it that `playtest` prints too. */
json_t *ammo_json(const Tables *tables, const Inventory *inventory);
json_t *hash_json(const World *world);
