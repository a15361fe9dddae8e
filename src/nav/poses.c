/* What a cell is like when its parts are in given poses. */
#include "builder.h"
#include "cinderhold/base/memory.h"

Opening opening_in_style(const Level *level, CellIndex cell, int32_t style)
{
    uint16_t only = (uint16_t)style;
    const Level one = {.wall_height_units = level->wall_height_units,
                       .step_units = level->step_units,
                       .width = 1,
                       .height = 1,
                       .cells = &only,
                       .floor_steps = level->floor_steps != NULL ? &level->floor_steps[cell] : NULL,
                       .ceiling_steps =
                           level->ceiling_steps != NULL ? &level->ceiling_steps[cell] : NULL,
                       .styles = level->styles};
    return level_opening(&one, 0, 0);
}

CellParts builder_find_parts(const Builder *builder, Vec2 at)
{
    const Grid *grid = builder->grid;
    const Machinery *machinery = &builder->puzzle->machinery;
    CellParts found = {0};
    if (!grid_contains(grid, at.x, at.y)) {
        return found;
    }
    const CellChanges changes = grid->changes[at.y * grid->width + at.x];
    const Door *door = grid_door(grid, at.x, at.y);
    const int32_t group = grid->tag_groups[level_cell(grid->written, at.x, at.y)->tag] - 1;
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
        const int32_t part = kind == PART_DOOR
                                 ? (door != NULL ? builder->door_parts[door - grid->doors] : 0)
                             : changes & (kind == PART_STYLE ? CHANGES_STYLE : CHANGES_HEIGHT)
                                 ? builder->group_parts[group * PART_DOOR + (int32_t)kind]
                                 : 0;
        found.of[kind] = part != 0 ? &machinery->parts[part - 1] : NULL;
        found.any |= part != 0;
    }
    return found;
}

EffectId terms_pose_of(const Puzzle *puzzle, TermsId terms, const Part *part)
{
    FOR_EACH_TERM (term, puzzle, terms) {
        if (term->kind == TERM_NEEDS &&
            (uint32_t)(term->subject - part->first_pose) < (uint32_t)part->pose_count) {
            return term->subject;
        }
    }
    return 0;
}

Stance stance_of_terms(const Builder *builder, const CellParts *parts, TermsId terms)
{
    Stance stance = {0};
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
        stance.poses[kind] =
            parts->of[kind] != NULL ? terms_pose_of(builder->puzzle, terms, parts->of[kind]) : 0;
    }
    return stance;
}

bool stance_next(const Builder *builder, const CellParts *parts, const Stance *fixed,
                 Stance *stance)
{
    const Machinery *machinery = &builder->puzzle->machinery;
    const bool begins = !stance->begun;
    stance->begun = true;
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
        const Part *part = parts->of[kind];
        EffectId *pose = &stance->poses[kind];
        if (part == NULL || fixed->poses[kind] != 0) {
            *pose = fixed->poses[kind];
            continue;
        }
        const EffectId end = part->first_pose + part->pose_count;
        do {
            ++*pose;
        } while (!begins && *pose < end && machinery_pose(machinery, *pose)->fleeting);
        if (!begins && *pose < end) {
            return true;
        }
        *pose = part->first_pose;
    }
    return begins;
}

static void restyle(const Builder *builder, CellIndex cell, int32_t style, Footing *footing)
{
    const Level *level = builder->grid->level;
    const Opening before = opening_in_style(level, cell, level->cells[cell]);
    const Opening after = opening_in_style(level, cell, style);
    Surface *surface = &footing->surface;
    footing->style = &level->styles[style];
    footing->blocks = footing->style->kind == CELL_WALL    ? BLOCK_WALL
                      : footing->style->kind == CELL_GRATE ? BLOCK_GRATE
                                                           : 0;
    if (after.floor != before.floor) {
        surface->floor = surface->lowest = after.floor;
    }
    surface->ceiling = after.ceiling != before.ceiling ? after.ceiling : surface->ceiling;
}

/* A generous floor is anywhere between where it is and where it goes. */
static Surface moved_floor(const Builder *builder, Fixed now, const Pose *pose, bool cycles)
{
    const Surface range = {int_max(now, pose->value), int_min(now, pose->value), 0, LIFT_SEVERAL};
    return builder->puzzle->generous && now != pose->value ? range
           : cycles && pose->low < pose->value
               ? (Surface){pose->value, pose->low, 0, builder->grid->lift_count + pose->part}
               : (Surface){pose->value, pose->value, 0, NONE};
}

Footing builder_footing(const Builder *builder, Vec2 at, const Stance *stance)
{
    const Grid *grid = builder->grid;
    const Machinery *machinery = &builder->puzzle->machinery;
    const CellIndex cell = at.y * grid->width + at.x;
    const Opening now = grid->openings[cell];
    Footing footing = {surface_of_cell(grid, at), level_cell(grid->level, at.x, at.y),
                       grid->blocks[cell] & (BLOCK_WALL | BLOCK_GRATE)};
    int32_t cycles = 0;
    for (int32_t kind = PART_DOOR; kind >= PART_FLOOR; kind--) {
        const EffectId effect = stance->poses[kind];
        const Pose *pose = machinery_pose(machinery, effect);
        const Part *part = pose != NULL ? &machinery->parts[pose->part] : NULL;
        if (pose == NULL) {
            continue;
        }
        const bool as_now = effect == part->first_pose;
        cycles += effect == part->cycle;
        if (pose->doubtful || cycles > 1 || (kind == PART_DOOR && pose->value != DOOR_AJAR)) {
            footing.blocks = BLOCK_WALL;
            return footing;
        }
        if (kind == PART_STYLE && !as_now) {
            restyle(builder, cell, pose->value, &footing);
        } else if (kind == PART_CEILING) {
            footing.surface.ceiling = as_now ? now.ceiling : pose->value;
        } else if (kind == PART_FLOOR) {
            const Fixed ceiling = footing.surface.ceiling;
            footing.surface = as_now ? (Surface){now.floor, now.floor, 0, NONE}
                                     : moved_floor(builder, now.floor, pose, effect == part->cycle);
            footing.surface.ceiling = ceiling;
        }
    }
    if (style_is_breakable(footing.style) &&
        (builder->puzzle->generous || stance->poses[PART_STYLE] == 0)) {
        footing.blocks = 0;
    }
    return footing;
}

Envelope builder_envelope(const Builder *builder, Vec2 at, TermsId terms)
{
    const CellParts parts = builder_parts(builder, at);
    const Stance fixed = stance_of_terms(builder, &parts, terms);
    Envelope all = {{INT32_MIN, INT32_MAX}, {INT32_MAX, INT32_MIN}, 0, BLOCK_WALL | BLOCK_GRATE};
    Fixed most_room = INT32_MIN;
    for (Stance stance = {0}; stance_next(builder, &parts, &fixed, &stance);) {
        const Footing one = builder_footing(builder, at, &stance);
        const Fixed room = one.blocks & BLOCK_WALL
                               ? INT32_MIN + 1
                               : one.surface.ceiling - one.surface.floor - (one.blocks != 0);
        all.least = (Opening){int_max(all.least.floor, one.surface.floor),
                              int_min(all.least.ceiling, one.surface.ceiling)};
        all.most = (Opening){int_min(all.most.floor, one.surface.lowest),
                             int_max(all.most.ceiling, one.surface.ceiling)};
        all.ever |= one.blocks;
        all.always &= one.blocks == BLOCK_WALL ? BLOCK_WALL | BLOCK_GRATE : one.blocks;
        all.roomiest = room > most_room ? stance : all.roomiest;
        most_room = int_max(most_room, room);
    }
    return all;
}

static void dress_cell(Builder *builder, CellIndex cell, Opening opening, CellMask blocks)
{
    builder->dressed = memory_reserve(builder->dressed, &builder->dressed_capacity,
                                      (size_t)builder->dressed_count + 1, sizeof(Dressed));
    builder->dressed[builder->dressed_count++] =
        (Dressed){cell, builder->bare.openings[cell], builder->bare.blocks[cell]};
    builder->bare.openings[cell] = opening;
    builder->bare.blocks[cell] = blocks;
}

static void find_outfit(Builder *builder, Vec2 at, Outfit *outfit)
{
    const CellParts parts = builder_parts(builder, at);
    TermsId known = outfit->known;
    TermsId terms = outfit->terms;
    const Stance asked = stance_of_terms(builder, &parts, terms);
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
        known = asked.poses[kind] != 0
                    ? builder_add_term(builder, known, TERM_NEEDS, asked.poses[kind])
                    : known;
    }
    Envelope all = builder_envelope(builder, at, known);
    if ((all.ever & BLOCK_WALL) || all.least.ceiling - all.least.floor < builder->headroom ||
        (outfit->exactly && all.least.floor != all.most.floor)) {
        const Footing best = builder_footing(builder, at, &all.roomiest);
        for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++) {
            terms = parts.of[kind] != NULL
                        ? builder_add_term(builder, terms, TERM_NEEDS, all.roomiest.poses[kind])
                        : terms;
        }
        all.least = (Opening){best.surface.floor, best.surface.ceiling};
        all.ever = best.blocks;
    }
    outfit->result = terms;
    outfit->opening = all.least;
    outfit->blocks = all.ever;
}

static TermsId dress_source(Builder *builder, TermsId known, TermsId terms, Vec2 at, bool exactly)
{
    const Grid *grid = builder->grid;
    const CellIndex cell = at.y * grid->width + at.x;
    if (!grid_contains(grid, at.x, at.y) ||
        (grid->changes[cell] == 0 && !(grid->blocks[cell] & BLOCK_DOOR))) {
        return terms;
    }
    if (builder->outfits == NULL) {
        builder->outfits = memory_alloc(OUTFITS_KEPT, sizeof(Outfit));
    }
    const uint32_t hash = (uint32_t)cell + (uint32_t)known * 1237 + (uint32_t)terms * 2713;
    Outfit *outfit = &builder->outfits[hash % OUTFITS_KEPT];
    if (outfit->cell != cell + 1 || outfit->known != known || outfit->terms != terms ||
        outfit->exactly != exactly) {
        if (!builder_parts(builder, at).any) {
            return terms;
        }
        *outfit = (Outfit){cell + 1, known, terms, exactly};
        find_outfit(builder, at, outfit);
    }
    builder->effort -= 32;
    dress_cell(builder, cell, outfit->opening, outfit->blocks);
    return outfit->result;
}

TermsId builder_dress(Builder *builder, TermsId known, TermsId terms, Vec2 at, bool exactly)
{
    const Grid *grid = builder->grid;
    for (Half half = HALF_WEST;
         half < grid_half_count(grid, at.x, at.y) && builder->puzzle->machinery.part_count > 0 &&
         !builder->puzzle->generous;
         half++) {
        terms = dress_source(builder, known, terms,
                             level_half_source(grid->level, at.x, at.y, half), exactly);
    }
    return terms;
}

void builder_undress(Builder *builder)
{
    while (builder->dressed_count > 0) {
        const Dressed *old = &builder->dressed[--builder->dressed_count];
        builder->bare.openings[old->cell] = old->opening;
        builder->bare.blocks[old->cell] = old->blocks;
    }
}
