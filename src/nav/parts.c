/* Finds the parts that triggers can still move, and every pose that each may come to rest in. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"
#include "loops.h"

enum { POSES_MAX = 16 };

typedef struct {
    Builder *builder;
    Machinery *machinery;
    const Level *level;
    const Grid *grid;
    Lists actions; /* by group: those that may yet be done */
    Loop *loops;   /* by line */
    bool *looped;  /* by action: its line loops */
    size_t part_capacity, pose_capacity;
} Survey;

bool action_lies_ahead(const World *world, int32_t line, int32_t action)
{
    const Trigger *trigger = &world->level->triggers[line];
    const TriggerState *state = &world->triggers.lines[line];
    return trigger->repeats || !state->has_run ||
           (state->next != NONE && action >= trigger->first_action + state->next);
}

static Pose *pose_of(const Survey *survey, EffectId effect)
{
    return &survey->machinery->poses[effect - survey->machinery->first_pose];
}

static Part *last_part(const Survey *survey)
{
    return &survey->machinery->parts[survey->machinery->part_count - 1];
}

static EffectId add_pose(Survey *survey, Pose pose)
{
    Machinery *machinery = survey->machinery;
    machinery->poses = memory_reserve(machinery->poses, &survey->pose_capacity,
                                      (size_t)machinery->pose_count + 1, sizeof pose);
    pose.part = machinery->part_count - 1;
    machinery->poses[machinery->pose_count++] = pose;
    builder_limit(survey->builder, ++last_part(survey)->pose_count > POSES_MAX, LIMIT_POSES, NONE);
    return builder_add_effect(survey->builder, (Effect){0});
}

static void begin_part(Survey *survey, Part part)
{
    Machinery *machinery = survey->machinery;
    machinery->parts = memory_reserve(machinery->parts, &survey->part_capacity,
                                      (size_t)machinery->part_count + 1, sizeof part);
    part.first_pose = survey->builder->puzzle->effect_count;
    machinery->parts[machinery->part_count++] = part;
    add_pose(survey, (Pose){.value = part.least, .low = part.least});
}

/* Returns one more than its index; or 0, having dropped it, if it never leaves its first pose. */
static int32_t end_part(Survey *survey)
{
    if (last_part(survey)->pose_count > 1) {
        return survey->machinery->part_count;
    }
    survey->machinery->part_count--;
    survey->machinery->pose_count--;
    survey->builder->puzzle->effect_count--;
    return 0;
}

EffectId part_pose_at(const Machinery *machinery, const Part *part, Fixed value)
{
    for (int32_t i = part->least != part->most; i < part->pose_count; i++) {
        if (machinery_pose(machinery, part->first_pose + i)->value == value &&
            part->first_pose + i != part->cycle) {
            return part->first_pose + i;
        }
    }
    return 0;
}

static EffectId add_value(Survey *survey, Fixed value)
{
    const Part *part = last_part(survey);
    const EffectId known = part_pose_at(survey->machinery, part, value);
    return known != 0 || part->pose_count > POSES_MAX
               ? known
               : add_pose(survey, (Pose){.value = value, .low = value});
}

static bool part_obeys(const Grid *grid, const Part *part, const TriggerAction *action, Fixed *goal,
                       Fixed *speed)
{
    static const Verb VERBS[] = {VERB_FLOOR, VERB_CEILING, VERB_BECOME};
    if (part->kind != PART_DOOR) {
        *goal = action->verb == VERBS[part->kind] ? action->number * FIXED_UNIT : 0;
        *speed = action->speed;
        return action->verb == VERBS[part->kind] && action->tag == grid->groups[part->subject].tag;
    }
    const Door *door = &grid->doors[part->subject];
    *goal = action->verb == VERB_CLOSE ? 0 : DOOR_AJAR;
    *speed = door_speed(door);
    return action->tag == door->tag &&
           (action->verb == VERB_OPEN || action->verb == VERB_CLOSE || action->verb == VERB_SEND);
}

/* The heights that it passes through in a loop, if it sets out from `height`. */
static HeightRange follow_loop(const Survey *survey, const Loop *loop, Fixed height)
{
    HeightRange range = {INT32_MAX, INT32_MIN};
    Fixed goal = height;
    Fixed speed = 0;
    for (int32_t i = 0, tic = 0; i < loop->beat_count; tic = loop->beats[i++].tic) {
        const int64_t reach = (int64_t)speed * (loop->beats[i].tic - tic);
        Fixed wanted = 0;
        Fixed pace = 0;
        height +=
            reach > int_abs(goal - height) ? goal - height : int_sign(goal - height) * (Fixed)reach;
        if (i >= loop->beat_count / 2) {
            range = (HeightRange){int_min(range.bottom, height), int_max(range.top, height)};
        }
        if (part_obeys(survey->grid, last_part(survey),
                       &survey->level->actions[loop->beats[i].action], &wanted, &pace)) {
            goal = wanted;
            speed = pace;
        }
    }
    return range;
}

static bool loop_drives(const Survey *survey, const Loop *loop)
{
    Fixed goal = 0;
    Fixed speed = 0;
    builder_spend(survey->builder, loop->beat_count + 1);
    for (int32_t i = 0; i < loop->beat_count; i++) {
        if (part_obeys(survey->grid, last_part(survey),
                       &survey->level->actions[loop->beats[i].action], &goal, &speed)) {
            return true;
        }
    }
    return false;
}

/* Whatever it comes to from the lowest height and from the highest, it comes to from any. */
static void add_cycle(Survey *survey)
{
    const Loop *driver = NULL;
    bool several = false;
    for (int32_t i = 0; i < survey->level->trigger_count && builder_spend(survey->builder, 0);
         i++) {
        if (loop_drives(survey, &survey->loops[i])) {
            several |= driver != NULL && driver->root != survey->loops[i].root;
            driver = &survey->loops[i];
        }
    }
    if (driver == NULL) {
        return;
    }
    const Part *part = last_part(survey);
    HeightRange span = {part->least, part->most};
    for (int32_t i = 1; i < part->pose_count; i++) {
        const Fixed value = pose_of(survey, part->first_pose + i)->value;
        span = (HeightRange){int_min(span.bottom, value), int_max(span.top, value)};
    }
    Pose cycle = {.doubtful = true};
    if (part->kind != PART_STYLE) {
        cycle.value = follow_loop(survey, driver, span.bottom).top;
        cycle.low = follow_loop(survey, driver, span.top).bottom;
        cycle.doubtful = several || (part->kind == PART_FLOOR && cycle.low > cycle.value);
    }
    const EffectId effect = add_pose(survey, cycle);
    last_part(survey)->cycle = effect;
}

/* A pose that only a loop passes through is left to its cycle. */
static void add_values(Survey *survey, int32_t group)
{
    IntList looped = {0};
    Fixed goal = 0;
    Fixed speed = 0;
    FOR_EACH_IN_LIST (at, survey->actions, group) {
        const int32_t action = survey->actions.items[at];
        if (!part_obeys(survey->grid, last_part(survey), &survey->level->actions[action], &goal,
                        &speed)) {
            continue;
        }
        if (survey->looped[action]) {
            int_list_add(&looped, goal);
        } else {
            add_value(survey, goal);
        }
    }
    const int32_t kept = last_part(survey)->pose_count;
    for (int32_t i = 0; i < looped.count; i++) {
        add_value(survey, looped.items[i]);
    }
    for (int32_t i = kept; i < last_part(survey)->pose_count; i++) {
        pose_of(survey, last_part(survey)->first_pose + i)->fleeting = true;
    }
    free(looped.items);
}

static Fixed plane_of(Opening opening, PartKind kind)
{
    return kind == PART_FLOOR ? opening.floor : opening.ceiling;
}

/* The first of the group's cells that can change in this way, from `*at` on; or NONE. */
static CellIndex next_cell(const Grid *grid, const CellGroup *group, CellChanges way, int32_t *at)
{
    while (*at < group->cell_count) {
        const CellIndex cell = grid->group_cells[group->first_cell + (*at)++];
        if (grid->changes[cell] & way) {
            return cell;
        }
    }
    return NONE;
}

/* Where a new style moves cells that a trigger moves too, it is one more way to move the part. */
static void add_styles_heights(Survey *survey, const Part *styles)
{
    const Grid *grid = survey->grid;
    const PartKind kind = last_part(survey)->kind;
    const CellGroup *group = &grid->groups[styles->subject];
    bool differs = false;
    bool uneven = false;
    Fixed heights[POSES_MAX + 2] = {0};
    for (int32_t i = 0; i < styles->pose_count; i++) {
        const Pose *pose = pose_of(survey, styles->first_pose + i);
        CellIndex cell = NONE;
        for (int32_t at = 0, seen = 0; (cell = next_cell(grid, group, CHANGES_HEIGHT, &at)) != NONE;
             seen++) {
            const int32_t own = grid->level->cells[cell];
            const bool restyled = i > 0 && !pose->doubtful && (grid->changes[cell] & CHANGES_STYLE);
            const Fixed height =
                plane_of(opening_in_style(grid->level, cell, restyled ? pose->value : own), kind);
            differs |= height != plane_of(opening_in_style(grid->level, cell, own), kind);
            uneven |= seen > 0 && height != heights[i];
            heights[i] = height;
        }
    }
    builder_limit(survey->builder, differs && uneven, LIMIT_RESTYLED, NONE);
    for (int32_t i = 0; i < styles->pose_count && differs; i++) {
        const EffectId moved = add_value(survey, heights[i]);
        pose_of(survey, styles->first_pose + i)->moves[kind] = moved;
    }
}

static int32_t add_plane(Survey *survey, int32_t index, PartKind kind, int32_t styles)
{
    const CellGroup *group = &survey->grid->groups[index];
    Part part = {kind, index, .least = INT32_MAX, .most = INT32_MIN, NONE, NONE};
    CellIndex cell = NONE;
    for (int32_t at = 0; (cell = next_cell(survey->grid, group, CHANGES_HEIGHT, &at)) != NONE;) {
        part.least = int_min(part.least, plane_of(survey->grid->openings[cell], kind));
        part.most = int_max(part.most, plane_of(survey->grid->openings[cell], kind));
    }
    if (part.least > part.most) {
        return 0;
    }
    begin_part(survey, part);
    if (group->movers[kind] != NONE) {
        add_value(survey, survey->level->actions[group->movers[kind]].number * FIXED_UNIT);
    }
    if (styles != 0) {
        add_styles_heights(survey, &survey->machinery->parts[styles - 1]);
    }
    add_values(survey, index);
    if (last_part(survey)->pose_count > 1) {
        add_cycle(survey);
    }
    return end_part(survey);
}

/* A flood, or a floor that cools, is the same ground as before. NONE is the cells as they are. */
static bool are_alike(const Builder *builder, const CellGroup *group, int32_t one, int32_t other)
{
    const Grid *grid = builder->grid;
    const CellStyle *b = &grid->level->styles[other];
    CellIndex cell = NONE;
    for (int32_t at = 0; (cell = next_cell(grid, group, CHANGES_STYLE, &at)) != NONE;) {
        const int32_t style = one != NONE ? one : grid->level->cells[cell];
        const CellStyle *a = &grid->level->styles[style];
        if ((one == NONE && grid_is_broken(grid, cell % grid->width, cell / grid->width)) ||
            a->kind != b->kind || a->trigger != b->trigger || a->target != b->target ||
            a->ends_level != b->ends_level || a->launch != b->launch ||
            (a->health > 0) != (b->health > 0) || conveyor_speed(a) != conveyor_speed(b) ||
            a->push.value != b->push.value ||
            !openings_equal(opening_in_style(grid->level, cell, style),
                            opening_in_style(grid->level, cell, other))) {
            return false;
        }
    }
    return true;
}

EffectId part_pose_in_style(Builder *builder, const Part *part, int32_t style)
{
    const CellGroup *group = &builder->grid->groups[part->subject];
    for (int32_t i = 0; i < part->pose_count && builder_spend(builder, group->cell_count); i++) {
        const Pose *pose = machinery_pose(&builder->puzzle->machinery, part->first_pose + i);
        if (!pose->doubtful && are_alike(builder, group, pose->value, style)) {
            return part->first_pose + i;
        }
    }
    return 0;
}

static int32_t add_styles(Survey *survey, int32_t group)
{
    begin_part(survey, (Part){PART_STYLE, group, .least = NONE, .most = NONE, NONE, NONE});
    FOR_EACH_IN_LIST (at, survey->actions, group) {
        const TriggerAction *action = &survey->level->actions[survey->actions.items[at]];
        if (action->verb == VERB_BECOME && last_part(survey)->pose_count <= POSES_MAX &&
            part_pose_in_style(survey->builder, last_part(survey), action->number) == 0) {
            add_pose(survey, (Pose){.value = action->number});
        }
    }
    if (last_part(survey)->pose_count > 1) {
        add_cycle(survey);
    }
    return end_part(survey);
}

static bool may_shut(const Survey *survey, const Door *door)
{
    const int32_t group = survey->grid->tag_groups[door->tag] - 1;
    bool shuts = door->wait.given || (door->shutting && door->motion != DOOR_CLOSED);
    for (int32_t at = group != NONE ? survey->actions.starts[group] : 0;
         group != NONE && at < survey->actions.starts[group + 1] && !shuts; at++) {
        shuts = survey->level->actions[survey->actions.items[at]].verb == VERB_CLOSE;
    }
    return shuts;
}

static int32_t add_door(Survey *survey, int32_t index)
{
    const Door *door = &survey->grid->doors[index];
    if (door->tag == 0 || !builder_spend(survey->builder, 8) || !may_shut(survey, door)) {
        return 0;
    }
    const bool runs_out = door->wait.given && door->motion == DOOR_OPEN;
    begin_part(survey,
               (Part){PART_DOOR, index, .least = door->opened * FIXED_UNIT,
                      .most = door->opened * FIXED_UNIT, door->wait.given ? door->wait.value : NONE,
                      runs_out ? door->wait_tics : NONE});
    add_value(survey, 0);
    add_value(survey, DOOR_AJAR);
    add_cycle(survey);
    return end_part(survey);
}

/* A closet's wall is as harmless as a door that stays open. */
static void note_if_only_opens(const Survey *survey, int32_t index)
{
    Builder *builder = survey->builder;
    const Grid *grid = survey->grid;
    const int32_t *parts = &builder->group_parts[index * PART_DOOR];
    const int32_t only = parts[PART_FLOOR] + parts[PART_CEILING] + parts[PART_STYLE];
    if ((parts[PART_FLOOR] != 0) + (parts[PART_CEILING] != 0) + (parts[PART_STYLE] != 0) != 1) {
        return;
    }
    Part *part = &survey->machinery->parts[only - 1];
    const Pose *open = pose_of(survey, part->first_pose + 1);
    const CellChanges way = part->kind == PART_STYLE ? CHANGES_STYLE : CHANGES_HEIGHT;
    bool opens = part->pose_count == 2;
    FOR_EACH_IN_LIST (at, survey->actions, index) {
        const TriggerAction *action = &survey->level->actions[survey->actions.items[at]];
        Fixed goal = 0;
        Fixed speed = 0;
        opens =
            opens && (!part_obeys(grid, part, action, &goal, &speed) ||
                      (part->kind == PART_STYLE
                           ? part_pose_in_style(builder, part, action->number) != part->first_pose
                           : goal == open->value));
    }
    CellIndex cell = NONE;
    for (int32_t at = 0; (cell = next_cell(grid, &grid->groups[index], way, &at)) != NONE;) {
        const Opening now = grid->openings[cell];
        const Fixed height = plane_of(now, part->kind);
        opens &= part->kind == PART_STYLE
                     ? (grid->blocks[cell] & BLOCK_WALL) ||
                           ((grid->blocks[cell] & BLOCK_GRATE) &&
                            grid->level->styles[open->value].kind == CELL_FLOOR)
                     : now.ceiling - now.floor < builder->headroom &&
                           (part->kind == PART_FLOOR ? open->value < height : open->value > height);
    }
    part->only_opens = opens;
}

static void survey_lines(Survey *survey)
{
    Builder *builder = survey->builder;
    const Level *level = survey->level;
    IntList pairs = {0};
    for (int32_t line = 0; line < level->trigger_count; line++) {
        const Trigger *trigger = &level->triggers[line];
        Loop *loop = &survey->loops[line];
        builder->looping[line] = builder_spend(builder, 1) && !builder->puzzle->generous &&
                                 loop_trace(level, line, loop, &builder->effort);
        loop->beat_count = builder->looping[line] ? loop->beat_count : 0;
        for (int32_t i = trigger->first_action; i < trigger->first_action + trigger->action_count;
             i++) {
            survey->looped[i] = builder->looping[line];
            if (level->actions[i].tag != 0 && action_lies_ahead(builder->world, line, i)) {
                int_list_add_pair(&pairs, survey->grid->tag_groups[level->actions[i].tag] - 1, i);
            }
        }
    }
    survey->actions = lists_from_pairs(&pairs, survey->grid->group_count);
    free(pairs.items);
}

void parts_find(Builder *builder)
{
    const Level *level = builder->world->level;
    const Grid *grid = builder->grid;
    Survey survey = {builder,
                     &builder->puzzle->machinery,
                     level,
                     grid,
                     .loops = memory_alloc((size_t)level->trigger_count, sizeof(Loop)),
                     .looped = memory_alloc((size_t)level->action_count, sizeof(bool))};
    survey.machinery->first_pose = builder->puzzle->effect_count;
    survey_lines(&survey);
    for (int32_t group = 0; group < grid->group_count && builder_spend(builder, 8); group++) {
        int32_t *parts = &builder->group_parts[group * PART_DOOR];
        parts[PART_STYLE] = add_styles(&survey, group);
        parts[PART_FLOOR] = add_plane(&survey, group, PART_FLOOR, parts[PART_STYLE]);
        parts[PART_CEILING] = add_plane(&survey, group, PART_CEILING, parts[PART_STYLE]);
        note_if_only_opens(&survey, group);
    }
    for (int32_t door = 0; door < grid->door_count; door++) {
        builder->door_parts[door] = add_door(&survey, door);
    }
    for (int32_t line = 0; line < level->trigger_count; line++) {
        free(survey.loops[line].beats);
    }
    lists_free(&survey.actions);
    free(survey.loops);
    free(survey.looped);
}
