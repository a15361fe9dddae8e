/* Fetching and lighting the texels that a span crosses. */
#pragma once

#include "cinderhold/base/aligned.h"
#include "fast/span.h"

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

/* The pixels that a span will be stretched over. Asking for them while its texels are being lit
 * hides the wait for memory. */
typedef struct {
    const Pixel *pixels;
    ptrdiff_t next, last;
} Target;

INLINE void warm_target(Target *target)
{
    enum { LINE = CACHE_LINE / sizeof(Pixel) };
    if (target->next + LINE <= target->last) {
        __builtin_prefetch(target->pixels + target->next, 1);
        __builtin_prefetch(target->pixels + target->next + LINE, 1);
        target->next += 2 * LINE;
    }
}

/* Lights at least the entries from `from` to `to`, in whole stretches from knot to knot. The first
 * knot is at `place` in the layer of samples. */
INLINE void light_texels(const Row *row, const LightSample *layer, Halves place, const Texel *list,
                         Pixel *lit, int32_t from, int32_t to, Target *target, bool glows)
{
    const ptrdiff_t stretch = row->knot_texels;
    Lights light = lights_within(layer, place, row->gain);
    for (ptrdiff_t i = from; i < to; i += stretch) {
        place = (Halves)((UnsignedHalves)place + (UnsignedHalves)row->knot_step);
        const Lights next = lights_within(layer, place, row->gain);
        const Lights change = lights_subtract(next, light);
        const Pixels fog = row->fog;
        for (ptrdiff_t past = 0; past < stretch; past += LANES) {
            warm_target(target);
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

static void list_span(const Row *row, const Span *span, SpanList *list, const Pixel *pixels)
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
    Target target = {pixels, span->from, span->to - 1};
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
                         &target, true);
        } else {
            light_texels(row, samples, place, texels, list->store + TEXEL_WINDOW, first, last,
                         &target, false);
        }
    }
}
