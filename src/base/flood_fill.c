#include "cinderhold/base/flood_fill.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

FloodFill flood_fill_create(int32_t width, int32_t height, FloodFillTest *may_enter,
                            const void *context)
{
    const size_t area = (size_t)width * (size_t)height;
    return (FloodFill){.width = width,
                       .height = height,
                       .may_enter = may_enter,
                       .context = context,
                       .reached = memory_alloc(area, sizeof(bool)),
                       .cells = memory_alloc(area, sizeof(int32_t))};
}

void flood_fill_free(FloodFill *fill)
{
    free(fill->reached);
    free(fill->cells);
    *fill = (FloodFill){0};
}

void flood_fill_add(FloodFill *fill, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= fill->width || y >= fill->height) {
        return;
    }
    const int32_t cell = y * fill->width + x;
    if (!fill->reached[cell] && fill->may_enter(fill->context, x, y)) {
        fill->reached[cell] = true;
        fill->cells[fill->count++] = cell;
    }
}

void flood_fill_add_edges(FloodFill *fill)
{
    for (int32_t x = 0; x < fill->width; x++) {
        flood_fill_add(fill, x, 0);
        flood_fill_add(fill, x, fill->height - 1);
    }
    for (int32_t y = 0; y < fill->height; y++) {
        flood_fill_add(fill, 0, y);
        flood_fill_add(fill, fill->width - 1, y);
    }
}

void flood_fill_spread(FloodFill *fill)
{
    for (; fill->spread_count < fill->count; fill->spread_count++) {
        const int32_t x = fill->cells[fill->spread_count] % fill->width;
        const int32_t y = fill->cells[fill->spread_count] / fill->width;
        flood_fill_add(fill, x + 1, y);
        flood_fill_add(fill, x, y - 1);
        flood_fill_add(fill, x - 1, y);
        flood_fill_add(fill, x, y + 1);
    }
}
