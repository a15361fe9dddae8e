/* Words for the moves that can leave a level unwinnable. */
#include "checker.h"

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
