/* Fetching and lighting the texels that a span crosses. */
#pragma once

#include "fast/shear.h"

/* A span's way through one cell. */
typedef struct {
    int32_t from, to; /* entries */
    int32_t corner;   /* the entry that the cell's first texel would be */
    int64_t offset;   /* from a shear's line 0 along the minor axis, out of TEXEL_ONE */
} Passage;

/* Where an entry is in its cell, in the span's own axes, as a place for lights_within(). */
typedef struct {
    int32_t major, minor;
} CellPlace;

/* The shear's line at or before the span, and how far the span is behind it at each entry. */
typedef struct {
    int32_t line, lag;
} Track;

INLINE Track track_of(const Course *course, Passage passage)
{
    return (Track){(int32_t)(passage.offset >> TEXEL_BITS),
                   (int32_t)((passage.offset & (TEXEL_ONE - 1)) * course->share >> TEXEL_BITS)};
}

INLINE CellPlace place_of_entry(const Row *row, Passage passage, int32_t index)
{
    const Track track = track_of(&row->course, passage);
    const int32_t entry = index - passage.corner;
    const int64_t along = shear_major(&row->course, entry - track.line) - track.lag;
    const int32_t shift = row->flat.bits + TEXEL_TO_PLACE_BITS;
    const int32_t major = (int32_t)(along >> shift);
    const int32_t turned = (int32_t)(((entry + 1) * (int64_t)TEXEL_ONE - along) >> shift);
    return (CellPlace){major, row->course.minor_flip != 0 ? PLACE_MAX - turned : turned};
}

/* The entries of one cell. */
typedef struct {
    Halves place;                  /* of the first */
    const Texel *line, *next_line; /* from the first */
    uint32_t major;                /* of the first on `line` */
    int32_t lag;
    const LightSample *layer;
    int32_t count;
} Entries;

/* Lights at least those entries, in whole stretches from knot to knot. */
INLINE void light_stretches(const Row *row, Entries entries, Pixel *lit, int32_t knot_bits,
                            bool glows)
{
    const ptrdiff_t stretch = (ptrdiff_t)1 << knot_bits;
    const ptrdiff_t vectors = (stretch + LANES - 1) / LANES;
    const uint32_t share = (uint32_t)row->course.share;
    const Pixels fog = row->fog;
    Pixels major = entries.major + (Pixels)lane_numbers() * share;
    Halves place = entries.place;
    Lights light = lights_within(entries.layer, place, row->gain);
    for (ptrdiff_t i = 0; i < entries.count; i += stretch) {
        place = (Halves)((UnsignedHalves)place + (UnsignedHalves)row->knot_step);
        const Lights next = lights_within(entries.layer, place, row->gain);
        const Lights change = lights_subtract(next, light);
        UNROLL(8)
        for (ptrdiff_t vector = 0; vector < vectors; vector++) {
            const ptrdiff_t at = i + vector * LANES;
            const Pixels texels =
                pixels_select((Ints)(major & (TEXEL_ONE - 1)) - entries.lag,
                              pixels_load(entries.next_line + at), pixels_load(entries.line + at));
            const Ints way = (lane_numbers() + (int32_t)vector * LANES) << (15 - knot_bits);
            const Lights here = lights_along(light, change, (Halves)((Pixels)way * 0x10001));
            pixels_store(lit + at, shade(texels, here, fog, glows));
            major += share * (uint32_t)(stretch < LANES ? stretch : LANES);
        }
        light = next;
    }
}

/* Each length of stretch gets a loop of its own, with no other inside it. */
INLINE void light_texels(const Row *row, Entries entries, Pixel *lit, bool glows)
{
    if (row->knot_bits == 5) {
        light_stretches(row, entries, lit, 5, glows);
    } else if (row->knot_bits == 4) {
        light_stretches(row, entries, lit, 4, glows);
    } else if (row->knot_bits == 3) {
        light_stretches(row, entries, lit, 3, glows);
    } else {
        light_stretches(row, entries, lit, row->knot_bits == 2 ? 2 : 1, glows);
    }
}

INLINE void list_cell(const Row *row, Passage passage, const StyleArt *style,
                      const CellLight *light, Pixel *lit, Shear **last)
{
    const Course *course = &row->course;
    const int32_t mask = (1 << row->flat.bits) - 1;
    const Track track = track_of(course, passage);
    const int32_t line = (track.line ^ course->minor_flip) & mask;
    const int32_t next = ((track.line + 1) ^ course->minor_flip) & mask;
    const Shear *shear = *last = shear_with_lines(
        row, *last, row->flat.is_floor ? style->floor : style->ceiling, line, next);
    const int32_t stride = row->shear_stride;
    const int32_t entry = passage.from - passage.corner - track.line;
    const CellPlace at = place_of_entry(row, passage, passage.from);
    const Entries entries = {course->major_is_x ? halves_all(at.major, at.minor)
                                                : halves_all(at.minor, at.major),
                             shear->lines + (line * stride + SHEAR_LEAD + entry),
                             shear->lines + (next * stride + SHEAR_LEAD + entry - 1),
                             (uint32_t)shear_major(course, entry),
                             track.lag,
                             light->layers[row->flat.is_floor ? LAYER_FLOOR : LAYER_CEILING],
                             passage.to - passage.from};
    prefetch_all(entries.layer, sizeof light->layers[0]);
    if (shear->glows) {
        light_texels(row, entries, lit + passage.from, true);
    } else {
        light_texels(row, entries, lit + passage.from, false);
    }
}

/* How far east of a cut an entry is, in any unit. */
static int32_t east_of_cut(const Row *row, Passage passage, CellKind cut, int32_t index)
{
    const CellPlace at = place_of_entry(row, passage, index);
    const int32_t difference = row->course.major_is_x ? at.major - at.minor : at.minor - at.major;
    return cut == CELL_SLASH ? at.major + at.minor - PLACE_MAX : difference;
}

/* A cut cell is listed as the half that the span enters, and then again from the cut on. */
static void list_cut_cell(const Row *row, Passage passage, Vec2 cell, Pixel *lit)
{
    const Scene *scene = row->drawing->scene;
    const CellKind cut = cut_of_cell(&scene->world->grid, cell.x, cell.y);
    const CellLight *light = lighting_cell(&scene->lighting, cell.x, cell.y);
    FlatHalf halves[HALF_COUNT];
    scene_flat_halves(scene, cell.x, cell.y, row->flat.height, halves);
    const int32_t last = passage.to - 1;
    const int32_t before = east_of_cut(row, passage, cut, passage.from);
    const int32_t after = east_of_cut(row, passage, cut, last);
    Shear *shear = NULL;
    for (bool east = before >= 0;; east = !east) {
        list_cell(row, passage, halves[east].style, cell_light_half(light, halves[east].half), lit,
                  &shear);
        const int32_t rest = last - passage.from;
        if (halves[HALF_WEST].half == halves[HALF_EAST].half || (after >= 0) == east || rest <= 0) {
            return;
        }
        passage.from += int_min(rest * before / (before - after) + 1, rest);
    }
}

/* A DDA from cell to cell, in which distance is counted in entries. */
static void list_span(const Row *row, const Span *span, Pixel *lit)
{
    const Scene *scene = row->drawing->scene;
    const Grid *grid = &scene->world->grid;
    const Course *course = &row->course;
    const int32_t bits = row->flat.bits;
    const int32_t size = 1 << bits;
    const int32_t first_major = (int32_t)(fixed_texels(span->major) >> TEXEL_BITS);
    const int32_t first_minor = (int32_t)(fixed_texels(span->minor) >> TEXEL_BITS);
    const double start = (span->major - first_major) + (span->minor - first_minor);
    const double end =
        start + fabs(row->major_step + row->minor_step) * (span->to - span->from - 1) + 2;
    const double major = span->major - (first_major & -size);
    const double minor = span->minor - (first_minor & -size);
    double next_major = start + (size - major) * course->per_major;
    double next_minor = start + (size - minor) * course->per_minor;
    const int64_t rise = fixed_texels(size * course->slope);

    Passage passage = {.corner = -(first_major & (size - 1)) - (first_minor & (size - 1)),
                       .offset = fixed_texels(minor - major * course->slope - 0.5)};
    Shear *shear = NULL;
    int32_t cell_major = first_major >> bits;
    int32_t cell_minor = first_minor >> bits;
    for (; passage.from < (int32_t)end; passage.from = passage.to, passage.corner += size) {
        const double leaves = next_major < next_minor ? next_major : next_minor;
        passage.to = (int32_t)(leaves < end ? leaves : end);
        const int32_t x = course->major_is_x ? cell_major : cell_minor ^ course->minor_flip;
        const int32_t y = course->major_is_x ? cell_minor ^ course->minor_flip : cell_major;
        if (!grid->flat && grid_blocks(grid, x, y) & BLOCK_CUT) {
            list_cut_cell(row, passage, (Vec2){x, y}, lit);
            shear = NULL; /* the cache may have been cleared */
        } else {
            list_cell(row, passage, scene_look(scene, x, y), lighting_cell(&scene->lighting, x, y),
                      lit, &shear);
        }
        if (next_major < next_minor) {
            next_major += size * course->per_major;
            passage.offset += rise;
            cell_major++;
        } else {
            next_minor += size * course->per_minor;
            passage.offset -= (int64_t)size * TEXEL_ONE;
            cell_minor++;
        }
    }
}
