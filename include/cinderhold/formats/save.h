/* Saved games. One holds the whole world with its map and tables. See docs/saves.md. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/formats/origin.h"
#include "cinderhold/sim/world.h"

enum { SAVE_FORMAT = 2, SAVE_BYTES_MAX = 256 << 20 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Bytes;

/* What a list of saves shows. The caller gives the first four; any may be null or zero. */
typedef struct {
    const char *label;
    int64_t saved_at; /* seconds since 1970 */
    Bytes thumbnail;  /* a PNG file */
    Bytes notes;      /* the caller's own, such as what the automap has seen */

    const char *level_name;
    int32_t skill, tic, player_count;
    GameMode mode;
} SaveInfo;

/* It owns its parts; take one by setting its pointer to null. A zeroed one is empty. */
typedef struct {
    SaveInfo info;
    Origin origin;
    Tables *tables;
    Level *level;
    World *world;
    Arena arena; /* holds `info` */
} SavedGame;

/* Appends the file. False, with an error, when the map and tables are too large to carry. A null
 * origin stands for one of the game's own maps, with no packs. */
bool save_write(const World *world, const Origin *origin, const SaveInfo *info, Buffer *out,
                Diagnostics *diagnostics);

/* Whether the bytes begin as a save does, of any version. */
bool save_recognise(const void *bytes, size_t size);

/* These return false after adding an error. Free the game either way. The first only fills `info`
 * and `origin`, and is quick. */
bool save_peek(SavedGame *game, const char *file, const void *bytes, size_t size,
               Diagnostics *diagnostics);
bool save_read(SavedGame *game, const char *file, const void *bytes, size_t size,
               Diagnostics *diagnostics);

void saved_game_free(SavedGame *game);
