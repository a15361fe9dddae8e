#include "cinderhold/base/aligned.h"

#include <stdint.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"

/* The byte before the aligned memory says how far back the real block starts. */
void *aligned_create(size_t count, size_t item_size)
{
    uint8_t *block = memory_alloc(count * item_size + CACHE_LINE, 1);
    const size_t skipped = CACHE_LINE - (uintptr_t)block % CACHE_LINE;
    block[skipped - 1] = (uint8_t)skipped;
    return block + skipped;
}

void aligned_free(void *memory)
{
    if (memory != NULL) {
        uint8_t *bytes = memory;
        free(bytes - bytes[-1]);
    }
}
