#include "hills.h"

#include <string.h>

#include "cinderhold/base/buffer.h"

static const char *const LEGENDS[] = {
    [HILLS_PLAIN] = "ambient = ffffff\n[legend]\n"
                    "W = wall texture=20a000 upper=20d000\n"
                    "V = wall texture=40a000 upper=40d000\n"
                    "a = floor floor=204000 ceiling=207000 texture=60a000 upper=60d000\n"
                    "b = floor floor=404000 ceiling=407000 texture=80a000 upper=80d000\n"
                    "s = floor floor=604000 ceiling=sky texture=a0a000 upper=a0d000\n"
                    "L = lift floor=804000 ceiling=807000 texture=c0a000 upper=c0d000\n"
                    "d = door floor=a04000 ceiling=a07000 texture=e0a000 upper=e0d000\n"
                    "r = grate rail=32 floor=c04000 ceiling=c07000 texture=f0f040\n",
    [HILLS_LIT] = "[legend]\nW = wall texture=brick upper=plaster\nV = wall texture=glow\n"
                  "a = floor texture=ramp upper=plaster\nb = floor floor=glow texture=brick\n"
                  "s = floor floor=earth ceiling=sky\nL = lift texture=glow\nd = door\n"
                  "r = grate rail=32 texture=bars\n"};

char pick(Random *random, const char *choices)
{
    return choices[random_below(random, (int32_t)strlen(choices))];
}

/* A cell is often like the one to its west or north, so that there are long edges too. */
static void fill_layer(Random *random, char cells[HILLS_SIDE][HILLS_SIDE], const char *choices)
{
    for (int32_t y = 0; y < HILLS_SIDE; y++) {
        for (int32_t x = 0; x < HILLS_SIDE; x++) {
            const int32_t copy = x > 0 && y > 0 ? random_below(random, 3) : 0;
            cells[y][x] = (char)(copy == 0   ? pick(random, choices)
                                 : copy == 1 ? cells[y][x - 1]
                                             : cells[y - 1][x]);
        }
    }
}

/* Cuts and panels stand on alternate cells, so that each has neighbours to copy. */
static void fill_grid(Random *random, char cells[HILLS_SIDE][HILLS_SIDE])
{
    fill_layer(random, cells, random_below(random, 2) == 0 ? "aabbs" : "abssss");
    for (int32_t y = 0; y < HILLS_SIDE; y++) {
        for (int32_t x = 0; x < HILLS_SIDE; x++) {
            if (x % (HILLS_SIDE - 1) == 0 || y % (HILLS_SIDE - 1) == 0) {
                cells[y][x] = pick(random, "WWWV");
            } else if (random_below(random, (x + y) % 2 == 0 ? 3 : 9) == 0) {
                cells[y][x] = pick(random, (x + y) % 2 == 0 ? "///\\\\\\drr" : "WVL");
            }
        }
    }
}

void add_layer(Buffer *map, const char *name, const void *cells, int32_t side)
{
    buffer_format(map, "[%s]\n", name);
    for (int32_t y = 0; y < side; y++) {
        buffer_format(map, "%.*s\n", side, (const char *)cells + y * side);
    }
}

Film *hills_open(Random *random, HillsLook look)
{
    static const char *const LIT_THINGS[] = {"tall_red_torch", "barrel", "stoker", "medkit"};
    char grid[HILLS_SIDE][HILLS_SIDE];
    char floors[HILLS_SIDE][HILLS_SIDE];
    char ceilings[HILLS_SIDE][HILLS_SIDE];
    fill_grid(random, grid);
    fill_layer(random, floors, "001122334569");
    fill_layer(random, ceilings, "8acccddgggo");
    Buffer things = {0};
    for (int32_t i = 0; i < 14; i++) {
        const int32_t x = 1 + random_below(random, HILLS_SIDE - 2);
        const int32_t y = 1 + random_below(random, HILLS_SIDE - 2);
        grid[y][x] = 'a';
        floors[y][x] = pick(random, "0123");
        const char *type = i == 0 ? "1" : look == HILLS_LIT ? LIT_THINGS[i % 4] : "24";
        buffer_format(&things, "%s %d.%d %d.%d 0\n", type, x, 4 + i % 3, y, 4 + i / 5);
    }
    Buffer map = {0};
    buffer_format(&map, "[map]\nformat = 2\nstep = %d\n%s", 16 + random_below(random, 9),
                  LEGENDS[look]);
    add_layer(&map, "grid", grid, HILLS_SIDE);
    add_layer(&map, "floors", floors, HILLS_SIDE);
    add_layer(&map, "ceilings", ceilings, HILLS_SIDE);
    buffer_format(&map, "[things]\n%s", buffer_text(&things));
    Film *film = film_open(buffer_text(&map), .god = true);
    buffer_free(&things);
    buffer_free(&map);
    return film;
}

View hills_view(const Film *film, Random *random, int32_t width, int32_t height)
{
    const bool aligned = random_below(random, 4) == 0;
    const Fixed grain = aligned ? ~(FIXED_CELL / 2 - 1) : ~0;
    Vec2 at;
    Ground ground;
    do {
        at.x = random_below(random, HILLS_SIDE * FIXED_CELL) & grain;
        at.y = random_below(random, HILLS_SIDE * FIXED_CELL) & grain;
        ground = grid_ground_at(&film->world->grid, at);
    } while (ground.wall || ground.opening.ceiling - ground.opening.floor < FIXED_CELL / 2);
    const Fixed room = ground.opening.ceiling - ground.opening.floor - FIXED_CELL / 4;
    View view = film_view(film);
    view.viewport = (Rect){0, 0, width, height};
    view.camera.x = (float)at.x / FIXED_CELL;
    view.camera.y = (float)at.y / FIXED_CELL;
    view.camera.height =
        (float)(ground.opening.floor + random_below(random, room)) / FIXED_CELL + 0.125F;
    view.camera.angle = random_next(random) & (aligned ? ~(ANGLE_45 - 1) : UINT32_MAX);
    const int32_t up = random_below(random, 46);
    view.camera.pitch = (float)(up - random_below(random, 46));
    return view;
}
