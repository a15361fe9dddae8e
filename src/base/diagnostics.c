#include "cinderhold/base/diagnostics.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

/* A line may be megabytes long, and so may a word that a message quotes. */
enum { KEPT_LINE_BYTES = 4200, KEPT_MESSAGE_BYTES = 1000, QUOTED_CHARACTERS = 100 };

static const char *keep(Arena *arena, const char *text, size_t limit)
{
    if (text == NULL) {
        return NULL;
    }
    size_t length = 0;
    while (length < limit && text[length] != '\0') {
        length++;
    }
    return arena_substring(arena, text, length);
}

PRINTF_LIKE(2, 0)
static const char *keep_formatted(Arena *arena, const char *format, va_list arguments)
{
    Arena scratch = {0};
    const char *text = keep(arena, arena_vformat(&scratch, format, arguments), KEPT_MESSAGE_BYTES);
    arena_free(&scratch);
    return text;
}

PRINTF_LIKE(4, 0)
static void add(Diagnostics *list, Severity severity, Place place, const char *format,
                va_list arguments)
{
    size_t *tally = severity == SEVERITY_ERROR ? &list->errors : &list->warnings;
    list->last_was_kept = ++*tally <= DIAGNOSTICS_KEPT;
    if (!list->last_was_kept) {
        return;
    }
    place.file = keep(&list->arena, place.file, KEPT_LINE_BYTES);
    place.text = keep(&list->arena, place.text, KEPT_LINE_BYTES);
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(Diagnostic));
    list->items[list->count++] =
        (Diagnostic){severity, place, keep_formatted(&list->arena, format, arguments), NULL};
}

void diagnostics_add(Diagnostics *list, Severity severity, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(list, severity, place, format, arguments);
    va_end(arguments);
}

void diagnostics_error(Diagnostics *list, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(list, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void diagnostics_warning(Diagnostics *list, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(list, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void diagnostics_hint(Diagnostics *list, const char *format, ...)
{
    if (list->last_was_kept) {
        va_list arguments;
        va_start(arguments, format);
        list->items[list->count - 1].hint = keep_formatted(&list->arena, format, arguments);
        va_end(arguments);
    }
}

void diagnostics_suggest(Diagnostics *list, const char *name)
{
    if (name != NULL) {
        diagnostics_hint(list, "did you mean '%s'?", name);
    }
}

/* Shows the part of the line round the column, one character to a terminal cell. */
static void format_quote(Place place, Buffer *out)
{
    const int32_t first =
        place.column > QUOTED_CHARACTERS ? place.column - QUOTED_CHARACTERS / 2 : 1;
    const char *text = place.text;
    int32_t column = 1;
    for (; column < first && *text != '\0'; column++) {
        utf8_skip(&text);
    }
    if (*text == '\0') {
        return;
    }
    const size_t length = strlen(text);
    const bool is_valid = utf8_valid_size(text, length) == length;
    buffer_append_text(out, "    ");
    for (; column < first + QUOTED_CHARACTERS && *text != '\0'; column++) {
        const char *start = text;
        const size_t size = utf8_skip(&text);
        if (utf8_is_control(start) || (!is_valid && utf8_valid_size(start, size) < size)) {
            buffer_append_text(out, *start == '\t' ? " " : UTF8_REPLACEMENT);
        } else {
            buffer_append(out, start, size);
        }
    }
    buffer_append_text(out, *text == '\0' ? "\n" : "...\n");
    if (place.column > 0) {
        buffer_format(out, "    %*s^\n", place.column - first, "");
    }
}

static void format_one(const Diagnostic *item, Buffer *out)
{
    string_append_for_terminal(out, item->place.file != NULL ? item->place.file : "cinderhold");
    if (item->place.line > 0) {
        buffer_format(out, ":%d:%d", item->place.line,
                      item->place.column > 0 ? item->place.column : 1);
    }
    buffer_append_text(out, item->severity == SEVERITY_ERROR ? ": error: " : ": warning: ");
    string_append_for_terminal(out, item->message);
    buffer_append_text(out, "\n");
    if (item->place.text != NULL) {
        format_quote(item->place, out);
    }
    if (item->hint != NULL) {
        buffer_append_text(out, "    hint: ");
        string_append_for_terminal(out, item->hint);
        buffer_append_text(out, "\n");
    }
}

void diagnostics_format(const Diagnostics *list, Buffer *out)
{
    for (size_t i = 0; i < list->count; i++) {
        format_one(&list->items[i], out);
    }
    if (list->errors + list->warnings > list->count) {
        buffer_format(out, "and %zu more\n", list->errors + list->warnings - list->count);
    }
}

void diagnostics_move(Diagnostics *from, Severity worst, Diagnostics *to)
{
    for (size_t i = 0; i < from->count; i++) {
        const Diagnostic *item = &from->items[i];
        diagnostics_add(to, item->severity < worst ? item->severity : worst, item->place, "%s",
                        item->message);
        if (item->hint != NULL) {
            diagnostics_hint(to, "%s", item->hint);
        }
    }
    diagnostics_free(from);
}

void diagnostics_free(Diagnostics *list)
{
    free(list->items);
    arena_free(&list->arena);
    *list = (Diagnostics){0};
}
