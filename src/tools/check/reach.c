/* Lock-outs, and the secrets and pickups that nobody can get to. */
#include <stdlib.h>

#include "checker.h"
#include "cinderhold/base/memory.h"

const ActorDef *inquiry_actor(const Inquiry *inquiry, int32_t placement)
{
    const World *world = inquiry->world;
    Placement thing = world->level->things[placement];
    const bool on_skill = (thing.skills & inquiry->skills) != 0;
    thing.skills = SKILLS_ALL;
    return on_skill && placement_appears(&thing, &world->setup) &&
                   world->placed_actors[placement] != NONE
               ? &world->tables->actors[world->placed_actors[placement]]
               : NULL;
}

Place inquiry_cell_place(const Inquiry *inquiry, CellIndex cell)
{
    const Level *level = inquiry->world->level;
    return level_cell_place(level, cell % level->width, cell / level->width);
}

static bool reaches_box_in(const Inquiry *inquiry, CellIndex cell, Box box)
{
    const Puzzle *puzzle = inquiry->puzzle;
    FOR_EACH_PATCH (patch, puzzle, cell) {
        if (inquiry->proof->zones[puzzle->patches[patch].zone] &&
            box_meets(puzzle->patches[patch].box, box)) {
            return true;
        }
    }
    return false;
}

bool inquiry_reaches_cell(const Inquiry *inquiry, CellIndex cell)
{
    return reaches_box_in(inquiry, cell,
                          box_around(puzzle_cell_centre(inquiry->puzzle, cell), FIXED_CELL));
}

static const char *name_move(const Inquiry *inquiry, const Trap *trap)
{
    static const char *const WAYS[FACE_COUNT] = {"east", "north", "west", "south"};
    const Move move = trap->move;
    if (move.site == MOVE_WALKS && trap->wedged) {
        return "getting clear of this start on the wrong side";
    }
    if (move.site < 0) {
        return move.site == MOVE_TELEPORTS ? "taking this teleporter"
                                           : "stepping off this teleporter the wrong way";
    }
    const Interaction *interaction =
        &inquiry->puzzle->interactions[inquiry->puzzle->sites[move.site].interaction];
    return interaction->kind == INTERACTION_PUSH
               ? arena_format(&inquiry->findings->arena, "pushing this wall %s",
                              WAYS[interaction->toward])
               : "destroying the thing in this cell";
}

void check_traps(const Inquiry *inquiry)
{
    Arena *arena = &inquiry->findings->arena;
    for (int32_t i = 0; i < inquiry->proof->trap_count; i++) {
        const Trap *trap = &inquiry->proof->traps[i];
        const char *unless =
            trap->lacking == NONE
                ? ""
                : arena_format(arena, " without %s", explain_effect(inquiry, trap->lacking));
        findings_add(inquiry->findings, inquiry->skills,
                     (Diagnostic){SEVERITY_WARNING, inquiry_cell_place(inquiry, trap->cell),
                                  arena_format(arena, "%s%s can leave the level unwinnable",
                                               name_move(inquiry, trap), unless),
                                  trap->move.site < 0
                                      ? "give the player a way back"
                                      : "the wall can come to rest across the way on"});
    }
}

static void check_secrets(const Inquiry *inquiry)
{
    const World *world = inquiry->world;
    const int32_t area = world->grid.width * world->grid.height;
    bool *settled = memory_alloc((size_t)world->secret_total, sizeof(bool));
    for (CellIndex cell = 0; cell < area; cell++) {
        if (world->cell_secrets[cell] != NONE && inquiry_reaches_cell(inquiry, cell)) {
            settled[world->cell_secrets[cell]] = true;
        }
    }
    for (CellIndex cell = 0; cell < area; cell++) {
        if (world->cell_secrets[cell] != NONE && !settled[world->cell_secrets[cell]]) {
            settled[world->cell_secrets[cell]] = true;
            findings_add(inquiry->findings, inquiry->skills,
                         (Diagnostic){SEVERITY_WARNING, inquiry_cell_place(inquiry, cell),
                                      "this secret cannot be reached"});
        }
    }
    free(settled);
}

static bool is_pushwall_cell(const Inquiry *inquiry, int32_t x, int32_t y)
{
    const Puzzle *puzzle = inquiry->puzzle;
    return puzzle->pushwall_cells != NULL && grid_contains(&inquiry->world->grid, x, y) &&
           puzzle->pushwall_cells[y * puzzle->width + x].wall != NONE;
}

static bool can_be_taken(const Inquiry *inquiry, Vec2 position, Fixed radius)
{
    const Box touching = puzzle_touching(inquiry->puzzle, box_around(position, radius));
    const CellRange cells = grid_clip(&inquiry->world->grid, cells_under(box_grown(touching, 1)));
    /* A push-wall that covers it leaves it in the cell behind. */
    const bool may_move =
        is_pushwall_cell(inquiry, fixed_floor(position.x), fixed_floor(position.y));
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const CellIndex cell = y * inquiry->puzzle->width + x;
            if (reaches_box_in(inquiry, cell, touching) ||
                (may_move && is_pushwall_cell(inquiry, x, y) &&
                 inquiry_reaches_cell(inquiry, cell))) {
                return true;
            }
        }
    }
    return false;
}

static void check_pickups(const Inquiry *inquiry)
{
    /* With the way to the exit shut, most are only a consequence. */
    enum { NAMED_WHEN_LOST = 8 };
    const Level *level = inquiry->world->level;
    const bool versus = inquiry->world->setup.mode == MODE_VERSUS;
    int32_t room = inquiry->proof->winnable == ANSWER_NO && inquiry->puzzle->has_exit
                       ? NAMED_WHEN_LOST
                       : DIAGNOSTICS_KEPT;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const ActorDef *def = inquiry_actor(inquiry, i);
        const Placement *thing = &level->things[i];
        if (def == NULL || !(def->flags & ACTOR_PICKUP) ||
            (def->gift.key == KEY_NONE ? room <= 0 : versus) ||
            can_be_taken(inquiry, thing->position, def->radius)) {
            continue;
        }
        room--;
        findings_add(inquiry->findings, inquiry->skills & thing->skills,
                     (Diagnostic){SEVERITY_WARNING, thing->place,
                                  arena_format(&inquiry->findings->arena,
                                               "this %s cannot be reached", def->name)});
    }
}

void check_reach(const Inquiry *inquiry)
{
    if (!inquiry->puzzle->inexact) {
        check_secrets(inquiry);
        check_pickups(inquiry);
    }
}
