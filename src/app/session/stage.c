#include "session/stage.h"

NameList arguments_packs(const Arguments *arguments)
{
    return (NameList){arguments->packs, (size_t)arguments->pack_count};
}

bool stage_open_tables(Stage *stage, const char *map, NameList packs, Diagnostics *diagnostics)
{
    *stage = (Stage){.content = content_open(map, packs.items, packs.count, diagnostics),
                     .facts = MAP_FACTS_UNKNOWN};
    if (stage->content != NULL) {
        stage->tables = content_load_tables(stage->content, diagnostics);
    }
    return stage->tables != NULL;
}

bool stage_open(Stage *stage, const char *map, NameList packs, Diagnostics *diagnostics)
{
    if (stage_open_tables(stage, map, packs, diagnostics)) {
        stage->level =
            content_load_map(stage->content, map, stage->tables, &stage->facts, diagnostics);
    }
    return stage->level != NULL;
}

Content *content_open_beside(const char *map, NameList packs, Diagnostics *diagnostics)
{
    Diagnostics ignored = {0};
    Content *content = content_open(map, packs.items, packs.count, &ignored);
    diagnostics_free(&ignored);
    return content != NULL ? content : content_open(NULL, packs.items, packs.count, diagnostics);
}

bool stage_load_art(Stage *stage, const World *world, ArtThrift thrift, Diagnostics *diagnostics)
{
    stage->art = content_load_world_art(stage->content, world, thrift, diagnostics);
    if (stage->art != NULL) {
        stage->visuals = level_visuals_create(world, art_for_renderer(stage->art));
    }
    return stage->art != NULL;
}

void stage_close(Stage *stage)
{
    if (stage->visuals != NULL) {
        level_visuals_free(stage->visuals);
    }
    if (stage->art != NULL) {
        art_free(stage->art);
    }
    if (stage->level != NULL) {
        level_free(stage->level);
    }
    if (stage->tables != NULL) {
        tables_free(stage->tables);
    }
    if (stage->content != NULL) {
        content_close(stage->content);
    }
    *stage = (Stage){0};
}
