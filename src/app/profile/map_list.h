/* The maps that come with the game and with its packs, for the menus. */
#pragma once

#include "cinderhold/content/episodes.h"
#include "cinderhold/render/image.h"
#include "profile/best_times.h"

/* An arena is known by its file's name, as in "arena-pit.cmap". */
typedef enum { MAP_IN_EPISODE, MAP_ARENA, MAP_OTHER } MapKind;

typedef struct {
    const char *path, *title;
    MapKind kind;
    const Episode *episode; /* or null */
    int32_t number;         /* in its episode, where secret levels come last */
    int32_t rank;           /* its number, or that of the level whose secret exit leads to it */
    bool is_secret;
    bool is_offered;                /* a mod's menus leave out the game's own maps */
    const char *next, *secret_next; /* paths, or null */
    int32_t par_seconds;
    LevelKey key;
    Image preview;
    bool preview_tried;
} MapEntry;

/* Episodes come first, each in its order. A zeroed MapList is empty. */
typedef struct {
    MapEntry *entries;
    int32_t count;
    size_t capacity;
    Interner places; /* the entries' absolute paths */
    bool is_loaded;
    Arena arena;
} MapList;

/* The level's name, or else its file's. */
const char *level_title(const Level *level);

/* Reads every map, leaving out those with errors. It borrows from the content. */
void map_list_load(MapList *list, Content *content);
void map_list_free(MapList *list);

/* Null if it is not listed, or the path is null. */
MapEntry *map_list_find(const MapList *list, const char *path);

/* Secret ones are not counted. */
int32_t map_list_count_levels(const MapList *list, const Episode *episode);
