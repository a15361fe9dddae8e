#include "flood.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

Flood flood_create(const Puzzle *puzzle)
{
    return (Flood){.puzzle = puzzle,
                   .progress = progress_create(puzzle),
                   .entries = memory_alloc((size_t)puzzle->zone_count, sizeof(PatchId)),
                   .origin = puzzle->start,
                   .marks = memory_alloc((size_t)puzzle->zone_count, sizeof(uint32_t))};
}

void flood_free(Flood *flood)
{
    progress_free(&flood->progress);
    free(flood->zones.items);
    free(flood->borders.items);
    free(flood->sites.items);
    free(flood->entries);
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
        if (term->kind == TERM_GIVES && !flood->puzzle->effects[term->subject].stirs) {
            gain(flood, term->subject);
        }
    }
}

static bool entering_is_a_move(const Flood *flood, const Zone *zone)
{
    /* Even stepping off a teleporter or a plate, or out of a wedge, cannot be taken back. */
    const Zone *start = &flood->puzzle->zones[flood->zones.items[0]];
    if (zone->pad != start->pad || zone->wedge != start->wedge || zone->plate != start->plate ||
        flood->held) {
        return flood->taking != TAKE_ALL;
    }
    FOR_EACH_TERM (term, flood->puzzle, zone->terms) {
        if (term->kind == TERM_GIVES && !progress_has(&flood->progress, term->subject) &&
            !is_taken_at_once(flood, term->subject) &&
            !flood->puzzle->effects[term->subject].momentary) {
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

static void approach(Flood *flood, ZoneId zone, PatchId entry)
{
    if (flood->marks[zone] < flood->mark && !try_zone(flood, zone)) {
        flood->entries[zone] = entry;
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
        if (flood->held || is_push(puzzle, puzzle->zone_sites.items[at])) {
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
            approach(flood, next, puzzle->zone_entries.items[at]);
        }
    }
    FOR_EACH_IN_LIST (at, puzzle->zone_drops, zone) {
        flood->effort++;
        if (flood->taking == TAKE_ALL) {
            approach(flood, foot_of_drop(puzzle, at), NONE);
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

static bool is_unsettled(const Flood *flood)
{
    return flood->progress.timeline != NULL &&
           progress_has(&flood->progress, flood->puzzle->machinery.unsettled);
}

bool flood_is_confused(const Flood *flood)
{
    return flood->progress.timeline != NULL &&
           progress_has(&flood->progress, flood->puzzle->machinery.confused);
}

void flood_run(Flood *flood, ZoneId start)
{
    flood->mark += 2;
    flood->zones.count = flood->borders.count = flood->sites.count = 0;
    flood->gained = flood->enriched = false;
    flood->held = !flood->puzzle->generous &&
                  !progress_holds_poses(&flood->progress, flood->puzzle->zones[start].terms);
    progress_note_endings(&flood->progress);
    reach(flood, start);
    if (is_unsettled(flood) || flood_is_confused(flood)) {
        return;
    }
    for (int32_t next = 0; next < flood->zones.count || flood->gained;) {
        if (next < flood->zones.count) {
            look_round(flood, flood->zones.items[next++]);
        } else {
            flood->gained = false;
            retry(flood, &flood->sites, try_site);
            retry(flood, &flood->borders, try_zone);
        }
    }
    flood->effort += flood->progress.effort;
    flood->progress.effort = 0;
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

/* Adds the move, and if it sets something off, each dash that could follow. */
static void add_with_dashes(Flood *flood, Moves *moves, Move move)
{
    Progress *progress = &flood->progress;
    add_move(moves, move);
    if (!flood->puzzle->machinery.stirs || !progress_move_stirs(progress, move)) {
        return;
    }
    IntList rests = {0};
    uint8_t *before = progress_copy_effects(progress);
    progress_list_dashes(progress, move, &rests);
    progress_reset(progress, before);
    for (int32_t i = 0; i < rests.count; i++) {
        move.dashes = true;
        move.rest = rests.items[i];
        add_move(moves, move);
    }
    free(before);
    free(rests.items);
}

/* Into a zone next to those reached: by a drop, or on foot if that is NONE. */
static void list_entry(Flood *flood, ZoneId id, int32_t drop, Moves *moves)
{
    const Puzzle *puzzle = flood->puzzle;
    const Zone *zone = &puzzle->zones[id];
    const Zone *start = &puzzle->zones[flood->zones.items[0]];
    const bool teleports = zone->pad != NONE && zone->pad != start->pad;
    if (flood_reached(flood, id) || (flood->fence != NULL && !flood->fence[id]) ||
        (teleports && zone->leads == NONE)) {
        return;
    }
    FOR_EACH_TERM (term, puzzle, zone->terms) {
        /* What is held open stays so all the way through it. */
        if (!progress_meets_term(&flood->progress, term) &&
            !(flood->held && puzzle_has_term(puzzle, start->terms, term))) {
            return;
        }
    }
    add_with_dashes(flood, moves,
                    (Move){teleports      ? MOVE_TELEPORTS
                           : drop != NONE ? MOVE_DROPS
                                          : MOVE_WALKS,
                           id, drop, drop != NONE ? puzzle->drops[drop].to : flood->entries[id],
                           teleports || zone->plate != start->plate});
}

/* Seeing to only some of a group gains no more than seeing to none, so in a search for lock-outs
 * all that are in reach go together. */
static uint64_t mates_in_reach(Flood *flood, EffectId member)
{
    const Puzzle *puzzle = flood->puzzle;
    const EffectId group = puzzle->effects[member].group;
    uint64_t mates = 0;
    if (group == 0 || puzzle->effects[group].member_count == 1 || flood->taking != TAKE_TRIVIAL) {
        return 0;
    }
    flood->effort += flood->sites.count / 4;
    for (int32_t i = 0; i < flood->sites.count; i++) {
        const Site *site = &puzzle->sites[flood->sites.items[i]];
        const EffectId other = puzzle->interactions[site->interaction].effect;
        const int32_t place = other - puzzle->effects[group].first_member;
        if (other != member && puzzle->effects[other].group == group && place < 64 &&
            progress_meets(&flood->progress, site->terms)) {
            mates |= (uint64_t)1 << place;
        }
    }
    return mates;
}

void flood_list_moves(Flood *flood, Moves *moves)
{
    const Puzzle *puzzle = flood->puzzle;
    if (flood_is_confused(flood)) {
        return;
    }
    if (is_unsettled(flood)) {
        add_with_dashes(flood, moves,
                        (Move){MOVE_WAITS, flood->zones.items[0], NONE, flood->origin});
        return;
    }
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
        const bool stirs = puzzle->effects[interaction->effect].stirs;
        if ((stirs || interaction->effect != last_effect) &&
            progress_can_work(&flood->progress, interaction) &&
            progress_meets(&flood->progress, site->terms)) {
            last_effect = interaction->effect;
            add_with_dashes(flood, moves,
                            (Move){flood->sites.items[i], puzzle->patches[site->patch].zone,
                                   .mates = mates_in_reach(flood, interaction->effect)});
        }
    }
    for (int32_t i = 0; i < flood->borders.count; i++) {
        list_entry(flood, flood->borders.items[i], NONE, moves);
    }
}

ZoneId flood_make_move(Flood *flood, Move move)
{
    return flood->puzzle->patches[progress_make_move(&flood->progress, move, NULL)].zone;
}
