#include "platform/report.h"

#include <stdio.h>

#include "cinderhold/base/strings.h"

PRINTF_LIKE(2, 0) static void report(const char *severity, const char *format, va_list arguments)
{
    Arena arena = {0};
    Buffer line = {0};
    string_append_for_terminal(&line, arena_vformat(&arena, format, arguments));
    fprintf(stderr, "cinderhold: %s: %s\n", severity, buffer_text(&line));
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
    buffer_free(&text);
    diagnostics_free(diagnostics);
    *diagnostics = (Diagnostics){0};
    return clean;
}
