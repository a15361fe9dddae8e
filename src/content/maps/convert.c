#include "cinderhold/content/convert.h"

#include <string.h>

#include "art/art_loader.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/level_fields.h"
#include "tiled/tiled.h"

bool convert_can_write(const char *path)
{
    return string_ends_folded(path, ".cmap") || tiled_is_map_name(path);
}

/* The spelling that finds the same file from `folder`. Names that the packs know stay as they are,
 * but a still picture that was found for lying beside the map must now be named by its path. */
static const char *respell(Content *content, Level *level, const char *folder, const char *spelling)
{
    TextureSource source;
    if (!art_find_texture(content, level->file, spelling, &source)) {
        return spelling;
    }
    if (source.frames.count == 1 && source.frames.items[0].pack->beside_map) {
        source.file = locate_asset(content, source.frames.items);
    }
    if (source.file.path == NULL || file_info(source.file.path).kind != FILE_REGULAR) {
        return spelling;
    }
    const FrameSpelling first = source.first;
    return arena_format(&level->arena, "%s%.*s%s%s",
                        path_relative(&level->arena, folder, source.file.path),
                        (int)(first.length - first.path_length), spelling + first.path_length,
                        first.next != NULL ? "|" : "",
                        first.next != NULL ? respell(content, level, folder, first.next) : "");
}

static void respell_fields(Content *content, Level *level, const char *folder, FieldList fields,
                           void *record)
{
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        const char **text = field->type == FIELD_ASSET ? field_text(field, record) : NULL;
        if (text != NULL && *text != NULL) {
            *text = respell(content, level, folder, *text);
        }
    }
}

bool convert_write(Content *content, Level *level, const Tables *tables, const char *path,
                   bool force, Diagnostics *diagnostics)
{
    Arena *arena = &level->arena;
    const char *folder = path_folder(arena, path);
    if (strcmp(path_relative(arena, folder, path_folder(arena, level->file)), ".") != 0) {
        respell_fields(content, level, folder, LEVEL_FIELDS, level);
        for (int32_t i = 0; i < level->style_count; i++) {
            respell_fields(content, level, folder, STYLE_FIELDS, &level->styles[i]);
        }
        level->file = arena_string(arena, path);
    }
    OutputSet outputs = {{content}, force ? NULL : "add --force to replace it"};
    if (tiled_is_map_name(path)) {
        tiled_write(content, level, tables, path, &outputs, diagnostics);
    } else {
        Buffer text = {0};
        cmap_write(level, &text);
        output_add(&outputs, path, OUTPUT_TEXT, &text, diagnostics);
        buffer_free(&text);
    }
    return output_finish(&outputs, diagnostics);
}
