#include "packs/pack.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/formats/text.h"
#include "packs/catalogue.h"

enum { MAGIC_BYTES = 4 };

/* PACK_FOLDER for what is no archive. */
static PackKind kind_by_magic(const uint8_t *magic)
{
    static const struct {
        const char *magic;
        PackKind kind;
    } KINDS[] = {{"PK\3\4", PACK_ZIP},
                 {"PK\5\6", PACK_ZIP},
                 {"IWAD", PACK_WAD},
                 {"PWAD", PACK_WAD},
                 {"7z\xBC\xAF", PACK_ALIEN},
                 {"Rar!", PACK_ALIEN},
                 {"\x1F\x8B\x08", PACK_ALIEN},
                 {"\xFD"
                  "7zX",
                  PACK_ALIEN}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (memcmp(magic, KINDS[i].magic, strlen(KINDS[i].magic)) == 0) {
            return KINDS[i].kind;
        }
    }
    return PACK_FOLDER;
}

static PackKind kind_of_file(const char *path)
{
    uint8_t magic[MAGIC_BYTES] = {0};
    const size_t got = file_read_start(path, magic, sizeof magic);
    return got == sizeof magic ? kind_by_magic(magic) : PACK_FOLDER;
}

bool pack_is_archive(const char *path)
{
    return kind_of_file(path) != PACK_FOLDER;
}

static Pack *create(const char *path, PackKind kind, Watch *watch)
{
    Pack *pack = memory_alloc(1, sizeof *pack);
    pack->kind = kind;
    pack->path = path_join(&pack->arena, ".", path);
    pack->watch = watch;
    return pack;
}

/* How much of the path lies above what marks the top of a mod; SIZE_MAX if nothing does. */
static size_t wrapper_length(const char *folded)
{
    const char *name = path_name(folded);
    Arena arena = {0};
    const char *part = folded;
    for (; part < name; part += strcspn(part, "/") + 1) {
        const char *folder = arena_substring(&arena, part, strcspn(part, "/"));
        if (strcmp(folder, "maps") == 0 || catalogue_is_asset_folder(folder)) {
            break;
        }
    }
    arena_free(&arena);
    const bool marks =
        part < name || strcmp(name, "pack.ini") == 0 || file_type(name) == FILE_TYPE_MAP;
    return marks ? (size_t)(part - folded) : SIZE_MAX;
}

/* Lists what has been opened, or closes it. */
static Pack *keep_if(bool opened, Pack *pack)
{
    if (!opened) {
        pack_close(pack);
        return NULL;
    }
    pack_sort(pack);
    size_t shortest = SIZE_MAX;
    for (size_t i = 0; i < pack->count; i++) {
        const PackEntry *entry = &pack->entries[i];
        const size_t length = entry->is_hidden ? SIZE_MAX : wrapper_length(entry->folded);
        if (length < shortest) {
            shortest = length;
            pack->wrapper = arena_substring(&pack->arena, entry->path, length);
        }
    }
    return pack;
}

/* From its file when there are no bytes. */
static bool open_archive(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    if (pack->kind == PACK_FOLDER || pack->kind == PACK_ALIEN) {
        diagnostics_error(diagnostics, (Place){.file = pack->path},
                          "this is not a pack: it is not a folder, a zip or pk3, or a WAD");
        if (pack->kind == PACK_ALIEN) {
            diagnostics_hint(diagnostics,
                             "it is a 7z, RAR, gzip or xz archive: unpack it, or make a zip");
        }
        return false;
    }
    return pack->kind == PACK_ZIP ? pack_zip_open(pack, bytes, size, diagnostics)
                                  : pack_wad_open(pack, bytes, size, diagnostics);
}

Pack *pack_open(const char *path, Watch *watch, Diagnostics *diagnostics)
{
    const FileInfo info = watch_look(watch, path);
    if (info.kind == FILE_MISSING) {
        diagnostics_error(diagnostics, (Place){.file = path},
                          "cannot open the pack: there is no such file or folder");
        return NULL;
    }
    Pack *pack = create(path, kind_of_file(path), watch);
    pack->listed = info;
    return keep_if(info.kind == FILE_FOLDER ? pack_folder_open(pack, diagnostics)
                                            : open_archive(pack, NULL, 0, diagnostics),
                   pack);
}

Pack *pack_open_assets(const char *folder, Watch *watch, Diagnostics *diagnostics)
{
    Pack *pack = create(folder, PACK_FOLDER, watch);
    pack->only_asset_folders = true;
    return keep_if(pack_folder_open(pack, diagnostics), pack);
}

Pack *pack_copy_folder(const Pack *original, Watch *watch)
{
    Pack *pack = create(original->path, PACK_FOLDER, watch);
    pack->only_asset_folders = original->only_asset_folders;
    pack->wrapper =
        original->wrapper != NULL ? arena_string(&pack->arena, original->wrapper) : NULL;
    pack->entries = memory_reserve(NULL, &pack->capacity, original->count, sizeof(PackEntry));
    for (; pack->count < original->count; pack->count++) {
        PackEntry entry = original->entries[pack->count];
        entry.path = arena_string(&pack->arena, entry.path);
        entry.folded = arena_string(&pack->arena, entry.folded);
        pack->entries[pack->count] = entry;
    }
    return pack;
}

Pack *pack_open_bytes(const char *path, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    Pack *pack = create(path, size >= MAGIC_BYTES ? kind_by_magic(bytes) : PACK_FOLDER, NULL);
    return keep_if(open_archive(pack, bytes, size, diagnostics), pack);
}

void pack_close(Pack *pack)
{
    if (pack != NULL) {
        pack_zip_close(pack);
        buffer_free(&pack->bytes);
        free(pack->entries);
        interner_free(&pack->reserved);
        arena_free(&pack->arena);
        free(pack);
    }
}

static bool has_changed(const Pack *pack)
{
    const FileInfo now = pack->listed.kind != FILE_MISSING ? file_info(pack->path) : pack->listed;
    return now.size != pack->listed.size || now.modified_ns != pack->listed.modified_ns;
}

bool pack_read(const Pack *pack, const PackEntry *entry, Buffer *out, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const Place place = {.file = pack_entry_path(pack, entry, &arena)};
    bool read = false;
    out->size = 0;
    if (pack->kind == PACK_FOLDER && watch_look(pack->watch, place.file).kind == FILE_SPECIAL) {
        diagnostics_error(diagnostics, place, "this is not an ordinary file");
    } else if (pack->kind == PACK_FOLDER) {
        read = file_read(place.file, FILE_BYTES_MAX, out, diagnostics);
    } else if (has_changed(pack)) {
        diagnostics_error(diagnostics, place,
                          "cannot read this: its pack has changed or gone since the level began");
    } else if (entry->size > FILE_BYTES_MAX) {
        diagnostics_error(diagnostics, place, "this entry unpacks to more than the limit of %d MiB",
                          FILE_BYTES_MAX >> 20);
    } else {
        uint8_t *bytes = buffer_extend(out, (size_t)entry->size);
        if (pack->kind == PACK_ZIP) {
            read = pack_zip_read(pack, entry, bytes, place, diagnostics);
        } else {
            read = pack_wad_read(pack, entry, bytes);
            if (!read) {
                diagnostics_error(diagnostics, place, "cannot read this lump");
            }
        }
        out->size = read ? out->size : 0;
    }
    arena_free(&arena);
    return read;
}
