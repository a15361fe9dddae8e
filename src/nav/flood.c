#include "flood.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

Flood flood_create(const Puzzle *puzzle)
{
    return (Flood){.puzzle = puzzle,
                   .progress = progress_create(puzzle),
                   .marks = memory_alloc((size_t)puzzle->zone_count, sizeof(uint32_t))};
}

void flood_free(Flood *flood)
{
    progress_free(&flood->progress);
    free(flood->zones.items);
    free(flood->borders.items);
    free(flood->sites.items);
    free(flood->marks);
}

static bool is_taken_at_once(const Flood *flood, EffectId id)
{
    const Effect *effect = &flood->puzzle->effects[id];
    return id <= EFFECT_SECRET_EXIT || !effect->vital || flood->taking == TAKE_ALL ||
           (flood->taking == TAKE_HARMLESS && !effect->two_edged);
}

static void gain(Flood *flood, EffectId effect)
{
    if (!progress_has(&flood->progress, effect)) {
        progress_gain(&flood->progress, effect);
        flood->gained = true;
        flood->enriched |= effect > EFFECT_SECRET_EXIT;
    }
}

/* A zone is marked with `mark` while it is on the border, and one more once it is reached. */
static void reach(Flood *flood, ZoneId zone)
{
    if (flood_reached(flood, zone)) {
        return;
    }
    flood->marks[zone] = flood->mark + 1;
    int_list_add(&flood->zones, zone);
    FOR_EACH_TERM (term, flood->puzzle, flood->puzzle->zones[zone].terms) {
        if (term->kind == TERM_GIVES) {
            gain(flood, term->subject);
        }
    }
}

static bool entering_is_a_move(const Flood *flood, const Zone *zone)
{
    /* Even stepping off a teleporter, or out of a wedge, cannot be taken back. */
    const Zone *start = &flood->puzzle->zones[flood->zones.items[0]];
    if (zone->pad != start->pad || zone->wedge != start->wedge) {
        return flood->taking != TAKE_ALL;
    }
    FOR_EACH_TERM (term, flood->puzzle, zone->terms) {
        if (term->kind == TERM_GIVES && !progress_has(&flood->progress, term->subject) &&
            !is_taken_at_once(flood, term->subject)) {
            return true;
        }
    }
    return false;
}

static bool try_zone(Flood *flood, ZoneId id)
{
    const Zone *zone = &flood->puzzle->zones[id];
    if (flood->fence != NULL && !flood->fence[id]) {
        return true;
    }
    if (!progress_meets(&flood->progress, zone->terms) || entering_is_a_move(flood, zone)) {
        return false;
    }
    if (zone->pad == NONE || flood->taking != TAKE_ALL) {
        reach(flood, id);
    } else if (zone->leads != NONE) {
        reach(flood, flood->puzzle->patches[zone->leads].zone);
    }
    return true;
}

static bool try_site(Flood *flood, int32_t index)
{
    const Site *site = &flood->puzzle->sites[index];
    const Interaction *interaction = &flood->puzzle->interactions[site->interaction];
    if (is_taken_at_once(flood, interaction->effect) &&
        progress_meets(&flood->progress, site->terms)) {
        gain(flood, interaction->effect);
    }
    return progress_has(&flood->progress, interaction->effect);
}

static bool is_push(const Puzzle *puzzle, int32_t site)
{
    return puzzle->interactions[puzzle->sites[site].interaction].kind == INTERACTION_PUSH;
}

static void approach(Flood *flood, ZoneId zone)
{
    if (flood->marks[zone] < flood->mark && !try_zone(flood, zone)) {
        flood->marks[zone] = flood->mark;
        int_list_add(&flood->borders, zone);
    }
}

static ZoneId foot_of_drop(const Puzzle *puzzle, int32_t at)
{
    return puzzle->patches[puzzle->drops[puzzle->zone_drops.items[at]].to].zone;
}

static void look_round(Flood *flood, ZoneId zone)
{
    const Puzzle *puzzle = flood->puzzle;
    FOR_EACH_IN_LIST (at, puzzle->zone_sites, zone) {
        if (is_push(puzzle, puzzle->zone_sites.items[at])) {
            break;
        }
        flood->effort++;
        if (!try_site(flood, puzzle->zone_sites.items[at])) {
            int_list_add(&flood->sites, puzzle->zone_sites.items[at]);
        }
    }
    FOR_EACH_IN_LIST (at, puzzle->zone_links, zone) {
        const ZoneId next = puzzle->zone_links.items[at];
        const CellIndex pad = puzzle->zones[next].pad;
        flood->effort++;
        if (pad != NONE && pad == puzzle->zones[zone].pad && flood->taking == TAKE_ALL) {
            reach(flood, next);
        } else {
            approach(flood, next);
        }
    }
    FOR_EACH_IN_LIST (at, puzzle->zone_drops, zone) {
        flood->effort++;
        if (flood->taking == TAKE_ALL) {
            approach(flood, foot_of_drop(puzzle, at));
        }
    }
}

/* Keeps in the list only what still fails. */
static void retry(Flood *flood, IntList *list, bool (*attempt)(Flood *, int32_t))
{
    int32_t kept = 0;
    flood->effort += list->count;
    for (int32_t i = 0; i < list->count; i++) {
        if (!attempt(flood, list->items[i])) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

void flood_run(Flood *flood, ZoneId start)
{
    flood->mark += 2;
    flood->zones.count = flood->borders.count = flood->sites.count = 0;
    flood->gained = flood->enriched = false;
    reach(flood, start);
    for (int32_t next = 0; next < flood->zones.count || flood->gained;) {
        if (next < flood->zones.count) {
            look_round(flood, flood->zones.items[next++]);
        } else {
            flood->gained = false;
            retry(flood, &flood->sites, try_site);
            retry(flood, &flood->borders, try_zone);
        }
    }
}

static void add_move(Moves *moves, Move move)
{
    moves->items =
        memory_reserve(moves->items, &moves->capacity, (size_t)moves->count + 1, sizeof move);
    moves->items[moves->count++] = move;
}

static void list_pushes(Flood *flood, ZoneId zone, Moves *moves)
{
    const Puzzle *puzzle = flood->puzzle;
    FOR_EACH_IN_LIST (at, puzzle->zone_sites, zone) {
        const int32_t index = puzzle->zone_sites.items[at];
        const Site *site = &puzzle->sites[index];
        flood->effort++;
        if (is_push(puzzle, index) &&
            progress_can_work(&flood->progress, &puzzle->interactions[site->interaction]) &&
            progress_meets(&flood->progress, site->terms)) {
            add_move(moves, (Move){index, zone});
        }
    }
}

/* Into a zone next to those reached: by a drop, or on foot if that is NONE. */
static void list_entry(const Flood *flood, ZoneId id, int32_t drop, Moves *moves)
{
    const Zone *zone = &flood->puzzle->zones[id];
    const bool teleports =
        zone->pad != NONE && zone->pad != flood->puzzle->zones[flood->zones.items[0]].pad;
    if (!flood_reached(flood, id) && (flood->fence == NULL || flood->fence[id]) &&
        progress_meets(&flood->progress, zone->terms) && (!teleports || zone->leads != NONE)) {
        add_move(moves, (Move){teleports      ? MOVE_TELEPORTS
                               : drop != NONE ? MOVE_DROPS
                                              : MOVE_WALKS,
                               id, drop});
    }
}

void flood_list_moves(Flood *flood, Moves *moves)
{
    const Puzzle *puzzle = flood->puzzle;

    for (int32_t i = 0; i < flood->zones.count; i++) {
        list_pushes(flood, flood->zones.items[i], moves);
        FOR_EACH_IN_LIST (at, puzzle->zone_drops, flood->zones.items[i]) {
            list_entry(flood, foot_of_drop(puzzle, at), puzzle->zone_drops.items[at], moves);
        }
    }
    EffectId last_effect = NONE;
    for (int32_t i = 0; i < flood->sites.count; i++) {
        const Site *site = &puzzle->sites[flood->sites.items[i]];
        const Interaction *interaction = &puzzle->interactions[site->interaction];
        if (interaction->effect != last_effect &&
            progress_can_work(&flood->progress, interaction) &&
            progress_meets(&flood->progress, site->terms)) {
            last_effect = interaction->effect;
            add_move(moves, (Move){flood->sites.items[i], puzzle->patches[site->patch].zone});
        }
    }
    for (int32_t i = 0; i < flood->borders.count; i++) {
        list_entry(flood, flood->borders.items[i], NONE, moves);
    }
}

/* A push-wall that covers a teleporter's destination leaves it in the cell behind. */
static PatchId arrival(const Flood *flood, PatchId leads)
{
    const Puzzle *puzzle = flood->puzzle;
    const CellIndex cell = puzzle_cell_of(puzzle, leads);
    if (puzzle->wall_count == 0 || flood->progress.occupants[cell] == 0) {
        return leads;
    }
    const Vec2 centre = puzzle_cell_centre(puzzle, cell);
    const CellIndex home = puzzle->walls[flood->progress.occupants[cell] - 1].spot.cell;
    const Vec2 back = vec2_sub(puzzle_cell_centre(puzzle, home), centre);
    const Vec2 step = {int_sign(back.x), back.x != 0 ? 0 : int_sign(back.y)};
    const PatchId behind =
        puzzle_patch_at(puzzle, vec2_add(centre, vec2_scale(step, FIXED_CELL, 1)));
    return behind != NONE ? behind : leads;
}

ZoneId flood_make_move(Flood *flood, Move move)
{
    const Puzzle *puzzle = flood->puzzle;
    if (move.site == MOVE_TELEPORTS) {
        return puzzle->patches[arrival(flood, puzzle->zones[move.zone].leads)].zone;
    }
    if (move.site >= 0) {
        progress_work(&flood->progress,
                      &puzzle->interactions[puzzle->sites[move.site].interaction]);
    }
    return move.zone;
}
