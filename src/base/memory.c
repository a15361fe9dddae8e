/* NOLINTNEXTLINE(bugprone-reserved-identifier): this is how madvise() is asked for. */
#define _DEFAULT_SOURCE

#include "cinderhold/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

/* When glibc's calloc() reuses memory it writes to every page. The kernel can clear them for less,
 * by taking them back. */
static void *allocate_zeros(size_t count, size_t item_size)
{
#if defined(__GLIBC__) && defined(__linux__)
    enum { LARGE = 1 << 20 };
    size_t size = 0;
    if (!__builtin_mul_overflow(count, item_size, &size) && size >= LARGE) {
        uint8_t *bytes = malloc(size);
        if (bytes == NULL) {
            return NULL;
        }
        const size_t page = (size_t)sysconf(_SC_PAGESIZE);
        const size_t head = (page - (uintptr_t)bytes % page) % page;
        const size_t pages = (size - head) / page * page;
        const size_t cleared = madvise(bytes + head, pages, MADV_DONTNEED) == 0 ? pages : 0;
        memset(bytes, 0, head);
        memset(bytes + head + cleared, 0, size - head - cleared);
        return bytes;
    }
#endif
    return calloc(count, item_size);
}

void *memory_alloc(size_t count, size_t item_size)
{
    void *items = count == 0 || item_size == 0 ? calloc(1, 1) : allocate_zeros(count, item_size);
    if (items == NULL) {
        abort();
    }
    return items;
}

void *memory_copy(const void *items, size_t count, size_t item_size)
{
    void *copy = memory_alloc(count, item_size);
    return count == 0 ? copy : memcpy(copy, items, count * item_size);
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

void memory_share_heap(void)
{
#if defined(__GLIBC__)
    mallopt(M_ARENA_MAX, 1);
#endif
}

void memory_give_back(void)
{
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}
