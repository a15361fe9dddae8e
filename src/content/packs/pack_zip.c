/* Zip and pk3 files. Entries are only ever unpacked into memory. */
#include <string.h>
#include <zip.h>

#include "packs/pack.h"

/* Folders, hidden files, and the copies that macOS keeps of its own attributes. */
static bool is_clutter(const char *name)
{
    const char *file = path_name(name);
    return file[0] == '\0' || file[0] == '.' || strstr(name, "__MACOSX") != NULL;
}

bool pack_zip_open(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = bytes != NULL ? zip_source_buffer_create(bytes, size, 0, &error)
                                         : zip_source_file_create(pack->path, 0, -1, &error);
    pack->zip = source != NULL ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (pack->zip == NULL) {
        diagnostics_error(diagnostics, (Place){.file = pack->path},
                          "cannot open the zip, which is cut short or damaged: %s",
                          zip_error_strerror(&error));
        zip_source_free(source);
    }
    zip_error_fini(&error);
    const zip_int64_t count = pack->zip != NULL ? zip_get_num_entries(pack->zip, 0) : 0;
    for (zip_uint64_t i = 0; i < (zip_uint64_t)count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(pack->zip, i, 0, &entry) == 0 && !is_clutter(entry.name) &&
            !pack_add(pack, entry.name, i, entry.size, diagnostics)) {
            return false;
        }
    }
    return pack->zip != NULL;
}

bool pack_zip_read(const Pack *pack, const PackEntry *entry, uint8_t *bytes)
{
    zip_file_t *file = zip_fopen_index(pack->zip, entry->position, 0);
    if (file == NULL) {
        return false;
    }
    /* The second read checks the checksum, and that the entry is no larger than it claims. */
    uint8_t beyond = 0;
    const bool whole = zip_fread(file, bytes, entry->size) == (zip_int64_t)entry->size &&
                       zip_fread(file, &beyond, 1) == 0;
    zip_fclose(file);
    return whole;
}

void pack_zip_close(Pack *pack)
{
    if (pack->zip != NULL) {
        zip_discard(pack->zip);
    }
}
