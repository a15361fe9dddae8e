#include "light/lighting.h"

void lighting_begin(Lighting *lighting, Point camera)
{
    for (int32_t i = 0; i < lighting->needed_count; i++) {
        lighting->cells[lighting->needed[i]] = NULL;
        lighting->lamp_bits[lighting->needed[i]] = 0;
    }
    lighting->needed_count = 0;
    lighting->lamp_count = 0;
    lighting->camera = camera;
    lighting->west = float_floor(camera.x) - LIGHT_WINDOW / 2;
    lighting->north = float_floor(camera.y) - LIGHT_WINDOW / 2;
}

/* Roughly how much of the picture it changes. */
static float importance(const Lighting *lighting, const Lamp *lamp)
{
    const float x = lamp->at.x - lighting->camera.x;
    const float y = lamp->at.y - lighting->camera.y;
    return fabsf(rgb_luma(lamp->colour)) * lamp->reach * lamp->reach / (4 + x * x + y * y);
}

void lighting_add_lamp(Lighting *lighting, Lamp lamp)
{
    if (lighting_index(lighting, float_floor(lamp.at.x), float_floor(lamp.at.y)) == NONE) {
        return;
    }
    /* They are kept in order, the most important first. */
    const float own = importance(lighting, &lamp);
    int32_t place = lighting->lamp_count;
    for (; place > 0 && importance(lighting, &lighting->lamps[place - 1]) < own; place--) {
        if (place < MOVING_LAMPS_MAX) {
            lighting->lamps[place] = lighting->lamps[place - 1];
        }
    }
    if (place < MOVING_LAMPS_MAX) {
        lighting->lamps[place] = lamp;
        lighting->lamp_count = int_min(lighting->lamp_count + 1, MOVING_LAMPS_MAX);
    }
}

static void mark_reach(Lighting *lighting, int32_t lamp_index)
{
    const Lamp *lamp = &lighting->lamps[lamp_index];
    const int32_t east = float_floor(lamp->at.x + lamp->reach);
    const int32_t south = float_floor(lamp->at.y + lamp->reach);
    for (int32_t y = float_floor(lamp->at.y - lamp->reach); y <= south; y++) {
        for (int32_t x = float_floor(lamp->at.x - lamp->reach); x <= east; x++) {
            const int32_t index = lighting_index(lighting, x, y);
            if (index != NONE && lighting->cells[index] != NULL && lamp_reaches(lamp, x, y)) {
                lighting->lamp_bits[index] |= 1U << lamp_index;
            }
        }
    }
}

static void relight(const Lighting *lighting, Exposure *exposure, uint32_t lamp_bits)
{
    exposure->through_open_doors = true;
    for (int32_t i = 0; i < lighting->lamp_count; i++) {
        if (lamp_bits >> i & 1) {
            exposure_add_lamp(exposure, &lighting->lamps[i]);
        }
    }
}

/* Each view starts where the last left off, so that a crusher cannot starve the rest. */
static void freshen(const Lighting *lighting, LightMap *map, const Grid *grid)
{
    for (int32_t i = 0; i < lighting->needed_count; i++) {
        const int32_t place = (map->turn + i) % lighting->needed_count;
        const int32_t index = lighting->needed[place];
        if (!light_map_freshen(map, grid, lighting->west + index % LIGHT_WINDOW,
                               lighting->north + index / LIGHT_WINDOW)) {
            map->turn = place;
            return;
        }
    }
    light_map_freshen_near(map, grid, lighting->camera);
}

void lighting_finish(Lighting *lighting, LightMap *map, const Grid *grid, Rgb flood)
{
    if (rgb_peak(flood) > 0) {
        cell_light_fill(&lighting->elsewhere, flood);
        return;
    }
    lighting->elsewhere = map->plain;
    light_map_make_room(map, grid);
    if (map->was_spoilt) {
        freshen(lighting, map, grid);
    }
    for (int32_t i = 0; i < lighting->lamp_count; i++) {
        mark_reach(lighting, i);
    }
    int32_t relit_count = 0;
    for (int32_t i = 0; i < lighting->needed_count; i++) {
        const int32_t index = lighting->needed[i];
        const int32_t x = lighting->west + index % LIGHT_WINDOW;
        const int32_t y = lighting->north + index / LIGHT_WINDOW;
        lighting->cells[index] = light_map_cell(map, grid, x, y);
        const CellLight *baked = lighting->cells[index];
        if (lighting->lamp_bits[index] == 0 || relit_count + HALF_COUNT > RELIT_CELLS_MAX) {
            continue;
        }
        lighting->cells[index] = &lighting->relit[relit_count];
        for (Half half = HALF_WEST; half <= (baked->is_cut ? HALF_EAST : HALF_WEST); half++) {
            CellLight *light = &lighting->relit[relit_count++];
            Exposure exposure;
            exposure_begin(&exposure, grid, x, y, half);
            relight(lighting, &exposure, lighting->lamp_bits[index]);
            *light = baked[half];
            exposure_overlay(&exposure, light);
        }
    }
}

Rgb lighting_at(const Lighting *lighting, int32_t layer, Point point, Half half)
{
    const int32_t x = float_floor(point.x);
    const int32_t y = float_floor(point.y);
    return cell_light_at(cell_light_half(lighting_cell(lighting, x, y), half), layer,
                         (Point){point.x - (float)x, point.y - (float)y});
}
