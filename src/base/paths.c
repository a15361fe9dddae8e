#include "cinderhold/base/paths.h"

#include <string.h>

const char *path_name(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

const char *path_folder(Arena *arena, const char *path)
{
    const size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? "." : arena_substring(arena, path, length > 1 ? length - 1 : length);
}

const char *path_stem(Arena *arena, const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return arena_substring(arena, name, dot != NULL ? (size_t)(dot - name) : strlen(name));
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' ||
           (path[0] != '\0' && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
}

const char *path_join(Arena *arena, const char *folder, const char *path)
{
    const bool whole = path_is_absolute(path) || folder[0] == '\0';
    char *text = whole ? arena_string(arena, path) : arena_format(arena, "%s/%s", folder, path);
    /* Two slashes at the start name a server on Windows. */
    const size_t slashes = strspn(text, "/\\");
    const size_t root = slashes == 2 && whole ? 2 : slashes > 0;
    const bool has_drive = slashes == 0 && path_is_absolute(text);
    memset(text, '/', root);
    size_t end = root;
    size_t removable = 0;
    for (const char *part = text + slashes; *part != '\0';) {
        const size_t length = strcspn(part, "/\\");
        const char *next = part + length + strspn(part + length, "/\\");
        const bool up = length == 2 && part[0] == '.' && part[1] == '.';
        if (up && removable > 0) {
            while (end > root && text[--end] != '/') {
            }
            removable--;
        } else if ((length != 1 || part[0] != '.') && !(up && (root > 0 || has_drive))) {
            if (end > root) {
                text[end++] = '/';
            }
            memmove(text + end, part, length);
            end += length;
            removable += !up && !(has_drive && part == text);
        }
        part = next;
    }
    text[end] = '\0';
    return end > 0 ? text : ".";
}
