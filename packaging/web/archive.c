/* The player's folder as a zip, to take to another browser or to the desktop. */
#include <string.h>
#include <zip.h>

#include "cinderhold/content/files.h"
#include "exports.h"

enum { UNZIPPED_FILES_MAX = 5000, UNZIPPED_BYTES_MAX = 512 << 20 };

static bool add_folder(zip_t *zip, Arena *arena, const char *root, const char *within)
{
    const NameList names = folder_list(arena, path_join(arena, root, within));
    bool added = true;
    for (size_t i = 0; i < names.count && added; i++) {
        const char *name = path_join(arena, within, names.items[i]);
        const char *path = path_join(arena, root, name);
        if (file_info(path).kind == FILE_FOLDER) {
            added = add_folder(zip, arena, root, name);
            continue;
        }
        zip_source_t *source = zip_source_file(zip, path, 0, -1);
        const zip_int64_t index =
            source != NULL ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
        /* Saves and mods are packed already, and packing them again would hold up the page. */
        added =
            index >= 0 && zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0;
    }
    return added;
}

const char *web_zip(const char *folder, const char *zip)
{
    Arena arena = {0};
    zip_t *archive = zip_open(zip, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    const bool made =
        archive != NULL && add_folder(archive, &arena, folder, ".") && zip_close(archive) == 0;
    if (!made && archive != NULL) {
        zip_discard(archive);
    }
    arena_free(&arena);
    return made ? "" : "the zip could not be made";
}

static bool unzip_entry(zip_t *archive, const zip_stat_t *entry, const char *folder)
{
    Diagnostics ignored = {0};
    Buffer bytes = {0};
    /* From the root, so that no name climbs out of the folder. */
    const char *name =
        path_join(&ignored.arena, "/", arena_format(&ignored.arena, "./%s", entry->name));
    const char *path = arena_format(&ignored.arena, "%s%s", folder, name);
    zip_file_t *file = zip_fopen_index(archive, entry->index, 0);
    /* Reading past the end checks the sum. */
    const size_t size = (size_t)entry->size;
    const bool whole =
        file != NULL &&
        zip_fread(file, buffer_extend(&bytes, size + 1), size + 1) == (zip_int64_t)size &&
        zip_fread(file, &(uint8_t){0}, 1) == 0 &&
        folder_create(path_folder(&ignored.arena, path)) &&
        file_write(path, bytes.bytes, size, &ignored);
    if (file != NULL) {
        zip_fclose(file);
    }
    buffer_free(&bytes);
    diagnostics_free(&ignored);
    return whole;
}

const char *web_unzip(const char *zip, const char *folder)
{
    zip_t *archive = zip_open(zip, ZIP_RDONLY, NULL);
    if (archive == NULL) {
        return "it is not a zip, or it is cut short";
    }
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(archive, 0);
    const char *fault = "";
    uint64_t room = UNZIPPED_BYTES_MAX;
    for (zip_uint64_t i = 0; i < count && fault[0] == '\0'; i++) {
        zip_stat_t entry = {0};
        const bool is_listed = zip_stat_index(archive, i, 0, &entry) == 0;
        if (count > UNZIPPED_FILES_MAX || entry.size > room) {
            fault = "it passes the limit of 5,000 files, or of 512 MiB";
        } else if (!is_listed ||
                   (*path_name(entry.name) != '\0' && !unzip_entry(archive, &entry, folder))) {
            fault = "one of its files is damaged, or needs a password";
        }
        room -= entry.size;
    }
    zip_discard(archive);
    return fault;
}
