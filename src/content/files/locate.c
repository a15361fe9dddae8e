/* Finding a file by a path that somebody typed, perhaps on another system. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"
#include "content_state.h"

enum { FOLDERS_ABOVE_MAX = 6, PATH_BYTES_MAX = 4096 };

const char *locate_mod(Arena *arena, const char *path)
{
    path = path_join(arena, ".", path);
    if (file_info(path).kind == FILE_FOLDER) {
        return path;
    }
    while (file_info(path).kind == FILE_MISSING && path_name(path) > path + 1 &&
           strlen(path) < PATH_BYTES_MAX) {
        path = path_folder(arena, path);
    }
    return pack_is_archive(path) ? path : NULL;
}

/* The path as the disk spells it, or null. */
static const char *respell(Arena *arena, const char *path)
{
    if (file_info(path).kind != FILE_MISSING) {
        return path;
    }
    const char *parent = path_folder(arena, path);
    parent = strcmp(parent, path) != 0 ? respell(arena, parent) : NULL;
    const NameList names = parent != NULL ? folder_list(arena, parent) : (NameList){0};
    for (size_t i = 0; i < names.count; i++) {
        if (string_equal_folded(names.items[i], path_name(path))) {
            return path_join(arena, parent, names.items[i]);
        }
    }
    return NULL;
}

Location locate_file(Content *content, const char *path)
{
    for (size_t i = 0; i < content->pack_count; i++) {
        const Pack *pack = content->packs[i];
        const size_t length = strlen(pack->path);
        if (pack->kind != PACK_FOLDER && strncmp(path, pack->path, length) == 0 &&
            path[length] == '/') {
            const PackEntry *entry = pack_find(pack, path + length + 1);
            return (Location){entry != NULL ? arena_string(&content->arena, path) : NULL, pack,
                              entry};
        }
    }
    Location location = {0};
    if (strlen(path) < PATH_BYTES_MAX) {
        Arena scratch = {0};
        const char *spelt = respell(&scratch, path);
        if (watch_look(&content->watch, spelt != NULL ? spelt : path).kind == FILE_REGULAR &&
            spelt != NULL) {
            location.path = arena_string(&content->arena, spelt);
        }
        arena_free(&scratch);
    }
    return location;
}

Location locate_from_map(Content *content, const char *map, const char *path)
{
    Arena scratch = {0};
    const char *folder = path_folder(&scratch, map);
    Location location = {0};
    for (int32_t above = 0; above <= FOLDERS_ABOVE_MAX && location.path == NULL; above++) {
        location = locate_file(content, path_join(&scratch, folder, path));
        folder = path_join(&scratch, folder, "..");
    }
    for (size_t i = content->layer_count; i > 0 && location.path == NULL; i--) {
        location = locate_file(content, path_join(&scratch, content->packs[i - 1]->path, path));
    }
    arena_free(&scratch);
    return location;
}

Location locate_asset(Content *content, const Asset *asset)
{
    return (Location){pack_entry_path(asset->pack, asset->entry, &content->arena), asset->pack,
                      asset->entry};
}

bool location_read(Location location, Buffer *out, Diagnostics *diagnostics)
{
    return location.pack != NULL ? pack_read(location.pack, location.entry, out, diagnostics)
                                 : file_read(location.path, FILE_BYTES_MAX, out, diagnostics);
}
