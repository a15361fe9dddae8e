#include <math.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/body.h"
#include "cinderhold/ui/overhead.h"

enum { RAYS = 48, RAY_PHASES = 5, SIGHT_CELLS = 40 };

/* A third of a turn, which covers all but the widest screens. */
#define FAN (UINT32_MAX / 3)

Explored explored_create(const Level *level)
{
    size_t size = (size_t)(level->width * level->height) / 8 + 1;
    return (Explored){memory_alloc(size, 1), size};
}

void explored_free(Explored *explored)
{
    free(explored->bits);
    *explored = (Explored){0};
}

static void mark_cells(Explored *explored, const Grid *grid, CellRange range)
{
    range = grid_clip(grid, range);
    for (int32_t y = range.y0; y <= range.y1; y++) {
        for (int32_t x = range.x0; x <= range.x1; x++) {
            CellIndex cell = y * grid->width + x;
            explored->bits[cell / 8] |= (uint8_t)(1U << cell % 8);
        }
    }
}

/* The slopes between which a ray can still see, and the floor that it last passed over. */
typedef struct {
    float down, up;
    Fixed floor;
} Horizon;

/* Whether the floor shows between two shares of the ray. Above the eye, only stairs do. */
static bool shows_floor(Horizon *horizon, Ground ground, Fixed eye, float near, float far)
{
    const float floor = (float)(ground.opening.floor - eye);
    const float ceiling = (float)(ground.opening.ceiling - eye);
    const float highest = fmaxf(floor / near, floor / far);
    horizon->up =
        ground.sky ? horizon->up : fminf(horizon->up, fmaxf(ceiling / near, ceiling / far));
    const bool shows = highest >= horizon->down &&
                       fminf(floor / near, floor / far) <= horizon->up &&
                       (floor < 0 || ground.opening.floor <= horizon->floor + STEP_HEIGHT);
    horizon->down = fmaxf(horizon->down, highest);
    horizon->up =
        ground.sky ? horizon->up : fminf(horizon->up, fminf(ceiling / near, ceiling / far));
    horizon->floor = ground.opening.floor;
    return shows;
}

static float share_of(Fraction part)
{
    return fmaxf((float)part.numerator / (float)part.denominator, 1e-6F);
}

static void look_along(Explored *explored, const Grid *grid, const Thing *body, Fixed eye,
                       Vec2 reach)
{
    const Vec2 end = vec2_add(body->position, reach);
    const Trace trace = trace_line(grid, body->position, end, STOPS_SIGHT);
    Horizon horizon = {-INFINITY, INFINITY, body->z};
    GridWalk walk = walk_begin(body->position, end);
    for (bool more = true; more && horizon.down < horizon.up;) {
        const GridWalk here = walk;
        more = walk_next(&walk) && fraction_less(walk.reached, trace.reached);
        const float near = share_of(here.reached);
        const float far = share_of(more ? walk.reached : trace.reached);
        const Vec2 middle =
            vec2_scale(reach, (int64_t)((near + far) * FIXED_CELL), 2 * (int64_t)FIXED_CELL);
        const Ground ground = grid_ground_at(grid, vec2_add(body->position, middle));
        if (!ground.wall && shows_floor(&horizon, ground, eye, near, far)) {
            mark_cells(explored, grid, here.lane);
        }
    }
    if (trace.blocked && horizon.down < horizon.up && horizon.floor < eye) {
        mark_cells(explored, grid, (CellRange){trace.x, trace.y, trace.x, trace.y});
    }
}

void explored_look(Explored *explored, const World *world, int32_t player)
{
    const Grid *grid = &world->grid;
    const Thing *body = world_body(world, player);
    mark_cells(explored, grid, cells_under(thing_box(body)));
    Fixed eye = thing_eye(world, body);
    Angle first =
        body->angle - FAN / 2 + FAN / RAYS / RAY_PHASES * (Angle)(world->tic % RAY_PHASES);
    for (Angle ray = 0; ray < RAYS; ray++) {
        Vec2 reach = angle_vector(first + FAN / RAYS * ray, SIGHT_CELLS * FIXED_CELL);
        look_along(explored, grid, body, eye, reach);
    }
}
