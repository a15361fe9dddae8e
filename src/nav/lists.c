#include "cinderhold/nav/lists.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

void int_list_add(IntList *list, int32_t value)
{
    if ((size_t)list->count == list->capacity) {
        list->items =
            memory_reserve(list->items, &list->capacity, (size_t)list->count + 1, sizeof(int32_t));
    }
    list->items[list->count++] = value;
}

void int_list_add_pair(IntList *list, int32_t first, int32_t second)
{
    int_list_add(list, first);
    int_list_add(list, second);
}

Lists lists_from_pairs(const IntList *pairs, int32_t list_count)
{
    const int32_t pair_count = pairs->count / 2;
    const Lists lists = {memory_alloc((size_t)list_count + 1, sizeof(int32_t)),
                         memory_alloc((size_t)pair_count, sizeof(int32_t))};
    for (int32_t i = 0; i < pair_count; i++) {
        lists.starts[pairs->items[2 * i]]++;
    }
    for (int32_t list = 1; list <= list_count; list++) {
        lists.starts[list] += lists.starts[list - 1];
    }
    for (int32_t i = pair_count - 1; i >= 0; i--) {
        lists.items[--lists.starts[pairs->items[2 * i]]] = pairs->items[2 * i + 1];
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

/* Appends the nodes that it comes to for the first time, each after all that it leads on to. */
static void search_deep(const Lists *lists, int32_t start, int32_t *next, IntList *stack,
                        IntList *done)
{
    next[start] = lists->starts[start];
    int_list_add(stack, start);
    while (stack->count > 0) {
        const int32_t node = stack->items[stack->count - 1];
        if (next[node] == lists->starts[node + 1]) {
            int_list_add(done, node);
            stack->count--;
            continue;
        }
        const int32_t other = lists->items[next[node]++];
        if (next[other] < 0) {
            next[other] = lists->starts[other];
            int_list_add(stack, other);
        }
    }
}

/* Kosaraju's method. */
int32_t *graph_number_circuits(const IntList *pairs, int32_t node_count)
{
    IntList reversed = {0};
    IntList stack = {0};
    IntList orders[2] = {{0}};
    int32_t *numbers = memory_alloc((size_t)node_count, sizeof *numbers);
    int32_t *next = memory_alloc((size_t)node_count, sizeof *next);
    for (int32_t i = 0; i < pairs->count; i++) {
        int_list_add(&reversed, pairs->items[i ^ 1]);
    }
    for (int32_t pass = 0; pass < 2; pass++) {
        Lists lists = lists_from_pairs(pass == 0 ? pairs : &reversed, node_count);
        memset(next, UINT8_MAX, (size_t)node_count * sizeof *next);
        for (int32_t i = orders[0].count - 1 + (pass == 0) * node_count; i >= 0; i--) {
            const int32_t start = pass == 0 ? i : orders[0].items[i];
            int32_t found = orders[pass].count;
            if (next[start] < 0) {
                search_deep(&lists, start, next, &stack, &orders[pass]);
            }
            for (; found < orders[pass].count; found++) {
                numbers[orders[pass].items[found]] = start;
            }
        }
        lists_free(&lists);
    }
    free(reversed.items);
    free(stack.items);
    free(orders[0].items);
    free(orders[1].items);
    free(next);
    return numbers;
}
