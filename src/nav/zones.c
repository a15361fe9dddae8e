/* Links touching patches, and joins those that are alike into zones. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

static CellIndex pad_under(const Builder *builder, PatchId patch)
{
    const Vec2 corner = builder->puzzle->patches[patch].box.min;
    return builder->puzzle->has_teleports &&
                   builder_arrival(builder, fixed_floor(corner.x), fixed_floor(corner.y)) != NULL
               ? puzzle_cell_at(builder->puzzle, corner)
               : NONE;
}

static bool share_an_edge(Box a, Box b)
{
    const Box common = box_common(a, b);
    const Vec2 size = vec2_sub(common.max, common.min);
    return (size.x == -1 && size.y >= 0) || (size.y == -1 && size.x >= 0);
}

/* A way out of a wedge that has been given up is never regained. */
static bool leads_to(const Patch *from, const Patch *to)
{
    return from != to && (to->wedge & ~from->wedge) == 0 &&
           (share_an_edge(from->box, to->box) ||
            (from->wedge != 0 && box_meets(from->box, to->box)));
}

static void link_in_cell(const Puzzle *puzzle, const Patch *from, int32_t x, int32_t y,
                         IntList *links)
{
    if ((uint32_t)x < (uint32_t)puzzle->width && (uint32_t)y < (uint32_t)puzzle->height) {
        FOR_EACH_PATCH (other, puzzle, y * puzzle->width + x) {
            if (leads_to(from, &puzzle->patches[other])) {
                int_list_add(links, other);
            }
        }
    }
}

/* The patch at a point, if it has room to spare and the given terms. */
static PatchId roomy_patch_at(const Puzzle *puzzle, Vec2 point, TermsId terms)
{
    enum { ROOM = 8 * FIXED_UNIT };
    const PatchId id = puzzle_patch_at(puzzle, point);
    if (id == NONE) {
        return NONE;
    }
    const Patch *patch = &puzzle->patches[id];
    const Vec2 size = vec2_sub(patch->box.max, patch->box.min);
    return patch->terms == terms && size.x >= ROOM && size.y >= ROOM ? id : NONE;
}

/* Across open corners of cells. These straighten routes, and pass between two teleporters. */
static void link_corners(const Puzzle *puzzle, PatchId id, IntList *links)
{
    const Patch *patch = &puzzle->patches[id];
    for (int32_t corner = 0; corner < 4 && patch->wedge == 0; corner++) {
        const Vec2 own = {corner & 1 ? patch->box.max.x : patch->box.min.x,
                          corner & 2 ? patch->box.max.y : patch->box.min.y};
        const Vec2 far = {own.x + (corner & 1 ? 1 : -1), own.y + (corner & 2 ? 1 : -1)};
        if (fixed_floor(own.x) == fixed_floor(far.x) || fixed_floor(own.y) == fixed_floor(far.y)) {
            continue;
        }
        const PatchId other = roomy_patch_at(puzzle, far, patch->terms);
        if (other != NONE && roomy_patch_at(puzzle, own, patch->terms) != NONE &&
            roomy_patch_at(puzzle, (Vec2){own.x, far.y}, patch->terms) != NONE &&
            roomy_patch_at(puzzle, (Vec2){far.x, own.y}, patch->terms) != NONE) {
            int_list_add(links, other);
        }
    }
}

static void link_patches(Puzzle *puzzle)
{
    IntList links = {0};
    links.items =
        memory_reserve(NULL, &links.capacity, (size_t)puzzle->patch_count, sizeof(int32_t));
    int32_t *starts = memory_alloc((size_t)puzzle->patch_count + 1, sizeof *starts);
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        const Patch *from = &puzzle->patches[patch];
        const int32_t x = fixed_floor(from->box.min.x);
        const int32_t y = fixed_floor(from->box.min.y);
        link_in_cell(puzzle, from, x, y, &links);
        link_in_cell(puzzle, from, x - 1, y, &links);
        link_in_cell(puzzle, from, x + 1, y, &links);
        link_in_cell(puzzle, from, x, y - 1, &links);
        link_in_cell(puzzle, from, x, y + 1, &links);
        link_corners(puzzle, patch, &links);
        starts[patch + 1] = links.count;
    }
    puzzle->patch_links = (Lists){starts, links.items};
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
                pad_under(builder, other) == pad) {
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
            const Vec2 corner = puzzle->patches[patch].box.min;
            const Arrival *arrival =
                builder_arrival(builder, fixed_floor(corner.x), fixed_floor(corner.y));
            puzzle->zones[puzzle->patches[patch].zone] =
                (Zone){puzzle->patches[patch].terms, pad_under(builder, patch),
                       arrival != NULL ? puzzle_patch_at(puzzle, arrival->landing) : NONE, patch,
                       puzzle->patches[patch].wedge};
        }
    }
    free(forest);
}

static void link_zones(Puzzle *puzzle)
{
    IntList pairs = {0};
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        FOR_EACH_IN_LIST (at, puzzle->patch_links, patch) {
            const ZoneId other = puzzle->patches[puzzle->patch_links.items[at]].zone;
            if (other != puzzle->patches[patch].zone) {
                int_list_add(&pairs, puzzle->patches[patch].zone);
                int_list_add(&pairs, other);
            }
        }
    }
    const Lists links = lists_from_pairs(pairs.items, pairs.count / 2, puzzle->zone_count);
    free(pairs.items);

    /* Each neighbour is kept once. */
    ZoneId *listed_after = memory_alloc((size_t)puzzle->zone_count, sizeof *listed_after);
    int32_t kept = 0;
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        const int32_t start = kept;
        FOR_EACH_IN_LIST (at, links, zone) {
            if (listed_after[links.items[at]] != zone + 1) {
                listed_after[links.items[at]] = zone + 1;
                links.items[kept++] = links.items[at];
            }
        }
        links.starts[zone] = start;
    }
    links.starts[puzzle->zone_count] = kept;
    puzzle->zone_links = links;
    free(listed_after);
}

void zones_join(Builder *builder)
{
    const Level *level = builder->world->level;
    for (int32_t i = 0; i < level->style_count; i++) {
        builder->puzzle->has_teleports |= level->styles[i].kind == CELL_TELEPORT;
    }
    link_patches(builder->puzzle);
    number_zones(builder);
    link_zones(builder->puzzle);
}
