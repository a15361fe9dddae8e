#include "cinderhold/nav/progress.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "timeline.h"

Progress progress_create(const Puzzle *puzzle)
{
    const size_t effect_bytes = ((size_t)puzzle->effect_count + 7) / 8;
    const size_t cells =
        puzzle->wall_count > 0 ? (size_t)puzzle->width * (size_t)puzzle->height : 0;
    Progress progress = {puzzle, memory_alloc(effect_bytes, 1), effect_bytes,
                         memory_alloc((size_t)puzzle->wall_count, sizeof(WallSpot)),
                         memory_alloc(cells, sizeof(int32_t))};
    for (int32_t wall = 0; wall < puzzle->wall_count; wall++) {
        progress.walls[wall].cell = NONE;
        progress_place_wall(&progress, wall, puzzle->walls[wall].spot);
    }
    if (puzzle->machinery.rule_count > 0) {
        progress.timeline = timeline_create(&puzzle->machinery);
    }
    if (puzzle->outset != NULL) {
        progress_reset(&progress, puzzle->outset);
    }
    return progress;
}

void progress_reset(Progress *progress, const uint8_t *effects)
{
    memcpy(progress->effects, effects, progress->effect_bytes);
}

uint8_t *progress_copy_effects(const Progress *progress)
{
    return memory_copy(progress->effects, progress->effect_bytes, 1);
}

void progress_free(Progress *progress)
{
    free(progress->effects);
    free(progress->walls);
    free(progress->occupants);
    timeline_free(progress->timeline);
    *progress = (Progress){0};
}

static bool has_all(const Progress *progress, EffectId first, int32_t count)
{
    for (EffectId effect = first; effect < first + count;) {
        if (!progress_has(progress, effect)) {
            return false;
        }
        effect += progress->effects[effect / 8] == UINT8_MAX ? 8 - effect % 8 : 1;
    }
    return true;
}

void progress_gain(Progress *progress, EffectId effect)
{
    const Effect *effects = progress->puzzle->effects;
    const EffectId group = effects[effect].group;
    Timeline *timeline = progress->timeline;
    if (effects[effect].awaited) {
        int_list_add_pair(&timeline->due, effect, false);
        if (!timeline->held) {
            timeline_run(progress);
        }
    } else {
        progress_set(progress, effect, true);
    }
    if (group != 0 && has_all(progress, effects[group].first_member, effects[group].member_count)) {
        progress_gain(progress, group);
    }
    if (effects[effect].sends != 0) {
        progress_gain(progress, effects[effect].sends);
    }
}

void progress_note_endings(Progress *progress)
{
    for (EffectId exit = EFFECT_EXIT; exit <= EFFECT_SECRET_EXIT && progress->timeline != NULL;
         exit++) {
        if (progress_has(progress, progress->puzzle->machinery.ended[exit])) {
            progress_set(progress, exit, true);
        }
    }
}

bool progress_meets(const Progress *progress, TermsId terms)
{
    FOR_EACH_TERM (term, progress->puzzle, terms) {
        if (!progress_meets_term(progress, term)) {
            return false;
        }
    }
    return true;
}

bool progress_holds_poses(const Progress *progress, TermsId terms)
{
    FOR_EACH_TERM (term, progress->puzzle, terms) {
        if (term->kind == TERM_NEEDS && !progress_has(progress, term->subject) &&
            machinery_pose(&progress->puzzle->machinery, term->subject) != NULL) {
            return false;
        }
    }
    return true;
}

void progress_place_wall(Progress *progress, int32_t wall, WallSpot spot)
{
    const CellIndex old = progress->walls[wall].cell;
    if (old != NONE && progress->occupants[old] == wall + 1) {
        progress->occupants[old] = 0;
    }
    if (spot.cell != NONE) {
        progress->occupants[spot.cell] = wall + 1;
    }
    progress->walls[wall] = spot;
}

/* The cell that the wall can slide on to, or NONE. */
static CellIndex cell_ahead(const Progress *progress, WallSpot spot, Face toward)
{
    const Puzzle *puzzle = progress->puzzle;
    const int32_t x = spot.cell % puzzle->width + face_step(toward).x;
    const int32_t y = spot.cell / puzzle->width + face_step(toward).y;
    const CellIndex cell = y * puzzle->width + x;
    const bool free = spot.cells_left > 0 && puzzle_is_pushwall_cell(puzzle, x, y) &&
                      progress->occupants[cell] == 0 &&
                      openings_equal(puzzle->pushwall_cells[cell].opening,
                                     puzzle->pushwall_cells[spot.cell].opening) &&
                      progress_meets(progress, puzzle->pushwall_cells[cell].terms);
    return free ? cell : NONE;
}

bool progress_can_work(const Progress *progress, const Interaction *interaction)
{
    if (interaction->kind != INTERACTION_PUSH) {
        return !progress_has(progress, interaction->effect);
    }
    const int32_t wall = progress->occupants[interaction->cell] - 1;
    return wall != NONE && cell_ahead(progress, progress->walls[wall], interaction->toward) != NONE;
}

void progress_work(Progress *progress, const Interaction *interaction)
{
    if (interaction->kind != INTERACTION_PUSH) {
        progress_gain(progress, interaction->effect);
        return;
    }
    const int32_t wall = progress->occupants[interaction->cell] - 1;
    while (wall != NONE) {
        const WallSpot spot = progress->walls[wall];
        const CellIndex ahead = cell_ahead(progress, spot, interaction->toward);
        if (ahead == NONE) {
            break;
        }
        progress_place_wall(progress, wall, (WallSpot){ahead, spot.cells_left - 1});
    }
}
