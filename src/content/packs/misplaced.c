/* Files in a pack that look meant for the game, and that it will not read. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "content_state.h"

/* A pack that was made for another game may hold thousands. */
enum { REPORTED_MAX = 5, OPENED_MAX = 256, START_BYTES = 16 << 10, UNPACKED_BYTES_MAX = 256 << 10 };

typedef struct {
    Content *content;
    const Tables *tables;
    Diagnostics *diagnostics;
    Interner reported; /* a map's own folder may lie within another pack */
    int32_t opened;
    Arena arena;
} Survey;

typedef struct {
    const Pack *pack;
    const PackEntry *entry;
    Folder folder;
    FileType type;
} Suspect;

static void report(Survey *survey, Suspect file, const char *fault, const char *hint)
{
    const char *path = pack_entry_path(file.pack, file.entry, &survey->arena);
    if (survey->reported.count < REPORTED_MAX &&
        interner_insert(&survey->reported, path_absolute(&survey->arena, path))) {
        diagnostics_warning(survey->diagnostics, (Place){.file = path}, "%s", fault);
        diagnostics_hint(survey->diagnostics, "%s", hint);
    }
}

static bool holds_tables(Survey *survey, Suspect file)
{
    if (file.entry->size > UNPACKED_BYTES_MAX || survey->opened++ >= OPENED_MAX) {
        return false;
    }
    Buffer bytes = {0};
    Diagnostics ignored = {0};
    if (file.pack->kind == PACK_FOLDER) {
        uint8_t *start = buffer_extend(&bytes, START_BYTES);
        bytes.size = file_read_start(pack_entry_path(file.pack, file.entry, &survey->arena), start,
                                     START_BYTES);
    } else {
        pack_read(file.pack, file.entry, &bytes, &ignored);
    }
    const bool holds = tables_recognise(bytes.bytes, bytes.size);
    diagnostics_free(&ignored);
    buffer_free(&bytes);
    return holds;
}

/* Editors add an ending of their own, which file managers then hide. */
static void judge_text(Survey *survey, Suspect file)
{
    Arena *arena = &survey->arena;
    const char *stem = path_stem(arena, file.entry->path);
    const FileType meant = file.type == FILE_TYPE_TEXT ? file_type(stem) : FILE_TYPE_OTHER;
    const bool in_tables = file.folder == FOLDER_TABLES;
    const char *name = meant == FILE_TYPE_INI ? stem : arena_format(arena, "%s.ini", stem);
    if (meant == FILE_TYPE_INI && in_tables) {
        report(survey, file, "this table is not read: its name does not end with .ini",
               arena_format(arena, "save it as plain text, named %s", name));
    } else if (holds_tables(survey, file)) {
        report(survey, file,
               in_tables ? "this table is not read: its name does not end with .ini"
                         : "this table is not read: it is not in a folder called tables",
               arena_format(arena, "it belongs at tables/%s", name));
    } else if ((meant == FILE_TYPE_INI &&
                (file.folder == FOLDER_SPRITES || string_equal_folded(stem, "pack.ini"))) ||
               (meant == FILE_TYPE_MAP && !file.pack->beside_map)) {
        report(survey, file, "this file is not read: its name has one ending too many",
               arena_format(arena, "save it as plain text, named %s", stem));
    }
}

/* Another file that differs only in its ending, and that the game reads as one of this type. */
static const PackEntry *find_twin(Survey *survey, Suspect file, FileType type)
{
    static const char *const ENDINGS[] = {"png", "gif", "jpg",  "jpeg", "bmp", "xpm",
                                          "wav", "ogg", "flac", "mp3",  "opus"};
    const char *path = file.entry->folded;
    const int length = (int)(strrchr(path, '.') - path);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const PackEntry *twin =
            pack_find(file.pack, arena_format(&survey->arena, "%.*s.%s", length, path, ENDINGS[i]));
        if (twin != NULL && twin != file.entry && file_type(twin->folded) == type) {
            return twin;
        }
    }
    return NULL;
}

/* Saving a picture in another format leaves the old file beside it. */
static void judge_picture(Survey *survey, Suspect file)
{
    const PackEntry *twin = find_twin(survey, file, FILE_TYPE_PICTURE);
    if (twin != NULL && strcmp(file.entry->folded, twin->folded) < 0) {
        report(survey, file,
               arena_format(&survey->arena, "%s has the same name, and only one of them is shown",
                            path_name(twin->path)),
               "remove the other, or end its name with .bak");
    }
}

/* An original in a format that is not read may be kept beside the file exported from it. */
static void judge_file(Survey *survey, const Pack *pack, const PackEntry *entry)
{
    const char *within = NULL;
    const Suspect file = {pack, entry, catalogue_find_folder(entry->folded, &within),
                          file_type(entry->folded)};
    const bool among_pictures = file.folder == FOLDER_SPRITES || file.folder == FOLDER_TEXTURES ||
                                file.folder == FOLDER_INTERFACE;
    const bool among_sounds = file.folder == FOLDER_SOUNDS || file.folder == FOLDER_MUSIC;
    if (file.type == FILE_TYPE_TEXT ||
        (file.type == FILE_TYPE_INI && file.folder != FOLDER_TABLES)) {
        judge_text(survey, file);
    } else if (file.type == FILE_TYPE_SOUND && (among_pictures || file.folder == FOLDER_TABLES)) {
        report(survey, file, "this sound is not read: it is in the wrong folder",
               "it belongs in sounds, or in music");
    } else if (file.type == FILE_TYPE_PICTURE && file.folder == FOLDER_SOUNDS) {
        report(survey, file, "this picture is not read: it is in the wrong folder",
               "it belongs in sprites, textures or interface");
    } else if (file.type == FILE_TYPE_PICTURE && among_pictures) {
        judge_picture(survey, file);
    } else if (file.type == FILE_TYPE_ALIEN_PICTURE && among_pictures &&
               find_twin(survey, file, FILE_TYPE_PICTURE) == NULL) {
        report(survey, file, "this picture is not read: the game does not know its format",
               "save it as PNG");
    } else if (file.type == FILE_TYPE_ALIEN_SOUND && among_sounds &&
               find_twin(survey, file, FILE_TYPE_SOUND) == NULL) {
        report(survey, file, "this sound is not read: the game does not know its format",
               "save it as WAV, Ogg or FLAC");
    }
}

/* Only a .cmap is a room, though the Tiled map that it was converted from may lie beside it. */
static void judge_descent_file(Survey *survey, const Pack *pack, const PackEntry *entry)
{
    Arena *arena = &survey->arena;
    const Suspect file = {pack, entry};
    const FileType type = file_type(entry->folded);
    const char *stem = path_stem(arena, entry->path);
    const int length = (int)(path_name(entry->folded) - entry->folded) + (int)strlen(stem);
    if (type == FILE_TYPE_TEXT &&
        (file_type(stem) == FILE_TYPE_MAP || file_type(stem) == FILE_TYPE_INI)) {
        report(survey, file, "this file is not read: its name has one ending too many",
               arena_format(arena, "save it as plain text, named %s", stem));
    } else if (type == FILE_TYPE_MAP &&
               pack_find(pack, arena_format(arena, "%.*s.cmap", length, entry->folded)) == NULL) {
        report(survey, file, "this room is not used: the Descent takes only .cmap files",
               arena_format(arena, "convert it to %s.cmap", stem));
    }
}

/* The game has its own of every picture that the interface shows, but for icons and episodes. */
static void judge_interface_picture(Survey *survey, const Asset *asset)
{
    const Catalogue *catalogue = &survey->content->catalogue;
    if (catalogue_find(catalogue, ASSET_INTERFACE, asset->name).items[0].layer == LAYER_BUILT_IN ||
        episodes_show(survey->content, asset->name)) {
        return;
    }
    Suggestion suggestion = {.wanted = asset->name};
    const Tables *tables = survey->tables;
    for (int32_t i = 0; i < tables->ammo_count + tables->counter_count; i++) {
        const char *icon = i < tables->ammo_count ? tables->ammo[i].icon
                                                  : tables->counters[i - tables->ammo_count].icon;
        if (string_equal_folded(icon, asset->name)) {
            return;
        }
        suggestion_offer(&suggestion, icon);
    }
    for (size_t i = 0; i < catalogue->count; i++) {
        if (catalogue->items[i].kind == ASSET_INTERFACE &&
            catalogue->items[i].layer == LAYER_BUILT_IN) {
            suggestion_offer(&suggestion, catalogue->items[i].name);
        }
    }
    report(survey, (Suspect){asset->pack, asset->entry},
           "this picture is not read: the interface has none of that name",
           suggestion.best != NULL
               ? arena_format(&survey->arena, "did you mean '%s'?", suggestion.best)
               : "name it after one in the game's assets/interface");
}

void misplaced_report(Content *content, const Tables *tables, Diagnostics *diagnostics)
{
    Survey survey = {content, tables, diagnostics};
    for (size_t layer = LAYER_BUILT_IN + 1; layer < content->layer_count; layer++) {
        const Pack *pack = content->packs[layer];
        for (size_t i = 0; i < pack->count; i++) {
            const PackEntry *entry = &pack->entries[i];
            if (!entry->is_hidden) {
                (entry_is_for_descent(entry) ? judge_descent_file : judge_file)(&survey, pack,
                                                                                entry);
            }
        }
    }
    const Catalogue *catalogue = &content->catalogue;
    for (size_t i = 0;
         tables != NULL && i < catalogue->count && survey.reported.count < REPORTED_MAX; i++) {
        if (catalogue->items[i].kind == ASSET_INTERFACE) {
            judge_interface_picture(&survey, &catalogue->items[i]);
        }
    }
    interner_free(&survey.reported);
    arena_free(&survey.arena);
}
