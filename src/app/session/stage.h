/* All that one level needs from files. Every command that takes a map loads it through here. */
#pragma once

#include "cinderhold/content/art.h"
#include "cinderhold/content/dependencies.h"
#include "cinderhold/render/level_visuals.h"

/* It owns its parts. A zeroed Stage is closed. */
typedef struct {
    Content *content;
    Tables *tables;
    Level *level;
    MapFacts facts;        /* even of a map that did not load */
    Art *art;              /* only after stage_load_art() */
    LevelVisuals *visuals; /* likewise */
    Origin origin;         /* only where it may be saved or recorded */
} Stage;

/* Opens the content, the tables and the map. False after adding at least one error. Close the stage
 * either way. */
bool stage_open(Stage *stage, const char *map, NameList packs, Diagnostics *diagnostics);

/* The same without loading the map, which may be null. */
bool stage_open_tables(Stage *stage, const char *map, NameList packs, Diagnostics *diagnostics);

/* Likewise, from a content that it takes over. A null one fails. */
bool stage_take_content(Stage *stage, Content *content, Diagnostics *diagnostics);

/* Every map of the mod at `*path`, its start first; or else just that path. */
NameList stage_maps(const Stage *stage, const char **path);

/* In place of the last one, on a stage without art. False if it or the tables did not load. */
bool stage_load_map(Stage *stage, const char *map, Diagnostics *diagnostics);

/* For a command that writes a save or demo: gives the stage its origin, and notes the places of its
 * mod and packs in the player's folder. */
void stage_identify(Stage *stage);

/* Content for the menus: with the art beside `map`, if that is a map and can be opened.
 * Null after adding an error. */
Content *content_open_beside(const char *map, NameList packs, Diagnostics *diagnostics);

/* Loads what it takes to draw `world`, which is on the stage's level. False as above. */
bool stage_load_art(Stage *stage, const World *world, ArtThrift thrift, Diagnostics *diagnostics);

/* The second half of that, for a caller with a plan, which it frees. */
void stage_decode_art(Stage *stage, const World *world, ArtPlan *plan, Diagnostics *diagnostics);

void stage_free_art(Stage *stage);
void stage_close(Stage *stage);
