/* Questions about a puzzle's ground. */
#include "cinderhold/nav/puzzle.h"

Box puzzle_touching(const Puzzle *puzzle, Box box)
{
    return box_grown(box, puzzle->radius - 1);
}

static int32_t rank_of(const Patch *patch)
{
    return 4 * patch->wedge + 2 * patch->at_rest + patch->as_now;
}

/* Of those that hold the point, the one with the most ways out of a wedge, up to `most`. */
static PatchId find_patch(const Puzzle *puzzle, Vec2 point, WedgeMask most)
{
    if ((uint32_t)fixed_floor(point.x) >= (uint32_t)puzzle->width ||
        (uint32_t)fixed_floor(point.y) >= (uint32_t)puzzle->height) {
        return NONE;
    }
    PatchId best = NONE;
    FOR_EACH_PATCH (id, puzzle, puzzle_cell_at(puzzle, point)) {
        const Patch *patch = &puzzle->patches[id];
        if (patch->wedge <= most && octagon_holds(&patch->shape, point) &&
            (best == NONE || rank_of(patch) > rank_of(&puzzle->patches[best]))) {
            best = id;
        }
    }
    return best;
}

PatchId puzzle_patch_at(const Puzzle *puzzle, Vec2 point)
{
    return find_patch(puzzle, point, 0);
}

PatchId puzzle_patch_under(const Puzzle *puzzle, Vec2 point)
{
    return find_patch(puzzle, point, UINT8_MAX);
}

PatchId puzzle_patch_near(const Puzzle *puzzle, Vec2 point)
{
    PatchId best = puzzle_patch_under(puzzle, point);
    if (best != NONE) {
        return best;
    }
    int64_t nearest = (int64_t)FIXED_CELL * FIXED_CELL;
    const CellRange cells = cells_under(box_around(point, FIXED_CELL));
    for (int32_t y = int_max(cells.y0, 0); y <= int_min(cells.y1, puzzle->height - 1); y++) {
        for (int32_t x = int_max(cells.x0, 0); x <= int_min(cells.x1, puzzle->width - 1); x++) {
            FOR_EACH_PATCH (patch, puzzle, y * puzzle->width + x) {
                const Vec2 gap =
                    vec2_sub(octagon_nearest(puzzle->patches[patch].shape, point), point);
                if (vec2_dot(gap, gap) < nearest &&
                    (puzzle->patches[patch].at_rest || !puzzle->patches[patch].posed)) {
                    nearest = vec2_dot(gap, gap);
                    best = patch;
                }
            }
        }
    }
    return best;
}

Surface surface_of_cell(const Grid *grid, Vec2 cell)
{
    const Opening opening = grid->openings[cell.y * grid->width + cell.x];
    const Lift *lift = grid->lift_count > 0 ? grid_lift(grid, cell.x, cell.y) : NULL;
    if (lift == NULL) {
        return (Surface){opening.floor, opening.floor, opening.ceiling, NONE};
    }
    const Fixed rest = level_opening(grid->level, cell.x, cell.y).floor;
    const Fixed lowest = lift_floor(lift, rest, lift->travel);
    return (Surface){rest, lowest, opening.ceiling,
                     lowest < rest ? (int32_t)(lift - grid->lifts) : NONE};
}

/* A lift that has no room for the player at rest is stood on at its bottom. */
HeightRange puzzle_feet(const Puzzle *puzzle, PatchId patch)
{
    const Surface *own = &puzzle->patches[patch].surface;
    if (puzzle->tops != NULL) {
        return (HeightRange){own->lowest, puzzle->tops[patch]};
    }
    const bool fits = own->ceiling - own->floor >= puzzle->tallness;
    return fits ? (HeightRange){own->floor, own->floor} : (HeightRange){own->lowest, own->lowest};
}

HeightRange puzzle_feet_to_take(const Puzzle *puzzle, const Grid *grid, const ActorDef *def,
                                Vec2 position, Fixed raised)
{
    const Vec2 cell = level_source_at(grid->level, position);
    if (!grid_contains(grid, cell.x, cell.y) ||
        (puzzle->generous && (grid->changes[cell.y * grid->width + cell.x] & ~CHANGES_LIFT))) {
        return ALL_HEIGHTS;
    }
    const Surface under = surface_of_cell(grid, cell);
    return (HeightRange){(puzzle->generous ? under.lowest : under.floor) + raised -
                             puzzle->tallness,
                         under.floor + raised + def->body_height};
}
