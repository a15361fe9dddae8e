#include "cinderhold/formats/text.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

bool text_open(Text *text, const char *file, const void *bytes, size_t size,
               Diagnostics *diagnostics)
{
    *text = (Text){.file = file, .diagnostics = diagnostics};
    if (!text_decode(file, bytes, size, &text->lines, diagnostics)) {
        text->lines.size = 0;
        return false;
    }
    buffer_text(&text->lines);
    text->words = memory_alloc(text->lines.size + 1, 1);
    return true;
}

void text_close(Text *text)
{
    buffer_free(&text->lines);
    free(text->words);
    arena_free(&text->arena);
    *text = (Text){0};
}

bool text_next_raw(Text *text, TextLine *line)
{
    if (text->next >= text->lines.size) {
        return false;
    }
    char *start = (char *)text->lines.bytes + text->next;
    char *end = start;
    while (*end != '\n' && *end != '\0') {
        end++;
    }
    *end = '\0';
    text->next += (size_t)(end - start) + 1;
    *line = (TextLine){text, start, {text->file, ++text->line, 1, start}};
    return true;
}

bool text_next(Text *text, TextLine *line)
{
    while (text_next_raw(text, line)) {
        if (!text_at_end(line)) {
            return true;
        }
    }
    return false;
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\f';
}

static char take(TextLine *line)
{
    const char letter = *line->at++;
    line->place.column += ((uint8_t)*line->at & 0xC0) != 0x80;
    return letter;
}

static void skip_blanks(TextLine *line)
{
    while (is_blank(*line->at)) {
        take(line);
    }
}

bool text_at_end(TextLine *line)
{
    skip_blanks(line);
    return *line->at == '\0' || *line->at == ';';
}

/* Copies what stands between a pair of quotes, and returns the end of the copy. */
static char *take_quoted(TextLine *line, char *out)
{
    const Place opening = line->place;
    take(line);
    while (*line->at != '\0') {
        const char letter = take(line);
        if (letter == '"') {
            if (*line->at != '"') {
                return out;
            }
            take(line);
        }
        *out++ = letter;
    }
    diagnostics_error(line->text->diagnostics, opening, "this quote is never closed");
    return out;
}

/* Takes up to a blank, a comment or `stop`. */
static const char *take_token(TextLine *line, char stop)
{
    char *token = line->text->words + (line->at - (const char *)line->text->lines.bytes);
    char *out = token;
    while (*line->at != '\0' && *line->at != ';' && *line->at != stop && !is_blank(*line->at)) {
        if (*line->at == '"') {
            out = take_quoted(line, out);
        } else {
            *out++ = take(line);
        }
    }
    if (out == token) {
        return "";
    }
    *out = '\0';
    return token;
}

bool text_section(TextLine *line, Word *heading)
{
    skip_blanks(line);
    if (*line->at != '[') {
        return false;
    }
    take(line);
    skip_blanks(line);
    *heading = (Word){.place = line->place};
    heading->text = take_token(line, ']');
    if (!text_at_end(line) && *line->at != ']') {
        heading->value_place = line->place;
        heading->value = take_token(line, ']');
        skip_blanks(line);
    }
    if (*line->at != ']') {
        diagnostics_error(line->text->diagnostics, line->place, "expected ']' to end the heading");
        return true;
    }
    take(line);
    if (!text_at_end(line)) {
        diagnostics_error(line->text->diagnostics, line->place,
                          "a heading stands on a line of its own");
    }
    return true;
}

bool text_key(TextLine *line, Word *key)
{
    skip_blanks(line);
    const size_t length = strcspn(line->at, " \t\f;=\"");
    if (length == 0 || line->at[length + strspn(line->at + length, " \t\f")] != '=') {
        return false;
    }
    *key = (Word){.place = line->place};
    key->text = take_token(line, '=');
    skip_blanks(line);
    take(line);
    skip_blanks(line);
    key->value_place = line->place;
    return true;
}

/* Whether the line goes on with one quoted phrase and no more. */
static bool is_all_quoted(const char *at)
{
    if (*at != '"') {
        return false;
    }
    while (at != NULL && *at == '"') {
        at = strchr(at + 1, '"');
        at = at != NULL ? at + 1 : NULL;
    }
    if (at == NULL) {
        return true;
    }
    at += strspn(at, " \t\f");
    return *at == '\0' || *at == ';';
}

Word text_rest(TextLine *line)
{
    skip_blanks(line);
    Word rest = {.text = "", .place = line->place, .value_place = line->place};
    if (is_all_quoted(line->at)) {
        rest.text = take_token(line, '\0');
        return rest;
    }
    const char *start = line->at;
    const char *end = start;
    while (*line->at != '\0' && *line->at != ';') {
        end = is_blank(take(line)) ? end : line->at;
    }
    if (end > start) {
        rest.text = arena_substring(&line->text->arena, start, (size_t)(end - start));
    }
    return rest;
}

bool text_word(TextLine *line, Word *word)
{
    if (text_at_end(line)) {
        return false;
    }
    *word = (Word){.place = line->place, .value_place = line->place};
    word->text = take_token(line, '=');
    skip_blanks(line);
    if (*line->at != '=') {
        return true;
    }
    take(line);
    const bool spaced = is_blank(*line->at);
    skip_blanks(line);
    word->value_place = line->place;
    /* In `a= b=1`, a has been left empty. */
    const bool option_follows = line->at[strcspn(line->at, " \t\f;=\"")] == '=';
    word->value = spaced && option_follows ? "" : take_token(line, '\0');
    return true;
}
