/* The ground of a player who overlaps something solid. What the rules allow there depends on the
 * direction of each step, so it is traced over a fine lattice with the simulation's own sweeps. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/flood_fill.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/nav/scenery.h"

/* A step goes up to STRIDE points along each axis. */
enum { STRIDE = 2, STEP_SPAN = 2 * STRIDE + 1, STEP_COUNT = STEP_SPAN * STEP_SPAN };
enum { SIDE_POINTS_MAX = 192, HOLDERS_MAX = 16, WAYS_OUT_MAX = 7, EFFORT_OF_A_SWEEP = 8 };

typedef struct {
    uint32_t steps; /* a bit for each that is allowed from here */
    bool reached;
    WedgeMask ways_out;
} Point;

typedef struct {
    Builder *builder;
    Box holders[HOLDERS_MAX]; /* where the player overlaps each of the things that wedge them */
    int32_t holder_count;
    World scenery;    /* without the doors and push-walls that can be got out of the way first */
    IntList fixtures; /* the slots of those nearby */

    IntList xs, ys; /* of its lines, which are at most `pitch` apart */
    Fixed pitch;
    int32_t width, height;
    Point *points;
    int32_t origin;
    IntList leaps; /* the points that only a long first step leads to */
} Lattice;

static void add_holder(Lattice *lattice, Box box)
{
    Builder *builder = lattice->builder;
    if (!box_meets(box, (Box){builder->origin, builder->origin})) {
        return;
    }
    if (lattice->holder_count == HOLDERS_MAX) {
        builder_limit(builder, true, LIMIT_START, puzzle_cell_at(builder->puzzle, builder->origin));
        return;
    }
    builder->wedge_bounds =
        lattice->holder_count > 0 ? box_including(builder->wedge_bounds, box) : box;
    lattice->holders[lattice->holder_count++] = box;
}

/* Not a door that the player can open from where they are. */
static bool is_shut(Builder *builder, int32_t x, int32_t y)
{
    const CellMask blocks = grid_blocks(builder->grid, x, y);
    return (blocks & (BLOCK_WALL | BLOCK_GRATE)) ||
           ((blocks & BLOCK_DOOR) && builder_pass_cell(builder, 0, x, y) != 0);
}

static void find_holders(Lattice *lattice)
{
    Builder *builder = lattice->builder;
    const CellRange cells = cells_under(box_around(builder->origin, builder->puzzle->radius));
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            if (is_shut(builder, x, y)) {
                add_holder(lattice, puzzle_touching(builder->puzzle, box_of_cell(x, y)));
            }
        }
    }
    for (int32_t i = 0; i < builder->footprint_count; i++) {
        if (builder->footprints[i].gives == NONE) {
            add_holder(lattice, builder->footprints[i].box);
        }
    }
}

/* The patches get terms for the cells that are cleared here. */
static void gather_obstacles(Lattice *lattice, Box near)
{
    Builder *builder = lattice->builder;
    const World *world = builder->world;
    const size_t area = grid_cell_count(builder->grid);
    const Box body = box_around(builder->origin, builder->puzzle->radius);
    const CellRange cells = grid_clip(builder->grid, cells_under(near));
    lattice->scenery = scenery_create(world);
    lattice->scenery.grid.blocks = memory_copy(builder->grid->blocks, area, sizeof(CellMask));
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            if (!builder_is_solid(builder, x, y, STOPS_BODIES) &&
                !(is_shut(builder, x, y) && box_overlaps(body, box_of_cell(x, y)))) {
                lattice->scenery.grid.blocks[y * lattice->scenery.grid.width + x] = 0;
            }
        }
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if (builder->is_fixture[thing->actor] && thing->id != 0 &&
            box_overlaps(near, thing_box(thing))) {
            int_list_add(&lattice->fixtures, world->things.order[i]);
        }
    }
}

static void add_line(IntList *lines, Fixed line)
{
    int32_t at = 0;
    while (at < lines->count && lines->items[at] < line) {
        at++;
    }
    if (at > 0 && at < lines->count && lines->items[at] != line) {
        int_list_add(lines, 0);
        memmove(&lines->items[at + 1], &lines->items[at],
                (size_t)(lines->count - 1 - at) * sizeof line);
        lines->items[at] = line;
    }
}

static void add_cross(Lattice *lattice, Vec2 point)
{
    add_line(&lattice->xs, point.x);
    add_line(&lattice->ys, point.y);
}

static IntList even_lines(Fixed low, Fixed high, Fixed pitch)
{
    IntList lines = {0};
    Fixed line = low / pitch * pitch;
    do {
        int_list_add(&lines, line);
        line += pitch;
    } while (line <= high);
    return lines;
}

/* A way may have no width: straight on from the origin, or along the edge of a thing or a wall. So
 * lines run there, and on whole units. */
static void lay_out(Lattice *lattice)
{
    const Builder *builder = lattice->builder;
    const Vec2 size = vec2_sub(builder->wedge_bounds.max, builder->wedge_bounds.min);
    lattice->pitch = (int_max(size.x, size.y) / (SIDE_POINTS_MAX * FIXED_UNIT) + 1) * FIXED_UNIT;
    const Box whole = box_grown(builder->wedge_bounds, (STRIDE + 3) * lattice->pitch);
    gather_obstacles(lattice, box_grown(whole, builder->puzzle->radius));
    lattice->xs = even_lines(whole.min.x, whole.max.x, lattice->pitch);
    lattice->ys = even_lines(whole.min.y, whole.max.y, lattice->pitch);
    add_cross(lattice, builder->origin);
    for (int32_t i = 0; i < lattice->fixtures.count && i < HOLDERS_MAX; i++) {
        const Box edges =
            box_grown(thing_box(&builder->world->things.slots[lattice->fixtures.items[i]]),
                      builder->puzzle->radius);
        add_cross(lattice, edges.min);
        add_cross(lattice, box_centre(edges));
        add_cross(lattice, edges.max);
    }
    lattice->width = lattice->xs.count;
    lattice->height = lattice->ys.count;
    lattice->points = memory_alloc((size_t)lattice->width * (size_t)lattice->height, sizeof(Point));
}

static Vec2 position_of(const Lattice *lattice, int32_t point)
{
    return (Vec2){lattice->xs.items[point % lattice->width],
                  lattice->ys.items[point / lattice->width]};
}

static int32_t offset_of(const Lattice *lattice, int32_t step)
{
    return (step / STEP_SPAN - STRIDE) * lattice->width + step % STEP_SPAN - STRIDE;
}

static bool is_held(const Lattice *lattice, int32_t point)
{
    const Vec2 position = position_of(lattice, point);
    bool held = false;
    for (int32_t i = 0; i < lattice->holder_count; i++) {
        held |= box_meets(lattice->holders[i], (Box){position, position});
    }
    return held;
}

static bool may_step(const Lattice *lattice, Vec2 from, int32_t to)
{
    Builder *builder = lattice->builder;
    return builder_spend(builder, EFFORT_OF_A_SWEEP + lattice->fixtures.count) &&
           scenery_allows(&lattice->scenery, world_thing(builder->world, builder->player->body),
                          from, vec2_sub(position_of(lattice, to), from));
}

static void spread_from(Lattice *lattice, int32_t first)
{
    IntList queue = {0};
    int_list_add(&queue, first);
    lattice->points[first].reached = true;
    for (int32_t i = 0; i < queue.count; i++) {
        const int32_t from = queue.items[i];
        const bool held = is_held(lattice, from);
        for (int32_t step = 0; step < STEP_COUNT && held; step++) {
            const int32_t to = from + offset_of(lattice, step);
            if (!may_step(lattice, position_of(lattice, from), to)) {
                continue;
            }
            lattice->points[from].steps |= 1U << step;
            if (!lattice->points[to].reached) {
                lattice->points[to].reached = true;
                int_list_add(&queue, to);
            }
        }
    }
    free(queue.items);
}

/* Between two things the start may have only a fan of directions too narrow for short steps. */
static void explore(Lattice *lattice)
{
    enum { LEAP = 12 };
    const Vec2 origin = lattice->builder->origin;
    while (!vec2_is_zero(vec2_sub(position_of(lattice, lattice->origin), origin))) {
        lattice->origin++;
    }
    spread_from(lattice, lattice->origin);
    const int32_t own_x = lattice->origin % lattice->width;
    const int32_t own_y = lattice->origin / lattice->width;
    for (int32_t y = int_max(own_y - LEAP, 1); y <= int_min(own_y + LEAP, lattice->height - 2);
         y++) {
        for (int32_t x = int_max(own_x - LEAP, 1); x <= int_min(own_x + LEAP, lattice->width - 2);
             x++) {
            const int32_t to = y * lattice->width + x;
            if (!lattice->points[to].reached && is_held(lattice, to) &&
                may_step(lattice, origin, to)) {
                int_list_add(&lattice->leaps, to);
                spread_from(lattice, to);
            }
        }
    }
}

static bool is_clear_ground(const void *context, int32_t x, int32_t y)
{
    const Lattice *lattice = context;
    return lattice->points[y * lattice->width + x].reached &&
           !is_held(lattice, y * lattice->width + x);
}

/* Gives the bit to the points, and to all that lead to them. */
static void mark_way_out(Lattice *lattice, const int32_t *points, int32_t count, WedgeMask bit)
{
    IntList queue = {0};
    for (int32_t i = 0; i < count; i++) {
        int_list_add(&queue, points[i]);
    }
    for (int32_t i = 0; i < queue.count; i++) {
        for (int32_t step = 0; step < STEP_COUNT; step++) {
            const int32_t from = queue.items[i] - offset_of(lattice, step);
            if (from >= 0 && from < lattice->width * lattice->height &&
                (lattice->points[from].steps >> step & 1) &&
                !(lattice->points[from].ways_out & bit)) {
                lattice->points[from].ways_out |= bit;
                int_list_add(&queue, from);
            }
        }
    }
    for (int32_t i = 0; i < count; i++) {
        lattice->points[points[i]].ways_out |= bit;
    }
    free(queue.items);
}

/* Each stretch of clear ground that the steps come to is one way out. */
static void find_ways_out(Lattice *lattice)
{
    FloodFill clear = flood_fill_create(lattice->width, lattice->height, is_clear_ground, lattice);
    int32_t found = 0;
    for (int32_t point = 0; point < lattice->width * lattice->height; point++) {
        const int32_t known = clear.count;
        flood_fill_add(&clear, point % lattice->width, point / lattice->width);
        flood_fill_spread(&clear);
        if (clear.count > known) {
            mark_way_out(lattice, clear.cells + known, clear.count - known,
                         (WedgeMask)(1U << int_min(found++, WAYS_OUT_MAX - 1)));
        }
    }
    flood_fill_free(&clear);
}

/* It lengthens a strip above it, if one is as wide. */
static void add_strip(Builder *builder, Strip strip)
{
    for (int32_t i = 0; i < builder->strip_count; i++) {
        Strip *old = &builder->strips[i];
        if (old->wedge == strip.wedge && old->box.min.x == strip.box.min.x &&
            old->box.max.x == strip.box.max.x && box_meets(old->box, strip.box)) {
            old->box.min.y = int_min(old->box.min.y, strip.box.min.y);
            old->box.max.y = int_max(old->box.max.y, strip.box.max.y);
            return;
        }
    }
    builder->strips = memory_reserve(builder->strips, &builder->strip_capacity,
                                     (size_t)builder->strip_count + 1, sizeof strip);
    builder->strips[builder->strip_count++] = strip;
}

/* Grown so that the strips of points a step apart touch. */
static void add_run(const Lattice *lattice, Box run, WedgeMask ways_out)
{
    const Box box = box_grown(run, lattice->pitch);
    for (int32_t i = 0; i < lattice->holder_count; i++) {
        if (box_meets(box, lattice->holders[i]) &&
            builder_spend(lattice->builder, lattice->builder->strip_count)) {
            add_strip(lattice->builder,
                      (Strip){box_common(box, lattice->holders[i]), WEDGED | ways_out});
        }
    }
}

static void bridge_leaps(Lattice *lattice)
{
    const Vec2 origin = lattice->builder->origin;
    for (int32_t i = 0; i < lattice->leaps.count; i++) {
        const WedgeMask ways_out = lattice->points[lattice->leaps.items[i]].ways_out;
        if ((ways_out & ~lattice->points[lattice->origin].ways_out) == 0) {
            continue;
        }
        const Vec2 leap = vec2_sub(position_of(lattice, lattice->leaps.items[i]), origin);
        const int32_t count = vec2_length(leap) / lattice->pitch + 1;
        lattice->points[lattice->origin].ways_out |= ways_out;
        for (int32_t j = 1; j < count; j++) {
            const Vec2 point = vec2_add(origin, vec2_scale(leap, j, count));
            add_run(lattice, (Box){point, point}, ways_out);
        }
    }
}

static void make_strips(const Lattice *lattice)
{
    const Point *points = lattice->points;
    /* The first and last columns are never reached, so no run wraps round. */
    for (int32_t first = 0, last = 0; first < lattice->width * lattice->height; first = ++last) {
        if (points[first].reached) {
            while (points[last + 1].reached &&
                   points[last + 1].ways_out == points[first].ways_out) {
                last++;
            }
            add_run(lattice, (Box){position_of(lattice, first), position_of(lattice, last)},
                    points[first].ways_out);
        }
    }
}

void wedge_find(Builder *builder)
{
    Lattice lattice = {builder};
    find_holders(&lattice);
    if (lattice.holder_count == 0) {
        return;
    }
    lay_out(&lattice);
    explore(&lattice);
    find_ways_out(&lattice);
    bridge_leaps(&lattice);
    make_strips(&lattice);
    free(lattice.scenery.grid.blocks);
    scenery_free(&lattice.scenery);
    free(lattice.fixtures.items);
    free(lattice.points);
    free(lattice.leaps.items);
    free(lattice.xs.items);
    free(lattice.ys.items);
}
