#include "cinderhold/content/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files/system.h"

static bool refuse_size(const char *path, size_t limit, Diagnostics *diagnostics)
{
    diagnostics_error(diagnostics, (Place){.file = path},
                      "the file is larger than the limit of %zu MiB", limit >> 20);
    return false;
}

static bool report(const char *path, const char *verb, int cause, Diagnostics *diagnostics)
{
    diagnostics_error(diagnostics, (Place){.file = path}, "cannot %s the file: %s", verb,
                      strerror(cause));
    return false;
}

/* Editors add an ending of their own, which file managers then hide. */
static void hint_at_hidden_ending(const char *path, Diagnostics *diagnostics)
{
    const char *longer = arena_format(&diagnostics->arena, "%s.txt", path);
    if (file_info(longer).kind == FILE_REGULAR) {
        diagnostics_hint(diagnostics, "there is %s: take the last ending off its name",
                         path_name(longer));
    }
}

bool file_read(const char *path, size_t limit, Buffer *out, Diagnostics *diagnostics)
{
    enum { PIPE_STEP = 1 << 16 };
    out->size = 0;
    const FileInfo info = file_info(path);
    if (info.kind == FILE_FOLDER) {
        return report(path, "read", EISDIR, diagnostics);
    }
    if (info.size > limit) {
        return refuse_size(path, limit, diagnostics);
    }
    FILE *file = system_open(path, false);
    if (file == NULL) {
        report(path, "read", errno, diagnostics);
        hint_at_hidden_ending(path, diagnostics);
        return false;
    }
    /* A pipe has no size, and a file may be growing. */
    for (size_t wanted = (size_t)info.size + 1; out->size <= limit; wanted = PIPE_STEP) {
        const size_t got = fread(buffer_extend(out, wanted), 1, wanted, file);
        out->size -= wanted - got;
        if (got < wanted) {
            break;
        }
    }
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause != 0) {
        return report(path, "read", cause, diagnostics);
    }
    return out->size <= limit || refuse_size(path, limit, diagnostics);
}

size_t file_read_start(const char *path, void *bytes, size_t size)
{
    FILE *file = file_info(path).kind == FILE_REGULAR ? system_open(path, false) : NULL;
    if (file == NULL) {
        return 0;
    }
    const size_t got = fread(bytes, 1, size, file);
    fclose(file);
    return got;
}

bool file_is_same(const char *a, const char *b)
{
    const FileInfo first = file_info(a);
    const FileInfo second = file_info(b);
    if (first.kind != second.kind || first.size != second.size ||
        first.modified_ns != second.modified_ns) {
        return false;
    }
    Arena arena = {0};
    const uint64_t identity = system_identity(a);
    const bool same =
        identity == system_identity(b) &&
        (identity != 0 || strcmp(path_absolute(&arena, a), path_absolute(&arena, b)) == 0);
    arena_free(&arena);
    return same;
}

/* Gives the file the mode of `model`, unless that is null. Returns 0, or the cause of the failure.
 */
static int write_whole(const char *path, const char *model, const void *bytes, size_t size)
{
    FILE *file = system_open(path, true);
    if (file == NULL) {
        return errno;
    }
    if (model != NULL) {
        system_copy_mode(model, file);
    }
    const bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && system_sync(file);
    const int cause = written ? 0 : errno != 0 ? errno : EIO;
    return fclose(file) != 0 && written ? errno : cause;
}

bool file_write(const char *path, const void *bytes, size_t size, Diagnostics *diagnostics)
{
    int cause = 0;
    const FileInfo info = file_info(path);
    if (info.kind == FILE_REGULAR && info.read_only) {
        cause = EACCES;
    } else if (info.kind == FILE_SPECIAL) {
        /* A device or a pipe is to be written to, not replaced. */
        cause = write_whole(path, NULL, bytes, size);
    } else {
        Arena arena = {0};
        const char *linked = system_real_path(&arena, path);
        const char *target = linked != NULL ? linked : path;
        const char *temporary =
            arena_format(&arena, "%.*s.%.200s.%ld.tmp", (int)(path_name(target) - target), target,
                         path_name(target), system_process_id());
        cause = write_whole(temporary, target, bytes, size);
        if (cause == 0 && !file_rename(temporary, target)) {
            cause = errno;
        }
        if (cause != 0) {
            file_remove(temporary);
        }
        arena_free(&arena);
    }
    return cause == 0 || report(path, "write", cause, diagnostics);
}

FILE *file_create(const char *path)
{
    return system_open(path, true);
}

bool folder_create(const char *path)
{
    if (file_info(path).kind == FILE_MISSING) {
        Arena arena = {0};
        const char *parent = path_folder(&arena, path);
        if (strlen(parent) < strlen(path)) {
            folder_create(parent);
        }
        arena_free(&arena);
        system_make_folder(path);
    }
    return file_info(path).kind == FILE_FOLDER;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

FolderEntries folder_entries(Arena *arena, const char *path)
{
    Buffer found = {0};
    system_list_folder(arena, path, &found);
    const size_t count = found.size / sizeof(FolderEntry);
    FolderEntries entries = {arena_copy(arena, found.bytes, count, sizeof(FolderEntry)), 0};
    for (size_t i = 0; i < count; i++) {
        if (entries.items[i].name[0] != '.') {
            entries.items[entries.count++] = entries.items[i];
        }
    }
    qsort(entries.items, entries.count, sizeof(FolderEntry), compare_names);
    buffer_free(&found);
    return entries;
}

NameList folder_list(Arena *arena, const char *path)
{
    const FolderEntries entries = folder_entries(arena, path);
    const NameList list = {arena_alloc(arena, entries.count, sizeof(const char *)), entries.count};
    for (size_t i = 0; i < entries.count; i++) {
        list.items[i] = entries.items[i].name;
    }
    return list;
}
