/* Whether all that episodes name is there. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "content_state.h"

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
    } else if (suggestion.best != NULL) {
        diagnostics_hint(diagnostics, "did you mean '%.*s%s'?", (int)(suggestion.wanted - map.name),
                         map.name, suggestion.best);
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
            if (locate_beside(content, episode->map.place.file, episode->map.name).path == NULL) {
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
