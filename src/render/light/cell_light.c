#include "light/cell_light.h"

#include "light/shadows.h"

#define LIGHT_MAX 3.5F
#define FLASH_LIGHT_MAX 1.75F /* which moving lamps only ever approach */
#define CORNER_LIGHT 0.48F
#define CORNER_CELLS 0.34F

#define SAMPLE_ROW(y) y, y, y, y, y
#define SAMPLE_COLUMNS 0, 0.25F, 0.5F, 0.75F, 1
static const float SAMPLE_X[EXPOSED_SAMPLES] = {SAMPLE_COLUMNS, SAMPLE_COLUMNS, SAMPLE_COLUMNS,
                                                SAMPLE_COLUMNS, SAMPLE_COLUMNS};
static const float SAMPLE_Y[EXPOSED_SAMPLES] = {SAMPLE_ROW(0), SAMPLE_ROW(0.25F), SAMPLE_ROW(0.5F),
                                                SAMPLE_ROW(0.75F), SAMPLE_ROW(1)};

/* The samples of a half that lie beyond the cut are moved onto it. */
static void place_samples(Exposure *exposure)
{
    const Point in =
        exposure->cut != CELL_FLOOR ? cut_normal(exposure->cut, exposure->half) : (Point){0, 0};
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float beyond =
            float_min(in.x * (SAMPLE_X[i] - 0.5F) + in.y * (SAMPLE_Y[i] - 0.5F), 0);
        exposure->sample_x[i] = SAMPLE_X[i] - beyond * in.x;
        exposure->sample_y[i] = SAMPLE_Y[i] - beyond * in.y;
        exposure->floor_share[i] = exposure->ceiling_share[i] = 1;
    }
}

/* The sums of the normals of the sides that each sample lies on. */
typedef struct {
    float x[EXPOSED_SAMPLES], y[EXPOSED_SAMPLES];
} Normals;

/* A cell or half near the one being lit. */
typedef struct {
    Point offset;
    Point in;     /* across its cut, into it; zero for a whole cell */
    Point facing; /* the normal of the side that it turns to the cell being lit, or zero */
    float over_floor, under_ceiling; /* how far it darkens each, from 0 to 1 */
} Neighbour;

/* Darkens the floor and ceiling beside it, and turns the samples on its side to the room. */
static void meet_side(Exposure *exposure, Neighbour near, Normals *normals)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float x = exposure->sample_x[i] - 0.5F - near.offset.x;
        const float y = exposure->sample_y[i] - 0.5F - near.offset.y;
        const float gap_x = float_max(fabsf(x) - 0.5F, 0);
        const float gap_y = float_max(fabsf(y) - 0.5F, 0);
        const float gap =
            float_max(sqrtf(gap_x * gap_x + gap_y * gap_y), -(near.in.x * x + near.in.y * y));
        const float dark = (1 - CORNER_LIGHT) * (1 - gap / CORNER_CELLS);
        exposure->floor_share[i] = float_min(exposure->floor_share[i], 1 - dark * near.over_floor);
        exposure->ceiling_share[i] =
            float_min(exposure->ceiling_share[i], 1 - dark * near.under_ceiling);
        normals->x[i] += gap < 1e-3F ? near.facing.x : 0;
        normals->y[i] += gap < 1e-3F ? near.facing.y : 0;
    }
    exposure->beside_wall = true;
}

/* Whether a cell or half has the edge that lies toward (dx, dy). */
static bool has_edge(CellKind cut, Half half, int32_t dx, int32_t dy)
{
    const Point in = cut_normal(cut, half);
    return (dx == 0) != (dy == 0) && (cut == CELL_FLOOR || in.x * (float)dx + in.y * (float)dy > 0);
}

static void meet_cell(Exposure *exposure, int32_t dx, int32_t dy, Normals *walls, Normals *steps)
{
    const Sector *own = &exposure->sector;
    const CellKind cut = cut_of_cell(exposure->grid, exposure->x + dx, exposure->y + dy);
    for (Half half = HALF_WEST; half <= (cut != CELL_FLOOR ? HALF_EAST : HALF_WEST); half++) {
        const Sector other =
            sector_at_rest(exposure->grid, exposure->x + dx, exposure->y + dy, half);
        const float rise = other.wall ? INFINITY : other.floor - own->floor;
        const float drop = other.wall || other.floor >= own->ceiling ? INFINITY
                           : other.sky                               ? 0
                                                                     : own->ceiling - other.ceiling;
        if (rise <= 0 && drop <= 0) {
            continue;
        }
        Neighbour near = {.offset = {(float)dx, (float)dy},
                          .in = cut != CELL_FLOOR ? cut_normal(cut, half) : (Point){0, 0},
                          .over_floor = sqrtf(float_clamp(rise, 0, 1)),
                          .under_ceiling = sqrtf(float_clamp(drop, 0, 1))};
        if (dx == 0 && dy == 0) {
            near.facing = (Point){-near.in.x, -near.in.y};
        } else if (has_edge(exposure->cut, exposure->half, dx, dy) &&
                   has_edge(cut, half, -dx, -dy)) {
            near.facing = (Point){(float)-dx, (float)-dy};
        }
        meet_side(exposure, near, rise >= 1 ? walls : steps);
    }
}

/* A wall has a better claim to a sample than a step has. Two at right angles make a dark corner. */
static void settle_normals(Exposure *exposure, const Normals *walls, const Normals *steps)
{
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const float squared = walls->x[i] * walls->x[i] + walls->y[i] * walls->y[i];
        const float scale = squared > 2.5F ? 0.54F : 1;
        exposure->normal_x[i] = squared > 0 ? walls->x[i] * scale : steps->x[i];
        exposure->normal_y[i] = squared > 0 ? walls->y[i] * scale : steps->y[i];
        exposure->air_share[i] = fabsf(squared - 2) < 0.5F ? CORNER_LIGHT : 1;
    }
}

void exposure_begin(Exposure *exposure, const Grid *grid, int32_t x, int32_t y, Half half)
{
    const CellKind cut = cut_of_cell(grid, x, y);
    if (cut != CELL_FLOOR && grid_half(grid, x, y, half).wall) {
        half = half == HALF_WEST ? HALF_EAST : HALF_WEST;
    }
    const Sector own = sector_at_rest(grid, x, y, half);
    const float ceiling = grid->flat ? own.floor + lit_height(&own) : own.ceiling;
    const float middle = (own.floor + ceiling) / 2;
    *exposure = (Exposure){.grid = grid,
                           .x = x,
                           .y = y,
                           .cut = cut,
                           .half = half,
                           .sector = own,
                           .heights = {own.floor, float_min(own.floor + 0.5F, middle),
                                       float_max(ceiling - WALL_EDGE_CELLS, middle), ceiling}};
    place_samples(exposure);
    Normals walls = {0};
    Normals steps = {0};
    for (int32_t i = 0; i < 9 && !level_is_unshaded(grid->level); i++) {
        const bool matters = !grid->flat || grid_blocks(grid, x + i % 3 - 1, y + i / 3 - 1) != 0;
        if (matters && (i != 4 || cut != CELL_FLOOR)) {
            meet_cell(exposure, i % 3 - 1, i / 3 - 1, &walls, &steps);
        }
    }
    settle_normals(exposure, &walls, &steps);
}

void exposure_add_ambient(Exposure *exposure, const Rgb low[4], const Rgb high[4])
{
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        const Rgb *corners = layer < LAYER_HIGH ? low : high;
        /* Walls that look east or west are a little darker, so that corners read without lamps. */
        const float turned = layer == LAYER_LOW || layer == LAYER_HIGH ? 0.2F : 0;
        for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
            const float x = exposure->sample_x[i];
            const Rgb colour = rgb_mix(rgb_mix(corners[0], corners[1], x),
                                       rgb_mix(corners[2], corners[3], x), exposure->sample_y[i]);
            const float share = 1 - turned * fabsf(exposure->normal_x[i]);
            exposure->red[layer][i] += colour.r * share;
            exposure->green[layer][i] += colour.g * share;
            exposure->blue[layer][i] += colour.b * share;
        }
    }
}

/* Far above or below a lamp, height counts for less, as it does in lit_height(). */
static float lit_rise(const Exposure *exposure, int32_t layer, const Lamp *lamp)
{
    const float rise = fabsf(lamp->height - exposure->heights[layer]);
    return exposure->grid->flat ? rise : float_min(rise, 1.3F + 0.3F * (rise - 1.3F));
}

static bool reaches_layer(const Exposure *exposure, int32_t layer, const Lamp *lamp, float beside)
{
    const float rise = lit_rise(exposure, layer, lamp);
    return beside + rise * rise < lamp->reach * lamp->reach;
}

static void add_to_layer(Exposure *exposure, int32_t layer, const Lamp *lamp,
                         const Sightlines *lines)
{
    const float true_rise = lamp->height - exposure->heights[layer];
    const float rise = lit_rise(exposure, layer, lamp);
    const float flat = layer == LAYER_FLOOR || layer == LAYER_CEILING ? 1 : 0;
    const bool behind = layer == LAYER_FLOOR ? true_rise < 0 : true_rise > 0;
    const float on_flat = behind ? 0 : rise;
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
        const float facing = float_clamp(float_mix(in_air, on_flat, flat) / distance, 0, 1);
        const float share = float_max(lines->clear[layer][i], 0) * left * (0.45F + 0.55F * left) *
                            (0.38F + 0.62F * facing);
        exposure->red[layer][i] += colour.r * share;
        exposure->green[layer][i] += colour.g * share;
        exposure->blue[layer][i] += colour.b * share;
    }
}

bool exposure_add_lamp(Exposure *exposure, const Lamp *lamp)
{
    if (!lamp_reaches(lamp, exposure->x, exposure->y)) {
        return false;
    }
    Sightlines lines;
    lines.first_layer = LAYER_FLOOR;
    lines.last_layer = LAYER_CEILING;
    const float beside = lamp_gap_squared(lamp, exposure->x, exposure->y);
    while (lines.first_layer <= lines.last_layer &&
           !reaches_layer(exposure, lines.first_layer, lamp, beside)) {
        lines.first_layer++;
    }
    while (lines.first_layer < lines.last_layer &&
           !reaches_layer(exposure, lines.last_layer, lamp, beside)) {
        lines.last_layer--;
    }
    if (lines.first_layer <= lines.last_layer) {
        sightlines_trace(&lines, exposure, lamp);
    }
    for (int32_t layer = lines.first_layer; layer <= lines.last_layer; layer++) {
        add_to_layer(exposure, layer, lamp, &lines);
        exposure->lamp_lit[layer] = true;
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
                          LightSample *samples, bool moving)
{
    int32_t red[EXPOSED_SAMPLES];
    int32_t green[EXPOSED_SAMPLES];
    int32_t blue[EXPOSED_SAMPLES];
    float room[EXPOSED_SAMPLES] = {0};
    for (int32_t i = 0; i < LIGHT_SAMPLES && moving; i++) {
        room[i] = FLASH_LIGHT_MAX - rgb_peak(rgb_of_sample(samples[i]));
    }
    for (int32_t i = 0; i < EXPOSED_SAMPLES; i++) {
        const Rgb sum = {exposure->red[layer][i], exposure->green[layer][i],
                         exposure->blue[layer][i]};
        const float peak = float_max(rgb_peak(sum), 0);
        const float easing =
            moving ? peak / float_max(room[i], 0.25F) : 0.3F * float_max(peak - 1.5F, 0);
        const float scale = shares[i] * LIGHT_ONE / (1 + easing);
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

static void develop(const Exposure *exposure, CellLight *light, bool moving)
{
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        const float *shares = layer == LAYER_FLOOR     ? exposure->floor_share
                              : layer == LAYER_CEILING ? exposure->ceiling_share
                                                       : exposure->air_share;
        if (!moving || exposure->lamp_lit[layer]) {
            develop_layer(exposure, layer, shares, light->layers[layer], moving);
        }
    }
}

void exposure_develop(const Exposure *exposure, CellLight *light)
{
    develop(exposure, light, false);
}

void exposure_overlay(const Exposure *exposure, CellLight *light)
{
    develop(exposure, light, true);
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
