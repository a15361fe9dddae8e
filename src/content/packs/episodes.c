/* Which episodes the menus offer. */
#include <string.h>

#include "content_state.h"

static void add_episodes(Content *content, Game *game, size_t layer)
{
    const Pack *pack = content->packs[layer];
    for (size_t i = 0; i < pack->episode_count; i++) {
        Episode *episode = &game->episodes[game->count++];
        *episode = pack->episodes[i];
        const char *found = locate_beside(content, episode->map.place.file, episode->map.name).path;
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
