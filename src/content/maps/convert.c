#include "cinderhold/content/convert.h"

#include <string.h>

#include "art/art_loader.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/level_fields.h"
#include "files/file_type.h"
#include "tiled/tiled.h"

bool convert_can_write(const char *path)
{
    return string_ends_folded(path, ".cmap") || tiled_is_map_name(path);
}

typedef struct {
    Content *content;
    Level *level;
    const char *folder; /* of the new map */
    bool gathers;
    OutputSet *outputs;
    Diagnostics *diagnostics;
    Interner sources, names; /* of the copies, by one number */
} Move;

static void copy_file(Move *move, Location source, const char *path)
{
    Buffer bytes = {0};
    if (!file_is_same(source.path, path) && location_read(source, &bytes, move->diagnostics)) {
        output_add_copy(move->outputs, path, &bytes, move->diagnostics);
    }
    buffer_free(&bytes);
}

/* Into `subfolder` beside the new map, under a name of its own. Returns its path from the map. */
static const char *gather_file(Move *move, Location source, const char *subfolder)
{
    Arena *arena = &move->level->arena;
    if (interner_insert(&move->sources, source.path)) {
        const char *stem = path_stem(arena, source.path);
        const char *ending = path_name(source.path) + strlen(stem);
        const char *name = NULL;
        for (int32_t n = 1; name == NULL || !interner_insert(&move->names, name); n++) {
            /* Some disks ignore case. */
            name = arena_folded(
                arena, n == 1 ? arena_format(arena, "%s/%s%s", subfolder, stem, ending)
                              : arena_format(arena, "%s/%s_%d%s", subfolder, stem, n, ending));
        }
        copy_file(move, source, path_join(arena, move->folder, name));
    }
    return arena_string(arena,
                        interner_key(&move->names, interner_find(&move->sources, source.path)));
}

/* A pack's texture keeps its name, and so its frames and companions, in the mod's `textures`. */
static void gather_named(Move *move, const char *name)
{
    static const char *const ENDINGS[] = {"", "_upper", "_on", "_track"};
    Arena *arena = &move->level->arena;
    const bool in_maps = string_equal_folded(path_name(path_absolute(arena, move->folder)), "maps");
    const char *textures = path_join(arena, move->folder, in_maps ? "../textures" : "textures");
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const AssetList frames =
            art_find_named(move->content, arena_format(arena, "%s%s", name, ENDINGS[i]));
        for (size_t frame = 0; frame < frames.count; frame++) {
            const Asset *at = &frames.items[frame];
            const Location source = locate_asset(move->content, at);
            if (at->layer != LAYER_BUILT_IN && file_type(source.path) != FILE_TYPE_LUMP &&
                interner_find(&move->sources, source.path) < 0) {
                interner_add(&move->sources, source.path);
                interner_add(&move->names, source.path);
                copy_file(move, source, path_join(arena, textures, path_name(source.path)));
            }
        }
    }
}

/* The spelling that finds the same file from the new map. Names that the packs know stay as they
 * are, but a still picture that was found for lying beside the map must be named by its path. */
static const char *respell_texture(Move *move, const char *spelling)
{
    Arena *arena = &move->level->arena;
    TextureSource source;
    if (!art_find_texture(move->content, move->level->file, spelling, &source)) {
        return spelling;
    }
    if (source.frames.count > 0 && move->gathers) {
        gather_named(move, spelling);
    } else if (source.frames.count == 1 && source.frames.items[0].pack->beside_map) {
        source.file = locate_asset(move->content, source.frames.items);
    }
    if (source.file.path == NULL ||
        (!move->gathers && file_info(source.file.path).kind != FILE_REGULAR)) {
        return spelling;
    }
    const FrameSpelling first = source.first;
    return arena_format(arena, "%s%.*s%s%s",
                        move->gathers ? gather_file(move, source.file, "pictures")
                                      : path_relative(arena, move->folder, source.file.path),
                        (int)(first.length - first.path_length), spelling + first.path_length,
                        first.next != NULL ? "|" : "",
                        first.next != NULL ? respell_texture(move, first.next) : "");
}

static const char *respell_music(Move *move, const char *name)
{
    const Location file = catalogue_find(&move->content->catalogue, ASSET_MUSIC, name).count == 0
                              ? locate_from_map(move->content, move->level->file, name)
                              : (Location){0};
    if (file.path != NULL && move->gathers) {
        return gather_file(move, file, "music");
    }
    return file.path != NULL && file_info(file.path).kind == FILE_REGULAR
               ? path_relative(&move->level->arena, move->folder, file.path)
               : name;
}

static void respell_fields(Move *move, FieldList fields, void *record)
{
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        const char **text = field->type == FIELD_ASSET ? field_text(field, record) : NULL;
        if (text != NULL && *text != NULL) {
            *text = (text == &move->level->music ? respell_music : respell_texture)(move, *text);
        }
    }
}

static void respell_level(Move *move)
{
    Level *level = move->level;
    respell_fields(move, LEVEL_FIELDS, level);
    for (int32_t i = 0; i < level->style_count; i++) {
        respell_fields(move, STYLE_FIELDS, &level->styles[i]);
    }
    for (TriggerAction *at = level->actions; at < level->actions + level->action_count; at++) {
        at->text = at->verb == VERB_MUSIC ? respell_music(move, at->text) : at->text;
    }
    interner_free(&move->sources);
    interner_free(&move->names);
}

bool convert_write(Content *content, Level *level, const Tables *tables, const char *path,
                   ConvertOptions options, Diagnostics *diagnostics)
{
    Arena *arena = &level->arena;
    const char *folder = path_folder(arena, path);
    OutputSet outputs = {{content}, options.force ? NULL : "add --force to replace it"};
    if (options.gather ||
        strcmp(path_relative(arena, folder, path_folder(arena, level->file)), ".") != 0) {
        respell_level(&(Move){content, level, folder, options.gather, &outputs, diagnostics});
        level->file = arena_string(arena, path);
    }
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
