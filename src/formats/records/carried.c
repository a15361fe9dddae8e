/* A map and its tables travel as the text that people write, so the readers that open old maps and
 * tables open old saves and demos too. */
#include <string.h>

#include "chunks.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/migrate.h"
#include "cinderhold/formats/table_reader.h"
#include "cinderhold/sim/snapshot.h"

enum { TABLE_FILES_MAX = 4096 };

/* A table's folder means nothing on another machine. */
static const char *without_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool stage_serialise(const World *world, const char *map_path, Buffer *out,
                     Diagnostics *diagnostics)
{
    const Tables *tables = world->tables;
    Buffer map = {0};
    cmap_write(world->level, &map);
    string_write(out, map_path != NULL ? map_path : world->level->file);
    bytes_write(out, (Bytes){map.bytes, map.size});
    buffer_free(&map);
    buffer_append_number(out, tables->source_count, 4);
    for (size_t i = 0; i < tables->source_count; i++) {
        string_write(out, without_folder(tables->sources[i].file));
        bytes_write(out, (Bytes){tables->sources[i].bytes, tables->sources[i].size});
    }
    if (out->size > UNPACKED_BYTES_MAX || tables->source_count > TABLE_FILES_MAX) {
        diagnostics_error(diagnostics, (Place){world->level->file},
                          "a save or demo can carry %d MiB of map and tables, in %d files",
                          UNPACKED_BYTES_MAX >> 20, TABLE_FILES_MAX);
        return false;
    }
    return true;
}

static Bytes text_read(Reader *reader, Arena *arena)
{
    const Bytes stored = bytes_read(reader);
    Buffer text = {0};
    migrate_text(stored.bytes, stored.size, &text);
    const Bytes kept = {arena_copy(arena, text.bytes, text.size, 1), text.size};
    buffer_free(&text);
    return kept;
}

static void parse_stage(Reader reader, Level **level, Tables **tables, Diagnostics *faults)
{
    Arena arena = {0};
    const char *map_path = string_read(&reader, &arena);
    const Bytes map = text_read(&reader, &arena);
    const size_t count = (size_t)reader_number(&reader, 4);
    TableSource *sources = arena_alloc(&arena, TABLE_FILES_MAX, sizeof *sources);
    for (size_t i = 0; i < count && i < TABLE_FILES_MAX; i++) {
        sources[i].file = string_read(&reader, &arena);
        const Bytes text = text_read(&reader, &arena);
        sources[i].bytes = text.bytes;
        sources[i].size = text.size;
    }
    if (!reader.failed && count <= TABLE_FILES_MAX) {
        *tables = tables_read(sources, count, faults);
        *level = cmap_read(map_path, map.bytes, map.size, faults);
    }
    arena_free(&arena);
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
bool stage_unpack(Reader body, Level **level, Tables **tables, Place place,
                  Diagnostics *diagnostics)
{
    Buffer bytes = {0};
    Diagnostics faults = {0};
    *level = NULL;
    *tables = NULL;
    if (chunk_unpack(body, &bytes, place, diagnostics)) {
        parse_stage((Reader){bytes.bytes, bytes.size}, level, tables, &faults);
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
    buffer_free(&bytes);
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
