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

enum { RUN_TEXELS = 8 };

INLINE void copy_run(Texel *to, const Texel *from, int32_t count)
{
    typedef uint32_t Four __attribute__((vector_size(4 * sizeof(Texel)), aligned(4)));
    typedef uint32_t Eight __attribute__((vector_size(8 * sizeof(Texel)), aligned(4)));
    if (count == 4) {
        *(Four *)to = *(const Four *)from;
    } else {
        *(Eight *)to = *(const Eight *)from;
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
    } else if (trail->slope <= (RUN_TEXELS - 1) * TEXEL_ONE) {
        copy_runs(trail, stop, texels, line, stride, list, RUN_TEXELS, false);
    } else {
        copy_runs(trail, stop, texels, line, stride, list, RUN_TEXELS, true);
    }
}

/* Moves on as copy_runs() does, without copying. */
INLINE void skip_texels(Trail *trail, Step stop)
{
    const int64_t ahead = (int64_t)stop.major * TEXEL_ONE - trail->crossing;
    const int64_t lines = stop.minor - trail->at.minor;
    const int64_t crossed = ahead > 0 ? (ahead - 1) / trail->slope + 1 : 0;
    if (crossed >= lines) {
        trail->crossing += lines * trail->slope;
        trail->at = (Step){(int32_t)((trail->crossing - trail->slope) >> 16), stop.minor};
    } else {
        trail->crossing += crossed * trail->slope;
        trail->at = (Step){stop.major, trail->at.minor + (int32_t)crossed};
    }
}

/* The pixels that a span will be stretched over. Asking for them while its texels are being lit
 * hides the wait for memory. */
typedef struct {
    uintptr_t next, last; /* addresses, since it may ask for a little beyond them */
} Target;

INLINE void warm_target(Target *target, ptrdiff_t lines)
{
    for (ptrdiff_t i = 0; i < lines; i++, target->next += CACHE_LINE) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is only a hint */
        __builtin_prefetch((const void *)target->next, 1);
    }
    target->next = target->next < target->last ? target->next : target->last;
}

/* The entries of one cell, from `from` to `to`. The first is at `place` in its layer of samples. */
typedef struct {
    Halves place;
    const LightSample *layer;
    int32_t from, to;
} Entries;

/* Lights at least those entries, in whole stretches from knot to knot. */
INLINE void light_stretches(const Row *row, Entries entries, const Texel *list, Pixel *lit,
                            Target *target, ptrdiff_t stretch, bool glows)
{
    const ptrdiff_t vectors = (stretch + LANES - 1) / LANES;
    Halves place = entries.place;
    Lights light = lights_within(entries.layer, place, row->gain);
    for (ptrdiff_t i = entries.from; i < entries.to; i += stretch) {
        place = (Halves)((UnsignedHalves)place + (UnsignedHalves)row->knot_step);
        const Lights next = lights_within(entries.layer, place, row->gain);
        const Lights change = lights_subtract(next, light);
        const Pixels fog = row->fog;
        warm_target(target, (stretch + 7) / 8 * 2);
        for (ptrdiff_t vector = 0; vector < vectors; vector++) {
            const ptrdiff_t at = i + vector * LANES;
            const Lights here = lights_along(light, change, row->knot_shares[vector]);
            pixels_store(lit + at, shade(pixels_load(list + at), here, fog, glows));
        }
        light = next;
    }
}

/* Each length of stretch gets a loop of its own, with no other inside it. */
INLINE void light_texels(const Row *row, Entries entries, const Texel *list, Pixel *lit,
                         Target *target, bool glows)
{
    if (row->knot_texels == 32) {
        light_stretches(row, entries, list, lit, target, 32, glows);
    } else if (row->knot_texels == 16) {
        light_stretches(row, entries, list, lit, target, 16, glows);
    } else if (row->knot_texels == 8) {
        light_stretches(row, entries, list, lit, target, 8, glows);
    } else {
        light_stretches(row, entries, list, lit, target, row->knot_texels == 4 ? 4 : 2, glows);
    }
}

/* Where list entry `index` is in the cell whose first texel is at `corner`, in the span's own axes,
 * as a place for lights_within(). */
INLINE Step step_of_entry(const Row *row, const Span *span, int32_t index, Step corner)
{
    const int32_t travelled = (index + 1) * TEXEL_ONE - span->major.start - span->minor.start;
    const int32_t along =
        span->major.start + (int32_t)((int64_t)travelled * row->major_share >> 16);
    const int32_t shift = row->flat.bits + TEXEL_TO_PLACE_BITS;
    /* Where a cell is a texel or two, an entry's middle may lie well outside it. */
    const int32_t major = int_min((along - corner.major * TEXEL_ONE) >> shift, PLACE_MAX);
    const int32_t turned =
        int_min(((index + 1 - corner.minor) * TEXEL_ONE - along) >> shift, PLACE_MAX);
    return (Step){major, row->minor_flip != 0 ? PLACE_MAX - turned : turned};
}

/* A span's way through one cell. */
typedef struct {
    Trail trail;
    Step corner, stop;
    ptrdiff_t line;
    Target target;
    Texel *texels;
    Pixel *lit;
} Passage;

/* A conveyor's texture has slid across its cell, so the span may leave one copy for the next. */
static Trail copy_drifted(const Row *row, const Span *span, const Texture *floor, Trail trail,
                          Step stop, Texel *list)
{
    const Scene *scene = row->drawing->scene;
    const int32_t bits = row->flat.bits;
    const int32_t mask = (1 << bits) - 1;
    const Mipmap *mipmap = texture_at_tic(floor, scene->world->tic);
    const Vec2 drift = scene_drift(scene, floor, bits);
    const Step shift = row->major_is_x ? (Step){drift.x, drift.y} : (Step){drift.y, drift.x};
    while (trail.at.major < stop.major && trail.at.minor < stop.minor) {
        const int32_t column = (span->major.first + trail.at.major - shift.major) & mask;
        const int32_t line =
            (((span->minor.first + trail.at.minor) ^ row->minor_flip) - shift.minor) & mask;
        const Step corner = {trail.at.major - column,
                             trail.at.minor - ((line ^ row->minor_flip) & mask)};
        const Step end = {int_min(corner.major + mask + 1, stop.major),
                          int_min(corner.minor + mask + 1, stop.minor)};
        copy_texels(&trail, end, row->major_is_x ? mipmap->rows[bits] : mipmap->columns[bits],
                    line * mipmap_stride(bits) - corner.major,
                    mipmap_stride(bits) * (row->minor_flip | 1), list);
    }
    return trail;
}

/* Lists the cell's texels and lights those from entry `first` on. */
INLINE void list_cell(const Row *row, const Span *span, Passage *passage, const StyleArt *style,
                      const CellLight *light, int32_t first)
{
    const int32_t bits = row->flat.bits;
    const Texture *texture = row->flat.is_floor ? style->floor : style->ceiling;
    const Mipmap *mipmap = texture_at_tic(texture, row->drawing->scene->world->tic);
    Trail *trail = &passage->trail;
    if (mipmap->bits == 0) {
        skip_texels(trail, passage->stop);
        for (int32_t i = first; i <= trail->at.major + trail->at.minor; i++) {
            passage->texels[i] = mipmap->rows[0][0];
        }
    } else if (texture->drifts) {
        *trail = copy_drifted(row, span, texture, *trail, passage->stop, passage->texels);
    } else {
        copy_texels(trail, passage->stop,
                    row->major_is_x ? mipmap->rows[bits] : mipmap->columns[bits], passage->line,
                    mipmap_stride(bits) * (row->minor_flip | 1), passage->texels);
    }
    const Step at = step_of_entry(row, span, first, passage->corner);
    const Entries entries = {row->major_is_x ? halves_all(at.major, at.minor)
                                             : halves_all(at.minor, at.major),
                             light->layers[row->flat.is_floor ? LAYER_FLOOR : LAYER_CEILING], first,
                             trail->at.major + trail->at.minor};
    if (mipmap->glows) {
        light_texels(row, entries, passage->texels, passage->lit, &passage->target, true);
    } else {
        light_texels(row, entries, passage->texels, passage->lit, &passage->target, false);
    }
}

/* How far east of a cut an entry is, in any unit. */
static int32_t east_of_cut(const Row *row, const Span *span, CellKind cut, int32_t index,
                           Step corner)
{
    const Step at = step_of_entry(row, span, index, corner);
    const int32_t difference = row->major_is_x ? at.major - at.minor : at.minor - at.major;
    return cut == CELL_SLASH ? at.major + at.minor - PLACE_MAX : difference;
}

/* A cut cell is listed as the half that the span enters, and then again from the cut on. */
static void list_cut_cell(const Row *row, const Span *span, Passage *passage, int32_t x, int32_t y)
{
    const Scene *scene = row->drawing->scene;
    const CellKind cut = cut_of_cell(&scene->world->grid, x, y);
    const CellLight *light = lighting_cell(&scene->lighting, x, y);
    const Trail entry = passage->trail;
    FlatHalf halves[HALF_COUNT];
    scene_flat_halves(scene, x, y, row->flat.height, halves);
    int32_t first = entry.at.major + entry.at.minor;
    const int32_t before = east_of_cut(row, span, cut, first, passage->corner);
    for (bool east = before >= 0;; east = !east) {
        list_cell(row, span, passage, halves[east].style, cell_light_half(light, halves[east].half),
                  first);
        const int32_t last = passage->trail.at.major + passage->trail.at.minor - 1;
        const int32_t after = east_of_cut(row, span, cut, last, passage->corner);
        if (halves[HALF_WEST].half == halves[HALF_EAST].half || (after >= 0) == east ||
            last <= first) {
            return;
        }
        first += int_min((last - first) * before / (before - after) + 1, last - first);
        passage->trail = entry;
    }
}

static void list_span(const Row *row, const Span *span, Pixel *lit, const Pixel *pixels)
{
    const Scene *scene = row->drawing->scene;
    const Grid *grid = &scene->world->grid;
    const int32_t bits = row->flat.bits;
    const int32_t mask = (1 << bits) - 1;
    const Axis major = span->major;
    const Axis minor = span->minor;
    const int32_t end = ((major.start + major.step * ((span->to - span->from) / LANES)) >> 16) + 2;

    const int64_t slope = (int64_t)((double)major.step * TEXEL_ONE / minor.step);
    Texel texels[LIST_MAX];
    Passage passage = {
        .trail = {{0, 0}, major.start + ((TEXEL_ONE - minor.start) * slope >> 16), slope},
        .target = {(uintptr_t)(pixels + span->from), (uintptr_t)(pixels + span->to - 1)},
        .texels = texels};
    passage.lit = lit;
    while (passage.trail.at.major < end) {
        const Step from = passage.trail.at;
        const int32_t map_major = major.first + from.major;
        const int32_t map_minor = minor.first + from.minor;
        const Step corner = {from.major - (map_major & mask), from.minor - (map_minor & mask)};
        const int32_t true_minor = map_minor ^ row->minor_flip;
        const int32_t x = (row->major_is_x ? map_major : true_minor) >> bits;
        const int32_t y = (row->major_is_x ? true_minor : map_major) >> bits;
        passage.corner = corner;
        passage.stop = (Step){int_min(corner.major + mask + 1, end), corner.minor + mask + 1};
        passage.line = (true_minor & mask) * mipmap_stride(bits) - corner.major;
        if (!grid->flat && grid_blocks(grid, x, y) & BLOCK_CUT) {
            Passage own = passage; /* so that the usual case keeps its own in registers */
            list_cut_cell(row, span, &own, x, y);
            passage.trail = own.trail;
        } else {
            list_cell(row, span, &passage, scene_look(scene, x, y),
                      lighting_cell(&scene->lighting, x, y), from.major + from.minor);
        }
    }
}
