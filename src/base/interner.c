#include "cinderhold/base/interner.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

uint64_t hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325; /* FNV-1a */
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    }
    return hash ^ hash >> 32;
}

const void *interner_key(const Interner *interner, int32_t number)
{
    const void *keys = interner->keys;
    return interner->key_size > 0 ? (const char *)keys + (size_t)number * interner->key_size
                                  : ((const char *const *)keys)[number];
}

/* The slot that holds the key's number, or the free one where that belongs. */
static int32_t *find_slot(const Interner *interner, const void *key)
{
    const size_t size = interner->key_size;
    for (size_t at = (size_t)hash_bytes(key, size > 0 ? size : strlen(key));; at++) {
        int32_t *slot = &interner->slots[at & (interner->slot_count - 1)];
        const void *other = *slot != 0 ? interner_key(interner, *slot - 1) : NULL;
        if (other == NULL || (size > 0 ? memcmp(other, key, size) : strcmp(other, key)) == 0) {
            return slot;
        }
    }
}

int32_t interner_find(const Interner *interner, const void *key)
{
    return interner->count == 0 ? -1 : *find_slot(interner, key) - 1;
}

int32_t interner_add(Interner *interner, const void *key)
{
    const size_t count = (size_t)interner->count;
    if (2 * count >= interner->slot_count) {
        free(interner->slots);
        interner->slot_count = count == 0 ? 64 : 4 * interner->slot_count;
        interner->slots = memory_alloc(interner->slot_count, sizeof(int32_t));
        for (int32_t i = 0; i < interner->count; i++) {
            *find_slot(interner, interner_key(interner, i)) = i + 1;
        }
    }
    int32_t *slot = find_slot(interner, key);
    if (*slot == 0) {
        const char *copy = interner->key_size == 0 ? arena_string(&interner->arena, key) : NULL;
        const size_t size = copy != NULL ? sizeof copy : interner->key_size;
        interner->keys = memory_reserve(interner->keys, &interner->capacity, count + 1, size);
        memcpy(interner->keys + count * size, copy != NULL ? (const void *)&copy : key, size);
        *slot = ++interner->count;
    }
    return *slot - 1;
}

bool interner_insert(Interner *interner, const void *key)
{
    const int32_t count = interner->count;
    return interner_add(interner, key) == count;
}

void interner_free(Interner *interner)
{
    free(interner->keys);
    free(interner->slots);
    arena_free(&interner->arena);
    *interner = (Interner){.key_size = interner->key_size};
}
