/* Monsters walk in eight directions, a whole step or not at all. */
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "monsters/paths.h"
#include "things/footing.h"
#include "things/gravity.h"
#include "things/things.h"

enum {
    DIAGONAL_THOUSANDTHS = 717,
    NO_PREFERENCE = 10 * FIXED_UNIT,
    SWAP_AXES_CHANCE = 55,
    STAIR_FALL_SPEED = 7 * GRAVITY, /* after a drop of STEP_HEIGHT */
    EAST = 0,
    NORTH = 2,
    WEST = 4,
    SOUTH = 6,
};

Vec2 monster_stride(const World *world, const Thing *self)
{
    const Fixed speed = thing_actor(world, self)->speed;
    const Fixed length = self->direction % 2 == 0 ? speed : speed * DIAGONAL_THOUSANDTHS / 1000;
    const Vec2 step = direction_step(self->direction);
    return (Vec2){step.x * length, step.y * length};
}

static Gait gait_of(const World *world, const Thing *self)
{
    return thing_floats(world, self) ? GAIT_SLIDE : GAIT_WALK;
}

Body monster_body(const World *world, const Thing *self)
{
    Body body = body_of(world, self);
    body.gait = gait_of(world, self);
    return body;
}

static bool move_unless_crowded(World *world, Thing *self, Vec2 move)
{
    if ((self->flags & THING_SOLID) && body_meets_any(world, self, gait_of(world, self), move)) {
        return false;
    }
    const Vec2 from = self->position;
    const Fixed from_z = self->z;
    thing_move(world, self, vec2_add(from, move));
    thing_follow_floor(world, self, move);
    teleport_if_entered(world, self, from, from_z);
    return true;
}

/* The sweep keeps a walker from coming to overhang a drop, and this from leaving a floor that it
 * already overhangs. */
static bool move_unless_falling(World *world, Thing *self, Body body, Vec2 move)
{
    if (body.gait == GAIT_WALK && !world->grid.flat) {
        const Fixed floor = body_opening(&world->grid, body).floor;
        body.position = vec2_add(body.position, move);
        if (body_opening(&world->grid, body).floor < floor - STEP_HEIGHT) {
            return false;
        }
    }
    return move_unless_crowded(world, self, move);
}

/* A floater that would fit through at another height goes there, which counts as a step. */
static bool float_to_pass(World *world, Thing *self, Body body, Opening ledge)
{
    const Opening own = body_opening(&world->grid, body);
    const Fixed lowest = int_max(own.floor, ledge.floor);
    const Fixed highest = int_min(own.ceiling, ledge.ceiling) - body.height;
    const Fixed rise = int_clamp(body.z, lowest, highest) - body.z;
    if (body.gait == GAIT_WALK || highest < lowest || rise == 0) {
        return false;
    }
    thing_float_by(self, rise);
    return true;
}

/* How far it is from a coordinate to the centre line of the nearest lane of cells that is wide
 * enough. */
static Fixed to_lane_centre(Fixed coordinate, Fixed radius)
{
    const Fixed half_lane = body_cells_wide(radius) * FIXED_CELL / 2;
    const int32_t first_cell = fixed_floor(coordinate - half_lane + FIXED_CELL / 2);
    return first_cell * FIXED_CELL + half_lane - coordinate;
}

/* A wide body that has walked into the side of a passage moves toward its centre line. */
static bool line_up(World *world, Thing *self, Vec2 stride)
{
    if (stride.x != 0 && stride.y != 0) {
        return false;
    }
    const Fixed offset =
        to_lane_centre(stride.x != 0 ? self->position.y : self->position.x, self->radius);
    const Vec2 across = stride.x != 0 ? (Vec2){0, 1} : (Vec2){1, 0};
    const Body body = monster_body(world, self);
    Body centred = body;
    centred.position = vec2_add(self->position, vec2_scale(across, offset, 1));
    const Sweep ahead = body_sweep_walls(&world->grid, centred, stride);
    const Door *door = grid_door(&world->grid, ahead.x, ahead.y);
    const bool passable = ahead.obstacle == OBSTACLE_NONE ||
                          (door != NULL && (door_is_plain(door) || door->motion == DOOR_OPENING));
    const Fixed speed = thing_actor(world, self)->speed;
    const Vec2 aside = vec2_scale(across, int_clamp(offset, -speed, speed), 1);
    if (offset == 0 || !passable) {
        return false;
    }
    const Sweep sweep = body_sweep_walls(&world->grid, body, aside);
    return sweep.obstacle == OBSTACLE_NONE && move_unless_falling(world, self, body, aside);
}

static NEVER_INLINE bool step_near_walls(World *world, Thing *self, Vec2 stride)
{
    const Body body = monster_body(world, self);
    const Sweep sweep = body_sweep_walls(&world->grid, body, stride);
    if (sweep.obstacle == OBSTACLE_NONE) {
        return move_unless_falling(world, self, body, stride);
    }
    if (sweep.obstacle != OBSTACLE_DOOR) {
        return (sweep.obstacle == OBSTACLE_LEDGE &&
                float_to_pass(world, self, body, sweep.opening)) ||
               line_up(world, self, stride);
    }
    const Door *door = grid_door(&world->grid, sweep.x, sweep.y);
    if (door_is_plain(door)) {
        door_open(world, door);
    }
    return door->motion == DOOR_OPENING;
}

bool monster_step(World *world, Thing *self)
{
    if (self->direction == DIRECTION_NONE) {
        return false;
    }
    if (self->flags & (THING_THROWN | THING_LEAPING)) {
        return true;
    }
    /* One that is falling farther than a stair has nothing to walk on. */
    if ((self->flags & THING_AIRBORNE) && self->climb < -STAIR_FALL_SPEED &&
        !thing_floats(world, self)) {
        return true;
    }
    const Vec2 stride = monster_stride(world, self);
    return thing_is_unhindered(world, self, stride) ? move_unless_crowded(world, self, stride)
                                                    : step_near_walls(world, self, stride);
}

/* Tries each direction at most once; `tried` has a bit for each. */
static bool try_direction(World *world, Thing *self, int32_t direction, uint32_t *tried)
{
    if (direction == DIRECTION_NONE || (*tried >> direction & 1U)) {
        return false;
    }
    *tried |= 1U << direction;
    self->direction = (int16_t)direction;
    return monster_step(world, self);
}

static int32_t preference(Fixed gap, int32_t if_less, int32_t if_more)
{
    return gap < -NO_PREFERENCE ? if_less : gap > NO_PREFERENCE ? if_more : DIRECTION_NONE;
}

static bool try_toward(World *world, Thing *self, Vec2 gap, uint32_t *tried)
{
    const int32_t across = preference(gap.x, WEST, EAST);
    const int32_t down = preference(gap.y, NORTH, SOUTH);
    if (across != DIRECTION_NONE && down != DIRECTION_NONE) {
        const int32_t diagonal = across == EAST && down == SOUTH ? SOUTH + 1 : (across + down) / 2;
        if (try_direction(world, self, diagonal, tried)) {
            return true;
        }
    }
    const bool down_first =
        random_roll(&world->random) < SWAP_AXES_CHANCE || int_abs(gap.y) > int_abs(gap.x);
    return try_direction(world, self, down_first ? down : across, tried) ||
           try_direction(world, self, down_first ? across : down, tried);
}

static bool try_all(World *world, Thing *self, uint32_t *tried)
{
    const bool anticlockwise = random_roll(&world->random) % 2 == 0;
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        if (try_direction(world, self, anticlockwise ? i : DIRECTION_COUNT - 1 - i, tried)) {
            return true;
        }
    }
    return false;
}

void monster_choose_direction(World *world, Thing *self, const Thing *target)
{
    const int32_t previous = self->direction;
    const int32_t reverse = previous == DIRECTION_NONE
                                ? DIRECTION_NONE
                                : (previous + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
    uint32_t tried = 1U << reverse; /* it turns back only as a last resort */
    uint32_t none_tried = 0;
    if (try_toward(world, self, vec2_sub(target->position, self->position), &tried) ||
        try_direction(world, self, previous, &tried) || try_all(world, self, &tried) ||
        try_direction(world, self, reverse, &none_tried)) {
        self->move_count = (int16_t)random_below(&world->random, MOVE_COUNTS);
    } else {
        self->direction = DIRECTION_NONE;
    }
}
