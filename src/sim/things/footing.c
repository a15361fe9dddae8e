#include "things/footing.h"

#include "cinderhold/sim/broadphase.h"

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
            footing.opening.floor = int_max(footing.opening.floor, opening.floor);
            footing.opening.ceiling = int_min(footing.opening.ceiling, opening.ceiling);
            footing.lowest = int_min(footing.lowest, opening.floor);
        }
    }
    const Footing buried = {{body.z, body.z + body.height}, body.z, footing.embedded};
    return footing.lowest == INT32_MAX ? buried : footing;
}

Opening body_opening(const Grid *grid, Body body)
{
    return body_footing(grid, body).opening;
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

HeightRange thing_blocking_heights(const World *world, const Thing *thing)
{
    const uint32_t flags = thing_actor(world, thing)->flags;
    return (flags & (ACTOR_SHOOTABLE | ACTOR_HANG)) == ACTOR_SHOOTABLE ? thing_heights(world, thing)
                                                                       : ALL_HEIGHTS;
}

static const Thing *find_solid(const World *world, Box box, HeightRange heights,
                               const Thing *ignored)
{
    const Thing *lowest = NULL;
    for (ThingQuery near = thing_query_begin(world, box); thing_query_next(&near);) {
        const Thing *other = near.thing;
        if ((other->flags & THING_SOLID) && other != ignored &&
            (lowest == NULL || other->id < lowest->id) &&
            heights_gap(heights, thing_blocking_heights(world, other)) < 0) {
            lowest = other;
        }
    }
    return lowest;
}

const Thing *body_find_solid(const World *world, Box box, const Thing *ignored)
{
    return find_solid(world, box, ALL_HEIGHTS, ignored);
}

bool body_fits(const World *world, Body body, const Thing *ignored)
{
    return body_has_room(&world->grid, body) &&
           find_solid(world, body_box(body), (HeightRange){body.z, body.z + body.height},
                      ignored) == NULL;
}

/* In the same room, it is also on about the same level. */
static bool find_room_within(const World *world, Body *body, const Thing *ignored, int32_t reach,
                             bool same_room)
{
    const Body wanted = *body;
    const int32_t cx = fixed_floor(wanted.position.x);
    const int32_t cy = fixed_floor(wanted.position.y);
    const CellRange cells =
        grid_clip(&world->grid, (CellRange){cx - reach, cy - reach, cx + reach, cy + reach});
    int64_t nearest = INT64_MAX;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const Vec2 gap = vec2_sub(cell_centre(x, y), wanted.position);
            if (vec2_dot(gap, gap) >= nearest) {
                continue;
            }
            const Body there =
                body_standing(&world->grid, cell_centre(x, y), wanted.radius, wanted.height);
            if (body_fits(world, there, ignored) &&
                !(same_room &&
                  (int_abs(there.z - wanted.z) > STEP_HEIGHT ||
                   trace_line(&world->grid, wanted.position, there.position, STOPS_BODIES)
                       .blocked))) {
                nearest = vec2_dot(gap, gap);
                *body = there;
            }
        }
    }
    return nearest != INT64_MAX;
}

Body body_find_room(const World *world, Body body, const Thing *ignored)
{
    enum { NEAR_CELLS = 4 };
    if (!body_fits(world, body, ignored) &&
        !find_room_within(world, &body, ignored, NEAR_CELLS, true) &&
        !find_room_within(world, &body, ignored, NEAR_CELLS, false)) {
        find_room_within(world, &body, ignored, 2 * LEVEL_SIDE_MAX, false);
    }
    return body;
}

Fixed thing_in_the_air(const World *world, const Thing *thing, Fixed z)
{
    const Opening opening = body_opening(&world->grid, body_of(world, thing));
    return int_max(int_min(z, opening.ceiling - FIXED_UNIT), opening.floor + 1);
}

Fixed thing_eye(const World *world, const Thing *thing)
{
    const Fixed height = thing_actor(world, thing)->body_height;
    return thing_in_the_air(world, thing,
                            thing->z + (thing->player != NONE ? EYE_HEIGHT : height * 3 / 4));
}

bool thing_sees(const World *world, const Thing *thing, const Thing *other)
{
    return trace_sight(&world->grid, thing->position, thing_eye(world, thing), other->position,
                       thing_heights(world, other), STOPS_SIGHT, NULL);
}
