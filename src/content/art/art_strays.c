/* Pictures that were plainly meant for a sprite, and that no sprite will show. */
#include <string.h>

#include "art/art_loader.h"
#include "cinderhold/base/strings.h"

/* A pack that was made for another game may hold thousands. */
enum { STRAYS_REPORTED_MAX = 5 };

typedef struct {
    ArtLoader *loader;
    Interner sprites; /* of the tables, in lower case */
    Interner settled; /* paths that are in use, and names that have been reported */
    int32_t reported;
} Survey;

static bool is_sprite(const Survey *survey, const char *name)
{
    return interner_find(&survey->sprites, name) >= 0;
}

static void report_unknown_sprite(Survey *survey, const char *name, Place place)
{
    Diagnostics *diagnostics = survey->loader->diagnostics;
    Suggestion suggestion = {.wanted = name};
    for (int32_t i = 0; i < survey->sprites.count; i++) {
        suggestion_offer(&suggestion, interner_key(&survey->sprites, i));
    }
    diagnostics_warning(diagnostics, place, "this picture is not used: no table has a sprite '%s'",
                        name);
    if (suggestion.best != NULL) {
        diagnostics_hint(diagnostics, "did you mean '%s'?", suggestion.best);
    } else {
        diagnostics_hint(diagnostics, "name its folder after the actor that shows it");
    }
    survey->reported++;
}

/* Every picture in a sprites folder is also listed as a sheet, under its own name. */
static void judge_sheet(Survey *survey, const Asset *asset)
{
    ArtLoader *loader = survey->loader;
    const char *path = asset->entry->folded;
    if (!string_starts_folded(path, "sprites/") && strstr(path, "/sprites/") == NULL) {
        return;
    }
    const char *folder = path_name(path_folder(&loader->arena, path));
    const char *stem = path_stem(&loader->arena, path);
    const bool named_well = strcmp(stem, "sheet") == 0 || (asset->is_drawing && !asset->lump_name);
    const Place place = {.file = locate_asset(loader->content, asset).path};
    if (is_sprite(survey, asset->name) || !interner_insert(&survey->settled, place.file)) {
        return;
    }
    if (named_well && !is_sprite(survey, folder) && interner_insert(&survey->settled, folder)) {
        report_unknown_sprite(survey, folder, place);
    } else if (!asset->is_drawing && is_sprite(survey, folder) &&
               catalogue_find(&loader->content->catalogue, ASSET_ATLAS, folder).count == 0) {
        diagnostics_warning(loader->diagnostics, place,
                            "this picture is not used: its name is no frame of sprite '%s'",
                            folder);
        diagnostics_hint(loader->diagnostics,
                         "name it by frame and view, as a0.png or b2b8.png, or call it sheet.png");
        survey->reported++;
    }
}

void art_report_strays(ArtLoader *loader, const Tables *tables)
{
    Survey survey = {loader};
    for (SpriteId id = 0; id < tables->sprite_count; id++) {
        interner_add(&survey.sprites, arena_folded(&loader->arena, tables->sprites[id]));
    }
    for (const PictureFile *file = loader->files; file != NULL; file = file->older) {
        interner_add(&survey.settled, file->path);
    }
    const Catalogue *catalogue = &loader->content->catalogue;
    for (size_t i = 0; i < catalogue->count && survey.reported < STRAYS_REPORTED_MAX; i++) {
        const Asset *asset = &catalogue->items[i];
        if (asset->kind == ASSET_SHEET && asset->layer != LAYER_BUILT_IN) {
            judge_sheet(&survey, asset);
        }
    }
    interner_free(&survey.sprites);
    interner_free(&survey.settled);
}
