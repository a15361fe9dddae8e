/* The saved games in the player's folder. A run is one game from its start: a new game, a chosen
 * level, a custom map or a game together. Each has a folder, so that none replaces another's saves.
 * Runs are numbered from 1; 0 is a run that has saved nothing yet. */
#pragma once

#include "cinderhold/content/files.h"
#include "cinderhold/formats/save.h"
#include "cinderhold/render/image.h"

enum { IDLE_RUNS_KEPT = 20 };

/* A run has one quick save, and one of each automatic kind for each level. */
typedef enum { SLOT_START, SLOT_LEFT, SLOT_QUICK, SLOT_NAMED } SlotKind;

typedef struct {
    const char *path;
    SlotKind kind;
    int32_t run; /* 0 if it lies in none */
    int64_t modified_ns;
    bool is_readable;
    SaveInfo info;   /* without its thumbnail and notes */
    const char *map; /* its file's name */
    const char *mod; /* the name of its mod, or of a map that is in none; null for the game's own */
} SaveSlot;

/* Runs lie together, the latest played first, and each has its newest save first. What cannot be
 * read comes last. Zeroed, it is empty. */
typedef struct {
    SaveSlot *slots;
    size_t count, capacity;
    Arena arena;
} SaveList;

/* First moves saves that lie loose in the saves folder, as the first release kept them, to runs. */
SaveList runs_list(const char *folder);
void save_list_free(SaveList *list);

/* The part of the list that is one run's, borrowed; it may be empty. */
SaveList save_list_run(const SaveList *list, int32_t run);

/* Read from its file; empty if it has none. */
Image save_slot_thumbnail(const SaveSlot *slot);

/* Makes the folder of a new run, and prunes idle ones. 0 after adding an error. */
int32_t run_create(const char *folder, Diagnostics *diagnostics);

/* The run that a save lies in; 0 if it is in none. */
int32_t run_of_save(const char *folder, const char *path);

/* For SLOT_NAMED, one that is free. `map` is the name of the level's file. */
NEVER_NULL const char *run_slot_path(Arena *arena, const char *folder, int32_t run, SlotKind kind,
                                     const char *map);

/* A run that has finished a level is never pruned. */
void run_note_finished(const char *folder, int32_t run);

/* Removes the folder of a run if it has no saves left, so that it takes no idle run's place. */
void run_close(const char *folder, int32_t run);
