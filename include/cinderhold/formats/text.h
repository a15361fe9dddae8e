/* The one reader of text that people type: maps, tables, manifests, settings and input scripts.
 *
 *     Text text;
 *     TextLine line;
 *     if (text_open(&text, file, bytes, size, diagnostics)) {
 *         while (text_next(&text, &line)) {
 *             if (text_section(&line, &name)) { ...
 *             } else if (text_key(&line, &key)) { value = text_rest(&line); ...
 *             } else { while (text_word(&line, &word)) { ...
 *         }
 *     }
 *     text_close(&text);
 *
 * Words are parted by blanks, and `;` starts a comment. Double quotes keep both in a word, where ""
 * stands for one quote. Every string and Place is good until text_close. */
#pragma once

#include "cinderhold/base/diagnostics.h"

enum { FILE_BYTES_MAX = 64 << 20 };

typedef struct {
    const char *file;
    Diagnostics *diagnostics;
    Buffer lines; /* each ends with a zero */
    char *words;  /* each lies at its offset in `lines` */
    size_t next;
    int32_t line;
} Text;

/* What is left of one line. Copy it to look ahead. */
typedef struct {
    Text *text;
    const char *at;
    Place place; /* of `at` */
} TextLine;

/* In `name=value`, `text` is the name. Any other word has a null `value`. */
typedef struct {
    const char *text, *value;
    Place place, value_place;
} Word;

/* Appends the text with LF line ends, plain spaces and no byte-order mark. False, with an error, if
 * it is too long or is not UTF-8. */
bool text_decode(const char *file, const void *bytes, size_t size, Buffer *out,
                 Diagnostics *diagnostics);

/* Borrows `file` and `diagnostics`, but not the bytes. Close it even when this fails. */
bool text_open(Text *text, const char *file, const void *bytes, size_t size,
               Diagnostics *diagnostics);
void text_close(Text *text);

/* The next line that holds more than blanks and a comment, from its first word. */
bool text_next(Text *text, TextLine *line);

/* The same, where a line that starts with `#` is a comment too, as in other programs' .ini files.
 */
bool text_next_ini(Text *text, TextLine *line);

/* The next line whatever it holds, from column 1. */
bool text_next_raw(Text *text, TextLine *line);

/* Passes over lines of nothing but spaces and tabs, far faster than text_next_raw does, and returns
 * how many there were. */
int32_t text_skip_empty_lines(Text *text);

/* Skips blanks, and says whether no more than a comment is left. */
bool text_at_end(TextLine *line);

/* Takes a heading. For `[actor wisp]`, `text` is "actor" and `value` is "wisp"; for `[map]`,
 * `value` is null. A malformed one is taken too, with an error. False, taking nothing, without a
 * `[`. */
bool text_section(TextLine *line, Word *heading);

/* Takes `key =`. False, taking nothing, unless the line goes on with one word and an `=`. */
bool text_key(TextLine *line, Word *key);

/* Takes all up to the comment, trimmed, and unquoted if it starts with a quote. It may be "". */
Word text_rest(TextLine *line);

/* The same for words that players read, with a warning when a `;` looks like part of them. */
Word text_prose(TextLine *line);

/* Takes a word or a `name=value` option, which may have blanks round its `=`. */
bool text_word(TextLine *line, Word *word);

/* Takes a word up to a blank or any of `stops`, though a comma between digits is a decimal one. It
 * may be "". */
Word text_token(TextLine *line, const char *stops);

/* These read `value`, which was found at `place`. On failure they add an error that speaks of it as
 * `what`, and leave the result alone. */
bool text_to_integer(const char *value, Place place, const char *what, int32_t low, int32_t high,
                     int32_t *result, Diagnostics *diagnostics);
bool text_to_decimal(const char *value, Place place, const char *what, int32_t low, int32_t high,
                     int64_t *millionths, Diagnostics *diagnostics);

/* The index of `value` in `names`, in any case; or -1, with "unknown `what`" and a hint. */
int32_t text_to_choice(const char *value, Place place, const char *what, const char *const *names,
                       size_t count, Diagnostics *diagnostics);

/* RRGGBB or #RRGGBB, as 0xRRGGBB. */
bool text_parse_colour(const char *value, uint32_t *rgb);

/* yes, true, on or 1; no, false, off or 0. */
bool text_parse_flag(const char *value, bool *flag);

/* Append `value`, quoted if need be, so that text_word or text_rest gives it back. Line breaks
 * become spaces. */
void text_append_word(Buffer *out, const char *value);
void text_append_rest(Buffer *out, const char *value);

/* The shortest spelling that string_to_decimal reads back. */
void text_append_decimal(Buffer *out, int64_t millionths);
