/* Floors and ceilings, a span of one row at a time.
 *
 * A span is a straight line through the map's texels, most of which cover several pixels. So each
 * texel that the line crosses is fetched and lit just once, into a list, and the list is then
 * stretched over the pixels.
 *
 * The line is followed in axes of its own: `major` is the one along which it moves faster, and both
 * are turned so that they grow. It then enters its texels in the order of major + minor, which is
 * the index in the list, and it crosses each line of texels in one run that is next in memory. */
#pragma once

#include "aligned.h"
#include "fast/form.h"
#include "fast/vector.h"

enum {
    SPAN_MAX = 2048,
    KNOT_TEXELS_MAX = 32, /* between exact samples of the light */
    FINE_LIGHT_CELLS = 7,
    LIST_MAX = SPAN_MAX + 2 * KNOT_TEXELS_MAX,
    TEXEL_ONE = 1 << 16,
    TEXEL_TO_PLACE_BITS = 2, /* from a cell in 16.16 to LIGHT_STEPS with PLACE_BITS */
};

/* Texels are counted from the one in which a span starts, in 16.16. */
typedef struct {
    int32_t first; /* that texel's own number on the map, after turning */
    int32_t start; /* within it */
    int32_t step;  /* for LANES pixels */
} Axis;

/* What all the spans of one row share. */
typedef struct {
    const Drawing *drawing;
    int32_t y;
    FlatRow flat;
    bool major_is_x;
    bool leftward;      /* the major axis grows toward the left of the screen */
    int32_t minor_flip; /* all ones if the minor axis was turned, which is to invert its bits */
    double major, minor, major_step, minor_step; /* in texels: at column 0, and for each pixel */
    int32_t major_share;                         /* of each step along the list, in 16.16 */
    int32_t knot_texels;
    Halves knot_step; /* as a place for lights_within() */
    Halves gain;
    Pixels fog;
    Halves knot_shares[KNOT_TEXELS_MAX / LANES]; /* how far each texel is toward the next knot */
} Row;

typedef struct {
    Axis major, minor;
    int32_t from, to; /* columns */
} Span;

/* A place on a span's line, in whole texels. */
typedef struct {
    int32_t major, minor;
} Step;

static void row_begin(Row *row, const Drawing *drawing, int32_t y, FlatRow flat)
{
    const Vista *vista = drawing->vista;
    const Lens *lens = &vista->lens;
    const double size = 1 << flat.bits;
    const Point ray = lens_ray(lens, 0);
    const double map_x = (lens->x + (double)ray.x * flat.depth + TIE_BREAK) * size;
    const double map_y = (lens->y + (double)ray.y * flat.depth + TIE_BREAK) * size;
    const double step_x = -lens->ahead_y * size * flat.depth / lens->focal;
    const double step_y = lens->ahead_x * size * flat.depth / lens->focal;
    row->drawing = drawing;
    row->y = y;
    row->flat = flat;
    row->major_is_x = fabs(step_x) > fabs(step_y);
    row->major = row->major_is_x ? map_x : map_y;
    row->minor = row->major_is_x ? map_y : map_x;
    row->major_step = row->major_is_x ? step_x : step_y;
    row->minor_step = row->major_is_x ? step_y : step_x;
    row->leftward = row->major_step < 0;
    row->minor_flip = (row->minor_step < 0) != row->leftward ? -1 : 0;

    const float clarity = FOG_CLARITY(vista->lens, flat.depth);
    const int32_t gain =
        (int32_t)(clarity * vista->brightness * WHOLE_SHARE * FULL_LIGHT / LIGHT_ONE);
    row->gain = halves_all(gain, gain);
    row->fog = pixels_all(rgb_to_pixel(vista_fog(vista, clarity)));
    /* A knot for each sample of the light, but in the distance no more than one to a vector. */
    const int32_t knot_bits = int_clamp(flat.bits - 2, flat.depth < FINE_LIGHT_CELLS ? 1 : 3, 5);
    row->knot_texels = 1 << knot_bits;
    const float ahead_x = fabsf(lens->ahead_x);
    const float ahead_y = fabsf(lens->ahead_y);
    row->major_share = (int32_t)(TEXEL_ONE * float_max(ahead_x, ahead_y) / (ahead_x + ahead_y));
    const int32_t shift = int_max(flat.bits, knot_bits) - knot_bits + TEXEL_TO_PLACE_BITS;
    const int32_t major = row->major_share >> shift;
    const int32_t minor = ((TEXEL_ONE - row->major_share) >> shift) * (row->minor_flip | 1);
    row->knot_step = row->major_is_x ? halves_all(major, minor) : halves_all(minor, major);
    for (int32_t i = 0; i < KNOT_TEXELS_MAX / LANES; i++) {
        row->knot_shares[i] = halves_repeat((lane_numbers() + i * LANES) << (15 - knot_bits));
    }
}

INLINE Axis axis_of(double texels, double step, int32_t flip)
{
    const int64_t fixed = (int64_t)(texels * TEXEL_ONE) ^ flip;
    return (Axis){(int32_t)(fixed >> 16), (int32_t)(fixed & (TEXEL_ONE - 1)),
                  int_max((int32_t)(fabs(step) * TEXEL_ONE * LANES + 0.5), 1)};
}

INLINE Span span_of(const Row *row, int32_t from, int32_t to)
{
    const int32_t start = row->leftward ? to - 1 : from;
    return (Span){axis_of(row->major + row->major_step * start, row->major_step, 0),
                  axis_of(row->minor + row->minor_step * start, row->minor_step, row->minor_flip),
                  from, to};
}

/* A span's way through the texels of one cell after another. */
typedef struct {
    Step at;
    int64_t crossing,
        slope; /* on the major axis: where the next line of texels begins, and the one after */
} Trail;

typedef uint32_t FourTexels __attribute__((vector_size(4 * sizeof(Texel)), aligned(4)));

INLINE void copy_run(Texel *to, const Texel *from, int32_t count)
{
    if (count < LANES) {
        *(FourTexels *)to = *(const FourTexels *)from;
    }
    for (int32_t i = 0; i + LANES <= count; i += LANES) {
        pixels_store(to + i, pixels_load(from + i));
    }
}

/* Copies the texels up to the edge of a cell. `line` is where the present line of texels would have
 * its entry for a major of 0. Each copy is of a whole `run`, whose excess the next one overwrites.
 */
INLINE void copy_runs(Trail *trail, Step stop, const Texel *texels, ptrdiff_t line,
                      ptrdiff_t stride, Texel *list, int32_t run, bool repeats)
{
    ptrdiff_t major = trail->at.major;
    Texel *out = list + trail->at.minor;
    const Texel *out_stop = list + stop.minor;
    int64_t crossing = trail->crossing;
    do {
        const ptrdiff_t next = (ptrdiff_t)(crossing >> 16);
        copy_run(out + major, texels + (line + major), run);
        for (ptrdiff_t more = major + run; repeats && more <= next && more < stop.major;
             more += run) {
            copy_run(out + more, texels + (line + more), run);
        }
        if (next >= stop.major) {
            major = stop.major;
            break;
        }
        major = next;
        crossing += trail->slope;
        line += stride;
    } while (++out != out_stop);
    trail->at = (Step){(int32_t)major, (int32_t)(out - list)};
    trail->crossing = crossing;
}

/* The steeper the line, the shorter its runs. */
INLINE void copy_texels(Trail *trail, Step stop, const Texel *texels, ptrdiff_t line,
                        ptrdiff_t stride, Texel *list)
{
    if (trail->slope <= 3 * TEXEL_ONE) {
        copy_runs(trail, stop, texels, line, stride, list, 4, false);
    } else if (trail->slope <= (TEXEL_WINDOW - 1) * TEXEL_ONE) {
        copy_runs(trail, stop, texels, line, stride, list, TEXEL_WINDOW, false);
    } else {
        copy_runs(trail, stop, texels, line, stride, list, TEXEL_WINDOW, true);
    }
}

/* Lights at least the entries from `from` to `to`, in whole stretches from knot to knot. The first
 * knot is at `place` in the layer of samples. */
INLINE void light_texels(const Row *row, const LightSample *layer, Halves place, const Texel *list,
                         Pixel *lit, int32_t from, int32_t to, bool glows)
{
    const ptrdiff_t stretch = row->knot_texels;
    Lights light = lights_within(layer, place, row->gain);
    for (ptrdiff_t i = from; i < to; i += stretch) {
        place = (Halves)((UnsignedHalves)place + (UnsignedHalves)row->knot_step);
        const Lights next = lights_within(layer, place, row->gain);
        const Lights change = lights_subtract(next, light);
        const Pixels fog = row->fog;
        for (ptrdiff_t past = 0; past < stretch; past += LANES) {
            const Lights here = lights_along(light, change, row->knot_shares[past / LANES]);
            pixels_store(lit + i + past, shade(pixels_load(list + i + past), here, fog, glows));
        }
        light = next;
    }
}

/* Where list entry `index` is among the samples of the cell whose first texel is at `corner`. */
INLINE Halves place_of_entry(const Row *row, const Span *span, int32_t index, Step corner)
{
    const int32_t travelled = (index + 1) * TEXEL_ONE - span->major.start - span->minor.start;
    const int32_t along =
        span->major.start + (int32_t)((int64_t)travelled * row->major_share >> 16);
    const int32_t shift = row->flat.bits + TEXEL_TO_PLACE_BITS;
    /* Where a cell is a texel or two, an entry's middle may lie well outside it. */
    const int32_t major = int_min((along - corner.major * TEXEL_ONE) >> shift, PLACE_MAX);
    const int32_t turned =
        int_min(((index + 1 - corner.minor) * TEXEL_ONE - along) >> shift, PLACE_MAX);
    const int32_t minor = row->minor_flip != 0 ? PLACE_MAX - turned : turned;
    return row->major_is_x ? halves_all(major, minor) : halves_all(minor, major);
}

/* The list of a span, lit, and where its ceiling is a sky instead. */
typedef struct {
    _Alignas(
        CACHE_LINE) Pixel store[TEXEL_WINDOW + LIST_MAX]; /* a window may start before the list */
    int32_t sky_count;
    struct {
        const Sky *sky;
        Step from, to;
    } skies[SPAN_MAX];
} SpanList;

INLINE void note_sky(SpanList *list, const Sky *sky, Step from, Step to)
{
    const int32_t last = list->sky_count - 1;
    if (last >= 0 && list->skies[last].sky == sky && list->skies[last].to.major == from.major &&
        list->skies[last].to.minor == from.minor) {
        list->skies[last].to = to;
    } else {
        list->skies[last + 1].sky = sky;
        list->skies[last + 1].from = from;
        list->skies[last + 1].to = to;
        list->sky_count++;
    }
}

static void list_span(const Row *row, const Span *span, SpanList *list)
{
    const Vista *vista = row->drawing->vista;
    const int32_t bits = row->flat.bits;
    const int32_t mask = (1 << bits) - 1;
    const int32_t stride = mipmap_stride(bits);
    const int32_t layer = row->flat.is_floor ? LAYER_FLOOR : LAYER_CEILING;
    const Axis major = span->major;
    const Axis minor = span->minor;
    const int32_t end = ((major.start + major.step * ((span->to - span->from) / LANES)) >> 16) + 2;

    const int64_t slope = (int64_t)((double)major.step * TEXEL_ONE / minor.step);
    Trail trail = {{0, 0}, major.start + ((TEXEL_ONE - minor.start) * slope >> 16), slope};
    Texel texels[LIST_MAX];
    list->sky_count = 0;

    while (trail.at.major < end) {
        const Step from = trail.at;
        const int32_t map_major = major.first + from.major;
        const int32_t map_minor = minor.first + from.minor;
        const Step corner = {from.major - (map_major & mask), from.minor - (map_minor & mask)};
        const Step stop = {int_min(corner.major + mask + 1, end), corner.minor + mask + 1};
        const int32_t true_minor = map_minor ^ row->minor_flip;
        const int32_t x = (row->major_is_x ? map_major : true_minor) >> bits;
        const int32_t y = (row->major_is_x ? true_minor : map_major) >> bits;
        const StyleArt *style = decor_style(vista->decor, vista->world->level, x, y);
        const Texture *texture = row->flat.is_floor ? style->floor : style->ceiling;
        const Mipmap *mipmap = texture_at_tic(texture, vista->world->tic);

        const Texel *source = row->major_is_x ? mipmap->rows[bits] : mipmap->columns[bits];
        const ptrdiff_t line = (true_minor & mask) * stride - corner.major;
        copy_texels(&trail, stop, source, line, stride * (row->minor_flip | 1), texels);
        if (texture->sky != NULL && !row->flat.is_floor) {
            note_sky(list, texture->sky, from, trail.at);
            continue;
        }

        const int32_t first = from.major + from.minor;
        const int32_t last = trail.at.major + trail.at.minor;
        const Halves place = place_of_entry(row, span, first, corner);
        const LightSample *samples = lighting_cell(&vista->lighting, x, y)->layers[layer];
        if (mipmap->glows) {
            light_texels(row, samples, place, texels, list->store + TEXEL_WINDOW, first, last,
                         true);
        } else {
            light_texels(row, samples, place, texels, list->store + TEXEL_WINDOW, first, last,
                         false);
        }
    }
}

/* A pixel's entry is floor(major) + floor(minor), which is floor(sum - the fraction of major). The
 * window starts one entry before the first lane's sum. The two fractions that are then needed share
 * a lane, where they wrap by themselves. */
INLINE void stretch_list(const Row *row, const Span *span, const Pixel *lit, Pixel *pixels,
                         bool narrow)
{
    const int32_t sum_step = span->major.step + span->minor.step;
    const Ints lanes = row->leftward ? LANES - 1 - lane_numbers() : lane_numbers();
    const Ints ahead = lanes * sum_step / LANES + TEXEL_ONE;
    const Pixels major = (Pixels)(lanes * span->major.step / LANES + span->major.start);
    size_t sum = (size_t)span->major.start + (size_t)span->minor.start;
    UnsignedHalves fractions = (UnsignedHalves)(major << 16 | (uint16_t)sum) ^ 0x8000;
    const UnsignedHalves advance = (UnsignedHalves)halves_all(sum_step, span->major.step);

    const ptrdiff_t step = row->leftward ? -LANES : LANES;
    ptrdiff_t x = row->leftward ? span->to - LANES : span->from;
#pragma GCC unroll 4
    for (int32_t left = (span->to - span->from) / LANES; left > 0; left--, x += step) {
        const Ints index = (ahead + halves_difference((Halves)fractions)) >> 16;
        const Pixel *window = lit - 1 + (sum >> 16);
        pixels_store(pixels + x,
                     narrow ? pixels_pick_narrow(window, index) : pixels_pick(window, index));
        fractions += advance;
        sum += (size_t)sum_step;
    }
}

/* How many of a span's pixels come before a place on its line. */
INLINE int32_t pixels_before(const Span *span, Step at)
{
    const double major = ((double)at.major * TEXEL_ONE - span->major.start) / span->major.step;
    const double minor = ((double)at.minor * TEXEL_ONE - span->minor.start) / span->minor.step;
    return (int32_t)float_clamp((float)((major > minor ? major : minor) * LANES) + 1, -1,
                                (float)(span->to - span->from));
}

static void draw_sky(const Row *row, const Sky *sky, int32_t from, int32_t to, Pixel *pixels)
{
    const Lens *lens = &row->drawing->vista->lens;
    const Canvas *level = sky_level(sky, lens);
    const Texel *texels = sky_row(level, lens, row->y);
    const int32_t *across = row->drawing->sky_u;
    const int32_t shift = SKY_U_BITS - (int32_t)(level - sky->levels);
    const int32_t wrap = level->width - 1;
    int32_t x = from;
    for (; x + LANES <= to; x += LANES) {
        Ints u;
        memcpy(&u, across + x, sizeof u);
        const int32_t first = across[x] >> shift;
        const Ints index = ((u >> shift) - first) & wrap & (TEXEL_WINDOW - 1);
        pixels_store(pixels + x, pixels_pick(texels + first, index));
    }
    for (; x < to; x++) {
        pixels[x] = texels[across[x] >> shift];
    }
}

/* Both ends are multiples of LANES, and at most SPAN_MAX apart. */
static void draw_span(const Row *row, int32_t from, int32_t to, Pixel *pixels)
{
    const Span span = span_of(row, from, to);
    SpanList list;
    list_span(row, &span, &list);
    const int32_t length = to - from;
    const bool all_sky = list.sky_count == 1 &&
                         list.skies[0].from.major + list.skies[0].from.minor == 0 &&
                         pixels_before(&span, list.skies[0].to) == length;
    if (!all_sky && (span.major.step + span.minor.step) * (LANES - 1) <= 2 * TEXEL_ONE * LANES) {
        stretch_list(row, &span, list.store + TEXEL_WINDOW, pixels, true);
    } else if (!all_sky) {
        stretch_list(row, &span, list.store + TEXEL_WINDOW, pixels, false);
    }
    /* A pixel to spare at each end, since the list has nothing under a sky. */
    for (int32_t i = 0; i < list.sky_count; i++) {
        const int32_t near = int_max(pixels_before(&span, list.skies[i].from) - 1, 0);
        const int32_t far = int_min(pixels_before(&span, list.skies[i].to) + 1, length);
        draw_sky(row, list.skies[i].sky, row->leftward ? to - far : from + near,
                 row->leftward ? to - near : from + far, pixels);
    }
}
