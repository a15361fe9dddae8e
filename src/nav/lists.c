#include "cinderhold/nav/lists.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

void numbers_add(Numbers *numbers, int32_t value)
{
    if ((size_t)numbers->count == numbers->capacity) {
        numbers->items = memory_reserve(numbers->items, &numbers->capacity,
                                        (size_t)numbers->count + 1, sizeof(int32_t));
    }
    numbers->items[numbers->count++] = value;
}

Lists lists_from_pairs(const int32_t *pairs, int32_t pair_count, int32_t list_count)
{
    const Lists lists = {memory_alloc((size_t)list_count + 1, sizeof(int32_t)),
                         memory_alloc((size_t)pair_count, sizeof(int32_t))};
    for (int32_t i = 0; i < pair_count; i++) {
        lists.starts[pairs[2 * i]]++;
    }
    for (int32_t list = 1; list <= list_count; list++) {
        lists.starts[list] += lists.starts[list - 1];
    }
    for (int32_t i = pair_count - 1; i >= 0; i--) {
        lists.items[--lists.starts[pairs[2 * i]]] = pairs[2 * i + 1];
    }
    return lists;
}

void lists_free(Lists *lists)
{
    free(lists->starts);
    free(lists->items);
    *lists = (Lists){0};
}

const void *interner_key(const Interner *interner, int32_t index)
{
    return interner->keys + (size_t)index * interner->key_size;
}

/* The slot that holds one more than the key's number, or the empty one where that belongs. */
static int32_t *find_slot(const Interner *interner, const uint8_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < interner->key_size; i++) {
        hash = (hash + key[i] + 1) * 0x9E3779B97F4A7C15U;
    }
    for (size_t at = (size_t)(hash >> 32);; at++) {
        int32_t *slot = &interner->slots[at & (interner->slot_count - 1)];
        if (*slot == 0 || memcmp(interner_key(interner, *slot - 1), key, interner->key_size) == 0) {
            return slot;
        }
    }
}

static void grow_slots(Interner *interner)
{
    free(interner->slots);
    interner->slot_count = interner->slot_count == 0 ? 64 : 4 * interner->slot_count;
    interner->slots = memory_alloc(interner->slot_count, sizeof(int32_t));
    for (int32_t i = 0; i < interner->count; i++) {
        *find_slot(interner, interner_key(interner, i)) = i + 1;
    }
}

int32_t interner_add(Interner *interner, const void *key)
{
    const size_t count = (size_t)interner->count;
    if (2 * count >= interner->slot_count) {
        grow_slots(interner);
    }
    int32_t *slot = find_slot(interner, key);
    if (*slot == 0) {
        interner->keys =
            memory_reserve(interner->keys, &interner->capacity, count + 1, interner->key_size);
        memcpy(interner->keys + count * interner->key_size, key, interner->key_size);
        *slot = ++interner->count;
    }
    return *slot - 1;
}

void interner_free(Interner *interner)
{
    free(interner->keys);
    free(interner->slots);
    *interner = (Interner){.key_size = interner->key_size};
}
