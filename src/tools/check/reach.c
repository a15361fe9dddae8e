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

static bool reaches_box_in(const Inquiry *inquiry, CellIndex cell, Box box, HeightRange feet)
{
    const Puzzle *puzzle = inquiry->puzzle;
    FOR_EACH_PATCH (patch, puzzle, cell) {
        if (inquiry->proof->zones[puzzle->patches[patch].zone] &&
            octagon_meets(puzzle->patches[patch].shape, octagon_of_box(box)) &&
            heights_gap(feet, puzzle_feet(puzzle, patch)) <= 0) {
            return true;
        }
    }
    return false;
}

bool inquiry_reaches_cell(const Inquiry *inquiry, CellIndex cell)
{
    return reaches_box_in(inquiry, cell,
                          box_around(puzzle_cell_centre(inquiry->puzzle, cell), FIXED_CELL),
                          ALL_HEIGHTS);
}

bool inquiry_gets_to(const Inquiry *sure, const Inquiry *other, PatchId patch)
{
    const Vec2 centre = puzzle_patch_centre(other->puzzle, patch);
    const PatchId own = puzzle_patch_under(sure->puzzle, centre);
    /* Ground that moves may be come to in a pose from which there is a way on. */
    return own != NONE && !other->puzzle->patches[patch].posed &&
           sure->proof->zones[sure->puzzle->patches[own].zone];
}

static bool is_swept(const Puzzle *puzzle, Move move)
{
    return move.site == MOVE_DROPS && puzzle->patches[puzzle->drops[move.drop].from].swept +
                                              puzzle->patches[puzzle->drops[move.drop].to].swept !=
                                          0;
}

static const char *name_step(const Puzzle *puzzle, Move move)
{
    FOR_EACH_TERM (term, puzzle, puzzle->zones[move.zone].terms) {
        const Effect *effect = term->kind == TERM_GIVES ? &puzzle->effects[term->subject] : NULL;
        if (effect != NULL && effect->stirs) {
            return effect->group != 0 ? "taking what lies here" : "stepping on this plate";
        }
    }
    return "leaving a plate, a closing door or a falling ceiling this way";
}

static const char *name_move(const Inquiry *inquiry, const Trap *trap)
{
    static const char *const WAYS[FACE_COUNT] = {"east", "north", "west", "south"};
    const Move move = trap->move;
    if (move.site == MOVE_WALKS && trap->wedged) {
        return "getting clear of this start on the wrong side";
    }
    if (move.site == MOVE_DROPS) {
        return is_swept(inquiry->puzzle, move) ? "riding this conveyor" : "dropping down here";
    }
    if (move.site == MOVE_WAITS) {
        return "what happens as the level starts";
    }
    if (move.site == MOVE_WALKS && inquiry->puzzle->machinery.stirs &&
        inquiry->world->level->styles[inquiry->world->level->cells[trap->cell]].kind !=
            CELL_TELEPORT) {
        return name_step(inquiry->puzzle, move);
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
           : interaction->kind == INTERACTION_USE   ? "using this switch"
           : interaction->kind == INTERACTION_TALK  ? "using the thing in this cell"
           : interaction->kind == INTERACTION_BREAK ? "breaking this wall"
           : interaction->kind == INTERACTION_TAKE  ? "taking what lies here"
                                                    : "destroying the thing in this cell";
}

static const char *advise_on(const Inquiry *inquiry, const Trap *trap)
{
    const Puzzle *puzzle = inquiry->puzzle;
    const Move move = trap->move;
    const Site *site = move.site >= 0 ? &puzzle->sites[move.site] : NULL;
    const EffectId effect = site != NULL ? puzzle->interactions[site->interaction].effect : NONE;
    const bool stirs = site != NULL ? effect != NONE && puzzle->effects[effect].stirs
                                    : puzzle->machinery.stirs && move.site != MOVE_DROPS &&
                                          move.site != MOVE_TELEPORTS;
    if (stirs) {
        const Vec2 at = move.dashes    ? puzzle_patch_centre(puzzle, move.rest)
                        : site != NULL ? site->stand
                                       : puzzle_patch_centre(puzzle, move.patch);
        const Place place = inquiry_cell_place(inquiry, puzzle_cell_at(puzzle, at));
        return arena_format(
            &inquiry->findings->arena,
            "no sure way on is left to a player who %s line %d, column %d while its "
            "triggers run",
            move.dashes ? "runs to" : "stays at", place.line, place.column);
    }
    return move.site == MOVE_DROPS && !is_swept(puzzle, move)
               ? "give the player a way back up: steps of 24 units or less, a lift or a teleporter"
           : site == NULL ? "give the player a way back"
                          : "the wall can come to rest across the way on";
}

static void report_trap(const Inquiry *inquiry, const Trap *trap, const char *doubt)
{
    Arena *arena = &inquiry->findings->arena;
    const char *move = trap->lacking == NONE
                           ? name_move(inquiry, trap)
                           : arena_format(arena, "%s without %s", name_move(inquiry, trap),
                                          explain_effect(inquiry, trap->lacking));
    findings_add(
        inquiry->findings, inquiry->skills,
        (Diagnostic){SEVERITY_WARNING, inquiry_cell_place(inquiry, trap->cell),
                     arena_format(arena, "%s%s can leave the level unwinnable", doubt, move),
                     advise_on(inquiry, trap)});
}

/* Whether the `sure` inquiry can make the move too. */
static bool is_sure(const Inquiry *inquiry, const Inquiry *sure, Move move)
{
    const Puzzle *puzzle = inquiry->puzzle;
    const Zone *zone = &puzzle->zones[move.zone];
    if (move.site == MOVE_DROPS) {
        return inquiry_gets_to(sure, inquiry, puzzle->drops[move.drop].from) &&
               inquiry_gets_to(sure, inquiry, puzzle->drops[move.drop].to);
    }
    return inquiry_gets_to(sure, inquiry, move.site == MOVE_TELEPORTS ? zone->leads : zone->sample);
}

/* A trap is certain if it can surely be come to, and not even a generous player gets out of it. */
void check_traps(const Inquiry *inquiry, const Inquiry *sure)
{
    int32_t certain = 0;
    for (int32_t i = 0; i < inquiry->proof->trap_count && sure->proof->winnable == ANSWER_YES;
         i++) {
        const Trap *trap = &inquiry->proof->traps[i];
        if (sure->puzzle == inquiry->puzzle || is_sure(inquiry, sure, trap->move)) {
            report_trap(inquiry, trap, "");
            certain++;
        }
    }
    for (int32_t i = 0; i < sure->proof->trap_count && certain == 0; i++) {
        report_trap(sure, &sure->proof->traps[i], "could not decide whether ");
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
            if (reaches_box_in(inquiry, cell, touching, feet) ||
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
