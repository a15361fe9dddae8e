/* Where there are heights, a point is lit by as much of the sky as it can see. So a pit is darker
 * than its rim, and a window lights the floor before it. */
#include "light/sky_light.h"

enum { DIRECTIONS = 12, STEPS = 10 };

#define FIRST_STEP_CELLS 0.3F
#define STEP_CELLS 0.6F

/* The mean over the open cells that meet at the north-west corner of a cell. */
static Rgb sky_over_corner(const Lamps *lamps, const Grid *grid, int32_t x, int32_t y)
{
    Rgb sum = {0};
    float open = 0;
    for (int32_t i = 0; i < 4; i++) {
        if (!(grid_blocks(grid, x - i % 2, y - i / 2) & BLOCK_WALL)) {
            sum = rgb_add(sum, lamps_glow_at(lamps, grid, x - i % 2, y - i / 2)->sky);
            open++;
        }
    }
    return rgb_scale(sum, 1 / float_max(open, 1));
}

static float sine_of_slope(float slope)
{
    return slope / sqrtf(1 + slope * slope);
}

/* The slopes between which the sky may be seen from one height. */
typedef struct {
    float height, lowest, highest;
} Outlook;

/* Narrows two outlooks along one direction. Returns the sky that they see, or black. */
static Rgb look_out(const Lamps *lamps, const Grid *grid, Point from, Point way, Outlook looks[2])
{
    Sector outdoors = {0};
    for (int32_t step = 0; step < STEPS && looks[0].lowest < looks[0].highest; step++) {
        const float away = FIRST_STEP_CELLS + STEP_CELLS * (float)step;
        const Point at = {from.x + way.x * away, from.y + way.y * away};
        const int32_t x = float_floor(at.x);
        const int32_t y = float_floor(at.y);
        const Sector here = sector_at_rest(grid, x, y, half_at(grid, at));
        const bool ends =
            here.wall || grid_blocks(grid, x, y) & BLOCK_DOOR || (outdoors.sky && !here.sky);
        if (ends && !outdoors.sky) {
            break;
        }
        for (Outlook *look = looks; look < looks + 2; look++) {
            const float skyline = ends ? outdoors.ceiling : here.floor;
            look->lowest = float_max(look->lowest, (skyline - look->height) / away);
            if (!ends && !here.sky) {
                look->highest = float_min(look->highest, (here.ceiling - look->height) / away);
            }
        }
        if (ends) {
            break;
        }
        outdoors = here;
    }
    return outdoors.sky ? lamps_glow_at(lamps, grid, outdoors.source.x, outdoors.source.y)->sky
                        : (Rgb){0};
}

/* Light bounces, so half of the sky gives more than half as much. */
static Rgb with_bounce(Rgb sum, float seen)
{
    return rgb_scale(sum, 1.12F / DIRECTIONS / sqrtf(float_max(seen / DIRECTIONS, 0.02F)));
}

static void sky_seen_from(const Lamps *lamps, const Exposure *exposure, Point corner, Rgb *low,
                          Rgb *high)
{
    Rgb sums[2] = {0};
    float seen[2] = {0};
    Point way = {0.9659258F, 0.258819F}; /* clear of the grid's lines, and turned by 30 degrees */
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        way = (Point){0.8660254F * way.x - 0.5F * way.y, 0.5F * way.x + 0.8660254F * way.y};
        Outlook looks[2] = {{exposure->heights[LAYER_FLOOR], 0, 1000},
                            {exposure->heights[LAYER_HIGH], 0, 1000}};
        const Rgb sky = look_out(lamps, exposure->grid, corner, way, looks);
        /* It is brightest in the south-west, so that the sides of a building differ. */
        const float weight = rgb_peak(sky) > 0 ? 1 - 0.25F * way.x + 0.45F * way.y : 0;
        for (int32_t j = 0; j < 2; j++) {
            const float share =
                weight *
                float_max(sine_of_slope(looks[j].highest) - sine_of_slope(looks[j].lowest), 0);
            sums[j] = rgb_add(sums[j], rgb_scale(sky, share));
            seen[j] += share;
        }
    }
    *low = with_bounce(sums[0], seen[0]);
    *high = seen[1] > seen[0] ? with_bounce(sums[1], seen[1]) : *low;
}

/* The corner that a half lacks is set so that its light is level across the other three. */
static void level_half(const Exposure *exposure, Rgb corners[4])
{
    const Point in = cut_normal(exposure->cut, exposure->half);
    const int32_t apex = (in.x > 0) + 2 * (in.y > 0);
    corners[3 - apex] =
        rgb_add(rgb_add(corners[apex ^ 1], corners[apex ^ 2]), rgb_scale(corners[apex], -1));
}

void sky_light(const Lamps *lamps, const Exposure *exposure, Rgb low[4], Rgb high[4])
{
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = exposure->x + i % 2;
        const int32_t y = exposure->y + i / 2;
        if (exposure->grid->flat) {
            low[i] = high[i] = sky_over_corner(lamps, exposure->grid, x, y);
        } else {
            sky_seen_from(lamps, exposure, (Point){(float)x, (float)y}, &low[i], &high[i]);
        }
    }
    if (exposure->cut != CELL_FLOOR) {
        level_half(exposure, low);
        level_half(exposure, high);
    }
}
