/* What draws an explorer on, and what makes it stop and look. */
#include <string.h>

#include "mind.h"

enum { WORTH_OF_THE_UNKNOWN = 12, WORTH_OF_A_NOTE = 14, WORTH_OF_A_SECOND_LOOK = 4 };

/* How much unseen ground joins the cell, as a person tells a nook from a way on. */
static int32_t measure_unknown(const Memory *memory, CellIndex start)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    CellIndex found[WORTH_OF_THE_UNKNOWN] = {start};
    int32_t count = 1;
    for (int32_t i = 0; i < count * FACE_COUNT && count < WORTH_OF_THE_UNKNOWN; i++) {
        const Vec2 step = face_step((Face)(i % FACE_COUNT));
        const CellIndex cell = found[i / FACE_COUNT] + step.y * puzzle->width + step.x;
        bool fresh = cell >= 0 && cell < puzzle->width * puzzle->height &&
                     !memory->atlas.cells[cell].seen &&
                     puzzle->cell_patches[cell] < puzzle->cell_patches[cell + 1];
        for (int32_t n = 0; n < count && fresh; n++) {
            fresh = found[n] != cell;
        }
        if (fresh) {
            found[count++] = cell;
        }
    }
    return count;
}

Goal curiosity_at_frontier(const Memory *memory, PatchId patch)
{
    enum { NOOK_CELLS = 3, COST_A_WORTH = 2000 };
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const CellIndex cell = puzzle_cell_of(puzzle, patch);
    const int32_t size =
        memory->atlas.cells[cell].seen ? WORTH_OF_A_SECOND_LOOK : measure_unknown(memory, cell);
    const double worth = size <= NOOK_CELLS ? size / 3.0 : size;
    const bool tempts = !puzzle->patches[patch].hurts &&
                        memory->chart.finder.steps[patch].cost < worth * COST_A_WORTH;
    return (Goal){GOAL_LOOK,    goal_key_of_cell(cell),
                  patch,        puzzle_patch_centre(puzzle, patch),
                  .site = cell, .worth = tempts ? worth : 0};
}

Goal curiosity_beside(const Memory *memory, PatchId patch)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Grid *grid = &memory->world->grid;
    const CellIndex own = puzzle_cell_of(puzzle, patch);
    const Vec2 centre = puzzle_cell_centre(puzzle, own);
    const bool is_central = box_meets(puzzle->patches[patch].shape.box, box_around(centre, 1));
    for (Face face = 0; face < FACE_COUNT && is_central; face++) {
        const int32_t x = own % grid->width + face_step(face).x;
        const int32_t y = own / grid->width + face_step(face).y;
        const CellIndex cell = y * grid->width + x;
        if (!grid_contains(grid, x, y) || grid->blocks[cell] == 0 ||
            !memory->atlas.cells[cell].seen) {
            continue;
        }
        const Sighting *sighting = &memory->atlas.cells[cell];
        const CellStyle *style = level_cell(grid->level, x, y);
        Goal goal = {GOAL_READ, goal_key_of_cell(cell), patch, centre, .site = cell};
        if (style->kind == CELL_WALL && style->message != NULL && !sighting->read) {
            goal.worth = WORTH_OF_A_NOTE;
            return goal;
        }
        /* Any door that was shut may be the one that the last switch opened. */
        if (style->kind == CELL_DOOR && style->tag != 0 && sighting->look == 0 &&
            sighting->switches != memory->atlas.switches) {
            goal.kind = GOAL_LOOK;
            goal.worth = WORTH_OF_A_SECOND_LOOK;
            return goal;
        }
    }
    return (Goal){.key = NONE, .patch = patch};
}

bool curiosity_is_met(Memory *memory, const Surroundings *around)
{
    enum { ARRIVED = 24, FOLLOW_THROUGH_TICS = 10 };
    const CellIndex cell = memory->goal.site;
    const Sighting *sighting = &memory->atlas.cells[cell];
    if (memory->goal.kind == GOAL_READ) {
        return sighting->read;
    }
    if (vec2d_gap(vec2d_of(memory->goal.place), around->at) < ARRIVED) {
        atlas_note(memory, cell);
        return true;
    }
    return atlas_knows(memory, cell) && sighting->switches == memory->atlas.switches &&
           memory->tic >= memory->planned_tic + FOLLOW_THROUGH_TICS;
}

bool curiosity_tries_wall(const Bot *bot, CellIndex cell)
{
    Random luck = {bot->seed * 1000003 + (uint64_t)cell};
    return random_below(&luck, 100) < bot->manner->secret_percent;
}

bool curiosity_must_hurry(const Memory *memory, const Surroundings *around)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const PatchId own = puzzle_patch_under(puzzle, around->body->position);
    return memory->goal.kind == GOAL_DASH || memory->goal.kind == GOAL_HIDE || memory->dashes ||
           puzzle->machinery.unsettles || around->crusher_count > 0 || own == NONE ||
           puzzle->patches[own].hurts || puzzle->patches[own].surface.lift != NONE ||
           puzzle->patches[own].launch != 0 || around->body->z != around->floor ||
           grid_conveys(&around->world->grid, around->body->position);
}

static bool is_about_to_drop(const Memory *memory, const Surroundings *around)
{
    enum { POINTS_TRIED = 3, BRINK = 96, HIGH = 72 * FIXED_UNIT };
    const Route *route = &memory->route;
    bool drops = false;
    for (int32_t i = memory->waypoint; i < int_min(route->count, memory->waypoint + POINTS_TRIED);
         i++) {
        const Waypoint *point = &route->points[i];
        drops |= point->link == LINK_DROP &&
                 vec2d_gap(vec2d_of(point->position), around->at) < BRINK &&
                 grid_floor_at(&around->world->grid, point->position) < around->floor - HIGH;
    }
    return drops && memory->goal.kind == GOAL_LOOK;
}

static void note_reading(const Bot *bot, const World *world, Pause *pause)
{
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->kind == EVENT_MESSAGE && event->text != pause->last_read) {
            pause->last_read = event->text;
            pause->until = world->tic + (int32_t)strlen(event->text) * TICS_PER_SECOND /
                                            bot->manner->letters_a_second;
            pause->looks_round = false;
        }
    }
}

bool curiosity_pauses(Bot *bot, const Surroundings *around)
{
    enum { NEW_ROOM_CELLS = 24, APART = 6 * UNITS_PER_CELL, FIGHT_OVER_TICS = 20 };
    const Manner *manner = bot->manner;
    Memory *memory = &bot->memory;
    Pause *pause = &memory->pause;
    const int32_t tic = memory->tic;
    note_reading(bot, around->world, pause);
    bool threatened = around->target != NULL || around->missile_count > 0;
    for (int32_t i = 0; i < around->foe_count; i++) {
        threatened |= around->foes[i].hostile && around->foes[i].seen;
    }
    if (threatened || curiosity_must_hurry(memory, around)) {
        pause->until = 0;
        return false;
    }
    const bool is_elsewhere = vec2d_distance(pause->place, around->at) > APART;
    const bool looks_round = is_elsewhere && memory->atlas.novelty > NEW_ROOM_CELLS;
    if (tic >= pause->until && (looks_round || tic == memory->fought_tic + FIGHT_OVER_TICS ||
                                (is_elsewhere && is_about_to_drop(memory, around)))) {
        pause->until = tic + (looks_round ? manner->look_tics : manner->hesitation_tics);
        pause->looks_round = looks_round;
        pause->place = around->at;
        pause->facing = around->body->angle;
    }
    if (tic < pause->until) {
        memory->headway_tic++;
        memory->gain_tic++;
    }
    return tic < pause->until;
}

int32_t curiosity_glance(const Bot *bot, const Surroundings *around)
{
    enum { ASIDE = ANGLE_45 / 3 * 4 };
    const Pause *pause = &bot->memory.pause;
    if (!pause->looks_round) {
        return 0;
    }
    const double phase = (double)(pause->until - bot->memory.tic) / bot->manner->look_tics;
    const int32_t aside = (int32_t)(ASIDE * sin(2 * HALF_TURN * phase));
    return angle_difference(pause->facing + (Angle)aside, around->body->angle);
}
