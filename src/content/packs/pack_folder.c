/* A folder's files, listed as its zip would hold them. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "packs/catalogue.h"

typedef struct {
    Pack *pack;
    const char *above[NESTING_MAX + 1]; /* real paths, since links may lead in a circle */
    int32_t folders;
    Arena arena;
    Diagnostics *diagnostics;
} FolderScan;

static bool is_circle(FolderScan *scan, const char *folder, int32_t depth, bool may_be_link)
{
    scan->above[depth] = may_be_link ? path_absolute(&scan->arena, folder)
                                     : arena_format(&scan->arena, "%s/%s", scan->above[depth - 1],
                                                    path_name(folder));
    for (int32_t i = 0; i < depth; i++) {
        if (strcmp(scan->above[i], scan->above[depth]) == 0) {
            return true;
        }
    }
    return false;
}

/* With `only_text`, it lists just what may be a misplaced table. */
static bool scan_folder(FolderScan *scan, const char *within, int32_t depth, bool may_be_link,
                        bool only_text)
{
    Pack *pack = scan->pack;
    Arena *arena = &scan->arena;
    const char *folder = path_join(arena, pack->path, within);
    if (depth > NESTING_MAX || is_circle(scan, folder, depth, may_be_link)) {
        return true;
    }
    const FolderEntries entries = watch_list(pack->watch, arena, folder);
    bool listed = pack_has_room(pack, (size_t)scan->folders++, scan->diagnostics);
    for (size_t i = 0; i < entries.count && listed; i++) {
        const FolderEntry *entry = &entries.items[i];
        const char *name = entry->name;
        const char *path = depth == 0 ? name : arena_format(arena, "%s/%s", within, name);
        const bool is_unknown = entry->kind == FILE_MISSING;
        FileInfo info = {entry->kind, entry->size};
        if (is_unknown) {
            info = file_info(arena_format(arena, "%s/%s", folder, name));
        }
        const FileType type = file_type(name);
        const bool is_text = type == FILE_TYPE_INI || type == FILE_TYPE_TEXT;
        if (info.kind != FILE_FOLDER) {
            listed = type == FILE_TYPE_OTHER || (only_text && !is_text) ||
                     pack_add(pack, path, 0, info.size, scan->diagnostics);
        } else if (depth == 0 && pack->only_asset_folders && !catalogue_is_asset_folder(name) &&
                   !string_equal_folded(name, "descent")) {
            listed =
                !string_equal_folded(name, "table") || scan_folder(scan, path, 1, is_unknown, true);
        } else if (!only_text) {
            listed = scan_folder(scan, path, depth + 1, is_unknown, false);
        }
    }
    return listed;
}

bool pack_folder_open(Pack *pack, Diagnostics *diagnostics)
{
    FolderScan scan = {.pack = pack, .diagnostics = diagnostics};
    const bool opened = scan_folder(&scan, ".", 0, true, false);
    arena_free(&scan.arena);
    return opened;
}
