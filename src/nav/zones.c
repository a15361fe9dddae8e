/* Joins linked patches that are alike into zones, and finds how those lead to each other. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

/* Null unless the patch lies on a teleporter, which acts only under the feet. */
static const Arrival *arrival_from(const Builder *builder, PatchId id)
{
    const Patch *patch = &builder->puzzle->patches[id];
    const Vec2 cell = {fixed_floor(patch->shape.box.min.x), fixed_floor(patch->shape.box.min.y)};
    if (!builder->puzzle->has_teleports) {
        return NULL;
    }
    const CellParts parts = builder_parts(builder, cell);
    const Stance stance = stance_of_terms(builder, &parts, patch->terms);
    const Footing own = builder_footing(builder, cell, &stance);
    return own.surface.floor >= patch->surface.lowest ? builder_arrival(builder, own.style) : NULL;
}

static CellIndex pad_under(const Builder *builder, PatchId id)
{
    return arrival_from(builder, id) != NULL ? puzzle_cell_of(builder->puzzle, id) : NONE;
}

static EffectId plate_of(const Puzzle *puzzle, TermsId terms)
{
    FOR_EACH_TERM (term, puzzle, terms) {
        if (term->kind == TERM_GIVES && puzzle->effects[term->subject].momentary) {
            return term->subject;
        }
    }
    return 0;
}

static void number_zones(const Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    int32_t *forest = memory_alloc((size_t)puzzle->patch_count, sizeof *forest);
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        const CellIndex pad = pad_under(builder, patch);
        forest[patch] = patch;
        FOR_EACH_IN_LIST (at, puzzle->patch_links, patch) {
            const PatchId other = puzzle->patch_links.items[at];
            if (other < patch && puzzle->patches[other].terms == puzzle->patches[patch].terms &&
                puzzle->patches[other].wedge == puzzle->patches[patch].wedge &&
                pad_under(builder, other) == pad &&
                puzzle_link(puzzle, &puzzle->patches[other], &puzzle->patches[patch]) !=
                    LINK_NONE) {
                union_find_join(forest, patch, other);
            }
        }
    }
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        const PatchId root = union_find_root(forest, patch);
        puzzle->patches[patch].zone =
            root == patch ? puzzle->zone_count++ : puzzle->patches[root].zone;
    }
    puzzle->zones = memory_alloc((size_t)puzzle->zone_count, sizeof(Zone));
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        if (forest[patch] == patch) {
            const Patch *own = &puzzle->patches[patch];
            const Arrival *arrival = arrival_from(builder, patch);
            const PatchId leads =
                arrival != NULL ? puzzle_patch_at(puzzle, arrival->landing) : NONE;
            puzzle->zones[own->zone] = (Zone){own->terms, pad_under(builder, patch),   leads, patch,
                                              own->wedge, plate_of(puzzle, own->terms)};
            /* Where there is no room in some pose, the player is put somewhere else. */
            puzzle->incomplete |= leads != NONE && puzzle->patches[leads].posed;
        }
    }
    free(forest);
}

void zones_join(Builder *builder)
{
    const Level *level = builder->world->level;
    for (int32_t i = 0; i < level->style_count; i++) {
        builder->puzzle->has_teleports |= level->styles[i].kind == CELL_TELEPORT;
    }
    number_zones(builder);
}

/* Every link between two zones, each pair of them once, with the two patches that it joins. */
static void list_crossings(const Puzzle *puzzle, Interner *pairs, IntList *patches)
{
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        FOR_EACH_IN_LIST (at, puzzle->patch_links, patch) {
            const PatchId other = puzzle->patch_links.items[at];
            const ZoneId pair[] = {puzzle->patches[patch].zone, puzzle->patches[other].zone};
            if (pair[0] != pair[1] && 2 * interner_add(pairs, pair) == patches->count) {
                int_list_add_pair(patches, patch, other);
            }
        }
    }
}

static void add_if_plain(const Puzzle *puzzle, PatchId from, PatchId to, IntList *edges)
{
    const Zone *a = puzzle_zone_of(puzzle, from);
    const Zone *b = puzzle_zone_of(puzzle, to);
    if ((a->terms | b->terms | a->wedge | b->wedge) == 0 && a->pad == NONE && b->pad == NONE) {
        int_list_add_pair(edges, puzzle->patches[from].zone, puzzle->patches[to].zone);
    }
}

/* Zones with one number always lead to each other, if only by a long way round. */
static int32_t *number_circuits(const Puzzle *puzzle, const IntList *crossings)
{
    IntList edges = {0};
    for (int32_t i = 0; i < crossings->count; i += 2) {
        add_if_plain(puzzle, crossings->items[i], crossings->items[i + 1], &edges);
    }
    for (int32_t i = 0; i < puzzle->drop_count; i++) {
        add_if_plain(puzzle, puzzle->drops[i].from, puzzle->drops[i].to, &edges);
    }
    int32_t *circuits = graph_number_circuits(&edges, puzzle->zone_count);
    free(edges.items);
    return circuits;
}

/* A drop that there is always a way back from is added to `links`, as the patches that it joins. */
static void list_drops(Puzzle *puzzle, const int32_t *circuits, IntList *links)
{
    IntList by_zone = {0};
    IntList by_patch = {0};
    Interner pairs = {.key_size = 2 * sizeof(ZoneId)};
    /* Backward, so that a plain drop stands for a pair of zones rather than a jump. */
    for (int32_t i = puzzle->drop_count - 1; i >= 0; i--) {
        const Drop *drop = &puzzle->drops[i];
        const ZoneId pair[] = {puzzle->patches[drop->from].zone, puzzle->patches[drop->to].zone};
        if (interner_insert(&pairs, pair)) {
            const bool returns = circuits[pair[0]] == circuits[pair[1]];
            int_list_add_pair(returns ? links : &by_zone, returns ? drop->from : pair[0],
                              returns ? drop->to : i);
        }
        if (drop->is_jump) {
            int_list_add_pair(&by_patch, drop->from, i);
        }
    }
    puzzle->zone_drops = lists_from_pairs(&by_zone, puzzle->zone_count);
    puzzle->patch_jumps = lists_from_pairs(&by_patch, puzzle->patch_count);
    interner_free(&pairs);
    free(by_zone.items);
    free(by_patch.items);
}

void zones_link(Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    Interner pairs = {.key_size = 2 * sizeof(ZoneId)};
    IntList patches = {0};
    IntList links = {0};
    list_crossings(puzzle, &pairs, &patches);
    int32_t *circuits = number_circuits(puzzle, &patches);
    for (int32_t i = 0; i < patches.count; i += 2) {
        const Patch *from = &puzzle->patches[patches.items[i]];
        const Patch *to = &puzzle->patches[patches.items[i + 1]];
        const bool returns =
            2 * interner_add(&pairs, (ZoneId[]){to->zone, from->zone}) < patches.count;
        if (returns || from->wedge != to->wedge) {
            int_list_add_pair(&links, patches.items[i], patches.items[i + 1]);
        } else {
            builder_add_drop(builder, (Drop){patches.items[i], patches.items[i + 1]});
        }
    }
    list_drops(puzzle, circuits, &links);
    for (int32_t i = 0; i < links.count; i += 2) {
        links.items[i] = puzzle->patches[links.items[i]].zone;
    }
    puzzle->zone_entries = lists_from_pairs(&links, puzzle->zone_count);
    for (int32_t i = 1; i < links.count; i += 2) {
        links.items[i] = puzzle->patches[links.items[i]].zone;
    }
    puzzle->zone_links = lists_from_pairs(&links, puzzle->zone_count);
    interner_free(&pairs);
    free(circuits);
    free(patches.items);
    free(links.items);
}

bool puzzle_is_one_way(const Puzzle *puzzle, ZoneId from, ZoneId to)
{
    FOR_EACH_IN_LIST (at, puzzle->zone_drops, from) {
        if (puzzle->patches[puzzle->drops[puzzle->zone_drops.items[at]].to].zone == to) {
            return true;
        }
    }
    return false;
}
