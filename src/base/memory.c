#include "cinderhold/base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *memory_alloc(size_t count, size_t item_size)
{
    void *items = count == 0 || item_size == 0 ? calloc(1, 1) : calloc(count, item_size);
    if (items == NULL) {
        abort();
    }
    return items;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 4 / item_size) {
        abort();
    }
    const size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = doubled > needed ? doubled : needed;
    void *grown = realloc(items, *capacity * item_size);
    if (grown == NULL) {
        abort();
    }
    return grown;
}
