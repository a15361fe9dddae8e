#include "cinderhold/base/spill.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

Spill spill_create(int32_t width, int32_t height, SpillTest *may_enter, const void *context)
{
    const size_t area = (size_t)width * (size_t)height;
    return (Spill){.width = width,
                   .height = height,
                   .may_enter = may_enter,
                   .context = context,
                   .reached = memory_alloc(area, sizeof(bool)),
                   .cells = memory_alloc(area, sizeof(int32_t))};
}

void spill_free(Spill *spill)
{
    free(spill->reached);
    free(spill->cells);
    *spill = (Spill){0};
}

void spill_add(Spill *spill, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= spill->width || y >= spill->height) {
        return;
    }
    const int32_t cell = y * spill->width + x;
    if (!spill->reached[cell] && spill->may_enter(spill->context, x, y)) {
        spill->reached[cell] = true;
        spill->cells[spill->count++] = cell;
    }
}

void spill_add_edges(Spill *spill)
{
    for (int32_t x = 0; x < spill->width; x++) {
        spill_add(spill, x, 0);
        spill_add(spill, x, spill->height - 1);
    }
    for (int32_t y = 0; y < spill->height; y++) {
        spill_add(spill, 0, y);
        spill_add(spill, spill->width - 1, y);
    }
}

void spill_spread(Spill *spill)
{
    for (; spill->spread_count < spill->count; spill->spread_count++) {
        const int32_t x = spill->cells[spill->spread_count] % spill->width;
        const int32_t y = spill->cells[spill->spread_count] / spill->width;
        spill_add(spill, x + 1, y);
        spill_add(spill, x, y - 1);
        spill_add(spill, x - 1, y);
        spill_add(spill, x, y + 1);
    }
}
