/* The baker has nothing to save when something fails: it says why and stops. */
#pragma once

_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));
