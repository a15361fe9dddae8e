/* A WAD's sprites, sounds and palette, under the paths that they would have in a folder. */
#include <SDL.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "packs/pack.h"

enum { HEADER_BYTES = 12, RECORD_BYTES = 16, NAME_BYTES = 8 };

typedef struct {
    uint64_t position, size;
    char name[NAME_BYTES + 1];
} Lump;

bool pack_wad_read(const Pack *pack, const PackEntry *entry, uint8_t *bytes)
{
    const size_t size = (size_t)entry->size;
    if (pack->wad != NULL) {
        memcpy(bytes, pack->wad + entry->position, size);
        return true;
    }
    SDL_RWops *file = SDL_RWFromFile(pack->path, "rb");
    if (file == NULL) {
        return false;
    }
    const bool read = SDL_RWseek(file, (Sint64)entry->position, RW_SEEK_SET) >= 0 &&
                      SDL_RWread(file, bytes, 1, size) == size;
    SDL_RWclose(file);
    return read;
}

static Lump lump_at(const Buffer *directory, size_t index)
{
    Reader reader = {directory->bytes, directory->size, index * RECORD_BYTES};
    Lump lump = {0};
    lump.position = reader_number(&reader, 4);
    lump.size = reader_number(&reader, 4);
    memcpy(lump.name, reader_take(&reader, NAME_BYTES), NAME_BYTES);
    for (char *at = strchr(lump.name, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '^';
    }
    return lump;
}

/* Such as S_START, or SS_START as some tools write it. */
static bool is_marker(const char *name, const char *marker)
{
    return string_equal_folded(name, marker) ||
           (string_lower(name[0]) == marker[0] && string_equal_folded(name + 1, marker));
}

static bool add_lumps(Pack *pack, const Buffer *directory, uint64_t file_size,
                      Diagnostics *diagnostics)
{
    const size_t count = directory->size / RECORD_BYTES;
    bool marked = false;
    for (size_t i = 0; i < count; i++) {
        const Lump lump = lump_at(directory, i);
        marked |= is_marker(lump.name, "s_start");
    }
    bool in_sprites = false;
    bool in_textures = false;
    for (size_t i = 0; i < count; i++) {
        const Lump lump = lump_at(directory, i);
        in_sprites =
            (in_sprites || is_marker(lump.name, "s_start")) && !is_marker(lump.name, "s_end");
        in_textures =
            (in_textures || is_marker(lump.name, "f_start") || is_marker(lump.name, "p_start")) &&
            !is_marker(lump.name, "f_end") && !is_marker(lump.name, "p_end") && !in_sprites;
        if (lump.size == 0 || in_textures) {
            continue;
        }
        if (lump.position + lump.size > file_size) {
            diagnostics_error(diagnostics, (Place){.file = pack->path},
                              "the WAD is damaged: lump %s lies past its end", lump.name);
            return false;
        }
        /* A loose file may be a sprite, a sound or a palette. */
        const bool loose = !marked || string_equal_folded(lump.name, "PLAYPAL");
        const char *folder = in_sprites ? "sprites/" : loose ? "" : "sounds/";
        const char *path = arena_format(&pack->arena, "%s%s.lmp", folder, lump.name);
        if (!pack_add(pack, path, lump.position, lump.size, diagnostics)) {
            return false;
        }
    }
    return true;
}

bool pack_wad_open(Pack *pack, const uint8_t *bytes, size_t size, Diagnostics *diagnostics)
{
    const Place place = {.file = pack->path};
    const uint64_t file_size = bytes != NULL ? size : pack->listed.size;
    pack->wad = bytes;
    uint8_t header[HEADER_BYTES];
    if (file_size < HEADER_BYTES ||
        !pack_wad_read(pack, &(PackEntry){.size = HEADER_BYTES}, header)) {
        diagnostics_error(diagnostics, place, "the WAD is cut short: it has no header");
        return false;
    }
    Reader reader = {header, sizeof header, 4};
    const uint64_t count = reader_number(&reader, 4);
    const PackEntry list = {.position = reader_number(&reader, 4), .size = count * RECORD_BYTES};
    if (list.position + list.size > file_size) {
        diagnostics_error(diagnostics, place,
                          "the WAD is cut short or damaged: its directory lies past its end");
        return false;
    }
    if (count > PACK_ENTRIES_MAX) {
        diagnostics_error(diagnostics, place, "the WAD has more lumps than the limit of %d",
                          PACK_ENTRIES_MAX);
        return false;
    }
    Buffer directory = {0};
    const bool read = pack_wad_read(pack, &list, buffer_extend(&directory, (size_t)list.size));
    if (!read) {
        diagnostics_error(diagnostics, place, "cannot read the WAD's directory");
    }
    const bool opened = read && add_lumps(pack, &directory, file_size, diagnostics);
    buffer_free(&directory);
    return opened;
}
