/* The saved games in the player's folder. */
#pragma once

#include "cinderhold/formats/save.h"
#include "cinderhold/render/image.h"

#define SAVES_FOLDER "saves"
#define QUICK_SAVE "quick.csave"
#define NAMED_PREFIX "slot-"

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

/* `folder` may be null. */
void save_list_read(SaveList *list, const char *folder);
void save_list_free(SaveList *list);

const Image *save_slot_thumbnail(SaveSlot *slot);

/* Whether the player made and named it, rather than the game. */
bool save_slot_is_named(const SaveSlot *slot);
