/* A level that is being put together from a layout. */
#pragma once

#include "cinderhold/base/interner.h"
#include "descent/layout.h"
#include "descent/pacing.h"

typedef struct {
    Content *content;
    const Theme *theme;
    Level *level;
    Vec2 corner;     /* the block at the level's top left */
    int32_t z_units; /* added to all heights, so that the lowest is 0 */
    Interner style_keys;
    size_t style_capacity, thing_capacity, trigger_capacity, action_capacity;
} Draft;

/* The level's arrays grow on the heap until draft_free(). */
Draft draft_begin(Content *content, const Theme *theme, const Layout *layout);
void draft_free(Draft *draft);

/* `cell` counts from the layout's corner. Heights are those of the layout. */
void draft_set_cell(Draft *draft, Vec2 cell, CellStyle style, int32_t floor_units,
                    int32_t ceiling_units);
CellStyle draft_cell(const Draft *draft, Vec2 cell);
void draft_add_thing(Draft *draft, Placement thing);
Tag draft_tag(Draft *draft, const char *name);
void draft_add_trigger(Draft *draft, Trigger trigger, const TriggerAction *actions);

/* stamp.c: the room's cells and triggers, and its things as `things` has them. */
void draft_stamp_room(Draft *draft, const Placed *placed, int32_t index, const Placement *things,
                      int32_t thing_count);

/* passages.c */
void draft_dig_passage(Draft *draft, const Passage *passage, int32_t index);

/* For a style that only `become` names. Returns its index. */
int32_t draft_add_style(Draft *draft, CellStyle style);

/* With the textures that `source` gives to cells that name none. */
CellStyle draft_spell_out(const Draft *draft, const Level *source, CellStyle style);
