#include "effects/surfaces.h"

#define STRIDE_CELLS 0.06F

static const Door *door_under(const Grid *grid, Point at)
{
    return grid_door(grid, float_floor(at.x), float_floor(at.y));
}

/* How far the leaf on that side has slid, in x or y. */
static float leaf_shift(const Door *door, Point at, float between)
{
    const Leaves leaves = door_leaves(door, between);
    return (door->runs_east ? at.x : at.y) < leaves.middle ? -leaves.slid : leaves.slid;
}

/* Where the step from `near` to `far` crosses a plane. */
static Point3 crossing(Point3 near, Point3 far, Point normal, Point on_plane)
{
    const Point3 way = point3_between(near, far);
    const float gap = normal.x * (on_plane.x - near.x) + normal.y * (on_plane.y - near.y);
    return point3_along(near, way, gap / float_max(normal.x * way.x + normal.y * way.y, 1e-6F));
}

static bool meets_door(const Grid *grid, Point3 near, Point3 far, Surface *surface)
{
    const Door *door = door_under(grid, point3_place(far));
    const Point middle = {floorf(far.x) + 0.5F, floorf(far.y) + 0.5F};
    if (door == NULL || (door->runs_east ? (near.y < middle.y) == (far.y < middle.y)
                                         : (near.x < middle.x) == (far.x < middle.x))) {
        return false;
    }
    const Point normal =
        door->runs_east ? (Point){0, far.y > near.y ? 1 : -1} : (Point){far.x > near.x ? 1 : -1, 0};
    *surface =
        (Surface){crossing(near, far, normal, middle), normal, RIDES_DOOR, point3_place(far)};
    return door->opened == 0;
}

/* `far` differs from `near` in x or in y, and is solid. */
static Surface side_between(const Grid *grid, Point3 near, Point3 far, Rides rides)
{
    const Vec2 cell = {float_floor(far.x), float_floor(far.y)};
    Point normal = {(float)(cell.x - float_floor(near.x)), (float)(cell.y - float_floor(near.y))};
    const Point on_plane = {(float)cell.x + 0.5F - normal.x / 2,
                            (float)cell.y + 0.5F - normal.y / 2};
    if (normal.x == 0 && normal.y == 0) {
        normal = cut_normal(cut_of_cell(grid, cell.x, cell.y), half_at(grid, point3_place(far)));
    }
    return (Surface){crossing(near, far, normal, on_plane), normal, rides, point3_place(far)};
}

typedef enum { MET_AIR, MET_SURFACE, MET_SKY } Meeting;

static Meeting step_across(const Grid *grid, Point3 near, Point3 far, Surface *surface)
{
    const Sector sector = sector_under(grid, point3_place(far), 1);
    if (!sector.wall && far.z >= sector.floor && (far.z <= sector.ceiling || sector.sky)) {
        return meets_door(grid, near, far, surface) ? MET_SURFACE : MET_AIR;
    }
    const Rides rides = sector.wall            ? RIDES_NOTHING
                        : far.z < sector.floor ? RIDES_FLOOR
                                               : RIDES_CEILING;
    *surface = side_between(grid, near, far, rides);
    surface->at.z -= sector.wall ? 0 : rides == RIDES_FLOOR ? sector.floor : sector.ceiling;
    return MET_SURFACE;
}

static Meeting step_up(const Grid *grid, Point3 far, Surface *surface)
{
    const Sector sector = sector_under(grid, point3_place(far), 1);
    if (far.z >= sector.floor && far.z <= sector.ceiling) {
        return MET_AIR;
    }
    const bool is_floor = far.z < sector.floor;
    *surface = (Surface){
        {far.x, far.y, 0}, {0}, is_floor ? RIDES_FLOOR : RIDES_CEILING, point3_place(far)};
    return is_floor || !sector.sky ? MET_SURFACE : MET_SKY;
}

/* One axis at a time, so that a step crosses one plane. */
bool surface_find(const Grid *grid, Point3 from, Point3 way, float reach, Surface *surface)
{
    const float share = STRIDE_CELLS / sqrtf(float_max(point3_dot(way, way), 1e-12F));
    const Sector start = sector_under(grid, point3_place(from), 1);
    if (start.wall || start.floor >= start.ceiling) {
        return false;
    }
    from.z = float_max(start.sky ? from.z : float_min(from.z, start.ceiling), start.floor);
    Meeting met = MET_AIR;
    for (int32_t left = (int32_t)(reach / STRIDE_CELLS) + 1; left > 0 && met == MET_AIR; left--) {
        const Point3 to = point3_along(from, way, share);
        const Point3 corner = {to.x, from.y, from.z};
        met = step_across(grid, from, corner, surface);
        met =
            met != MET_AIR ? met : step_across(grid, corner, (Point3){to.x, to.y, from.z}, surface);
        met = met != MET_AIR ? met : step_up(grid, to, surface);
        from = to;
    }
    return met == MET_SURFACE;
}

Point3 surface_point(const Grid *grid, const Surface *surface, float between)
{
    Point3 at = surface->at;
    if (surface->rides == RIDES_DOOR) {
        const Door *door = door_under(grid, surface->owner);
        *(door->runs_east ? &at.x : &at.y) += leaf_shift(door, surface->owner, between);
    } else if (surface->rides != RIDES_NOTHING) {
        const Sector sector = sector_under(grid, surface->owner, between);
        at.z += surface->rides == RIDES_FLOOR ? sector.floor : sector.ceiling;
    }
    return at;
}
