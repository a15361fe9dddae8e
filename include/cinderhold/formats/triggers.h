/* The lines of [triggers], which every map format spells alike. See docs/triggers.md. */
#pragma once

#include "cinderhold/formats/text.h"
#include "cinderhold/sim/level.h"

enum { MOVER_SPEED_DEFAULT = 2 * FIXED_UNIT };

/* Set the first two, and leave the rest zeroed. */
typedef struct {
    Level *level;
    Diagnostics *diagnostics;
    Trigger *triggers;
    TriggerAction *actions;
    size_t trigger_count, trigger_capacity, action_count, action_capacity;
    bool continues; /* the last line ended with a comma or a colon */
} TriggerReader;

/* Adds errors for its mistakes. False past a limit, when there is no use in going on. */
bool trigger_read_line(TriggerReader *reader, TextLine *line);

/* Gives the level all that was read. The caller then sets the `number` of each `become`. */
void triggers_keep(TriggerReader *reader);
void trigger_reader_free(TriggerReader *reader);

/* How `become` is to spell a style. */
typedef const char *StyleSymbol(const void *context, int32_t style);

/* Appends one line, with no line end, that reads back as the same trigger. */
void trigger_append(Buffer *out, const Level *level, const Trigger *trigger, StyleSymbol *symbol,
                    const void *context);

const char *verb_name(Verb verb);
