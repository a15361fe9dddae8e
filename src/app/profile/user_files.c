#include "profile/user_files.h"

#include <SDL.h>
#include <string.h>

#include "cinderhold/formats/migrate.h"
#include "cinderhold/formats/text.h"

const char *user_folder_open(Arena *arena, const char **fault)
{
    const char *folder = folder_of_user(arena);
    if (folder == NULL) {
        *fault = arena_format(arena, "there is no folder for your files (%s)", SDL_GetError());
        return NULL;
    }
    Diagnostics faults = {0};
    const char *probe = path_join(arena, folder, ".probe");
    if (!folder_create(folder) || !file_write(probe, "?", 1, &faults)) {
        *fault = arena_format(arena, "the folder %s cannot be %s", folder,
                              faults.count > 0 ? "written" : "made");
    }
    file_remove(probe);
    diagnostics_free(&faults);
    return folder;
}

FILE *user_folder_lock(const char *folder)
{
    Arena arena = {0};
    FILE *lock = folder_create(folder) ? file_lock(path_join(&arena, folder, ".lock")) : NULL;
    arena_free(&arena);
    return lock;
}

void user_folder_unlock(FILE *lock)
{
    if (lock != NULL) {
        fclose(lock);
    }
}

/* Zeros at the start or the end of a line go. Any others may stand where digits did, so they become
 * a `?` that spoils their word. Returns the line of the first, or 0. */
static int32_t mend_zeros(Buffer *text)
{
    uint8_t *bytes = text->bytes;
    int32_t line = 1;
    int32_t first = 0;
    size_t kept = 0;
    for (size_t at = 0; at < text->size; at++) {
        line += bytes[at] == '\n';
        if (bytes[at] != 0) {
            bytes[kept++] = bytes[at];
            continue;
        }
        first = first != 0 ? first : line;
        const uint8_t next = at + 1 < text->size ? bytes[at + 1] : '?';
        if (kept > 0 && bytes[kept - 1] != '\n' && next != 0 && next != '\n' && next != '\r') {
            bytes[kept++] = '?';
        }
    }
    text->size = kept;
    return first;
}

/* The copy is named for what is wrong with it, so that each fault is set aside once. */
static bool set_aside(UserFile *file, const Buffer *original, bool has_zeros,
                      Diagnostics *diagnostics)
{
    uint32_t print = has_zeros ? SDL_crc32(0, original->bytes, original->size) : 0;
    for (size_t i = 0; i < file->faults.count; i++) {
        const Diagnostic *fault = &file->faults.items[i];
        const char *line = fault->place.text != NULL ? fault->place.text : fault->message;
        print = SDL_crc32(print, line, strlen(line));
        diagnostics_warning(diagnostics, fault->place, "%s", fault->message);
        if (fault->hint != NULL) {
            diagnostics_hint(diagnostics, "%s", fault->hint);
        }
    }
    const char *copy = arena_format(&file->faults.arena, "%s.%08x.bak", file->path, print);
    if (file_info(copy).kind != FILE_MISSING) {
        return true;
    }
    if (!file_write(copy, original->bytes, original->size, diagnostics)) {
        return false;
    }
    diagnostics_warning(diagnostics, (Place){0}, "part of %s could not be read; it is copied to %s",
                        path_name(file->path), path_name(copy));
    return true;
}

static bool revise_text(UserFile *file, const Buffer *original, Reviser *revise, void *context,
                        Diagnostics *diagnostics)
{
    migrate_text(original->bytes, original->size, &file->text);
    const int32_t zero = mend_zeros(&file->text);
    if (zero != 0) {
        diagnostics_warning(&file->faults, (Place){file->path, zero}, "there is a zero byte here");
    }
    revise(file, context);
    const Buffer *out = file->revised.size > 0 || zero == 0 ? &file->revised : &file->text;
    return (file->faults.count == 0 || set_aside(file, original, zero != 0, diagnostics)) &&
           (out->size == 0 || file_write(file->path, out->bytes, out->size, diagnostics));
}

bool user_file_revise(const char *folder, const char *name, Reviser *revise, void *context,
                      Diagnostics *diagnostics)
{
    if (folder == NULL) {
        diagnostics_error(diagnostics, (Place){name}, "there is no folder for it");
        return false;
    }
    UserFile file = {0};
    Buffer original = {0};
    file.path = path_join(&file.faults.arena, folder, name);
    FILE *lock = user_folder_lock(folder);
    const bool revised = (file_info(file.path).kind == FILE_MISSING ||
                          file_read(file.path, FILE_BYTES_MAX, &original, diagnostics)) &&
                         revise_text(&file, &original, revise, context, diagnostics);
    user_folder_unlock(lock);
    buffer_free(&original);
    buffer_free(&file.text);
    buffer_free(&file.revised);
    diagnostics_free(&file.faults);
    return revised;
}
