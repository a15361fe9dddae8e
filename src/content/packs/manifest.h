/* pack.ini and sprite.ini. See docs/packs.md. */
#pragma once

#include "packs/catalogue.h"

/* The other names by which a pack may offer one of our sprites or sounds. */
typedef struct {
    AssetKind kind;
    const char *name;
    NameList lumps;
} Alias;

/* A zeroed list is empty and ready. */
typedef struct {
    Alias *items;
    size_t count, capacity;
    Arena arena;
} Aliases;

/* Of one picture, by its file's name without the extension. */
typedef struct NamedAnchor {
    const char *name;
    int32_t x, y;
    const struct NamedAnchor *earlier;
} NamedAnchor;

typedef struct {
    SpriteStyle style;
    const NamedAnchor *anchors; /* the last, or null */
    bool soft;                  /* alpha is opacity */
    /* The rest is for a sheet. */
    uint32_t letters; /* a bit for each frame; 0 when they are not stated */
    int32_t views;    /* 1, 5 or 8; 0 when it is not stated */
    int32_t columns;  /* of cells; 0 when it is not stated */
    bool has_anchor;
    int32_t anchor_x, anchor_y;
} SpriteManifest;

/* Fills in the pack's own part, and adds its aliases. `file` must last as long as the pack. False
 * after adding an error. */
bool manifest_read_pack(const char *file, const void *bytes, size_t size, Pack *pack,
                        Aliases *aliases, Diagnostics *diagnostics);

/* Faults are warnings, since the pictures can be shown all the same. */
SpriteManifest manifest_read_sprite(Arena *arena, const char *file, const void *bytes, size_t size,
                                    Diagnostics *diagnostics);

/* The latest for that name; perhaps empty. */
NameList aliases_find(const Aliases *aliases, AssetKind kind, const char *name);
bool aliases_have_lump(const Aliases *aliases, const char *lump);
void aliases_free(Aliases *aliases);
