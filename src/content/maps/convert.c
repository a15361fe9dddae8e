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

typedef struct {
    Content *content;
    Level *level;
    const char *folder; /* of the new map */
    bool gathers;
    OutputSet *outputs;
    Diagnostics *diagnostics;
    Content *mod;            /* what the new map will have round it */
    const char *top;         /* of that mod, or else `folder` */
    Interner sources, names; /* of the copies, by one number */
    Interner textures;       /* the files copied to `textures` */
    Interner left;           /* the names of textures that stay behind */
} Move;

static void copy_file(Move *move, Location source, const char *path)
{
    Buffer bytes = {0};
    if (!file_is_same(source.path, path) && location_read(source, &bytes, move->diagnostics)) {
        output_add_copy(move->outputs, path, &bytes, move->diagnostics);
    }
    buffer_free(&bytes);
}

/* Whether the mod or the game has one by that name, besides `source` and its copy at `path`. */
static bool is_anothers(const Move *move, AssetKind kind, const char *name, const char *path,
                        Location source)
{
    const AssetList list = catalogue_find(&move->mod->catalogue, kind, name);
    const char *copy = path_join(&move->level->arena, move->folder, path);
    bool found = false;
    for (size_t i = 0; i < list.count; i++) {
        const char *other = locate_asset(move->mod, &list.items[i]).path;
        found |= list.items[i].layer == LAYER_BUILT_IN ||
                 (!file_is_same(other, copy) && !file_is_same(other, source.path));
    }
    return found;
}

/* By the game; or, if the name is a made-up one, by anything that the map could mean by it. */
static bool is_taken(const Move *move, const char *name, bool made_up)
{
    const AssetList list = catalogue_find(&move->content->catalogue, ASSET_TEXTURE, name);
    return (list.count > 0 && list.items[0].layer == LAYER_BUILT_IN) ||
           (made_up && art_find_named(move->content, move->level, name).count > 0);
}

/* Whether `path` would be taken for a picture, sound or tune that the game or the new map's mod
 * has by the same name, or for a frame or a companion of one. */
static bool would_replace(const Move *move, const char *path, Location source)
{
    Arena *arena = &move->level->arena;
    PackEntry entry = {path, arena_folded(arena, path)};
    const Pack pack = {.entries = &entry, .count = 1};
    Catalogue taken = {0};
    catalogue_add(&taken, &pack, 0);
    bool replaces = false;
    for (size_t i = 0; i < taken.count; i++) {
        const Asset *asset = &taken.items[i];
        const char *name = asset->name;
        const AssetKind kind = asset->kind == ASSET_SHEET ? ASSET_SPRITE : asset->kind;
        replaces |= is_anothers(move, asset->kind, name, path, source) ||
                    is_anothers(move, kind, name, path, source) ||
                    aliases_have_lump(&move->mod->aliases, name);
        const char *owner = art_companion_owner(arena, name);
        replaces |= owner != NULL && is_anothers(move, kind, owner, path, source);
    }
    catalogue_free(&taken);
    return replaces;
}

static const char *numbered(Arena *arena, const char *stem, int32_t n)
{
    return n == 1 ? stem : arena_format(arena, "%s_%d", stem, n);
}

/* Into `subfolder` beside the new map, under a name of its own. Returns its path from the map. */
static const char *gather_file(Move *move, Location source, const char *subfolder)
{
    Arena *arena = &move->level->arena;
    if (interner_insert(&move->sources, source.path)) {
        const char *stem = path_stem(arena, source.path);
        const char *ending = path_name(source.path) + strlen(stem);
        const char *name = NULL;
        for (int32_t n = 1; name == NULL || would_replace(move, name, source) ||
                            !interner_insert(&move->names, name);
             n++) {
            /* Some disks ignore case. */
            name = arena_folded(
                arena, arena_format(arena, "%s/%s%s", subfolder, numbered(arena, stem, n), ending));
        }
        copy_file(move, source, path_join(arena, move->folder, name));
    }
    return arena_string(arena,
                        interner_key(&move->names, interner_find(&move->sources, source.path)));
}

/* A pack's texture goes to the mod's `textures` with its frames and companions. It keeps its name,
 * unless the game has that too: the mod's other maps must not change. Returns the name. */
static const char *gather_named(Move *move, const char *name)
{
    Arena *arena = &move->level->arena;
    const char *textures = path_join(arena, move->top, "textures");
    AssetList forms[FORM_COUNT];
    bool is_needed = false;
    for (int32_t i = 0; i < FORM_COUNT; i++) {
        forms[i] = art_find_form(move->content, move->level, name, i);
        for (size_t frame = 0; frame < forms[i].count; frame++) {
            const Asset *at = &forms[i].items[frame];
            const char *path = locate_asset(move->content, at).path;
            is_needed |= at->layer != LAYER_BUILT_IN &&
                         !file_is_same(path, path_join(arena, textures, path_name(path)));
        }
    }
    const char *own = name;
    for (int32_t n = 2; is_needed && is_taken(move, own, own != name); n++) {
        own = numbered(arena, name, n);
    }
    for (int32_t i = 0; i < FORM_COUNT && is_needed; i++) {
        for (size_t frame = 0; frame < forms[i].count; frame++) {
            const Location source = locate_asset(move->content, &forms[i].items[frame]);
            const char *file =
                arena_format(arena, "%s%s", own, path_name(source.path) + strlen(name));
            if (interner_insert(&move->textures, arena_folded(arena, file))) {
                copy_file(move, source, path_join(arena, textures, file));
            }
        }
    }
    return own;
}

/* Whether it was found for holding the map or lying beside it, and not by its name. */
static bool came_with_map(const Move *move, const Pack *pack)
{
    while (pack->outer != NULL) {
        pack = pack->outer;
    }
    const NameList named = move->content->named_packs;
    bool came = pack != move->content->packs[LAYER_BUILT_IN];
    for (size_t i = 0; i < named.count && came; i++) {
        came = strcmp(path_relative(&move->level->arena, named.items[i], pack->path), ".") != 0;
    }
    return came;
}

/* A texture that came with the map. Returns its file if the new map has to name it
 * by its path, which a still picture with no companions can bear. */
static Location locate_left_behind(Move *move, const char *name, AssetList frames)
{
    const Location none = {0};
    const Location file = locate_asset(move->content, frames.items);
    const AssetList there = art_find_named(move->mod, move->level, name);
    if (move->mod != move->content && there.count > 0 &&
        file_is_same(file.path, locate_asset(move->mod, there.items).path)) {
        return none;
    }
    size_t files = 0;
    for (int32_t form = 0; form < FORM_COUNT; form++) {
        files += art_find_form(move->content, move->level, name, form).count;
    }
    const bool has_path = files == 1 && file.pack->kind == PACK_FOLDER;
    if (!has_path && interner_insert(&move->left, name)) {
        diagnostics_warning(move->diagnostics, (Place){.file = file.path},
                            "the texture '%s' %s, so it keeps its name, and the new map will not "
                            "find it",
                            name, files > 1 ? "has frames or companions" : "is in an archive");
        diagnostics_hint(move->diagnostics, "add --gather to copy them");
    }
    return has_path ? file : none;
}

/* The spelling that finds the same file from the new map. Names that the packs know stay. */
static const char *respell_texture(Move *move, const char *spelling)
{
    Arena *arena = &move->level->arena;
    TextureSource source;
    if (!art_find_texture(move->content, move->level, spelling, &source)) {
        return spelling;
    }
    if (source.frames.count > 0 && move->gathers) {
        return gather_named(move, spelling);
    }
    if (source.frames.count > 0 && came_with_map(move, source.frames.items[0].pack)) {
        source.file = locate_left_behind(move, spelling, source.frames);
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
    const AssetList named = catalogue_find(&move->content->catalogue, ASSET_MUSIC, name);
    const Asset *tune = named.count > 0 ? &named.items[named.count - 1] : NULL;
    if (tune != NULL &&
        (tune->layer == LAYER_BUILT_IN || (!move->gathers && !came_with_map(move, tune->pack)))) {
        return name;
    }
    const Location file = tune != NULL ? locate_asset(move->content, tune)
                                       : locate_from_map(move->content, move->level->file, name);
    const AssetList there = catalogue_find(&move->mod->catalogue, ASSET_MUSIC, name);
    if (tune != NULL && move->mod != move->content && there.count > 0 &&
        file_is_same(file.path, locate_asset(move->mod, &there.items[there.count - 1]).path)) {
        return name;
    }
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

/* Tables are not moved, so the new map may not know the things that they define. */
static void report_things_left(Move *move, const char *path)
{
    const AssetList files = catalogue_find(&move->content->catalogue, ASSET_TABLE, "");
    bool any_came = false;
    for (size_t i = 0; i < files.count && !any_came; i++) {
        any_came = came_with_map(move, files.items[i].pack);
    }
    Diagnostics unheard = {0};
    Content *there =
        any_came ? content_open_after(move->content, path, move->content->named_packs, &unheard)
                 : NULL;
    Tables *tables = there != NULL ? content_load_tables(there, &unheard) : NULL;
    for (int32_t i = 0; tables != NULL && i < move->level->thing_count; i++) {
        const Placement *thing = &move->level->things[i];
        if (tables_find_actor(tables, thing->type) == NONE) {
            diagnostics_warning(move->diagnostics, thing->place,
                                "the new map will not find '%s': its table stays behind",
                                thing->type);
            diagnostics_hint(move->diagnostics,
                             "copy the tables, sprites and sounds too, or name their mod after "
                             "--pack");
            break;
        }
    }
    tables_free(tables);
    content_close(there);
    diagnostics_free(&unheard);
}

/* A legend's symbol may be a quote, which opens nothing. */
static bool has_comment(const char *line)
{
    line += strspn(line, " \t");
    const size_t symbol = strcspn(line, " \t;=");
    const char *after = line + symbol + strspn(line + symbol, " \t");
    bool quoted = false;
    for (line = *after == '=' ? after : line; *line != '\0'; line++) {
        quoted ^= *line == '"';
        if (*line == ';' && !quoted) {
            return true;
        }
    }
    return false;
}

/* A level holds no comments, so they are sought in its file. */
static void report_comments(Content *content, const char *file, Diagnostics *diagnostics)
{
    Diagnostics unheard = {0};
    Buffer bytes = {0};
    Text text = {0};
    Place first = {0};
    int32_t count = 0;
    if (!tiled_is_map_name(file) && !string_ends_folded(file, ".cub") &&
        content_read_file(content, file, &bytes, &unheard) &&
        text_open(&text, file, bytes.bytes, bytes.size, &unheard)) {
        for (TextLine line; text_next_raw(&text, &line);) {
            if (has_comment(line.at) && count++ == 0) {
                first = line.place;
            }
        }
    }
    if (count > 0) {
        diagnostics_warning(diagnostics, first, "the new map has no comments, and this one has %d",
                            count);
        diagnostics_hint(diagnostics, "keep this file if you need them");
    }
    text_close(&text);
    buffer_free(&bytes);
    diagnostics_free(&unheard);
}

static void respell_level(Move *move, const char *path)
{
    Level *level = move->level;
    Arena *arena = &level->arena;
    const char *top = locate_mod_above(arena, move->folder);
    move->top = top != NULL ? top : move->folder;
    Diagnostics unheard = {0};
    Content *mod = content_open_after(move->content, path, (NameList){0}, &unheard);
    move->mod = mod != NULL ? mod : move->content;
    respell_fields(move, LEVEL_FIELDS, level);
    for (int32_t i = 0; i < level->style_count; i++) {
        respell_fields(move, STYLE_FIELDS, &level->styles[i]);
    }
    for (TriggerAction *at = level->actions; at < level->actions + level->action_count; at++) {
        at->text = at->verb == VERB_MUSIC ? respell_music(move, at->text) : at->text;
    }
    report_things_left(move, path);
    interner_free(&move->sources);
    interner_free(&move->names);
    interner_free(&move->textures);
    interner_free(&move->left);
    content_close(mod);
    diagnostics_free(&unheard);
}

bool convert_write(Content *content, Level *level, const Tables *tables, const char *path,
                   ConvertOptions options, Diagnostics *diagnostics)
{
    Arena *arena = &level->arena;
    const char *folder = path_folder(arena, path);
    const char *source = level->file;
    OutputSet outputs = {{content}, options.force ? NULL : "add --force to replace it"};
    if (options.gather) {
        folder_create(folder); /* If it fails, so does the writing, with an error. */
    }
    if (options.gather ||
        strcmp(path_relative(arena, folder, path_folder(arena, level->file)), ".") != 0) {
        respell_level(&(Move){content, level, folder, options.gather, &outputs, diagnostics}, path);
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
    const bool written = output_finish(&outputs, diagnostics);
    if (written) {
        report_comments(content, source, diagnostics);
    }
    return written;
}
