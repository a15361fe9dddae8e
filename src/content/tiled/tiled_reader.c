/* What every part of the reader uses: places, limits, warnings given once, and reading a file. */
#include "tiled_reader.h"

#include <stdio.h>
#include <string.h>

#include "cinderhold/base/strings.h"

bool tiled_may_continue(const TiledReader *reader)
{
    return !reader->stopped &&
           reader->diagnostics->errors - reader->errors_before < DIAGNOSTICS_KEPT;
}

Place tiled_place(TiledReader *reader, const Node *node)
{
    return node_place(node, &reader->level->arena);
}

bool tiled_is_news(TiledReader *reader, const char *subject)
{
    return interner_insert(&reader->warned, subject);
}

bool tiled_is_first_look(TiledReader *reader, const Node *node, const char *purpose)
{
    char subject[64];
    snprintf(subject, sizeof subject, "%s %p", purpose, (const void *)node);
    return tiled_is_news(reader, subject);
}

bool tiled_spend(TiledReader *reader, const Node *node, int64_t steps)
{
    reader->steps += steps;
    if (reader->steps > LAYER_CELLS_MAX && !reader->stopped) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, node),
                          "together, the layers, areas and properties pass the limit of %d cells",
                          LAYER_CELLS_MAX);
        reader->stopped = true;
    }
    return !reader->stopped;
}

void tiled_need_heights(TiledReader *reader, Place place)
{
    if (reader->level->format < 2) {
        diagnostics_error(reader->diagnostics, place,
                          "heights, lifts, diagonals and named tags need format = 2");
        diagnostics_hint(reader->diagnostics,
                         "in Tiled, set the property format to 2 under Map > Map Properties");
        reader->level->format = 2;
    }
}

void tiled_report_styles(TiledReader *reader)
{
    diagnostics_error(reader->diagnostics, tiled_place(reader, reader->map),
                      "the map has more different cells than the limit of %d", LEVEL_STYLES_MAX);
    reader->stopped = true;
}

static bool is_json_name(const char *file)
{
    return string_ends_folded(file, ".json") || string_ends_folded(file, ".tmj") ||
           string_ends_folded(file, ".tsj") || string_ends_folded(file, ".tj") ||
           string_ends_folded(file, ".tiled-project");
}

Node *tiled_parse(TiledReader *reader, const char *file, const char *folder, const void *bytes,
                  size_t size)
{
    Arena *arena = &reader->forest.arena;
    Buffer text = {0};
    Node *root = NULL;
    if (text_decode(file, bytes, size, &text, reader->diagnostics)) {
        const Document read = {file, folder, arena_string(arena, buffer_text(&text))};
        const Document *document = arena_copy(arena, &read, 1, sizeof read);
        buffer_free(&text);
        const char first = read.text[strspn(read.text, " \t\n")];
        if (first == '\0') {
            diagnostics_error(reader->diagnostics, (Place){file, 1, 1}, "the file is empty");
        } else if (first == '{' || first == '[' || (first != '<' && is_json_name(file))) {
            root = node_read_json(&reader->forest, document, reader->diagnostics);
        } else {
            root = node_read_xml(&reader->forest, document, reader->diagnostics);
        }
    }
    buffer_free(&text);
    return root;
}

Node *tiled_read_file(TiledReader *reader, const Node *from, const char *path, const char *what)
{
    Arena *arena = &reader->forest.arena;
    const char *whole = path_join(arena, path_folder(arena, reader->level->file), path);
    const Location location = locate_beside(reader->content, reader->level->file, path);
    if (location.path == NULL) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, from), "the %s '%s' is missing",
                          what, whole);
        return NULL;
    }
    Buffer bytes = {0};
    Node *root = NULL;
    if (location_read(location, &bytes, reader->diagnostics)) {
        reader->file_bytes += bytes.size;
        reader->stopped = reader->file_bytes > FILE_BYTES_MAX;
        if (reader->stopped) {
            diagnostics_error(reader->diagnostics, tiled_place(reader, from),
                              "together, the tilesets and templates pass the limit of %d MiB",
                              FILE_BYTES_MAX >> 20);
        } else {
            root = tiled_parse(reader, location.path, path_folder(arena, path), bytes.bytes,
                               bytes.size);
        }
    }
    buffer_free(&bytes);
    return root;
}
