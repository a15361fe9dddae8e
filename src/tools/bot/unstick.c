/* A bot that starts inside something solid may only move so as to get no deeper. It feels its way
 * round in small steps, clockwise or anticlockwise, whichever ends nearer to where it is going. */
#include "cinderhold/nav/scenery.h"
#include "mind.h"

enum { STEP = FIXED_UNIT / 2, STEPS_MAX = 240, TURNS = 64, TURN = ANGLE_45 / (TURNS / 4) };

static bool is_wedged(const Puzzle *puzzle, Vec2 point)
{
    const PatchId patch = puzzle_patch_under(puzzle, point);
    return patch != NONE && puzzle->patches[patch].wedge != 0;
}

/* The free step that turns least from the goal, one way round; zero if there is none. The axes are
 * among those tried. */
static Vec2 feel_step(const World *scenery, const Thing *body, Vec2 from, Vec2 goal, int32_t sense)
{
    const Angle straight = (angle_of(vec2_sub(goal, from)) + TURN / 2) / TURN * TURN;
    for (int32_t i = 0; i <= TURNS; i++) {
        const Vec2 step = angle_vector(straight + (Angle)(sense * i) * TURN, STEP);
        /* Thrust is coarse, so it keeps a little clear of what it skirts. */
        const Vec2 wider = angle_vector(straight + (Angle)(sense * (i + 1)) * TURN, STEP);
        if (scenery_allows(scenery, body, from, step)) {
            return i > 0 && scenery_allows(scenery, body, from, wider) ? wider : step;
        }
    }
    return (Vec2){0};
}

/* How near to the goal it gets. */
static Fixed feel_way(const World *scenery, const Thing *body, Vec2 goal, int32_t sense)
{
    Vec2 at = body->position;
    Fixed nearest = vec2_length(vec2_sub(goal, at));
    for (int32_t i = 0; i < STEPS_MAX && nearest > STEP; i++) {
        at = vec2_add(at, feel_step(scenery, body, at, goal, sense));
        nearest = int_min(nearest, vec2_length(vec2_sub(goal, at)));
    }
    return nearest;
}

bool unstick_is_needed(const Bot *bot, const Surroundings *around)
{
    return is_wedged(bot->memory.chart.guide.puzzle, around->body->position);
}

TicCommand unstick_step(const Bot *bot, const Surroundings *around)
{
    const Route *route = &bot->memory.route;
    const Puzzle *puzzle = bot->memory.chart.guide.puzzle;
    const Thing *body = around->body;
    int32_t last = 0;
    while (last < route->count - 1 && is_wedged(puzzle, route->points[last].position)) {
        last++;
    }
    const Vec2 goal = route->points[last].position;
    World scenery = scenery_create(around->world);
    const int32_t sense =
        feel_way(&scenery, body, goal, 1) <= feel_way(&scenery, body, goal, -1) ? 1 : -1;
    const Vec2 thrust =
        vec2_sub(feel_step(&scenery, body, body->position, goal, sense), body->velocity);
    scenery_free(&scenery);
    return (TicCommand){.turn = angle_difference(angle_of(thrust), body->angle),
                        .forward = (int8_t)int_min(
                            (vec2_length(thrust) + THRUST_STEP / 2) / THRUST_STEP, THRUST_RUN)};
}
