/* The ledges that a vent surely throws a player onto: straight up from its middle, and then across
 * in one of eight directions, from a standstill and with room to spare. */
#include "builder.h"

enum {
    REACH_CELLS = 4,
    SPARE = 4 * FIXED_UNIT,
    PACE = 8 * FIXED_UNIT,
    THRUST = (THRUST_RUN - 10) * FIXED_UNIT / 32,
};

/* How far a player gets across while their feet are above `floor`. */
static Fixed distance_above(const Builder *builder, Fixed z, Fixed launch, Fixed highest,
                            Fixed floor)
{
    const Fixed thrust = (Fixed)((int64_t)THRUST * builder->puzzle->pace_percent / 100);
    Fixed distance = 0;
    Fixed speed = 0;
    for (Fixed climb = launch; climb > 0 || z + climb >= floor; climb -= GRAVITY) {
        z = int_min(z + climb, highest);
        climb = z == highest ? int_min(climb, 0) : climb;
        speed = z >= floor ? speed * FRICTION_32NDS / 32 + thrust : 0;
        distance += speed;
    }
    return distance;
}

/* What a body would meet there, in any pose; false if that could be a wall or a door. */
static bool find_air(Builder *builder, Vec2 point, Opening *air)
{
    const Puzzle *puzzle = builder->puzzle;
    const Box box = box_around(point, puzzle->radius + SPARE);
    const CellRange cells = cells_under(box);
    const PatchId id = puzzle_patch_at(puzzle, point);
    if (id == NONE || puzzle->patches[id].breaks || !builder_spend(builder, 32) ||
        !body_clear_of_walls(&builder->bare, box)) {
        return false;
    }
    FOR_EACH_TERM (term, puzzle, puzzle->patches[id].terms) {
        if (term->kind == TERM_GIVES ? puzzle->effects[term->subject].stirs
                                     : machinery_pose(&puzzle->machinery, term->subject) == NULL ||
                                           term->kind != TERM_NEEDS) {
            return false;
        }
    }
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            for (Half half = HALF_WEST; half < grid_half_count(&builder->bare, x, y); half++) {
                const Ground ground = grid_half(&builder->bare, x, y, half);
                if (!ground.wall) {
                    *air = (Opening){int_max(air->floor, ground.opening.floor),
                                     int_min(air->ceiling, ground.opening.ceiling)};
                }
            }
        }
    }
    return true;
}

static void add_landings(Builder *builder, PatchId vent, Vec2 from, Vec2 to, Fixed clearance)
{
    const Puzzle *puzzle = builder->puzzle;
    FOR_EACH_PATCH (id, puzzle, puzzle_cell_at(puzzle, to)) {
        const Patch *patch = &puzzle->patches[id];
        if (octagon_holds(&patch->shape, to) && patch->zone != puzzle->patches[vent].zone &&
            patch->wedge == 0 &&
            patch->surface.floor > puzzle->patches[vent].surface.floor + STEP_HEIGHT) {
            builder_add_drop(builder, (Drop){vent, id, true, from, to, true, clearance});
        }
    }
}

static void try_way(Builder *builder, PatchId vent, Vec2 from, Vec2 way)
{
    const Puzzle *puzzle = builder->puzzle;
    const Patch *own = &puzzle->patches[vent];
    Opening air = {own->surface.floor, INT32_MAX};
    for (Fixed run = 0; run <= REACH_CELLS * FIXED_CELL; run += PACE) {
        const Vec2 point = vec2_add(from, vec2_scale(way, run, 1));
        if (!find_air(builder, point, &air) || air.ceiling - puzzle->tallness < air.floor + SPARE) {
            return;
        }
        /* Over the edge is far enough: it walks the rest of the way to the cell's middle. */
        const Fixed needed = vec2_length(vec2_scale(way, run - FIXED_CELL / 2, 1));
        const PatchId edge =
            run > 0 && run % FIXED_CELL == 0
                ? puzzle_patch_at(puzzle, vec2_sub(point, vec2_scale(way, FIXED_CELL / 2, 1)))
                : NONE;
        if (edge != NONE &&
            distance_above(builder, own->surface.floor, own->launch, air.ceiling - puzzle->tallness,
                           air.floor + SPARE) >=
                (puzzle->patches[edge].surface.floor == grid_floor_at(&builder->bare, point)
                     ? needed
                     : vec2_length(vec2_scale(way, run, 1)))) {
            add_landings(builder, vent, from, point, air.floor + SPARE);
        }
    }
}

void vents_find_sure(Builder *builder, PatchId id)
{
    const Puzzle *puzzle = builder->puzzle;
    const Patch *patch = &puzzle->patches[id];
    if (puzzle->generous || patch->launch <= 0 || patch->swept != 0 || patch->wedge != 0 ||
        patch->surface.lift != NONE) {
        return;
    }
    const Vec2 centre = puzzle_cell_centre(puzzle, puzzle_cell_of(puzzle, id));
    for (int32_t i = 0; i < 9 && octagon_holds(&patch->shape, centre); i++) {
        if (i != 4) {
            try_way(builder, id, centre, (Vec2){i % 3 - 1, i / 3 - 1});
        }
    }
}
