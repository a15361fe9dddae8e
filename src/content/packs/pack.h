/* A folder, a zip or a WAD, as one list of named files. */
#pragma once

#include "cinderhold/base/interner.h"
#include "cinderhold/content/episodes.h"
#include "files/file_type.h"
#include "files/watch.h"

enum { PACK_ENTRIES_MAX = 200000, NESTING_MAX = 32 };

typedef enum { PACK_FOLDER, PACK_ZIP, PACK_WAD, PACK_ALIEN } PackKind;

typedef struct {
    const char *path;   /* within the pack */
    const char *folded; /* the same in lower case, with ^ for the frame \ */
    uint64_t position;  /* an index in a zip, or an offset in a WAD */
    uint64_t size;
    int32_t order;  /* in which it was added */
    bool is_hidden; /* as in a dot folder: it counts only where a map gives its path */
} PackEntry;

enum { TRANSPARENT_NONE = 1 };

/* What pack.ini and sprite.ini may both say of a sprite's pictures. What is not stated is 0. */
typedef struct {
    float pixels_per_unit, pixel_aspect;
    int32_t screen_lines;
    uint32_t transparent; /* the key colour, as an opaque pixel, or TRANSPARENT_NONE */
} SpriteStyle;

typedef struct Pack {
    PackKind kind;
    const char *path;
    bool only_asset_folders;
    bool beside_map;    /* any folder at all, whose loose files may be anything */
    PackEntry *entries; /* sorted by `folded` */
    size_t count, capacity;
    const char *wrapper; /* the folders above a mod, as "my-mod/" or ""; null if it is no mod */
    const struct Pack *outer; /* that it came out of, or null */
    Buffer bytes;             /* of such a pack */
    Watch *watch;
    /* An archive's file is open only while it is read, since Windows cannot replace an open one. */
    FileInfo listed; /* that file, when it was listed; FILE_MISSING if it came as bytes */
    struct zip *zip;
    struct zip_source *zip_source;
    const uint8_t *wad; /* if it came as bytes */

    /* From its pack.ini. Any pointer may be null. */
    SpriteStyle style;
    const char *first_map, *name, *author;
    Episode *episodes;
    size_t episode_count;
    Interner reserved; /* of the game's textures; the others give way to a mod's namesake */

    Arena arena;
} Pack;

/* By its first bytes. */
bool pack_is_archive(const char *path);

/* These return null after adding an error. The watch, and any bytes, are borrowed. Of a folder,
 * pack_open_assets lists only the loose files and `sprites`, `textures` and so on. */
Pack *pack_open(const char *path, Watch *watch, Diagnostics *diagnostics);
Pack *pack_open_assets(const char *folder, Watch *watch, Diagnostics *diagnostics);
Pack *pack_open_bytes(const char *path, const uint8_t *bytes, size_t size,
                      Diagnostics *diagnostics);

/* The same list of a folder's files, without looking at the folder again. */
NEVER_NULL Pack *pack_copy_folder(const Pack *original, Watch *watch);
void pack_close(Pack *pack);

/* In any case; null if there is none. */
const PackEntry *pack_find(const Pack *pack, const char *path);

/* As users see it: the pack's path and the entry's. */
NEVER_NULL const char *pack_entry_path(const Pack *pack, const PackEntry *entry, Arena *arena);

/* Replaces the contents of `out`. False after adding an error. */
bool pack_read(const Pack *pack, const PackEntry *entry, Buffer *out, Diagnostics *diagnostics);

/* For the readers of each kind. Sorting keeps the last entry of each name. */
bool pack_add(Pack *pack, const char *path, uint64_t position, uint64_t size,
              Diagnostics *diagnostics);
bool pack_has_room(const Pack *pack, size_t count, Diagnostics *diagnostics);
void pack_sort(Pack *pack);
bool pack_folder_open(Pack *pack, Diagnostics *diagnostics);
bool pack_zip_open(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics);
bool pack_zip_read(const Pack *pack, const PackEntry *entry, uint8_t *bytes, Place place,
                   Diagnostics *diagnostics);
void pack_zip_close(Pack *pack);
bool pack_wad_open(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics);
bool pack_wad_read(const Pack *pack, const PackEntry *entry, uint8_t *bytes);
