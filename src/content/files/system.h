/* The calls that differ between Windows and the rest. Failures leave their cause in errno. */
#pragma once

#include <stdio.h>

#include "cinderhold/content/files.h"

/* As file_info(), but only its kind and size are sure to be filled in. */
FileInfo system_glance(const char *path);

FILE *system_open(const char *path, bool writing);

/* Pushes what has been written through to the disk. */
bool system_sync(FILE *file);

/* Does nothing if `from` is missing. */
void system_copy_mode(const char *from, FILE *to);

/* Renames over an existing file in one step, and makes the new name last. */
bool system_replace(const char *from, const char *to);

bool system_make_folder(const char *path);

/* Appends each name with its terminating zero. */
void system_list_folder(const char *path, Buffer *names);

/* With links followed; null if the path leads nowhere. */
const char *system_real_path(Arena *arena, const char *path);

/* Null if it is not set, or is empty. */
const char *system_variable(Arena *arena, const char *name);

/* Unsets it if it is empty. */
void system_drop_empty_variable(const char *name);

long system_process_id(void);
