/* Walls and grates, LANES columns at a time.
 *
 * A column's mip-map has at most one texel to a pixel, so a stack of four texels down each column
 * serves at least four rows, and up to sixteen on a near wall. The stack is fetched and lit once,
 * and each row then selects from it. */
#pragma once

#include "fast/backend.h"
#include "fast/vector.h"

enum { V_BITS = 20, V_ONE = 1 << V_BITS }; /* of the fraction of a texel, down a column */

/* LANES columns side by side, each with one texture from its top row to its bottom. */
typedef struct {
    Ints top, bottom;
    Pixels v, v_step;   /* at row 0, and from row to row; they wrap, as the texture does */
    Pixels v_mask;      /* the mip-map's size, less one */
    Floats pixel;       /* a row's height in cells */
    Lights low, change; /* the light near the floor, and from there to that near the ceiling */
    Pixels fog;
    const Texel *columns[LANES];
} Strip;

/* Rows from `top` to just before `bottom`. */
typedef struct {
    int32_t top, bottom;
} Rows;

typedef struct {
    int32_t from, to;
} Columns;

enum { STRIP_LOWER, STRIP_UPPER, STRIP_COUNT };

/* What is asked of every group in every band, kept apart from the strips so that it stays cached.
 */
typedef struct {
    Rows any[STRIP_COUNT], all[STRIP_COUNT]; /* in which any column shows, and all do */
    Rows covered;                            /* by the strips together, in all columns */
    uint8_t stack_rows[STRIP_COUNT];         /* 2, 4, 8 or 16 */
    bool glows[STRIP_COUNT];
} Outline;

enum { COLUMN_BYTES = (STRIP_COUNT * sizeof(Strip) + sizeof(Outline) + LANES - 1) / LANES };

/* One layer's part of Drawing.walls: for each group of LANES columns, its strips and outline. */
typedef struct {
    Strip *strips[STRIP_COUNT];
    Outline *outlines;
} WallLayer;

INLINE WallLayer wall_layer(const Drawing *drawing, int32_t layer)
{
    const ptrdiff_t groups = drawing->scene->columns / LANES;
    Strip *strips = (Strip *)drawing->walls + layer * STRIP_COUNT * groups;
    Strip *end = (Strip *)drawing->walls + drawing->scene->layer_count * STRIP_COUNT * groups;
    return (WallLayer){{strips, strips + groups}, (Outline *)(void *)end + layer * groups};
}

/* What all the strips of a band share. The light's ramps are in shares, as for halves_scale(). */
typedef struct {
    int32_t top;
    ptrdiff_t stride;
    float below_horizon;              /* in rows, of the band's upper edge */
    float rise_at_eye, rise_per_cell; /* from the low light to the high */
    float fade_at_eye, fade_per_cell; /* either way from the middle of the wall... */
    int32_t fade_start;               /* ...taken from this, is what the edges leave of the light */
} WallPass;

static WallPass wall_pass(const Lens *lens, Band band)
{
    const float rise = WHOLE_SHARE / (lens->ceiling - 2 * WALL_EDGE_CELLS);
    const float fade = WHOLE_SHARE * (1 - lens->edge_light) / WALL_EDGE_CELLS;
    return (WallPass){.top = band.top,
                      .stride = band.stride,
                      .below_horizon = (float)band.top - lens->horizon,
                      .rise_at_eye = (lens->eye - WALL_EDGE_CELLS) * rise,
                      .rise_per_cell = rise,
                      .fade_at_eye = (lens->eye - lens->ceiling / 2) * fade,
                      .fade_per_cell = fade,
                      .fade_start =
                          (int32_t)(WHOLE_SHARE * lens->edge_light + lens->ceiling / 2 * fade)};
}

/* The constants of a strip's loop, so that each sort is compiled without the others' work. */
typedef struct {
    int32_t stack_rows;
    bool whole; /* it spans the band in every column */
    bool glows;
    bool holes;
} StripSort;

/* `place` has the index in its top two bits. Early rows cannot have reached the last texels. */
INLINE Pixels select_from_stack(const Pixels stack[STACK_TEXELS], Pixels place, int32_t row,
                                int32_t rows)
{
    const int32_t deepest = rows == 2 ? row : ((STACK_TEXELS - 1) * row + rows - 2) / (rows - 1);
    const Ints odd = (Ints)(place + place);
    const Pixels first = deepest == 0 ? stack[0] : pixels_select(odd, stack[1], stack[0]);
    const Pixels second = deepest == 2 ? stack[2] : pixels_select(odd, stack[3], stack[2]);
    return deepest <= 1 ? first : pixels_select((Ints)place, second, first);
}

INLINE void draw_stack(const WallPass *pass, const Strip *strip, Pixels v, Lights light, int32_t y,
                       Pixel *out, StripSort sort)
{
    Pixels stack[STACK_TEXELS];
    pixels_fetch_stack(strip->columns, (Ints)(v >> V_BITS & strip->v_mask), stack);
    if (sort.holes && !any_lane((stack[0] | stack[1] | stack[2] | stack[3]) != 0)) {
        return;
    }
    for (int32_t i = 0; i < STACK_TEXELS; i++) {
        const Pixels lit = shade(stack[i], light, strip->fog, sort.glows);
        /* The top bit says whether to draw it. */
        stack[i] = sort.holes ? (lit | ~(uint32_t)INT32_MAX) & (Pixels)(stack[i] != 0) : lit;
    }
    const Ints above_top = y - strip->top;
    const Ints above_bottom = y - strip->bottom;
    const Pixels step = strip->v_step << (30 - V_BITS);
    const ptrdiff_t stride = pass->stride;
    Pixels place = (v & (V_ONE - 1)) << (30 - V_BITS);
    UNROLL(16)
    for (int32_t row = 0; row < sort.stack_rows; row++, out += stride, place += step) {
        Pixels pixels = select_from_stack(stack, place, row, sort.stack_rows);
        if (sort.holes || !sort.whole) {
            const Ints within =
                sort.whole ? ints_all(-1) : (above_bottom + row) & ~(above_top + row);
            pixels = pixels_select(sort.holes ? within & (Ints)pixels : within, pixels,
                                   pixels_load(out));
        }
        pixels_store(out, pixels);
    }
}

INLINE void draw_stacks(const WallPass *pass, const Strip *strip, Rows any, Pixel *out,
                        StripSort sort)
{
    const int32_t rows = sort.stack_rows;
    const int32_t top = sort.whole ? pass->top : int_max(pass->top, any.top / rows * rows);
    const int32_t bottom =
        sort.whole ? top + WALL_ROWS : int_min(pass->top + WALL_ROWS, any.bottom);
    const Floats below_eye =
        (pass->below_horizon + (float)(top - pass->top) + (float)rows / 2) * strip->pixel;
    const Ints rise_step = ints_of(strip->pixel * (pass->rise_per_cell * (float)rows));
    const Ints fade_step = ints_of(strip->pixel * (pass->fade_per_cell * (float)rows));
    Ints rise = ints_of(pass->rise_at_eye - below_eye * pass->rise_per_cell);
    Ints fade = ints_of(pass->fade_at_eye - below_eye * pass->fade_per_cell);
    Pixels v = strip->v + strip->v_step * (uint32_t)top;
    out += (top - pass->top) * pass->stride;
    UNROLL(1)
    for (int32_t y = top; y < bottom; y += rows, out += rows * pass->stride) {
        const Lights light =
            lights_scale(lights_along(strip->low, strip->change, halves_of_share(rise)),
                         halves_of_share(pass->fade_start - ints_abs(fade)));
        draw_stack(pass, strip, v, light, y, out, sort);
        rise -= rise_step;
        fade -= fade_step;
        v += strip->v_step * (uint32_t)rows;
    }
}

INLINE void draw_whole_strip(const WallPass *pass, const Strip *strip, int32_t rows, Pixel *out,
                             bool glows, bool holes)
{
    if (rows == 16) {
        draw_stacks(pass, strip, (Rows){0}, out, (StripSort){16, true, glows, holes});
    } else if (rows == 8) {
        draw_stacks(pass, strip, (Rows){0}, out, (StripSort){8, true, glows, holes});
    } else {
        draw_stacks(pass, strip, (Rows){0}, out, (StripSort){4, true, glows, holes});
    }
}

INLINE void draw_strip(const WallPass *pass, const Strip *strip, const Outline *outline,
                       int32_t which, Pixel *out, bool holes)
{
    const Rows all = outline->all[which];
    const int32_t rows = outline->stack_rows[which];
    if (rows == 2) {
        draw_stacks(pass, strip, outline->any[which], out, (StripSort){2, false, true, holes});
    } else if (all.top > pass->top || all.bottom < pass->top + WALL_ROWS) {
        draw_stacks(pass, strip, outline->any[which], out, (StripSort){4, false, true, holes});
    } else if (outline->glows[which]) {
        draw_whole_strip(pass, strip, rows, out, true, holes);
    } else {
        draw_whole_strip(pass, strip, rows, out, false, holes);
    }
}

INLINE void draw_layer(const Drawing *drawing, Band band, int32_t layer, bool holes)
{
    const Scene *scene = drawing->scene;
    const WallLayer walls = wall_layer(drawing, layer);
    const WallPass pass = wall_pass(&scene->lens, band);
    const int32_t groups = scene->columns / LANES;
    for (int32_t group = 0; group < groups; group++) {
        const Outline *outline = &walls.outlines[group];
        UNROLL(1)
        for (int32_t which = 0; which < STRIP_COUNT; which++) {
            const Rows any = outline->any[which];
            if (any.top < band.top + WALL_ROWS && any.bottom > band.top) {
                draw_strip(&pass, &walls.strips[which][group], outline, which,
                           band.pixels + group * LANES, holes);
            }
        }
    }
}

static void draw_walls(const Drawing *drawing, Band band, int32_t layer)
{
    const Scene *scene = drawing->scene;
    for (int32_t top = band.top; top < band.bottom; top += WALL_ROWS) {
        const Band part = {band_row(band, top), band.stride, top, top + WALL_ROWS};
        if (top >= scene->wall_bottom || top + WALL_ROWS <= scene->wall_top) {
            continue;
        }
        if (layer < scene->layer_count - 1) {
            draw_layer(drawing, part, layer, true);
        } else {
            draw_layer(drawing, part, layer, false);
        }
    }
}

/* Where something at that depth shows between two layers. */
INLINE Ints lanes_in_range(DepthRange range, int32_t x, float depth)
{
    return (floats_load(range.nearer + x) <= depth) & (floats_load(range.farther + x) > depth);
}
