#include "descent/draft.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/formats/level_fields.h"

int32_t draft_add_style(Draft *draft, CellStyle style)
{
    Level *level = draft->level;
    Buffer key = {0};
    buffer_format(&key, "%d", style.kind);
    fields_append_options(STYLE_FIELDS, &style, level, &key);
    const int32_t index = interner_add(&draft->style_keys, buffer_text(&key));
    buffer_free(&key);
    if (index == level->style_count) {
        level->styles =
            memory_reserve(level->styles, &draft->style_capacity, (size_t)index + 1, sizeof style);
        level->styles[level->style_count++] = style;
    }
    return index;
}

Draft draft_begin(Content *content, const Theme *theme, const Layout *layout)
{
    Draft draft = {content, theme, level_create("descent.cmap"), {FIELD_BLOCKS, FIELD_BLOCKS}};
    Vec2 end = {0, 0};
    for (int32_t y = 0; y < FIELD_BLOCKS; y++) {
        for (int32_t x = 0; x < FIELD_BLOCKS; x++) {
            if (layout->taken[y][x]) {
                draft.corner = (Vec2){int_min(draft.corner.x, x), int_min(draft.corner.y, y)};
                end = (Vec2){int_max(end.x, x + 1), int_max(end.y, y + 1)};
            }
        }
    }
    for (const Placed *at = layout->rooms; at < layout->rooms + layout->room_count; at++) {
        draft.z_units = int_max(draft.z_units, -at->z_units - at->room->lowest_units);
    }
    draft.z_units = (draft.z_units + STEP - 1) / STEP * STEP;

    Level *level = draft.level;
    const Level *start = layout->rooms[0].room->level;
    level->format = 2;
    level->actions = NULL;
    level->wall = theme->passages->wall;
    level->floor = theme->passages->floor;
    level->ceiling = theme->passages->ceiling;
    level->ambient = start->ambient;
    level->fog = start->fog;
    level->music = start->music;
    level->width = (end.x - draft.corner.x) * BLOCK_CELLS;
    level->height = (end.y - draft.corner.y) * BLOCK_CELLS;
    const size_t area = (size_t)level->width * (size_t)level->height;
    level->cells = arena_alloc(&level->arena, area, sizeof(uint16_t));
    level->floor_steps = arena_alloc(&level->arena, area, 1);
    level->ceiling_steps = arena_alloc(&level->arena, area, 1);
    draft_add_style(&draft, (CellStyle){.kind = CELL_OUTSIDE});
    return draft;
}

void draft_free(Draft *draft)
{
    free(draft->level->styles);
    free(draft->level->things);
    free(draft->level->triggers);
    free(draft->level->actions);
    level_free(draft->level);
    interner_free(&draft->style_keys);
}

static int32_t index_of(const Draft *draft, Vec2 cell)
{
    return (cell.y - draft->corner.y * BLOCK_CELLS) * draft->level->width + cell.x -
           draft->corner.x * BLOCK_CELLS;
}

/* A height goes in its layer where it can, which keeps the legend short. One that the style gives
 * already stays there. */
static uint8_t layer_value(Height *height, int32_t units)
{
    if (height->given && height->units == units) {
        return 0;
    }
    if (units >= 0 && units <= LAYER_STEPS_MAX * STEP && units % STEP == 0) {
        return (uint8_t)(1 + units / STEP);
    }
    *height = (Height){true, units};
    return 0;
}

void draft_set_cell(Draft *draft, Vec2 cell, CellStyle style, int32_t floor_units,
                    int32_t ceiling_units)
{
    Level *level = draft->level;
    const int32_t index = index_of(draft, cell);
    const bool is_solid = style.kind == CELL_WALL || style.kind == CELL_SWITCH ||
                          style.kind == CELL_EXIT || cell_kind_is_cut(style.kind);
    const bool has_heights = !is_solid || style.health > 0 || style.tag != 0;
    level->floor_steps[index] =
        has_heights ? layer_value(&style.floor_z, floor_units + draft->z_units) : 0;
    level->ceiling_steps[index] =
        has_heights ? layer_value(&style.ceiling_z, ceiling_units + draft->z_units) : 0;
    level->cells[index] = (uint16_t)draft_add_style(draft, style);
}

CellStyle draft_cell(const Draft *draft, Vec2 cell)
{
    return draft->level->styles[draft->level->cells[index_of(draft, cell)]];
}

void draft_add_thing(Draft *draft, Placement thing)
{
    Level *level = draft->level;
    thing.position.x -= draft->corner.x * BLOCK_CELLS * FIXED_CELL;
    thing.position.y -= draft->corner.y * BLOCK_CELLS * FIXED_CELL;
    level->things = memory_reserve(level->things, &draft->thing_capacity,
                                   (size_t)level->thing_count + 1, sizeof thing);
    level->things[level->thing_count++] = thing;
}

/* 0 past the limit on names, and the level then fails its proof. */
Tag draft_tag(Draft *draft, const char *name)
{
    Diagnostics unheard = {0};
    Tag tag = 0;
    field_read_tag(name, (Place){0}, draft->level, &tag, &unheard);
    diagnostics_free(&unheard);
    return tag;
}

void draft_add_trigger(Draft *draft, Trigger trigger, const TriggerAction *actions)
{
    Level *level = draft->level;
    trigger.first_action = level->action_count;
    level->triggers = memory_reserve(level->triggers, &draft->trigger_capacity,
                                     (size_t)level->trigger_count + 1, sizeof trigger);
    level->triggers[level->trigger_count++] = trigger;
    for (int32_t i = 0; i < trigger.action_count; i++) {
        level->actions = memory_reserve(level->actions, &draft->action_capacity,
                                        (size_t)level->action_count + 1, sizeof *actions);
        level->actions[level->action_count++] = actions[i];
    }
}

/* `own` if there is one, else the source's default where that is not the level's. */
static const char *spelt(const char *own, const char *source, const char *level, const char *usual)
{
    source = source != NULL ? source : usual;
    return own != NULL || strcmp(source, level != NULL ? level : usual) == 0 ? own : source;
}

CellStyle draft_spell_out(const Draft *draft, const Level *source, CellStyle style)
{
    const Level *level = draft->level;
    const CellKind kind = style.kind;
    const bool is_ground = kind == CELL_FLOOR || kind == CELL_LIFT || kind == CELL_TELEPORT;
    const bool is_wall = kind == CELL_WALL || kind == CELL_PUSHWALL;
    if (is_ground || is_wall) {
        style.texture = spelt(style.texture, source->wall, level->wall, "wall");
    }
    if (is_ground || kind == CELL_SWITCH || kind == CELL_EXIT) {
        style.upper = spelt(style.upper, source->wall, level->wall, "wall");
    }
    if (is_ground || kind == CELL_DOOR || kind == CELL_GRATE || kind == CELL_PUSHWALL ||
        style.health > 0) {
        const bool has_own = kind == CELL_TELEPORT || style.push.given || style.launch != 0;
        style.floor =
            has_own ? style.floor : spelt(style.floor, source->floor, level->floor, "floor");
        style.ceiling = spelt(style.ceiling, source->ceiling, level->ceiling, "ceiling");
    }
    return style;
}
