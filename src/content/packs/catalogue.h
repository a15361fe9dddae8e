/* What the files of all packs are, judged by their paths. */
#pragma once

#include "packs/pack.h"

typedef enum {
    ASSET_SPRITE, /* one drawing */
    ASSET_SHEET,  /* many drawings in one picture */
    ASSET_ATLAS,  /* a JSON file that says where they are in one */
    ASSET_TEXTURE,
    ASSET_SPARE_TEXTURE, /* lies loose beside a map, so it may be anything: it replaces nothing */
    ASSET_INTERFACE,
    ASSET_SOUND,
    ASSET_SOUND_STEM, /* one in a subfolder, by its bare name, which only an alias may use */
    ASSET_MUSIC,
    ASSET_TABLE, /* all have the name "" */
    ASSET_PALETTE,
} AssetKind;

/* A frame, and a view from 1 to 8, or 0 for all. */
typedef struct {
    int8_t letter, view;
} FrameView;

enum { VIEW_UNUSED = -1, LAYER_BUILT_IN = 0 };

/* As files are named, with ^ for the backslash. */
#define FRAME_FILE_LETTERS "abcdefghijklmnopqrstuvwxyz[^]"

/* Within one pack, a file of a higher rank wins. */
typedef enum { RANK_LOOSE, RANK_IN_ITS_FOLDER, RANK_HIRES, RANK_COUNT } Rank;

typedef struct Asset {
    AssetKind kind;
    const char *name; /* in lower case */
    const Pack *pack;
    const PackEntry *entry;
    int32_t layer;  /* later packs have higher ones */
    int32_t number; /* of a texture's frame, or 0 */
    Rank rank;
    FrameView poses[2]; /* of a drawing: as it is, and mirrored */
    bool is_drawing;    /* its file is named as one; such a file is listed as a sheet too */
    bool lump_name;     /* a drawing that is named as DOOM would */
} Asset;

/* Sorted by layer, then by number, rank and path. */
typedef struct {
    const Asset *items;
    size_t count;
} AssetList;

/* A zeroed Catalogue is empty and ready. Add every pack, then sort it, then ask. */
typedef struct {
    Asset *items;
    size_t count, capacity;
    Arena arena;
} Catalogue;

void catalogue_add(Catalogue *catalogue, const Pack *pack, int32_t layer);
void catalogue_sort(Catalogue *catalogue);
void catalogue_free(Catalogue *catalogue);

/* `name` may be in any case. After GAME_PREFIX, only the game's own are found. */
AssetList catalogue_find(const Catalogue *catalogue, AssetKind kind, const char *name);

/* Those of the list's last layer. */
AssetList catalogue_newest(AssetList list);

/* The name that is closest to a mistyped one, or null. */
const char *catalogue_suggest(const Catalogue *catalogue, AssetKind kind, const char *name);

typedef enum {
    FOLDER_SPRITES,
    FOLDER_TEXTURES,
    FOLDER_INTERFACE,
    FOLDER_SOUNDS,
    FOLDER_MUSIC,
    FOLDER_TABLES,
    FOLDER_NONE,
} Folder;

/* The first asset folder on a path in lower case. It may lie at any depth, since a zip often wraps
 * all that it holds in one more. `*rest` is the path within it. */
Folder catalogue_find_folder(const char *path, const char **rest);

/* sprites, textures, sounds and so on. */
bool catalogue_is_asset_folder(const char *name);

/* 0 for A; -1 if the character, in either case, is no frame. */
int32_t catalogue_frame_letter(char character);
