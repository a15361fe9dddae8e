/* Memory that is all released at once. A zeroed Arena is empty and ready. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "cinderhold/base/attributes.h"

typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for any type. */
NEVER_NULL void *arena_alloc(Arena *arena, size_t count, size_t item_size);
NEVER_NULL void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_size);

/* Copies of text, with a terminating zero. */
NEVER_NULL char *arena_string(Arena *arena, const char *text);
NEVER_NULL char *arena_folded(Arena *arena, const char *text); /* in lower case */
NEVER_NULL char *arena_substring(Arena *arena, const char *text, size_t length);
NEVER_NULL char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
NEVER_NULL char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

void arena_free(Arena *arena);
