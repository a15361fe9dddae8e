#include "cinderhold/content/output.h"

#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/demo.h"
#include "cinderhold/formats/save.h"
#include "cinderhold/formats/text.h"
#include "content_state.h"

typedef struct {
    const char *path;
    const void *bytes;
    size_t size;
    bool makes_folder;
} Pending;

static bool is_input(Inputs inputs, const char *path)
{
    bool found = false;
    for (size_t i = 0; i < inputs.path_count; i++) {
        found |= file_is_same(inputs.paths[i], path);
    }
    for (int32_t i = 0; inputs.content != NULL && i < inputs.content->watch.paths.count; i++) {
        found |= file_is_same(interner_key(&inputs.content->watch.paths, i), path);
    }
    return found;
}

/* Text has no signature, so its kind is its extension, at the end of any link. Many programs share
 * .json, so there a map is told by a field of Tiled's. */
static bool is_same_text(const char *path)
{
    Arena arena = {0};
    Buffer bytes = {0};
    Diagnostics ignored = {0};
    const char *extension = strrchr(path_name(path), '.');
    const bool same =
        string_ends_folded(path_absolute(&arena, path), extension != NULL ? extension : "") &&
        file_read(path, FILE_BYTES_MAX, &bytes, &ignored) &&
        strlen(buffer_text(&bytes)) == bytes.size &&
        (!string_ends_folded(path, ".json") || strstr(buffer_text(&bytes), "\"tilewidth\""));
    diagnostics_free(&ignored);
    buffer_free(&bytes);
    arena_free(&arena);
    return same;
}

static bool is_of_kind(const char *path, OutputKind kind)
{
    uint8_t start[64] = {0};
    const size_t size = file_read_start(path, start, sizeof start);
    return kind == OUTPUT_PNG    ? memcmp(start, "\x89PNG", 4) == 0
           : kind == OUTPUT_DEMO ? demo_recognise(start, size)
           : kind == OUTPUT_SAVE ? save_recognise(start, size)
                                 : is_same_text(path);
}

bool output_check(Inputs inputs, const char *path, OutputKind kind, Diagnostics *diagnostics)
{
    static const char *const OTHER_KIND[] = {[OUTPUT_PNG] = "it is not a PNG picture",
                                             [OUTPUT_DEMO] = "it is not a demo",
                                             [OUTPUT_SAVE] = "it is not a saved game",
                                             [OUTPUT_TEXT] = "it is another kind of file"};
    const FileInfo info = file_info(path);
    const char *why = info.kind == FILE_FOLDER    ? "it is a folder"
                      : info.kind != FILE_REGULAR ? NULL
                      : is_input(inputs, path)    ? "the command reads it"
                      : kind != OUTPUT_NONE && info.size > 0 && !is_of_kind(path, kind)
                          ? OTHER_KIND[kind]
                      : info.read_only ? "it is read-only"
                                       : NULL;
    if (why != NULL) {
        diagnostics_error(diagnostics, (Place){.file = path}, "will not replace this: %s", why);
        diagnostics_hint(diagnostics, "give the output another name");
    }
    return why == NULL;
}

static bool holds(const char *path, const Buffer *bytes)
{
    Buffer there = {0};
    const bool same = file_read_start(path, buffer_extend(&there, bytes->size + 1),
                                      bytes->size + 1) == bytes->size &&
                      memcmp(there.bytes, bytes->bytes, bytes->size) == 0;
    buffer_free(&there);
    return same;
}

static void hold(OutputSet *set, const char *path, const Buffer *bytes, bool makes_folder)
{
    const Pending file = {arena_string(&set->arena, path),
                          arena_copy(&set->arena, bytes->bytes, bytes->size, 1), bytes->size,
                          makes_folder};
    buffer_append(&set->files, &file, sizeof file);
}

bool output_add(OutputSet *set, const char *path, OutputKind kind, const Buffer *bytes,
                Diagnostics *diagnostics)
{
    if (kind == OUTPUT_PNG && holds(path, bytes)) {
        return true;
    }
    if (!output_check(set->inputs, path, kind, diagnostics)) {
        return false;
    }
    if (set->keep_hint != NULL && file_info(path).kind == FILE_REGULAR) {
        diagnostics_error(diagnostics, (Place){.file = path}, "will not replace this: it exists");
        diagnostics_hint(diagnostics, "%s", set->keep_hint);
        return false;
    }
    hold(set, path, bytes, false);
    return true;
}

bool output_add_copy(OutputSet *set, const char *path, const Buffer *bytes,
                     Diagnostics *diagnostics)
{
    if (file_info(path).kind == FILE_MISSING) {
        hold(set, path, bytes, true);
    } else if (!holds(path, bytes)) {
        diagnostics_error(diagnostics, (Place){.file = path},
                          "will not replace this with another file of its name");
        diagnostics_hint(diagnostics, "rename one of the two, or delete this one");
        return false;
    }
    return true;
}

bool output_finish(OutputSet *set, Diagnostics *diagnostics)
{
    for (size_t at = 0; at < set->files.size && diagnostics->errors == 0; at += sizeof(Pending)) {
        Pending file;
        memcpy(&file, set->files.bytes + at, sizeof file);
        if (file.makes_folder) {
            folder_create(path_folder(&set->arena, file.path));
        }
        file_write(file.path, file.bytes, file.size, diagnostics);
    }
    buffer_free(&set->files);
    arena_free(&set->arena);
    return diagnostics->errors == 0;
}
