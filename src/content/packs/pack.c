#include "packs/pack.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"
#include "files/system.h"
#include "packs/catalogue.h"

enum { MAGIC_BYTES = 4 };

FileType pack_file_type(const char *path)
{
    static const struct {
        const char *extension;
        FileType type;
    } TYPES[] = {
        {".png", FILE_TYPE_PICTURE},
        {".gif", FILE_TYPE_PICTURE},
        {".jpg", FILE_TYPE_PICTURE},
        {".jpeg", FILE_TYPE_PICTURE},
        {".bmp", FILE_TYPE_PICTURE},
        {".xpm", FILE_TYPE_PICTURE},
        {".wav", FILE_TYPE_SOUND},
        {".ogg", FILE_TYPE_SOUND},
        {".flac", FILE_TYPE_SOUND},
        {".mp3", FILE_TYPE_SOUND},
        {".opus", FILE_TYPE_SOUND},
        {".mod", FILE_TYPE_TUNE},
        {".xm", FILE_TYPE_TUNE},
        {".it", FILE_TYPE_TUNE},
        {".s3m", FILE_TYPE_TUNE},
        {".mid", FILE_TYPE_TUNE},
        {".lmp", FILE_TYPE_LUMP},
        {".pal", FILE_TYPE_LUMP},
        {".ini", FILE_TYPE_INI},
        {".cmap", FILE_TYPE_MAP},
        {".cub", FILE_TYPE_MAP},
        {".tmx", FILE_TYPE_MAP},
        {".tmj", FILE_TYPE_MAP},
        {".json", FILE_TYPE_JSON},
        {".txt", FILE_TYPE_TEXT},
        {".rtf", FILE_TYPE_TEXT},
        {".cfg", FILE_TYPE_TEXT},
        {".conf", FILE_TYPE_TEXT},
        {".toml", FILE_TYPE_TEXT},
        {".webp", FILE_TYPE_ALIEN_PICTURE},
        {".tga", FILE_TYPE_ALIEN_PICTURE},
        {".tif", FILE_TYPE_ALIEN_PICTURE},
        {".tiff", FILE_TYPE_ALIEN_PICTURE},
        {".avif", FILE_TYPE_ALIEN_PICTURE},
        {".heic", FILE_TYPE_ALIEN_PICTURE},
        {".aif", FILE_TYPE_ALIEN_SOUND},
        {".aiff", FILE_TYPE_ALIEN_SOUND},
        {".m4a", FILE_TYPE_ALIEN_SOUND},
        {".aac", FILE_TYPE_ALIEN_SOUND},
        {".wma", FILE_TYPE_ALIEN_SOUND},
    };
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension != NULL && i < COUNT_OF(TYPES); i++) {
        if (string_equal_folded(extension, TYPES[i].extension)) {
            return TYPES[i].type;
        }
    }
    return FILE_TYPE_OTHER;
}

bool pack_is_notable(const char *path)
{
    const FileType type = pack_file_type(path);
    return (type != FILE_TYPE_OTHER && type < FILE_TYPE_TEXT) ||
           string_ends_folded(path, ".ini.txt");
}

/* Zips made on Windows may part folders with backslashes, but in VILE\1.png one is a frame. */
static char *turn_backslashes(Arena *arena, const char *path)
{
    char *copy = arena_string(arena, path);
    const char *part = copy;
    for (char *at = copy; *at != '\0'; at++) {
        if (*at == '\\') {
            const bool frame = (at - part == 4 || at - part == 6) && at[1] >= '0' && at[1] <= '9' &&
                               (strcspn(at, ".") == 2 || strcspn(at, ".") == 4) &&
                               pack_file_type(at) != FILE_TYPE_MAP;
            *at = frame ? '^' : '/';
        }
        part = *at == '/' ? at + 1 : part;
    }
    return copy;
}

bool pack_add(Pack *pack, const char *path, uint64_t position, uint64_t size,
              Diagnostics *diagnostics)
{
    if (pack->count == PACK_ENTRIES_MAX) {
        diagnostics_error(diagnostics, (Place){.file = pack->path},
                          "the pack has more files than the limit of %d", PACK_ENTRIES_MAX);
        return false;
    }
    const char *turned = path_join(&pack->arena, ".", turn_backslashes(&pack->arena, path));
    const int32_t index = interner_add(&pack->names, arena_folded(&pack->arena, turned));
    pack->count = (size_t)pack->names.count;
    pack->entries = memory_reserve(pack->entries, &pack->capacity, pack->count, sizeof(PackEntry));
    pack->entries[index] =
        (PackEntry){pack->kind == PACK_FOLDER ? arena_string(&pack->arena, path) : turned,
                    interner_key(&pack->names, index), position, size};
    return true;
}

typedef struct {
    Pack *pack;
    Interner visited; /* real paths, since links may lead in a circle */
    Arena arena;
    Diagnostics *diagnostics;
} FolderScan;

static void note_unread(Pack *pack, const char *path)
{
    if (pack->unread.count < PACK_ENTRIES_MAX) {
        interner_add(&pack->unread, path);
    }
}

static bool scan_folder(FolderScan *scan, const char *within, int32_t depth)
{
    Pack *pack = scan->pack;
    Arena *arena = &scan->arena;
    const char *folder = path_join(arena, pack->path, within);
    const char *real = system_real_path(arena, folder);
    if (real == NULL || depth > NESTING_MAX || interner_find(&scan->visited, real) >= 0) {
        return true;
    }
    interner_add(&scan->visited, real);
    watch_look(pack->watch, folder);
    const NameList names = folder_list(arena, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const char *path = depth == 0 ? name : arena_format(arena, "%s/%s", within, name);
        const bool wanted = depth > 0 || !pack->beside_map || catalogue_is_asset_folder(name);
        const FileType type = pack_file_type(name);
        if (type != FILE_TYPE_OTHER && type < FILE_TYPE_TEXT) {
            if (!pack_add(pack, path, 0, 0, scan->diagnostics)) {
                return false;
            }
        } else if (wanted && file_info(path_join(arena, folder, name)).kind == FILE_FOLDER) {
            if (!scan_folder(scan, path, depth + 1)) {
                return false;
            }
        } else if (type != FILE_TYPE_OTHER) {
            note_unread(pack, path);
        } else if (!wanted && string_equal_folded(name, "table")) {
            const NameList within_table = folder_list(arena, path_join(arena, folder, name));
            for (size_t j = 0; j < within_table.count; j++) {
                note_unread(pack, path_join(arena, name, within_table.items[j]));
            }
        }
    }
    return true;
}

static bool open_folder(Pack *pack, Diagnostics *diagnostics)
{
    FolderScan scan = {.pack = pack, .diagnostics = diagnostics};
    const bool opened = scan_folder(&scan, ".", 0);
    interner_free(&scan.visited);
    arena_free(&scan.arena);
    return opened;
}

static PackKind kind_by_magic(const uint8_t *magic)
{
    if (memcmp(magic, "PK\3\4", MAGIC_BYTES) == 0 || memcmp(magic, "PK\5\6", MAGIC_BYTES) == 0) {
        return PACK_ZIP;
    }
    const bool wad = (magic[0] == 'I' || magic[0] == 'P') && memcmp(magic + 1, "WAD", 3) == 0;
    return wad ? PACK_WAD : PACK_FOLDER;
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

static Pack *keep_if(bool opened, Pack *pack)
{
    if (!opened) {
        pack_close(pack);
        return NULL;
    }
    return pack;
}

/* From its file when there are no bytes. */
static bool open_archive(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    if (pack->kind == PACK_FOLDER) {
        diagnostics_error(diagnostics, (Place){.file = pack->path},
                          "this is not a pack: it is not a folder, a zip or pk3, or a WAD");
        return false;
    }
    return pack->kind == PACK_ZIP ? pack_zip_open(pack, bytes, size, diagnostics)
                                  : pack_wad_open(pack, bytes, size, diagnostics);
}

Pack *pack_open(const char *path, Watch *watch, Diagnostics *diagnostics)
{
    const FileKind kind = watch_look(watch, path).kind;
    if (kind == FILE_MISSING) {
        diagnostics_error(diagnostics, (Place){.file = path},
                          "cannot open the pack: there is no such file or folder");
        return NULL;
    }
    Pack *pack = create(path, kind_of_file(path), watch);
    return keep_if(kind == FILE_FOLDER ? open_folder(pack, diagnostics)
                                       : open_archive(pack, NULL, 0, diagnostics),
                   pack);
}

Pack *pack_open_beside_map(const char *folder, Watch *watch, Diagnostics *diagnostics)
{
    Pack *pack = create(folder, PACK_FOLDER, watch);
    pack->beside_map = true;
    return keep_if(open_folder(pack, diagnostics), pack);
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
        pack_wad_close(pack);
        interner_free(&pack->names);
        interner_free(&pack->unread);
        free(pack->entries);
        arena_free(&pack->arena);
        free(pack);
    }
}

const PackEntry *pack_find(const Pack *pack, const char *path)
{
    Arena arena = {0};
    const int32_t index = interner_find(&pack->names, arena_folded(&arena, path));
    arena_free(&arena);
    return index >= 0 ? &pack->entries[index] : NULL;
}

const char *pack_entry_path(const Pack *pack, const PackEntry *entry, Arena *arena)
{
    if (strcmp(pack->path, ".") == 0) {
        return arena_string(arena, entry->path);
    }
    return arena_format(arena, "%s/%s", pack->path, entry->path);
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
    } else if (entry->size > FILE_BYTES_MAX) {
        diagnostics_error(diagnostics, place, "this entry unpacks to more than the limit of %d MiB",
                          FILE_BYTES_MAX >> 20);
    } else {
        uint8_t *bytes = buffer_extend(out, (size_t)entry->size);
        read = pack->kind == PACK_ZIP ? pack_zip_read(pack, entry, bytes)
                                      : pack_wad_read(pack, entry, bytes);
        if (!read) {
            out->size = 0;
            diagnostics_error(diagnostics, place,
                              "cannot unpack this entry: it is damaged or needs a password");
        }
    }
    arena_free(&arena);
    return read;
}
