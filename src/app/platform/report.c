#include "platform/report.h"

#include <stdio.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/files.h"

enum { ERRORS_SHOWN = 4 };

PRINTF_LIKE(2, 0) static void report(const char *severity, const char *format, va_list arguments)
{
    Arena arena = {0};
    Buffer line = {0};
    string_append_for_terminal(&line, arena_vformat(&arena, format, arguments));
    fprintf(stderr, "cinderhold: %s: %s\n", severity, buffer_text(&line));
    fflush(stderr); /* which is buffered on Windows */
    buffer_free(&line);
    arena_free(&arena);
}

void report_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("error", format, arguments);
    va_end(arguments);
}

void report_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("warning", format, arguments);
    va_end(arguments);
}

bool report_diagnostics(Diagnostics *diagnostics)
{
    bool clean = diagnostics->errors == 0;
    Buffer text = {0};
    diagnostics_format(diagnostics, &text);
    fputs(buffer_text(&text), stderr);
    fflush(stderr);
    buffer_free(&text);
    diagnostics_free(diagnostics);
    *diagnostics = (Diagnostics){0};
    return clean;
}

void report_describe_errors(const Diagnostics *diagnostics, Buffer *text)
{
    size_t shown = 0;
    for (size_t i = 0; i < diagnostics->count && shown < ERRORS_SHOWN; i++) {
        const Diagnostic *fault = &diagnostics->items[i];
        if (fault->severity != SEVERITY_ERROR) {
            continue;
        }
        buffer_append_text(text, shown++ > 0 ? "\n\n" : "");
        if (fault->place.file != NULL) {
            buffer_append_text(text, path_name(fault->place.file));
            if (fault->place.line > 0) {
                buffer_format(text, ", line %d, column %d", fault->place.line,
                              int_max(fault->place.column, 1));
            }
            buffer_append_text(text, ": ");
        }
        buffer_append_text(text, fault->message);
        if (fault->hint != NULL) {
            buffer_format(text, "\nHint: %s", fault->hint);
        }
    }
    if (diagnostics->errors > shown) {
        buffer_format(text, "\n\n...and %zu more", diagnostics->errors - shown);
    }
}
