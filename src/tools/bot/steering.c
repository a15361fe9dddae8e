/* Tries out a handful of ways to move for the next moments, and takes the first step of the best:
 * the one with the least danger for the most progress and the best line of fire. */
#include "mind.h"

enum {
    DIRECTIONS = 16,
    MOVE_BRAKE = DIRECTIONS,
    MOVE_FOLLOW,
    MOVE_COUNT,
    WELL_IN_REACH = 256, /* units */
    TOP_SPEED = 16,
    PUSH_TICS = 13, /* of a rollout; it brakes for the rest */
};

#define FRICTION (FRICTION_32NDS / 32.0)
#define THRUST_FORWARD (THRUST_RUN / 32.0)
#define THRUST_SIDEWAYS (THRUST_STRAFE_RUN / 32.0)

/* The health that it would give to avoid one. */
static const double FALLS[] = {[STRIDE_FALLS] = 25, [STRIDE_FALLS_FOR_GOOD] = 500};

typedef struct {
    const Bot *bot;
    const Surroundings *around;
    const Heading *heading;
    Vec2d ahead; /* the way that it faces */
    double caution;
    double drive;  /* health that it would give for 100 units toward its goal */
    double zeal;   /* and for a perfect line of fire */
    double unease; /* and not to be hemmed in */
    double pace;   /* along its route */
    Angle facing;
} Steering;

/* As much of the thrust as the controls allow. */
static Vec2d within_limits(Vec2d thrust, Vec2d ahead)
{
    const double excess = larger(fabs(vec2d_dot(thrust, ahead)) / THRUST_FORWARD,
                                 fabs(vec2d_cross(thrust, ahead)) / THRUST_SIDEWAYS);
    return excess > 1 ? vec2d_scale(thrust, 1 / excess) : thrust;
}

static Vec2d thrust_of(const Steering *steering, int32_t move, int32_t tic, Vec2d at,
                       Vec2d velocity)
{
    enum { CORNER_SPEED = 4, RUN_UP = 24 };
    const Heading *heading = steering->heading;
    Vec2d wanted = {0};
    if (move == MOVE_FOLLOW) {
        const double distance = vec2d_distance(at, heading->carrot);
        const double speed =
            heading->is_last ? distance * 0.2 : smaller(distance, CORNER_SPEED + distance * 0.15);
        wanted = vec2d_scale(vec2d_toward(at, heading->carrot), smaller(speed, steering->pace));
    } else if (move < DIRECTIONS && tic < PUSH_TICS) {
        return within_limits(vec2d_scale(vec2d_facing((Angle)move * (ANGLE_45 / 2)), 4),
                             steering->ahead);
    }
    const Grid *grid = &steering->around->world->grid;
    /* It needs a run at a conveyor that comes toward it, or is put off again at once. */
    const Vec2d coming =
        grid->has_moving_floors
            ? machines_drift(grid, vec2d_along(at, vec2d_toward((Vec2d){0}, wanted), RUN_UP))
            : (Vec2d){0};
    wanted = vec2d_sub(wanted, vec2d_dot(coming, wanted) < 0 ? coming : machines_drift(grid, at));
    return within_limits(vec2d_sub(wanted, velocity), steering->ahead);
}

static bool is_walled(const Grid *grid, double x, double y)
{
    const int32_t cell_x = (int32_t)(x / UNITS_PER_CELL);
    const int32_t cell_y = (int32_t)(y / UNITS_PER_CELL);
    const CellMask blocks = grid_blocks(grid, cell_x, cell_y);
    if (blocks & BLOCK_CUT) {
        return grid_ground_at(grid, vec2d_to_fixed((Vec2d){x, y})).wall;
    }
    return blocks != 0 && (blocks != BLOCK_DOOR ||
                           grid_door(grid, cell_x, cell_y)->opened < DOOR_SLIDE_TICS * 3 / 4);
}

static bool is_blocked(const Surroundings *around, Vec2d from, Vec2d to, bool by_walls)
{
    const Grid *grid = &around->world->grid;
    const double r = around->radius - 0.5;
    if (by_walls && (is_walled(grid, to.x - r, to.y - r) || is_walled(grid, to.x + r, to.y - r) ||
                     is_walled(grid, to.x - r, to.y + r) || is_walled(grid, to.x + r, to.y + r))) {
        return true;
    }
    for (int32_t i = 0; i < around->blocker_count; i++) {
        const Blocker *blocker = &around->blockers[i];
        const double gap = vec2d_gap(blocker->at, to);
        if (blocker->level && gap < blocker->radius + r && gap < vec2d_gap(blocker->at, from)) {
            return true;
        }
    }
    return false;
}

/* A rollout under way. */
typedef struct {
    const Steering *steering;
    bool by_walls;
    Vec2d at;
    Fixed floor;
} Runner;

/* `floor` becomes that at the place. */
static Stride stride_to(const Runner *runner, Vec2d to, Fixed *floor)
{
    const Surroundings *around = runner->steering->around;
    const Memory *memory = &runner->steering->bot->memory;
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Vec2 point = vec2d_to_fixed(to);
    *floor = runner->floor;
    if (is_blocked(around, runner->at, to, runner->by_walls)) {
        return STRIDE_BLOCKED;
    }
    if (!puzzle->approximate && around->leader == NULL) {
        return STRIDE_FREE;
    }
    const PatchId patch = puzzle_patch_under(puzzle, point);
    return patch != NONE      ? terrain_stride(memory,
                                          runner->steering->heading->exists
                                                   ? &memory->route.points[memory->waypoint]
                                                   : NULL,
                                               floor, &puzzle->patches[patch], point)
           : runner->by_walls ? STRIDE_BLOCKED
                              : STRIDE_FREE;
}

static void try_move(const Steering *steering, int32_t move, Rollout *rollout)
{

    const Surroundings *around = steering->around;
    /* The route is clear of walls, and a door that is in the way will be opened. */
    Runner runner = {steering, move != MOVE_FOLLOW || around->missile_count > 0, around->at,
                     around->floor};
    Vec2d velocity = around->velocity;
    rollout->bumps = 0;
    rollout->fall = 0;
    for (int32_t tic = 0; tic < ROLLOUT_TICS; tic++) {
        const Vec2d at = runner.at;
        Fixed floor = 0;
        velocity = vec2d_along(velocity, thrust_of(steering, move, tic, at, velocity), 1);
        const Vec2d drift = machines_drift(&around->world->grid, at);
        velocity = vec2d_along(velocity, drift, 1);
        Stride stride = stride_to(&runner, vec2d_along(at, velocity, 1), &floor);
        if (stride == STRIDE_BLOCKED) {
            rollout->bumps++;
            stride = stride_to(&runner, (Vec2d){at.x + velocity.x, at.y}, &floor);
            velocity.x = stride == STRIDE_BLOCKED ? 0 : velocity.x;
            velocity.y = stride_to(&runner, vec2d_along(at, velocity, 1), &floor) == STRIDE_BLOCKED
                             ? 0
                             : velocity.y;
            stride = stride_to(&runner, vec2d_along(at, velocity, 1), &floor);
        }
        /* The later a fall comes, the likelier it is to be averted. */
        rollout->fall = larger(rollout->fall, FALLS[stride] * (1 - 0.03 * tic));
        rollout->at[tic] = runner.at = vec2d_along(at, velocity, 1);
        runner.floor = floor;
        velocity = vec2d_scale(vec2d_sub(velocity, drift), FRICTION);
    }
}

static double line_of_fire(const Steering *steering, Vec2d place)
{
    const Surroundings *around = steering->around;
    const Player *player = around->player;
    const Foe *foe = around->target;
    const Bot *bot = steering->bot;
    const WeaponProfile *weapon = player->next_weapon != NONE
                                      ? &bot->memory.attacks[player->next_weapon][ATTACK_FIRST]
                                      : attacks_in_use(bot, around);
    const double distance = vec2d_distance(foe->at, place);
    if (!senses_sees_from(around, place, foe->thing, foe->at)) {
        return weapon->gravity > 0 && foe->lobbable ? 1 : 0;
    }
    const bool is_parried = attacks_are_parried(weapon, &(Foe){.shielded = true}) &&
                            thing_shields(around->world, foe->thing, vec2d_to_fixed(place));
    if (is_parried && (!kick_is_ready(bot, around) || !foe->unbarred || !foe->level)) {
        /* The nearer it is, the sooner it can get round. */
        return 0.2 * smaller(WELL_IN_REACH / distance, 1);
    }
    const double safe = weapon->blast + foe->radius + BLAST_MARGIN;
    if (weapon->blast > 0 && distance < safe) {
        return 0.3 * distance / safe;
    }
    const double reach = (is_parried ? bot->memory.kick.range : weapon->range) + foe->radius - 8;
    return distance > reach        ? 3 * reach / distance
           : reach < WELL_IN_REACH ? 4
                                   : 0.3 + attacks_accuracy(weapon, foe, distance);
}

/* How hemmed in a place is, from 0 to 1. */
static double closeness(const Surroundings *around, Vec2d place)
{
    enum { ROOM = 72 };
    int32_t walled = 0;
    for (int32_t i = 0; i < 2 * DIRECTION_COUNT; i++) {
        const Vec2d near = vec2d_along(place, vec2d_facing((Angle)i * ANGLE_45),
                                       i < DIRECTION_COUNT ? ROOM : 2 * ROOM);
        walled += is_walled(&around->world->grid, near.x, near.y);
    }
    return (double)walled / (2 * DIRECTION_COUNT);
}

/* A rival's aim, unlike a monster's, is spoilt by moving across it. */
static double circling(const Steering *steering, Vec2d place)
{
    enum { FULL_STRIDE = 60 };
    const Surroundings *around = steering->around;
    const double aside =
        vec2d_cross(vec2d_toward(around->at, around->target->at), vec2d_sub(place, around->at));
    return smaller(fabs(aside) / FULL_STRIDE, 1) *
           (aside * steering->bot->memory.circling > 0 ? 0.6 : 0.3);
}

static double cost_of(const Steering *steering, int32_t move, const Rollout *rollout, double limit)
{
    const Surroundings *around = steering->around;
    const Vec2d middle = rollout->at[ROLLOUT_TICS / 2];
    const Vec2d end = rollout->at[ROLLOUT_TICS - 1];
    double cost = rollout->fall + (move == steering->bot->memory.last_move ? -0.05 : 0);
    if (steering->heading->exists) {
        const Vec2d carrot = steering->heading->carrot;
        const double distance = vec2d_distance(around->at, carrot);
        const double left = (vec2d_distance(middle, carrot) + vec2d_distance(end, carrot)) / 2;
        /* A carrot that is near stands for all the way beyond it. */
        cost += steering->drive * (left - distance) / smaller(larger(distance, 24), 100);
    }
    if (around->target != NULL) {
        cost -= steering->zeal *
                (line_of_fire(steering, rollout->at[5]) + line_of_fire(steering, end)) / 2;
        if (around->target->thing->player != NONE) {
            cost -= steering->zeal * circling(steering, middle);
        }
        cost += steering->unease * closeness(around, end) + 0.03 * rollout->bumps;
    }
    cost += arms_danger_of_launch(steering->bot, around, steering->facing, rollout);
    return cost + steering->caution * danger_of(around, steering->heading, rollout,
                                                (limit - cost) / steering->caution);
}

static double pace_of(const Bot *bot, const Surroundings *around, const Heading *heading)
{
    const Manner *manner = bot->manner;
    if (manner_is_perfect(manner) || around->leader != NULL || heading->wades ||
        curiosity_must_hurry(&bot->memory, around)) {
        return TOP_SPEED;
    }
    return manner->explores && bot->memory.atlas.novelty > 1 ? manner->wary_pace : manner->pace;
}

/* The longer nothing has been gained, the more it will risk. */
static Steering weigh_up(const Bot *bot, const Surroundings *around, const Heading *heading,
                         Angle facing)
{
    enum { PATIENCE_TICS = 150, LULL_TICS = 35, CROWDING = 400 };
    const Memory *memory = &bot->memory;
    const int32_t tic = around->world->tic;
    const double impatience = larger((double)(tic - memory->gain_tic) / PATIENCE_TICS, 1);
    const bool fighting = around->target != NULL;
    const State held = around->world->tables->frames[around->player->held.frame].state;
    const bool ready = (held != STATE_FIRE && held != STATE_ALT) ||
                       attacks_is_under_way(bot, around) ||
                       attacks_in_use(bot, around)->period_tics < ROLLOUT_TICS;
    Steering steering = {
        bot, around,       heading, vec2d_facing(facing), 1 / (impatience * impatience),
        4,   ready ? 4 : 2};
    steering.facing = facing;
    steering.pace = pace_of(bot, around, heading);
    /* A corner is where blows land. */
    steering.unease = 1.2;
    for (int32_t i = 0; i < around->foe_count; i++) {
        const Foe *foe = &around->foes[i];
        const double peril = foe->distance < CROWDING ? foe->profile->blow : 0;
        steering.unease += foe->hostile && foe->unbarred ? 0.12 * peril * steering.caution : 0;
    }
    /* Nothing gets past a shield, so a person rushes it. */
    if (fighting && !manner_is_perfect(bot->manner) && kick_is_ready(bot, around) &&
        attacks_are_parried(attacks_in_use(bot, around), around->target)) {
        steering.zeal *= 4;
    }
    if (fighting && around->target->profile->blast > 0) {
        /* A barrel has to be shot from afar, however long that takes. */
        steering.caution = 1;
        steering.drive = 0;
    } else if (memory->goal.kind == GOAL_DASH) {
        steering.drive = 25;
    } else if (memory->goal.kind == GOAL_HIDE) {
        steering.drive = memory->goal.urgency > 0 ? 25 : 0.3;
    } else if (fighting || tic < memory->fought_tic + LULL_TICS) {
        const bool harmless =
            fighting && !around->target->hostile && around->target != &around->obstruction;
        steering.drive = (harmless ? 0.5 : 0.15) * impatience * impatience +
                         7 * memory->goal.urgency * memory->goal.urgency;
    }
    return steering;
}

/* It has stopped because its line runs too near an edge. It then keeps exactly to a new route, and
 * if that is as bad, risks a fall that it can climb back from. */
static void dare_the_edge(Memory *memory, Rollout *rollout)
{
    enum { CAREFUL_TICS = 2 * TICS_PER_SECOND };
    if (memory->tic >= memory->careful_until) {
        memory->plan_due_tic = memory->tic;
    } else if (rollout->fall <= FALLS[STRIDE_FALLS]) {
        rollout->fall = 0;
    }
    memory->careful_until = memory->tic + CAREFUL_TICS;
}

/* A person keeps to a sidestep or a run for a moment, come what may, short of a fall. */
static bool is_committed(const Steering *steering)
{
    const Memory *memory = &steering->bot->memory;
    if (memory->tic >= memory->move_due_tic ||
        (memory->last_move_follows && !steering->heading->exists)) {
        return false;
    }
    Rollout rollout;
    try_move(steering, memory->last_move, &rollout);
    return rollout.fall == 0 &&
           arms_danger_of_launch(steering->bot, steering->around, steering->facing, &rollout) ==
               0 &&
           danger_of_floor(steering->around, steering->heading, &rollout) == 0;
}

Vec2d steering_choose(Bot *bot, const Surroundings *around, const Heading *heading, Angle facing)
{
    if (around->world->setup.mode == MODE_VERSUS && bot->memory.tic >= bot->memory.circling_until) {
        bot->memory.circling = bot->memory.circling > 0 ? -1 : 1;
        bot->memory.circling_until = bot->memory.tic + 2 * bot->manner->footwork_tics +
                                     random_below(&bot->random, 2 * TICS_PER_SECOND);
    }
    const Steering steering = weigh_up(bot, around, heading, facing);
    const int32_t plain = heading->exists ? MOVE_FOLLOW : MOVE_BRAKE;
    if (is_committed(&steering)) {
        return thrust_of(&steering, bot->memory.last_move, 0, around->at, around->velocity);
    }
    Rollout rollout;
    try_move(&steering, plain, &rollout);
    int32_t best = plain;
    if (rollout.fall > 0 && plain == MOVE_FOLLOW && bot->memory.halted_tics == 0 &&
        vec2d_length(around->velocity) < 1) {
        dare_the_edge(&bot->memory, &rollout);
    }
    if (around->target != NULL || arms_tics_to_launch(bot, around) != NONE || rollout.bumps > 0 ||
        rollout.fall > 0 || danger_of(around, heading, &rollout, 1) > 0) {
        double least = cost_of(&steering, plain, &rollout, INFINITY) - 0.05;
        const bool is_hard_pressed = around->target != NULL || around->missile_count > 0;
        const int32_t half =
            manner_is_perfect(bot->manner) || !is_hard_pressed ? around->world->tic : 0;
        bot->memory.move_due_tic =
            bot->memory.tic + (is_hard_pressed ? bot->manner->footwork_tics : 0);
        /* Every second direction is tried, and the one that it last chose. */
        for (int32_t move = MOVE_BRAKE; move >= 0; move--) {
            if (move < DIRECTIONS && (move + half) % 2 != 0 && move != bot->memory.last_move) {
                continue;
            }
            try_move(&steering, move, &rollout);
            const double cost = cost_of(&steering, move, &rollout, least);
            best = cost < least ? move : best;
            least = smaller(least, cost);
        }
    }
    bot->memory.last_move = best;
    bot->memory.last_move_follows = best == MOVE_FOLLOW;
    return thrust_of(&steering, best, 0, around->at, around->velocity);
}
