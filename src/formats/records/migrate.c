#include "cinderhold/formats/migrate.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "chunks.h"
#include "cinderhold/base/strings.h"

/* UTF-16 shows in its mark, or in the zero halves of its ASCII characters. Null for bytes. */
static const char *wide_encoding(const uint8_t *bytes, size_t size)
{
    const size_t sample = size < 512 ? size : 512;
    int32_t zeros[2] = {0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        return bytes[0] == 0xFF ? "UTF-16LE" : "UTF-16BE";
    }
    const int32_t all = zeros[0] + zeros[1];
    if (all <= (int32_t)sample / 8 || abs(zeros[0] - zeros[1]) <= all / 4) {
        return NULL;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Converts the first few hundred bytes, up to a bad one, and returns how many it took. */
static size_t convert(iconv_t converter, const uint8_t *bytes, size_t size, Buffer *out)
{
    char slice[256];
    size = size < sizeof slice ? size : sizeof slice;
    char *from = memcpy(slice, bytes, size);
    size_t left = size;
    size_t room = size * UTF8_BYTES_MAX;
    char *to = (char *)buffer_extend(out, room);
    iconv(converter, &from, &left, &to, &room);
    out->size -= room;
    return size - left;
}

void migrate_text(const uint8_t *bytes, size_t size, Buffer *out)
{
    const char *wide = wide_encoding(bytes, size);
    iconv_t usual = iconv_open("UTF-8", wide != NULL ? wide : "UTF-8");
    iconv_t western = iconv_open("UTF-8", "CP1252");
    for (size_t at = 0, done = 0; at < size; at += done) {
        done = convert(usual, bytes + at, size - at, out);
        if (done == 0) {
            done = wide != NULL ? 2 : 1;
            if (wide != NULL || convert(western, bytes + at, 1, out) == 0) {
                buffer_append_text(out,
                                   at + 1 == size && bytes[at] == '\n' ? "\n" : UTF8_REPLACEMENT);
            }
        }
    }
    iconv_close(western);
    iconv_close(usual);
}

/* The CRC of each map as format 1 carries it, and the print of its layout in times.txt. */
static const struct {
    const char *name;
    uint32_t crc, layout;
} SHIPPED_MAPS[] = {
    {"01-intake.cmap", 0x7826B80D, 0xB35FD577},
    {"02-boilers.cmap", 0xC234D186, 0xB1ADFA70},
    {"03-rolling-mill.cmap", 0x0DC7C1D2, 0xD75D6593},
    {"04-the-dig.cmap", 0x47DC0213, 0x92BA52B8},
    {"05-the-breach.cmap", 0x2D529791, 0xE64D5E5F},
    {"06-charnel-wells.cmap", 0x96725C7C, 0xDC811CF2},
    {"07-reliquary.cmap", 0x2EC9D60F, 0x364917A6},
    {"08-bone-throne.cmap", 0x7F925954, 0x4432D4EB},
    {"09-slag-falls.cmap", 0x34697314, 0x2FB7198D},
    {"10-brass-gate.cmap", 0xBA000619, 0x29F78607},
    {"11-crucible.cmap", 0x00F158DF, 0x6ADD719C},
    {"12-the-old-heart.cmap", 0x3A6BFBEF, 0xE13BB3C5},
    {"13-night-shift.cmap", 0x683C9492, 0xDFD993D0},
    {"arena-cauldron.cmap", 0x95BA379F, 0x6E3D7CE6},
    {"arena-gantry.cmap", 0xBA4C8F34, 0x128B3D4E},
    {"gallery.cmap", 0xA6A3A11F, 0x6066880D},
};

uint32_t migrate_shipped_layout(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SHIPPED_MAPS); i++) {
        if (strcmp(SHIPPED_MAPS[i].name, name) == 0) {
            return SHIPPED_MAPS[i].layout;
        }
    }
    return 0;
}

static uint32_t crc_of(const void *bytes, size_t size)
{
    return (uint32_t)crc32_z(0, bytes, size);
}

/* It has the map's path, and of its packs only their tables, which follow the game's own. */
void migrate_origin(StageFiles stage, Origin *origin)
{
    enum { SHIPPED_TABLES = 9 };
    const char *path = stage.files[0].file;
    const uint32_t crc = crc_of(stage.files[0].bytes, stage.files[0].size);
    origin->map = arena_string(&origin->arena, path_name(path));
    Dependency map = {NEEDS_MAP, origin->map, "", crc_of(path, strlen(path)), true, path};
    for (size_t i = 0; i < COUNT_OF(SHIPPED_MAPS); i++) {
        map.is_as_shipped |=
            SHIPPED_MAPS[i].crc == crc && strcmp(SHIPPED_MAPS[i].name, map.name) == 0;
    }
    origin_insert(origin, 0, map);
    for (size_t i = 1 + SHIPPED_TABLES; i < stage.count && origin->count < DEPENDENCIES_MAX; i++) {
        const TableSource *table = &stage.files[i];
        origin_insert(origin, i,
                      (Dependency){NEEDS_TABLE, path_name(table->file), "",
                                   crc_of(table->bytes, table->size), true});
    }
}
