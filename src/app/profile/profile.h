/* The player's folder, and what is kept in it. Faults go to the caller's diagnostics. */
#pragma once

#include "cinderhold/sim/world.h"
#include "profile/map_list.h"
#include "profile/saves.h"
#include "profile/settings.h"

#define RECORDS_FILE "times.txt"

typedef struct {
    const char *folder; /* or null if there is none */
    Settings settings;
    BestTimes best_times;
    MapList maps;   /* through profile_maps() */
    SaveList saves; /* through profile_saves() */
    Arena arena;
} Profile;

/* False when there is no settings file yet. */
bool profile_open(Profile *profile, Diagnostics *diagnostics);
void profile_close(Profile *profile);

/* The path of a file in the folder, whose subfolder is made if need be; null without a folder. */
const char *profile_path(const Profile *profile, Arena *arena, const char *name);

/* These return false after adding an error. */
bool profile_write(const Profile *profile, const char *name, const Buffer *contents,
                   Diagnostics *diagnostics);
bool profile_write_settings(const Profile *profile, Diagnostics *diagnostics);

/* Keeps the time of a finished level if it is a record. Returns the record before it: 0 for none,
 * or NONE if the run does not count. */
int32_t profile_note_time(Profile *profile, const World *world, Diagnostics *diagnostics);

MapList *profile_maps(Profile *profile, Content *content);

/* Good until the next call after a save was written or removed. */
SaveList *profile_saves(Profile *profile);
