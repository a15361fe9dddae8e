/* Turns what each column sees into the strips that walls are drawn from. */
#pragma once

#include "fast/walls.h"

/* Where a group of columns meets its slices. A lane with nothing to draw has another's. */
typedef struct {
    Ints edge, upper; /* as in a Slice */
    Floats depth, pixel;
    Floats ray_x, ray_y, at_x, at_y;
    Floats floor, tall, anchor;
    Floats size;       /* of the mip-map */
    Lights ends[2][2]; /* low and high, at the samples on either side */
    Floats share;      /* of the way between those */
} Contact;

/* Neighbouring columns mostly have the same edge, mip-map and samples of light. So each value is
 * looked up once, and given to all the lanes that want it. */
INLINE Ints lanes_like_first(Ints values, Ints left, int32_t *first)
{
    *first = __builtin_ctz(lane_bits(left));
    return left & (values == values[*first]);
}

INLINE Floats floats_select(Ints mask, Floats chosen, Floats other)
{
    return (Floats)pixels_select(mask, (Pixels)chosen, (Pixels)other);
}

INLINE void take_sample(Lights *lights, Ints lanes, const LightSample *sample)
{
    uint32_t pairs[2];
    memcpy(pairs, sample, sizeof pairs);
    lights->blue_red = (Halves)pixels_select(lanes, pixels_all(pairs[0]), (Pixels)lights->blue_red);
    lights->green_alpha =
        (Halves)pixels_select(lanes, pixels_all(pairs[1]), (Pixels)lights->green_alpha);
}

/* As scene_edge_light(). */
INLINE void take_light(const Scene *scene, const Edge *edge, Ints lanes, Contact *contact)
{
    const Floats along = floats_clamp(edge->normal.y == 0 ? contact->at_y : contact->at_x,
                                      edge->first_cell, (float)edge->last_cell + 0.9995F);
    const Ints steps = ints_of(along * LIGHT_STEPS);
    contact->share = floats_select(lanes, along * LIGHT_STEPS - floats_of(steps), contact->share);
    for (int32_t first = 0; any_lane(lanes);) {
        const Ints alike = lanes_like_first(steps, lanes, &first);
        const EdgeLight light = scene_edge_light(scene, edge, (float)steps[first] / LIGHT_STEPS);
        for (int32_t high = 0; high < 2; high++) {
            const LightSample *sample = edge_light_sample(light, LAYER_LOW + high);
            take_sample(&contact->ends[high][0], alike, sample);
            take_sample(&contact->ends[high][1], alike, sample + edge->sample_step);
        }
        lanes &= ~alike;
    }
}

INLINE void take_texture(const Mipmap *mipmap, const Edge *edge, Ints lanes, Contact *contact,
                         Strip *strip)
{
    const Point normal = edge->normal;
    const Floats u = normal.x * contact->at_y - normal.y * contact->at_x - edge->origin + TIE_BREAK;
    const Floats across =
        (Floats)((Pixels)(normal.x * contact->ray_x + normal.y * contact->ray_y) & INT32_MAX);
    /* As wall_bits(). A float without its mantissa is the power of two under it. */
    const Floats finest = floats_min(3 * across, floats_all(1)) / contact->pixel;
    const Ints size = (Ints)floats_clamp(finest, 1, (float)(1 << mipmap->bits)) & 0x7F800000;
    const Ints whole = ints_of((Floats)size);
    const Ints start = (ints_floor(u * (Floats)size) & (whole - 1)) * (whole + TEXEL_WINDOW);
    contact->size = floats_select(lanes, (Floats)size, contact->size);
    strip->glows |= mipmap->glows;
    for (uint32_t left = lane_bits(lanes); left != 0; left &= left - 1) {
        const int32_t lane = __builtin_ctz(left);
        strip->columns[lane] = mipmap->columns[(size[lane] >> 23) - 127] + start[lane];
    }
}

INLINE void find_contact(const Scene *scene, Contact *contact, Strip *strip)
{
    const Lens *lens = &scene->lens;
    const Ints keys = contact->edge * 2 + contact->upper;
    contact->pixel = contact->depth / lens->focal;
    contact->at_x = lens->x + contact->ray_x * contact->depth;
    contact->at_y = lens->y + contact->ray_y * contact->depth;
    strip->glows = false;
    int32_t first = 0;
    for (Ints left = ints_all(-1); any_lane(left);) {
        const Ints lanes = lanes_like_first(keys, left, &first);
        const Edge *edge = &scene->edges[keys[first] / 2];
        const bool upper = keys[first] % 2 != 0;
        contact->floor = floats_select(lanes, floats_all(edge->floor), contact->floor);
        contact->tall =
            floats_select(lanes, floats_all(edge_lit_top(edge) - edge->floor), contact->tall);
        contact->anchor = floats_select(
            lanes, floats_all(upper ? edge->upper_anchor : edge->lower_anchor), contact->anchor);
        take_light(scene, edge, lanes, contact);
        take_texture(texture_at_tic(upper ? edge->upper : edge->lower, scene->world->tic), edge,
                     lanes, contact, strip);
        left &= ~lanes;
    }
}

INLINE void light_strip(const Scene *scene, const Contact *contact, Strip *strip)
{
    const Halves share = halves_repeat(ints_of(contact->share * WHOLE_SHARE));
    const Floats clarity = FOG_CLARITY(scene->lens, contact->depth);
    const Halves gain = halves_repeat(
        ints_of(clarity * (scene->brightness * WHOLE_SHARE * FULL_LIGHT / LIGHT_ONE)));
    Lights lights[2];
    for (int32_t high = 0; high < 2; high++) {
        const Lights *ends = contact->ends[high];
        lights[high] =
            lights_scale(lights_along(ends[0], lights_subtract(ends[1], ends[0]), share), gain);
    }
    strip->low = lights[0];
    strip->change = lights_subtract(lights[1], lights[0]);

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

INLINE void texture_strip(const Lens *lens, const Contact *contact, Strip *strip)
{
    /* Beyond a cell to a pixel there is only one texel, and nothing is lost by pretending. */
    const Floats pixel = floats_min(contact->pixel, floats_all(1));
    /* Counted from the row at the horizon, so that the rounding of the step matters least. */
    const Floats scale = contact->size * (float)V_ONE;
    const int32_t middle = float_floor(lens->horizon);
    const Floats above = contact->anchor - lens->eye;
    const Floats down = above - floats_of(ints_floor(above)) + TIE_BREAK +
                        ((float)middle + 0.5F - lens->horizon) * pixel;
    strip->v_mask = (Pixels)ints_of(contact->size) - 1;
    strip->v_step = (Pixels)ints_of(floats_min(pixel * scale + 0.5F, floats_all(V_ONE)));
    strip->v = (Pixels)ints_of(down * scale) - strip->v_step * (uint32_t)middle;
    strip->stack_rows = rows_per_stack(strip, pixel);
}

/* The slices that each column has left, as indexes into Scene.slices. */
typedef struct {
    Ints next, end;
    const Texel *sources[LANES]; /* all are Scene.slices, which are fetched as texels are */
} Pending;

_Static_assert(sizeof(Slice) == STACK_TEXELS * sizeof(Texel), "a slice is fetched as one stack");

/* Takes the highest slice that is left, and one from each other column that is near its rows. */
INLINE void gather_slices(Pending *pending, Contact *contact, Strip *strip)
{
    const Ints live = pending->next < pending->end;
    Pixels fields[STACK_TEXELS];
    pixels_fetch_stack(pending->sources, (pending->next & live) * STACK_TEXELS, fields);
    const Ints top = (Ints)(fields[0] & 0xFFFF);
    const Ints bottom = (Ints)(fields[0] >> 16);
    const int32_t lead = ints_least((top * LANES + lane_numbers()) | (~live & INT32_MAX)) % LANES;
    const Ints joins = live & (top < bottom[lead] + 4);
    pending->next -= joins;
    strip->top = (Ints)pixels_select(joins, (Pixels)top, (Pixels)ints_all(top[lead]));
    strip->bottom = bottom & joins;
    strip->any = (Rows){top[lead], -ints_least(-strip->bottom)};
    strip->all = (Rows){-ints_least(-strip->top), ints_least(strip->bottom)};
    contact->depth = (Floats)pixels_select(joins, fields[1], pixels_all(fields[1][lead]));
    contact->edge = (Ints)pixels_select(joins, fields[2], pixels_all(fields[2][lead]));
    contact->upper = (Ints)pixels_select(joins, fields[3], pixels_all(fields[3][lead]));
}

static void prepare_group(const Scene *scene, WallJob *job, int32_t layer, int32_t x)
{
    const Lens *lens = &scene->lens;
    int32_t ends[2][LANES];
    Pending pending;
    for (int32_t i = 0; i < LANES; i++) {
        const Slices slices = scene_slices(scene, layer, x + i);
        ends[0][i] = (int32_t)(slices.next - scene->slices);
        ends[1][i] = (int32_t)(slices.end - scene->slices);
        pending.sources[i] = (const void *)scene->slices;
    }
    memcpy(&pending.next, ends[0], sizeof pending.next);
    memcpy(&pending.end, ends[1], sizeof pending.end);
    const Floats slant = (floats_of(lane_numbers() + x) + 0.5F - lens->centre) / lens->focal;
    Contact contact = {.ray_x = lens->ahead_x - lens->ahead_y * slant,
                       .ray_y = lens->ahead_y + lens->ahead_x * slant};
    while (any_lane(pending.next < pending.end)) {
        if (job->count == job->capacity) {
            wall_job_grow(job, sizeof(Strip));
        }
        Strip *strip = (Strip *)job->strips + job->count;
        gather_slices(&pending, &contact, strip);
        if (!any_lane(strip->top < strip->bottom)) {
            continue;
        }
        strip->x = x;
        strip->layer = layer;
        find_contact(scene, &contact, strip);
        light_strip(scene, &contact, strip);
        ramp_strip(lens, &contact, strip);
        texture_strip(lens, &contact, strip);
        job->count++;
    }
}

static void bin_strips(WallJob *job, int32_t height)
{
    const int32_t words = (job->count + 63) / 64;
    if (words == 0) {
        return;
    }
    memset(job->bins, 0,
           (size_t)((height + BAND_ROWS - 1) / BAND_ROWS * words) * sizeof *job->bins);
    for (int32_t i = 0; i < job->count; i++) {
        const Rows any = ((const Strip *)job->strips)[i].any;
        for (int32_t part = any.top / BAND_ROWS; part * BAND_ROWS < any.bottom; part++) {
            job->bins[part * words + i / 64] |= (uint64_t)1 << i % 64;
        }
    }
}

/* Exact at every few columns, and straight between them. */
static void prepare_sky(const Drawing *drawing, int32_t from, int32_t to)
{
    enum { WHOLE = 1 << SKY_U_BITS, SPACING = 8 };
    const Lens *lens = &drawing->scene->lens;
    const int32_t spacing = lens->focal < 100 ? 1 : SPACING;
    int32_t left = (int32_t)(sky_across(lens, from) * WHOLE);
    for (int32_t x = from; x < to; x += spacing) {
        const int32_t right = (int32_t)(sky_across(lens, x + spacing) * WHOLE);
        const int32_t change = (right - left) & (WHOLE - 1);
        for (int32_t i = 0; i < spacing; i++) {
            drawing->sky_u[x + i] = (left + change * i / SPACING) & (WHOLE - 1);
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
