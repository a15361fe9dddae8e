/* The baker has nothing to save when something fails: it says why and stops. */
#pragma once

#include <stddef.h>

_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Zeroed memory, to be given to free(). Never NULL. */
void *allocate(size_t count, size_t size);

/* Resizes a block, which may be NULL. Never returns NULL. */
void *reallocate(void *block, size_t count, size_t size);
