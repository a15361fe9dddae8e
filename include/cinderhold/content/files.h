/* Real files and their paths. Paths are UTF-8, and `/` parts them on every system. */
#pragma once

#include <stdio.h>

#include "cinderhold/base/diagnostics.h"
#include "cinderhold/base/paths.h"

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind;
    uint64_t size;
    int64_t modified_ns; /* since 1970 */
    uint64_t identity;   /* changes when another file is renamed over this one; may be 0 */
    bool read_only;
} FileInfo;

typedef struct {
    const char **items;
    size_t count;
} NameList;

FileInfo file_info(const char *path);

/* Whether two paths lead to one file, through any links, or would if it were made. */
bool file_is_same(const char *a, const char *b);

/* Replaces the contents of `out`. False, with an error, past `limit` bytes (mostly FILE_BYTES_MAX)
 * or when the file cannot be read. */
bool file_read(const char *path, size_t limit, Buffer *out, Diagnostics *diagnostics);

/* Up to `size` of its first bytes; returns how many. Only an ordinary file gives any, since what is
 * read from a pipe is gone. */
size_t file_read_start(const char *path, void *bytes, size_t size);

/* Writes a temporary file, syncs it and renames it, so that `path` is always the whole old file or
 * the whole new one, with the old one's mode. False, with an error, when the old one stays, as a
 * read-only one does. */
bool file_write(const char *path, const void *bytes, size_t size, Diagnostics *diagnostics);
bool file_remove(const char *path);
bool file_rename(const char *from, const char *to);

/* An empty file to write bit by bit; null, with errno set, when it cannot be made. */
FILE *file_create(const char *path);

/* Makes the file if need be, and waits until no other program has locked it. fclose() unlocks it.
 * Null when it cannot be made. */
FILE *file_lock(const char *path);

/* Also makes the folders above it. True if it is there afterwards. */
bool folder_create(const char *path);

/* The names in a folder, sorted, without those that begin with a dot. */
NameList folder_list(Arena *arena, const char *path);

/* Where settings, saves and demos go, null, with SDL's error set, if there is no such place. The
 * variable CINDERHOLD_HOME overrides the system's choice. */
const char *folder_of_user(Arena *arena);

/* The user's own folder, of all their files; null if the system names none. */
const char *folder_of_home(Arena *arena);

/* From the root, with links followed as far as the path exists. */
NEVER_NULL const char *path_absolute(Arena *arena, const char *path);

/* The way from `folder` to `path`. */
NEVER_NULL const char *path_relative(Arena *arena, const char *folder, const char *path);
