/* The player's folder, and what is kept in it. Faults go to the caller's diagnostics. */
#pragma once

#include "cinderhold/sim/world.h"
#include "profile/map_list.h"
#include "profile/medals.h"
#include "profile/runs.h"
#include "profile/settings.h"

typedef struct {
    const char *folder; /* or null if there is none */
    Settings settings;
    Settings written; /* as they were when the file was last read or written */
    BestTimes best_times;
    MedalBook medals;
    MapList maps;      /* through profile_maps() */
    SaveList saves;    /* through profile_saves() */
    bool has_saves;    /* clear it when a save is written or removed */
    const char *fault; /* why nothing can be saved; mostly null */
    Arena arena;
} Profile;

/* Writes the settings file if there is none. */
void profile_open(Profile *profile, Diagnostics *diagnostics);
void profile_close(Profile *profile);

/* The path of a file in the folder, whose subfolder is made if need be; null without a folder. */
const char *profile_path(const Profile *profile, Arena *arena, const char *name);

/* Writes those that have changed. False after adding an error. */
bool profile_write_settings(Profile *profile, Diagnostics *diagnostics);

/* Keeps the time of a finished level if it is a record. Returns the record before it: 0 for none,
 * or NONE if the run does not count. */
int32_t profile_note_time(Profile *profile, const World *world, Diagnostics *diagnostics);

/* For the level of an episode; any other has no marks. */
uint32_t profile_marks(const Profile *profile, const MapEntry *level);
void profile_note_marks(Profile *profile, const MapEntry *level, uint32_t marks,
                        Diagnostics *diagnostics);

/* A secret level that has been neither found nor finished. */
bool profile_hides(const Profile *profile, const MapEntry *level);

MapList *profile_maps(Profile *profile, Content *content);

/* Good until the next call after a save was written or removed. */
SaveList *profile_saves(Profile *profile);
