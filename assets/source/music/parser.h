/* The state of a score that is being read. Each function that fails has reported why. */
#pragma once

#include "cinderhold/formats/text.h"
#include "music/score.h"

#include <string.h>

enum { MAX_PASSAGES = 128, MAX_STEPS = 8192, LOWEST_KEY = 21, HIGHEST_KEY = 108 };

typedef enum { PHRASE, BEAT, SECTION } PassageKind;

/* A named run of the notes written so far. */
typedef struct {
    const char *name;
    PassageKind kind;
    int first, count, steps;
} Passage;

typedef struct {
    Score *score;
    Diagnostics *diagnostics;
    TextLine line;
    const char *form; /* how the line's statement is written */
    NoteList written;
    Passage passages[MAX_PASSAGES];
    Passage *open; /* the one that the line before wrote to */
    Place track_places[MAX_TRACKS];
    int passage_count, bar_steps;
} Parser;

#define FAIL(parser, place, ...)                                                                   \
    (diagnostics_error((parser)->diagnostics, place, __VA_ARGS__), false)

static inline bool is_named(const char *name, const char *text, size_t length)
{
    return strlen(name) == length && strncmp(name, text, length) == 0;
}

/* These take the line's next word, which errors call `what`. */
bool parser_take_word(Parser *parser, const char *what, Word *word);
bool parser_take_number(Parser *parser, const char *what, int low, int high, float *number);
bool parser_take_whole(Parser *parser, const char *what, int low, int high, int32_t *whole);
bool parser_take_name(Parser *parser, Word *name);

bool parser_add_note(Parser *parser, Place place, NoteList *list, Note note);
/* Sections have one set of names, and phrases and beats another. */
Passage *parser_find_passage(Parser *parser, const char *name, size_t length, bool is_section);
/* Starts the passage that the line names, or goes on with it if the line before named it too. */
bool parser_open_passage(Parser *parser, PassageKind kind);

bool parser_read_phrase(Parser *parser);
bool parser_read_beat(Parser *parser);

/* The caller frees the score. NULL at the first fault, which is added to `diagnostics`. */
Score *score_parse(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics);
Score *score_read(const char *path, Diagnostics *diagnostics);
