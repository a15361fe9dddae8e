/* The running falls that anyone can make: straight across a gap along an axis, with room to spare.
 */
#include "builder.h"

enum {
    PACE = 8 * FIXED_UNIT, /* between the places that are looked at, and to each side of them */
    RUN_UP_MAX = 16 * PACE,
    ROOM_TO_STOP = 8 * PACE,
    THRUST = (THRUST_RUN - 2) * FIXED_UNIT / 32,
    TICS_MAX = 60,
};

typedef struct {
    Builder *builder;
    const Patch *ledge;
    Vec2 edge, way;
} Lane;

static Fixed thrust_of(const Lane *lane)
{
    return THRUST * lane->builder->puzzle->pace_percent / 100;
}

static Vec2 along(const Lane *lane, Fixed distance)
{
    return vec2_add(lane->edge, vec2_scale(lane->way, distance, 1));
}

/* The patch so far down the lane, if it and those to each side are alike and ask nothing new. */
static const Patch *ground_at(const Lane *lane, Fixed distance)
{
    const Puzzle *puzzle = lane->builder->puzzle;
    const Patch *ground = NULL;
    lane->builder->effort -= 16;
    for (int32_t side = 0; side < 3; side++) {
        const Vec2 aside = {lane->way.y * PACE, lane->way.x * PACE};
        const PatchId id = puzzle_patch_at(
            puzzle, vec2_add(along(lane, distance), vec2_scale(aside, side == 2 ? -1 : side, 1)));
        const Patch *patch = id != NONE ? &puzzle->patches[id] : NULL;
        ground = side == 0 ? patch : ground;
        if (patch == NULL || patch->posed || patch->delay != 0 || patch->breaks ||
            patch->surface.floor != ground->surface.floor) {
            return NULL;
        }
        FOR_EACH_TERM (term, puzzle, patch->terms) {
            if (term->kind == TERM_GIVES ? puzzle->effects[term->subject].stirs
                                         : patch->terms != lane->ledge->terms) {
                return NULL;
            }
        }
    }
    return ground;
}

static bool is_runway(const Lane *lane, const Patch *patch, Fixed floor)
{
    return patch != NULL && patch->surface.floor == floor && patch->surface.lift == NONE &&
           !patch->posed && patch->launch == 0 &&
           lane->builder->puzzle->zones[patch->zone].pad == NONE;
}

/* A wall will stop a runner as well as more floor does. */
static bool has_room_to_stop(const Lane *lane, Fixed from, Fixed floor)
{
    for (Fixed run = 0; run <= ROOM_TO_STOP; run += PACE) {
        const PatchId id = puzzle_patch_at(lane->builder->puzzle, along(lane, from + run));
        const Patch *patch = id != NONE ? &lane->builder->puzzle->patches[id] : NULL;
        if (!is_runway(lane, patch, floor)) {
            return run > 2 * PACE &&
                   (patch == NULL || (!patch->posed && patch->surface.lowest > floor));
        }
    }
    return true;
}

static bool has_headroom(const Lane *lane, Fixed distance)
{
    const Puzzle *puzzle = lane->builder->puzzle;
    const Body body = {along(lane, distance), puzzle->radius + PACE, lane->ledge->surface.floor,
                       puzzle->tallness};
    return body_has_room(&lane->builder->bare, body);
}

/* How far down the lane a runner first comes over a ledge, or 0. The fall is taken to begin in the
 * worst part of a tic. */
static Fixed fly(const Lane *lane, Fixed speed)
{
    Fixed z = lane->ledge->surface.floor - GRAVITY;
    Fixed below = z;
    for (Fixed distance = 0, tic = 1; tic < TICS_MAX; z -= ++tic * GRAVITY) {
        speed = speed * FRICTION_32NDS / 32 + thrust_of(lane);
        distance += speed;
        const Patch *ground = ground_at(lane, distance);
        if (ground == NULL || ground->surface.floor > z || !has_headroom(lane, distance)) {
            return 0;
        }
        if (ground->surface.floor > below + STEP_HEIGHT && ground->zone != lane->ledge->zone &&
            has_room_to_stop(lane, distance, ground->surface.floor)) {
            return distance;
        }
        below = ground->surface.floor;
    }
    return 0;
}

static void try_lane(const Lane *lane)
{
    const Puzzle *puzzle = lane->builder->puzzle;
    Fixed run_up = 0;
    for (const Patch *behind; run_up < RUN_UP_MAX; run_up += PACE) {
        behind = ground_at(lane, -run_up - 2 * PACE);
        if (!is_runway(lane, behind, lane->ledge->surface.floor)) {
            break;
        }
    }
    Fixed speed = 0;
    for (Fixed run = 0; run + speed + THRUST < run_up; run += speed) {
        speed = speed * FRICTION_32NDS / 32 + thrust_of(lane);
    }
    const Fixed reached = run_up > 0 ? fly(lane, speed) : 0;
    if (reached > 0) {
        const Vec2 start = along(lane, -run_up);
        const Vec2 landing = along(lane, reached + 2 * PACE);
        builder_add_drop(lane->builder,
                         (Drop){puzzle_patch_at(puzzle, start), puzzle_patch_at(puzzle, landing),
                                true, start, landing});
    }
}

void jumps_find_sure(Builder *builder, PatchId id)
{
    const Puzzle *puzzle = builder->puzzle;
    const Patch *ledge = &puzzle->patches[id];
    if (puzzle->generous || puzzle->zone_count == 1 || !ledge->by_a_drop || ledge->posed) {
        return;
    }
    FOR_EACH_IN_LIST (at, puzzle->patch_links, id) {
        const Patch *below = &puzzle->patches[puzzle->patch_links.items[at]];
        const Octagon border = octagon_border(below->shape, ledge->shape);
        const Vec2 size = vec2_sub(border.box.max, border.box.min);
        if (puzzle_link(puzzle, ledge, below) == LINK_DROP && int_min(size.x, size.y) == 0 &&
            int_max(size.x, size.y) >= 2 * PACE && builder_spend(builder, 1)) {
            const Vec2 edge = box_centre(border.box);
            try_lane(
                &(Lane){builder, ledge, edge, vec2_sub(box_nearest(below->shape.box, edge), edge)});
        }
    }
}
