/* What the parts of this module share. */
#pragma once

#include "cinderhold/content/content.h"
#include "packs/manifest.h"

struct Content {
    const char *home;
    const char *map; /* these two are as content_open was given them */
    NameList named_packs;
    Game *game;   /* once it has been asked for */
    Pack **packs; /* first the layers, then zips that were opened only to read a map */
    size_t pack_count, pack_capacity, layer_count;
    uint64_t inner_packs, inner_bytes; /* of those that came out of others */
    Catalogue catalogue;
    Aliases aliases;
    Watch watch;
    Arena arena;
};

/* A file on the disk or in a zip. It has no path when it was not found. */
typedef struct {
    const char *path;
    const Pack *pack; /* null on the disk */
    const PackEntry *entry;
} Location;

/* Null after adding an error. */
const char *home_find(Arena *arena, Diagnostics *diagnostics);

/* Opens a pack, or gives the one that is open already. Null after adding an error. */
Pack *content_add_pack(Content *content, const char *path, Diagnostics *diagnostics);

/* Reads a pack's manifest and the packs within it, and closes the pack with the Content. False
 * after adding an error, and for a null pack. */
bool content_adopt_pack(Content *content, Pack *pack, Diagnostics *diagnostics);

/* Makes layers of all the packs that are open, so that their art and tables count. */
void content_index_layers(Content *content);

/* Warns of files that look meant for the game, and whose name or place keeps it from reading them.
 * `tables` is null when they did not load. */
void misplaced_report(Content *content, const Tables *tables, Diagnostics *diagnostics);

/* Reports the maps and pictures that episodes name in vain. False after adding an error. */
bool episodes_check(Content *content, Diagnostics *diagnostics);

/* Whether an episode of any pack shows that picture of the interface. */
bool episodes_show(const Content *content, const char *picture);

/* A room, an upgrade or the pacing, which is no map or table of its mod. */
bool entry_is_for_descent(const PackEntry *entry);

/* The folder or archive that `path` names, or the archive that it leads into; else null. */
const char *locate_mod(Arena *arena, const char *path);

/* The top of the mod whose maps or rooms lie in `folder`; else null. */
const char *locate_mod_above(Arena *arena, const char *folder);

/* Letter case is ignored where it has to be. */
Location locate_file(Content *content, const char *path);

/* `path` from the folder of `file`. From within a zip, nothing outside it is found. */
Location locate_beside(Content *content, const char *file, const char *path);

/* The zip or WAD that the path leads into, or null. */
const Pack *locate_archive(const Content *content, const char *path);

/* A file that the map names: from the map's folder, else from one above it, else from a pack. */
Location locate_from_map(Content *content, const char *map, const char *path);
Location locate_asset(Content *content, const Asset *asset);

/* Replaces the contents of `out`. False after adding an error. */
bool location_read(Location location, Buffer *out, Diagnostics *diagnostics);

/* content_load_map, from bytes. The name of the file says what format they are in. */
Level *content_parse_map(Content *content, const char *file, const uint8_t *bytes, size_t size,
                         const Tables *tables, MapFacts *facts, Diagnostics *diagnostics);
