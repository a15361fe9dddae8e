#include "cinderhold/nav/lists.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

void int_list_add(IntList *list, int32_t value)
{
    if ((size_t)list->count == list->capacity) {
        list->items =
            memory_reserve(list->items, &list->capacity, (size_t)list->count + 1, sizeof(int32_t));
    }
    list->items[list->count++] = value;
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

void lists_spread(const Lists *lists, bool *marks, int32_t list_count)
{
    IntList queue = {0};
    for (int32_t list = 0; list < list_count; list++) {
        if (marks[list]) {
            int_list_add(&queue, list);
        }
    }
    for (int32_t i = 0; i < queue.count; i++) {
        FOR_EACH_IN_LIST (at, *lists, queue.items[i]) {
            if (!marks[lists->items[at]]) {
                marks[lists->items[at]] = true;
                int_list_add(&queue, lists->items[at]);
            }
        }
    }
    free(queue.items);
}
