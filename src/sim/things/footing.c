#include "things/footing.h"

Patch patches_under(const Grid *grid, Box box)
{
    const CellRange cells = cells_under(box);
    return (Patch){.x = cells.x0, .y = cells.y0, .grid = grid, .box = box, .cells = cells};
}

bool patch_next(Patch *patch)
{
    do {
        if (patch->next_half == grid_half_count(patch->grid, patch->x, patch->y)) {
            patch->next_half = HALF_WEST;
            patch->y += patch->x >= patch->cells.x1;
            patch->x = patch->x >= patch->cells.x1 ? patch->cells.x0 : patch->x + 1;
        }
        if (patch->y > patch->cells.y1) {
            return false;
        }
        patch->shape = grid_half_shape(patch->grid, patch->x, patch->y, patch->next_half);
        patch->ground = grid_half(patch->grid, patch->x, patch->y, patch->next_half++);
    } while (!shape_overlaps(patch->shape, patch->box));
    return true;
}

/* A square of no size would overlap nothing. */
static Box footprint(Body body)
{
    return box_around(body.position, int_max(body.radius, 1));
}

Footing body_footing(const Grid *grid, Body body)
{
    if (grid->flat) {
        return (Footing){grid->openings[0], grid->openings[0].floor};
    }
    Footing footing = {{INT32_MIN, INT32_MAX}, INT32_MAX};
    for (Patch patch = patches_under(grid, footprint(body)); patch_next(&patch);) {
        const Opening opening = patch.ground.opening;
        if (!patch.ground.wall && body_is_embedded_in(body, opening)) {
            footing.embedded = true;
        } else if (!patch.ground.wall) {
            footing.opening = opening_shared(footing.opening, opening);
            footing.lowest = int_min(footing.lowest, opening.floor);
        }
    }
    const Footing buried = {{body.z, body.z + body.height}, body.z, footing.embedded};
    return footing.lowest == INT32_MAX ? buried : footing;
}

Opening body_opening(const Grid *grid, Body body)
{
    return footing_opening(grid, body);
}

static bool has_headroom(const Grid *grid, Body body)
{
    const Footing footing = body_footing(grid, body);
    const Opening room = grid_ground_at(grid, body.position).opening;
    const Fixed needed =
        int_min(body.height, int_max(room.ceiling - room.floor, WALL_HEIGHT_MIN * FIXED_UNIT));
    return grid->flat ||
           (!footing.embedded &&
            footing.opening.ceiling - int_max(body.z, footing.opening.floor) >= needed);
}

Body body_standing(const Grid *grid, Vec2 position, Fixed radius, Fixed height)
{
    Body low = {position, radius, grid_floor_at(grid, position), height};
    Body high = low;
    for (Patch patch = patches_under(grid, footprint(low)); !grid->flat && patch_next(&patch);) {
        high.z = patch.ground.wall ? high.z : int_max(high.z, patch.ground.opening.floor);
    }
    if (high.z == low.z || has_headroom(grid, high)) {
        return high;
    }
    low.z = body_opening(grid, low).floor;
    return low;
}

bool body_clear_of_walls(const Grid *grid, Box box)
{
    for (Patch patch = patches_under(grid, box); patch_next(&patch);) {
        if (patch.ground.wall) {
            return false;
        }
        Box solids[2];
        const int32_t count = grid_solids(grid, patch.x, patch.y, STOPS_BODIES, true, solids);
        for (int32_t i = 0; i < count; i++) {
            if (box_overlaps(box, solids[i])) {
                return false;
            }
        }
    }
    return true;
}

bool body_has_room(const Grid *grid, Body body)
{
    return body_clear_of_walls(grid, body_box(body)) && has_headroom(grid, body);
}
