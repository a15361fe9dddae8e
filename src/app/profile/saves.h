/* The saved games in the player's folder. */
#pragma once

#include "cinderhold/formats/save.h"
#include "cinderhold/render/image.h"

typedef struct App App;

typedef struct {
    const char *name, *path; /* of its file */
    int64_t modified_ns;
    SavedGame game; /* only its `info` */
    bool is_readable;
    Image thumbnail; /* through save_slot_thumbnail() */
} SaveSlot;

/* A zeroed list has not been read. */
typedef struct {
    SaveSlot *slots; /* the newest first */
    size_t count;
    bool is_current;
    Arena arena;
} SaveList;

/* Good until the next call after a save was written or removed. */
SaveList *saves_list(App *app);
void save_list_free(SaveList *list);

const Image *save_slot_thumbnail(SaveSlot *slot);

/* Whether the player made and named it, rather than the game. */
bool save_slot_is_named(const SaveSlot *slot);

/* Whether the game could be saved now: it is going on, and not after a lone player's death. */
bool saves_allowed(const App *app);

/* These tell the player how it went. `name` is a slot's, or null for a new one. */
bool saves_write_named(App *app, const char *name, const char *label);
void saves_write_quick(App *app);
void saves_load_quick(App *app);
void saves_remove(App *app, const char *path);

/* At a level's start, and on leaving the game. A map outside the campaign has slots of its own, so
 * that trying one costs no progress. */
void saves_write_on_entering(App *app);
void saves_write_on_leaving(App *app);

bool saves_load(App *app, const char *path);
