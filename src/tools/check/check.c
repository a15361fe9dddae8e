#include "cinderhold/tools/check.h"

#include <stdlib.h>

#include "checker.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/actions.h"

/* A level with triggers has more orders of moves, and may take this many times as long. */
enum { TRIGGERS_EFFORT = 12 };

World *check_create_world(const Level *level, const Tables *tables, int32_t skill)
{
    WorldSetup setup = world_default_setup();
    setup.skill = skill;
    World *world = world_create(level, tables, &setup);
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (world->placed_actors[i] != NONE &&
            tables->actors[world->placed_actors[i]].player == 1) {
            return world;
        }
    }
    world_free(world);
    setup.mode = MODE_VERSUS;
    return world_create(level, tables, &setup);
}

static bool is_near_a_pushwall(const Level *level, Vec2 position, Fixed radius)
{
    const CellRange near = cells_under(box_around(position, radius + PUSHWALL_CELLS * FIXED_CELL));
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (int32_t x = near.x0; x <= near.x1; x++) {
            if (level_cell(level, x, y)->kind == CELL_PUSHWALL) {
                return true;
            }
        }
    }
    return false;
}

/* Whether things of this kind may bear on the puzzle wherever they stand. */
static bool shapes_puzzles(const Tables *tables, ActorId actor)
{
    const ActorDef *def = &tables->actors[actor];
    return def->player != 0 || (def->flags & ACTOR_TELEPORT_TARGET) ||
           (def->may & (FATE_KEYS | FATE_ENDS_LEVEL | FATE_BLASTS)) ||
           actor_is_fixture(tables, actor) || actor_calls(tables, actor, "send");
}

static bool may_be_stood_on(const ActorDef *def)
{
    return (def->flags & ACTOR_SHOOTABLE) && !actor_walks(def);
}

/* Fills in, for each skill, all that pose the same puzzle. Returns how many puzzles there are. */
static int32_t group_skills(const World *world, uint32_t alike[SKILL_COUNT])
{
    const Tables *tables = world->tables;
    bool *shapes = memory_alloc((size_t)tables->actor_count, sizeof(bool));
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        shapes[actor] = shapes_puzzles(tables, actor);
    }
    int32_t count = 0;
    for (int32_t skill = 0; skill < SKILL_COUNT; skill++) {
        alike[skill] = SKILLS_ALL;
        for (int32_t i = 0; i < world->level->thing_count; i++) {
            const Placement *thing = &world->level->things[i];
            const ActorId actor = world->placed_actors[i];
            const uint32_t same =
                thing->skills >> skill & 1 ? thing->skills : ~(uint32_t)thing->skills;
            if ((alike[skill] & ~same) != 0 && actor != NONE &&
                (shapes[actor] || thing->target != 0 ||
                 (!world->grid.flat && may_be_stood_on(&tables->actors[actor])) ||
                 ((tables->actors[actor].flags & ACTOR_SOLID) &&
                  is_near_a_pushwall(world->level, thing->position,
                                     tables->actors[actor].radius)))) {
                alike[skill] &= same;
            }
        }
        count += (alike[skill] & ((1U << skill) - 1)) == 0;
    }
    free(shapes);
    return count;
}

typedef struct {
    Findings findings;
    uint32_t won, lost, exitless; /* skills */
    bool exhaustive;
    int32_t puzzles_left;
    int64_t effort_left; /* to share among them */
} Tally;

static void check_exits(const Inquiry *inquiry)
{
    const Proof *proof = inquiry->proof;
    for (EffectId exit = EFFECT_EXIT; exit <= EFFECT_SECRET_EXIT; exit++) {
        if (!proof->effects[exit] && !inquiry->puzzle->ends_unaided) {
            Diagnostic fault = explain_exit(inquiry, exit == EFFECT_SECRET_EXIT);
            if (fault.message != NULL) {
                fault.severity = proof->winnable == ANSWER_NO ? SEVERITY_ERROR : SEVERITY_WARNING;
                findings_add(inquiry->findings, inquiry->skills, fault);
            }
        }
    }
}

static Proof survey(Tally *tally, const Puzzle *puzzle, int64_t share)
{
    const Proof proof = proof_survey(puzzle, share);
    tally->effort_left -= proof.exhaustive && proof.effort < share ? proof.effort : share;
    tally->exhaustive &= proof.exhaustive;
    return proof;
}

static Proof survey_generously(Tally *tally, Puzzle *puzzle, const World *world)
{
    enum { SLITS_IN_A_ROW = 8 };
    for (int32_t slits = 0;; slits++) {
        Proof proof =
            survey(tally, puzzle,
                   tally->effort_left / tally->puzzles_left / (puzzle->approximate ? 2 : 1));
        if (slits == SLITS_IN_A_ROW ||
            !slits_grant_kills(puzzle, world, &proof, EFFORT_THOROUGH / 2)) {
            return proof;
        }
        proof_free(&proof);
    }
}

/* "Yes" comes from what a player can surely do, and every fault from all that one might. */
static void check_skills(Tally *tally, const World *world, uint32_t skills)
{
    Puzzle *puzzle = puzzle_create_generous(world, 0);
    Proof proof = survey_generously(tally, puzzle, world);
    const bool flat = !puzzle->approximate;
    Puzzle *cautious = flat ? NULL : puzzle_create(world, 0);
    Proof certain = {0};
    if (!flat) {
        certain = survey(tally, cautious, tally->effort_left / tally->puzzles_left);
    }
    tally->puzzles_left--;
    const Inquiry inquiry = {world, puzzle, &proof, skills, &tally->findings};
    const Inquiry sure =
        flat ? inquiry : (Inquiry){world, cautious, &certain, skills, &tally->findings};
    if (!puzzle->has_exit) {
        tally->exitless |= skills;
    } else if (sure.proof->winnable == ANSWER_YES) {
        tally->won |= skills;
    } else if (proof.winnable == ANSWER_NO) {
        tally->lost |= skills;
    } else {
        findings_add(&tally->findings, skills, explain_doubt(&inquiry, &sure));
    }
    check_exits(&inquiry);
    check_traps(&inquiry, &sure);
    check_reach(&inquiry);
    proof_free(&proof);
    proof_free(&certain);
    puzzle_free(puzzle);
    puzzle_free(cautious);
}

static Verdict sum_up(Tally *tally, const Level *level)
{
    const Place top = level_cell_place(level, 0, 0);
    if (tally->exitless != 0 && tally->exitless != SKILLS_ALL) {
        tally->lost |= tally->exitless;
        findings_add(&tally->findings, tally->exitless,
                     (Diagnostic){SEVERITY_ERROR, top, "nothing that ends the level appears"});
    }
    return (Verdict){tally->lost != 0           ? ANSWER_NO
                     : tally->won == SKILLS_ALL ? ANSWER_YES
                                                : ANSWER_UNKNOWN,
                     tally->exhaustive};
}

Verdict check_level(const Level *level, const Tables *tables, Diagnostics *diagnostics)
{
    Tally tally = {.exhaustive = true,
                   .effort_left =
                       (int64_t)EFFORT_THOROUGH * (level->trigger_count > 0 ? TRIGGERS_EFFORT : 1)};
    uint32_t alike[SKILL_COUNT];
    World *first = check_create_world(level, tables, 1);
    tally.puzzles_left = group_skills(first, alike);
    check_skills(&tally, first, alike[0]);
    check_placements(first, &tally.findings);
    check_movers(first, &tally.findings);
    check_ammunition(first, &tally.findings);
    world_free(first);
    for (int32_t skill = 1; skill < SKILL_COUNT; skill++) {
        if ((alike[skill] & ((1U << skill) - 1)) == 0) {
            World *world = check_create_world(level, tables, skill + 1);
            check_skills(&tally, world, alike[skill]);
            world_free(world);
        }
    }
    const Verdict verdict = sum_up(&tally, level);
    findings_report(&tally.findings, diagnostics);
    check_lettering(level, tables, diagnostics);
    return verdict;
}

bool check_before_play(const Level *level, const Tables *tables, int32_t skill,
                       const atomic_bool *stop, Diagnostics *diagnostics)
{
    World *world = check_create_world(level, tables, skill);
    PuzzleBuilder *builder = puzzle_begin(world, 0, true);
    Puzzle *puzzle = NULL;
    while (puzzle == NULL && !*stop) {
        puzzle = puzzle_continue(builder, EFFORT_OF_A_TIC);
    }
    if (puzzle == NULL) {
        puzzle_abandon(builder);
    }
    bool lost = puzzle != NULL && puzzle->has_exit &&
                proof_solve(puzzle, puzzle->start, EFFORT_QUICK, NULL) == ANSWER_NO;
    if (lost) {
        Findings findings = {0};
        Proof proof = proof_survey(puzzle, 2 * (int64_t)EFFORT_QUICK);
        proof.winnable = ANSWER_UNKNOWN;
        lost = !slits_grant_kills(puzzle, world, &proof, EFFORT_THOROUGH / 8);
        if (lost) {
            check_exits(&(Inquiry){world, puzzle, &proof, SKILLS_ALL, &findings});
        }
        findings_report(&findings, diagnostics);
        proof_free(&proof);
    }
    puzzle_free(puzzle);
    world_free(world);
    return lost;
}
