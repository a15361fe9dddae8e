/* Why an exit is out of reach. The search goes backward from the exit, cell by cell, through ever
 * less likely ground, until it meets a cell that the player gets to. The first obstacle on the way
 * from there is the one to name. */
#include <stdlib.h>

#include "checker.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/broadphase.h"

typedef enum {
    THROUGH_DOORS,
    THROUGH_THINGS,
    THROUGH_HEIGHTS,
    THROUGH_GRATES,
    THROUGH_COUNT
} Through;

/* The thing that ends the level by dying, when no cell does. */
static const Thing *find_ender(const World *world)
{
    for (ActorId actor = 0; actor < world->tables->actor_count; actor++) {
        const bool ends = (world->tables->actors[actor].may & FATE_ENDS_LEVEL) != 0;
        for (int32_t i = 0; ends && i < world->things.count; i++) {
            if (world_thing_at(world, i)->actor == actor) {
                return world_thing_at(world, i);
            }
        }
    }
    return NULL;
}

static const CellStyle *style_of(const Inquiry *inquiry, CellIndex cell)
{
    const Level *level = inquiry->world->level;
    return &level->styles[level->cells[cell]];
}

static const char *at(const Inquiry *inquiry, const char *what, Place place)
{
    return place.line == 0 ? what
                           : arena_format(&inquiry->findings->arena, "%s at line %d, column %d",
                                          what, place.line, place.column);
}

static const char *placement_at(const Inquiry *inquiry, const char *article, int32_t placement)
{
    const World *world = inquiry->world;
    const ActorDef *def = &world->tables->actors[world->placed_actors[placement]];
    return at(inquiry,
              arena_format(&inquiry->findings->arena, "%s %s%s", article,
                           world->triggers.waiting[placement] ? "hidden " : "", def->name),
              world->level->things[placement].place);
}

static const char *placed_at(const Inquiry *inquiry, const char *article, const Thing *thing)
{
    return placement_at(inquiry, article, thing->placement);
}

static const char *explain_key(const Inquiry *inquiry, KeyColour key)
{
    const World *world = inquiry->world;
    Arena *arena = &inquiry->findings->arena;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ActorDef *def = inquiry_actor(inquiry, i);
        if (def != NULL && def->gift.key == key && world->setup.mode != MODE_VERSUS) {
            return arena_format(arena, "needs the %s key, and %s is out of reach",
                                key_colour_name(key), placement_at(inquiry, "the", i));
        }
    }
    return arena_format(arena, "needs the %s key, and there is none", key_colour_name(key));
}

static bool was_gained(const Inquiry *inquiry, Tag signal)
{
    for (EffectId id = 0; id < inquiry->puzzle->effect_count; id++) {
        const Effect *effect = &inquiry->puzzle->effects[id];
        if (effect->tag == signal && effect->awaited) {
            return inquiry->proof->effects[id];
        }
    }
    return signal == TAG_START;
}

/* A line that acts on the tag, and a signal that it waits for: one that never comes, if any. */
static const Trigger *find_line(const Inquiry *inquiry, Tag tag, Tag *signal)
{
    const Level *level = inquiry->world->level;
    for (int32_t line = 0; line < level->trigger_count; line++) {
        const Trigger *trigger = &level->triggers[line];
        bool acts = false;
        for (int32_t i = 0; i < trigger->action_count; i++) {
            const TriggerAction *action = &level->actions[trigger->first_action + i];
            acts |= action->tag == tag && action->verb != VERB_CLOSE && action->verb != VERB_LIGHT;
            acts |= tag == 0 && action->verb == VERB_EXIT;
        }
        for (int32_t n = 0; n < trigger->signal_count && acts; n++) {
            *signal = trigger->signals[n];
            if (!was_gained(inquiry, *signal)) {
                return trigger;
            }
        }
    }
    return NULL;
}

/* The first switch, plate or thing that would send the signal; or null. */
static const char *find_sender(const Inquiry *inquiry, Tag tag, bool unreached)
{
    const World *world = inquiry->world;
    const Puzzle *puzzle = inquiry->puzzle;
    for (CellIndex cell = 0; cell < puzzle->width * puzzle->height; cell++) {
        const CellStyle *style = style_of(inquiry, cell);
        if (style->trigger == tag || (style->kind == CELL_SWITCH && style->target == tag)) {
            return at(inquiry, style->trigger == tag ? "the trigger" : "the switch",
                      inquiry_cell_place(inquiry, cell));
        }
    }
    for (int32_t i = 0; i < puzzle->interaction_count && unreached; i++) {
        const Interaction *interaction = &puzzle->interactions[i];
        if (interaction->kind == INTERACTION_KILL && interaction->placement != NONE &&
            !inquiry->proof->effects[interaction->effect] &&
            puzzle->effects[puzzle->effects[interaction->effect].group].tag == tag) {
            return placement_at(inquiry, "the", interaction->placement);
        }
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if ((thing->flags & THING_SIGNALS) &&
            world->level->things[thing->placement].target == tag &&
            !(unreached && thing_alive(thing))) {
            return placed_at(inquiry, "the", thing);
        }
    }
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        if (world->triggers.waiting[i] && world->level->things[i].target == tag) {
            return placement_at(inquiry, "the", i);
        }
    }
    return NULL;
}

/* The same for whatever acts on the tag, followed back through the lines of [triggers]. A tag of 0
 * stands for the action `exit`. */
static const char *find_opener(const Inquiry *inquiry, Tag tag, bool unreached)
{
    enum { LINKS_MAX = 16 };
    const char *sender = tag != 0 ? find_sender(inquiry, tag, unreached) : NULL;
    for (int32_t i = 0; i < LINKS_MAX && sender == NULL && find_line(inquiry, tag, &tag) != NULL;
         i++) {
        sender = find_sender(inquiry, tag, unreached);
    }
    return sender;
}

const char *explain_effect(const Inquiry *inquiry, EffectId id)
{
    const Effect *effects = inquiry->puzzle->effects;
    Arena *arena = &inquiry->findings->arena;
    if (id < EFFECT_FIRST_OTHER) {
        return arena_format(arena, "the %s key",
                            key_colour_name((KeyColour)(id - EFFECT_SECRET_EXIT)));
    }
    const int32_t tag = effects[effects[id].group != 0 ? effects[id].group : id].tag;
    const char *opener = tag != 0 ? find_opener(inquiry, tag, false) : NULL;
    return opener != NULL ? arena_format(arena, "first seeing to %s", opener)
                          : "first clearing a push-wall's way";
}

static const char *explain_door(const Inquiry *inquiry, const Door *door, Place place)
{
    Arena *arena = &inquiry->findings->arena;
    const char *name = at(inquiry, "the door", place);
    if (door->tag == 0) {
        return arena_format(arena, "%s %s", name, explain_key(inquiry, door->key));
    }
    const char *opener = find_opener(inquiry, door->tag, true);
    const TagSpelling tag = level_spell_tag(inquiry->world->level, door->tag);
    return opener != NULL ? arena_format(arena, "%s (tag %s) waits for %s, which is out of reach",
                                         name, tag.text, opener)
                          : arena_format(arena, "nothing opens %s (tag %s)", name, tag.text);
}

static const Thing *fixture_in(const Inquiry *inquiry, CellIndex cell)
{
    const World *world = inquiry->world;
    const Box box = box_around(puzzle_cell_centre(inquiry->puzzle, cell), FIXED_CELL / 2);
    for (ThingQuery near = thing_query_begin(world, box); thing_query_next(&near);) {
        if ((near.thing->flags & THING_SOLID) &&
            actor_is_fixture(world->tables, near.thing->actor)) {
            return near.thing;
        }
    }
    return NULL;
}

/* Null when nothing in the cell would stop a player. */
static const char *explain_cell(const Inquiry *inquiry, CellIndex cell, bool reached)
{
    const Puzzle *puzzle = inquiry->puzzle;
    Arena *arena = &inquiry->findings->arena;
    const Place place = inquiry_cell_place(inquiry, cell);
    const Door *door = grid_door(&inquiry->world->grid, cell % puzzle->width, cell / puzzle->width);
    const Thing *fixture = fixture_in(inquiry, cell);
    const CellKind kind = style_of(inquiry, cell)->kind;
    if (door != NULL && inquiry_never_opens(inquiry, door)) {
        return explain_door(inquiry, door, place);
    }
    const Tag tag = style_of(inquiry, cell)->tag;
    const char *mover = inquiry->world->grid.changes[cell] & (CHANGES_HEIGHT | CHANGES_STYLE)
                            ? find_opener(inquiry, tag, true)
                            : NULL;
    if (mover != NULL && !reached) {
        return arena_format(arena, "%s (tag %s) waits for %s, which is out of reach",
                            at(inquiry, "the cell", place),
                            level_spell_tag(inquiry->world->level, tag).text, mover);
    }
    if (fixture != NULL) {
        return arena_format(arena, "%s leaves less than the player's %d units to pass",
                            placed_at(inquiry, "the", fixture), 2 * puzzle->radius / FIXED_UNIT);
    }
    if (!reached && puzzle->pushwall_cells != NULL && puzzle->pushwall_cells[cell].wall != NONE) {
        const CellIndex home = puzzle->walls[puzzle->pushwall_cells[cell].wall].spot.cell;
        return arena_format(arena, "%s is in the way wherever it is pushed",
                            at(inquiry, "the push-wall", inquiry_cell_place(inquiry, home)));
    }
    const char *what = kind == CELL_PUSHWALL   ? "the push-wall"
                       : kind == CELL_GRATE    ? "the grate"
                       : kind == CELL_TELEPORT ? "the teleporter"
                                               : NULL;
    return what != NULL && !reached
               ? arena_format(arena, "%s is in the way", at(inquiry, what, place))
               : NULL;
}

/* The best of its halves, and of the places of a lift. With no open half, `lowest` is the higher.
 */
static Surface best_surface(const Grid *grid, CellIndex cell)
{
    const Vec2 own = {cell % grid->width, cell / grid->width};
    Surface best = {ALL_HEIGHTS.bottom, ALL_HEIGHTS.top, ALL_HEIGHTS.bottom};
    for (Half half = HALF_WEST; half < grid_half_count(grid, own.x, own.y); half++) {
        const Ground ground = grid_half(grid, own.x, own.y, half);
        if (!ground.wall || grid_pushwall(grid, own.x, own.y) != NULL || grid->changes[cell] != 0) {
            const Surface one = surface_of_cell(grid, ground.source);
            best = (Surface){int_max(best.floor, one.floor), int_min(best.lowest, one.lowest),
                             int_max(best.ceiling, one.ceiling)};
        }
    }
    return best;
}

/* By how much a step from one cell into the next goes up, and how much room there is for it. */
typedef struct {
    Fixed rise, room;
    bool stops;
} Step;

static Step step_between(const Inquiry *inquiry, CellIndex from, CellIndex to)
{
    const Grid *grid = &inquiry->world->grid;
    const Surface a = best_surface(grid, from);
    const Surface b = best_surface(grid, to);
    const bool adjacent = int_abs(from - to) == 1 || int_abs(from - to) == grid->width;
    Step step = {b.lowest - a.floor, int_min(a.ceiling, b.ceiling) - int_max(a.lowest, b.lowest)};
    step.stops = !grid->flat && adjacent && b.lowest <= b.floor &&
                 (step.rise > STEP_HEIGHT || step.room < inquiry->puzzle->tallness);
    return step;
}

/* Null when the heights would not stop a player. */
static const char *explain_step(const Inquiry *inquiry, CellIndex from, CellIndex to)
{
    const Step step = step_between(inquiry, from, to);
    const Place place = inquiry_cell_place(inquiry, to);
    Arena *arena = &inquiry->findings->arena;
    if (!step.stops) {
        return NULL;
    }
    return step.rise > STEP_HEIGHT
               ? arena_format(arena, "%s is %d units up, and a step is at most %d",
                              at(inquiry, "the floor", place), step.rise / FIXED_UNIT,
                              STEP_HEIGHT / FIXED_UNIT)
               : arena_format(arena, "%s is %d units high, and the player needs %d",
                              at(inquiry, "the opening", place), int_max(step.room, 0) / FIXED_UNIT,
                              inquiry->puzzle->tallness / FIXED_UNIT);
}

typedef struct {
    const Inquiry *inquiry;
    Through through;
    Lists pads;      /* by the cell that they lead to */
    int32_t *onward; /* one more than the next cell toward the exit; 0 before the visit */
    IntList queue;
} Backtrack;

static void step_back(Backtrack *search, CellIndex to, CellIndex from)
{
    const Surface own = best_surface(&search->inquiry->world->grid, to);
    const bool passes =
        own.lowest <= own.floor &&
        (style_of(search->inquiry, to)->kind != CELL_GRATE || search->through == THROUGH_GRATES) &&
        (search->through >= THROUGH_HEIGHTS || !step_between(search->inquiry, to, from).stops);
    if (passes && search->onward[to] == 0 &&
        (search->through != THROUGH_DOORS || fixture_in(search->inquiry, to) == NULL)) {
        search->onward[to] = from + 1;
        int_list_add(&search->queue, to);
    }
}

static const char *backtrack(Backtrack *search, CellIndex exit)
{
    const Inquiry *inquiry = search->inquiry;
    const Grid *grid = &inquiry->world->grid;
    search->onward[exit] = exit + 1;
    int_list_add(&search->queue, exit);
    for (int32_t i = 0; i < search->queue.count; i++) {
        CellIndex cell = search->queue.items[i];
        if (inquiry_reaches_cell(inquiry, cell)) {
            const char *reason = explain_cell(inquiry, cell, true);
            while (reason == NULL && cell != exit) {
                const CellIndex next = search->onward[cell] - 1;
                const bool moves = grid->changes[next] & (CHANGES_HEIGHT | CHANGES_STYLE);
                reason = moves ? explain_cell(inquiry, next, false) : NULL;
                reason = reason != NULL ? reason : explain_step(inquiry, cell, next);
                reason = reason != NULL ? reason : explain_cell(inquiry, next, false);
                cell = next;
            }
            return reason;
        }
        for (Face face = 0; face < FACE_COUNT; face++) {
            const int32_t x = cell % grid->width + face_step(face).x;
            const int32_t y = cell / grid->width + face_step(face).y;
            if (grid_contains(grid, x, y)) {
                step_back(search, y * grid->width + x, cell);
            }
        }
        FOR_EACH_IN_LIST (pad, search->pads, cell) {
            step_back(search, search->pads.items[pad], cell);
        }
    }
    return NULL;
}

static const char *find_obstacle(const Inquiry *inquiry, CellIndex exit)
{
    const Puzzle *puzzle = inquiry->puzzle;
    const int32_t area = puzzle->width * puzzle->height;
    IntList pairs = {0};
    for (const Zone *zone = puzzle->zones;
         zone != NULL && zone < puzzle->zones + puzzle->zone_count; zone++) {
        if (zone->leads != NONE) {
            int_list_add_pair(&pairs, puzzle_cell_of(puzzle, zone->leads), zone->pad);
        }
    }
    Lists pads = lists_from_pairs(&pairs, area);
    const char *reason = NULL;
    for (Through through = 0; through < THROUGH_COUNT && reason == NULL; through++) {
        Backtrack search = {inquiry, through, pads, memory_alloc((size_t)area, sizeof(int32_t))};
        reason = backtrack(&search, exit);
        free(search.onward);
        free(search.queue.items);
    }
    lists_free(&pads);
    free(pairs.items);
    return reason != NULL ? reason : "no passage leads to it";
}

static bool has_exit_cell(const Level *level)
{
    for (CellIndex cell = 0; cell < level->width * level->height; cell++) {
        if (level->styles[level->cells[cell]].kind == CELL_EXIT) {
            return true;
        }
    }
    return false;
}

Diagnostic explain_exit(const Inquiry *inquiry, bool secret)
{
    const Puzzle *puzzle = inquiry->puzzle;
    Arena *arena = &inquiry->findings->arena;
    for (CellIndex cell = 0; cell < puzzle->width * puzzle->height; cell++) {
        const CellStyle *style = style_of(inquiry, cell);
        if (style->kind == CELL_EXIT ? style->secret == secret : style->ends_level && !secret) {
            return (Diagnostic){SEVERITY_ERROR, inquiry_cell_place(inquiry, cell),
                                arena_format(arena, "the %sexit cannot be reached: %s",
                                             secret ? "secret " : "",
                                             find_obstacle(inquiry, cell))};
        }
    }
    const Level *level = inquiry->world->level;
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_EXIT && (level->actions[i].number != 0) == secret) {
            const char *opener = find_opener(inquiry, 0, true);
            return (Diagnostic){
                SEVERITY_ERROR, level->actions[i].place,
                arena_format(
                    arena, "the %sexit cannot be reached: %s%s%s", secret ? "secret " : "",
                    opener != NULL ? "this action waits for " : "nothing sets off this action",
                    opener != NULL ? opener : "", opener != NULL ? ", which is out of reach" : "")};
        }
    }
    const Thing *ender = secret ? NULL : find_ender(inquiry->world);
    if (ender == NULL) {
        const bool is_to_blame = !secret && inquiry->proof->winnable == ANSWER_NO &&
                                 puzzle->has_exit && !has_exit_cell(level);
        return (Diagnostic){
            SEVERITY_ERROR, inquiry_cell_place(inquiry, 0),
            is_to_blame ? "the exit cannot be reached: what ends the level never appears" : NULL};
    }
    return (Diagnostic){
        SEVERITY_ERROR, inquiry->world->level->things[ender->placement].place,
        arena_format(arena, "the exit cannot be reached: there is no line of fire to this %s; %s",
                     thing_actor(inquiry->world, ender)->name,
                     find_obstacle(inquiry, puzzle_cell_at(puzzle, ender->position)))};
}
