#include "light/shadows.h"

#define PENUMBRA_CELLS 0.35F
#define LEDGE_PENUMBRA_CELLS 0.45F /* how far under a ledge a line must pass to be wholly dark */

/* A box on the map, measured from the corner of the cell being lit, or half of one. */
typedef struct {
    Point centre, half;
    Point in; /* across the cut, into the half; zero for a whole box */
} Occluder;

/* A shape hides half of the lamp from a line that grazes it. The shares of several are summed, so
 * that a line along the seam between two walls is wholly blocked. */
static void cover_of_box(const Sightlines *lines, const Exposure *exposure, Occluder shape,
                         float *restrict cover)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float x = lines->x[i];
        const float y = lines->y[i];
        const float to_x = shape.centre.x - exposure->sample_x[i];
        const float to_y = shape.centre.y - exposure->sample_y[i];
        const float overlap = float_min(fabsf(x) / 2 + shape.half.x - fabsf(to_x - x / 2),
                                        fabsf(y) / 2 + shape.half.y - fabsf(to_y - y / 2));
        const float miss =
            fabsf(x * to_y - y * to_x) - shape.half.x * fabsf(y) - shape.half.y * fabsf(x);
        const float hidden = float_clamp(0.5F - miss * lines->per_penumbra[i], 0, 1);
        cover[i] = overlap > 1e-3F ? hidden : 0;
    }
}

/* Takes from a cell's cover what its empty half gave. */
static void cut_cover(const Sightlines *lines, const Exposure *exposure, Occluder shape,
                      float *restrict cover)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float x = lines->x[i];
        const float y = lines->y[i];
        const float to_x = shape.centre.x - exposure->sample_x[i];
        const float to_y = shape.centre.y - exposure->sample_y[i];
        const float onward = shape.in.x * x + shape.in.y * y;
        const float inside = float_max(onward, 0) - (shape.in.x * to_x + shape.in.y * to_y);
        const float aside = x * to_y - y * to_x;
        const float ends = DIAGONAL * fabsf(onward);
        const float apex = DIAGONAL * (x * shape.in.y - y * shape.in.x);
        const float miss =
            float_max(aside + float_min(-ends, apex), -aside - float_max(ends, apex));
        const float hidden = float_clamp(0.5F - miss * lines->per_penumbra[i], 0, 1);
        cover[i] = inside > 1e-3F ? float_min(hidden, cover[i]) : 0;
    }
}

/* The shares of the way along each line at which it enters a cell, and leaves it. */
static void find_passage(const Sightlines *lines, const Exposure *exposure, Occluder shape,
                         float *restrict enters, float *restrict leaves)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float x = (shape.centre.x - exposure->sample_x[i]) * lines->per_x[i];
        const float y = (shape.centre.y - exposure->sample_y[i]) * lines->per_y[i];
        const float half_x = fabsf(lines->per_x[i]) / 2;
        const float half_y = fabsf(lines->per_y[i]) / 2;
        enters[i] = float_clamp(float_max(x - half_x, y - half_y), 0, 1);
        leaves[i] = float_clamp(float_min(x + half_x, y + half_y), 0, 1);
    }
}

/* Narrows those to a half. */
static void cut_passage(const Sightlines *lines, const Exposure *exposure, Occluder shape,
                        float *restrict enters, float *restrict leaves)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float to_x = shape.centre.x - exposure->sample_x[i];
        const float to_y = shape.centre.y - exposure->sample_y[i];
        const float onward = shape.in.x * lines->x[i] + shape.in.y * lines->y[i];
        const float cut = float_clamp(
            (shape.in.x * to_x + shape.in.y * to_y) / (fabsf(onward) > 1e-4F ? onward : 1), 0, 1);
        enters[i] = float_max(enters[i], onward > 1e-4F ? cut : 0);
        leaves[i] = float_min(leaves[i], onward < -1e-4F ? cut : 1);
    }
}

/* Hides the lamp from the lines that pass under a sector's floor or over its roof. */
static void cast_shadow(Sightlines *lines, const Exposure *exposure, float lamp, Occluder shape,
                        Sector sector)
{
    const float roof = sector.sky ? INFINITY : sector.ceiling;
    if (!sector.wall && sector.floor <= float_min(lamp, exposure->heights[lines->first_layer]) &&
        roof >= float_max(lamp, exposure->heights[lines->last_layer])) {
        return;
    }
    float cover[EXPOSED_SAMPLES];
    cover_of_box(lines, exposure, shape, cover);
    if (shape.in.x != 0) {
        cut_cover(lines, exposure, shape, cover);
    }
    if (sector.wall) {
        for (int32_t layer = lines->first_layer; layer <= lines->last_layer; layer++) {
            for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
                lines->clear[layer][i] -= cover[i];
            }
        }
        return;
    }
    float enters[EXPOSED_SAMPLES];
    float leaves[EXPOSED_SAMPLES];
    find_passage(lines, exposure, shape, enters, leaves);
    if (shape.in.x != 0) {
        cut_passage(lines, exposure, shape, enters, leaves);
    }
    for (int32_t layer = lines->first_layer; layer <= lines->last_layer; layer++) {
        const float from = exposure->heights[layer];
        if (sector.floor <= float_min(lamp, from) && roof >= float_max(lamp, from)) {
            continue;
        }
        for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
            const float one = float_mix(from, lamp, enters[i]);
            const float other = float_mix(from, lamp, leaves[i]);
            const float buried =
                float_max(sector.floor - float_min(one, other), float_max(one, other) - roof);
            lines->clear[layer][i] -=
                cover[i] * float_clamp(buried * (1 / LEDGE_PENUMBRA_CELLS), 0, 1);
        }
    }
}

static void cast_shadows_of_cell(Sightlines *lines, const Exposure *exposure, float lamp,
                                 int32_t dx, int32_t dy)
{
    const Grid *grid = exposure->grid;
    const int32_t x = exposure->x + dx;
    const int32_t y = exposure->y + dy;
    const CellMask blocks = grid_blocks(grid, x, y);
    Occluder shape = {{(float)dx + 0.5F, (float)dy + 0.5F}, {0.5F, 0.5F}};
    if (blocks & BLOCK_CUT) {
        for (Half half = HALF_WEST; half < HALF_COUNT; half++) {
            shape.in = cut_normal(cut_of_cell(grid, x, y), half);
            cast_shadow(lines, exposure, lamp, shape, sector_at_rest(grid, x, y, half));
        }
    } else if (!grid->flat || blocks & BLOCK_WALL) {
        cast_shadow(lines, exposure, lamp, shape, sector_at_rest(grid, x, y, HALF_WEST));
    }
    const Door *door = blocks & BLOCK_DOOR ? grid_door(grid, x, y) : NULL;
    if (door != NULL && (!exposure->through_open_doors || door->opened < DOOR_SLIDE_TICS / 2)) {
        shape.half = door->runs_east ? (Point){0.5F, 0} : (Point){0, 0.5F};
        cast_shadow(lines, exposure, lamp, shape, (Sector){.wall = true});
    }
}

void sightlines_trace(Sightlines *lines, const Exposure *exposure, const Lamp *lamp)
{
    const Point at = {lamp->at.x - (float)exposure->x, lamp->at.y - (float)exposure->y};
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        lines->x[i] = at.x - exposure->sample_x[i];
        lines->y[i] = at.y - exposure->sample_y[i];
        lines->length[i] = sqrtf(lines->x[i] * lines->x[i] + lines->y[i] * lines->y[i] + 1e-6F);
        lines->per_x[i] = 1 / (fabsf(lines->x[i]) > 1e-4F ? lines->x[i] : 1e-4F);
        lines->per_y[i] = 1 / (fabsf(lines->y[i]) > 1e-4F ? lines->y[i] : 1e-4F);
        lines->per_penumbra[i] = 1 / (lines->length[i] * PENUMBRA_CELLS);
        for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
            lines->clear[layer][i] = 1;
        }
    }
    /* No line strays farther from the middle one than half a cell's diagonal, and that only at
     * the cell. Nor is any of an occluder farther than that from its own middle. */
    const Point way = {at.x - 0.5F, at.y - 0.5F};
    const float aside_max =
        (2 * DIAGONAL + PENUMBRA_CELLS / 2) * sqrtf(way.x * way.x + way.y * way.y);
    const int32_t lamp_x = float_floor(at.x);
    const int32_t lamp_y = float_floor(at.y);
    for (int32_t y = int_min(lamp_y, 0); y <= int_max(lamp_y, 0); y++) {
        for (int32_t x = int_min(lamp_x, 0); x <= int_max(lamp_x, 0); x++) {
            if (fabsf(way.x * (float)y - way.y * (float)x) <= aside_max) {
                cast_shadows_of_cell(lines, exposure, lamp->height, x, y);
            }
        }
    }
}
