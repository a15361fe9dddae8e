#include <string.h>

#include "cinderhold/content/files.h"
#include "files/system.h"

/* With links followed as far as the path exists. */
const char *path_absolute(Arena *arena, const char *path)
{
    const char *real = system_real_path(arena, path);
    const char *parent = path_folder(arena, path);
    if (real != NULL || strcmp(parent, path) == 0) {
        return real != NULL ? real : path;
    }
    return path_join(arena, path_absolute(arena, parent), path_name(path));
}

const char *path_relative(Arena *arena, const char *folder, const char *path)
{
    const char *absolute = path_absolute(arena, folder);
    const char *from = strcmp(absolute, "/") == 0 ? "/" : arena_format(arena, "%s/", absolute);
    const char *to = arena_format(arena, "%s/", path_absolute(arena, path));
    size_t shared = 0;
    for (size_t i = 0; from[i] != '\0' && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    const char *way = to + shared;
    for (const char *at = from + shared; shared > 0 && *at != '\0'; at++) {
        way = *at == '/' ? arena_format(arena, "../%s", way) : way;
    }
    return path_join(arena, ".", way);
}
