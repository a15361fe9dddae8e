/* Which cells a level's triggers, lifts and breakable walls can change, found before play. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "map/fixtures.h"

bool cell_kind_can_become(CellKind kind)
{
    return kind == CELL_WALL || kind == CELL_FLOOR || kind == CELL_GRATE || kind == CELL_TELEPORT;
}

bool cell_kind_can_move(CellKind kind)
{
    return kind != CELL_LIFT && kind != CELL_PUSHWALL && !cell_kind_is_cut(kind);
}

/* Groups come in the order of the actions, which a saved level keeps, as it may not that of tags.
 */
static void list_groups(Grid *grid)
{
    const Level *level = grid->level;
    grid->tag_groups = memory_alloc(TAG_LIMIT, sizeof(int32_t));
    grid->groups = memory_alloc((size_t)level->action_count, sizeof(CellGroup));
    for (int32_t i = 0; i < level->action_count; i++) {
        const TriggerAction *action = &level->actions[i];
        if (action->tag == 0) {
            continue;
        }
        if (grid->tag_groups[action->tag] == 0) {
            grid->groups[grid->group_count++] =
                (CellGroup){action->tag, {grid->width, grid->height, 0, 0}, .movers = {NONE, NONE}};
            grid->tag_groups[action->tag] = grid->group_count;
        }
        CellGroup *group = &grid->groups[grid->tag_groups[action->tag] - 1];
        if (action->verb == VERB_FLOOR || action->verb == VERB_CEILING) {
            group->changes |= CHANGES_HEIGHT;
            grid->sky_top = int_max(grid->sky_top, action->number * FIXED_UNIT);
        } else if (action->verb == VERB_BECOME) {
            const CellStyle *style = &level->styles[action->number];
            group->changes |= CHANGES_STYLE | (style_is_breakable(style) ? CHANGES_BY_BREAKING : 0);
            grid->sky_top = int_max(grid->sky_top, style->ceiling_z.units * FIXED_UNIT);
        }
    }
}

static CellGroup *group_of(const Grid *grid, CellIndex cell)
{
    const int32_t number = grid->tag_groups[grid->level->styles[grid->level->cells[cell]].tag];
    return number != 0 ? &grid->groups[number - 1] : NULL;
}

static void fill_groups(Grid *grid)
{
    int32_t listed = 0;
    for (CellIndex cell = 0; cell < grid->width * grid->height && grid->group_count > 0; cell++) {
        CellGroup *group = group_of(grid, cell);
        if (group != NULL) {
            group->cell_count++;
        }
    }
    for (CellGroup *group = grid->groups; group < grid->groups + grid->group_count; group++) {
        group->first_cell = listed;
        listed += group->cell_count;
        group->cell_count = 0;
    }
    grid->group_cells = memory_alloc((size_t)listed, sizeof(CellIndex));
    for (CellIndex cell = 0; cell < grid->width * grid->height && listed > 0; cell++) {
        CellGroup *group = group_of(grid, cell);
        if (group != NULL) {
            grid->group_cells[group->first_cell + group->cell_count++] = cell;
            group->bounds = cells_including(group->bounds, cell % grid->width, cell / grid->width);
        }
    }
}

static CellChanges changes_of(const Grid *grid, CellIndex cell)
{
    const CellStyle *style = &grid->level->styles[grid->level->cells[cell]];
    const CellGroup *group = group_of(grid, cell);
    const uint32_t possible =
        (cell_kind_can_move(style->kind) ? CHANGES_HEIGHT : 0U) |
        (cell_kind_can_become(style->kind) ? CHANGES_STYLE | CHANGES_BY_BREAKING : 0U);
    return (CellChanges)((group != NULL ? group->changes & possible : 0U) |
                         (style_is_breakable(style) ? CHANGES_BY_BREAKING : 0U) |
                         (style->kind == CELL_LIFT ? CHANGES_LIFT : 0U));
}

/* Only the cells are its own, so the written level must outlive it. */
static Level *copy_to_change(const Level *level)
{
    const size_t size = (size_t)level->width * (size_t)level->height * sizeof *level->cells;
    Level *copy = memory_alloc(1, sizeof *copy);
    *copy = *level;
    copy->arena = (Arena){0};
    copy->cells = memcpy(arena_alloc(&copy->arena, size, 1), level->cells, size);
    return copy;
}

void changes_init(Grid *grid)
{
    const size_t cell_count = grid_cell_count(grid);
    grid->changes = memory_alloc(cell_count, sizeof(CellChanges));
    grid->changing = memory_alloc(cell_count, sizeof(CellIndex));
    grid->wounds = memory_alloc(cell_count, sizeof(int32_t));
    list_groups(grid);
    fill_groups(grid);
    CellChanges any = 0;
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        const CellChanges changes = changes_of(grid, cell);
        if (changes != 0) {
            grid->changes[cell] = changes;
            grid->changing[grid->changing_count++] = cell;
            any |= changes;
        }
    }
    grid->has_breakables = any & CHANGES_BY_BREAKING;
    for (int32_t i = 0; i < grid->level->style_count; i++) {
        grid->has_moving_floors |=
            grid->level->styles[i].push.given || grid->level->styles[i].launch != 0;
    }
    grid->own_level = any & CHANGES_STYLE ? copy_to_change(grid->level) : NULL;
    grid->level = grid->own_level != NULL ? grid->own_level : grid->level;
}

void changes_free(Grid *grid)
{
    level_free(grid->own_level);
    free(grid->changes);
    free(grid->changing);
    free(grid->wounds);
    free(grid->groups);
    free(grid->group_cells);
    free(grid->tag_groups);
}
