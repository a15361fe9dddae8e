#include "builder.h"

#include "cinderhold/base/memory.h"

void builder_limit(Builder *builder, bool exceeded, PuzzleLimit limit, CellIndex cell)
{
    if (exceeded && builder->puzzle->inexact == LIMIT_NONE) {
        builder->puzzle->inexact = limit;
        builder->puzzle->inexact_cell = cell;
    }
}

bool builder_spend(Builder *builder, int64_t effort)
{
    builder->effort -= effort;
    builder_limit(builder, builder->effort < 0, LIMIT_EFFORT, NONE);
    return builder->effort >= 0;
}

EffectId builder_add_effect(Builder *builder, Effect effect)
{
    Puzzle *puzzle = builder->puzzle;
    puzzle->effects = memory_reserve(puzzle->effects, &builder->effect_capacity,
                                     (size_t)puzzle->effect_count + 1, sizeof effect);
    puzzle->effects[puzzle->effect_count] = effect;
    return puzzle->effect_count++;
}

EffectId builder_tag_effect(Builder *builder, Tag tag)
{
    if (builder->tag_effects[tag] == 0) {
        builder->tag_effects[tag] = builder_add_effect(builder, (Effect){.tag = tag});
    }
    return builder->tag_effects[tag];
}

EffectId builder_door_effect(Builder *builder, Tag tag)
{
    return builder->door_effects[tag] != 0 ? builder->door_effects[tag]
                                           : builder_tag_effect(builder, tag);
}

EffectId builder_add_sender(Builder *builder, Tag tag)
{
    const EffectId signal = builder_tag_effect(builder, tag);
    const bool stirs = builder->puzzle->effects[signal].stirs;
    return builder_add_effect(builder,
                              (Effect){.sends = signal, .stirs = stirs, .two_edged = stirs});
}

bool builder_tag_bears(const Builder *builder, Tag tag)
{
    return builder->shuts_a_door[tag] ||
           (builder->tag_effects[tag] != 0 &&
            builder->puzzle->effects[builder->tag_effects[tag]].awaited);
}

TermsId builder_add_term(Builder *builder, TermsId terms, TermKind kind, int32_t subject)
{
    FOR_EACH_TERM (term, builder->puzzle, terms) {
        builder->effort--;
        if (term->kind == kind && term->subject == subject) {
            return terms;
        }
    }
    builder->effort -= 8;
    return interner_add(&builder->puzzle->terms, &(Term){kind, subject, terms});
}

void builder_add_drop(Builder *builder, Drop drop)
{
    Puzzle *puzzle = builder->puzzle;
    puzzle->drops = memory_reserve(puzzle->drops, &builder->drop_capacity,
                                   (size_t)puzzle->drop_count + 1, sizeof drop);
    puzzle->drops[puzzle->drop_count++] = drop;
}

void builder_add_interaction(Builder *builder, Interaction interaction)
{
    Puzzle *puzzle = builder->puzzle;
    puzzle->interactions =
        memory_reserve(puzzle->interactions, &builder->interaction_capacity,
                       (size_t)puzzle->interaction_count + 1, sizeof interaction);
    builder->interaction = puzzle->interaction_count++;
    puzzle->interactions[builder->interaction] = interaction;
}

void builder_add_site(Builder *builder, PatchId patch, TermsId terms, Vec2 stand, Vec2 aim)
{
    enum { EFFORT_OF_A_SITE = 100 };
    Puzzle *puzzle = builder->puzzle;
    for (TermsId rest = builder->site_terms; rest != 0; rest = puzzle_term(puzzle, rest)->rest) {
        terms = builder_add_term(builder, terms, TERM_NEEDS, puzzle_term(puzzle, rest)->subject);
    }
    if (builder_spend(builder, EFFORT_OF_A_SITE) && puzzle->patches[patch].swept == 0) {
        puzzle->sites = memory_reserve(puzzle->sites, &builder->site_capacity,
                                       (size_t)puzzle->site_count + 1, sizeof(Site));
        puzzle->sites[puzzle->site_count++] =
            (Site){builder->interaction, patch, terms, stand, aim};
    }
}

bool builder_can_take(const Builder *builder, PatchId patch, const ActorDef *def, Vec2 position,
                      Fixed raised)
{
    const Puzzle *puzzle = builder->puzzle;
    const Vec2 cell = level_source_at(builder->grid->level, position);
    HeightRange feet = puzzle_feet_to_take(puzzle, builder->grid, def, position, raised);
    if (!puzzle->generous && builder_parts(builder, cell).any) {
        const Envelope under = builder_envelope(builder, cell, puzzle->patches[patch].terms);
        const bool cycles = puzzle->patches[patch].surface.lift >= builder->grid->lift_count;
        feet = (HeightRange){under.least.floor + raised - puzzle->tallness,
                             (cycles ? under.least : under.most).floor + raised + def->body_height};
    }
    return feet.bottom <= feet.top && heights_gap(feet, puzzle_feet(puzzle, patch)) <= 0;
}

bool builder_is_solid(const Builder *builder, int32_t x, int32_t y, CellMask stops)
{
    const CellMask blocks = grid_contains(builder->grid, x, y)
                                ? builder->walls[y * builder->grid->width + x]
                                : BLOCK_WALL;
    return (blocks & stops & ~BLOCK_DOOR) && !puzzle_is_pushwall_cell(builder->puzzle, x, y);
}

TermsId builder_pass_cell(Builder *builder, TermsId terms, int32_t x, int32_t y)
{
    if (puzzle_is_pushwall_cell(builder->puzzle, x, y)) {
        return builder_add_term(builder, terms, TERM_CLEAR, y * builder->grid->width + x);
    }
    const Door *door = grid_door(builder->grid, x, y);
    if (door != NULL && door->tag != 0 && door->motion == DOOR_CLOSED &&
        builder->door_parts[door - builder->grid->doors] == 0) {
        const EffectId opened = builder_door_effect(builder, door->tag);
        Effect *effect = &builder->puzzle->effects[opened];
        effect->tics = int_max(effect->tics, DOOR_AJAR / door_speed(door) + 1);
        return builder_add_term(builder, terms, TERM_NEEDS, opened);
    }
    if (builder->break_effects != NULL && grid_contains(builder->grid, x, y) &&
        builder->break_effects[y * builder->grid->width + x] != 0) {
        return builder_add_term(builder, terms, TERM_NEEDS,
                                builder->break_effects[y * builder->grid->width + x]);
    }
    if (door != NULL && door->tag == 0 && !player_has_key(builder->player, door->key)) {
        return builder_add_term(builder, terms, TERM_NEEDS, effect_of_key(door->key));
    }
    return terms;
}

const Arrival *builder_arrival(const Builder *builder, const CellStyle *style)
{
    const Arrival *arrival = &builder->arrivals[style->target];
    return style->kind == CELL_TELEPORT && arrival->marker != NULL ? arrival : NULL;
}

int32_t union_find_root(int32_t *parents, int32_t item)
{
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

void union_find_join(int32_t *parents, int32_t a, int32_t b)
{
    a = union_find_root(parents, a);
    b = union_find_root(parents, b);
    parents[int_max(a, b)] = int_min(a, b);
}
