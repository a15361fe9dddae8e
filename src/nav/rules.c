/* Turns the lines of [triggers], and whatever is under way, into rules over a puzzle's effects. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

typedef struct {
    Builder *builder;
    Machinery *machinery;
    const World *world;
    const Grid *grid;
    Lists doors;   /* by tag */
    bool *awaited; /* by tag: a line that bears on the way waits for it */
    bool *bears;   /* by line */
    size_t rule_capacity, order_capacity;
} Drafting;

static Rule *last_rule(const Drafting *draft)
{
    return &draft->machinery->rules[draft->machinery->rule_count - 1];
}

static void begin_rule(Drafting *draft, Rule rule)
{
    Machinery *machinery = draft->machinery;
    machinery->rules = memory_reserve(machinery->rules, &draft->rule_capacity,
                                      (size_t)machinery->rule_count + 1, sizeof rule);
    rule.first_order = machinery->order_count;
    rule.done = draft->builder->puzzle->effect_count;
    for (int32_t i = 0; i <= (rule.signal_count > 1 ? rule.signal_count : 0); i++) {
        builder_add_effect(draft->builder, (Effect){0});
    }
    machinery->rules[machinery->rule_count++] = rule;
}

static void add_order(Drafting *draft, OrderKind kind, EffectId effect, int32_t amount)
{
    Machinery *machinery = draft->machinery;
    if (builder_spend(draft->builder, 64) && (kind == ORDER_WAIT || effect != 0)) {
        machinery->orders = memory_reserve(machinery->orders, &draft->order_capacity,
                                           (size_t)machinery->order_count + 1, sizeof(Order));
        machinery->orders[machinery->order_count++] = (Order){kind, effect, amount};
        last_rule(draft)->order_count++;
    }
}

static void order_door(Drafting *draft, int32_t index, Fixed goal)
{
    const int32_t part = draft->builder->door_parts[index];
    const Door *door = &draft->grid->doors[index];
    if (part != 0) {
        add_order(draft, ORDER_POSE,
                  part_pose_at(draft->machinery, &draft->machinery->parts[part - 1], goal),
                  door_speed(door));
    } else if (goal != 0 && door->motion == DOOR_CLOSED) {
        add_order(draft, ORDER_GAIN, builder_door_effect(draft->builder, door->tag),
                  DOOR_AJAR / door_speed(door) + 1);
    }
}

static void order_doors(Drafting *draft, Tag tag, Fixed goal)
{
    FOR_EACH_IN_LIST (at, draft->doors, tag) {
        order_door(draft, draft->doors.items[at], goal);
    }
}

/* The part that a `floor`, `ceiling` or `become` changes, or null. */
static const Part *part_changed_by(const Drafting *draft, const TriggerAction *action)
{
    const PartKind kind = action->verb == VERB_FLOOR     ? PART_FLOOR
                          : action->verb == VERB_CEILING ? PART_CEILING
                          : action->verb == VERB_BECOME  ? PART_STYLE
                                                         : PART_DOOR;
    const int32_t group = draft->grid->tag_groups[action->tag] - 1;
    const int32_t part =
        kind != PART_DOOR ? draft->builder->group_parts[group * PART_DOOR + (int32_t)kind] : 0;
    return part != 0 ? &draft->machinery->parts[part - 1] : NULL;
}

static void order_action(Drafting *draft, const TriggerAction *action)
{
    Builder *builder = draft->builder;
    const Part *part = part_changed_by(draft, action);
    if (part != NULL) {
        add_order(draft, ORDER_POSE,
                  part->kind == PART_STYLE
                      ? part_pose_in_style(builder, part, action->number)
                      : part_pose_at(draft->machinery, part, action->number * FIXED_UNIT),
                  part->kind == PART_STYLE ? 0 : action->speed);
    } else if (action->verb == VERB_OPEN || action->verb == VERB_CLOSE) {
        order_doors(draft, action->tag, action->verb == VERB_OPEN ? DOOR_AJAR : 0);
    } else if (action->verb == VERB_SPAWN) {
        add_order(draft, ORDER_GAIN, builder->spawn_effects[action->tag], 0);
    } else if (action->verb == VERB_WAKE && builder->wake_effects[action->tag] != 0) {
        add_order(draft, ORDER_GAIN, builder->wake_effects[action->tag], 0);
    } else if (action->verb == VERB_SEND) {
        add_order(draft, ORDER_SEND, builder_tag_effect(builder, action->tag), 0);
    } else if (action->verb == VERB_WAIT) {
        add_order(draft, ORDER_WAIT, 0, builder->puzzle->generous ? 0 : action->number);
    } else if (action->verb == VERB_EXIT) {
        builder->puzzle->has_exit = true;
        add_order(draft, ORDER_GAIN, draft->machinery->ended[action->number != 0], 0);
    }
}

static bool action_bears(const Drafting *draft, const TriggerAction *action)
{
    const bool has_doors = draft->doors.starts[action->tag] < draft->doors.starts[action->tag + 1];
    switch (action->verb) {
    case VERB_OPEN:
    case VERB_CLOSE:
        return has_doors;
    case VERB_SEND:
        return has_doors || draft->awaited[action->tag];
    case VERB_SPAWN:
        return draft->builder->spawn_effects[action->tag] != 0;
    case VERB_WAKE:
        return draft->builder->wake_effects[action->tag] != 0;
    default:
        return action->verb == VERB_EXIT || part_changed_by(draft, action) != NULL;
    }
}

/* Lights, words and sounds do not, and nor does a line that only leads to those. */
static void find_what_bears(Drafting *draft)
{
    const Level *level = draft->world->level;
    for (bool grew = true; grew && builder_spend(draft->builder, level->action_count);) {
        grew = false;
        for (int32_t line = level->trigger_count - 1; line >= 0; line--) {
            const Trigger *trigger = &level->triggers[line];
            for (int32_t i = 0; i < trigger->action_count && !draft->bears[line]; i++) {
                draft->bears[line] =
                    action_lies_ahead(draft->world, line, trigger->first_action + i) &&
                    action_bears(draft, &level->actions[trigger->first_action + i]);
                grew |= draft->bears[line];
            }
            for (int32_t n = 0; n < trigger->signal_count && draft->bears[line]; n++) {
                draft->awaited[trigger->signals[n]] = true;
            }
        }
    }
}

static void add_line(Drafting *draft, int32_t line)
{
    const World *world = draft->world;
    const Trigger *trigger = &world->level->triggers[line];
    const TriggerState *state = &world->triggers.lines[line];
    const TriggerState begun = {.resumes = world->tic, .has_run = true};
    if (state->heard + 1 == 1U << trigger->signal_count && (trigger->repeats || !state->has_run)) {
        state = &begun;
    }
    Rule rule = {.next = NONE,
                 .resumes_in = draft->builder->puzzle->generous ? 0 : state->resumes - world->tic,
                 .line = line + 1,
                 .repeats = trigger->repeats,
                 .loops = draft->builder->looping[line],
                 .started = state->has_run};
    for (int32_t n = 0; n < trigger->signal_count && (trigger->repeats || !state->has_run); n++) {
        const uint32_t heard = state->heard >> n & 1;
        if (trigger->repeats || !heard) {
            rule.heard |= heard << rule.signal_count;
            rule.signals[rule.signal_count++] =
                builder_tag_effect(draft->builder, trigger->signals[n]);
        }
    }
    begin_rule(draft, rule);
    for (int32_t i = 0; i <= trigger->action_count; i++) {
        if (i == state->next) {
            last_rule(draft)->next = last_rule(draft)->order_count;
        }
        if (i < trigger->action_count &&
            action_lies_ahead(world, line, trigger->first_action + i)) {
            order_action(draft, &world->level->actions[trigger->first_action + i]);
        }
    }
}

/* A signal that only opens doors for good is the same effect as their being open. */
static void add_door_rules(Drafting *draft, Tag tag)
{
    bool plain = !draft->awaited[tag];
    FOR_EACH_IN_LIST (at, draft->doors, tag) {
        plain &= draft->builder->door_parts[draft->doors.items[at]] == 0;
    }
    if (plain) {
        return;
    }
    const EffectId opened = builder_add_effect(draft->builder, (Effect){.tag = tag});
    draft->builder->door_effects[tag] = opened;
    begin_rule(draft,
               (Rule){{builder_tag_effect(draft->builder, tag)}, 1, .next = NONE, .repeats = true});
    order_doors(draft, tag, DOOR_AJAR);
}

/* Floors and doors that are on their way, and signals that are in the post. */
static void add_rule_under_way(Drafting *draft)
{
    const Level *level = draft->world->level;
    begin_rule(draft, (Rule){0});
    for (int32_t i = 0; i < draft->machinery->part_count; i++) {
        const Part *part = &draft->machinery->parts[i];
        const Door *door = part->kind == PART_DOOR ? &draft->grid->doors[part->subject] : NULL;
        if (door != NULL && door->motion != DOOR_CLOSED &&
            (door->shutting || door->motion != DOOR_OPEN)) {
            order_door(draft, part->subject,
                       door->shutting || door->motion == DOOR_CLOSING ? 0 : DOOR_AJAR);
        } else if (part->kind <= PART_CEILING &&
                   draft->grid->groups[part->subject].movers[part->kind] != NONE) {
            order_action(draft,
                         &level->actions[draft->grid->groups[part->subject].movers[part->kind]]);
        }
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        if (draft->world->triggers.sends_due[i] && action_bears(draft, &level->actions[i])) {
            order_action(draft, &level->actions[i]);
        }
    }
}

static bool order_stirs(const Puzzle *puzzle, const Order *order)
{
    const Machinery *machinery = &puzzle->machinery;
    return order->kind == ORDER_SEND
               ? puzzle->effects[order->effect].stirs
               : order->kind == ORDER_POSE &&
                     !machinery->parts[machinery_pose(machinery, order->effect)->part].only_opens;
}

static bool rule_stirs(const Puzzle *puzzle, const Rule *rule)
{
    bool stirs = false;
    for (int32_t i = 0; i < rule->order_count && !puzzle->generous; i++) {
        stirs |= order_stirs(puzzle, &puzzle->machinery.orders[rule->first_order + i]);
    }
    return stirs;
}

static void mark_stirring(Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    Machinery *machinery = &puzzle->machinery;
    for (bool grew = true; grew && builder_spend(builder, machinery->order_count);) {
        grew = false;
        for (int32_t i = machinery->rule_count - 1; i >= 0; i--) {
            const Rule *rule = &machinery->rules[i];
            const bool stirs = rule_stirs(puzzle, rule);
            machinery->stirs |= stirs;
            for (int32_t n = 0; n < rule->signal_count && stirs; n++) {
                Effect *signal = &puzzle->effects[rule->signals[n]];
                grew |= !signal->stirs;
                signal->stirs = signal->two_edged = true;
                signal->momentary |= rule->repeats && !rule->loops;
            }
        }
    }
}

static void add_spawn_effects(Builder *builder)
{
    const World *world = builder->world;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const Placement *thing = &world->level->things[i];
        if (world->triggers.waiting[i] && builder->spawn_effects[thing->tag] == 0) {
            const EffectId effect = builder_add_effect(builder, (Effect){.spawns = thing->tag});
            builder->spawn_effects[thing->tag] = effect;
        }
    }
}

static Lists doors_by_tag(const Grid *grid)
{
    IntList pairs = {0};
    for (int32_t i = 0; i < grid->door_count; i++) {
        if (grid->doors[i].tag != 0) {
            int_list_add_pair(&pairs, grid->doors[i].tag, i);
        }
    }
    const Lists doors = lists_from_pairs(&pairs, TAG_LIMIT);
    free(pairs.items);
    return doors;
}

void rules_draft(Builder *builder)
{
    const Level *level = builder->world->level;
    Machinery *machinery = &builder->puzzle->machinery;
    add_spawn_effects(builder);
    if (level->trigger_count == 0 && machinery->part_count == 0) {
        return;
    }
    Drafting draft = {builder,
                      machinery,
                      builder->world,
                      builder->grid,
                      doors_by_tag(builder->grid),
                      memory_alloc(TAG_LIMIT, sizeof(bool)),
                      memory_alloc((size_t)level->trigger_count, sizeof(bool))};
    machinery->unsettled = builder_add_effect(builder, (Effect){0});
    machinery->confused = builder_add_effect(builder, (Effect){0});
    machinery->ended[0] = builder_add_effect(builder, (Effect){0});
    machinery->ended[1] = builder_add_effect(builder, (Effect){0});
    machinery->in_mid_stride = builder->world->tic > 0;
    find_what_bears(&draft);
    for (int32_t i = 0; i < draft.doors.starts[TAG_LIMIT]; i++) {
        const Tag tag = builder->grid->doors[draft.doors.items[i]].tag;
        if (draft.doors.starts[tag] == i) {
            add_door_rules(&draft, tag);
        }
    }
    add_rule_under_way(&draft);
    for (int32_t line = 0; line < level->trigger_count; line++) {
        if (draft.bears[line]) {
            add_line(&draft, line);
        }
    }
    mark_stirring(builder);
    for (int32_t i = 0; i < machinery->rule_count; i++) {
        for (int32_t n = 0; n < machinery->rules[i].signal_count; n++) {
            builder->puzzle->effects[machinery->rules[i].signals[n]].awaited = true;
        }
    }
    lists_free(&draft.doors);
    free(draft.awaited);
    free(draft.bears);
}
