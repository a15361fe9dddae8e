#include "descent/rooms.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"

enum { KIT_RING_UNITS = 80, KIT_RING_SPOTS = 8 };

Vec2 block_cell(Vec2 block, Face toward, int32_t index, int32_t side)
{
    const Vec2 step = face_step(toward);
    const int32_t along = step.x + step.y > 0 ? index : BLOCK_CELLS - 1 - index;
    return (Vec2){block.x * BLOCK_CELLS + (step.x != 0 ? along : 1 + side),
                  block.y * BLOCK_CELLS + (step.x != 0 ? 1 + side : along)};
}

static bool is_filled(const Room *room, Vec2 block)
{
    return block.x >= 0 && block.y >= 0 && block.x < room->size.x && block.y < room->size.y &&
           room->filled[block.y * room->size.x + block.x];
}

static bool is_join_cell(const Room *room, Vec2 cell)
{
    return room->join_tag != 0 && level_cell(room->level, cell.x, cell.y)->tag == room->join_tag;
}

/* Why a join cannot be opened, or null. */
static const char *judge_join(const Room *room, Join *join)
{
    const Level *level = room->level;
    for (int32_t side = 0; side < 2; side++) {
        const Vec2 own = block_cell(join->block, join->outward, BLOCK_CELLS - 1, side);
        const Vec2 inner = block_cell(join->block, join->outward, BLOCK_CELLS - 2, side);
        const Opening opening = level_opening(level, inner.x, inner.y);
        if (level_cell(level, own.x, own.y)->kind != CELL_WALL) {
            return "it is not a wall";
        }
        if (level_kind(level, inner.x, inner.y) != CELL_FLOOR ||
            opening.ceiling - opening.floor < 64 * FIXED_UNIT) {
            return "the cells inside it are not both floor, with 64 units of room";
        }
        if (opening.floor % (STEP * FIXED_UNIT) != 0 ||
            (side == 1 && opening.floor != join->z_units * FIXED_UNIT)) {
            return "the floor inside it is not at one height that is a multiple of 16";
        }
        join->z_units = opening.floor / FIXED_UNIT;
    }
    if (is_filled(room, vec2_add(join->block, face_step(join->outward)))) {
        return "the block of 4 by 4 cells beyond it is not empty";
    }
    return room->join_count == JOINS_MAX ? "a room has at most 32 joins" : NULL;
}

static void find_joins_of_block(Room *room, Vec2 block, bool *explained, Diagnostics *diagnostics)
{
    const Level *level = room->level;
    for (Face face = FACE_EAST; face < FACE_COUNT; face++) {
        const Vec2 a = block_cell(block, face, BLOCK_CELLS - 1, 0);
        const Vec2 b = block_cell(block, face, BLOCK_CELLS - 1, 1);
        if (!is_join_cell(room, a) || !is_join_cell(room, b)) {
            continue;
        }
        explained[a.y * level->width + a.x] = explained[b.y * level->width + b.x] = true;
        Join join = {block, face};
        const char *fault = judge_join(room, &join);
        if (fault != NULL) {
            diagnostics_error(diagnostics, level_cell_place(level, a.x, a.y),
                              "this join cannot be opened: %s", fault);
        } else {
            room->joins[room->join_count++] = join;
        }
    }
}

static void find_joins(Room *room, Diagnostics *diagnostics)
{
    const Level *level = room->level;
    bool *explained = memory_alloc((size_t)level->width * (size_t)level->height, sizeof(bool));
    for (int32_t i = 0; i < room->size.x * room->size.y; i++) {
        find_joins_of_block(room, (Vec2){i % room->size.x, i / room->size.x}, explained,
                            diagnostics);
    }
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const Vec2 cell = {i % level->width, i / level->width};
        if (is_join_cell(room, cell) && !explained[i]) {
            diagnostics_error(diagnostics, level_cell_place(level, cell.x, cell.y),
                              "this join is not the two middle cells of a block's edge");
            diagnostics_hint(diagnostics, "a block is 4 by 4 cells, from the top left corner: on "
                                          "the top row, use columns 2 and 3, 6 and 7, and so on");
        }
    }
    free(explained);
}

/* A half copies its west or east neighbour first, which after a turn is another cell. */
static bool survives_turning(const Level *level, Vec2 cell, Half half)
{
    const Vec2 own = level_half_source(level, cell.x, cell.y, half);
    const Vec2 other =
        vec2_add(cell, face_step(half_other_edge(level_cell(level, cell.x, cell.y)->kind, half)));
    const CellStyle *a = level_cell(level, own.x, own.y);
    const CellStyle *b = level_cell(level, other.x, other.y);
    if (b->kind > CELL_FLOOR && b->kind != CELL_LIFT) {
        return true;
    }
    if (a->kind <= CELL_WALL && b->kind <= CELL_WALL) {
        return a->health == b->health && a->tag == b->tag;
    }
    return a->kind == b->kind && a->tag == b->tag && a->damage == b->damage &&
           level_is_sky(level, a) == level_is_sky(level, b) &&
           openings_equal(level_opening(level, own.x, own.y),
                          level_opening(level, other.x, other.y));
}

static void survey_cells(Room *room, Diagnostics *diagnostics)
{
    const Level *level = room->level;
    static const char NO_EXIT[] = "only a room named exit-... or boss-... may have an exit";
    const bool needs_exit = room->part == ROOM_EXIT || room->part == ROOM_BOSS;
    bool has_exit = false;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const Vec2 cell = {i % level->width, i / level->width};
        const CellStyle *style = &level->styles[level->cells[i]];
        room->filled[cell.y / BLOCK_CELLS * room->size.x + cell.x / BLOCK_CELLS] |=
            style->kind != CELL_OUTSIDE;
        if (cell_kind_is_cut(style->kind)) {
            room->turns &= survives_turning(level, cell, HALF_WEST) &&
                           survives_turning(level, cell, HALF_EAST);
        } else {
            room->lowest_units = int_min(room->lowest_units,
                                         level_opening(level, cell.x, cell.y).floor / FIXED_UNIT);
        }
        const bool exits = style->kind == CELL_EXIT || style->ends_level;
        has_exit |= exits;
        if (style->key != KEY_NONE || (exits && !needs_exit)) {
            diagnostics_error(diagnostics, level_cell_place(level, cell.x, cell.y), "%s",
                              exits ? NO_EXIT : "a room may not have a locked door");
        }
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        const bool exits = level->actions[i].verb == VERB_EXIT;
        has_exit |= exits;
        if (exits && !needs_exit) {
            diagnostics_error(diagnostics, level->actions[i].place, "%s", NO_EXIT);
        }
    }
    if (!has_exit && needs_exit) {
        diagnostics_error(diagnostics, level_cell_place(level, 0, 0), "this room needs an exit");
    }
}

Vec2 kit_spot(const Placement *start, int32_t nth)
{
    const int32_t place = nth % KIT_RING_SPOTS;
    const Angle turn = (Angle)((place + 1) / 2) * (ANGLE_45 / 2);
    const Fixed reach =
        (KIT_RING_UNITS + nth / KIT_RING_SPOTS % 2 * KIT_RING_UNITS / 2) * FIXED_UNIT;
    const Vec2 spot =
        vec2_add(start->position,
                 angle_vector(place % 2 == 0 ? start->angle + turn : start->angle - turn, reach));
    /* To an eighth of a cell, which reads well in the file. */
    const Fixed grain = FIXED_CELL / 8;
    return (Vec2){spot.x / grain * grain, spot.y / grain * grain};
}

static void check_start(const Level *level, const Placement *start, Diagnostics *diagnostics)
{
    for (int32_t i = 0; i < 2 * KIT_RING_SPOTS; i++) {
        const Vec2 cell = level_source_at(level, kit_spot(start, i));
        if (level_kind(level, cell.x, cell.y) != CELL_FLOOR) {
            diagnostics_error(diagnostics, start->place, "the start has no room for the kit");
            diagnostics_hint(diagnostics, "put it in the middle of 5 by 5 cells of level floor");
            return;
        }
    }
}

static void check_part(const Room *room, const Tables *tables, Diagnostics *diagnostics)
{
    const Level *level = room->level;
    const Place place = level_cell_place(level, 0, 0);
    if (room->join_count < (room->part == ROOM_WAY ? 2 : 1)) {
        diagnostics_error(diagnostics, place, "this room cannot be joined: it needs %s",
                          room->part == ROOM_WAY ? "two joins" : "a join");
        diagnostics_hint(diagnostics, "a join is two cells of its outer wall with tag=join");
    }
    int32_t keys = 0;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const ActorDef *actor = &tables->actors[tables_find_actor(tables, level->things[i].type)];
        keys += actor->gift.key != KEY_NONE;
        if (actor->player == 1 && room->part == ROOM_START) {
            check_start(level, &level->things[i], diagnostics);
        }
    }
    if (keys != (room->part == ROOM_VAULT)) {
        diagnostics_error(diagnostics, place,
                          "a room named vault-... has one key, and any other has none");
    }
}

typedef struct {
    const Content *content;
    const Level *level;
    Diagnostics *diagnostics;
} NameCheck;

/* A level is made far from its rooms' folder, where a path would find nothing. */
static void refuse_path(const char **name, void *context)
{
    const NameCheck *check = context;
    const Level *level = check->level;
    if (strchr(*name, '.') != NULL && !string_starts_folded(*name, GAME_PREFIX) &&
        !content_has_texture(check->content, *name) && name != &level->next &&
        name != &level->secret_next) {
        diagnostics_error(check->diagnostics, level_naming_place(level, *name),
                          "a room cannot use the path '%s'", *name);
        diagnostics_hint(check->diagnostics,
                         "put the file in the pack's textures or music folder, and give its name");
    }
}

Level *room_load_map(Content *content, const Tables *tables, const char *path,
                     Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    Level *level = content_load_map(content, path, tables, NULL, &faults);
    if (level == NULL) {
        diagnostics_move(&faults, SEVERITY_ERROR, diagnostics);
    } else {
        level_visit_names(level, refuse_path, &(NameCheck){content, level, diagnostics});
    }
    diagnostics_free(&faults);
    return level;
}

bool room_load(Room *room, Content *content, const Tables *tables, const char *path,
               Diagnostics *diagnostics)
{
    static const char *const PREFIXES[ROOM_PART_COUNT] = {"", "start-", "exit-", "boss-", "vault-"};
    const size_t errors = diagnostics->errors;
    Level *level = room_load_map(content, tables, path, diagnostics);
    *room = (Room){.level = level, .turns = true};
    if (level == NULL) {
        return false;
    }
    if (int_max(level->width, level->height) > ROOM_SIDE_MAX || level->step_units != STEP) {
        diagnostics_error(diagnostics, level_cell_place(level, 0, 0),
                          "a room is at most %d cells a side, and its step is %d", ROOM_SIDE_MAX,
                          STEP);
        return false;
    }
    room->name = arena_folded(&level->arena, path_stem(&level->arena, path));
    for (RoomPart part = ROOM_WAY; part < ROOM_PART_COUNT; part++) {
        room->part = string_starts_folded(room->name, PREFIXES[part]) ? part : room->part;
    }
    room->size = (Vec2){(level->width + BLOCK_CELLS - 1) / BLOCK_CELLS,
                        (level->height + BLOCK_CELLS - 1) / BLOCK_CELLS};
    room->filled = arena_alloc(&level->arena, (size_t)room->size.x * (size_t)room->size.y, 1);
    room->join_tag = level_find_tag(level, "join");
    survey_cells(room, diagnostics);
    find_joins(room, diagnostics);
    if (diagnostics->errors == errors) {
        check_part(room, tables, diagnostics);
    }
    return diagnostics->errors == errors;
}
