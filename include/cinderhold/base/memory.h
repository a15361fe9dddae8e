/* Heap memory. Every size is bounded by a limit on input before it is asked for, so running out
 * means that the machine has none left, and these abort rather than return null. */
#pragma once

#include <stddef.h>

#include "cinderhold/base/attributes.h"

/* Zeroed. Release it with free(). The pages of a large block cost nothing until they are used. */
NEVER_NULL void *memory_alloc(size_t count, size_t item_size);

NEVER_NULL void *memory_copy(const void *items, size_t count, size_t item_size);

/* Returns `items`, or a moved copy, with room for `needed` items. New room is not zeroed. */
NEVER_NULL void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* For the start of a program: what one thread frees, any other may then use. */
void memory_share_heap(void);

/* Returns freed memory to the system. */
void memory_give_back(void);
