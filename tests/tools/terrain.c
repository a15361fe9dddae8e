#include "terrain.h"

#include <string.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/random.h"

enum { SIDE_MAX = 40, ROOF = 20 };

typedef struct {
    Random random;
    int32_t width, height;
    char cells[SIDE_MAX][SIDE_MAX];
    int32_t floors[SIDE_MAX][SIDE_MAX], ceilings[SIDE_MAX][SIDE_MAX];
} Terrain;

static int32_t roll(Terrain *land, int32_t sides)
{
    return random_below(&land->random, sides);
}

static Vec2 any_cell(Terrain *land)
{
    const int32_t x = 1 + roll(land, land->width - 2);
    return (Vec2){x, 1 + roll(land, land->height - 2)};
}

static bool is_inside(const Terrain *land, Vec2 at)
{
    return at.x > 0 && at.y > 0 && at.x < land->width - 1 && at.y < land->height - 1;
}

static Vec2 place(Terrain *land, char symbol)
{
    for (;;) {
        const Vec2 at = any_cell(land);
        if (land->cells[at.y][at.x] == '.') {
            land->cells[at.y][at.x] = symbol;
            return at;
        }
    }
}

static void add_terrace(Terrain *land)
{
    const Vec2 corner = any_cell(land);
    const int32_t width = 1 + roll(land, 6);
    const int32_t height = 1 + roll(land, 6);
    const int32_t floor = roll(land, 9);
    const int32_t ceiling = roll(land, 4) == 0 ? floor + 3 + roll(land, 4) : ROOF;
    for (int32_t i = 0; i < width * height; i++) {
        const Vec2 at = {corner.x + i % width - width / 2, corner.y + i / width - height / 2};
        if (is_inside(land, at)) {
            land->floors[at.y][at.x] = floor;
            land->ceilings[at.y][at.x] = ceiling;
        }
    }
}

/* A wall, a trench or a flight of stairs. */
static void add_line(Terrain *land, int32_t kind)
{
    static const Vec2 STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Vec2 step = STEPS[roll(land, 4)];
    Vec2 at = any_cell(land);
    int32_t floor = land->floors[at.y][at.x];
    for (int32_t left = 2 + roll(land, 7); left > 0 && is_inside(land, at); left--) {
        int32_t *own = &land->floors[at.y][at.x];
        floor += int_sign(*own - floor);
        *own = kind == 0 ? *own : kind == 1 ? 0 : floor;
        land->ceilings[at.y][at.x] = ROOF;
        land->cells[at.y][at.x] = (char)(kind == 0 ? "#######DRG"[roll(land, 10)] : '.');
        at = vec2_add(at, step);
    }
}

static bool may_be_copied(const Terrain *land, int32_t x, int32_t y)
{
    return strchr(".#L", land->cells[y][x]) != NULL;
}

static void add_cut(Terrain *land)
{
    const Vec2 at = any_cell(land);
    const bool differs = land->floors[at.y][at.x - 1] != land->floors[at.y][at.x + 1] ||
                         land->cells[at.y][at.x - 1] != land->cells[at.y][at.x + 1];
    if (differs && may_be_copied(land, at.x, at.y) && may_be_copied(land, at.x - 1, at.y) &&
        may_be_copied(land, at.x + 1, at.y)) {
        land->cells[at.y][at.x] = "/\\"[roll(land, 2)];
    }
}

static void add_features(Terrain *land, int32_t size)
{
    static const char *const FEATURES[] = {"r", "r", "1!", "^!", "P", "Tt", "*", "*", "o", "m"};
    place(land, '@');
    place(land, 'X');
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++) {
        for (const char *symbol = roll(land, 5) < 2 ? FEATURES[i] : ""; *symbol != 0; symbol++) {
            place(land, *symbol);
        }
    }
    for (int32_t i = roll(land, 4 * size * size); i > 0; i--) {
        const Vec2 at = place(land, 'L');
        int32_t *own = &land->floors[at.y][at.x];
        *own = int_max(int_max(land->floors[at.y][at.x - 1], land->floors[at.y][at.x + 1]),
                       int_max(land->floors[at.y - 1][at.x], land->floors[at.y + 1][at.x]));
    }
}

static void append_layer(Buffer *out, const Terrain *land, const char *name, bool floors)
{
    buffer_format(out, "[%s]\n", name);
    for (int32_t y = 0; y < land->height; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            const int32_t steps = floors ? land->floors[y][x] : land->ceilings[y][x];
            buffer_format(out, "%c", "0123456789abcdefghijk"[steps]);
        }
        buffer_append_text(out, "\n");
    }
}

static void add_monsters(Terrain *land, int32_t count, Buffer *things)
{
    static const char *const TYPES[] = {"3004", "3001",      "3002", "3006",
                                        "3005", "shell_box", "2001"};
    for (int32_t i = 0; i < count; i++) {
        const Vec2 at = place(land, 's');
        buffer_format(things, "%s %d.5 %d.5 0\n", TYPES[roll(land, COUNT_OF(TYPES))], at.x, at.y);
    }
}

void terrain_draw(uint64_t seed, int32_t size, bool monsters, Buffer *grid, Buffer *things)
{
    Terrain land = {{seed}, 3 + 8 * size, 3 + 6 * size};
    grid->size = things->size = 0;
    for (int32_t i = 0; i < land.width * land.height; i++) {
        const Vec2 at = {i % land.width, i / land.width};
        land.cells[at.y][at.x] = is_inside(&land, at) ? '.' : '#';
        land.ceilings[at.y][at.x] = ROOF;
    }
    for (int32_t i = 0; i < 9 * size * size; i++) {
        add_terrace(&land);
    }
    for (int32_t i = 0; i < 6 * size * size; i++) {
        add_line(&land, roll(&land, 5));
    }
    add_features(&land, size);
    add_monsters(&land, monsters ? 3 * size * size : 0, things);
    for (int32_t i = roll(&land, 30 * size * size); i > 0; i--) {
        add_cut(&land);
    }
    for (int32_t i = 0; i < land.width * land.height; i++) {
        const Vec2 at = {i % land.width, i / land.width};
        int32_t *ceiling = &land.ceilings[at.y][at.x];
        const char cell = land.cells[at.y][at.x];
        *ceiling =
            strchr(".L", cell) != NULL ? *ceiling : int_max(*ceiling, land.floors[at.y][at.x] + 4);
        buffer_format(grid, "%c%s", cell, at.x == land.width - 1 ? "\n" : "");
    }
    append_layer(grid, &land, "floors", true);
    append_layer(grid, &land, "ceilings", false);
}
