/* A map and its tables travel as the text that people write, so the readers that open old maps and
 * tables open old saves and demos too. */
#include "chunks.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/migrate.h"
#include "cinderhold/formats/table_reader.h"
#include "cinderhold/sim/snapshot.h"

enum { TABLE_FILES_MAX = 4096 };

static void file_append(Buffer *out, const char *path, const uint8_t *bytes, size_t size)
{
    string_write(out, path_name(path));
    bytes_write(out, (Bytes){bytes, size});
}

bool stage_write_chunks(const World *world, const Origin *origin, Buffer *out,
                        Diagnostics *diagnostics)
{
    const Tables *tables = world->tables;
    const Origin plain = {path_name(world->level->file)};
    origin = origin != NULL ? origin : &plain;
    Buffer map = {0};
    Buffer body = {0};
    level_write_without_paths(world->level, origin, &map);
    file_append(&body, origin->map, map.bytes, map.size);
    buffer_append_number(&body, tables->source_count, 4);
    for (size_t i = 0; i < tables->source_count; i++) {
        const TableSource *source = &tables->sources[i];
        file_append(&body, source->file, source->bytes, source->size);
    }
    const bool fits = body.size <= UNPACKED_BYTES_MAX && tables->source_count <= TABLE_FILES_MAX;
    if (fits) {
        origin_write_chunk(origin, out);
        chunk_write_packed(out, TAG_STAGE, &body);
    } else {
        diagnostics_error(diagnostics, (Place){world->level->file},
                          "a save or demo can carry %d MiB of map and tables, in %d files",
                          UNPACKED_BYTES_MAX >> 20, TABLE_FILES_MAX);
    }
    buffer_free(&body);
    buffer_free(&map);
    return fits;
}

static TableSource file_take(Reader *reader, uint32_t format, Arena *arena)
{
    const char *name = string_read(reader, arena);
    const Bytes stored = bytes_read(reader);
    Buffer text = {0};
    if (format == 1) {
        migrate_text(stored.bytes, stored.size, &text);
    } else {
        buffer_append(&text, stored.bytes, stored.size);
    }
    const TableSource file = {name, arena_copy(arena, text.bytes, text.size, 1), text.size};
    buffer_free(&text);
    return file;
}

/* None after adding an error. */
static StageFiles read_files(StageChunks chunks, Arena *arena, Place place,
                             Diagnostics *diagnostics)
{
    Buffer bytes = {0};
    StageFiles stage = {0};
    if (chunk_unpack(chunks.files, &bytes, place, diagnostics)) {
        Reader reader = {bytes.bytes, bytes.size};
        const TableSource map = file_take(&reader, chunks.format, arena);
        const size_t count = (size_t)reader_number(&reader, 4);
        reader.failed |= count > TABLE_FILES_MAX;
        stage.files = arena_alloc(arena, reader.failed ? 1 : count + 1, sizeof map);
        stage.files[0] = map;
        for (size_t i = 1; i <= count && !reader.failed; i++) {
            stage.files[i] = file_take(&reader, chunks.format, arena);
        }
        stage.count = reader.failed ? 0 : count + 1;
        if (reader.failed) {
            diagnostics_error(diagnostics, place, "the map and tables in this file are damaged");
        }
    }
    buffer_free(&bytes);
    return stage;
}

bool stage_read_origin(StageChunks chunks, Origin *origin, Place place, Diagnostics *diagnostics)
{
    if (chunks.format > 1) {
        const bool read = origin_read(chunks.origin, origin);
        if (!read) {
            diagnostics_error(diagnostics, place, "the list of packs in this file is damaged");
        }
        return read;
    }
    Arena arena = {0};
    const StageFiles stage = read_files(chunks, &arena, place, diagnostics);
    if (stage.count > 0) {
        migrate_origin(stage, origin);
    }
    arena_free(&arena);
    return stage.count > 0;
}

static const char *first_error(const Diagnostics *faults)
{
    for (size_t i = 0; i < faults->count; i++) {
        if (faults->items[i].severity == SEVERITY_ERROR) {
            return faults->items[i].message;
        }
    }
    return "the record is damaged";
}

/* The map is not validated again: a later version's stricter checks must not lock out a save. */
bool stage_unpack(StageChunks chunks, Level **level, Tables **tables, Place place,
                  Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    *level = NULL;
    *tables = NULL;
    const StageFiles stage = read_files(chunks, &faults.arena, place, diagnostics);
    if (stage.count > 0) {
        const TableSource *map = &stage.files[0];
        *tables = tables_read(map + 1, stage.count - 1, &faults);
        *level = cmap_read(map->file, map->bytes, map->size, &faults);
        if (*level == NULL || *tables == NULL) {
            diagnostics_error(diagnostics, place,
                              "the map and tables in this file cannot be read: %s",
                              first_error(&faults));
            level_free(*level);
            tables_free(*tables);
            *level = NULL;
            *tables = NULL;
        }
    }
    diagnostics_free(&faults);
    return *level != NULL;
}

void world_write_chunk(const World *world, Buffer *out)
{
    Buffer snapshot = {0};
    world_snapshot(world, &snapshot);
    chunk_write_packed(out, TAG_WORLD, &snapshot);
    buffer_free(&snapshot);
}

World *world_unpack(Reader body, const Level *level, const Tables *tables, Place place,
                    Diagnostics *diagnostics)
{
    Buffer bytes = {0};
    World *world = NULL;
    if (chunk_unpack(body, &bytes, place, diagnostics)) {
        const uint32_t rules = snapshot_rules_version(bytes.bytes, bytes.size);
        world = world_restore(level, tables, bytes.bytes, bytes.size);
        if (rules > RULES_VERSION) {
            diagnostics_error(diagnostics, place,
                              "this file was played by rules version %u, from a newer version of "
                              "the game; this one has up to %d",
                              rules, RULES_VERSION);
        } else if (world == NULL) {
            diagnostics_error(diagnostics, place,
                              "this file is damaged: its world does not fit its map and tables");
        }
    }
    buffer_free(&bytes);
    return world;
}
