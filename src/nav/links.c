/* How a player gets from each patch to those that touch it. */
#include "builder.h"
#include "cinderhold/base/memory.h"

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
            int_list_add_pair(climbs, (int32_t)(from - puzzle->patches), other);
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

void links_begin(Builder *builder)
{
    const size_t count = (size_t)builder->puzzle->patch_count;
    builder->links.items = memory_reserve(NULL, &builder->links.capacity, count, sizeof(PatchId));
    builder->puzzle->patch_links.starts = memory_alloc(count + 1, sizeof(int32_t));
}

void links_find(Builder *builder, PatchId patch)
{
    static const Vec2 CELLS[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Puzzle *puzzle = builder->puzzle;
    Patch *from = &puzzle->patches[patch];
    const Vec2 own = {fixed_floor(from->shape.box.min.x), fixed_floor(from->shape.box.min.y)};
    for (size_t i = 0; i < COUNT_OF(CELLS); i++) {
        link_in_cell(puzzle, from, vec2_add(own, CELLS[i]), &builder->links, &builder->climb_pairs);
    }
    link_corners(puzzle, patch, &builder->links);
    puzzle->patch_links.starts[patch + 1] = builder->links.count;
}

void links_end(Builder *builder)
{
    builder->puzzle->patch_links.items = builder->links.items;
    builder->links = (IntList){0};
    builder->climbs = lists_from_pairs(&builder->climb_pairs, builder->puzzle->patch_count);
}
