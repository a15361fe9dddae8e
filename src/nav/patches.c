/* Each cell starts as one patch, from which every obstacle, grown by the player's radius, is cut.
 */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

static void add_patch(Builder *builder, Box box, Patch like)
{
    enum { EFFORT_OF_A_PATCH = 16 };
    Puzzle *puzzle = builder->puzzle;
    if (box.min.x <= box.max.x && box.min.y <= box.max.y) {
        puzzle->patches = memory_reserve(puzzle->patches, &builder->patch_capacity,
                                         (size_t)puzzle->patch_count + 1, sizeof(Patch));
        puzzle->patches[puzzle->patch_count++] = (Patch){box, like.terms, .wedge = like.wedge};
        builder->effort -= EFFORT_OF_A_PATCH;
    }
}

/* Takes `box` out of the patches from `first` on, or with a term, adds that to what it covers. */
static void cut(Builder *builder, PatchId first, Box box, const Term *term)
{
    Puzzle *puzzle = builder->puzzle;
    /* The ground of a wedge lies within whatever is in the way at the start. */
    const bool wedges = box_meets(box, (Box){builder->origin, builder->origin}) &&
                        (term == NULL || term->kind != TERM_GIVES);
    builder->effort -= puzzle->patch_count - first;
    for (PatchId i = puzzle->patch_count - 1; i >= first; i--) {
        const Patch old = puzzle->patches[i];
        if (!box_meets(old.box, box) || (wedges && old.wedge != 0)) {
            continue;
        }
        const TermsId terms =
            term != NULL ? builder_add_term(builder, old.terms, term->kind, term->subject) : NONE;
        if (terms == old.terms) {
            continue;
        }
        const Box in = box_common(old.box, box);
        puzzle->patches[i] = puzzle->patches[--puzzle->patch_count];
        add_patch(builder, (Box){old.box.min, {old.box.max.x, in.min.y - 1}}, old);
        add_patch(builder, (Box){{old.box.min.x, in.max.y + 1}, old.box.max}, old);
        add_patch(builder, (Box){{old.box.min.x, in.min.y}, {in.min.x - 1, in.max.y}}, old);
        add_patch(builder, (Box){{in.max.x + 1, in.min.y}, {old.box.max.x, in.max.y}}, old);
        if (term != NULL) {
            add_patch(builder, in, (Patch){.terms = terms, .wedge = old.wedge});
        }
    }
}

/* In this order, the fewest pieces are left. */
typedef enum { CUT_SIDES, CUT_CORNERS, CUT_TERMS } Round;

static void cut_cells(Builder *builder, PatchId first, int32_t own_x, int32_t own_y, Round round)
{
    const Puzzle *puzzle = builder->puzzle;
    const CellRange near = cells_under(box_grown(box_of_cell(own_x, own_y), puzzle->radius));
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (int32_t x = near.x0; x <= near.x1; x++) {
            const Box box = puzzle_touching(puzzle, box_of_cell(x, y));
            if (round == CUT_TERMS) {
                const TermsId terms = builder_pass_cell(builder, 0, x, y);
                const Term term = *puzzle_term(puzzle, terms);
                if (terms != 0) {
                    cut(builder, first, box, &term);
                }
            } else if ((x == own_x || y == own_y) == (round == CUT_SIDES) &&
                       builder_is_solid(builder, x, y, STOPS_BODIES)) {
                cut(builder, first, box, NULL);
            }
        }
    }
}

static bool is_open_all_round(const Builder *builder, int32_t own_x, int32_t own_y)
{
    const Grid *grid = builder->grid;
    const Puzzle *puzzle = builder->puzzle;
    const CellRange near = cells_under(box_grown(box_of_cell(own_x, own_y), puzzle->radius));
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (int32_t x = near.x0; x <= near.x1; x++) {
            if (grid_blocks(grid, x, y) != 0 ||
                (puzzle->pushwall_cells != NULL &&
                 puzzle->pushwall_cells[y * grid->width + x].wall != NONE)) {
                return false;
            }
        }
    }
    return true;
}

static TermsId floor_terms(Builder *builder, const CellStyle *style)
{
    TermsId terms = 0;
    if (style->trigger != 0) {
        terms = builder_add_term(builder, terms, TERM_GIVES,
                                 builder_tag_effect(builder, style->trigger));
    }
    if (style->ends_level) {
        terms = builder_add_term(builder, terms, TERM_GIVES, EFFECT_EXIT);
    }
    return terms;
}

static void cut_footprints(Builder *builder, PatchId first, const Lists *footprints, CellIndex cell,
                           bool obstacles)
{
    FOR_EACH_IN_LIST (at, *footprints, cell) {
        const Footprint *footprint = &builder->footprints[footprints->items[at]];
        if ((footprint->gives == NONE) == obstacles && builder_spend(builder, 1)) {
            cut(builder, first, footprint->box,
                obstacles ? NULL : &(Term){TERM_GIVES, footprint->gives});
        }
    }
}

static void cut_cell(Builder *builder, const Lists *footprints, int32_t x, int32_t y)
{
    enum { PATCHES_PER_CELL_MAX = 512 };
    Puzzle *puzzle = builder->puzzle;
    const PatchId first = puzzle->patch_count;
    const CellStyle *style = level_cell(builder->world->level, x, y);
    const Box cell = box_of_cell(x, y);
    const bool open = is_open_all_round(builder, x, y);
    puzzle->has_exit |= style->ends_level;
    const Box whole = {cell.min, {cell.max.x - 1, cell.max.y - 1}};
    const TermsId terms = floor_terms(builder, style);
    add_patch(builder, whole, (Patch){.terms = terms});
    for (int32_t i = 0; i < builder->strip_count && box_meets(whole, builder->wedge_bounds); i++) {
        add_patch(builder, box_common(whole, builder->strips[i].box),
                  (Patch){.terms = terms, .wedge = builder->strips[i].wedge});
    }
    if (!open) {
        cut_cells(builder, first, x, y, CUT_SIDES);
        cut_cells(builder, first, x, y, CUT_CORNERS);
    }
    cut_footprints(builder, first, footprints, y * puzzle->width + x, true);
    if (!open) {
        cut_cells(builder, first, x, y, CUT_TERMS);
    }
    cut_footprints(builder, first, footprints, y * puzzle->width + x, false);

    /* Linking them takes the square of their number. */
    const int64_t count = puzzle->patch_count - first;
    if (!builder_spend(builder, count * count) || count > PATCHES_PER_CELL_MAX) {
        puzzle->patch_count = first + (int32_t)(count > FACE_COUNT ? FACE_COUNT : count);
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
