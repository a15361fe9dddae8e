/* Rows into frames. */
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/sim/actions.h"
#include "draft.h"

/* "missile:B+C+D" names a sprite of its own. */
static const char *letters_of(const Row *row)
{
    const char *colon = strrchr(row->frames.text, ':');
    return colon != NULL ? colon + 1 : row->frames.text;
}

static int32_t frames_in(const Row *row)
{
    int32_t count = 0;
    for (const char *at = letters_of(row); *at != '\0' && count <= ROW_FRAMES_MAX; at++) {
        count += *at != '+';
    }
    return count;
}

bool rows_lay_out(Builder *builder, FrameId *first, int32_t *count)
{
    Tables *tables = builder->tables;
    FrameId end = tables->frame_count;
    for (int32_t i = 0; i < builder->merged.row_count; i++) {
        const Row *row = builder->merged.rows[i];
        builder->row_starts[i] = end;
        end += frames_in(row);
        if (frames_in(row) == 0 || frames_in(row) > ROW_FRAMES_MAX || end > FRAMES_MAX) {
            diagnostics_error(builder->diagnostics, row->frames.place,
                              "a row has 1 to %d frames, and the limit is %d in all",
                              ROW_FRAMES_MAX, FRAMES_MAX);
            return false;
        }
    }
    tables->frames =
        memory_reserve(tables->frames, &builder->frame_capacity, (size_t)end, sizeof(Frame));
    *first = tables->frame_count;
    *count = end - tables->frame_count;
    tables->frame_count = end;
    return true;
}

static int32_t find_action(Builder *builder, Word name, Section section)
{
    const uint32_t user = section == SECTION_ACTOR  ? FOR_ACTORS
                          : section == SECTION_KICK ? FOR_KICK
                                                    : FOR_WEAPONS;
    Suggestion suggestion = {.wanted = name.text};
    bool is_anothers = false;
    for (int32_t id = 0; id < action_count(); id++) {
        const ActionSpec *spec = action_spec(id);
        if (!(spec->users & user)) {
            is_anothers |= string_equal_folded(spec->name, name.text);
            continue;
        }
        if (string_equal_folded(spec->name, name.text)) {
            return id;
        }
        suggestion_offer(&suggestion, spec->name);
    }
    diagnostics_error(builder->diagnostics, name.place, "unknown action '%s' for this %s",
                      name.text, section_name(section));
    diagnostics_suggest(builder->diagnostics, suggestion.best);
    if (is_anothers) {
        diagnostics_hint(builder->diagnostics,
                         "actors have hitscan, missile and melee; weapons have shoot, launch and "
                         "swing; tables.md lists the rest of each");
    }
    return NONE;
}

/* Reads one parameter of the action's list, such as "count=1", and marks the words that gave it. */
static void read_parameter(Builder *builder, const Row *row, char *spec, Action *action, bool *used)
{
    char *fallback = strchr(spec, '=');
    if (fallback != NULL) {
        *fallback++ = '\0';
    }
    const Fields parameters = action_parameters();
    const Field *field = &parameters.items[fields_find(parameters, spec)];
    const char *value = fallback;
    Place place = row->action.place;
    for (size_t i = 0; i < row->parameter_count; i++) {
        if (string_equal_folded(row->parameters[i].text, spec)) {
            if (value != fallback && !string_equal_folded(value, row->parameters[i].value)) {
                diagnostics_warning(builder->diagnostics, row->parameters[i].place,
                                    "'%s' is given twice, and only the last counts", spec);
            }
            value = row->parameters[i].value;
            place = row->parameters[i].value_place;
            used[i] = true;
        }
    }
    if (value == NULL ||
        (fallback == NULL && (strcmp(value, "-") == 0 || string_equal_folded(value, "none")))) {
        diagnostics_error(builder->diagnostics, place, "%s needs %s=", row->action.text, spec);
    } else {
        value_read(builder, field, value, place, action);
    }
}

static Action read_action(Builder *builder, const Row *row, Section section)
{
    Action action = {.id = NONE,
                     .sound = NONE,
                     .hit_sound = NONE,
                     .miss_sound = NONE,
                     .actor = NONE,
                     .state = NONE,
                     .other_state = NONE,
                     .cost = NONE,
                     .goods = {NONE, NONE}};
    if (strcmp(row->action.text, "-") != 0) {
        action.id = find_action(builder, row->action, section);
        if (action.id == NONE) {
            return action;
        }
    }
    const char *own = action.id != NONE ? action_spec(action.id)->parameters : "";
    const char *all =
        arena_format(&builder->scratch, "%s%ssound=-", own, own[0] != '\0' ? " " : "");
    const size_t errors = builder->diagnostics->errors;
    bool used[ROW_PARAMETERS_MAX] = {0};
    for (const char *at = all; *at != '\0'; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        read_parameter(builder, row, arena_substring(&builder->scratch, at, length), &action, used);
        at += length;
    }
    if (section == SECTION_KICK) {
        action.cost = 0;
    }
    if (string_equal_folded(row->action.text, "give") && action.actor == NONE &&
        action.goods.amount == 0 && builder->diagnostics->errors == errors) {
        diagnostics_error(builder->diagnostics, row->action.place, "give needs item= or actor=");
    }
    if (section == SECTION_ACTOR ? action.released : action.can_leap) {
        diagnostics_error(builder->diagnostics, row->action.place, "%s",
                          action.released ? "released= is only for weapons"
                                          : "can_leap= is only for actors");
    }
    if (action.actor != NONE) {
        builder->drafts[SECTION_ACTOR][action.actor]->spawned = true;
    }
    for (size_t i = 0; i < row->parameter_count; i++) {
        if (!used[i]) {
            diagnostics_error(builder->diagnostics, row->parameters[i].place,
                              "unknown parameter '%s' for the action '%s'", row->parameters[i].text,
                              row->action.text);
            diagnostics_hint(builder->diagnostics, "it takes: %s", all);
        }
    }
    return action;
}

static void read_letters(Builder *builder, const Row *row, Frame *frames)
{
    Frame *frame = frames;
    for (const char *at = letters_of(row); *at != '\0'; at++, frame++) {
        const int32_t letter = *at == '^'                 ? '\\' - 'A'
                               : *at >= 'a' && *at <= 'z' ? *at - 'a'
                                                          : *at - 'A';
        if (*at != '-' && (letter < 0 || letter >= FRAME_LETTERS)) {
            diagnostics_error(builder->diagnostics, row->frames.place, "bad frames '%s'",
                              row->frames.text);
            diagnostics_hint(
                builder->diagnostics,
                "each is A to Z, [, \\ or ], with + after it if it is bright; - is unseen");
            return;
        }
        frame->sprite = *at == '-' ? NONE : frame->sprite;
        frame->letter = (uint8_t)(*at == '-' ? 0 : letter);
        frame->bright = at[1] == '+';
        at += frame->bright;
    }
}

/* One number for all the frames, or one for each. */
static void read_tics(Builder *builder, const Row *row, Frame *frames, int32_t count)
{
    enum { TICS_MAX = 1000000 };
    const char *at = row->tics.text;
    int32_t given = 0;
    do {
        const size_t length = strcspn(at, ",");
        const char *number = arena_substring(&builder->scratch, at, length);
        int32_t tics = TICS_FOREVER;
        if (!string_equal_folded(number, "forever") &&
            !text_to_integer(number, row->tics.place, "tics", TICS_FOREVER, TICS_MAX, &tics,
                             builder->diagnostics)) {
            return;
        }
        for (int32_t i = given++; i < count; i++) {
            frames[i].tics = tics;
        }
        at += length;
    } while (*at++ == ',' && given <= count);
    if (given != 1 && given != count) {
        diagnostics_error(builder->diagnostics, row->tics.place,
                          "give one number of tics, or one for each of the %d frames", count);
    }
}

static FrameId read_next(Builder *builder, const Row *row, const Frame *last)
{
    if (string_equal_folded(row->next.text, "remove")) {
        return NONE;
    }
    if (strcmp(row->next.text, "-") != 0) {
        return value_row(builder, row->next.text, row->next.place);
    }
    if (last->tics != TICS_FOREVER) {
        diagnostics_error(builder->diagnostics, row->next.place,
                          "missing state: only a row that lasts forever can do without a next one");
        diagnostics_hint(builder->diagnostics, "name a row, or say 'remove'");
    }
    return NONE;
}

static void build_row(Builder *builder, int32_t index, Section section, SpriteId sprite)
{
    const Row *row = builder->merged.rows[index];
    const FrameId first = builder->row_starts[index];
    const int32_t count = frames_in(row);
    const size_t prefix = (size_t)(letters_of(row) - row->frames.text);
    if (prefix > 0) {
        sprite =
            value_sprite(builder, arena_substring(&builder->scratch, row->frames.text, prefix - 1),
                         row->frames.place);
    }
    const Place place = {row->frames.place.file, row->frames.place.line, row->frames.place.column};
    const Frame model = {.tics = 1,
                         .state = row->state,
                         .sprite = sprite,
                         .label = arena_string(&builder->tables->arena, row->label.text),
                         .place = arena_copy(&builder->tables->arena, &place, 1, sizeof place),
                         .action = read_action(builder, row, section)};
    Frame *frames = &builder->tables->frames[first];
    for (int32_t i = 0; i < count; i++) {
        frames[i] = model;
        frames[i].next = first + i + 1;
    }
    read_letters(builder, row, frames);
    read_tics(builder, row, frames, count);
    frames[count - 1].next = read_next(builder, row, &frames[count - 1]);
}

static bool takes_no_time(const Frame *frames, FrameId frame)
{
    for (int32_t i = 0; i < ROW_FRAMES_MAX; i++) {
        if (frame == NONE || frames[frame].tics != 0) {
            return false;
        }
        frame = frames[frame].next;
    }
    return true;
}

static bool is_flash(const Frame *frames, FrameId frame)
{
    return frame == NONE || frames[frame].state == STATE_FLASH;
}

/* The flash is drawn over the weapon, and the two never trade rows. */
static void check_weapon_row(Builder *builder, const Row *row, const Frame *last)
{
    const Frame *frames = builder->tables->frames;
    if (is_flash(frames, last->next) != (row->state == STATE_FLASH) && last->tics != TICS_FOREVER) {
        diagnostics_error(builder->diagnostics, row->next.place,
                          "FLASH rows, and only those, go on to a FLASH row or to 'remove'");
    }
    if (row->state == STATE_FLASH && (last->action.id != NONE || last->action.sound != NONE)) {
        diagnostics_error(builder->diagnostics, row->action.place, "a FLASH row is only a picture");
    }
    if (frame_calls(last, "branch") || frame_calls(last, "reload")) {
        if (last->action.state != NONE && is_flash(frames, last->action.state)) {
            diagnostics_error(builder->diagnostics, row->action.place,
                              "state= cannot name a FLASH row");
        }
    } else if (!is_flash(frames, last->action.state) ||
               !is_flash(frames, last->action.other_state)) {
        diagnostics_error(builder->diagnostics, row->action.place, "flash= must name a FLASH row");
    }
}

static void check_kick_row(Builder *builder, const Row *row, const Frame *last)
{
    if (row->state == STATE_FLASH || last->action.state != NONE ||
        last->action.other_state != NONE) {
        diagnostics_error(builder->diagnostics, row->label.place, "the kick has no flash");
    }
}

void rows_build(Builder *builder, Section section, SpriteId sprite)
{
    const size_t errors = builder->diagnostics->errors;
    for (int32_t i = 0; i < builder->merged.row_count; i++) {
        build_row(builder, i, section, sprite);
    }
    const Frame *frames = builder->tables->frames;
    for (int32_t i = 0; i < builder->merged.row_count && builder->diagnostics->errors == errors;
         i++) {
        const Row *row = builder->merged.rows[i];
        if (takes_no_time(frames, builder->row_starts[i])) {
            diagnostics_error(builder->diagnostics, row->tics.place,
                              "a loop of zero-tic states: from '%s', time never passes",
                              row->label.text);
            diagnostics_hint(builder->diagnostics, "give one of its rows at least 1 tic");
        }
        if (section == SECTION_WEAPON) {
            check_weapon_row(builder, row, &frames[builder->row_starts[i] + frames_in(row) - 1]);
        } else if (section == SECTION_KICK) {
            check_kick_row(builder, row, &frames[builder->row_starts[i]]);
        }
    }
}
