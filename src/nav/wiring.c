#include "cinderhold/nav/wiring.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/nav/puzzle.h"

typedef enum { END_SENDS, END_DOOR, END_CELLS, END_THING } EndKind;

typedef struct {
    EndKind kind;
    Vec2 at;
} End;

typedef struct {
    const World *world;
    End *ends;
    int32_t end_count;
    size_t end_capacity;
    IntList pairs; /* a tag and one of its ends, by turns */
    Lists by_tag;
    Tag *end_marks, *line_marks; /* the last signal that was followed there */
    Wiring wiring;
} Tracing;

static void add_end(Tracing *tracing, Tag tag, EndKind kind, Vec2 at)
{
    if (tag != 0 && tracing->end_count < WIRES_MAX) {
        tracing->ends = memory_reserve(tracing->ends, &tracing->end_capacity,
                                       (size_t)tracing->end_count + 1, sizeof(End));
        int_list_add_pair(&tracing->pairs, tag, tracing->end_count);
        tracing->ends[tracing->end_count++] = (End){kind, at};
    }
}

static Tag signal_of(const CellStyle *style)
{
    return style->kind == CELL_SWITCH || style_is_breakable(style) ? style->target : style->trigger;
}

/* Of the cells that touch this one and are wired alike, the one nearest to their middle. */
static Vec2 middle_of_run(const Level *level, CellIndex first, bool *seen, IntList *run)
{
    const CellStyle *own = &level->styles[level->cells[first]];
    int64_t x = 0;
    int64_t y = 0;
    run->count = 0;
    seen[first] = true;
    int_list_add(run, first);
    for (int32_t i = 0; i < run->count; i++) {
        const Vec2 at = {run->items[i] % level->width, run->items[i] / level->width};
        x += at.x;
        y += at.y;
        for (Face face = 0; face < FACE_COUNT; face++) {
            const Vec2 next = vec2_add(at, face_step(face));
            const CellStyle *style = level_cell(level, next.x, next.y);
            if (style->kind != CELL_OUTSIDE && style->tag == own->tag &&
                signal_of(style) == signal_of(own) && !seen[next.y * level->width + next.x]) {
                seen[next.y * level->width + next.x] = true;
                int_list_add(run, next.y * level->width + next.x);
            }
        }
    }
    const Vec2 middle = cell_centre((int32_t)(x / run->count), (int32_t)(y / run->count));
    Vec2 best = cell_centre(first % level->width, first / level->width);
    for (int32_t i = 0; i < run->count; i++) {
        const Vec2 at = cell_centre(run->items[i] % level->width, run->items[i] / level->width);
        best = vec2_length(vec2_sub(at, middle)) < vec2_length(vec2_sub(best, middle)) ? at : best;
    }
    return best;
}

static void add_cells(Tracing *tracing)
{
    const Level *level = tracing->world->level;
    bool *seen = memory_alloc(grid_cell_count(&tracing->world->grid), sizeof(bool));
    IntList run = {0};
    for (CellIndex cell = 0; cell < level->width * level->height; cell++) {
        const CellStyle *style = &level->styles[level->cells[cell]];
        if (!seen[cell] && (style->tag != 0 || signal_of(style) != 0)) {
            const Vec2 at = middle_of_run(level, cell, seen, &run);
            const bool opens = style->kind == CELL_DOOR || style->kind == CELL_LIFT;
            add_end(tracing, signal_of(style), END_SENDS, at);
            add_end(tracing, style->tag, opens ? END_DOOR : END_CELLS, at);
        }
    }
    free(run.items);
    free(seen);
}

/* Those of the actors that it turns into count too. */
static void add_rows(Tracing *tracing, ActorId actor, Vec2 at)
{
    enum { PHASES_MAX = 8 };
    const World *world = tracing->world;
    for (int32_t phase = 0; phase < PHASES_MAX && actor != NONE; phase++) {
        const ActorDef *def = &world->tables->actors[actor];
        actor = NONE;
        for (int32_t i = 0; i < def->frame_count; i++) {
            const Action *action = &world->tables->frames[def->first_frame + i].action;
            if (action->text != NULL && action_is(action, "send")) {
                add_end(tracing, level_find_tag(world->level, action->text), END_SENDS, at);
            }
            actor = action->actor != NONE && action_is(action, "become") ? action->actor : actor;
        }
    }
}

static void add_things(Tracing *tracing)
{
    const World *world = tracing->world;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const Placement *thing = &world->level->things[i];
        if (world->placed_actors[i] != NONE && placement_appears(thing, &world->setup)) {
            add_end(tracing, thing->target, END_SENDS, thing->position);
            add_end(tracing, thing->tag, END_THING, thing->position);
            add_rows(tracing, world->level->format >= 2 ? world->placed_actors[i] : NONE,
                     thing->position);
        }
    }
}

static void add_wire(Wiring *wiring, Wire wire)
{
    if (wiring->count < WIRES_MAX) {
        wiring->wires = memory_reserve(wiring->wires, &wiring->capacity, (size_t)wiring->count + 1,
                                       sizeof wire);
        wiring->wires[wiring->count++] = wire;
    }
}

static bool acts_on(Verb verb, EndKind kind)
{
    if (verb == VERB_OPEN || verb == VERB_CLOSE) {
        return kind == END_DOOR;
    }
    if (verb == VERB_SPAWN || verb == VERB_WAKE) {
        return kind == END_THING;
    }
    return verb != VERB_LIGHT && (kind == END_DOOR || kind == END_CELLS);
}

static void choose_leader(Wire *group, int32_t count)
{
    int64_t x = 0;
    int64_t y = 0;
    for (int32_t i = 0; i < count; i++) {
        x += group[i].to.x;
        y += group[i].to.y;
    }
    const Vec2 middle = {(Fixed)(x / count), (Fixed)(y / count)};
    Wire *leader = group;
    for (int32_t i = 0; i < count; i++) {
        if (vec2_length(vec2_sub(group[i].to, middle)) <
            vec2_length(vec2_sub(leader->to, middle))) {
            leader = &group[i];
        }
    }
    leader->follows = false;
}

/* To each end of the tag that the verb acts on, and that this signal has no wire to yet. */
static void wire_up(Tracing *tracing, Wire wire, Tag tag)
{
    Wiring *wiring = &tracing->wiring;
    const int32_t first = wiring->count;
    wire.follows = true;
    FOR_EACH_IN_LIST (at, tracing->by_tag, tag) {
        const int32_t index = tracing->by_tag.items[at];
        if (acts_on(wire.verb, tracing->ends[index].kind) &&
            tracing->end_marks[index] != wire.signal) {
            tracing->end_marks[index] = wire.signal;
            wire.to = tracing->ends[index].at;
            add_wire(wiring, wire);
        }
    }
    if (wiring->count > first) {
        choose_leader(wiring->wires + first, wiring->count - first);
    }
}

static bool waits_for(const Trigger *trigger, Tag signal)
{
    bool waits = false;
    for (int32_t n = 0; n < trigger->signal_count; n++) {
        waits |= trigger->signals[n] == signal;
    }
    return waits;
}

static void follow(Tracing *tracing, Tag signal, Vec2 junction)
{
    enum { SIGNALS_FOLLOWED = 64 };
    const Level *level = tracing->world->level;
    IntList sent = {0};
    int_list_add(&sent, signal);
    for (int32_t i = 0; i < sent.count && i < SIGNALS_FOLLOWED; i++) {
        wire_up(tracing, (Wire){signal, junction, .verb = VERB_OPEN}, sent.items[i]);
        for (int32_t line = 0; line < level->trigger_count; line++) {
            const Trigger *trigger = &level->triggers[line];
            if (tracing->line_marks[line] == signal || !waits_for(trigger, sent.items[i])) {
                continue;
            }
            tracing->line_marks[line] = signal;
            for (int32_t n = 0; n < trigger->action_count; n++) {
                const TriggerAction *action = &level->actions[trigger->first_action + n];
                if (action->verb == VERB_SEND) {
                    int_list_add(&sent, action->tag);
                } else {
                    wire_up(tracing, (Wire){signal, junction, .verb = action->verb}, action->tag);
                }
            }
        }
    }
    free(sent.items);
}

static void trace_signal(Tracing *tracing, Tag signal)
{
    int64_t x = 0;
    int64_t y = 0;
    int32_t senders = 0;
    FOR_EACH_IN_LIST (at, tracing->by_tag, signal) {
        const End *end = &tracing->ends[tracing->by_tag.items[at]];
        x += end->kind == END_SENDS ? end->at.x : 0;
        y += end->kind == END_SENDS ? end->at.y : 0;
        senders += end->kind == END_SENDS;
    }
    const int32_t before = tracing->wiring.count;
    const Vec2 junction = {(Fixed)(x / int_max(senders, 1)), (Fixed)(y / int_max(senders, 1))};
    if (senders > 0 && before < WIRES_MAX) {
        follow(tracing, signal, junction);
    }
    FOR_EACH_IN_LIST (at, tracing->by_tag, signal) {
        const End *end = &tracing->ends[tracing->by_tag.items[at]];
        if (end->kind == END_SENDS && senders > 1 && tracing->wiring.count > before) {
            add_wire(&tracing->wiring, (Wire){signal, end->at, junction, VERB_SEND});
        }
    }
}

Wiring wiring_trace(const World *world)
{
    Tracing tracing = {world};
    add_cells(&tracing);
    add_things(&tracing);
    if (tracing.end_count == 0) {
        return tracing.wiring;
    }
    tracing.by_tag = lists_from_pairs(&tracing.pairs, TAG_LIMIT);
    tracing.end_marks = memory_alloc((size_t)tracing.end_count, sizeof(Tag));
    tracing.line_marks = memory_alloc((size_t)world->level->trigger_count, sizeof(Tag));
    for (int32_t i = 0; i < tracing.end_count; i++) {
        const Tag tag = tracing.pairs.items[2 * i];
        if (tracing.by_tag.items[tracing.by_tag.starts[tag]] == i) {
            trace_signal(&tracing, tag);
        }
    }
    lists_free(&tracing.by_tag);
    free(tracing.ends);
    free(tracing.pairs.items);
    free(tracing.end_marks);
    free(tracing.line_marks);
    return tracing.wiring;
}
