/* Paths as text. Nothing here looks at the disk. Both `/` and `\` part them. */
#pragma once

#include <stdbool.h>

#include "cinderhold/base/arena.h"

bool path_is_absolute(const char *path);

/* "." for a bare name. */
NEVER_NULL const char *path_folder(Arena *arena, const char *path);
NEVER_NULL const char *path_name(const char *path);

/* The name without its extension. */
NEVER_NULL const char *path_stem(Arena *arena, const char *path);

/* `path` as seen from `folder`, with backslashes turned and needless dots taken out. */
NEVER_NULL const char *path_join(Arena *arena, const char *folder, const char *path);
