#include "cinderhold/formats/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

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
    *text = (Text){0};
}

bool text_next_raw(Text *text, TextLine *line)
{
    if (text->next >= text->lines.size) {
        return false;
    }
    char *start = (char *)text->lines.bytes + text->next;
    char *end = memchr(start, '\n', text->lines.size - text->next);
    end = end != NULL ? end : (char *)text->lines.bytes + text->lines.size;
    *end = '\0';
    text->next += (size_t)(end - start) + 1;
    *line = (TextLine){text, start, {text->file, ++text->line, 1, start}};
    return true;
}

int32_t text_skip_empty_lines(Text *text)
{
    const uint8_t *bytes = text->lines.bytes;
    const size_t size = text->lines.size;
    size_t next = text->next;
    int32_t count = 0;
    for (size_t at = next;
         at < size && (bytes[at] == '\n' || bytes[at] == ' ' || bytes[at] == '\t'); at++) {
        count += bytes[at] == '\n';
        next = bytes[at] == '\n' ? at + 1 : next;
    }
    text->next = next;
    text->line += count;
    return count;
}

bool text_next(Text *text, TextLine *line)
{
    for (text_skip_empty_lines(text); text_next_raw(text, line); text_skip_empty_lines(text)) {
        if (!text_at_end(line)) {
            return true;
        }
    }
    return false;
}

bool text_next_ini(Text *text, TextLine *line)
{
    while (text_next(text, line)) {
        if (line->at[0] != '#') {
            return true;
        }
    }
    return false;
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\f';
}

static void advance(TextLine *line, size_t size)
{
    line->place.column += (int32_t)utf8_count(line->at, size);
    line->at += size;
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

/* Where the copy of a word that starts at `at` goes. */
static char *word_at(const Text *text, const char *at)
{
    return text->words + (at - (const char *)text->lines.bytes);
}

/* Takes up to a blank, a comment or `stop`. */
static const char *take_token(TextLine *line, char stop)
{
    char *token = word_at(line->text, line->at);
    char *out = token;
    const char ends[] = {' ', '\t', '\f', ';', '"', stop, '\0'};
    for (;;) {
        const size_t size = strcspn(line->at, ends);
        out = (char *)memcpy(out, line->at, size) + size;
        advance(line, size);
        if (*line->at != '"') {
            break;
        }
        out = take_quoted(line, out);
    }
    if (out == token) {
        return "";
    }
    *out = '\0';
    return token;
}

Word text_token(TextLine *line, const char *stops)
{
    skip_blanks(line);
    Word word = {"", .place = line->place};
    char *token = word_at(line->text, line->at);
    char *out = token;
    while (*line->at != '\0' && strchr(" \t\f;", *line->at) == NULL) {
        const bool decimal = *line->at == ',' && out > token && isdigit((unsigned char)out[-1]) &&
                             isdigit((unsigned char)line->at[1]);
        if (*line->at == '"') {
            out = take_quoted(line, out);
        } else if (decimal || strchr(stops, *line->at) == NULL) {
            *out++ = take(line);
        } else {
            break;
        }
    }
    if (out > token) {
        *out = '\0';
        word.text = token;
    }
    return word;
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
        if (!text_at_end(line)) {
            diagnostics_hint(line->text->diagnostics, "a name is one word, such as old_stoker");
        }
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
    advance(line, strcspn(start, ";"));
    const char *end = line->at;
    while (end > start && is_blank(end[-1])) {
        end--;
    }
    if (end > start) {
        char *copy = word_at(line->text, start);
        copy[end - start] = '\0';
        rest.text = memcpy(copy, start, (size_t)(end - start));
    }
    if (strstr(rest.text, " # ") != NULL || strstr(rest.text, "\t# ") != NULL) {
        diagnostics_warning(line->text->diagnostics, rest.place,
                            "'#' starts no comment after a value, so it is part of this one");
        diagnostics_hint(line->text->diagnostics, "write ';' for a comment, or quote the value");
    }
    return rest;
}

Word text_prose(TextLine *line)
{
    const Word rest = text_rest(line);
    const char *at = line->at;
    if (at[0] == ';' && at[1] == ' ' && !is_blank(at[-1]) && at[-1] != '"') {
        diagnostics_warning(line->text->diagnostics, line->place,
                            "';' starts a comment, so the text ends here");
        diagnostics_hint(line->text->diagnostics,
                         "put the text in double quotes, or a space before the comment");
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
