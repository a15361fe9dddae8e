/* Where a monster will walk once it is awake. */
#include "builder.h"

/* Monsters open plain doors only, and are sure to pass what moves only if it never shuts. */
static bool monsters_pass(const Builder *builder, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    const Door *door = grid_door(grid, x, y);
    if (builder_parts(builder, (Vec2){x, y}).any ||
        (builder->puzzle->generous && grid_contains(grid, x, y) &&
         grid->changes[y * grid->width + x] != 0)) {
        const Opening least = builder->bare.openings[y * grid->width + x];
        return grid_blocks(&builder->bare, x, y) == 0 && least.floor < least.ceiling &&
               (builder->puzzle->generous || grid_blocks(grid, x, y) == 0);
    }
    return door != NULL ? door->motion != DOOR_CLOSED || (door->key == KEY_NONE && door->tag == 0)
                        : (grid_blocks(grid, x, y) & STOPS_BODIES) == 0;
}

/* Whether the two cells' floors are a step apart at most, or move as one. */
static bool floors_keep_together(const Builder *builder, Vec2 one, Vec2 other)
{
    const CellParts a = builder_parts(builder, one);
    const CellParts b = builder_parts(builder, other);
    if (a.of[PART_FLOOR] == b.of[PART_FLOOR] && a.of[PART_STYLE] == b.of[PART_STYLE]) {
        return true;
    }
    const Envelope from = builder_envelope(builder, one, 0);
    const Envelope to = builder_envelope(builder, other, 0);
    return int_max(from.least.floor - to.most.floor, to.least.floor - from.most.floor) <=
           STEP_HEIGHT;
}

/* Whether it is sure to get from the one cell into the next. For a generous puzzle, heights and
 * cuts stop no monster. */
static bool monster_steps(const Builder *builder, const ActorDef *def, CellIndex from, Face face)
{
    const Grid *grid = &builder->bare;
    const Vec2 to = vec2_add((Vec2){from % grid->width, from / grid->width}, face_step(face));
    if (grid->flat || builder->puzzle->generous) {
        return true;
    }
    const Opening a = grid->openings[from];
    const Ground b = grid_half(grid, to.x, to.y, HALF_WEST);
    return !((grid->blocks[from] | grid_blocks(grid, to.x, to.y)) & BLOCK_CUT) &&
           ((int_abs(a.floor - b.opening.floor) <= STEP_HEIGHT && grid_contains(grid, to.x, to.y) &&
             floors_keep_together(builder, (Vec2){from % grid->width, from / grid->width}, to)) ||
            (def->flags & ACTOR_FLOAT)) &&
           int_min(a.ceiling, b.opening.ceiling) - int_max(a.floor, b.opening.floor) >=
               int_min(def->body_height, a.ceiling - a.floor);
}

static void roam_to(Builder *builder, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    Roaming *roaming = &builder->roaming;
    if (monsters_pass(builder, x, y) && roaming->visits[y * grid->width + x] != roaming->visit) {
        roaming->visits[y * grid->width + x] = roaming->visit;
        int_list_add(&roaming->cells, y * grid->width + x);
    }
}

bool roaming_find(Builder *builder, const Thing *thing)
{
    Roaming *roaming = &builder->roaming;
    const Grid *grid = builder->grid;
    const ActorDef *def = thing_actor(builder->world, thing);
    if (!actor_walks(def) || (thing->flags & THING_AMBUSH)) {
        return false;
    }
    roaming->visit++;
    roaming->cells.count = 0;
    roaming->home_count = 0;
    roam_to(builder, fixed_floor(thing->position.x), fixed_floor(thing->position.y));
    int32_t jumped = 0;
    for (int32_t i = 0; i < roaming->cells.count && builder_spend(builder, FACE_COUNT); i++) {
        const CellIndex cell = roaming->cells.items[i];
        for (Face face = 0; face < FACE_COUNT; face++) {
            if (monster_steps(builder, def, cell, face)) {
                roam_to(builder, cell % grid->width + face_step(face).x,
                        cell / grid->width + face_step(face).y);
            }
        }
        if (i + 1 == roaming->cells.count && roaming->home_count == 0) {
            roaming->home_count = roaming->cells.count;
        }
        for (; i + 1 == roaming->cells.count && jumped <= i; jumped++) {
            const CellIndex pad = roaming->cells.items[jumped];
            const Arrival *arrival = builder_arrival(
                builder, level_cell(grid->level, pad % grid->width, pad / grid->width));
            if (arrival != NULL) {
                roam_to(builder, fixed_floor(arrival->marker->position.x),
                        fixed_floor(arrival->marker->position.y));
            }
        }
    }
    /* With no more room than a push-wall takes, it has nowhere to go. */
    return roaming->cells.count > PUSHWALL_CELLS;
}

/* A grate, a shut door or a push-wall. */
bool roaming_is_by_an_opening(const Builder *builder, CellIndex cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        const int32_t x = cell % builder->grid->width + face_step(face).x;
        const int32_t y = cell / builder->grid->width + face_step(face).y;
        if (!monsters_pass(builder, x, y) && !builder_is_solid(builder, x, y, STOPS_SIGHT)) {
            return true;
        }
    }
    return false;
}

bool roaming_is_by_a_ledge(const Builder *builder, const ActorDef *def, CellIndex cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec2 step = face_step(face);
        if (!monster_steps(builder, def, cell, face) &&
            monsters_pass(builder, cell % builder->grid->width + step.x,
                          cell / builder->grid->width + step.y)) {
            return true;
        }
    }
    return false;
}
