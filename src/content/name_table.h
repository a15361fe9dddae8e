/* Gives each distinct string a number, counting from 0. A zeroed table is empty and ready. */
#pragma once

#include <stdint.h>

#include "cinderhold/base/arena.h"

typedef struct {
    const char **names; /* copies, by number */
    size_t count, capacity;
    uint32_t *slots; /* one more than a number; 0 is free */
    size_t slot_count;
    Arena arena;
} NameTable;

/* -1 if it is not there. */
int32_t name_table_find(const NameTable *table, const char *name);

/* A name that is new gets the number that `count` had. */
int32_t name_table_add(NameTable *table, const char *name);
void name_table_free(NameTable *table);

uint64_t name_hash(const char *name);

/* A copy in lower case. */
NEVER_NULL char *name_fold(Arena *arena, const char *name);
