/* The calls that differ between Windows and the rest. Failures leave their cause in errno. */
#pragma once

#include <stdio.h>

#include "cinderhold/content/files.h"

typedef struct {
    const char *name;
    FileKind
        kind; /* asking again can be slow; FILE_MISSING for a link, or if the listing is silent */
    uint64_t size;
} FolderEntry;

typedef struct {
    FolderEntry *items;
    size_t count;
} FolderEntries;

/* In files.c. What folder_list() names, in the same order. */
FolderEntries folder_entries(Arena *arena, const char *path);

/* What all the names of one file share; 0 if there is no such number. */
uint64_t system_identity(const char *path);

FILE *system_open(const char *path, bool writing);

/* Pushes what has been written through to the disk. */
bool system_sync(FILE *file);

/* Does nothing if `from` is missing. */
void system_copy_mode(const char *from, FILE *to);

bool system_make_folder(const char *path);

/* Appends a FolderEntry for each name, in any order. */
void system_list_folder(Arena *arena, const char *path, Buffer *entries);

/* With links followed; null if the path leads nowhere. */
const char *system_real_path(Arena *arena, const char *path);

/* Null if it is not set, or is empty. */
const char *system_variable(Arena *arena, const char *name);

/* Unsets it if it is empty. */
void system_drop_empty_variable(const char *name);

long system_process_id(void);
