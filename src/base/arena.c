#include "cinderhold/base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

enum { BLOCK_BYTES = 16384, ALIGNMENT = _Alignof(max_align_t) };

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    _Alignas(max_align_t) uint8_t bytes[];
};

static struct ArenaBlock *add_block(Arena *arena, size_t needed)
{
    const size_t size = needed > BLOCK_BYTES / 4 ? needed : BLOCK_BYTES;
    struct ArenaBlock *block = memory_alloc(1, sizeof *block + size);
    block->size = size;
    /* A block made for one large item goes second, so that the first can still be filled. */
    struct ArenaBlock **place =
        size == needed && arena->newest != NULL ? &arena->newest->older : &arena->newest;
    block->older = *place;
    *place = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t item_size)
{
    if (item_size != 0 && count > SIZE_MAX / 2 / item_size) {
        abort();
    }
    const size_t size = (count * item_size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct ArenaBlock *block = arena->newest;
    if (block == NULL || block->size - block->used < size) {
        block = add_block(arena, size);
    }
    block->used += size;
    return block->bytes + block->used - size;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_size)
{
    void *copy = arena_alloc(arena, count, item_size);
    return count == 0 ? copy : memcpy(copy, items, count * item_size);
}

char *arena_string(Arena *arena, const char *text)
{
    return arena_substring(arena, text, strlen(text));
}

char *arena_folded(Arena *arena, const char *text)
{
    char *copy = arena_string(arena, text);
    for (char *at = copy; *at != '\0'; at++) {
        *at = string_lower(*at);
    }
    return copy;
}

char *arena_substring(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);
    return length == 0 ? copy : memcpy(copy, text, length);
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    const size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena)
{
    /* The arena may itself lie in one of its blocks. */
    struct ArenaBlock *block = arena->newest;
    arena->newest = NULL;
    while (block != NULL) {
        struct ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}
