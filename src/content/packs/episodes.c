/* Which episodes the menus offer, and whether all that they name is there. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "content_state.h"

static const char *find_map(Content *content, const Episode *episode)
{
    return locate_beside(content, episode->map.place.file, episode->map.name).path;
}

static void add_episodes(Content *content, Game *game, size_t layer)
{
    const Pack *pack = content->packs[layer];
    for (size_t i = 0; i < pack->episode_count; i++) {
        Episode *episode = &game->episodes[game->count++];
        *episode = pack->episodes[i];
        const char *found = find_map(content, episode);
        episode->path = found != NULL ? found : episode->path;
        episode->is_built_in = layer == LAYER_BUILT_IN;
    }
}

static bool holds_map(Content *content, const Pack *pack)
{
    if (content->map == NULL || pack->beside_map || pack->outer != NULL) {
        return false;
    }
    const char *map = path_absolute(&content->arena, content->map);
    const char *top = path_absolute(&content->arena, pack->path);
    const size_t length = strlen(top);
    return strncmp(map, top, length) == 0 && (map[length] == '/' || map[length] == '\0') &&
           strcmp(content_maps_named(content, pack->path).items[0], pack->path) != 0;
}

/* LAYER_BUILT_IN if there is none. */
static size_t find_mod(Content *content)
{
    size_t holder = LAYER_BUILT_IN;
    for (size_t layer = content->layer_count - 1; layer > LAYER_BUILT_IN; layer--) {
        if (content->packs[layer]->episode_count > 0) {
            return layer;
        }
        holder = holds_map(content, content->packs[layer]) ? layer : holder;
    }
    return holder;
}

static void add_mod(Content *content, Game *game, size_t layer)
{
    Arena *arena = &content->arena;
    const Pack *pack = content->packs[layer];
    const Pack *outer = pack;
    while (outer->outer != NULL) {
        outer = outer->outer;
    }
    const char *file = path_name(path_absolute(arena, outer->path));
    const AssetList logos = catalogue_find(&content->catalogue, ASSET_INTERFACE, "logo");
    game->first_offered = game->count;
    game->is_declared = pack->episode_count > 0;
    game->mod = outer->beside_map ? NULL : file;
    game->name = pack->name != NULL           ? pack->name
                 : pack->episode_count == 1   ? pack->episodes[0].name
                 : outer->kind == PACK_FOLDER ? file
                                              : path_stem(arena, file);
    game->author = pack->author;
    game->has_logo = logos.count > 0 && logos.items[logos.count - 1].layer != LAYER_BUILT_IN;
    add_episodes(content, game, layer);
    if (!game->is_declared) {
        game->episodes[game->count++] =
            (Episode){game->name, .path = content_maps_named(content, pack->path).items[0]};
    }
}

const Game *content_game(Content *content)
{
    if (content->game == NULL) {
        Game *game = content->game = arena_alloc(&content->arena, 1, sizeof *game);
        game->episodes = arena_alloc(&content->arena, (size_t)2 * EPISODES_MAX, sizeof(Episode));
        game->has_logo = true;
        add_episodes(content, game, LAYER_BUILT_IN);
        const size_t mod = find_mod(content);
        if (mod != LAYER_BUILT_IN) {
            add_mod(content, game, mod);
        }
    }
    return content->game;
}

/* What lies beside a map mostly leaves the menus alone. */
static bool shapes_menus(const Content *content, size_t layer)
{
    const Pack *pack = content->packs[layer];
    bool shapes = !pack->beside_map || pack->episode_count > 0;
    for (size_t i = 0; i < content->catalogue.count && !shapes; i++) {
        const Asset *asset = &content->catalogue.items[i];
        shapes =
            asset->pack == pack && (asset->kind == ASSET_INTERFACE || asset->kind == ASSET_MUSIC);
    }
    return shapes;
}

static const char *list_menu_layers(Arena *arena, const Content *content)
{
    const char *list = "";
    for (size_t layer = LAYER_BUILT_IN + 1; layer < content->layer_count; layer++) {
        if (shapes_menus(content, layer)) {
            list = arena_format(arena, "%s%s\n", list,
                                path_absolute(arena, content->packs[layer]->path));
        }
    }
    return list;
}

bool content_has_same_menus(const Content *a, const Content *b)
{
    Arena arena = {0};
    const bool same = strcmp(list_menu_layers(&arena, a), list_menu_layers(&arena, b)) == 0;
    arena_free(&arena);
    return same;
}

bool episodes_show(const Content *content, const char *picture)
{
    for (size_t layer = 0; layer < content->layer_count; layer++) {
        const Pack *pack = content->packs[layer];
        for (size_t i = 0; i < pack->episode_count; i++) {
            const Episode *episode = &pack->episodes[i];
            const char *const names[] = {episode->intro_picture.name, episode->chart.name,
                                         episode->ending_picture.name};
            for (size_t j = 0; j < COUNT_OF(names); j++) {
                if (names[j] != NULL && string_equal_folded(names[j], picture)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void check_picture(const Content *content, Mention picture, Diagnostics *diagnostics)
{
    const Catalogue *catalogue = &content->catalogue;
    if (picture.name != NULL &&
        catalogue_find(catalogue, ASSET_INTERFACE, picture.name).count == 0) {
        diagnostics_warning(diagnostics, picture.place, "there is no picture interface/%s.png",
                            picture.name);
        diagnostics_suggest(diagnostics,
                            catalogue_suggest(catalogue, ASSET_INTERFACE, picture.name));
    }
}

static void report_map(const Pack *pack, Mention map, Severity severity, bool with_folder,
                       Diagnostics *diagnostics)
{
    Suggestion suggestion = {.wanted = path_name(map.name)};
    for (size_t i = 0; i < pack->count; i++) {
        if (file_type(pack->entries[i].folded) == FILE_TYPE_MAP) {
            suggestion_offer(&suggestion, path_name(pack->entries[i].path));
        }
    }
    diagnostics_add(diagnostics, severity, map.place, "the mod holds no map '%s'", map.name);
    if (with_folder &&
        (suggestion.best == NULL || strcmp(suggestion.best, suggestion.wanted) == 0)) {
        diagnostics_hint(diagnostics, "the path leads from pack.ini, as in maps/gate.cmap");
    } else {
        diagnostics_suggest(diagnostics, suggestion.best);
    }
}

static void check_stops(const Pack *pack, const Episode *episode, Diagnostics *diagnostics)
{
    bool is_there[STOPS_MAX] = {0};
    for (size_t i = 0; i < pack->count; i++) {
        const FileType type = file_type(pack->entries[i].folded);
        const Stop *stop = type == FILE_TYPE_MAP || type == FILE_TYPE_JSON
                               ? episode_stop(episode, pack->entries[i].path)
                               : NULL;
        if (stop != NULL) {
            is_there[stop - episode->stops] = true;
        }
    }
    for (size_t i = 0; i < episode->stop_count; i++) {
        if (!is_there[i]) {
            report_map(pack, episode->stops[i].map, SEVERITY_WARNING, false, diagnostics);
        }
    }
}

/* A map that is opened by itself plays whatever is amiss with the episodes around it. */
bool episodes_check(Content *content, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    for (size_t layer = LAYER_BUILT_IN + 1; layer < content->layer_count; layer++) {
        const Pack *pack = content->packs[layer];
        for (size_t i = 0; i < pack->episode_count; i++) {
            const Episode *episode = &pack->episodes[i];
            if (find_map(content, episode) == NULL) {
                report_map(pack, episode->map, pack->beside_map ? SEVERITY_WARNING : SEVERITY_ERROR,
                           true, diagnostics);
            }
            check_picture(content, episode->intro_picture, diagnostics);
            check_picture(content, episode->chart, diagnostics);
            check_picture(content, episode->ending_picture, diagnostics);
            if (!pack->beside_map) {
                check_stops(pack, episode, diagnostics);
            }
        }
    }
    return diagnostics->errors == errors;
}
