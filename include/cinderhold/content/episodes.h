/* The games that pack.ini files describe: the campaign, and a mod's own. See docs/packs.md. */
#pragma once

#include "cinderhold/content/content.h"

enum { EPISODES_MAX = 32, STOPS_MAX = 256, EPISODE_TEXT_MAX = 16 << 10 };

/* A map or a picture, with where it is named. The name is null if there is none. */
typedef struct {
    const char *name;
    Place place;
} Mention;

/* Where a level lies on the chart, in that picture's pixels. */
typedef struct {
    Mention map;
    int32_t x, y;
    const char *caption;
} Stop;

/* Its levels are the first and all that follow from it. Texts that are not given are null. */
typedef struct {
    const char *name, *about;
    Mention map;
    const char *intro, *ending;
    Mention intro_picture, chart, ending_picture; /* of the interface */
    Stop *stops;
    size_t stop_count;
    const char *path; /* of the first map, for content_load_map() */
    bool is_built_in;
} Episode;

/* It lasts as long as the Content. */
typedef struct {
    Episode *episodes; /* the game's own, and then the mod's */
    size_t count;
    size_t first_offered; /* 0 without a mod */
    bool is_declared;     /* by the mod; else it has one episode, from its first map */
    const char *mod;      /* its file's name, as saves know it; may be null */
    const char *name;     /* of the mod, for people; null without one */
    const char *author;   /* may be null */
    bool has_logo;
} Game;

/* The mod is the last pack with episodes, or else the one that holds the Content's map. */
NEVER_NULL const Game *content_game(Content *content);

/* By the name of the map's file; null if it has none. */
const Stop *episode_stop(const Episode *episode, const char *map);
