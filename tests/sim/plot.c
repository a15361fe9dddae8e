#include "plot.h"

#include <math.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "map/fixtures.h"
#include "support/shipped.h"
#include "things/things.h"

Level *plot_level(int32_t side)
{
    Level *level = level_create("plot");
    level->width = level->height = side;
    level->style_count = CELL_KIND_COUNT;
    level->styles = arena_alloc(&level->arena, CELL_KIND_COUNT, sizeof(CellStyle));
    level->cells = arena_alloc(&level->arena, (size_t)side * (size_t)side, sizeof(uint16_t));
    for (CellKind kind = 0; kind < CELL_KIND_COUNT; kind++) {
        level->styles[kind].kind = kind;
    }
    for (int32_t i = 0; i < side * side; i++) {
        level->cells[i] = CELL_FLOOR;
    }
    return level;
}

Scene *plot_open(Level *level)
{
    const WorldSetup setup = world_default_setup();
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->level = level;
    scene->world = world_create(level, shipped_tables(), &setup);
    scene_body(scene)->flags = 0;
    return scene;
}

Scene *plot_random(Random *random, int32_t side)
{
    static const CellKind KINDS[] = {CELL_WALL, CELL_WALL, CELL_WALL,  CELL_DOOR,
                                     CELL_DOOR, CELL_DOOR, CELL_GRATE, CELL_PUSHWALL};
    Level *level = plot_level(side);
    for (int32_t left = random_below(random, 2 * side); left > 0; left--) {
        const CellKind kind = KINDS[random_below(random, COUNT_OF(KINDS))];
        const int32_t stride = random_below(random, 2) == 0 ? 1 : side;
        const int32_t length = kind == CELL_DOOR ? 1 + random_below(random, 3) : 1;
        const int32_t first = random_below(random, side * side);
        for (int32_t i = 0; i < length; i++) {
            level->cells[(first + i * stride) % (side * side)] = (uint16_t)kind;
        }
    }
    Scene *scene = plot_open(level);
    Grid *grid = &scene->world->grid;
    for (int32_t i = 0; i < grid->door_count; i++) {
        grid->doors[i].opened = int_clamp(random_below(random, 48) - 8, 0, DOOR_SLIDE_TICS);
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        pushwall_push(scene->world, &grid->pushwalls[i], (Face)random_below(random, FACE_COUNT));
    }
    for (int32_t tics = random_below(random, 70); tics > 0; tics--) {
        pushwalls_tic(scene->world);
    }
    return scene;
}

Thing *plot_body(Scene *scene, Vec2 centre, Fixed radius)
{
    Thing *thing = thing_spawn(scene->world, scene_actor(scene, "barrel"), centre, 0);
    if (thing == NULL) {
        abort();
    }
    filing_withdraw(&scene->world->things, thing);
    thing->radius = radius;
    filing_enter(scene->world, thing);
    return thing;
}

static Fixed coordinate(Random *random, int32_t side)
{
    static const Fixed GRAINS[8] = {FIXED_CELL,     FIXED_CELL,     FIXED_CELL / 2, FIXED_CELL / 2,
                                    FIXED_CELL / 2, FIXED_CELL / 8, FIXED_UNIT,     1};
    const Fixed grain = GRAINS[random_below(random, 8)];
    const Fixed round = random_below(random, side * FIXED_CELL / grain) * grain;
    const int32_t hair = random_below(random, 16);
    return int_max(round + (hair == 0) - (hair == 1), 0);
}

Vec2 plot_point(Random *random, int32_t side)
{
    const Fixed x = coordinate(random, side);
    return (Vec2){x, coordinate(random, side)};
}

static int32_t add_leaves(const Door *door, Box *solids)
{
    if (door->opened == 32) {
        return 0;
    }
    const Vec2 low = {door->cells.x0 * FIXED_CELL, door->cells.y0 * FIXED_CELL};
    const Vec2 high = {(door->cells.x1 + 1) * FIXED_CELL, (door->cells.y1 + 1) * FIXED_CELL};
    const Vec2 middle = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    const Fixed leaf =
        (door->runs_east ? high.x - low.x : high.y - low.y) / 64 * (32 - door->opened);
    solids[0] = door->runs_east ? (Box){{low.x, middle.y}, {low.x + leaf, middle.y}}
                                : (Box){{middle.x, low.y}, {middle.x, low.y + leaf}};
    solids[1] = door->runs_east ? (Box){{high.x - leaf, middle.y}, {high.x, middle.y}}
                                : (Box){{middle.x, high.y - leaf}, {middle.x, high.y}};
    return 2;
}

int32_t plot_solids(const Scene *scene, bool with_grates, Box *solids)
{
    const Grid *grid = &scene->world->grid;
    const Fixed side = grid->width * FIXED_CELL;
    int32_t count = 0;
    solids[count++] = (Box){{0, 0}, {side, 0}};
    solids[count++] = (Box){{0, 0}, {0, side}};
    solids[count++] = (Box){{side, 0}, {side, side}};
    solids[count++] = (Box){{0, side}, {side, side}};
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        const uint16_t kind = scene->level->cells[i];
        if (kind == CELL_WALL || (kind == CELL_GRATE && with_grates)) {
            solids[count++] = box_of_cell(i % grid->width, i / grid->width);
        }
    }
    for (int32_t i = 0; i < grid->door_count; i++) {
        count += add_leaves(&grid->doors[i], &solids[count]);
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        const PushWall *wall = &grid->pushwalls[i];
        const Vec2 slid = angle_vector(wall->toward * ANGLE_90, wall->slid_tics * 2 * FIXED_UNIT);
        solids[count++] = box_around(vec2_add(cell_centre(wall->x, wall->y), slid), FIXED_CELL / 2);
    }
    return count;
}

bool segment_touches(Box box, Vec2 from, Vec2 to)
{
    if ((from.x < box.min.x && to.x < box.min.x) || (from.x > box.max.x && to.x > box.max.x) ||
        (from.y < box.min.y && to.y < box.min.y) || (from.y > box.max.y && to.y > box.max.y)) {
        return false;
    }
    int32_t sides = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int64_t x = (corner & 1 ? box.max.x : box.min.x) - from.x;
        const int64_t y = (corner & 2 ? box.max.y : box.min.y) - from.y;
        const int64_t side = x * (to.y - from.y) - y * (to.x - from.x);
        sides += (side > 0) - (side < 0);
    }
    return sides != 4 && sides != -4;
}

static double axis_entry(Fixed low, Fixed high, Fixed from, Fixed to)
{
    return to == from ? 0 : (double)((to > from ? low : high) - from) / (to - from);
}

double segment_entry(Box box, Vec2 from, Vec2 to)
{
    return fmax(0, fmax(axis_entry(box.min.x, box.max.x, from.x, to.x),
                        axis_entry(box.min.y, box.max.y, from.y, to.y)));
}
