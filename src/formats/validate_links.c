#include "validate_links.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/triggers.h"
#include "cinderhold/sim/actions.h"

/* What the level has under one tag. */
typedef uint16_t Uses;
enum {
    ON_DOOR = 1 << 0,
    ON_LIFT = 1 << 1,
    ON_MOVABLE = 1 << 2,
    ON_RESTYLABLE = 1 << 3,
    ON_CELL = 1 << 4,
    ON_THING = 1 << 5,
    ON_HIDDEN = 1 << 6,
    ON_MONSTER = 1 << 7,
    ON_DESTINATION = 1 << 8,
    IS_SENT = 1 << 9,
    IS_AWAITED = 1 << 10,
    IS_OPENED = 1 << 11,
    IS_SPAWNED = 1 << 12,
    IS_NAMED = 1 << 13, /* by any action */
    ANSWERS = ON_DOOR | ON_LIFT | IS_AWAITED,
};

typedef struct {
    const Level *level;
    const Tables *tables;
    Diagnostics *diagnostics;
    Uses *uses;
    Place *styles; /* where each is first used; a line of -1 when it is not */
} Links;

static TagSpelling spelt(const Links *links, Tag tag)
{
    return level_spell_tag(links->level, tag);
}

/* Hints at a name that has one of the `wanted` uses, and returns whether one was close. */
static bool suggest(const Links *links, Tag tag, Uses wanted)
{
    const TagSpelling spelling = spelt(links, tag);
    Suggestion suggestion = {.wanted = spelling.text};
    if (tag < TAG_START || !links->diagnostics->last_was_kept) {
        return false;
    }
    if (wanted & IS_SENT) {
        suggestion_offer(&suggestion, "start");
    }
    for (int32_t i = 0; i < links->level->tag_name_count; i++) {
        if (links->uses[TAG_START + 1 + i] & wanted) {
            suggestion_offer(&suggestion, links->level->tag_names[i]);
        }
    }
    diagnostics_suggest(links->diagnostics, suggestion.best);
    return suggestion.best != NULL;
}

/* A style that cells only become gives them no tag. Returns whether any ends the level. */
static bool note_styles(Links *links)
{
    const Level *level = links->level;
    for (int32_t i = 0; i < level->style_count; i++) {
        links->styles[i].line = -1;
    }
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        if (links->styles[level->cells[cell]].line < 0) {
            const CellStyle *style = &level->styles[level->cells[cell]];
            links->styles[level->cells[cell]] =
                level_cell_place(level, cell % level->width, cell / level->width);
            links->uses[style->tag] |=
                (Uses)(ON_CELL | (style->kind == CELL_DOOR ? ON_DOOR : 0) |
                       (style->kind == CELL_LIFT ? ON_LIFT : 0) |
                       (cell_kind_can_move(style->kind) ? ON_MOVABLE : 0) |
                       (cell_kind_can_become(style->kind) ? ON_RESTYLABLE : 0));
        }
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        const TriggerAction *action = &level->actions[i];
        if (action->verb == VERB_BECOME && action->number != NONE &&
            links->styles[action->number].line < 0) {
            links->styles[action->number] = action->place;
        }
    }
    bool has_exit = false;
    for (int32_t i = 0; i < level->style_count; i++) {
        const CellStyle *style = &level->styles[i];
        if (links->styles[i].line >= 0) {
            links->uses[style->target] |=
                style->kind == CELL_SWITCH || style_is_breakable(style) ? IS_SENT : 0;
            links->uses[style->trigger] |= IS_SENT;
            has_exit |= style->kind == CELL_EXIT || style->ends_level;
        }
    }
    return has_exit;
}

static const ActorDef *actor_of(const Links *links, const Placement *thing)
{
    const ActorId id = tables_find_actor(links->tables, thing->type);
    return id != NONE ? &links->tables->actors[id] : NULL;
}

static void note_things(Links *links, const bool *actors)
{
    for (int32_t i = 0; i < links->level->thing_count; i++) {
        const Placement *thing = &links->level->things[i];
        const ActorDef *def = actor_of(links, thing);
        const uint32_t flags = def != NULL ? def->flags : 0;
        links->uses[thing->target] |= IS_SENT;
        links->uses[thing->tag] |= (Uses)(ON_THING | (thing->hidden ? ON_HIDDEN : 0) |
                                          (flags & ACTOR_MONSTER ? ON_MONSTER : 0) |
                                          (flags & ACTOR_TELEPORT_TARGET ? ON_DESTINATION : 0));
    }
    const Tables *tables = links->tables;
    bool *absent = memory_alloc((size_t)tables->frame_count, sizeof(bool));
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        memset(absent + tables->actors[actor].first_frame, !actors[actor],
               (size_t)tables->actors[actor].frame_count);
    }
    for (FrameId frame = 0; frame < tables->frame_count; frame++) {
        const Action *action = &tables->frames[frame].action;
        if (!absent[frame] && action->id != NONE &&
            strcmp(action_spec(action->id)->name, "send") == 0) {
            links->uses[level_find_tag(links->level, action->text)] |= IS_SENT;
        }
    }
    free(absent);
}

static bool note_triggers(Links *links)
{
    const Level *level = links->level;
    bool has_exit = false;
    links->uses[TAG_START] |= IS_SENT;
    for (int32_t i = 0; i < level->trigger_count; i++) {
        for (int32_t n = 0; n < level->triggers[i].signal_count; n++) {
            links->uses[level->triggers[i].signals[n]] |= IS_AWAITED;
        }
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        const Verb verb = level->actions[i].verb;
        links->uses[level->actions[i].tag] |= (Uses)(IS_NAMED | (verb == VERB_SEND    ? IS_SENT
                                                                 : verb == VERB_OPEN  ? IS_OPENED
                                                                 : verb == VERB_SPAWN ? IS_SPAWNED
                                                                                      : 0));
        has_exit |= verb == VERB_EXIT;
    }
    return has_exit;
}

static void check_is_answered(const Links *links, Tag signal, Place place, const char *what)
{
    if (signal == 0 || (links->uses[signal] & ANSWERS)) {
        return;
    }
    const TagSpelling name = spelt(links, signal);
    diagnostics_error(links->diagnostics, place, "%s%s names no door%s", what, name.text,
                      links->level->format >= 2 ? ", and no trigger waits for it" : "");
    if (!suggest(links, signal, ANSWERS)) {
        diagnostics_hint(links->diagnostics,
                         links->level->format >= 2
                             ? "give a door tag=%s, or begin a line of [triggers] with 'on %s:'"
                             : "give a door tag=%s",
                         name.text, name.text);
    }
}

static void check_door(const Links *links, const CellStyle *style, Place place)
{
    Diagnostics *diagnostics = links->diagnostics;
    const TagSpelling tag = spelt(links, style->tag);
    if (style->key != KEY_NONE) {
        diagnostics_warning(diagnostics, place,
                            "key=%s has no effect: a door with a tag opens without a key",
                            key_colour_name(style->key));
        diagnostics_hint(diagnostics, "to need both, put a locked door behind the tagged one");
    }
    if (!(links->uses[style->tag] & (IS_SENT | IS_OPENED))) {
        diagnostics_warning(diagnostics, place, "nothing opens this door, which has tag=%s",
                            tag.text);
        diagnostics_hint(diagnostics, "give a switch or a monster target=%s, or a floor trigger=%s",
                         tag.text, tag.text);
    }
}

/* Where the Descent may open a room's wall. */
static bool is_join(const Links *links, const CellStyle *style)
{
    return style->kind == CELL_WALL && string_equal_folded(spelt(links, style->tag).text, "join");
}

static void check_style(const Links *links, const CellStyle *style, Place place)
{
    Diagnostics *diagnostics = links->diagnostics;
    const TagSpelling target = spelt(links, style->target);
    check_is_answered(links, style->trigger, place, "trigger=");
    if (style->kind == CELL_SWITCH || style_is_breakable(style)) {
        check_is_answered(links, style->target, place, "target=");
    } else if (style->target != 0 && (style->kind == CELL_WALL || style->kind == CELL_GRATE)) {
        diagnostics_warning(diagnostics, style->place,
                            "'target' has no effect on a cell of kind '%s' that has no health",
                            cell_kind_name(style->kind));
    }
    if (style->kind == CELL_SWITCH && style->target == 0 && style->message == NULL) {
        diagnostics_warning(diagnostics, place, "this switch has no target, so does nothing");
    } else if (style->kind == CELL_TELEPORT && !(links->uses[style->target] & ON_DESTINATION)) {
        diagnostics_error(diagnostics, place, "this teleport has no destination with tag=%s",
                          target.text);
        diagnostics_hint(diagnostics, "place a thing of type 14, or 'teleport_target', with tag=%s",
                         target.text);
    } else if (style->kind == CELL_DOOR && style->tag != 0) {
        check_door(links, style, place);
    } else if (style->tag != 0 && !is_join(links, style) &&
               !(links->uses[style->tag] & (IS_NAMED | (style->kind == CELL_LIFT ? IS_SENT : 0)))) {
        diagnostics_warning(diagnostics, place,
                            "tag=%s has no effect on this %s: no trigger names it",
                            spelt(links, style->tag).text, cell_kind_name(style->kind));
    }
}

/* Doors wait for a thing to be killed, taken or removed by its own rows. */
static void check_goes(const Links *links, const Placement *thing, const ActorDef *def)
{
    const Gift *gift = &def->gift;
    const bool always_taken = (def->flags & (ACTOR_ITEM | ACTOR_BACKPACK)) ||
                              gift->key != KEY_NONE || gift->power != POWER_NONE;
    if (def->player == 0 &&
        ((def->flags & ACTOR_SHOOTABLE) || ((def->flags & ACTOR_PICKUP) && always_taken) ||
         (actor_first_frame(links->tables, def)->may & FATE_GOES))) {
        return;
    }
    diagnostics_warning(links->diagnostics, thing->place,
                        def->flags & ACTOR_PICKUP
                            ? "a player with no use for this %s cannot take it, so target=%s may "
                              "never be sent"
                            : "this %s never dies or goes, so target=%s is never sent",
                        def->name, spelt(links, thing->target).text);
    diagnostics_hint(links->diagnostics,
                     "use a monster, a key, a power, an actor with the flag item, or a floor with "
                     "trigger=%s",
                     spelt(links, thing->target).text);
}

static void check_thing(const Links *links, const Placement *thing)
{
    Diagnostics *diagnostics = links->diagnostics;
    const ActorDef *def = actor_of(links, thing);
    const TagSpelling tag = spelt(links, thing->tag);
    check_is_answered(links, thing->target, thing->place, "target=");
    if (def == NULL) {
        return;
    }
    if (thing->target != 0) {
        check_goes(links, thing, def);
    }
    if (thing->hidden && (thing->tag == 0 || !(links->uses[thing->tag] & IS_SPAWNED))) {
        diagnostics_warning(diagnostics, thing->place, "this hidden %s never appears", def->name);
        diagnostics_hint(diagnostics, "give it a tag, and a trigger the action 'spawn %s'",
                         thing->tag != 0 ? tag.text : "TAG");
    } else if (thing->tag != 0 && !(def->flags & ACTOR_TELEPORT_TARGET) &&
               !(links->uses[thing->tag] & IS_NAMED)) {
        diagnostics_warning(diagnostics, thing->place,
                            "tag=%s has no effect on this %s: no trigger names it", tag.text,
                            def->name);
        diagnostics_hint(diagnostics, "to open doors, write target=%s", tag.text);
    }
    if (thing->patrol && !(def->flags & ACTOR_MONSTER)) {
        diagnostics_warning(diagnostics, thing->place,
                            "'patrol' has no effect on this %s, which is no monster", def->name);
    }
}

static void check_action(const Links *links, const TriggerAction *action)
{
    static const struct {
        Uses needs;
        const char *what;
    } OBJECTS[VERB_SEND] = {
        [VERB_OPEN] = {ON_DOOR | ON_LIFT, "door"},
        [VERB_CLOSE] = {ON_DOOR, "door"},
        [VERB_FLOOR] = {ON_MOVABLE, "cell that it can move"},
        [VERB_CEILING] = {ON_MOVABLE, "cell that it can move"},
        [VERB_LIGHT] = {ON_CELL | ON_THING, "cell or thing"},
        [VERB_SPAWN] = {ON_HIDDEN, "hidden thing"},
        [VERB_WAKE] = {ON_MONSTER, "monster"},
        [VERB_BECOME] = {ON_RESTYLABLE, "wall, floor, grate or teleport"},
    };
    const Verb verb = action->verb;
    if (verb == VERB_SEND) {
        check_is_answered(links, action->tag, action->place, "send ");
    } else if (verb < VERB_SEND && !(links->uses[action->tag] & OBJECTS[verb].needs)) {
        const TagSpelling tag = spelt(links, action->tag);
        diagnostics_error(links->diagnostics, action->place, "'%s %s' names no %s", verb_name(verb),
                          tag.text, OBJECTS[verb].what);
        if (!suggest(links, action->tag, OBJECTS[verb].needs)) {
            diagnostics_hint(links->diagnostics, "give a %s tag=%s", OBJECTS[verb].what, tag.text);
        }
    }
    if (verb == VERB_BECOME && action->number != NONE &&
        !cell_kind_can_become(links->level->styles[action->number].kind)) {
        diagnostics_error(links->diagnostics, action->place,
                          "a cell cannot become one of kind '%s'",
                          cell_kind_name(links->level->styles[action->number].kind));
        diagnostics_hint(links->diagnostics,
                         "it may become a wall, a floor, a grate or a teleport");
    }
}

static void check_trigger(const Links *links, const Trigger *trigger)
{
    for (int32_t n = 0; n < trigger->signal_count; n++) {
        const TagSpelling name = spelt(links, trigger->signals[n]);
        if (!(links->uses[trigger->signals[n]] & IS_SENT)) {
            diagnostics_warning(links->diagnostics, trigger->place, "nothing sends the signal '%s'",
                                name.text);
            if (!suggest(links, trigger->signals[n], IS_SENT)) {
                diagnostics_hint(links->diagnostics,
                                 "give a switch or a thing target=%s, or a floor trigger=%s",
                                 name.text, name.text);
            }
        }
    }
    if (trigger->action_count == 0) {
        diagnostics_warning(links->diagnostics, trigger->place, "this trigger has no actions");
    }
}

/* Counts the signals that a line sends, by `change` each, and returns how many there are. */
static int32_t count_sends(const Level *level, const Trigger *trigger, int32_t *senders,
                           int32_t change)
{
    int32_t sends = 0;
    for (int32_t i = 0; i < trigger->action_count; i++) {
        const TriggerAction *action = &level->actions[trigger->first_action + i];
        senders[action->tag] += action->verb == VERB_SEND ? change : 0;
        sends += action->verb == VERB_SEND;
    }
    return sends;
}

/* A line with a wait is deaf while it lasts, so only lines with none can spin. Those that no such
 * line starts are struck out until none is left, or only a cycle and what it drives. */
static void check_cycles(const Links *links)
{
    const Level *level = links->level;
    int32_t *senders = memory_alloc(TAG_LIMIT, sizeof(int32_t));
    bool spins[TRIGGERS_MAX];
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const Trigger *trigger = &level->triggers[i];
        spins[i] = true;
        for (int32_t n = 0; n < trigger->action_count; n++) {
            const TriggerAction *action = &level->actions[trigger->first_action + n];
            spins[i] &= action->verb != VERB_WAIT || action->number == 0;
        }
        count_sends(level, trigger, senders, spins[i]);
    }
    for (bool struck = true; struck;) {
        struck = false;
        for (int32_t i = 0; i < level->trigger_count; i++) {
            const Trigger *trigger = &level->triggers[i];
            for (int32_t n = 0; n < trigger->signal_count && spins[i]; n++) {
                if (senders[trigger->signals[n]] == 0) {
                    spins[i] = false;
                    struck = true;
                    count_sends(level, trigger, senders, -1);
                }
            }
        }
    }
    for (int32_t i = 0; i < level->trigger_count; i++) {
        if (spins[i] && count_sends(level, &level->triggers[i], senders, 0) > 0) {
            diagnostics_error(links->diagnostics, level->triggers[i].place,
                              "this trigger is driven by a cycle of sends with no wait");
            diagnostics_hint(links->diagnostics, "put a wait in the cycle, as in: wait 35, send %s",
                             spelt(links, level->triggers[i].signals[0]).text);
        }
    }
    free(senders);
}

bool links_validate(const Level *level, const Tables *tables, const bool *actors,
                    Diagnostics *diagnostics)
{
    Links links = {level, tables, diagnostics, memory_alloc(TAG_LIMIT, sizeof(Uses)),
                   memory_alloc((size_t)level->style_count, sizeof(Place))};
    const bool cell_exits = note_styles(&links);
    const bool trigger_exits = note_triggers(&links);
    note_things(&links, actors);
    for (int32_t i = 0; i < level->style_count; i++) {
        if (links.styles[i].line >= 0) {
            check_style(&links, &level->styles[i], links.styles[i]);
        }
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        check_thing(&links, &level->things[i]);
    }
    for (int32_t i = 0; i < level->trigger_count; i++) {
        check_trigger(&links, &level->triggers[i]);
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        check_action(&links, &level->actions[i]);
    }
    check_cycles(&links);
    free(links.uses);
    free(links.styles);
    return cell_exits || trigger_exits;
}
