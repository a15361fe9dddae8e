/* Zip and pk3 files. Entries are only ever unpacked into memory. */
#include <zip.h>

#include "packs/pack.h"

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
    } else {
        pack->zip_source = source;
        zip_source_close(source);
    }
    zip_error_fini(&error);
    const zip_int64_t count = pack->zip != NULL ? zip_get_num_entries(pack->zip, 0) : 0;
    for (zip_uint64_t i = 0; i < (zip_uint64_t)count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(pack->zip, i, 0, &entry) == 0 && *path_name(entry.name) != '\0' &&
            !pack_add(pack, entry.name, i, entry.size, diagnostics)) {
            return false;
        }
    }
    return pack->zip != NULL;
}

static void report_unreadable(const Pack *pack, const PackEntry *entry, Place place,
                              Diagnostics *diagnostics)
{
    static const char *const METHODS[] = {
        [1] = "Shrink", [6] = "Implode",    [9] = "Deflate64", [12] = "BZip2",
        [14] = "LZMA",  [93] = "Zstandard", [95] = "XZ",       [98] = "PPMd"};
    zip_stat_t facts = {0};
    zip_stat_index(pack->zip, entry->position, 0, &facts);
    const uint16_t method = facts.comp_method;
    if (facts.encryption_method != ZIP_EM_NONE) {
        diagnostics_error(diagnostics, place, "cannot unpack this entry: it needs a password");
    } else if (method == ZIP_CM_STORE || method == ZIP_CM_DEFLATE) {
        diagnostics_error(diagnostics, place, "cannot unpack this entry: it is damaged");
    } else {
        diagnostics_error(diagnostics, place, "cannot unpack this entry: it is compressed with %s",
                          method < COUNT_OF(METHODS) && METHODS[method] != NULL
                              ? METHODS[method]
                              : "an unknown method");
        diagnostics_hint(diagnostics, "make the zip again with Deflate, the usual method");
    }
}

bool pack_zip_read(const Pack *pack, const PackEntry *entry, uint8_t *bytes, Place place,
                   Diagnostics *diagnostics)
{
    zip_file_t *file = zip_source_open(pack->zip_source) == 0
                           ? zip_fopen_index(pack->zip, entry->position, 0)
                           : NULL;
    /* The second read checks the checksum, and that the entry is no larger than it claims. */
    uint8_t beyond = 0;
    const bool whole = file != NULL &&
                       zip_fread(file, bytes, entry->size) == (zip_int64_t)entry->size &&
                       zip_fread(file, &beyond, 1) == 0;
    if (file != NULL) {
        zip_fclose(file);
    }
    zip_source_close(pack->zip_source);
    if (!whole) {
        report_unreadable(pack, entry, place, diagnostics);
    }
    return whole;
}

void pack_zip_close(Pack *pack)
{
    if (pack->zip != NULL) {
        zip_discard(pack->zip);
    }
}
