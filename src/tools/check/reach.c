/* The secrets, switches and pickups that nobody can get to. */
#include <stdlib.h>

#include "checker.h"
#include "cinderhold/base/memory.h"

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

static bool can_be_taken(const Inquiry *inquiry, const Placement *thing, const ActorDef *def)
{
    const Vec2 position = thing->position;
    const Box touching = puzzle_touching(inquiry->puzzle, box_around(position, def->radius));
    const HeightRange feet = def->flags & ACTOR_HANG
                                 ? ALL_HEIGHTS
                                 : puzzle_feet_to_take(inquiry->puzzle, &inquiry->world->grid, def,
                                                       position, thing->z_units * FIXED_UNIT);
    const CellRange cells = grid_clip(&inquiry->world->grid, cells_under(box_grown(touching, 1)));
    if (grid_conveys(&inquiry->world->grid, position)) {
        return true;
    }
    /* A push-wall that covers it leaves it in the cell behind. */
    const bool may_move =
        puzzle_is_pushwall_cell(inquiry->puzzle, fixed_floor(position.x), fixed_floor(position.y));
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const CellIndex cell = y * inquiry->puzzle->width + x;
            if (inquiry_reaches_box(inquiry, cell, touching, feet) ||
                (may_move && puzzle_is_pushwall_cell(inquiry->puzzle, x, y) &&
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
            (def->gift.key == KEY_NONE ? room <= 0 : versus) || can_be_taken(inquiry, thing, def)) {
            continue;
        }
        room--;
        findings_add(inquiry->findings, inquiry->skills & thing->skills,
                     (Diagnostic){SEVERITY_WARNING, thing->place,
                                  arena_format(&inquiry->findings->arena,
                                               "this %s cannot be reached", def->name)});
    }
}

/* With the way to the exit shut, the one to blame has been named already. */
static void check_switches(const Inquiry *inquiry)
{
    const Puzzle *puzzle = inquiry->puzzle;
    bool *reached = memory_alloc((size_t)puzzle->interaction_count, sizeof(bool));
    for (int32_t i = 0; i < puzzle->site_count; i++) {
        const Site *site = &puzzle->sites[i];
        reached[site->interaction] |= inquiry->proof->zones[puzzle->patches[site->patch].zone];
    }
    for (int32_t i = 0; i < puzzle->interaction_count && inquiry->proof->winnable != ANSWER_NO;
         i++) {
        const Interaction *use = &puzzle->interactions[i];
        if (use->kind == INTERACTION_USE && use->effect >= EFFECT_FIRST_OTHER && !reached[i]) {
            findings_add(inquiry->findings, inquiry->skills,
                         (Diagnostic){SEVERITY_WARNING, inquiry_cell_place(inquiry, use->cell),
                                      "this switch cannot be reached"});
        }
    }
    free(reached);
}

void check_reach(const Inquiry *inquiry)
{
    if (!inquiry->puzzle->inexact) {
        check_secrets(inquiry);
        check_switches(inquiry);
        check_pickups(inquiry);
    }
}
