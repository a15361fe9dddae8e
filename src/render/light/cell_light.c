#include "light/cell_light.h"

#define LIGHT_MAX 3.5F
#define PENUMBRA_CELLS 0.35F
#define CORNER_LIGHT 0.48F
#define CORNER_CELLS 0.34F

#define SAMPLE_ROW(y) y, y, y, y, y
#define SAMPLE_COLUMNS 0, 0.25F, 0.5F, 0.75F, 1
static const float SAMPLE_X[EXPOSED_SAMPLES] = {SAMPLE_COLUMNS, SAMPLE_COLUMNS, SAMPLE_COLUMNS,
                                                SAMPLE_COLUMNS, SAMPLE_COLUMNS};
static const float SAMPLE_Y[EXPOSED_SAMPLES] = {SAMPLE_ROW(0), SAMPLE_ROW(0.25F), SAMPLE_ROW(0.5F),
                                                SAMPLE_ROW(0.75F), SAMPLE_ROW(1)};

float lit_ceiling_height(const Level *level)
{
    const float height = (float)level->wall_height_units / UNITS_PER_CELL;
    return height <= 2 ? height : float_min(2 + (height - 2) / 4, 2.5F);
}

/* Darkens the floor beside a neighbouring wall, and turns the samples on its face to the room. */
static void meet_wall(Exposure *exposure, int32_t dx, int32_t dy)
{
    const float face = dx == 0 || dy == 0 ? 1 : 0;
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float gap_x = float_max(fabsf(SAMPLE_X[i] - 0.5F - (float)dx) - 0.5F, 0);
        const float gap_y = float_max(fabsf(SAMPLE_Y[i] - 0.5F - (float)dy) - 0.5F, 0);
        const float gap = sqrtf(gap_x * gap_x + gap_y * gap_y);
        const float touches = gap == 0 ? face : 0;
        exposure->flat_share[i] =
            float_min(exposure->flat_share[i], float_mix(CORNER_LIGHT, 1, gap / CORNER_CELLS));
        exposure->normal_x[i] -= touches * (float)dx;
        exposure->normal_y[i] -= touches * (float)dy;
    }
}

void exposure_begin(Exposure *exposure, const Grid *grid, int32_t x, int32_t y)
{
    const float ceiling = lit_ceiling_height(grid->level);
    *exposure = (Exposure){
        .grid = grid, .x = x, .y = y, .heights = {0, 0.5F, ceiling - WALL_EDGE_CELLS, ceiling}};
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        exposure->flat_share[i] = 1;
    }
    for (int32_t dy = -1; dy <= 1 && !level_is_unshaded(grid->level); dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if ((dx != 0 || dy != 0) && grid_blocks(grid, x + dx, y + dy) & BLOCK_WALL) {
                meet_wall(exposure, dx, dy);
                exposure->beside_wall = true;
            }
        }
    }
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const bool inside_corner = exposure->normal_x[i] * exposure->normal_y[i] != 0;
        exposure->air_share[i] = inside_corner ? CORNER_LIGHT : 1;
    }
}

void exposure_add_ambient(Exposure *exposure, const Rgb corners[4])
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const Rgb colour = rgb_mix(rgb_mix(corners[0], corners[1], SAMPLE_X[i]),
                                   rgb_mix(corners[2], corners[3], SAMPLE_X[i]), SAMPLE_Y[i]);
        /* Walls that look east or west are a little darker, so that corners read without lamps. */
        const float wall = 1 - 0.2F * fabsf(exposure->normal_x[i]);
        const float shares[LAYER_COUNT] = {1, wall, wall, 1};
        for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
            exposure->red[layer][i] += colour.r * shares[layer];
            exposure->green[layer][i] += colour.g * shares[layer];
            exposure->blue[layer][i] += colour.b * shares[layer];
        }
    }
}

/* The lines from each sample to a lamp, seen from above. */
typedef struct {
    float x[EXPOSED_SAMPLES], y[EXPOSED_SAMPLES], length[EXPOSED_SAMPLES];
    float clear[EXPOSED_SAMPLES]; /* 1, less the share of the lamp that is hidden */
} Sightlines;

/* A box hides half of the lamp from a line that grazes it. The shares of several boxes are summed,
 * so that a line along the seam between two walls is wholly blocked. */
static void cast_shadow(Sightlines *lines, Point centre, Point half)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float x = lines->x[i];
        const float y = lines->y[i];
        const float to_x = centre.x - SAMPLE_X[i];
        const float to_y = centre.y - SAMPLE_Y[i];
        const float overlap = float_min(fabsf(x) / 2 + half.x - fabsf(to_x - x / 2),
                                        fabsf(y) / 2 + half.y - fabsf(to_y - y / 2));
        const float miss = fabsf(x * to_y - y * to_x) - half.x * fabsf(y) - half.y * fabsf(x);
        const float hidden = float_clamp(0.5F - miss / (lines->length[i] * PENUMBRA_CELLS), 0, 1);
        lines->clear[i] -= overlap > 1e-3F ? hidden : 0;
    }
}

static void cast_shadows(const Exposure *exposure, Point lamp, Sightlines *lines)
{
    const int32_t lamp_x = float_floor(lamp.x);
    const int32_t lamp_y = float_floor(lamp.y);
    for (int32_t y = int_min(lamp_y, 0); y <= int_max(lamp_y, 0); y++) {
        for (int32_t x = int_min(lamp_x, 0); x <= int_max(lamp_x, 0); x++) {
            const CellMask blocks = grid_blocks(exposure->grid, exposure->x + x, exposure->y + y);
            const Point centre = {(float)x + 0.5F, (float)y + 0.5F};
            if (blocks & BLOCK_WALL) {
                cast_shadow(lines, centre, (Point){0.5F, 0.5F});
            } else if (blocks & BLOCK_DOOR) {
                const Door *door = grid_door(exposure->grid, exposure->x + x, exposure->y + y);
                if (!exposure->through_open_doors || door->opened < DOOR_SLIDE_TICS / 2) {
                    cast_shadow(lines, centre,
                                door->runs_east ? (Point){0.5F, 0} : (Point){0, 0.5F});
                }
            }
        }
    }
}

static void add_to_layer(Exposure *exposure, int32_t layer, const Lamp *lamp,
                         const Sightlines *lines)
{
    const float rise = lamp->height - exposure->heights[layer];
    const float flat = layer == LAYER_FLOOR || layer == LAYER_CEILING ? 1 : 0;
    const float per_cell = 1 / lamp->reach;
    /* Lamps are shaded from above, which also keeps the eye on the room. */
    const Rgb colour = rgb_scale(lamp->colour, layer == LAYER_CEILING ? 0.62F : 1);
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float distance = sqrtf(lines->length[i] * lines->length[i] + rise * rise);
        const float left = float_max(1 - distance * per_cell, 0);
        const float normal_x = exposure->normal_x[i];
        const float normal_y = exposure->normal_y[i];
        const float on_wall = normal_x * lines->x[i] + normal_y * lines->y[i];
        const float in_air = fabsf(normal_x) + fabsf(normal_y) > 0 ? on_wall : 0.7F * distance;
        const float facing = float_clamp(float_mix(in_air, fabsf(rise), flat) / distance, 0, 1);
        const float share = float_max(lines->clear[i], 0) * left * (0.45F + 0.55F * left) *
                            (0.38F + 0.62F * facing);
        exposure->red[layer][i] += colour.r * share;
        exposure->green[layer][i] += colour.g * share;
        exposure->blue[layer][i] += colour.b * share;
    }
}

bool exposure_add_lamp(Exposure *exposure, const Lamp *lamp)
{
    const Point at = {lamp->at.x - (float)exposure->x, lamp->at.y - (float)exposure->y};
    if (!lamp_reaches(lamp, exposure->x, exposure->y)) {
        return false;
    }
    Sightlines lines;
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        lines.x[i] = at.x - SAMPLE_X[i];
        lines.y[i] = at.y - SAMPLE_Y[i];
        lines.length[i] = sqrtf(lines.x[i] * lines.x[i] + lines.y[i] * lines.y[i] + 1e-6F);
        lines.clear[i] = 1;
    }
    cast_shadows(exposure, at, &lines);
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        add_to_layer(exposure, layer, lamp, &lines);
    }
    return true;
}

void exposure_limit_floor(Exposure *exposure)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        exposure->red[LAYER_FLOOR][i] = float_min(exposure->red[LAYER_FLOOR][i], 1.2F);
        exposure->green[LAYER_FLOOR][i] = float_min(exposure->green[LAYER_FLOOR][i], 1.2F);
        exposure->blue[LAYER_FLOOR][i] = float_min(exposure->blue[LAYER_FLOOR][i], 1.2F);
    }
}

static int16_t add_level(int16_t level, int32_t more)
{
    return (int16_t)int_clamp(level + more, 0, (int32_t)(LIGHT_MAX * LIGHT_ONE));
}

static void develop_layer(const Exposure *exposure, int32_t layer, const float *shares,
                          LightSample *samples)
{
    int32_t red[EXPOSED_SAMPLES];
    int32_t green[EXPOSED_SAMPLES];
    int32_t blue[EXPOSED_SAMPLES];
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const Rgb sum = {exposure->red[layer][i], exposure->green[layer][i],
                         exposure->blue[layer][i]};
        const float excess = float_max(rgb_peak(sum) - 1.5F, 0);
        const float scale = shares[i] * LIGHT_ONE / (1 + 0.3F * excess);
        red[i] = (int32_t)(sum.r * scale);
        green[i] = (int32_t)(sum.g * scale);
        blue[i] = (int32_t)(sum.b * scale);
    }
    for (int32_t i = 0; i < LIGHT_SAMPLES; i++) {
        LightSample *sample = &samples[i];
        sample->r = add_level(sample->r, red[i]);
        sample->g = add_level(sample->g, green[i]);
        sample->b = add_level(sample->b, blue[i]);
    }
}

void exposure_develop(const Exposure *exposure, CellLight *light)
{
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        const bool flat = layer == LAYER_FLOOR || layer == LAYER_CEILING;
        develop_layer(exposure, layer, flat ? exposure->flat_share : exposure->air_share,
                      light->layers[layer]);
    }
}

void cell_light_fill(CellLight *light, Rgb colour)
{
    const Rgb level = rgb_scale(colour, LIGHT_ONE);
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        for (int32_t i = 0; i < LIGHT_SAMPLES; i++) {
            light->layers[layer][i] =
                (LightSample){.r = (int16_t)level.r, .g = (int16_t)level.g, .b = (int16_t)level.b};
        }
    }
}

static Rgb rgb_of_sample(LightSample sample)
{
    return rgb_scale((Rgb){sample.r, sample.g, sample.b}, 1.0F / LIGHT_ONE);
}

Rgb cell_light_at(const CellLight *light, int32_t layer, Point within)
{
    const float x = float_clamp(within.x * LIGHT_STEPS, 0, LIGHT_STEPS - 1e-3F);
    const float y = float_clamp(within.y * LIGHT_STEPS, 0, LIGHT_STEPS - 1e-3F);
    const int32_t column = (int32_t)x;
    const int32_t row = (int32_t)y;
    const LightSample *north = &light->layers[layer][row * LIGHT_SIDE + column];
    const LightSample *south = north + LIGHT_SIDE;
    const float east = x - (float)column;
    return rgb_mix(rgb_mix(rgb_of_sample(north[0]), rgb_of_sample(north[1]), east),
                   rgb_mix(rgb_of_sample(south[0]), rgb_of_sample(south[1]), east), y - (float)row);
}
