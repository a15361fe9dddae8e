#include <stdlib.h>

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/script.h"
#include "cinderhold/tools/bench.h"
#include "content/content_state.h"
#include "music/parser.h"
#include "support/shipped.h"
#include "targets.h"

/* A save carries any map as .cmap text, so that must always read back. */
static void require_round_trip(const Level *level)
{
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    cmap_write(level, &text);
    Level *again = cmap_read("again.cmap", text.bytes, text.size, &diagnostics);
    if (again == NULL || again->thing_count != level->thing_count || again->width != level->width ||
        again->height != level->height) {
        abort();
    }
    level_free(again);
    diagnostics_free(&diagnostics);
    buffer_free(&text);
}

void fuzz_map_in(Content *content, const char *file, const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    MapFacts facts = {0};
    Level *level =
        content_parse_map(content, file, bytes, size, shipped_tables(), &facts, &diagnostics);
    if (level != NULL) {
        require_round_trip(level);
        fuzz_play_level(level, shipped_tables(), 40, size);
    }
    level_free(level);
    fuzz_finish(&diagnostics);
}

static void fuzz_map(const char *file, const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    Content *content = fuzz_open_mod((Reader){0}, &diagnostics);
    fuzz_map_in(content, file, bytes, size);
    content_close(content);
    fuzz_finish(&diagnostics);
}

void fuzz_cmap(const uint8_t *bytes, size_t size)
{
    fuzz_map("fuzz.zip/a.cmap", bytes, size);
}

void fuzz_cub(const uint8_t *bytes, size_t size)
{
    fuzz_map("fuzz.zip/a.cub", bytes, size);
}

void fuzz_tmx(const uint8_t *bytes, size_t size)
{
    fuzz_map("fuzz.zip/a.tmx", bytes, size);
}

void fuzz_tmj(const uint8_t *bytes, size_t size)
{
    fuzz_map("fuzz.zip/a.tmj", bytes, size);
}

void fuzz_script(const uint8_t *bytes, size_t size)
{
    Script script;
    Diagnostics diagnostics = {0};
    if (script_read(&script, "fuzz.txt", bytes, size, &diagnostics) && script.count > 0) {
        const WorldSetup setup = world_default_setup();
        World *world = world_create(fuzz_brawl(), shipped_tables(), &setup);
        TicCommand command;
        while (world->tic < 100 && world->outcome == OUTCOME_PLAYING &&
               script_next(&script, &command)) {
            world_tic(world, &command);
        }
        world_free(world);
    }
    script_free(&script);
    fuzz_finish(&diagnostics);
}

void fuzz_camera(const uint8_t *bytes, size_t size)
{
    CameraPath path = {0};
    Diagnostics diagnostics = {0};
    camera_path_read(&path, fuzz_brawl(), "cameras.txt", bytes, size, &diagnostics);
    free(path.cameras);
    fuzz_finish(&diagnostics);
}

void fuzz_score(const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    free(score_parse("fuzz.score", bytes, size, &diagnostics));
    fuzz_finish(&diagnostics);
}
