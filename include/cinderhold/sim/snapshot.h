/* All that play can change, field by field, in little-endian bytes and in order of id. Hashing,
 * saving and loading share one walk, so they cannot disagree about what the world is. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/sim/world.h"

uint64_t world_hash(const World *world);

/* Appends the snapshot. It holds the setup, but not the level or the tables. */
void world_snapshot(const World *world, Buffer *out);

/* A new world from a snapshot taken with the same level and tables; null when the bytes are not
 * such a snapshot. Any bytes are safe to try. */
World *world_restore(const Level *level, const Tables *tables, const uint8_t *bytes, size_t size);

/* The same world, with each thing in the same slot. Null if it is past what a snapshot may hold. */
World *world_copy(const World *world);

/* The rules that a snapshot was played by, so that one from a newer version can be told from a
 * damaged one. */
uint32_t snapshot_rules_version(const uint8_t *bytes, size_t size);
