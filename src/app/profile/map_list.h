/* The maps that come with the game and with its packs, for the menus. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/render/image.h"
#include "profile/best_times.h"

typedef enum { MAP_CAMPAIGN, MAP_ARENA, MAP_OTHER } MapKind;

typedef struct {
    const char *path, *title;
    MapKind kind;
    int32_t number; /* in the campaign */
    int32_t par_seconds;
    LevelKey key;
    Image preview;
    bool preview_tried;
} MapEntry;

/* A zeroed MapList is empty. */
typedef struct {
    MapEntry *entries;
    int32_t count;
    Arena arena;
} MapList;

/* The level's name, or else its file's. */
const char *level_title(const Level *level);

/* By its file's name: "03-name.cmap" is in the campaign, and "arena-name.cmap" is an arena. */
MapKind map_kind(const char *path);

/* Reads every map, leaving out those with errors. */
void map_list_load(MapList *list, Content *content);
void map_list_free(MapList *list);

/* The `index`th map of a kind, or null. */
MapEntry *map_list_find(const MapList *list, MapKind kind, int32_t index);
