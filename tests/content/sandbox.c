/* NOLINTNEXTLINE(bugprone-reserved-identifier): this is how POSIX is asked for. */
#define _POSIX_C_SOURCE 200809L

#include "sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>
#include <zlib.h>

#include "cinderhold/content/image_file.h"
#include "files/system.h"
#include "support/shipped.h"
#include "support/tree.h"

static Arena arena;
static const char *folder;
static Loaded current;

Arena *sandbox_arena(void)
{
    return &arena;
}

static void unload(void)
{
    art_free(current.art);
    level_free(current.level);
    if (current.tables != NULL) {
        tables_free(current.tables);
    }
    content_close(current.content);
    diagnostics_free(&current.faults);
    current = (Loaded){0};
}

int sandbox_enter(void **state)
{
    (void)state;
    folder = arena_format(&arena, "%s/sandbox/%ld/a/b", BUILD_FOLDER, system_process_id());
    tree_remove(path_join(&arena, folder, "../..")); /* of a process with this id that crashed */
    return folder_create(folder) ? chdir(folder) : -1;
}

int sandbox_leave(void **state)
{
    (void)state;
    unload();
    const int result = chdir(BUILD_FOLDER);
    tree_remove(path_join(&arena, folder, "../.."));
    arena_free(&arena);
    return result;
}

void append_big_endian(Buffer *out, uint64_t value, int32_t size)
{
    while (size-- > 0) {
        buffer_append_number(out, value >> 8 * size, 1);
    }
}

void put_picture(const char *path, int32_t width, int32_t height, const int32_t *anchor)
{
    enum { AFTER_HEADER = 33 };
    Image image = image_create(width, height);
    memset(image.pixels, 0xFF, (size_t)(width * height) * sizeof(Pixel));
    Buffer plain = {0};
    Buffer png = {0};
    image_encode_png(canvas_of_image(&image), true, &plain);
    buffer_append(&png, plain.bytes, AFTER_HEADER);
    if (anchor != NULL) {
        append_big_endian(&png, 8, 4);
        buffer_append_text(&png, "grAb");
        append_big_endian(&png, (uint32_t)anchor[0], 4);
        append_big_endian(&png, (uint32_t)anchor[1], 4);
        append_big_endian(&png, (uint32_t)crc32(0, png.bytes + AFTER_HEADER + 4, 12), 4);
    }
    buffer_append(&png, plain.bytes + AFTER_HEADER, plain.size - AFTER_HEADER);
    put_bytes(path, png.bytes, png.size);
    buffer_free(&png);
    buffer_free(&plain);
    image_free(&image);
}

void put_image(const char *path, Image *image)
{
    Buffer png = {0};
    image_encode_png(canvas_of_image(image), true, &png);
    put_bytes(path, png.bytes, png.size);
    buffer_free(&png);
    image_free(image);
}

Image read_image(const char *path)
{
    Buffer bytes = {0};
    Diagnostics faults = {0};
    read_whole_file(path, &bytes);
    const Image image = image_decode_frames(path, bytes.bytes, bytes.size, 99, &faults);
    assert_no_faults(&faults);
    buffer_free(&bytes);
    return image;
}

void put_wad(const char *path, const Lump *lumps, size_t count)
{
    Buffer wad = {0};
    size_t position = 12 + 16 * count;
    buffer_append_text(&wad, "PWAD");
    buffer_append_number(&wad, count, 4);
    buffer_append_number(&wad, 12, 4);
    for (size_t i = 0; i < count; position += lumps[i++].size) {
        buffer_append_number(&wad, position, 4);
        buffer_append_number(&wad, lumps[i].size, 4);
        buffer_append_text(&wad, lumps[i].name);
        buffer_append_number(&wad, 0, 8 - strlen(lumps[i].name));
    }
    for (size_t i = 0; i < count; i++) {
        buffer_append(&wad, lumps[i].bytes, lumps[i].size);
    }
    put_bytes(path, wad.bytes, wad.size);
    buffer_free(&wad);
}

void put_in_zip(const char *zip, const char *name, const char *file)
{
    zip_t *archive = zip_open(zip, ZIP_CREATE, NULL);
    assert_non_null(archive);
    const zip_int64_t index =
        zip_file_add(archive, name, zip_source_file(archive, file, 0, -1), ZIP_FL_ENC_UTF_8);
    assert_true(index >= 0);
    zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_DEFLATE, 1);
    assert_int_equal(zip_close(archive), 0);
}

void put_room(const char *path, const char *legend, const char *things)
{
    put_text(path, arena_format(&arena,
                                "[map]\nformat = 1\n[legend]\n%s\n[grid]\n#####\n#...X\n#####\n"
                                "[things]\n1 1.5 1.5 0\n%s\n",
                                legend, things));
}

Loaded *load_map(const char *map, const char *pack)
{
    unload();
    current.content = content_open(map, &pack, pack != NULL, &current.faults);
    if (current.content != NULL) {
        current.tables = content_load_tables(current.content, &current.faults);
    }
    if (current.tables != NULL) {
        current.level =
            content_load_map(current.content, map, current.tables, &current.facts, &current.faults);
    }
    return &current;
}

Loaded *load_map_with_art(const char *map, const char *pack)
{
    assert_int_equal(load_map(map, pack)->faults.errors, 0);
    current.art = content_load_art(current.content, current.level, current.tables, &current.faults);
    return &current;
}

Loaded *load_with_pack(void)
{
    put_room("a.cmap", "", "");
    return load_map("a.cmap", "pack");
}

const Sprite *sprite_of(const Loaded *loaded, const char *actor)
{
    const SpriteId id = loaded->tables->actors[tables_find_actor(loaded->tables, actor)].sprite;
    return art_for_renderer(loaded->art)->sprites[id];
}

void assert_no_errors(Loaded *loaded)
{
    require_no_errors(&loaded->faults);
    assert_non_null(loaded->level);
}
