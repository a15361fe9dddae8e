/* Things that do not fit where they stand. */
#include <stdlib.h>

#include "checker.h"
#include "cinderhold/sim/body.h"

/* In a pile, so many comparisons find an overlap soon enough. */
enum { NEIGHBOURS_COMPARED = 64 };

typedef struct {
    const Placement *placement;
    const ActorDef *def; /* null for an unknown name */
    Box box;
    bool is_start, is_solid, moves;
} Placed;

static Placed placed(const World *world, int32_t index)
{
    const Tables *tables = world->tables;
    Placed thing = {&world->level->things[index]};
    if (world->placed_actors[index] != NONE) {
        thing.def = &tables->actors[world->placed_actors[index]];
        thing.is_start = thing.def->player != 0 || (thing.def->flags & ACTOR_VERSUS_START);
        thing.is_solid = thing.is_start || (thing.def->flags & ACTOR_SOLID);
        thing.moves = thing.is_start || actor_walks(thing.def);
        thing.box =
            box_around(thing.placement->position,
                       (thing.is_start ? &tables->actors[tables->players[0]] : thing.def)->radius);
    }
    return thing;
}

static bool is_all_open(const Level *level, CellRange cells)
{
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const CellKind kind = level_kind(level, x, y);
            if (kind != CELL_FLOOR && kind != CELL_TELEPORT && kind != CELL_DOOR &&
                kind != CELL_PUSHWALL && kind != CELL_LIFT && !cell_kind_is_cut(kind)) {
                return false;
            }
        }
    }
    return true;
}

/* Whether the position lies in an open square of cells with this side. */
static bool has_room(const Level *level, Vec2 position, int32_t side)
{
    for (int32_t i = 0; i < side * side; i++) {
        const int32_t x = fixed_floor(position.x) - i % side;
        const int32_t y = fixed_floor(position.y) - i / side;
        if (is_all_open(level, (CellRange){x, y, x + side - 1, y + side - 1})) {
            return true;
        }
    }
    return false;
}

static void warn(Findings *findings, const Placed *thing, const char *message, const char *hint)
{
    findings_add(
        findings, thing->placement->skills,
        (Diagnostic){SEVERITY_WARNING, thing->placement->place,
                     arena_format(&findings->arena, "this %s %s", thing->def->name, message),
                     hint});
}

static void check_height(const World *world, Findings *findings, const Placed *thing)
{
    const Grid *grid = &world->grid;
    const Tables *tables = world->tables;
    const ActorDef *def = thing->is_start ? &tables->actors[tables->players[0]] : thing->def;
    const Vec2 position = thing->placement->position;
    const Fixed height = def->flags & ACTOR_SHOOTABLE ? def->body_height : def->height;
    const Body body = body_standing(grid, position, def->radius, height);
    const Opening own = grid_ground_at(grid, position).opening;
    const Opening room = thing->moves ? body_opening(grid, body) : own;
    const Fixed top = height + thing->placement->z_units * FIXED_UNIT;
    Arena *arena = &findings->arena;
    if (top > room.ceiling - room.floor) {
        warn(findings, thing, "is too tall for the ceiling",
             arena_format(arena, "it needs %d units above its floor, and has %d", top / FIXED_UNIT,
                          (room.ceiling - room.floor) / FIXED_UNIT));
    } else if (thing->moves && body_clear_of_walls(grid, thing->box) &&
               !body_has_room(grid, body)) {
        warn(findings, thing, "is stuck in a ledge or a low opening",
             arena_format(arena, "it is %d units wide, and a cell is 64",
                          2 * def->radius / FIXED_UNIT));
    } else if (thing->moves && body.z > own.floor + STEP_HEIGHT) {
        warn(findings, thing, "overlaps a ledge",
             arena_format(arena, "it will begin on top of that, %d units up",
                          (body.z - own.floor) / FIXED_UNIT));
    }
}

/* Scenery and pickups may lean on a wall; what moves must be clear of it. */
static void check_fit(const World *world, Findings *findings, const Placed *thing)
{
    const Level *level = world->level;
    const ActorDef *def = thing->def;
    const Vec2 position = thing->placement->position;
    const int32_t side = body_cells_wide(def->radius);
    const int32_t width = (thing->box.max.x - thing->box.min.x) / FIXED_UNIT;
    const Vec2 cell = level_source_at(level, position);
    const CellKind ground = level_cell(level, cell.x, cell.y)->kind;
    const bool buried = !has_room(level, cell_centre(cell.x, cell.y), 1) &&
                        (thing->is_solid || ground != CELL_GRATE);
    Arena *arena = &findings->arena;
    if (!thing->is_solid && !(def->flags & ACTOR_PICKUP) && def->sprite == NONE) {
        return;
    }
    if (!buried && actor_walks(def) && !has_room(level, position, side)) {
        warn(findings, thing, "is too big for its room",
             arena_format(arena, "it is %d units wide, and needs %d by %d cells", width, side,
                          side));
    } else if (buried && ground != level_kind(level, cell.x, cell.y)) {
        warn(findings, thing, "is inside the floor", "its cell's floor is at or above its ceiling");
    } else if (buried || (thing->moves && !body_clear_of_walls(&world->grid, thing->box))) {
        warn(findings, thing, "is stuck in a wall",
             arena_format(arena, "it is %d units wide, and a cell is 64", width));
    }
    if (!buried) {
        check_height(world, findings, thing);
    }
}

static bool appear_together(const Placed *a, const Placed *b)
{
    const Placed *both[] = {a, b};
    bool versus = false;
    bool other = false;
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        const ActorDef *def = both[i]->def;
        versus |=
            both[i]->placement->modes == PLACED_VERSUS_ONLY || (def->flags & ACTOR_VERSUS_START);
        other |= both[i]->placement->modes == PLACED_COOP_ONLY || (def->flags & ACTOR_MONSTER) ||
                 def->player != 0;
    }
    return (a->placement->skills & b->placement->skills) != 0 && !(versus && other) &&
           !(a->is_start && b->is_start);
}

static bool are_stuck(const Placed *a, const Placed *b)
{
    const bool deep = box_overlaps(a->box, box_around(b->placement->position, 1)) ||
                      box_overlaps(b->box, box_around(a->placement->position, 1));
    return a->def != NULL && b->def != NULL && box_overlaps(a->box, b->box) &&
           (deep || a->moves || b->moves) && appear_together(a, b);
}

/* Each pair is reported at the later of the two. */
static void check_overlap(const World *world, Findings *findings, const Lists *by_cell,
                          int32_t index)
{
    const Placed thing = placed(world, index);
    const CellRange cells = grid_clip(&world->grid, cells_under(thing.box));
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const int32_t first = by_cell->starts[y * world->grid.width + x];
            for (int32_t at = first; at < first + NEIGHBOURS_COMPARED && by_cell->items[at] < index;
                 at++) {
                const Placed other = placed(world, by_cell->items[at]);
                if (are_stuck(&thing, &other)) {
                    const Place place = other.placement->place;
                    findings_add(
                        findings, thing.placement->skills & other.placement->skills,
                        (Diagnostic){
                            SEVERITY_WARNING, thing.placement->place,
                            arena_format(&findings->arena,
                                         "this %s is stuck in the %s at line %d, column %d",
                                         thing.def->name, other.def->name, place.line,
                                         place.column)});
                    return;
                }
            }
        }
    }
}

static Lists solids_by_cell(const World *world)
{
    IntList pairs = {0};
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const Placed thing = placed(world, i);
        const CellRange cells = grid_clip(&world->grid, cells_under(thing.box));
        for (int32_t y = cells.y0; y <= cells.y1 && thing.is_solid; y++) {
            for (int32_t x = cells.x0; x <= cells.x1; x++) {
                int_list_add_pair(&pairs, y * world->grid.width + x, i);
            }
        }
    }
    const Lists lists = lists_from_pairs(&pairs, world->grid.width * world->grid.height);
    free(pairs.items);
    return lists;
}

void check_placements(const World *world, Findings *findings)
{
    Lists by_cell = solids_by_cell(world);
    for (int32_t i = 0; i < world->level->thing_count && findings->count < DIAGNOSTICS_KEPT; i++) {
        const Placed thing = placed(world, i);
        if (thing.def != NULL && thing.placement->skills != 0) {
            check_fit(world, findings, &thing);
        }
        if (thing.is_solid) {
            check_overlap(world, findings, &by_cell, i);
        }
    }
    lists_free(&by_cell);
}
