#include <stdlib.h>
#include <string.h>

#include "app/profile/settings.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/script.h"
#include "content/content_state.h"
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

static void fuzz_map(const char *file, const uint8_t *bytes, size_t size)
{
    /* It remembers each path that it is asked for, so now and then it is opened afresh. */
    static Content *content;
    static uint32_t uses;
    Diagnostics diagnostics = {0};
    if (uses++ % 256 == 0) {
        content_close(content);
        content = content_open(NULL, NULL, 0, &diagnostics);
    }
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

void fuzz_cmap(const uint8_t *bytes, size_t size)
{
    fuzz_map(BUILD_FOLDER "/nowhere/fuzz.cmap", bytes, size);
}

void fuzz_cub(const uint8_t *bytes, size_t size)
{
    fuzz_map(BUILD_FOLDER "/nowhere/fuzz.cub", bytes, size);
}

void fuzz_tmx(const uint8_t *bytes, size_t size)
{
    fuzz_map(BUILD_FOLDER "/nowhere/fuzz.tmx", bytes, size);
}

void fuzz_tmj(const uint8_t *bytes, size_t size)
{
    fuzz_map(BUILD_FOLDER "/nowhere/fuzz.tmj", bytes, size);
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

/* What is written must read back as the same values. */
void fuzz_settings(const uint8_t *bytes, size_t size)
{
    Settings settings = settings_default();
    Settings again = settings_default();
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    settings_read(&settings, "settings.ini", bytes, size, &diagnostics);
    settings_write(&settings, &text);
    settings_read(&again, "settings.ini", text.bytes, text.size, &diagnostics);
    if (memcmp(settings.values, again.values, sizeof settings.values) != 0) {
        abort();
    }
    buffer_free(&text);
    fuzz_finish(&diagnostics);
}
