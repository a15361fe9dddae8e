/* A folder, a zip or a WAD, as one list of named files. */
#pragma once

#include "files/watch.h"

enum { PACK_ENTRIES_MAX = 200000, NESTING_MAX = 32 };

typedef enum {
    FILE_TYPE_OTHER,
    FILE_TYPE_PICTURE,
    FILE_TYPE_SOUND,
    FILE_TYPE_TUNE, /* music that cannot also be a sound */
    FILE_TYPE_LUMP, /* a picture, sound or palette in one of DOOM's formats */
    FILE_TYPE_INI,
    FILE_TYPE_MAP,
    FILE_TYPE_JSON,
    /* The game reads none of these, but somebody may have meant it to. */
    FILE_TYPE_TEXT,
    FILE_TYPE_ALIEN_PICTURE,
    FILE_TYPE_ALIEN_SOUND,
} FileType;

typedef enum { PACK_FOLDER, PACK_ZIP, PACK_WAD } PackKind;

typedef struct {
    const char *path;   /* within the pack */
    const char *folded; /* the same in lower case, with ^ for the frame \ */
    uint64_t position;  /* an index in a zip, or an offset in a WAD */
    uint64_t size;      /* in a zip or a WAD */
} PackEntry;

/* How large a sprite's pictures are meant to be. What is not stated is 0. */
typedef struct {
    float pixels_per_unit, pixel_aspect;
    int32_t screen_lines;
} Scale;

typedef struct {
    PackKind kind;
    const char *path;
    bool beside_map; /* any folder at all, of which only the usual parts count */
    PackEntry *entries;
    size_t count, capacity;
    Interner names;  /* numbers the entries by `folded` */
    Interner unread; /* of a folder: paths that are no entries, but may have been meant to be */
    Watch *watch;
    struct zip *zip;
    struct SDL_RWops *wad;

    Scale scale;           /* these two are from its pack.ini */
    const char *first_map; /* or null */
    Arena arena;
} Pack;

/* By its extension. */
FileType pack_file_type(const char *path);

/* Whether a file of this name is worth a reload when it comes or goes. */
bool pack_is_notable(const char *path);

/* By its first bytes. */
bool pack_is_archive(const char *path);

/* These return null after adding an error. The watch, and any bytes, are borrowed. */
Pack *pack_open(const char *path, Watch *watch, Diagnostics *diagnostics);
Pack *pack_open_beside_map(const char *folder, Watch *watch, Diagnostics *diagnostics);
Pack *pack_open_bytes(const char *path, const uint8_t *bytes, size_t size,
                      Diagnostics *diagnostics);
void pack_close(Pack *pack);

/* In any case; null if there is none. */
const PackEntry *pack_find(const Pack *pack, const char *path);

/* As users see it: the pack's path and the entry's. */
NEVER_NULL const char *pack_entry_path(const Pack *pack, const PackEntry *entry, Arena *arena);

/* Replaces the contents of `out`. False after adding an error. */
bool pack_read(const Pack *pack, const PackEntry *entry, Buffer *out, Diagnostics *diagnostics);

/* For the readers of each kind. A later entry replaces an earlier one of the same name. */
bool pack_add(Pack *pack, const char *path, uint64_t position, uint64_t size,
              Diagnostics *diagnostics);
bool pack_zip_open(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics);
bool pack_zip_read(const Pack *pack, const PackEntry *entry, uint8_t *bytes);
void pack_zip_close(Pack *pack);
bool pack_wad_open(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics);
bool pack_wad_read(const Pack *pack, const PackEntry *entry, uint8_t *bytes);
void pack_wad_close(Pack *pack);
