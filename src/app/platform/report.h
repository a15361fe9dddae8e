/* Everything that the program says on standard error. All of it is safe for a terminal. */
#pragma once

#include "cinderhold/base/diagnostics.h"

/* One line, as "cinderhold: error: ...". */
void report_error(const char *format, ...) PRINTF_LIKE(1, 2);
void report_warning(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints the list and empties it. Returns true when it held no errors. */
bool report_diagnostics(Diagnostics *diagnostics);

/* Appends the first few errors, in words for the window. */
void report_describe_errors(const Diagnostics *diagnostics, Buffer *text);
