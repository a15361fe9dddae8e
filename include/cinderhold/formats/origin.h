/* The mod, packs and files that a level came from. A save or demo knows them by name and
 * fingerprint, and never by path. See docs/saves.md. */
#pragma once

#include "cinderhold/sim/level.h"

enum { DEPENDENCIES_MAX = 1024 };

typedef enum {
    NEEDS_MAP, /* a map that was opened by itself, with the art and tables beside it */
    NEEDS_MOD, /* the folder or archive that holds the map */
    NEEDS_PACK,
    NEEDS_TABLE, /* a pack of which a format 1 file tells only the name of one table */
    NEEDS_FILE,  /* one that the map names by an absolute path */
    NEEDS_KIND_COUNT,
} DependencyKind;

typedef enum { FIT_NONE, FIT_CHANGED, FIT_SAME } Fit;

typedef struct {
    DependencyKind kind;
    const char *name;
    const char *inner; /* a mod's path to the map, or a map's `next`; else "" */
    uint32_t fingerprint;
    bool is_vague; /* from format 1: the fingerprint tells it from others, but not what it holds */

    /* These are of this machine, and are not stored. */
    const char *path;   /* where it is or was last seen; may be null */
    Fit fit;            /* of what lies there now */
    bool is_as_shipped; /* format 1: the map is a copy of one that the game came with */
} Dependency;

/* It owns its strings. Without a NEEDS_MAP or NEEDS_MOD, the map is one of the game's own. */
typedef struct {
    const char *map;   /* its file's name */
    Dependency *items; /* packs are in the order that they are laid */
    size_t count, capacity;
    Arena arena;
} Origin;

/* Inserts a copy, at the end if `index` is past it. */
void origin_insert(Origin *origin, size_t index, Dependency dependency);
void origin_remove(Origin *origin, size_t index);
Origin origin_copy(const Origin *origin);
void origin_free(Origin *origin);

/* The map file or mod; null for a map of the game's own. */
const Dependency *origin_holder(const Origin *origin);

/* The first that has not been found; null if all have. */
const Dependency *origin_missing(const Origin *origin);

/* Puts back into a carried level the absolute paths that were taken out, as far as they are found.
 */
void origin_restore_paths(const Origin *origin, Level *level);
