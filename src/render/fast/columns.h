/* Turns what each column sees into the strips that walls are drawn from. */
#pragma once

#include "fast/walls.h"

/* Where a group of columns meets its slices. A lane with nothing to draw has another's. */
typedef struct {
    const Slice *slices[LANES];
    const Edge *edges[LANES];
    Floats depth, pixel;
    Floats along, u, slant; /* as for scene_edge_light(), on the texture, and as for wall_bits() */
    Floats floor, tall, anchor;
} Contact;

/* One field of each lane's edge. */
#define EDGE_LANES(contact, result, field)                                                         \
    for (int32_t lane = 0; lane < LANES; lane++) {                                                 \
        (result)[lane] = (contact)->edges[lane]->field;                                            \
    }

INLINE void find_contact(const Scene *scene, int32_t x, Contact *contact)
{
    const Lens *lens = &scene->lens;
    for (int32_t i = 0; i < LANES; i++) {
        const Slice *slice = contact->slices[i];
        const Edge *edge = contact->edges[i] = &scene->edges[slice->edge];
        contact->depth[i] = slice->depth;
        contact->anchor[i] = slice->upper ? edge->upper_anchor : edge->lower_anchor;
        contact->tall[i] = edge_lit_top(edge) - edge->floor;
    }
    Floats normal_x = {0};
    Floats normal_y = {0};
    Floats origin = {0};
    EDGE_LANES(contact, normal_x, normal.x)
    EDGE_LANES(contact, normal_y, normal.y)
    EDGE_LANES(contact, origin, origin)
    EDGE_LANES(contact, contact->floor, floor)
    contact->pixel = contact->depth / lens->focal;

    const Floats slant = (floats_of(lane_numbers() + x) + 0.5F - lens->centre) / lens->focal;
    const Floats ray_x = lens->ahead_x - lens->ahead_y * slant;
    const Floats ray_y = lens->ahead_y + lens->ahead_x * slant;
    const Floats at_x = lens->x + ray_x * contact->depth;
    const Floats at_y = lens->y + ray_y * contact->depth;
    contact->along = (Floats)pixels_select(normal_y == 0, (Pixels)at_y, (Pixels)at_x);
    contact->u = normal_x * at_y - normal_y * at_x - origin + TIE_BREAK;
    const Floats across = (Floats)((Pixels)(normal_x * ray_x + normal_y * ray_y) & INT32_MAX);
    contact->slant = 1 / floats_max(across, floats_all(1e-6F));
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
    for (int32_t i = 0; i < LANES; i++) {
        const EdgeLight light = scene_edge_light(scene, contact->edges[i], contact->along[i]);
        shares[i] = light.share;
        for (int32_t end = 0; end < 2; end++) {
            const int32_t step = end * contact->edges[i]->sample_step;
            set_lane_light(&low[end], i, edge_light_sample(light, LAYER_LOW) + step);
            set_lane_light(&high[end], i, edge_light_sample(light, LAYER_HIGH) + step);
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
}

INLINE void ramp_strip(const Lens *lens, const Contact *contact, Strip *strip)
{
    const Floats eye = lens->eye - contact->floor;
    const Floats rise =
        (float)WHOLE_SHARE / floats_max(contact->tall - 2 * WALL_EDGE_CELLS, floats_all(0.1F));
    const float fade = WHOLE_SHARE * (1 - lens->edge_light) / WALL_EDGE_CELLS;
    strip->rise_at_eye = (eye - WALL_EDGE_CELLS) * rise;
    strip->rise_per_row = contact->pixel * rise;
    strip->fade_at_eye = (eye - contact->tall / 2) * fade;
    strip->fade_per_row = contact->pixel * fade;
    strip->fade_start = ints_of(WHOLE_SHARE * lens->edge_light + contact->tall / 2 * fade);
}

/* The most rows that one stack of texels covers, and that may share one light. */
INLINE int32_t rows_per_stack(const Strip *strip, Floats pixel)
{
    const Ints step = (Ints)strip->v_step;
    if (any_lane((step * 7 > (STACK_TEXELS - 1) * V_ONE) | (pixel > 1.0F / 200))) {
        return any_lane(pixel > 1.0F / 64) ? 2 : 4;
    }
    return any_lane((step * 15 > (STACK_TEXELS - 1) * V_ONE) | (pixel > 1.0F / 400)) ? 8 : 16;
}

INLINE void texture_strip(const Scene *scene, const Contact *contact, Strip *strip)
{
    const Lens *lens = &scene->lens;
    /* As wall_bits(), but for the limit of each mip-map. */
    const Floats finest = 1 / (contact->pixel * floats_max(contact->slant / 3, floats_all(1)));
    const Ints wanted = ((Ints)finest >> 23) - 127;
    const Ints texel = ints_floor(contact->u * (float)(1 << TEXTURE_BITS_MAX));
    bool glows = false;
    uint32_t sizes[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        const Edge *edge = contact->edges[i];
        const Mipmap *mipmap = texture_at_tic(contact->slices[i]->upper ? edge->upper : edge->lower,
                                              scene->world->tic);
        const int32_t bits = int_clamp(wanted[i], 0, mipmap->bits);
        const int32_t column = texel[i] >> (TEXTURE_BITS_MAX - bits) & ((1 << bits) - 1);
        strip->columns[i] = mipmap->columns[bits] + column * mipmap_stride(bits);
        sizes[i] = 1U << bits;
        glows |= mipmap->glows;
    }
    /* Beyond a cell to a pixel there is only one texel, and nothing is lost by pretending. */
    const Floats pixel = floats_min(contact->pixel, floats_all(1));
    /* Counted from the row at the horizon, so that the rounding of the step matters least. */
    const Floats scale = floats_of((Ints)pixels_load(sizes) << V_BITS);
    const int32_t middle = float_floor(lens->horizon);
    const Floats above = contact->anchor - lens->eye;
    const Floats down = above - floats_of(ints_floor(above)) + TIE_BREAK +
                        ((float)middle + 0.5F - lens->horizon) * pixel;
    strip->v_mask = pixels_load(sizes) - 1;
    strip->v_step = (Pixels)ints_of(floats_min(pixel * scale + 0.5F, floats_all(V_ONE)));
    strip->v = (Pixels)ints_of(down * scale) - strip->v_step * (uint32_t)middle;
    strip->glows = glows;
    strip->stack_rows = rows_per_stack(strip, pixel);
}

/* Takes the highest slice that is left, and one from each other column that is near its rows. */
INLINE bool gather_slices(Slices left[LANES], Contact *contact, Strip *strip)
{
    const Slice *lead = NULL;
    for (int32_t i = 0; i < LANES; i++) {
        while (left[i].next < left[i].end && left[i].next->top == left[i].next->bottom) {
            left[i].next++;
        }
        if (left[i].next < left[i].end && (lead == NULL || left[i].next->top < lead->top)) {
            lead = left[i].next;
        }
    }
    if (lead == NULL) {
        return false;
    }
    Rows any = {lead->top, lead->bottom};
    Rows all = any;
    for (int32_t i = 0; i < LANES; i++) {
        const bool joins = left[i].next < left[i].end && left[i].next->top < lead->bottom + 4;
        const Slice *slice = contact->slices[i] = joins ? left[i].next++ : lead;
        strip->top[i] = slice->top;
        strip->bottom[i] = joins ? slice->bottom : 0;
        any.bottom = int_max(any.bottom, slice->bottom);
        all = (Rows){int_max(all.top, slice->top), int_min(all.bottom, joins ? slice->bottom : 0)};
    }
    strip->any = any;
    strip->all = all;
    return true;
}

static void prepare_group(const Scene *scene, WallJob *job, int32_t layer, int32_t x)
{
    Slices left[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        left[i] = scene_slices(scene, layer, x + i);
    }
    for (;; job->count++) {
        if (job->count == job->capacity) {
            wall_job_grow(job, sizeof(Strip));
        }
        Strip *strip = (Strip *)job->strips + job->count;
        Contact contact;
        if (!gather_slices(left, &contact, strip)) {
            return;
        }
        strip->x = x;
        strip->layer = layer;
        find_contact(scene, x, &contact);
        light_strip(scene, &contact, strip);
        ramp_strip(&scene->lens, &contact, strip);
        texture_strip(scene, &contact, strip);
    }
}

static void bin_strips(WallJob *job, int32_t height)
{
    const int32_t words = (job->count + 63) / 64;
    memset(job->bins, 0,
           (size_t)((height + WALL_ROWS - 1) / WALL_ROWS * words) * sizeof *job->bins);
    for (int32_t i = 0; i < job->count; i++) {
        const Rows any = ((const Strip *)job->strips)[i].any;
        for (int32_t part = any.top / WALL_ROWS; part * WALL_ROWS < any.bottom; part++) {
            job->bins[part * words + i / 64] |= (uint64_t)1 << i % 64;
        }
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

static void prepare_columns(const Drawing *drawing, int32_t index)
{
    const Scene *scene = drawing->scene;
    const int32_t from = index * COLUMNS_PER_JOB;
    const int32_t to = int_min(from + COLUMNS_PER_JOB, scene->column_count);
    WallJob *job = &drawing->walls[index];
    job->count = 0;
    for (int32_t layer = 0; layer < scene->layer_count; layer++) {
        for (int32_t x = from; x < to; x += LANES) {
            prepare_group(scene, job, layer, x);
        }
    }
    bin_strips(job, scene->lens.height);
    if (drawing->sky_u != NULL) {
        prepare_sky(drawing, from, to);
    }
}
