/* Turns what each column sees into the strips that walls are drawn from. */
#pragma once

#include "fast/walls.h"

/* Where a group of columns meets its facets. */
typedef struct {
    const Facet *facets[LANES]; /* of a lane with nothing to draw, any facet */
    Ints shown;
    Floats depth, pixel;
    Floats along, slant; /* as in wall_bits() */
} Contact;

INLINE Contact find_contact(const Scene *scene, int32_t layer, int32_t x)
{
    const Lens *lens = &scene->lens;
    Contact contact;
    int32_t shown[LANES];
    int32_t runs_east[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        const Facet *facet = scene_facet(scene, layer, x + i);
        shown[i] = -(facet != NULL);
        contact.facets[i] = facet != NULL ? facet : scene->column_hits[x + i]->facets;
        runs_east[i] = -contact.facets[i]->runs_east;
    }
    Ints east;
    memcpy(&east, runs_east, sizeof east);
    memcpy(&contact.shown, shown, sizeof shown);
    contact.depth = floats_load(scene_z_buffer(scene, layer) + x);
    contact.pixel = contact.depth / lens->focal;

    const Floats slant = (floats_of(lane_numbers() + x) + 0.5F - lens->centre) / lens->focal;
    const Floats ray_x = lens->ahead_x - lens->ahead_y * slant;
    const Floats ray_y = lens->ahead_y + lens->ahead_x * slant;
    contact.along = (Floats)pixels_select(east, (Pixels)(lens->x + ray_x * contact.depth),
                                          (Pixels)(lens->y + ray_y * contact.depth));
    const Floats across = (Floats)(pixels_select(east, (Pixels)ray_y, (Pixels)ray_x) & INT32_MAX);
    contact.slant = 1 / floats_max(across, floats_all(1e-6F));
    return contact;
}

/* The first row whose centre is at or below a height on the wall. */
INLINE Ints rows_at_height(const Lens *lens, const Contact *contact, float height)
{
    const Floats edge = floats_clamp(lens->horizon - (height - lens->eye) / contact->pixel - 0.5F,
                                     0, (float)lens->height);
    const Ints whole = ints_of(edge);
    return (whole - (floats_of(whole) < edge)) & contact->shown;
}

/* Each lane's light from one sample. */
typedef struct {
    uint32_t blue_red[LANES], green_alpha[LANES];
} LaneLights;

INLINE void set_lane_light(LaneLights *lights, int32_t lane, const LightSample *sample)
{
    memcpy(&lights->blue_red[lane], &sample->b, sizeof(uint32_t));
    memcpy(&lights->green_alpha[lane], &sample->g, sizeof(uint32_t));
}

INLINE Lights mix_lane_lights(const LaneLights ends[2], Halves share)
{
    const Lights from = {(Halves)pixels_load(ends[0].blue_red),
                         (Halves)pixels_load(ends[0].green_alpha)};
    const Lights to = {(Halves)pixels_load(ends[1].blue_red),
                       (Halves)pixels_load(ends[1].green_alpha)};
    return lights_along(from, lights_subtract(to, from), share);
}

INLINE void light_strip(const Scene *scene, const Contact *contact, Strip *strip)
{
    LaneLights low[2];
    LaneLights high[2];
    float shares[LANES];
    const CellLight *cell = NULL;
    for (int32_t i = 0; i < LANES; i++) {
        const Facet *facet = contact->facets[i];
        if (i == 0 || facet != contact->facets[i - 1]) {
            cell = lighting_cell(&scene->lighting, facet->cell_x, facet->cell_y);
        }
        const float within =
            contact->along[i] - (float)(facet->runs_east ? facet->cell_x : facet->cell_y);
        const float steps = float_clamp(within * LIGHT_STEPS, 0, LIGHT_STEPS - 1e-3F);
        const int32_t next = facet->runs_east ? 1 : LIGHT_SIDE;
        const int32_t first = (int32_t)steps * next + facet->light_line * (LIGHT_SIDE + 1 - next);
        shares[i] = steps - (float)(int32_t)steps;
        for (int32_t end = 0; end < 2; end++) {
            set_lane_light(&low[end], i, &cell->layers[LAYER_LOW][first + end * next]);
            set_lane_light(&high[end], i, &cell->layers[LAYER_HIGH][first + end * next]);
        }
    }
    const Halves share = halves_repeat(ints_of(floats_load(shares) * WHOLE_SHARE));
    const Floats clarity = FOG_CLARITY(scene->lens, contact->depth);
    const Halves gain = halves_repeat(
        ints_of(clarity * (scene->brightness * WHOLE_SHARE * FULL_LIGHT / LIGHT_ONE)));
    strip->low = lights_scale(mix_lane_lights(low, share), gain);
    strip->change = lights_subtract(lights_scale(mix_lane_lights(high, share), gain), strip->low);

    const Rgb fog = rgb_scale(scene->visuals->fog, 255);
    const Floats haze = 1 - clarity;
    strip->fog = (Pixels)(ints_of(haze * fog.r + 0.5F) << 16 | ints_of(haze * fog.g + 0.5F) << 8 |
                          ints_of(haze * fog.b + 0.5F));
    /* Beyond a cell to a pixel there is only one texel, and nothing is lost by pretending. */
    strip->pixel = floats_min(contact->pixel, floats_all(1));
}

/* The most rows that one stack of texels covers, and that may share one light. */
INLINE uint8_t rows_per_stack(const Strip *strip)
{
    uint32_t step = 0;
    for (int32_t i = 0; i < LANES; i++) {
        step = strip->v_step[i] > step ? strip->v_step[i] : step;
    }
    const float pixel = float_max(strip->pixel[0], strip->pixel[LANES - 1]);
    if (step * 7 > (STACK_TEXELS - 1) * V_ONE || pixel > 1.0F / 200) {
        return pixel > 1.0F / 64 ? 2 : 4;
    }
    return step * 15 > (STACK_TEXELS - 1) * V_ONE || pixel > 1.0F / 400 ? 8 : 16;
}

INLINE void texture_strip(const Lens *lens, const Contact *contact, int32_t which, Strip *strip,
                          Outline *outline)
{
    bool glows = false;
    uint32_t sizes[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        const Facet *facet = contact->facets[i];
        const Mipmap *mipmap = which == STRIP_UPPER ? facet->upper : facet->lower;
        const int32_t bits = wall_bits(mipmap, contact->pixel[i], contact->slant[i]);
        const int32_t size = 1 << bits;
        const float u = (contact->along[i] - facet->origin) * facet->direction + TIE_BREAK;
        const int32_t column = float_floor(u * (float)size) & (size - 1);
        strip->columns[i] = mipmap->columns[bits] + column * mipmap_stride(bits);
        sizes[i] = (uint32_t)size;
        glows |= mipmap->glows;
    }
    /* Counted from the row at the horizon, so that the rounding of the step matters least. */
    const Floats scale = floats_of((Ints)pixels_load(sizes) << V_BITS);
    const int32_t middle = float_floor(lens->horizon);
    const float eye = lens->eye - (float)(int32_t)lens->eye;
    const Floats down = 1 + TIE_BREAK - eye + ((float)middle + 0.5F - lens->horizon) * strip->pixel;
    strip->v_mask = pixels_load(sizes) - 1;
    strip->v_step = (Pixels)ints_of(floats_min(strip->pixel * scale + 0.5F, floats_all(V_ONE)));
    strip->v = (Pixels)ints_of(down * scale) - strip->v_step * (uint32_t)middle;
    outline->glows[which] = glows;
    outline->stack_rows[which] = rows_per_stack(strip);
}

INLINE void outline_rows(Ints top, Ints bottom, Rows *any, Rows *all)
{
    *any = (Rows){INT32_MAX, 0};
    *all = (Rows){0, INT32_MAX};
    for (int32_t i = 0; i < LANES; i++) {
        *all = (Rows){int_max(all->top, top[i]), int_min(all->bottom, bottom[i])};
        if (top[i] < bottom[i]) {
            *any = (Rows){int_min(any->top, top[i]), int_max(any->bottom, bottom[i])};
        }
    }
}

static void prepare_group(const Scene *scene, WallLayer walls, int32_t layer, int32_t group)
{
    const Contact contact = find_contact(scene, layer, group * LANES);
    Strip *lower = &walls.strips[STRIP_LOWER][group];
    Outline *outline = &walls.outlines[group];
    light_strip(scene, &contact, lower);
    lower->top = rows_at_height(&scene->lens, &contact, scene->lens.ceiling);
    lower->bottom = rows_at_height(&scene->lens, &contact, 0);
    texture_strip(&scene->lens, &contact, STRIP_LOWER, lower, outline);
    outline_rows(lower->top, lower->bottom, &outline->any[STRIP_LOWER], &outline->covered);
    outline->all[STRIP_LOWER] = outline->covered;
    outline->any[STRIP_UPPER] = (Rows){INT32_MAX, 0};

    bool two_textures = false;
    for (int32_t i = 0; i < LANES; i++) {
        two_textures |= contact.facets[i]->upper != contact.facets[i]->lower;
    }
    if (two_textures && scene->lens.ceiling > 1) {
        Strip *upper = &walls.strips[STRIP_UPPER][group];
        *upper = *lower;
        upper->bottom = lower->top = rows_at_height(&scene->lens, &contact, 1);
        texture_strip(&scene->lens, &contact, STRIP_UPPER, upper, outline);
        outline_rows(upper->top, upper->bottom, &outline->any[STRIP_UPPER],
                     &outline->all[STRIP_UPPER]);
        outline_rows(lower->top, lower->bottom, &outline->any[STRIP_LOWER],
                     &outline->all[STRIP_LOWER]);
    }
}

/* Exact at every few columns, and straight between them. */
static void prepare_sky(const Drawing *drawing, int32_t from, int32_t to)
{
    enum { WHOLE = 1 << SKY_U_BITS };
    const Lens *lens = &drawing->scene->lens;
    const int32_t spacing = lens->focal < 100 ? 1 : COLUMN_GROUP;
    int32_t left = (int32_t)(sky_across(lens, from) * WHOLE);
    for (int32_t x = from; x < to; x += spacing) {
        const int32_t right = (int32_t)(sky_across(lens, x + spacing) * WHOLE);
        const int32_t change = (right - left) & (WHOLE - 1);
        for (int32_t i = 0; i < spacing; i++) {
            drawing->sky_u[x + i] = (left + change * i / COLUMN_GROUP) & (WHOLE - 1);
        }
        left = right;
    }
}

static void prepare_columns(const Drawing *drawing, int32_t from, int32_t to)
{
    const Scene *scene = drawing->scene;
    for (int32_t layer = 0; layer < scene->layer_count; layer++) {
        for (int32_t group = from / LANES; group < to / LANES; group++) {
            prepare_group(scene, wall_layer(drawing, layer), layer, group);
        }
    }
    if (drawing->sky_u != NULL) {
        prepare_sky(drawing, from, to);
    }
}
