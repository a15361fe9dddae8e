/* The small containers that searches are made of. Each is empty and ready when zeroed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cinderhold/base/interner.h"

/* Numbers in the order that they were added. Release `items` with free(). */
typedef struct {
    int32_t *items;
    int32_t count;
    size_t capacity;
} IntList;

void int_list_add(IntList *list, int32_t value);
void int_list_add_pair(IntList *list, int32_t first, int32_t second);

/* Many lists in one array: list i runs from items[starts[i]] to just before items[starts[i+1]]. */
typedef struct {
    int32_t *starts, *items;
} Lists;

/* `at` is the name of an index into `items` that the loop declares. */
#define FOR_EACH_IN_LIST(at, lists, list)                                                          \
    for (int32_t at = (lists).starts[list]; (at) < (lists).starts[(list) + 1]; (at)++)

/* `pairs` holds a list's index and an item by turns. The items keep their order. */
Lists lists_from_pairs(const IntList *pairs, int32_t list_count);
void lists_free(Lists *lists);

/* Takes the lists as a graph, and marks all that can be reached from what is marked already. */
void lists_spread(const Lists *lists, bool *marks, int32_t list_count);

/* Numbers the nodes of such a graph so that two are alike only if each leads to the other. `pairs`
 * holds its edges. Release the numbers with free(). */
int32_t *graph_number_circuits(const IntList *pairs, int32_t node_count);
