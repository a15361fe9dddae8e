/* Everything that the game reads: its own assets, a map's, and packs. See docs/packs.md.
 * Pictures are in art.h. A Content is for one thread at a time. */
#pragma once

#include "cinderhold/content/files.h"
#include "cinderhold/sim/tables.h"

typedef struct Content Content;

/* Opens the built-in assets, then what comes with `map`, then the packs; later ones win. `map` may
 * be null, a map file (the art and tables beside it count), or a mod's folder or zip. Null after
 * adding at least one error. It notes which files exist: open it anew to see changes. */
Content *content_open(const char *map, const char *const *packs, size_t pack_count,
                      Diagnostics *diagnostics);
void content_close(Content *content);

/* The same, but it takes the list of built-in assets from `earlier`, unless that is null. It then
 * does not notice files that are added to them. */
Content *content_open_after(const Content *earlier, const char *map, NameList packs,
                            Diagnostics *diagnostics);

/* Opens anew what that one was opened from. */
Content *content_reopen(const Content *content, Diagnostics *diagnostics);

/* What it was opened from. The map may be null, and the packs include its mod. */
const char *content_map(const Content *content);
NameList content_packs(Content *content);

/* Whether both give the same menus: their pictures, music and episodes. */
bool content_has_same_menus(const Content *a, const Content *b);

/* Every pack's `tables` folder, in order. It also warns of files that are misnamed or misplaced,
 * which may explain its errors. Null after adding at least one error. */
Tables *content_load_tables(Content *content, Diagnostics *diagnostics);

typedef struct {
    const char *name;
    int64_t cells; /* that are not empty */
} TileLayerFacts;

/* What was read of a map, even of one with faults. It lasts as long as the Content. */
typedef struct {
    int32_t width, height, things; /* each -1 when it is not known */
    bool has_player;
    Vec2 player;
    Angle player_angle;
    bool is_tiled; /* and was parsed: the rest is known */
    const TileLayerFacts *tile_layers;
    size_t tile_layer_count;
    int64_t objects;
} MapFacts;

#define MAP_FACTS_UNKNOWN ((MapFacts){.width = -1, .height = -1, .things = -1})

/* Reads and validates a map of any format. `path` may lead into a zip, as in `mod.zip/maps/a.cmap`,
 * or name a mod, which stands for its first map. `facts` may be null. Null after adding at least
 * one error. */
Level *content_load_map(Content *content, const char *path, const Tables *tables, MapFacts *facts,
                        Diagnostics *diagnostics);

/* The path of a map that `level` names as its `next` or `secret_next`. */
NEVER_NULL const char *content_next_map(Content *content, const Level *level, const char *name);

/* Paths for content_load_map, sorted: those of the built-in `maps` folder, and those of the mod and
 * the packs. Like all strings from a Content, they last as long as it does. */
NameList content_built_in_maps(Content *content);
NameList content_mod_maps(Content *content);

/* All the maps of the mod that `path` names, its start first; for anything else, just `path`. */
NameList content_maps_named(Content *content, const char *path);

/* Whether it is a folder or an archive, rather than a file in one. */
bool path_is_mod(const char *path);

/* The packs' files in `descent/FOLDER`, by name, where a later pack's replaces one of its name.
 * With no folder, each pack's `descent/ENDING`, in the order of the packs. */
NameList content_descent_files(Content *content, const char *folder, const char *ending);

/* One that a list has named, on the disk or in a zip. False after adding an error. */
bool content_read_file(Content *content, const char *path, Buffer *out, Diagnostics *diagnostics);

bool content_has_texture(const Content *content, const char *name);

/* The folder that holds the built-in `assets` and `maps`. */
NEVER_NULL const char *content_home(const Content *content);

enum { SOUND_VARIANTS_MAX = 9 };

typedef struct {
    const char *path;
    uint64_t size;
    bool built_in;
    const struct Asset *asset;
} SoundFile;

/* One of them is to be chosen at random. */
typedef struct {
    SoundFile files[SOUND_VARIANTS_MAX];
    int32_t count;
} SoundVariants;

/* By a name such as `shotgun/fire`. A missing sound has no variants, and a warning at `place`. */
SoundVariants content_find_sound(Content *content, const char *name, Place place,
                                 Diagnostics *diagnostics);

/* Replaces the contents of `out`; a WAD's sound becomes a WAV. False after adding a warning. */
bool content_read_sound(const SoundFile *file, Buffer *out, Diagnostics *diagnostics);

/* The whole file of a tune, by name, or by its path from `level`, which may be null. It has no
 * path, after a warning, when it is missing. */
SoundFile content_load_music(Content *content, const Level *level, const char *name, Buffer *out,
                             Diagnostics *diagnostics);

/* Whether a file or folder that was read or looked for has been saved, replaced, made or removed
 * since then, or since the last call. Then open a new Content and load again. */
bool content_changed(Content *content);
