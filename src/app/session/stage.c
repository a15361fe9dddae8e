#include "session/stage.h"

#include "profile/locations.h"

bool stage_take_content(Stage *stage, Content *content, Diagnostics *diagnostics)
{
    *stage = (Stage){content, .facts = MAP_FACTS_UNKNOWN};
    if (stage->content != NULL) {
        stage->tables = content_load_tables(stage->content, diagnostics);
    }
    return stage->tables != NULL;
}

bool stage_open_tables(Stage *stage, const char *map, NameList packs, Diagnostics *diagnostics)
{
    return stage_take_content(stage, content_open(map, packs.items, packs.count, diagnostics),
                              diagnostics);
}

NameList stage_maps(const Stage *stage, const char **path)
{
    return stage->tables != NULL ? content_maps_named(stage->content, *path) : (NameList){path, 1};
}

bool stage_load_map(Stage *stage, const char *map, Diagnostics *diagnostics)
{
    level_free(stage->level);
    stage->level = stage->tables != NULL ? content_load_map(stage->content, map, stage->tables,
                                                            &stage->facts, diagnostics)
                                         : NULL;
    return stage->level != NULL;
}

bool stage_open(Stage *stage, const char *map, NameList packs, Diagnostics *diagnostics)
{
    return stage_open_tables(stage, map, packs, diagnostics) &&
           stage_load_map(stage, map, diagnostics);
}

void stage_identify(Stage *stage)
{
    Diagnostics unheard = {0};
    stage->origin = content_identify(stage->content, stage->level, NULL);
    if (stage->origin.count > 0) {
        locations_remember(folder_of_user(&unheard.arena), 0, &stage->origin, &unheard);
    }
    diagnostics_free(&unheard);
}

Content *content_open_beside(const char *map, NameList packs, Diagnostics *diagnostics)
{
    Diagnostics ignored = {0};
    Content *content = content_open(map, packs.items, packs.count, &ignored);
    diagnostics_free(&ignored);
    return content != NULL ? content : content_open(NULL, packs.items, packs.count, diagnostics);
}

typedef struct {
    const World *world;
    LevelVisuals *visuals;
} Lighting;

static void light_level(void *context, const LevelArt *art)
{
    Lighting *lighting = context;
    lighting->visuals = level_visuals_create(lighting->world, art);
}

void stage_decode_art(Stage *stage, const World *world, ArtPlan *plan, Diagnostics *diagnostics)
{
    Lighting lighting = {world};
    stage->art = art_plan_decode(plan, light_level, &lighting, diagnostics);
    stage->visuals = lighting.visuals;
}

bool stage_load_art(Stage *stage, const World *world, ArtThrift thrift, Diagnostics *diagnostics)
{
    ArtPlan *plan = content_plan_art(stage->content, world, thrift, diagnostics);
    if (plan != NULL) {
        stage_decode_art(stage, world, plan, diagnostics);
    }
    return plan != NULL;
}

void stage_free_art(Stage *stage)
{
    if (stage->visuals != NULL) {
        level_visuals_free(stage->visuals);
    }
    art_free(stage->art);
    stage->visuals = NULL;
    stage->art = NULL;
}

void stage_close(Stage *stage)
{
    stage_free_art(stage);
    if (stage->level != NULL) {
        level_free(stage->level);
    }
    if (stage->tables != NULL) {
        tables_free(stage->tables);
    }
    if (stage->content != NULL) {
        content_close(stage->content);
    }
    origin_free(&stage->origin);
    *stage = (Stage){0};
}
