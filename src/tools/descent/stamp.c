/* Copies a room into the level: turned, raised, and with tags of its own. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "descent/draft.h"

typedef struct {
    Draft *draft;
    const Placed *placed;
    const Level *room;
    int32_t index;
} Stamp;

/* A boss's rows send signals by name, so its room keeps its names. */
static Tag own_tag(const Stamp *stamp, Tag tag)
{
    if (tag == 0 || tag == TAG_START || tag == stamp->placed->room->join_tag) {
        return tag == TAG_START ? tag : 0;
    }
    const TagSpelling spelling = level_spell_tag(stamp->room, tag);
    Arena *arena = &stamp->draft->level->arena;
    if (stamp->placed->room->part == ROOM_BOSS && tag > TAG_START) {
        return draft_tag(stamp->draft, spelling.text);
    }
    return draft_tag(stamp->draft,
                     strlen(spelling.text) + sizeof "r00_" > TAG_NAME_BYTES_MAX
                         ? arena_format(arena, "r%d_%d", stamp->index + 1, tag)
                         : arena_format(arena, "r%d_%s", stamp->index + 1, spelling.text));
}

/* Floors that run one way come as NAME and NAME_east. */
static const char *turned_floor(const Stamp *stamp, const char *name)
{
    Arena *arena = &stamp->draft->level->arena;
    if (name == NULL || stamp->placed->turn.quarters % 2 == 0) {
        return name;
    }
    const char *other = string_ends_folded(name, "_east")
                            ? arena_substring(arena, name, strlen(name) - strlen("_east"))
                            : arena_format(arena, "%s_east", name);
    return content_has_texture(stamp->draft->content, other) ? other : name;
}

static Optional turned_angle(Turn turn, Optional angle)
{
    if (angle.given) {
        angle.value = angle_to_microdegrees(turn_angle(turn, angle_from_microdegrees(angle.value)));
    }
    return angle;
}

/* `become` changes a height only where two entries differ in it, so those that it names keep
 * theirs. Any other leaves its heights to the layers. */
static CellStyle own_style(const Stamp *stamp, const CellStyle *source, bool keeps_heights)
{
    const Turn turn = stamp->placed->turn;
    CellStyle style = draft_spell_out(stamp->draft, stamp->room, *source);
    if (cell_kind_is_cut(style.kind) && (turn.quarters % 2 != 0) != turn.mirrored) {
        style.kind = style.kind == CELL_SLASH ? CELL_BACKSLASH : CELL_SLASH;
        style.symbol = '\0';
    }
    for (Face face = FACE_EAST; face < FACE_COUNT; face++) {
        style.faces[turn_face(turn, face)] = source->faces[face];
    }
    style.floor = turned_floor(stamp, style.floor);
    style.push = turned_angle(turn, style.push);
    style.turn = turned_angle(turn, style.turn);
    style.tag = own_tag(stamp, style.tag);
    style.target = own_tag(stamp, style.target);
    style.trigger = own_tag(stamp, style.trigger);
    const int32_t rise = stamp->placed->z_units + stamp->draft->z_units;
    const int32_t ceiling =
        source->ceiling_z.given ? source->ceiling_z.units : stamp->room->wall_height_units;
    style.floor_z = (Height){keeps_heights, keeps_heights ? source->floor_z.units + rise : 0};
    style.ceiling_z = (Height){keeps_heights, keeps_heights ? ceiling + rise : 0};
    return style;
}

static bool is_restyled(const Level *room, Tag tag)
{
    bool found = false;
    for (int32_t i = 0; i < room->action_count; i++) {
        found |= room->actions[i].verb == VERB_BECOME && room->actions[i].tag == tag;
    }
    return found;
}

static void stamp_cells(const Stamp *stamp)
{
    const Level *room = stamp->room;
    const Placed *placed = stamp->placed;
    const Vec2 size = {placed->room->size.x * BLOCK_CELLS, placed->room->size.y * BLOCK_CELLS};
    const Vec2 origin = {placed->origin.x * BLOCK_CELLS, placed->origin.y * BLOCK_CELLS};
    CellStyle *styles = memory_alloc((size_t)room->style_count, sizeof *styles);
    for (int32_t i = 0; i < room->style_count; i++) {
        styles[i] = own_style(stamp, &room->styles[i], is_restyled(room, room->styles[i].tag));
    }
    for (int32_t i = 0; i < room->width * room->height; i++) {
        const Vec2 cell = {i % room->width, i / room->width};
        const Opening opening = level_opening(room, cell.x, cell.y);
        if (styles[room->cells[i]].kind != CELL_OUTSIDE) {
            draft_set_cell(stamp->draft, vec2_add(origin, turn_square(placed->turn, size, cell)),
                           styles[room->cells[i]], placed->z_units + opening.floor / FIXED_UNIT,
                           placed->z_units + opening.ceiling / FIXED_UNIT);
        }
    }
    free(styles);
}

static void stamp_trigger(const Stamp *stamp, Trigger trigger)
{
    TriggerAction *actions = memory_alloc((size_t)trigger.action_count, sizeof *actions);
    for (int32_t i = 0; i < trigger.signal_count; i++) {
        trigger.signals[i] = own_tag(stamp, trigger.signals[i]);
    }
    for (int32_t i = 0; i < trigger.action_count; i++) {
        TriggerAction action = stamp->room->actions[trigger.first_action + i];
        action.tag = own_tag(stamp, action.tag);
        if (action.verb == VERB_FLOOR || action.verb == VERB_CEILING) {
            action.number += stamp->placed->z_units + stamp->draft->z_units;
        } else if (action.verb == VERB_BECOME) {
            action.number = draft_add_style(
                stamp->draft, own_style(stamp, &stamp->room->styles[action.number], true));
        }
        actions[i] = action;
    }
    draft_add_trigger(stamp->draft, trigger, actions);
    free(actions);
}

void draft_stamp_room(Draft *draft, const Placed *placed, int32_t index, const Placement *things,
                      int32_t thing_count)
{
    const Fixed block = BLOCK_CELLS * FIXED_CELL;
    const Stamp stamp = {draft, placed, placed->room->level, index};
    const Vec2 size = {placed->room->size.x * block, placed->room->size.y * block};
    stamp_cells(&stamp);
    for (int32_t i = 0; i < stamp.room->trigger_count; i++) {
        stamp_trigger(&stamp, stamp.room->triggers[i]);
    }
    for (int32_t i = 0; i < thing_count; i++) {
        Placement thing = things[i];
        thing.position = vec2_add((Vec2){placed->origin.x * block, placed->origin.y * block},
                                  turn_point(placed->turn, size, thing.position));
        thing.angle = turn_angle(placed->turn, thing.angle);
        thing.tag = own_tag(&stamp, thing.tag);
        thing.target = own_tag(&stamp, thing.target);
        draft_add_thing(draft, thing);
    }
}
