/* Assertions about diagnostics. Each empties the list. */
#pragma once

#include "cinderhold/base/diagnostics.h"

/* `part` is in the list as users would see it, such as "a.cmap:3:5: error: unknown". */
#define assert_fault(diagnostics, part) check_fault(diagnostics, part, __FILE__, __LINE__)

/* Not even a warning. */
#define assert_no_faults(diagnostics) check_fault(diagnostics, NULL, __FILE__, __LINE__)

/* Warnings are allowed. */
void require_no_errors(Diagnostics *diagnostics);

void check_fault(Diagnostics *diagnostics, const char *part, const char *file, int line);
