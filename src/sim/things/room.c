/* Whether a body fits among the others, and the nearest place where it does. */
#include "cinderhold/sim/body.h"
#include "cinderhold/sim/broadphase.h"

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
