/* Switches, exits, push-walls and walls that break, and the places from which to work them. */
#include "builder.h"
#include "cinderhold/base/memory.h"

/* How far inside a cell's face to aim, so that a slight error still meets it. */
enum { AIM_INSET = 4 * FIXED_UNIT };

/* A wall goes away from the player along the axis of the larger gap. Moves `stand` within the patch
 * until that is `step`; false if it cannot be. */
static bool stand_for_push(const Octagon *patch, Vec2 centre, Vec2 step, Vec2 *stand)
{
    const Vec2 gap = vec2_sub(centre, *stand);
    const Fixed along = gap.x * step.x + gap.y * step.y;
    const Fixed across = int_abs(gap.x * step.y + gap.y * step.x);
    const Fixed lacking = across + (step.x == 0) - along;
    if (along > 0 && lacking > 0) {
        *stand = vec2_sub(*stand, vec2_scale(step, lacking, 1));
    }
    return along > 0 && octagon_holds(patch, *stand);
}

/* The hand goes out level from the eye, to a face that is a cell tall above the floor before it.
 * `side` is the cell that has that floor. */
static bool hand_reaches(const Builder *builder, PatchId patch, Vec2 stand, Vec2 aim, Vec2 side)
{
    const Puzzle *puzzle = builder->puzzle;
    const HeightRange feet = puzzle_feet(puzzle, patch);
    const Vec2 short_of = box_nearest(box_grown(box_of_cell(side.x, side.y), -2), aim);
    const Fixed eye = int_min(EYE_HEIGHT, builder->headroom - FIXED_UNIT);
    bool some = false;
    bool all = true;
    for (Half half = HALF_WEST; half < grid_half_count(builder->grid, side.x, side.y); half++) {
        const Ground ground = grid_half(&builder->bare, side.x, side.y, half);
        if (!ground.wall) {
            Surface before = surface_of_cell(builder->grid, ground.source);
            if (builder_parts(builder, ground.source).any) {
                before.lowest = ground.opening.floor;
                before.floor = puzzle->generous ? ALL_HEIGHTS.top : ground.opening.floor;
            }
            const bool within = feet.bottom < before.floor + FIXED_CELL &&
                                feet.top + puzzle->tallness > before.lowest;
            some |= within;
            all &= within && (before.lift == NONE || before.floor <= feet.top);
        }
    }
    const Ground last = grid_ground_at(builder->grid, short_of);
    const Ground bare = grid_ground_at(&builder->bare, short_of);
    if (puzzle->generous) {
        return some && !bare.wall && feet.top + eye > bare.opening.floor &&
               (last.sky || builder_parts(builder, last.source).any ||
                feet.bottom + eye < last.opening.ceiling);
    }
    return all && trace_sight(&builder->bare, stand, feet.top + eye, short_of,
                              (HeightRange){feet.top + eye, feet.top + eye}, BLOCK_WALL, NULL);
}

/* The ray comes in through the side cell at (x, y), which may be the patch's own. */
static void add_site(Builder *builder, const Interaction *interaction, PatchId patch, int32_t x,
                     int32_t y)
{
    const Puzzle *puzzle = builder->puzzle;
    const Octagon shape = puzzle->generous ? octagon_of_box(puzzle->patches[patch].shape.box)
                                           : puzzle->patches[patch].shape;
    const Vec2 centre = puzzle_cell_centre(puzzle, interaction->cell);
    const Box cell = box_around(centre, FIXED_CELL / 2);
    Vec2 stand = octagon_nearest(shape, centre);
    const bool is_walled_up = !puzzle->generous && !puzzle->patches[patch].breaks &&
                              grid_can_break(builder->grid, (Vec2){x, y}) &&
                              builder_parts(builder, (Vec2){x, y}).of[PART_STYLE] == NULL;
    if (is_walled_up || builder_is_solid(builder, x, y, STOPS_BODIES) ||
        (interaction->kind == INTERACTION_PUSH &&
         !stand_for_push(&shape, centre, face_step(interaction->toward), &stand)) ||
        !vec2_shorter_than(vec2_sub(box_nearest(cell, stand), stand), USE_RANGE + 1)) {
        return;
    }
    const Box face = box_common(cell, box_of_cell(x, y));
    const Vec2 aim = box_nearest(face, box_nearest(box_grown(cell, -AIM_INSET), stand));
    const TermsId known = puzzle->patches[patch].terms;
    TermsId terms = builder_pass_cell(builder, 0, x, y);
    terms = builder_dress(builder, known, terms, (Vec2){fixed_floor(stand.x), fixed_floor(stand.y)},
                          true);
    terms = builder_dress(builder, known, terms, (Vec2){x, y}, true);
    if (builder->grid->flat || hand_reaches(builder, patch, stand, aim, (Vec2){x, y})) {
        builder_add_site(builder, patch, terms, stand, aim);
    }
    builder_undress(builder);
}

static void add_interaction(Builder *builder, Interaction interaction)
{
    const Puzzle *puzzle = builder->puzzle;
    const int32_t own_x = interaction.cell % puzzle->width;
    const int32_t own_y = interaction.cell / puzzle->width;
    const CellRange near =
        grid_clip(builder->grid, (CellRange){own_x - 1, own_y - 1, own_x + 1, own_y + 1});
    if (!builder_spend(builder, 32)) {
        return;
    }
    interaction.placement = NONE;
    builder_add_interaction(builder, interaction);
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (int32_t x = near.x0; x <= near.x1; x++) {
            FOR_EACH_PATCH (patch, puzzle, y * puzzle->width + x) {
                if (x != own_x) {
                    add_site(builder, &interaction, patch, x, own_y);
                }
                if (y != own_y) {
                    add_site(builder, &interaction, patch, own_x, y);
                }
            }
        }
    }
}

static void add_pushes(Builder *builder, int32_t x, int32_t y)
{
    const Puzzle *puzzle = builder->puzzle;
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (puzzle_is_pushwall_cell(puzzle, x + face_step(face).x, y + face_step(face).y)) {
            add_interaction(builder,
                            (Interaction){INTERACTION_PUSH, NONE, y * puzzle->width + x, face});
        }
    }
}

void breakables_find(Builder *builder)
{
    const Grid *grid = builder->grid;
    for (int32_t i = 0; i < grid->level->style_count && builder->puzzle->generous; i++) {
        const CellStyle *style = &grid->level->styles[i];
        if (grid->has_breakables && style_is_breakable(style) && style->target != 0) {
            int_list_add(&builder->unbidden, builder_tag_effect(builder, style->target));
        }
    }
    if (builder->puzzle->generous || !grid->has_breakables) {
        return;
    }
    builder->break_effects = memory_alloc(grid_cell_count(grid), sizeof(EffectId));
    for (int32_t i = 0; i < grid->changing_count; i++) {
        const Vec2 at = {grid->changing[i] % grid->width, grid->changing[i] / grid->width};
        const CellStyle *style = level_cell(grid->level, at.x, at.y);
        if (grid_can_break(grid, at) && style->target != 0 &&
            builder_tag_bears(builder, style->target) &&
            builder_parts(builder, at).of[PART_STYLE] == NULL) {
            builder->break_effects[grid->changing[i]] = builder_add_sender(builder, style->target);
        }
    }
}

void interactions_add_breakables(Builder *builder)
{
    const Grid *grid = builder->grid;
    for (int32_t i = 0; i < grid->changing_count && builder->break_effects != NULL; i++) {
        const CellIndex cell = grid->changing[i];
        if (builder->break_effects[cell] != 0) {
            builder_add_interaction(builder,
                                    (Interaction){INTERACTION_BREAK, builder->break_effects[cell],
                                                  cell, .placement = NONE});
            marks_queue(builder, false);
        }
    }
}

void interactions_add_cell(Builder *builder, CellIndex cell)
{
    Puzzle *puzzle = builder->puzzle;
    const int32_t x = cell % puzzle->width;
    const int32_t y = cell / puzzle->width;
    const CellStyle *style = level_cell(builder->world->level, x, y);
    if (style->kind == CELL_EXIT) {
        puzzle->has_exit = true;
        add_interaction(
            builder,
            (Interaction){INTERACTION_USE, style->secret ? EFFECT_SECRET_EXIT : EFFECT_EXIT, cell});
    } else if (style->kind == CELL_SWITCH && style->target != 0 &&
               (!grid_switch_thrown(builder->grid, x, y) ||
                (builder_tag_bears(builder, style->target) &&
                 world_signal_repeats(builder->world, style->target)))) {
        add_interaction(builder, (Interaction){INTERACTION_USE,
                                               builder_tag_effect(builder, style->target), cell});
    } else if (puzzle_is_pushwall_cell(puzzle, x, y)) {
        add_pushes(builder, x, y);
    }
}
