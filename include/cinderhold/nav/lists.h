/* The small containers that searches are made of. Each is empty and ready when zeroed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Numbers in the order that they were added. Release `items` with free(). */
typedef struct {
    int32_t *items;
    int32_t count;
    size_t capacity;
} Numbers;

void numbers_add(Numbers *numbers, int32_t value);

/* Many lists in one array: list i runs from items[starts[i]] to just before items[starts[i+1]]. */
typedef struct {
    int32_t *starts, *items;
} Lists;

/* `at` is the name of an index into `items` that the loop declares. */
#define FOR_EACH_IN_LIST(at, lists, list)                                                          \
    for (int32_t at = (lists).starts[list]; (at) < (lists).starts[(list) + 1]; (at)++)

/* `pairs` holds a list's index and an item by turns. The items keep their order. */
Lists lists_from_pairs(const int32_t *pairs, int32_t pair_count, int32_t list_count);
void lists_free(Lists *lists);

/* Numbers keys of one size from 0, in the order that they are first met. Set `key_size` first. */
typedef struct {
    size_t key_size;
    uint8_t *keys;
    int32_t count;
    size_t capacity, slot_count;
    int32_t *slots;
} Interner;

/* The key is new when the result equals `count` as it was. */
int32_t interner_add(Interner *interner, const void *key);

/* Good until the next addition. */
const void *interner_key(const Interner *interner, int32_t index);
void interner_free(Interner *interner);
