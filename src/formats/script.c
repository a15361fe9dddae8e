#include "cinderhold/formats/script.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/sim/tables.h"

enum { LINE_TICS_MAX = 100000000 };

enum {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    RUN,
    FIRE,
    ALT,
    RELOAD,
    KICK,
    USE,
    TURN,
    WEAPON,
    PITCH,
    CONTROL_COUNT
};

static const char *const CONTROLS[CONTROL_COUNT] = {"forward", "back",   "left",   "right", "run",
                                                    "fire",    "alt",    "reload", "kick",  "use",
                                                    "turn",    "weapon", "pitch"};

static void read_value(int32_t control, Word word, TicCommand *command, Diagnostics *diagnostics)
{
    const bool takes_value = control >= TURN;
    int64_t microdegrees = 0;
    int32_t slot = 0;
    if (takes_value != (word.value != NULL)) {
        diagnostics_error(diagnostics, word.place,
                          takes_value ? "'%s' needs a value, as in turn=-90, pitch=10 or weapon=3"
                                      : "'%s' takes no value",
                          word.text);
    } else if (control == TURN && text_to_decimal(word.value, word.value_place, "turn", -3600, 3600,
                                                  &microdegrees, diagnostics)) {
        command->turn = angle_difference(angle_from_microdegrees(microdegrees), 0);
    } else if (control == PITCH && text_to_decimal(word.value, word.value_place, "pitch", -45, 45,
                                                   &microdegrees, diagnostics)) {
        command->pitch =
            (int16_t)((angle_difference(angle_from_microdegrees(microdegrees), 0) + (1 << 15)) >>
                      16);
    } else if (control == WEAPON && text_to_integer(word.value, word.value_place, "weapon", 1,
                                                    WEAPON_SLOTS, &slot, diagnostics)) {
        command->weapon = (uint8_t)slot;
    }
}

static TicCommand read_controls(TextLine *line, int16_t pitch, Diagnostics *diagnostics)
{
    TicCommand command = {.pitch = pitch};
    bool held[CONTROL_COUNT] = {0};
    Word word;
    while (diagnostics->errors <= DIAGNOSTICS_KEPT && text_word(line, &word)) {
        const int32_t control =
            text_to_choice(word.text, word.place, "control", CONTROLS, CONTROL_COUNT, diagnostics);
        if (control >= 0) {
            held[control] = true;
            read_value(control, word, &command, diagnostics);
        }
    }
    command.forward =
        (int8_t)((held[FORWARD] - held[BACK]) * (held[RUN] ? THRUST_RUN : THRUST_WALK));
    command.right =
        (int8_t)((held[RIGHT] - held[LEFT]) * (held[RUN] ? THRUST_STRAFE_RUN : THRUST_STRAFE));
    command.buttons = (uint8_t)((held[FIRE] ? BUTTON_FIRE : 0) | (held[ALT] ? BUTTON_ALT : 0) |
                                (held[RELOAD] ? BUTTON_RELOAD : 0) |
                                (held[KICK] ? BUTTON_KICK : 0) | (held[USE] ? BUTTON_USE : 0));
    return command;
}

static void read_line(Script *script, TextLine *line, Diagnostics *diagnostics)
{
    Word count;
    int32_t tics = 0;
    if (!text_word(line, &count) ||
        !text_to_integer(count.text, count.place, "a line's number of tics", 0, LINE_TICS_MAX,
                         &tics, diagnostics)) {
        return;
    }
    if (count.value != NULL) {
        diagnostics_error(diagnostics, count.value_place, "a line begins with its tics alone");
    }
    const TicCommand command = read_controls(line, script->pitch, diagnostics);
    script->pitch = command.pitch;
    if (tics > 0) {
        script->lines =
            memory_reserve(script->lines, &script->capacity, script->count + 1, sizeof(ScriptLine));
        script->lines[script->count++] = (ScriptLine){tics, command};
    }
}

bool script_read(Script *script, const char *file, const void *bytes, size_t size,
                 Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    *script = (Script){0};
    Text text;
    TextLine line;
    if (text_open(&text, file, bytes, size, diagnostics)) {
        while (diagnostics->errors <= DIAGNOSTICS_KEPT && text_next_ini(&text, &line)) {
            read_line(script, &line, diagnostics);
        }
    }
    text_close(&text);
    return diagnostics->errors == errors;
}

bool script_next(Script *script, TicCommand *command)
{
    *command = (TicCommand){.pitch = script->pitch};
    if (script->line == script->count) {
        return false;
    }
    const ScriptLine *line = &script->lines[script->line];
    *command = line->command;
    if (script->tics_done > 0) {
        command->buttons &= (uint8_t)~BUTTON_USE;
        command->weapon = 0;
    }
    if (++script->tics_done == line->tics) {
        script->line++;
        script->tics_done = 0;
    }
    return true;
}

void script_free(Script *script)
{
    free(script->lines);
    *script = (Script){0};
}
