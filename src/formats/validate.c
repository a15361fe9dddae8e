#include "cinderhold/formats/validate.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/flood_fill.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/sim/grid.h"
#include "validate_links.h"

enum { OPENS_BY_MOVING = 1 << 0, OPENS_BY_BECOMING = 1 << 1 };

typedef struct {
    const Level *level;
    const Tables *tables;
    Diagnostics *diagnostics;
    uint8_t *opens;   /* by tag */
    bool *actors;     /* that can appear */
    bool *blamed;     /* by style */
    FloodFill ground; /* that players can come to */
    const Placement *starts[PLAYERS_MAX];
    bool has_versus_start, has_exit;
} Validator;

static bool is_open(CellKind kind)
{
    return kind == CELL_FLOOR || kind == CELL_TELEPORT || kind == CELL_LIFT || kind == CELL_DOOR ||
           kind == CELL_GRATE || kind == CELL_PUSHWALL;
}

/* The kind of the part of a cell that has this edge. */
static CellKind kind_at_edge(const Validator *validator, Vec2 cell, Face edge)
{
    const Level *level = validator->level;
    const Vec2 inside = vec2_scale(face_step(edge), FIXED_CELL, 4);
    const Vec2 source = level_source_at(level, vec2_add(cell_centre(cell.x, cell.y), inside));
    const CellStyle *style = level_cell(level, source.x, source.y);
    /* What can break, or can be opened by a trigger, has to be walled in too. */
    const bool opens =
        (style->health > 0 && style->kind == CELL_WALL) ||
        (cell_kind_can_become(style->kind) && (validator->opens[style->tag] & OPENS_BY_BECOMING)) ||
        (is_open(style->kind) && (validator->opens[style->tag] & OPENS_BY_MOVING));
    return opens ? CELL_FLOOR : level_kind(level, source.x, source.y);
}

static bool is_passable(const void *validator, int32_t x, int32_t y)
{
    return is_open(kind_at_edge(validator, (Vec2){x, y}, FACE_WEST)) ||
           is_open(kind_at_edge(validator, (Vec2){x, y}, FACE_EAST));
}

/* Across a cut, the outside may be in the cell's own other half. */
static bool opens_outward(const Validator *validator, Vec2 cell, Face edge)
{
    const Face opposite = face_opposite(edge);
    const CellKind own = kind_at_edge(validator, cell, edge);
    return own == CELL_OUTSIDE ||
           (is_open(own) &&
            kind_at_edge(validator, vec2_add(cell, face_step(edge)), opposite) == CELL_OUTSIDE);
}

static void report_unknown_type(const Validator *validator, const Placement *thing, Place place)
{
    diagnostics_error(validator->diagnostics, place, "unknown thing type '%s'", thing->type);
    int64_t number = 0;
    diagnostics_hint(validator->diagnostics,
                     "things.md, in the manual, lists the game's; a mod's are in its tables");
    if (!validator->diagnostics->last_was_kept || string_to_integer(thing->type, &number)) {
        return;
    }
    Suggestion suggestion = {.wanted = thing->type};
    for (ActorId actor = 0; actor < validator->tables->actor_count; actor++) {
        suggestion_offer(&suggestion, validator->tables->actors[actor].name);
    }
    diagnostics_suggest(validator->diagnostics, suggestion.best);
}

/* A thing of the legend stands at its cell, but its type is spelt once, in the legend. */
static void blame_type(Validator *validator, const Placement *thing, int32_t x, int32_t y)
{
    const Level *level = validator->level;
    const Place cell = level_cell_place(level, x, y);
    const Place entry = level_cell(level, x, y)->place;
    const bool from_legend = cell.line == thing->place.line && cell.column == thing->place.column;
    if (!from_legend || entry.text == NULL) {
        report_unknown_type(validator, thing, thing->place);
        return;
    }
    bool *blamed = &validator->blamed[level->cells[y * level->width + x]];
    if (!*blamed) {
        report_unknown_type(validator, thing, entry);
    }
    *blamed = true;
}

static void note_start(Validator *validator, const Placement *thing, int32_t player)
{
    const Placement *other = validator->starts[player - 1];
    if (other != NULL && (other->skills & thing->skills) != 0 && other->modes == thing->modes) {
        diagnostics_warning(validator->diagnostics, thing->place,
                            "player %d already has a start, on line %d", player, other->place.line);
    }
    validator->starts[player - 1] = thing;
}

static bool is_indented(const Level *level)
{
    bool is = level->rows != NULL;
    for (int32_t y = 0; is && y < level->height; y++) {
        is = level->rows[y].text != NULL && level->rows[y].text[0] == ' ';
    }
    return is;
}

/* Starts and teleport destinations are where players come from. */
static void check_arrival(Validator *validator, const Placement *thing, const char *what)
{
    const int32_t x = fixed_floor(thing->position.x);
    const int32_t y = fixed_floor(thing->position.y);
    const Vec2 source = level_source_at(validator->level, thing->position);
    const CellKind kind = level_cell(validator->level, source.x, source.y)->kind;
    const Opening opening = level_opening(validator->level, source.x, source.y);
    if (kind == CELL_FLOOR || kind == CELL_TELEPORT || kind == CELL_LIFT) {
        flood_fill_add(&validator->ground, x, y);
        if (opening.floor >= opening.ceiling) {
            diagnostics_error(validator->diagnostics, thing->place,
                              "this %s has no room: the floor of cell %d,%d, at %d, is not below "
                              "its ceiling, at %d",
                              what, x, y, opening.floor / FIXED_UNIT, opening.ceiling / FIXED_UNIT);
        }
        return;
    }
    diagnostics_error(validator->diagnostics, thing->place,
                      "this %s is not on a floor: cell %d,%d is of kind '%s'", what, x, y,
                      cell_kind_name(kind));
    diagnostics_hint(validator->diagnostics,
                     is_indented(validator->level)
                         ? "the grid is indented, and the spaces before a row count as cells"
                         : "cells count from 0, and the centre of the top-left one is 0.5 0.5");
}

static void check_thing(Validator *validator, const Placement *thing)
{
    const Level *level = validator->level;
    const int32_t x = fixed_floor(thing->position.x);
    const int32_t y = fixed_floor(thing->position.y);
    const bool on_grid = x >= 0 && y >= 0 && x < level->width && y < level->height;
    if (!on_grid) {
        diagnostics_error(validator->diagnostics, thing->place,
                          "this thing is outside the grid, which is %d by %d cells", level->width,
                          level->height);
        diagnostics_hint(validator->diagnostics, "positions count cells, not units");
    }
    const ActorId id = tables_find_actor(validator->tables, thing->type);
    if (id == NONE) {
        blame_type(validator, thing, x, y);
        return;
    }
    const ActorDef *actor = &validator->tables->actors[id];
    if (actor->player > 0) {
        note_start(validator, thing, actor->player);
    }
    validator->has_versus_start |= (actor->flags & ACTOR_VERSUS_START) != 0;
    if (actor->flags & ACTOR_TELEPORT_TARGET) {
        if (on_grid) {
            check_arrival(validator, thing, "teleport destination");
        }
    } else if (on_grid && (actor->player > 0 || (actor->flags & ACTOR_VERSUS_START))) {
        check_arrival(validator, thing, "player start");
    }
}

static void check_things(Validator *validator)
{
    const Tables *tables = validator->tables;
    bool *placed = validator->actors;
    const size_t errors_max = validator->diagnostics->errors + DIAGNOSTICS_KEPT;
    const Level *level = validator->level;
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (validator->diagnostics->errors >= errors_max) {
            break;
        }
        check_thing(validator, &level->things[i]);
    }
    tables_mark_actors(tables, level, placed);
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        validator->has_exit |= placed[actor] && (tables->actors[actor].may & FATE_ENDS_LEVEL);
    }
    if (validator->starts[0] == NULL && !validator->has_versus_start && !level->lacks_lines) {
        diagnostics_error(validator->diagnostics, level_cell_place(level, 0, 0),
                          "the map has no player start");
        diagnostics_hint(validator->diagnostics, "place a thing of type 1, or 'player'");
    }
}

/* Only the first few holes are worth naming. */
static void check_closed(Validator *validator)
{
    enum { HOLES_NAMED = 10 };
    static const char *const SIDES[FACE_COUNT] = {"east", "north", "west", "south"};
    const Level *level = validator->level;
    int32_t holes = 0;
    flood_fill_spread(&validator->ground);
    for (int32_t next = 0; next < validator->ground.count; next++) {
        const int32_t x = validator->ground.cells[next] % level->width;
        const int32_t y = validator->ground.cells[next] / level->width;
        bool sealed = level_cell(level, x, y)->kind == CELL_PUSHWALL;
        for (Face edge = 0; edge < FACE_COUNT; edge++) {
            if (opens_outward(validator, (Vec2){x, y}, edge) && !sealed && holes++ < HOLES_NAMED) {
                diagnostics_error(validator->diagnostics, level_cell_place(level, x, y),
                                  "the map is not closed: cell %d,%d is open to the outside on its "
                                  "%s side",
                                  x, y, SIDES[edge]);
                diagnostics_hint(validator->diagnostics,
                                 "put walls all round the space that players can reach");
                sealed = true;
            }
        }
    }
}

static void check_format(const Level *level, Diagnostics *diagnostics)
{
    if (level->format >= level_format_needed(level)) {
        return;
    }
    Place place = level->trigger_count > 0 ? level->triggers[0].place : (Place){level->file, 1, 1};
    for (int32_t i = level->thing_count - 1; i >= 0; i--) {
        place = placement_needs_format_2(&level->things[i]) ? level->things[i].place : place;
    }
    for (int32_t i = level->style_count - 1; i >= 0; i--) {
        place = style_needs_format_2(&level->styles[i]) ? level->styles[i].place : place;
    }
    diagnostics_error(
        diagnostics, place,
        "heights, lifts, diagonals, machines, triggers and named tags need format = 2");
    diagnostics_hint(diagnostics, "this map says format = %d", level->format);
}

static void check_cuts(const Level *level, Diagnostics *diagnostics)
{
    const size_t errors_max = diagnostics->errors + DIAGNOSTICS_KEPT;
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        const int32_t x = cell % level->width;
        const int32_t y = cell / level->width;
        const CellKind kind = level_cell(level, x, y)->kind;
        for (Half half = 0; half < HALF_COUNT && cell_kind_is_cut(kind); half++) {
            const Vec2 source = level_half_source(level, x, y, half);
            if (source.x == x && source.y == y && diagnostics->errors < errors_max) {
                const char *side = half == HALF_WEST ? "west" : "east";
                diagnostics_error(diagnostics, level_cell_place(level, x, y),
                                  "the %s half of cut cell %d,%d has nothing to copy", side, x, y);
                diagnostics_hint(diagnostics, "put a wall or a floor %s or %s of it", side,
                                 half_other_edge(kind, half) == FACE_NORTH ? "north" : "south");
            }
        }
    }
}

bool level_validate(const Level *level, const Tables *tables, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    Validator validator = {
        .level = level,
        .tables = tables,
        .diagnostics = diagnostics,
        .opens = memory_alloc(TAG_LIMIT, 1),
        .actors = memory_alloc((size_t)tables->actor_count, sizeof(bool)),
        .blamed = memory_alloc((size_t)level->style_count, sizeof(bool)),
        .ground = flood_fill_create(level->width, level->height, is_passable, &validator)};
    for (int32_t i = 0; i < level->action_count; i++) {
        const TriggerAction *action = &level->actions[i];
        const bool moves = action->verb == VERB_FLOOR || action->verb == VERB_CEILING;
        const bool opens = action->verb == VERB_BECOME && action->number != NONE &&
                           is_open(level->styles[action->number].kind);
        validator.opens[action->tag] |=
            (moves ? OPENS_BY_MOVING : 0) | (opens ? OPENS_BY_BECOMING : 0);
    }
    check_format(level, diagnostics);
    check_cuts(level, diagnostics);
    check_things(&validator);
    check_closed(&validator);
    /* What a lost line would have named or sent is not known. */
    validator.has_exit |=
        level->lacks_lines || links_validate(level, tables, validator.actors, diagnostics);
    if (!validator.has_exit && !validator.has_versus_start) {
        diagnostics_warning(diagnostics, level_cell_place(level, 0, 0), "the map has no exit");
    }
    free(validator.opens);
    free(validator.actors);
    free(validator.blamed);
    flood_fill_free(&validator.ground);
    return diagnostics->errors == errors;
}
