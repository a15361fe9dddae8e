/* The hash table: it numbers distinct keys from 0, in the order that they are first met. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cinderhold/base/arena.h"

/* Zeroed, it is empty and ready for strings. For keys of one fixed size, set `key_size` first. */
typedef struct {
    size_t key_size;
    int32_t count;
    uint8_t *keys;  /* by number: the keys, or pointers to copies of the strings */
    int32_t *slots; /* one more than a number; 0 is free */
    size_t capacity, slot_count;
    Arena arena;
} Interner;

/* The key's number. One that is new gets the number that `count` had. */
int32_t interner_add(Interner *interner, const void *key);

/* Adds the key, and says whether it was new. */
bool interner_insert(Interner *interner, const void *key);

/* -1 if it is not there. */
int32_t interner_find(const Interner *interner, const void *key);

/* A string lasts as long as the table, and any other key until the next addition. */
NEVER_NULL const void *interner_key(const Interner *interner, int32_t number);
void interner_free(Interner *interner);

uint64_t hash_bytes(const void *bytes, size_t size);
