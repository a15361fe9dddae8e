/* Links touching patches, and joins those that are alike into zones. */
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

/* Whether a conveyor that cannot be walked against leads from the one to the other. */
static bool is_swept_to(const Patch *from, const Patch *to)
{
    const Vec2 way = from->swept != SWEPT_ASLANT ? face_step((Face)(from->swept - 1)) : (Vec2){0};
    const Box a = from->shape.box;
    const Box b = to->shape.box;
    const Box common = box_common(a, b);
    return way.x != 0
               ? common.min.y <= common.max.y && (way.x > 0 ? b.min.x > a.max.x : b.max.x < a.min.x)
               : way.y != 0 && common.min.x <= common.max.x &&
                     (way.y > 0 ? b.min.y > a.max.y : b.max.y < a.min.y);
}

/* A cautious puzzle has one pose of a part at a time. */
static bool can_coexist(const Puzzle *puzzle, const Patch *one, const Patch *other)
{
    const bool posed = one->posed && other->posed && !puzzle->generous;
    FOR_EACH_TERM (term, puzzle, posed ? one->terms : 0) {
        const Pose *pose =
            term->kind == TERM_NEEDS ? machinery_pose(&puzzle->machinery, term->subject) : NULL;
        const EffectId theirs =
            pose != NULL ? terms_pose_of(puzzle, other->terms, &puzzle->machinery.parts[pose->part])
                         : 0;
        if (theirs != 0 && theirs != term->subject) {
            return false;
        }
    }
    return true;
}

static Fixed floor_when(const Surface *surface, Fixed lowered)
{
    return int_max(surface->lowest, surface->floor - lowered);
}

/* How far its lift has to sink to leave room for the player. It turns back at once from there, so
 * a sure way needs a little more. */
static Fixed least_lowered(const Puzzle *puzzle, const Surface *surface)
{
    const Fixed lacking = surface->floor + puzzle->tallness - surface->ceiling;
    return surface->lift == NONE || lacking <= 0
               ? 0
               : lacking + (puzzle->generous ? 0 : 2 * LIFT_SPEED);
}

/* A player can call any lift that matters here, so it is enough that some height of it will do. */
static bool lift_leads(const Puzzle *puzzle, const Surface *from, const Surface *to)
{
    const Fixed own = least_lowered(puzzle, from);
    if (from->lift != NONE && to->lift != NONE && (from->lift != to->lift || to->lift < 0)) {
        return puzzle->generous && to->lowest - floor_when(from, own) <= STEP_HEIGHT;
    }
    const Fixed lowered = int_max(own, least_lowered(puzzle, to));
    return floor_when(to, lowered) - floor_when(from, lowered) <= STEP_HEIGHT ||
           to->lowest - from->lowest <= STEP_HEIGHT;
}

LinkKind puzzle_link(const Puzzle *puzzle, const Patch *from, const Patch *to)
{
    enum { LANDING_WIDTH = 2 * FIXED_UNIT };
    const Surface *a = &from->surface;
    const Surface *b = &to->surface;
    const Fixed rise = b->floor - a->floor;
    /* A way out of a wedge that has been given up is never regained. */
    if ((to->wedge & ~from->wedge) != 0 || (from->swept != 0 && !is_swept_to(from, to)) ||
        b->ceiling - b->lowest < int_min(puzzle->tallness, a->ceiling - a->lowest)) {
        return LINK_NONE;
    }
    if (rise > STEP_HEIGHT || least_lowered(puzzle, a) > 0 || least_lowered(puzzle, b) > 0) {
        return lift_leads(puzzle, a, b) ? LINK_LIFT : LINK_NONE;
    }
    if (rise >= -STEP_HEIGHT) {
        return LINK_WALK;
    }
    const bool lands =
        octagon_width(to->shape) >= LANDING_WIDTH && b->ceiling - a->floor >= puzzle->tallness;
    return lands || puzzle->generous ? LINK_DROP : LINK_NONE;
}

/* Between two slanted walls with no room to spare, a body might slide from corner to corner. */
static bool touches(const Puzzle *puzzle, const Patch *from, const Patch *to)
{
    const int32_t aslant = puzzle->generous && puzzle->approximate ? 2 : 1;
    const Octagon near = {box_grown(from->shape.box, 1), box_grown(from->shape.slant, aslant)};
    return from != to && octagon_meets(to->shape, near) &&
           (octagon_width(from->shape) == 0 || octagon_width(to->shape) == 0 ||
            !octagon_is_empty(octagon_border(from->shape, to->shape)));
}

static void link_in_cell(const Puzzle *puzzle, Patch *from, Vec2 cell, IntList *links,
                         IntList *climbs)
{
    if ((uint32_t)cell.x >= (uint32_t)puzzle->width ||
        (uint32_t)cell.y >= (uint32_t)puzzle->height) {
        return;
    }
    FOR_EACH_PATCH (other, puzzle, cell.y * puzzle->width + cell.x) {
        const Patch *to = &puzzle->patches[other];
        if (!touches(puzzle, from, to) || !can_coexist(puzzle, from, to)) {
            continue;
        }
        const LinkKind link = puzzle_link(puzzle, from, to);
        from->by_a_drop |= link == LINK_DROP;
        if (link != LINK_NONE) {
            int_list_add(links, other);
        } else if (puzzle->generous && to->wedge == 0) {
            int_list_add(climbs, (int32_t)(from - puzzle->patches));
            int_list_add(climbs, other);
        }
    }
}

/* The patch at a point, if it has room to spare and is like the given one. */
static PatchId roomy_patch_at(const Puzzle *puzzle, Vec2 point, const Patch *like)
{
    enum { ROOM = 8 * FIXED_UNIT };
    const PatchId id = puzzle_patch_at(puzzle, point);
    if (id == NONE) {
        return NONE;
    }
    const Patch *patch = &puzzle->patches[id];
    return patch->terms == like->terms && patch->surface.lift == NONE && patch->swept == 0 &&
                   !patch->breaks && patch->surface.floor == like->surface.floor &&
                   patch->surface.ceiling - patch->surface.floor >= puzzle->tallness &&
                   octagon_width(patch->shape) >= ROOM
               ? id
               : NONE;
}

/* Across open corners of cells. These straighten routes, and pass between two teleporters. */
static void link_corners(const Puzzle *puzzle, PatchId id, IntList *links)
{
    const Patch *patch = &puzzle->patches[id];
    for (int32_t corner = 0; corner < 4 && patch->wedge == 0; corner++) {
        const Vec2 own = {corner & 1 ? patch->shape.box.max.x : patch->shape.box.min.x,
                          corner & 2 ? patch->shape.box.max.y : patch->shape.box.min.y};
        const Vec2 far = {own.x + (corner & 1 ? 1 : -1), own.y + (corner & 2 ? 1 : -1)};
        if (fixed_floor(own.x) == fixed_floor(far.x) || fixed_floor(own.y) == fixed_floor(far.y)) {
            continue;
        }
        const PatchId other = roomy_patch_at(puzzle, far, patch);
        if (other != NONE && roomy_patch_at(puzzle, own, patch) == id &&
            roomy_patch_at(puzzle, (Vec2){own.x, far.y}, patch) != NONE &&
            roomy_patch_at(puzzle, (Vec2){far.x, own.y}, patch) != NONE) {
            int_list_add(links, other);
        }
    }
}

static void link_patches(Builder *builder)
{
    static const Vec2 CELLS[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Puzzle *puzzle = builder->puzzle;
    IntList links = {0};
    IntList climbs = {0};
    links.items =
        memory_reserve(NULL, &links.capacity, (size_t)puzzle->patch_count, sizeof(int32_t));
    int32_t *starts = memory_alloc((size_t)puzzle->patch_count + 1, sizeof *starts);
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        Patch *from = &puzzle->patches[patch];
        const Vec2 own = {fixed_floor(from->shape.box.min.x), fixed_floor(from->shape.box.min.y)};
        for (size_t i = 0; i < COUNT_OF(CELLS); i++) {
            link_in_cell(puzzle, from, vec2_add(own, CELLS[i]), &links, &climbs);
        }
        link_corners(puzzle, patch, &links);
        starts[patch + 1] = links.count;
    }
    puzzle->patch_links = (Lists){starts, links.items};
    builder->climbs = lists_from_pairs(climbs.items, climbs.count / 2, puzzle->patch_count);
    free(climbs.items);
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
    link_patches(builder);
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
                int_list_add(patches, patch);
                int_list_add(patches, other);
            }
        }
    }
}

static void add_pair(IntList *pairs, int32_t first, int32_t second)
{
    int_list_add(pairs, first);
    int_list_add(pairs, second);
}

static void add_if_plain(const Puzzle *puzzle, PatchId from, PatchId to, IntList *edges)
{
    const Zone *a = puzzle_zone_of(puzzle, from);
    const Zone *b = puzzle_zone_of(puzzle, to);
    if ((a->terms | b->terms | a->wedge | b->wedge) == 0 && a->pad == NONE && b->pad == NONE) {
        add_pair(edges, puzzle->patches[from].zone, puzzle->patches[to].zone);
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
        const int32_t known = pairs.count;
        if (interner_add(&pairs, pair) == known) {
            const bool returns = circuits[pair[0]] == circuits[pair[1]];
            add_pair(returns ? links : &by_zone, returns ? drop->from : pair[0],
                     returns ? drop->to : i);
        }
        if (drop->is_jump) {
            add_pair(&by_patch, drop->from, i);
        }
    }
    puzzle->zone_drops = lists_from_pairs(by_zone.items, by_zone.count / 2, puzzle->zone_count);
    puzzle->patch_jumps = lists_from_pairs(by_patch.items, by_patch.count / 2, puzzle->patch_count);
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
            add_pair(&links, patches.items[i], patches.items[i + 1]);
        } else {
            builder_add_drop(builder, (Drop){patches.items[i], patches.items[i + 1]});
        }
    }
    list_drops(puzzle, circuits, &links);
    for (int32_t i = 0; i < links.count; i += 2) {
        links.items[i] = puzzle->patches[links.items[i]].zone;
    }
    puzzle->zone_entries = lists_from_pairs(links.items, links.count / 2, puzzle->zone_count);
    for (int32_t i = 1; i < links.count; i += 2) {
        links.items[i] = puzzle->patches[links.items[i]].zone;
    }
    puzzle->zone_links = lists_from_pairs(links.items, links.count / 2, puzzle->zone_count);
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
