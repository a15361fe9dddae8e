/* Each cell starts as one patch. Every obstacle and change of height near it, grown by the player's
 * radius, is then cut into that. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

/* What is done to the ground within a shape. With neither a term nor a surface, it is removed. */
typedef struct {
    Octagon shape;
    const Term *term;
    const Surface *surface;
    const HeightRange
        *feet; /* it leaves alone a patch where they stand outside this; may be null */
} Cut;

/* The cell that is being cut up. */
typedef struct {
    Builder *builder;
    int32_t x, y;
    CellRange near; /* the cells that a body in it may overlap */
    PatchId first;
} Cutting;

static void add_patch(Builder *builder, Octagon shape, Patch like)
{
    enum { EFFORT_OF_A_PATCH = 16 };
    Puzzle *puzzle = builder->puzzle;
    if (!octagon_is_empty(shape)) {
        puzzle->patches = memory_reserve(puzzle->patches, &builder->patch_capacity,
                                         (size_t)puzzle->patch_count + 1, sizeof(Patch));
        like.shape = shape;
        puzzle->patches[puzzle->patch_count++] = like;
        builder->effort -= EFFORT_OF_A_PATCH;
    }
}

/* Of a body that overlaps both. */
static Surface combine(Surface a, Surface b)
{
    Surface both = {int_max(a.floor, b.floor), int_max(a.lowest, b.lowest),
                    int_min(a.ceiling, b.ceiling)};
    const int32_t one = a.floor > both.lowest ? a.lift : NONE;
    const int32_t other = b.floor > both.lowest ? b.lift : NONE;
    both.lift = one == NONE || one == other ? other : other == NONE ? one : LIFT_SEVERAL;
    return both;
}

/* Returns whether the cut changes what it covers of the patch. */
static bool alter(Builder *builder, PatchId id, const Cut *cut, Patch *patch)
{
    const Patch *old = &builder->puzzle->patches[id];
    if (cut->surface != NULL) {
        patch->surface = combine(old->surface, *cut->surface);
        return memcmp(&patch->surface, &old->surface, sizeof(Surface)) != 0;
    }
    if (cut->feet != NULL && heights_gap(*cut->feet, puzzle_feet(builder->puzzle, id)) > 0) {
        return false;
    }
    patch->terms = cut->term != NULL
                       ? builder_add_term(builder, old->terms, cut->term->kind, cut->term->subject)
                       : NONE;
    return patch->terms != old->terms;
}

static void apply(const Cutting *cutting, Cut cut)
{
    Builder *builder = cutting->builder;
    Puzzle *puzzle = builder->puzzle;
    /* The ground of a wedge lies within whatever is in the way at the start. */
    const bool wedges = octagon_holds(&cut.shape, builder->origin) && cut.surface == NULL &&
                        (cut.term == NULL || cut.term->kind != TERM_GIVES);
    builder->effort -= puzzle->patch_count - cutting->first;
    for (PatchId i = puzzle->patch_count - 1; i >= cutting->first; i--) {
        const Patch old = puzzle->patches[i];
        Patch inside = old;
        if ((wedges && old.wedge != 0) || !octagon_meets(old.shape, cut.shape) ||
            !alter(builder, i, &cut, &inside)) {
            continue;
        }
        Octagon pieces[OCTAGON_SIDES];
        const int32_t count = octagon_subtract(old.shape, cut.shape, pieces);
        puzzle->patches[i] = puzzle->patches[--puzzle->patch_count];
        for (int32_t piece = 0; piece < count; piece++) {
            add_patch(builder, pieces[piece], old);
        }
        if (inside.terms != NONE) {
            add_patch(builder, octagon_common(old.shape, cut.shape), inside);
        }
    }
}

/* The points at which a square of this radius overlaps the half, or the whole of an uncut cell. */
static Octagon shape_of_half(const Grid *grid, int32_t x, int32_t y, Half half, Fixed radius)
{
    const Shape shape = shape_grown(grid_half_shape(grid, x, y, half), radius);
    const Octagon whole = octagon_of_box(box_grown(shape.box, -1));
    Octagon side = whole;
    Vec2 *bound = shape.normal.x > 0 ? &side.slant.max : &side.slant.min;
    if (shape.normal.x != 0) {
        *(shape.normal.x == shape.normal.y ? &bound->x : &bound->y) =
            shape.normal.x * (shape.limit - 1);
    }
    return octagon_common(whole, side);
}

/* In this order, the fewest pieces are left. */
typedef enum { CUT_SIDE_WALLS, CUT_CORNER_WALLS, CUT_SIDES, CUT_CORNERS, CUT_TERMS } Round;

static void cut_half(const Cutting *cutting, int32_t x, int32_t y, Half half, Round round)
{
    Builder *builder = cutting->builder;
    const Level *level = builder->world->level;
    const Vec2 source = level_half_source(level, x, y, half);
    const bool solid = builder_is_solid(builder, source.x, source.y, STOPS_BODIES);
    Surface surface;
    Term term;
    Cut cut = {0};
    if (solid != (round <= CUT_CORNER_WALLS)) {
        return;
    }
    if (round == CUT_TERMS) {
        const TermsId terms = builder_pass_cell(builder, 0, source.x, source.y);
        if (terms == 0) {
            return;
        }
        term = *puzzle_term(builder->puzzle, terms);
        cut.term = &term;
    } else if (!solid) {
        surface = surface_of_cell(builder->grid, source);
        cut.surface = &surface;
    }
    cut.shape = shape_of_half(builder->grid, x, y, half, builder->puzzle->radius);
    apply(cutting, cut);
}

static void cut_cells(const Cutting *cutting, Round round)
{
    for (int32_t y = cutting->near.y0; y <= cutting->near.y1; y++) {
        for (int32_t x = cutting->near.x0; x <= cutting->near.x1; x++) {
            const bool is_side = x == cutting->x || y == cutting->y;
            const Half halves = grid_half_count(cutting->builder->grid, x, y);
            if (round != CUT_TERMS && is_side != (round == CUT_SIDE_WALLS || round == CUT_SIDES)) {
                continue;
            }
            for (Half half = HALF_WEST; half < halves; half++) {
                cut_half(cutting, x, y, half, round);
            }
        }
    }
}

/* What a body anywhere in the cell is sure to have. A ceiling that is over its head even on the
 * highest floor near it need not cut anything. */
static Surface first_surface(const Cutting *cutting)
{
    const Builder *builder = cutting->builder;
    const Grid *grid = builder->grid;
    const CellRange near = grid_clip(grid, cutting->near);
    Fixed highest = -HEIGHT_UNITS_MAX * FIXED_UNIT;
    Surface least = {highest, highest, 0, NONE};
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (int32_t x = near.x0; x <= near.x1; x++) {
            for (Half half = HALF_WEST; half < grid_half_count(grid, x, y); half++) {
                const Vec2 source = level_half_source(grid->level, x, y, half);
                if (!builder_is_solid(builder, source.x, source.y, STOPS_BODIES)) {
                    highest = int_max(highest, surface_of_cell(builder->grid, source).floor);
                }
            }
        }
    }
    least.ceiling = highest + builder->puzzle->tallness;
    return grid_half_count(grid, cutting->x, cutting->y) == 1
               ? combine(least, surface_of_cell(builder->grid, (Vec2){cutting->x, cutting->y}))
               : least;
}

/* What a player cannot surely do on two lifts at once is left out. */
static void drop_cramped(const Cutting *cutting)
{
    const Builder *builder = cutting->builder;
    Puzzle *puzzle = builder->puzzle;
    for (PatchId i = puzzle->patch_count - 1; i >= cutting->first; i--) {
        const Surface *own = &puzzle->patches[i].surface;
        if (own->ceiling - own->lowest < builder->headroom ||
            (own->lift == LIFT_SEVERAL && !puzzle->generous)) {
            puzzle->patches[i] = puzzle->patches[--puzzle->patch_count];
        }
    }
}

/* A floor acts on a player whose centre is over it and whose feet are on it. */
static void cut_triggers(const Cutting *cutting)
{
    Builder *builder = cutting->builder;
    const Level *level = builder->world->level;
    for (Half half = HALF_WEST; half < grid_half_count(builder->grid, cutting->x, cutting->y);
         half++) {
        const Vec2 source = level_half_source(level, cutting->x, cutting->y, half);
        const CellStyle *style = level_cell(level, source.x, source.y);
        if (style->trigger == 0 && !style->ends_level) {
            continue;
        }
        const Surface own = surface_of_cell(builder->grid, source);
        Term term = {TERM_GIVES};
        const Cut cut = {shape_of_half(builder->grid, cutting->x, cutting->y, half, 1), &term,
                         .feet = &(HeightRange){own.lowest, own.floor}};
        if (style->trigger != 0) {
            term.subject = builder_tag_effect(builder, style->trigger);
            apply(cutting, cut);
        }
        if (style->ends_level) {
            term.subject = EFFECT_EXIT;
            apply(cutting, cut);
            builder->puzzle->has_exit = true;
        }
    }
}

static void cut_footprints(const Cutting *cutting, const Lists *footprints, bool obstacles)
{
    Builder *builder = cutting->builder;
    FOR_EACH_IN_LIST (at, *footprints, cutting->y * builder->grid->width + cutting->x) {
        const Footprint *footprint = &builder->footprints[footprints->items[at]];
        if ((footprint->gives == NONE) == obstacles && builder_spend(builder, 1)) {
            const HeightRange feet = builder_feet_to_take(builder, footprint->thing);
            const Octagon shape = octagon_of_box(footprint->box);
            apply(cutting,
                  obstacles ? (Cut){shape}
                            : (Cut){shape, &(Term){TERM_GIVES, footprint->gives}, .feet = &feet});
        }
    }
}

static void cut_cell(Builder *builder, const Lists *footprints, int32_t x, int32_t y)
{
    enum { PATCHES_PER_CELL_MAX = 512 };
    Puzzle *puzzle = builder->puzzle;
    const Box cell = box_of_cell(x, y);
    const Cutting cutting = {builder, x, y, cells_under(box_grown(cell, puzzle->radius)),
                             puzzle->patch_count};
    const bool open = grid_is_open_ground(builder->grid, cutting.near);
    const bool even = open || builder->grid->flat;
    const Box whole = {cell.min, {cell.max.x - 1, cell.max.y - 1}};
    Patch like = {.surface = even ? surface_of_cell(builder->grid, (Vec2){x, y})
                                  : first_surface(&cutting)};
    like.hurts = level_cell(builder->world->level, x, y)->damage > 0;
    add_patch(builder, octagon_of_box(whole), like);
    for (int32_t i = 0; i < builder->strip_count && box_meets(whole, builder->wedge_bounds); i++) {
        like.wedge = builder->strips[i].wedge;
        add_patch(builder, octagon_of_box(box_common(whole, builder->strips[i].box)), like);
    }
    for (Round round = 0; !open && round < (even ? CUT_SIDES : CUT_TERMS); round++) {
        cut_cells(&cutting, round);
    }
    drop_cramped(&cutting);
    cut_triggers(&cutting);
    cut_footprints(&cutting, footprints, true);
    if (!open) {
        cut_cells(&cutting, CUT_TERMS);
    }
    cut_footprints(&cutting, footprints, false);

    /* Linking them takes the square of their number. */
    const int64_t count = puzzle->patch_count - cutting.first;
    if (!builder_spend(builder, count * count) || count > PATCHES_PER_CELL_MAX) {
        puzzle->patch_count = cutting.first + (count > 0);
        puzzle->inexact = true;
    }
}

static Lists footprints_by_cell(Builder *builder)
{
    IntList pairs = {0};
    for (int32_t i = 0; i < builder->footprint_count && builder_spend(builder, 0); i++) {
        const CellRange cells =
            grid_clip(builder->grid, cells_under(box_grown(builder->footprints[i].box, 1)));
        for (int32_t y = cells.y0; y <= cells.y1; y++) {
            for (int32_t x = cells.x0; x <= cells.x1; x++) {
                int_list_add(&pairs, y * builder->grid->width + x);
                int_list_add(&pairs, i);
                builder->effort -= 16;
            }
        }
    }
    const Lists lists = lists_from_pairs(pairs.items, pairs.count / 2,
                                         builder->grid->width * builder->grid->height);
    free(pairs.items);
    return lists;
}

void patches_cut(Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    const int32_t area = puzzle->width * puzzle->height;
    Lists footprints = footprints_by_cell(builder);
    puzzle->cell_patches = memory_alloc((size_t)area + 1, sizeof(PatchId));
    for (int32_t y = 0; y < puzzle->height; y++) {
        for (int32_t x = 0; x < puzzle->width; x++) {
            if (!builder_is_solid(builder, x, y, STOPS_BODIES)) {
                cut_cell(builder, &footprints, x, y);
            }
            puzzle->cell_patches[y * puzzle->width + x + 1] = puzzle->patch_count;
        }
    }
    lists_free(&footprints);
}
