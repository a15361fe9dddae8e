/* Remembers what files looked like when they were read. A zeroed Watch is empty and ready. */
#pragma once

#include "cinderhold/base/interner.h"
#include "files/system.h"

typedef struct {
    Interner paths;
    FileInfo *seen;
    size_t capacity;
} Watch;

/* Looks the path up, and from then on watches it, whether or not it exists. */
FileInfo watch_look(Watch *watch, const char *path);

/* The same for a folder, whose entries it returns. */
FolderEntries watch_list(Watch *watch, Arena *arena, const char *folder);
bool watch_changed(Watch *watch);
void watch_free(Watch *watch);
