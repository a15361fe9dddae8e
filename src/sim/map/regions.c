#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "map/fixtures.h"

int32_t regions_number(int32_t *cells, int32_t width, int32_t height)
{
    const int32_t cell_count = width * height;
    bool *numbered = memory_alloc((size_t)cell_count, sizeof *numbered);
    CellIndex *stack = memory_alloc((size_t)cell_count, sizeof *stack);
    int32_t count = 0;
    for (CellIndex start = 0; start < cell_count; start++) {
        const int32_t class = cells[start];
        if (class == NONE || numbered[start]) {
            continue;
        }
        int32_t depth = 0;
        stack[depth++] = start;
        numbered[start] = true;
        while (depth > 0) {
            const CellIndex cell = stack[--depth];
            cells[cell] = count;
            for (Face face = 0; face < FACE_COUNT; face++) {
                const int32_t x = cell % width + face_step(face).x;
                const int32_t y = cell / width + face_step(face).y;
                const CellIndex next = y * width + x;
                if (x >= 0 && x < width && y >= 0 && y < height && !numbered[next] &&
                    cells[next] == class) {
                    numbered[next] = true;
                    stack[depth++] = next;
                }
            }
        }
        count++;
    }
    free(numbered);
    free(stack);
    return count;
}
