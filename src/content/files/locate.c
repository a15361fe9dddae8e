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

const char *locate_mod_above(Arena *arena, const char *folder)
{
    const char *at = folder;
    for (int32_t above = 0; above < FOLDERS_ABOVE_MAX; above++) {
        const char *top = path_join(arena, at, "..");
        const char *within =
            arena_format(arena, "%s/", arena_folded(arena, path_relative(arena, top, folder)));
        const PackEntry entry = {within, within};
        if (strcmp(within, "maps/") == 0 ||
            (string_starts_folded(within, "descent/") && entry_is_for_descent(&entry))) {
            return top;
        }
        /* Anybody's folder may be called maps, so from deeper down it takes a manifest. */
        if (file_info(path_join(arena, top, "pack.ini")).kind == FILE_REGULAR) {
            return string_starts_folded(within, "maps/") ? top : NULL;
        }
        at = top;
    }
    return NULL;
}

bool path_is_mod(const char *path)
{
    return file_info(path).kind == FILE_FOLDER || pack_is_archive(path);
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

static bool leads_into(const char *path, const char *folder)
{
    return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

const Pack *locate_archive(const Content *content, const char *path)
{
    for (size_t i = 0; i < content->pack_count; i++) {
        if (content->packs[i]->kind != PACK_FOLDER && leads_into(path, content->packs[i]->path)) {
            return content->packs[i];
        }
    }
    return NULL;
}

/* The folder that wraps a mod may be left out of the path. */
static Location locate_in_pack(Content *content, const Pack *pack, const char *path)
{
    const PackEntry *entry = pack_find(pack, path);
    if (entry == NULL && pack->wrapper != NULL) {
        Arena scratch = {0};
        entry = pack_find(pack, arena_format(&scratch, "%s%s", pack->wrapper, path));
        arena_free(&scratch);
    }
    return (Location){entry != NULL ? pack_entry_path(pack, entry, &content->arena) : NULL, pack,
                      entry};
}

Location locate_file(Content *content, const char *path)
{
    const Pack *archive = locate_archive(content, path);
    if (archive != NULL) {
        return locate_in_pack(content, archive, path + strlen(archive->path) + 1);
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

/* `path` from `folder`, provided that it stays within `fence`, unless that is null. */
static Location locate_within(Content *content, const Pack *fence, const char *folder,
                              const char *path)
{
    Arena scratch = {0};
    const char *whole = path_join(&scratch, folder, path);
    const bool within =
        fence == NULL || leads_into(whole, fence->path) ||
        (strcmp(fence->path, ".") == 0 && !leads_into(whole, "..") && !path_is_absolute(whole));
    const Location location = within ? locate_file(content, whole) : (Location){0};
    arena_free(&scratch);
    return location;
}

Location locate_beside(Content *content, const char *file, const char *path)
{
    return locate_within(content, locate_archive(content, file), path_folder(&content->arena, file),
                         path);
}

Location locate_from_map(Content *content, const char *map, const char *path)
{
    Arena scratch = {0};
    const Pack *archive = locate_archive(content, map);
    const char *folder = path_folder(&scratch, map);
    Location location = {0};
    for (int32_t above = 0; above <= FOLDERS_ABOVE_MAX && location.path == NULL; above++) {
        location = locate_within(content, archive, folder, path);
        folder = path_join(&scratch, folder, "..");
    }
    for (size_t i = content->layer_count; i > 0 && location.path == NULL; i--) {
        const Pack *pack = content->packs[i - 1];
        const bool fenced = archive != NULL || pack->kind != PACK_FOLDER;
        location = locate_within(content, fenced ? pack : NULL, pack->path, path);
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
