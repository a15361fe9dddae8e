#include "name_table.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

uint64_t name_hash(const char *name)
{
    uint64_t hash = 0xCBF29CE484222325; /* FNV-1a */
    for (; *name != '\0'; name++) {
        hash = (hash ^ (uint8_t)*name) * 0x100000001B3;
    }
    return hash ^ hash >> 32;
}

char *name_fold(Arena *arena, const char *name)
{
    char *copy = arena_string(arena, name);
    for (char *at = copy; *at != '\0'; at++) {
        *at = string_lower(*at);
    }
    return copy;
}

static uint32_t *find_slot(const NameTable *table, const char *name)
{
    size_t at = (size_t)name_hash(name) & (table->slot_count - 1);
    while (table->slots[at] != 0 && strcmp(table->names[table->slots[at] - 1], name) != 0) {
        at = (at + 1) & (table->slot_count - 1);
    }
    return &table->slots[at];
}

int32_t name_table_find(const NameTable *table, const char *name)
{
    return table->count == 0 ? -1 : (int32_t)*find_slot(table, name) - 1;
}

int32_t name_table_add(NameTable *table, const char *name)
{
    if (table->count * 2 >= table->slot_count) {
        free(table->slots);
        table->slot_count = table->slot_count == 0 ? 64 : table->slot_count * 2;
        table->slots = memory_alloc(table->slot_count, sizeof(uint32_t));
        for (size_t i = 0; i < table->count; i++) {
            *find_slot(table, table->names[i]) = (uint32_t)i + 1;
        }
    }
    uint32_t *slot = find_slot(table, name);
    if (*slot == 0) {
        table->names =
            memory_reserve(table->names, &table->capacity, table->count + 1, sizeof(const char *));
        table->names[table->count++] = arena_string(&table->arena, name);
        *slot = (uint32_t)table->count;
    }
    return (int32_t)*slot - 1;
}

void name_table_free(NameTable *table)
{
    free(table->names);
    free(table->slots);
    arena_free(&table->arena);
    *table = (NameTable){0};
}
