#include "yielding.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "search.h"

typedef struct {
    const Puzzle *puzzle;
    int32_t cluster;
    bool *inside;  /* by zone: one of its walls may cover it */
    bool *nearby;  /* by zone: inside, or next to that */
    IntList sides; /* the zones that are near but not inside */
} Surroundings;

static bool is_own_cell(const Surroundings *ground, CellIndex cell)
{
    const Puzzle *puzzle = ground->puzzle;
    return puzzle->walls[puzzle->pushwall_cells[cell].wall].cluster == ground->cluster;
}

typedef struct {
    bool own, other;
} Mentions;

static Mentions mentions_of(const Surroundings *ground, TermsId terms)
{
    Mentions mentions = {0};
    FOR_EACH_TERM (term, ground->puzzle, terms) {
        const bool own = (term->kind == TERM_CLEAR || term->kind == TERM_FILLED) &&
                         is_own_cell(ground, term->subject);
        mentions.own |= own;
        mentions.other |= !own;
    }
    return mentions;
}

static void mark_ground(Surroundings *ground)
{
    const Puzzle *puzzle = ground->puzzle;
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        ground->nearby[zone] = ground->inside[zone] =
            mentions_of(ground, puzzle->zones[zone].terms).own;
    }
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        FOR_EACH_IN_LIST (at, puzzle->zone_links, zone) {
            if (!ground->nearby[zone] && ground->inside[puzzle->zone_links.items[at]]) {
                ground->nearby[zone] = true;
                int_list_add(&ground->sides, zone);
            }
        }
    }
}

/* Whether the walls neither bear on working the interaction from there, nor wait for anything. */
static bool is_apart_from(const Surroundings *ground, ZoneId zone, const Site *site)
{
    const Puzzle *puzzle = ground->puzzle;
    const Interaction *interaction = &puzzle->interactions[site->interaction];
    if (interaction->kind == INTERACTION_PUSH && is_own_cell(ground, interaction->cell)) {
        const Vec2 step = face_step(interaction->toward);
        return puzzle->pushwall_cells[interaction->cell + step.y * puzzle->width + step.x].terms ==
                   0 &&
               !(ground->nearby[zone] && mentions_of(ground, site->terms).other);
    }
    const bool vital = interaction->kind == INTERACTION_PUSH
                           ? puzzle->walls[puzzle->pushwall_cells[interaction->cell].wall].vital
                           : puzzle->effects[interaction->effect].vital;
    return !vital || !(ground->inside[zone] || mentions_of(ground, site->terms).own);
}

/* Whether its ground serves only to be crossed. */
static bool stands_apart(const Surroundings *ground)
{
    const Puzzle *puzzle = ground->puzzle;
    bool apart = !ground->inside[puzzle->patches[puzzle->start].zone];
    for (int32_t i = 0; i < puzzle->drop_count && apart; i++) {
        apart = !ground->inside[puzzle->patches[puzzle->drops[i].from].zone] &&
                !ground->inside[puzzle->patches[puzzle->drops[i].to].zone];
    }
    for (ZoneId id = 0; id < puzzle->zone_count && apart; id++) {
        const Zone *zone = &puzzle->zones[id];
        apart = !(ground->nearby[id] && (zone->pad != NONE || zone->wedge != 0 ||
                                         mentions_of(ground, zone->terms).other)) &&
                !(zone->leads != NONE && ground->inside[puzzle->patches[zone->leads].zone]);
        FOR_EACH_IN_LIST (at, puzzle->zone_sites, id) {
            apart =
                apart && is_apart_from(ground, id, &puzzle->sites[puzzle->zone_sites.items[at]]);
        }
    }
    return apart;
}

static bool reaches_every_side(const Surroundings *ground, StateSearch *all, int32_t state,
                               ZoneId start, int64_t limit)
{
    Flood *flood = all->flood;
    search_load(all, state);
    flood->fence = ground->nearby;
    flood->effort += ground->puzzle->zone_count / 8;
    StateSearch local = search_run(flood, all->walls, start, true, limit - flood->effort);
    flood->fence = NULL;
    bool reaches = flood->effort <= limit;
    for (int32_t i = 0; i < ground->sides.count; i++) {
        reaches &= local.zones[ground->sides.items[i]];
    }
    search_free(&local);
    return reaches;
}

/* With the other walls gone, the player gets everywhere that they ever could, and perhaps more. */
static bool always_lets_through(const Surroundings *ground, Flood *flood, const IntList *walls,
                                int64_t limit)
{
    const Puzzle *puzzle = ground->puzzle;
    StateSearch all =
        search_run(flood, walls, puzzle->patches[puzzle->start].zone, true, limit - flood->effort);
    IntList starts = {0};
    bool lets = all.complete;
    for (int32_t state = 0; state < all.states.count && lets; state++) {
        flood_run(flood, search_load(&all, state));
        starts.count = 0;
        for (int32_t i = 0; i < flood->zones.count; i++) {
            if (ground->nearby[flood->zones.items[i]]) {
                int_list_add(&starts, flood->zones.items[i]);
            }
        }
        for (int32_t i = 0; i < starts.count && lets; i++) {
            lets = reaches_every_side(ground, &all, state, starts.items[i], limit);
        }
    }
    free(starts.items);
    search_free(&all);
    return lets;
}

bool cluster_yields(Flood *flood, const IntList *walls, int64_t effort)
{
    const Puzzle *puzzle = flood->puzzle;
    const int64_t limit = flood->effort + effort;
    Surroundings ground = {puzzle, puzzle->walls[walls->items[0]].cluster,
                           memory_alloc((size_t)puzzle->zone_count, sizeof(bool)),
                           memory_alloc((size_t)puzzle->zone_count, sizeof(bool))};
    flood->effort += puzzle->zone_links.starts[puzzle->zone_count] +
                     puzzle->zone_sites.starts[puzzle->zone_count];
    mark_ground(&ground);
    const bool yields = stands_apart(&ground) && always_lets_through(&ground, flood, walls, limit);
    free(ground.inside);
    free(ground.nearby);
    free(ground.sides.items);
    return yields;
}
