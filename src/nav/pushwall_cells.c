/* Where push-walls might go. Too many cells cost only time; too few would make a proof wrong. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/broadphase.h"

enum { CLOSET_CELLS_MAX = 128 };

typedef struct {
    Builder *builder;
    int32_t *clusters; /* a forest of walls */
    bool *shared;      /* by cell: more than one wall may come here */
    bool *entrances;   /* by cell: the player is here, or may arrive here by teleporter */
    int32_t *marks;
    int32_t mark;
    bool changed;
} Survey;

typedef enum { HOLDS_NOTHING, HOLDS_BREAKABLE, HOLDS_FIXTURE } Holding;

static Holding holding(const Builder *builder, int32_t x, int32_t y)
{
    Holding most = HOLDS_NOTHING;
    for (ThingQuery near = thing_query_begin(builder->world, box_of_cell(x, y));
         thing_query_next(&near);) {
        const Thing *thing = near.thing;
        if ((thing->flags & THING_SOLID) && thing->player == NONE) {
            most = most == HOLDS_FIXTURE || builder->is_fixture[thing->actor] ? HOLDS_FIXTURE
                                                                              : HOLDS_BREAKABLE;
        }
    }
    return most;
}

static bool takes_wall(const Builder *builder, const PushWall *wall, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    const PushWall *resting = grid_pushwall(grid, x, y);
    return resting != NULL
               ? resting->cells_left > 0 &&
                     openings_equal(grid->openings[wall->home], grid->openings[resting->home])
               : grid_takes_pushwall(grid, wall->home, x, y) &&
                     holding(builder, x, y) != HOLDS_FIXTURE;
}

static bool may_be_walked(const Grid *grid, int32_t x, int32_t y)
{
    return !(grid_blocks(grid, x, y) & (BLOCK_WALL | BLOCK_GRATE)) ||
           grid_pushwall(grid, x, y) != NULL ||
           (grid_contains(grid, x, y) && grid->changes[y * grid->width + x] != 0);
}

/* False when the cell is solid, or lies in a closet whose only way in is the wall at `home`. */
static bool may_be_stood_in(Survey *survey, CellIndex home, int32_t x, int32_t y)
{
    const Grid *grid = survey->builder->grid;
    if (!may_be_walked(grid, x, y)) {
        return false;
    }
    CellIndex queue[CLOSET_CELLS_MAX + FACE_COUNT] = {y * grid->width + x};
    int32_t count = 1;
    survey->marks[home] = survey->marks[queue[0]] = ++survey->mark;
    for (int32_t i = 0; i < count; i++) {
        if (count >= CLOSET_CELLS_MAX || survey->entrances[queue[i]] ||
            !builder_spend(survey->builder, FACE_COUNT)) {
            return true;
        }
        for (Face face = 0; face < FACE_COUNT; face++) {
            const int32_t next_x = queue[i] % grid->width + face_step(face).x;
            const int32_t next_y = queue[i] / grid->width + face_step(face).y;
            const CellIndex next = next_y * grid->width + next_x;
            if (may_be_walked(grid, next_x, next_y) && survey->marks[next] != survey->mark) {
                survey->marks[next] = survey->mark;
                queue[count++] = next;
            }
        }
    }
    return false;
}

/* From straight behind, or from a corner past an open side. */
static bool may_be_pushed(Survey *survey, const PushWall *wall, Vec2 step)
{
    const Grid *grid = survey->builder->grid;
    const CellIndex home = wall->y * grid->width + wall->x;
    for (int32_t side = -1; side <= 1; side++) {
        const int32_t x = wall->x + side * step.y;
        const int32_t y = wall->y + side * step.x;
        if (may_be_walked(grid, x, y) && may_be_stood_in(survey, home, x - step.x, y - step.y)) {
            return true;
        }
    }
    return false;
}

/* Once the walls are listed, one that is not among them is as solid as any other wall. */
static bool may_enter(const Builder *builder, const PushWall *wall, int32_t x, int32_t y)
{
    return takes_wall(builder, wall, x, y) && !builder_is_solid(builder, x, y, STOPS_BODIES);
}

static void claim(Survey *survey, int32_t wall, int32_t x, int32_t y)
{
    const CellIndex cell = y * survey->builder->grid->width + x;
    PushwallCell *pushwall_cell = &survey->builder->puzzle->pushwall_cells[cell];
    if (pushwall_cell->wall == NONE) {
        pushwall_cell->wall = wall;
        survey->changed = true;
    } else if (pushwall_cell->wall != wall) {
        union_find_join(survey->clusters, wall, pushwall_cell->wall);
        survey->changed |= !survey->shared[cell];
        survey->shared[cell] = true;
    }
}

static bool may_stop_before(const Survey *survey, const PushWall *wall, int32_t x, int32_t y)
{
    const Builder *builder = survey->builder;
    return !may_enter(builder, wall, x, y) || holding(builder, x, y) != HOLDS_NOTHING ||
           survey->shared[y * builder->grid->width + x];
}

/* A wall that is stopped after one cell may be pushed again, any way. */
static void claim_pushes(Survey *survey, int32_t index, const PushWall *wall, Face toward)
{
    const Vec2 step = face_step(toward);
    const int32_t x = wall->x + step.x;
    const int32_t y = wall->y + step.y;
    if (!may_enter(survey->builder, wall, x, y)) {
        return;
    }
    claim(survey, index, x, y);
    const bool may_turn = may_stop_before(survey, wall, x + step.x, y + step.y);
    for (Face face = 0; face < FACE_COUNT && wall->cells_left > 1; face++) {
        const Vec2 next = face_step(face);
        if ((face == toward || may_turn) &&
            may_enter(survey->builder, wall, x + next.x, y + next.y)) {
            claim(survey, index, x + next.x, y + next.y);
        }
    }
}

/* Lists the walls that can move at all, and each push as its wall and then its fixture and face. */
static IntList list_pushes(Survey *survey)
{
    const Grid *grid = survey->builder->grid;
    Puzzle *puzzle = survey->builder->puzzle;
    IntList pushes = {0};
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        const PushWall *wall = &grid->pushwalls[i];
        const int32_t before = pushes.count;
        for (Face face = 0; face < FACE_COUNT && wall->cells_left > 0; face++) {
            const Vec2 step = face_step(face);
            if (takes_wall(survey->builder, wall, wall->x + step.x, wall->y + step.y) &&
                may_be_pushed(survey, wall, step)) {
                int_list_add_pair(&pushes, puzzle->wall_count, i * FACE_COUNT + (int32_t)face);
            }
        }
        if (pushes.count > before) {
            survey->clusters[puzzle->wall_count] = puzzle->wall_count;
            puzzle->walls[puzzle->wall_count] =
                (Wall){.spot = {wall->y * grid->width + wall->x, wall->cells_left}};
            claim(survey, puzzle->wall_count++, wall->x, wall->y);
        }
    }
    return pushes;
}

static void mark_entrance(Survey *survey, Vec2 position)
{
    if (grid_contains(survey->builder->grid, fixed_floor(position.x), fixed_floor(position.y))) {
        survey->entrances[puzzle_cell_at(survey->builder->puzzle, position)] = true;
    }
}

void pushwall_cells_find(Builder *builder)
{
    const Grid *grid = builder->grid;
    Puzzle *puzzle = builder->puzzle;
    const size_t area = (size_t)grid->width * (size_t)grid->height;
    if (grid->pushwall_count == 0) {
        return;
    }
    puzzle->walls = memory_alloc((size_t)grid->pushwall_count, sizeof(Wall));
    puzzle->pushwall_cells = memory_alloc(area, sizeof(PushwallCell));
    for (size_t cell = 0; cell < area; cell++) {
        puzzle->pushwall_cells[cell] = (PushwallCell){NONE, .opening = grid->openings[cell]};
    }
    Survey survey = {builder, memory_alloc((size_t)grid->pushwall_count, sizeof(int32_t)),
                     memory_alloc(area, sizeof(bool)), memory_alloc(area, sizeof(bool)),
                     memory_alloc(area, sizeof(int32_t))};
    mark_entrance(&survey, builder->origin);
    for (int32_t tag = 0; tag < TAG_LIMIT; tag++) {
        if (builder->arrivals[tag].marker != NULL) {
            mark_entrance(&survey, builder->arrivals[tag].landing);
        }
    }
    const IntList pushes = list_pushes(&survey);
    for (survey.changed = true; survey.changed && builder_spend(builder, 32LL * pushes.count);) {
        survey.changed = false;
        for (int32_t i = 0; i < pushes.count; i += 2) {
            claim_pushes(&survey, pushes.items[i],
                         &grid->pushwalls[pushes.items[i + 1] / FACE_COUNT],
                         (Face)(pushes.items[i + 1] % FACE_COUNT));
        }
    }
    for (int32_t i = 0; i < puzzle->wall_count; i++) {
        puzzle->walls[i].cluster = union_find_root(survey.clusters, i);
    }
    free(pushes.items);
    free(survey.clusters);
    free(survey.shared);
    free(survey.entrances);
    free(survey.marks);
}
