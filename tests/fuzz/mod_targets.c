/* Files that are read only as part of a mod. */
#include <stdlib.h>

#include "art/art_loader.h"
#include "descent/pacing.h"
#include "support/shipped.h"
#include "targets.h"

typedef void ModUser(Content *content, Diagnostics *diagnostics);

static void append_sheet(Buffer *files)
{
    enum { WIDTH = 40, HEIGHT = 16 };
    static Buffer png;
    if (png.size == 0) {
        Image image = image_create(WIDTH, HEIGHT);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            image.pixels[i] = i % 8 > 1 && i % 8 < 6 ? 0xFF804020U : 0xFFFF00FFU;
        }
        image_encode_png(canvas_of_image(&image), true, &png);
        image_free(&image);
    }
    buffer_append_text(files, "sprites/barrel.png\n");
    buffer_append(files, png.bytes, png.size);
    buffer_append_text(files, "@@\n");
}

/* The input is the file `name`, in a mod that also has a sheet. */
static void fuzz_in_mod(const char *name, const uint8_t *bytes, size_t size, ModUser *use)
{
    Buffer files = {0};
    Diagnostics diagnostics = {0};
    append_sheet(&files);
    buffer_format(&files, "%s\n", name);
    buffer_append(&files, bytes, size);
    Content *content = fuzz_open_mod((Reader){files.bytes, files.size}, &diagnostics);
    if (content != NULL) {
        use(content, &diagnostics);
    }
    content_close(content);
    buffer_free(&files);
    fuzz_finish(&diagnostics);
}

static void use_sheet(Content *content, Diagnostics *diagnostics)
{
    const Tables *tables = shipped_tables();
    const SpriteId id = tables->actors[tables_find_actor(tables, "barrel")].sprite;
    for (int32_t in_hands = 0; in_hands < 2; in_hands++) {
        ArtLoader loader = {content, fuzz_brawl(), diagnostics};
        Sprite *sprite = NULL;
        art_plan_sprite(&loader, tables, id, (1U << FRAME_LETTERS) - 1, in_hands, &sprite);
        if (!loader.failed && art_run_job(&loader)) {
            diagnostics_move(&loader.first_job->faults, SEVERITY_WARNING, diagnostics);
            sprite_free(sprite);
        }
        art_release_loader(&loader);
    }
}

void fuzz_sprite(const uint8_t *bytes, size_t size)
{
    fuzz_in_mod("sprites/barrel.ini", bytes, size, use_sheet);
}

void fuzz_aseprite(const uint8_t *bytes, size_t size)
{
    fuzz_in_mod("sprites/barrel.json", bytes, size, use_sheet);
}

static void use_map(Content *content, Diagnostics *diagnostics)
{
    Buffer map = {0};
    if (content_read_file(content, "fuzz.zip/a.tmx", &map, diagnostics)) {
        fuzz_map_in(content, "fuzz.zip/a.tmx", map.bytes, map.size);
    }
    buffer_free(&map);
}

/* The map is followed by its project, tilesets and templates. */
void fuzz_project(const uint8_t *bytes, size_t size)
{
    fuzz_in_mod("a.tmx", bytes, size, use_map);
}

static void use_upgrades(Content *content, Diagnostics *diagnostics)
{
    Upgrades upgrades = upgrades_load(content, diagnostics);
    int32_t offers[UPGRADES_OFFERED];
    if (upgrades_offer(&upgrades, shipped_tables(), 1, DESCENT_DEPTH_MAX, offers) > 0) {
        const TableSource *table = &upgrades.items[offers[0]].table;
        fuzz_try_tables(table->bytes, table->size);
    }
    arena_free(&upgrades.arena);
}

void fuzz_upgrade(const uint8_t *bytes, size_t size)
{
    fuzz_in_mod("descent/upgrades/a.ini", bytes, size, use_upgrades);
}

static void use_pacing(Content *content, Diagnostics *diagnostics)
{
    Pacing pacing;
    if (pacing_load(&pacing, content, shipped_tables(), diagnostics)) {
        Level level = *fuzz_brawl();
        Stocking stocking = {&pacing, 3, &(Random){1}};
        stock_room(&stocking, &(Placed){&(Room){.level = &level, .part = ROOM_START}});
        free(stocking.things);
    }
    pacing_free(&pacing);
}

void fuzz_pacing(const uint8_t *bytes, size_t size)
{
    fuzz_in_mod("descent/pacing.ini", bytes, size, use_pacing);
}

static void use_room(Content *content, Diagnostics *diagnostics)
{
    descent_check_room(content, shipped_tables(), FUZZ_FOLDER "/room.cmap", diagnostics);
}

void fuzz_room(const uint8_t *bytes, size_t size)
{
    static const char POOL[] = "[pool rifleman]\nsexton\n";
    fuzz_put_file("room.cmap", bytes, size);
    fuzz_in_mod("descent/pacing.ini", (const uint8_t *)POOL, sizeof POOL - 1, use_room);
}
