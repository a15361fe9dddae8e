/* Each cell starts as one patch. Every obstacle and change of height near it, grown by the player's
 * radius, is then cut into that. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

typedef enum {
    CUT_AWAY,
    CUT_SURFACE,
    CUT_TERM,
    CUT_CRACKED, /* by a wall that can be shot away */
    CUT_POSED,   /* by a cell in the stance that the patch's terms give it */
    CUT_FLOOR,   /* by what a cell does to feet that are on it */
    CUT_PICKUP,  /* by the term, if the thing is within reach of the feet */
} CutKind;

/* What is done to the ground within a shape. */
typedef struct {
    Octagon shape;
    CutKind kind;
    Surface surface;
    Term term;
    Vec2 cell;
    const Thing *thing;
} Cut;

enum { PATCHES_PER_CELL_MAX = 512 };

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

static Footing footing_for(const Builder *builder, Vec2 cell, TermsId terms)
{
    const CellParts parts = builder_parts(builder, cell);
    const Stance stance = stance_of_terms(builder, &parts, terms);
    return builder_footing(builder, cell, &stance);
}

/* A floor acts on a player whose centre is over it and whose feet are on it. */
static void feel_floor(Builder *builder, PatchId id, Vec2 cell, Patch *patch)
{
    enum { WALKABLE_BELT = 12 * FIXED_UNIT, QUARTER = 90 * 1000 * 1000 };
    const Footing own = footing_for(builder, cell, patch->terms);
    const CellStyle *style = own.style;
    if (conveyor_speed(style) > WALKABLE_BELT * builder->puzzle->pace_percent / 100 &&
        !builder->puzzle->generous) {
        patch->swept =
            (uint8_t)(style->push.value % QUARTER != 0 ? SWEPT_ASLANT
                                                       : 1 + (style->push.value / QUARTER & 3));
    }
    if (style->launch != 0 || style->push.given) {
        patch->delay = style->launch != 0 || conveyor_speed(style) > WALKABLE_BELT / 2
                           ? DELAY_UNKNOWN
                           : (uint8_t)(conveyor_speed(style) / FIXED_UNIT + 1);
    }
    if (heights_gap((HeightRange){own.surface.lowest, own.surface.floor},
                    puzzle_feet(builder->puzzle, id)) > 0 &&
        !(builder->puzzle->generous && patch->surface.lowest <= own.surface.floor)) {
        return;
    }
    patch->launch = style->launch;
    if (style->trigger != 0) {
        patch->terms = builder_add_term(builder, patch->terms, TERM_GIVES,
                                        builder_tag_effect(builder, style->trigger));
    }
    if (style->ends_level) {
        patch->terms = builder_add_term(builder, patch->terms, TERM_GIVES, EFFECT_EXIT);
        builder->puzzle->has_exit = true;
    }
}

/* Returns whether the cut changes what it covers of the patch. Terms of NONE remove that. */
static bool alter(Builder *builder, PatchId id, const Cut *cut, Patch *patch)
{
    const Patch *old = &builder->puzzle->patches[id];
    const Thing *thing = cut->thing;
    if (cut->kind == CUT_AWAY) {
        patch->terms = NONE;
    } else if (cut->kind == CUT_SURFACE) {
        patch->surface = combine(old->surface, cut->surface);
    } else if (cut->kind == CUT_CRACKED) {
        patch->breaks = true;
    } else if (cut->kind == CUT_POSED) {
        const Footing footing = footing_for(builder, cut->cell, old->terms);
        patch->surface = combine(old->surface, footing.surface);
        patch->terms = footing.blocks != 0 ? NONE : old->terms;
    } else if (cut->kind == CUT_FLOOR) {
        feel_floor(builder, id, cut->cell, patch);
    } else if (cut->kind == CUT_TERM ||
               builder_can_take(builder, id, thing_actor(builder->world, thing), thing->position,
                                thing->z - grid_floor_at(builder->grid, thing->position))) {
        patch->terms = builder_add_term(builder, old->terms, cut->term.kind, cut->term.subject);
    }
    return patch->terms != old->terms || patch->launch != old->launch ||
           patch->delay != old->delay || patch->breaks != old->breaks ||
           patch->swept != old->swept ||
           memcmp(&patch->surface, &old->surface, sizeof(Surface)) != 0;
}

/* Replaces a patch by what it has outside the shape. */
static void keep_outside(Builder *builder, PatchId id, Octagon shape)
{
    Puzzle *puzzle = builder->puzzle;
    const Patch old = puzzle->patches[id];
    Octagon pieces[OCTAGON_SIDES];
    const int32_t count = octagon_subtract(old.shape, shape, pieces);
    puzzle->patches[id] = puzzle->patches[--puzzle->patch_count];
    for (int32_t piece = 0; piece < count; piece++) {
        add_patch(builder, pieces[piece], old);
    }
}

/* Gives the ground within the shape a patch for each pose of the part. */
static void multiply(const Cutting *cutting, Octagon shape, const Part *part)
{
    Builder *builder = cutting->builder;
    Puzzle *puzzle = builder->puzzle;
    for (PatchId i = puzzle->patch_count - 1;
         i >= cutting->first && puzzle->patch_count - cutting->first <= PATCHES_PER_CELL_MAX; i--) {
        const Patch old = puzzle->patches[i];
        if (!octagon_meets(old.shape, shape) || terms_pose_of(puzzle, old.terms, part) != 0) {
            continue;
        }
        keep_outside(builder, i, shape);
        for (EffectId pose = part->first_pose; pose < part->first_pose + part->pose_count; pose++) {
            Patch posed = old;
            posed.terms = builder_add_term(builder, old.terms, TERM_NEEDS, pose);
            posed.posed = true;
            posed.as_now &= pose == part->first_pose;
            if (!machinery_pose(&puzzle->machinery, pose)->fleeting) {
                add_patch(builder, octagon_common(old.shape, shape), posed);
            }
        }
    }
    if (puzzle->patch_count - cutting->first > PATCHES_PER_CELL_MAX) {
        builder_limit(builder, true, LIMIT_PATCHES, puzzle_cell_of(puzzle, cutting->first));
    }
}

static void apply(const Cutting *cutting, Cut cut)
{
    Builder *builder = cutting->builder;
    Puzzle *puzzle = builder->puzzle;
    /* The ground of a wedge lies within whatever is in the way at the start. */
    const bool wedges = octagon_holds(&cut.shape, builder->origin) &&
                        (cut.kind == CUT_AWAY || cut.kind == CUT_TERM);
    builder->effort -= puzzle->patch_count - cutting->first;
    for (PatchId i = puzzle->patch_count - 1; i >= cutting->first; i--) {
        const Patch old = puzzle->patches[i];
        Patch inside = old;
        if ((wedges && old.wedge != 0) || !octagon_meets(old.shape, cut.shape) ||
            !alter(builder, i, &cut, &inside)) {
            continue;
        }
        keep_outside(builder, i, cut.shape);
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
typedef enum {
    ROUND_SIDE_WALLS,
    ROUND_CORNER_WALLS,
    ROUND_SIDES,
    ROUND_CORNERS,
    ROUND_PARTS,
    ROUND_TERMS
} Round;

static void cut_half(const Cutting *cutting, int32_t x, int32_t y, Half half, Round round)
{
    Builder *builder = cutting->builder;
    const Level *level = builder->grid->level;
    const Vec2 source = level_half_source(level, x, y, half);
    const bool solid = builder_is_solid(builder, source.x, source.y, STOPS_BODIES);
    const CellParts parts = builder_parts(builder, source);
    Cut cut = {.cell = source};
    if (solid != (round <= ROUND_CORNER_WALLS) ||
        (!solid && round != ROUND_TERMS && parts.any != (round == ROUND_PARTS))) {
        return;
    }
    if (round == ROUND_TERMS && grid_can_break(builder->grid, source) &&
        parts.of[PART_STYLE] == NULL) {
        apply(cutting, (Cut){shape_of_half(builder->grid, x, y, half, builder->puzzle->radius),
                             CUT_CRACKED});
    }
    if (round == ROUND_TERMS) {
        const TermsId terms = builder_pass_cell(builder, 0, source.x, source.y);
        if (terms == 0) {
            return;
        }
        cut = (Cut){.kind = CUT_TERM, .term = *puzzle_term(builder->puzzle, terms)};
    } else if (!solid) {
        cut.kind = parts.any ? CUT_POSED : CUT_SURFACE;
        cut.surface = surface_of_cell(builder->grid, source);
    }
    cut.shape = shape_of_half(builder->grid, x, y, half, builder->puzzle->radius);
    for (PartKind kind = 0; kind < PART_KIND_COUNT && round == ROUND_PARTS; kind++) {
        if (parts.of[kind] != NULL) {
            multiply(cutting, cut.shape, parts.of[kind]);
        }
    }
    apply(cutting, cut);
}

static void cut_cells(const Cutting *cutting, Round round)
{
    for (int32_t y = cutting->near.y0; y <= cutting->near.y1; y++) {
        for (int32_t x = cutting->near.x0; x <= cutting->near.x1; x++) {
            const bool is_side = x == cutting->x || y == cutting->y;
            const Half halves = grid_half_count(cutting->builder->grid, x, y);
            if (round < ROUND_PARTS &&
                is_side != (round == ROUND_SIDE_WALLS || round == ROUND_SIDES)) {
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
                    highest =
                        int_max(highest, builder_parts(builder, source).any
                                             ? builder_envelope(builder, source, 0).least.floor
                                             : surface_of_cell(builder->grid, source).floor);
                }
            }
        }
    }
    least.ceiling = highest + builder->puzzle->tallness;
    return grid_half_count(grid, cutting->x, cutting->y) == 1 &&
                   !builder_parts(builder, (Vec2){cutting->x, cutting->y}).any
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

static void cut_floors(const Cutting *cutting)
{
    const Builder *builder = cutting->builder;
    const Level *level = builder->grid->level;
    for (Half half = HALF_WEST; half < grid_half_count(builder->grid, cutting->x, cutting->y);
         half++) {
        const Vec2 source = level_half_source(level, cutting->x, cutting->y, half);
        const CellStyle *style = level_cell(level, source.x, source.y);
        if (style->trigger != 0 || style->ends_level || style->push.given || style->launch != 0 ||
            builder_parts(builder, source).of[PART_STYLE] != NULL) {
            apply(cutting, (Cut){shape_of_half(builder->grid, cutting->x, cutting->y, half, 1),
                                 CUT_FLOOR, .cell = source});
        }
    }
}

/* The tics that it takes to open what may be shut there. */
static uint8_t delay_of(const Builder *builder, int32_t x, int32_t y)
{
    enum { USING_TICS = 16 };
    const Door *door = grid_door(builder->grid, x, y);
    return door != NULL && door->tag == 0
               ? (uint8_t)int_min(USING_TICS + DOOR_AJAR / door_speed(door), DELAY_UNKNOWN)
               : 0;
}

static void cut_footprints(const Cutting *cutting, bool obstacles)
{
    Builder *builder = cutting->builder;
    FOR_EACH_IN_LIST (at, builder->footprints_by_cell,
                      cutting->y * builder->grid->width + cutting->x) {
        const Footprint *footprint = &builder->footprints[builder->footprints_by_cell.items[at]];
        if ((footprint->gives == NONE) == obstacles && builder_spend(builder, 1)) {
            apply(cutting,
                  (Cut){octagon_of_box(footprint->box), obstacles ? CUT_AWAY : CUT_PICKUP,
                        .term = {TERM_GIVES, footprint->gives}, .thing = footprint->thing});
        }
    }
}

static void cut_cell(Builder *builder, int32_t x, int32_t y)
{
    Puzzle *puzzle = builder->puzzle;
    const Box cell = box_of_cell(x, y);
    const Cutting cutting = {builder, x, y, cells_under(box_grown(cell, puzzle->radius)),
                             puzzle->patch_count};
    const bool open = grid_is_open_ground(builder->grid, cutting.near);
    const bool even = open || builder->grid->flat;
    const Box whole = {cell.min, {cell.max.x - 1, cell.max.y - 1}};
    Patch like = {.surface = even ? surface_of_cell(builder->grid, (Vec2){x, y})
                                  : first_surface(&cutting)};
    like.hurts = level_cell(builder->grid->level, x, y)->damage > 0;
    like.delay = open ? 0 : delay_of(builder, x, y);
    like.as_now = true;
    add_patch(builder, octagon_of_box(whole), like);
    for (int32_t i = 0; i < builder->strip_count && box_meets(whole, builder->wedge_bounds); i++) {
        like.wedge = builder->strips[i].wedge;
        add_patch(builder, octagon_of_box(box_common(whole, builder->strips[i].box)), like);
    }
    for (Round round = 0;
         !open && round < (even                                        ? ROUND_SIDES
                           : builder->puzzle->machinery.part_count > 0 ? ROUND_TERMS
                                                                       : ROUND_PARTS);
         round++) {
        cut_cells(&cutting, round);
    }
    drop_cramped(&cutting);
    cut_floors(&cutting);
    cut_footprints(&cutting, true);
    if (!open) {
        cut_cells(&cutting, ROUND_TERMS);
    }
    cut_footprints(&cutting, false);

    /* Linking them takes the square of their number. */
    const int64_t count = puzzle->patch_count - cutting.first;
    if (!builder_spend(builder, count * count) || count > PATCHES_PER_CELL_MAX) {
        puzzle->patch_count = cutting.first + (count > 0);
        builder_limit(builder, true, LIMIT_PATCHES,
                      count > 0 ? puzzle_cell_of(puzzle, cutting.first) : NONE);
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
                int_list_add_pair(&pairs, y * builder->grid->width + x, i);
                builder->effort -= 16;
            }
        }
    }
    const Lists lists = lists_from_pairs(&pairs, builder->grid->width * builder->grid->height);
    free(pairs.items);
    return lists;
}

void patches_begin(Builder *builder)
{
    builder->footprints_by_cell = footprints_by_cell(builder);
    builder->puzzle->cell_patches =
        memory_alloc(grid_cell_count(builder->grid) + 1, sizeof(PatchId));
}

void patches_cut(Builder *builder, CellIndex cell)
{
    Puzzle *puzzle = builder->puzzle;
    if (!builder_is_solid(builder, cell % puzzle->width, cell / puzzle->width, STOPS_BODIES)) {
        cut_cell(builder, cell % puzzle->width, cell / puzzle->width);
    }
    puzzle->cell_patches[cell + 1] = puzzle->patch_count;
}
