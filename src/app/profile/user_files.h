/* The small text files in the player's folder. Another copy of the game may be writing them, and an
 * editor or a power cut may have damaged them. */
#pragma once

#include "cinderhold/content/files.h"

/* The player's folder, or null. If it cannot be written, `fault` is set to why. */
const char *user_folder_open(Arena *arena, const char **fault);

/* Waits until no other copy of the game is changing the folder. */
FILE *user_folder_lock(const char *folder);
void user_folder_unlock(FILE *lock);

typedef struct {
    const char *path;
    Buffer text;        /* what can be read of it, in UTF-8; empty if there is no file */
    Buffer revised;     /* leave it empty for no change */
    Diagnostics faults; /* lines that made no sense */
} UserFile;

typedef void Reviser(UserFile *file, void *context);

/* Reads, revises and writes the file under the lock. If it had faults, they become warnings, and it
 * is first copied aside. False, with an error, when it is left as it was. */
bool user_file_revise(const char *folder, const char *name, Reviser *revise, void *context,
                      Diagnostics *diagnostics);
