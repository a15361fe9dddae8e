#include "cinderhold/formats/triggers.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"

enum { CRUSH_MAX = 100000 };

static const char *const VERBS[VERB_COUNT] = {
    "open", "close", "floor",     "ceiling", "light", "spawn", "wake", "become",
    "send", "say",   "objective", "sound",   "music", "shake", "wait", "exit"};

/* What may follow each verb, for hints. */
static const char *const EXAMPLES[VERB_COUNT] = {"gate",
                                                 "gate",
                                                 "sump 64",
                                                 "press 8 speed=4 crush=10",
                                                 "vault 000000",
                                                 "guards",
                                                 "guards",
                                                 "sump ~",
                                                 "pump",
                                                 "\"It was bait\"",
                                                 "\"Drain the sump\"",
                                                 "door/open",
                                                 "boss",
                                                 "35",
                                                 "35",
                                                 "secret"};

const char *verb_name(Verb verb)
{
    return VERBS[verb];
}

/* Takes `mark` if it comes next. */
static bool take_mark(TextLine *line, char mark)
{
    if (text_at_end(line) || *line->at != mark) {
        return false;
    }
    line->at++;
    line->place.column++;
    return true;
}

static bool at_action_end(TextLine *line)
{
    return text_at_end(line) || *line->at == ',';
}

static bool refuse(TriggerReader *reader, Place place, Verb verb, const char *why)
{
    diagnostics_error(reader->diagnostics, place, "'%s' %s", VERBS[verb], why);
    diagnostics_hint(reader->diagnostics, "write it as in: %s %s, wait 35", VERBS[verb],
                     EXAMPLES[verb]);
    return false;
}

static bool take_operand(TriggerReader *reader, TextLine *line, Verb verb, const char *missing,
                         Word *word)
{
    if (at_action_end(line)) {
        return refuse(reader, line->place, verb, missing);
    }
    *word = text_token(line, ",");
    return true;
}

static bool read_number(TriggerReader *reader, TextLine *line, TriggerAction *action, bool height)
{
    Word word;
    return take_operand(reader, line, action->verb,
                        height ? "needs a height" : "needs a number of tics", &word) &&
           text_to_integer(word.text, word.place, height ? "the height" : "the number of tics",
                           height ? -HEIGHT_UNITS_MAX : 0,
                           height ? HEIGHT_UNITS_MAX : WAIT_TICS_MAX, &action->number,
                           reader->diagnostics);
}

static bool read_mover_options(TriggerReader *reader, TextLine *line, TriggerAction *action)
{
    static const char *const OPTIONS[] = {"speed", "crush"};
    action->speed = MOVER_SPEED_DEFAULT;
    while (!at_action_end(line)) {
        const Word name = text_token(line, ",=");
        if (!take_mark(line, '=')) {
            return refuse(reader, name.place, action->verb,
                          "takes only speed= and crush= after its height");
        }
        const Word value = text_token(line, ",");
        const int32_t option = text_to_choice(name.text, name.place, "option", OPTIONS,
                                              COUNT_OF(OPTIONS), reader->diagnostics);
        if (option < 0 ||
            !(option == 0
                  ? field_read_speed(value.text, value.place, &action->speed, reader->diagnostics)
                  : text_to_integer(value.text, value.place, "crush", 0, CRUSH_MAX, &action->crush,
                                    reader->diagnostics))) {
            return false;
        }
    }
    return true;
}

static bool read_colour(TriggerReader *reader, TextLine *line, TriggerAction *action)
{
    Word word;
    uint32_t rgb = 0;
    if (!take_operand(reader, line, VERB_LIGHT, "needs a colour", &word)) {
        return false;
    }
    const bool read = text_parse_colour(word.text, &rgb);
    action->number = (int32_t)(rgb | COLOUR_SET);
    return read || refuse(reader, word.place, VERB_LIGHT, "needs a colour as RRGGBB");
}

static bool read_text(TriggerReader *reader, TextLine *line, TriggerAction *action,
                      const char *missing)
{
    Word word;
    if (!take_operand(reader, line, action->verb, missing, &word) ||
        !field_check_length(word.text, word.place, reader->diagnostics)) {
        return false;
    }
    action->text = arena_string(&reader->level->arena, word.text);
    return true;
}

static bool read_operands(TriggerReader *reader, TextLine *line, TriggerAction *action)
{
    switch (action->verb) {
    case VERB_FLOOR:
    case VERB_CEILING:
        return read_number(reader, line, action, true) && read_mover_options(reader, line, action);
    case VERB_LIGHT:
        return read_colour(reader, line, action);
    case VERB_BECOME:
        return read_text(reader, line, action,
                         "needs a legend symbol; put a comma or ';' in quotes");
    case VERB_SAY:
    case VERB_OBJECTIVE:
        return read_text(reader, line, action, "needs its text");
    case VERB_SOUND:
    case VERB_MUSIC:
        return read_text(reader, line, action, "needs a name");
    case VERB_SHAKE:
    case VERB_WAIT:
        return read_number(reader, line, action, false);
    case VERB_EXIT:
        action->number = !at_action_end(line);
        return action->number == 0 || string_equal_folded(text_token(line, ",").text, "secret") ||
               refuse(reader, action->place, VERB_EXIT, "takes nothing but 'secret'");
    default:
        return true;
    }
}

static bool read_tag(TriggerReader *reader, Word word, Tag *tag)
{
    if (!field_read_tag(word.text, word.place, reader->level, tag, reader->diagnostics)) {
        return false;
    }
    if (*tag == 0) {
        diagnostics_error(reader->diagnostics, word.place, "0 is no tag");
    }
    return *tag != 0;
}

/* `text` is that of the whole line, kept for the validator's messages. */
static bool read_action(TriggerReader *reader, TextLine *line, const char *text)
{
    Word word = text_token(line, ",");
    const int32_t verb =
        text_to_choice(word.text, word.place, "action", VERBS, VERB_COUNT, reader->diagnostics);
    if (verb < 0) {
        return false;
    }
    TriggerAction action = {
        (Verb)verb, .place = {reader->level->file, word.place.line, word.place.column, text}};
    if (verb <= VERB_SEND &&
        !(take_operand(reader, line, action.verb,
                       verb == VERB_SEND ? "needs a signal" : "needs a tag", &word) &&
          read_tag(reader, word, &action.tag))) {
        return false;
    }
    const bool is_bare = !text_at_end(line) && *line->at != '"';
    if (!read_operands(reader, line, &action)) {
        return false;
    }
    if (!at_action_end(line)) {
        return refuse(reader, line->place, action.verb,
                      (verb == VERB_SAY || verb == VERB_OBJECTIVE) && is_bare
                          ? "needs straight double quotes round text of several words"
                          : "is followed by more; put a comma between actions");
    }
    reader->actions = memory_reserve(reader->actions, &reader->action_capacity,
                                     reader->action_count + 1, sizeof action);
    reader->actions[reader->action_count++] = action;
    reader->triggers[reader->trigger_count - 1].action_count++;
    return true;
}

static bool read_signals(TriggerReader *reader, TextLine *line, Trigger *trigger)
{
    for (;;) {
        const Word word = text_token(line, ",:");
        if (trigger->signal_count == TRIGGER_SIGNALS_MAX) {
            diagnostics_error(reader->diagnostics, word.place,
                              "a line waits for more signals than the limit of %d",
                              TRIGGER_SIGNALS_MAX);
            return false;
        }
        if (word.text[0] != '\0' &&
            !read_tag(reader, word, &trigger->signals[trigger->signal_count++])) {
            return false;
        }
        if (word.text[0] != '\0' && take_mark(line, ':')) {
            return true;
        }
        const Word next = word.text[0] != '\0' ? text_token(line, ",:") : word;
        if (!string_equal_folded(next.text, "and")) {
            diagnostics_error(reader->diagnostics, next.place,
                              word.text[0] != '\0' ? "expected 'and' or ':'" : "expected a signal");
            diagnostics_hint(reader->diagnostics,
                             string_equal_folded(next.text, "or")
                                 ? "give both senders the same signal, or write two lines"
                                 : "write it as in: on east and west: open gate");
            return false;
        }
    }
}

static bool starts_with_verb(const char *text)
{
    bool found = false;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        found |= string_starts_folded(text, VERBS[verb]) &&
                 strcspn(text, " \t,;") == strlen(VERBS[verb]);
    }
    return found;
}

/* Takes `on ...:` or `every ...:`, unless the line carries on from the last. */
static bool read_head(TriggerReader *reader, TextLine *line, const char *text)
{
    static const char *const STARTS[] = {"on", "every"};
    TextLine ahead = *line;
    const Word word = text_token(&ahead, ",:");
    if (reader->continues && !string_equal_folded(word.text, STARTS[0]) &&
        !string_equal_folded(word.text, STARTS[1])) {
        return true;
    }
    *line = ahead;
    const int32_t start = text_to_choice(word.text, word.place, "start of a trigger", STARTS,
                                         COUNT_OF(STARTS), reader->diagnostics);
    if (starts_with_verb(word.text)) {
        diagnostics_hint(reader->diagnostics,
                         "begin with 'on SIGNAL:', or end the line above with a comma");
    }
    reader->triggers = memory_reserve(reader->triggers, &reader->trigger_capacity,
                                      reader->trigger_count + 1, sizeof(Trigger));
    Trigger *trigger = &reader->triggers[reader->trigger_count++];
    *trigger = (Trigger){start == 1, .first_action = (int32_t)reader->action_count,
                         .place = {reader->level->file, word.place.line, word.place.column, text}};
    return start >= 0 && read_signals(reader, line, trigger);
}

bool trigger_read_line(TriggerReader *reader, TextLine *line)
{
    const char *text = arena_string(&reader->level->arena, line->place.text);
    bool sound = read_head(reader, line, text);
    reader->continues = true;
    while (sound && !text_at_end(line) && reader->action_count <= TRIGGER_ACTIONS_MAX) {
        sound = read_action(reader, line, text);
        reader->continues = !sound || take_mark(line, ',');
    }
    reader->level->lacks_lines |= !sound;
    const char *at = line->at;
    if (sound && *at == ';' && strchr(" \t,", at[-1]) == NULL &&
        starts_with_verb(at + 1 + strspn(at + 1, " "))) {
        diagnostics_warning(reader->diagnostics, line->place,
                            "';' starts a comment, so the actions end here");
        diagnostics_hint(reader->diagnostics,
                         "put a comma between actions, or a space before the comment");
    }
    const bool many_lines = reader->trigger_count > TRIGGERS_MAX;
    if (many_lines || reader->action_count > TRIGGER_ACTIONS_MAX) {
        diagnostics_error(
            reader->diagnostics, line->place, "the map has more %s than the limit of %d",
            many_lines ? "triggers" : "actions", many_lines ? TRIGGERS_MAX : TRIGGER_ACTIONS_MAX);
        return false;
    }
    return true;
}

void triggers_keep(TriggerReader *reader)
{
    Level *level = reader->level;
    level->trigger_count = (int32_t)reader->trigger_count;
    level->action_count = (int32_t)reader->action_count;
    level->triggers = arena_alloc(&level->arena, reader->trigger_count, sizeof(Trigger));
    level->actions = arena_alloc(&level->arena, reader->action_count, sizeof(TriggerAction));
    for (size_t i = 0; i < reader->trigger_count; i++) {
        level->triggers[i] = reader->triggers[i];
    }
    for (size_t i = 0; i < reader->action_count; i++) {
        level->actions[i] = reader->actions[i];
    }
}

void trigger_reader_free(TriggerReader *reader)
{
    free(reader->triggers);
    free(reader->actions);
}

static void append_quoted(Buffer *out, const char *text)
{
    buffer_append_text(out, " \"");
    for (const char *at = text; *at != '\0'; at++) {
        buffer_append(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    }
    buffer_append_text(out, "\"");
}

static void append_operands(Buffer *out, const TriggerAction *action)
{
    const Verb verb = action->verb;
    if (verb == VERB_FLOOR || verb == VERB_CEILING || verb == VERB_SHAKE || verb == VERB_WAIT) {
        buffer_format(out, " %d", action->number);
    } else if (verb == VERB_LIGHT) {
        buffer_format(out, " %06x", (unsigned)action->number & 0xFFFFFFU);
    } else if (verb == VERB_EXIT) {
        buffer_append_text(out, action->number != 0 ? " secret" : "");
    } else if (action->text != NULL) {
        append_quoted(out, action->text);
    }
    if (action->speed != 0 && action->speed != MOVER_SPEED_DEFAULT) {
        buffer_append_text(out, " speed=");
        field_append_speed(out, action->speed);
    }
    if (action->crush != 0) {
        buffer_format(out, " crush=%d", action->crush);
    }
}

void trigger_append(Buffer *out, const Level *level, const Trigger *trigger, StyleSymbol *symbol,
                    const void *context)
{
    buffer_append_text(out, trigger->repeats ? "every" : "on");
    for (int32_t i = 0; i < trigger->signal_count; i++) {
        buffer_format(out, i == 0 ? " %s" : " and %s",
                      level_spell_tag(level, trigger->signals[i]).text);
    }
    buffer_append_text(out, ":");
    for (int32_t i = 0; i < trigger->action_count; i++) {
        TriggerAction action = level->actions[trigger->first_action + i];
        buffer_format(out, i == 0 ? " %s" : ", %s", VERBS[action.verb]);
        if (action.verb <= VERB_SEND) {
            buffer_format(out, " %s", level_spell_tag(level, action.tag).text);
        }
        action.text = action.verb == VERB_BECOME ? symbol(context, action.number) : action.text;
        append_operands(out, &action);
    }
}
