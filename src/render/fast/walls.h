/* Walls and grates, in square tiles of LANES pixels. Each column's mip-map has at most one texel to
 * a pixel, so a tile's part of it lies in one window of texels. */
#pragma once

#include "fast/form.h"
#include "fast/vector.h"

/* LANES columns side by side, each with one texture from its top row to its bottom. */
typedef struct {
    Ints top, bottom;
    Floats pixel;       /* a row's height in cells */
    Ints size;          /* of the mip-map */
    Lights low, change; /* the light near the floor, and from there to that near the ceiling */
    Pixels fog;
    const Texel *columns[LANES];
} Strip;

/* Rows from `top` to just before `bottom`. */
typedef struct {
    int32_t top, bottom;
} Rows;

enum { STRIP_LOWER, STRIP_UPPER, STRIP_COUNT };

/* What is asked of every group in every band, kept apart from the strips so that it stays cached.
 */
typedef struct {
    Rows any[STRIP_COUNT], all[STRIP_COUNT]; /* in which any column shows, and all do */
    Rows covered;                            /* by the strips together, in all columns */
    int32_t light_rows;                      /* how many share one sample of light */
    bool glows[STRIP_COUNT];
} Outline;

enum { COLUMN_BYTES = (STRIP_COUNT * sizeof(Strip) + sizeof(Outline) + 32) / LANES };

/* One layer's part of Drawing.walls: for each group of LANES columns, its strips and outline. */
typedef struct {
    Strip *strips[STRIP_COUNT];
    Outline *outlines;
} WallLayer;

INLINE WallLayer wall_layer(const Drawing *drawing, int32_t layer)
{
    const ptrdiff_t groups = drawing->vista->columns / LANES;
    Strip *strips = (Strip *)drawing->walls + layer * STRIP_COUNT * groups;
    Strip *end = (Strip *)drawing->walls + drawing->vista->layer_count * STRIP_COUNT * groups;
    return (WallLayer){{strips, strips + groups}, (Outline *)(void *)end + layer * groups};
}

INLINE Lights strip_light(const Strip *strip, Floats height, float ceiling)
{
    const float per_cell = WHOLE_SHARE / (ceiling - 2 * WALL_EDGE_CELLS);
    const Floats rise = floats_clamp((height - WALL_EDGE_CELLS) * per_cell, 0, WHOLE_SHARE);
    const float darkest = WALL_EDGE_LIGHT * WHOLE_SHARE;
    const Floats from_edge = floats_min(height, ceiling - height);
    const Floats share = floats_clamp(
        darkest + from_edge * ((WHOLE_SHARE - darkest) / WALL_EDGE_CELLS), darkest, WHOLE_SHARE);
    return lights_scale(lights_along(strip->low, strip->change, halves_repeat(ints_of(rise))),
                        halves_repeat(ints_of(share)));
}

/* The constants of a tile's loop, so that each sort is compiled without the others' work. */
typedef struct {
    bool whole; /* every pixel of the tile is to be drawn */
    bool glows;
} TileSort;

typedef struct {
    float eye, horizon, ceiling;
    ptrdiff_t stride;
    bool has_holes;
} WallPass;

INLINE void draw_tile(const WallPass *pass, const Strip *strip, int32_t light_rows, int32_t y,
                      Pixel *out, TileSort sort)
{
    enum { ONE = 1 << TILE_FRACTION_BITS, ABOVE_ALL = 2 * WALL_HEIGHT_MAX / UNITS_PER_CELL };
    const Floats height = pass->eye - ((float)y + 0.5F - pass->horizon) * strip->pixel;
    const Floats scale = floats_of(strip->size << TILE_FRACTION_BITS);
    const Ints v = ints_of(((float)ABOVE_ALL - height) * scale);
    Pixels texels[LANES];
    pixels_fetch_tile(strip->columns, v >> TILE_FRACTION_BITS & (strip->size - 1), v & (ONE - 1),
                      ints_of(strip->pixel * scale + 0.5F), texels);

    const float middle = (float)(light_rows - 1) / 2;
    Lights light = {0};
    for (int32_t row = 0; row < LANES; row++, out += pass->stride) {
        if (row % 2 == 0 && (row & (light_rows - 1)) == 0) {
            light =
                strip_light(strip, height - ((float)row + middle) * strip->pixel, pass->ceiling);
        }
        Pixels lit = shade(texels[row], light, strip->fog, sort.glows);
        if (!sort.whole) {
            Ints shown = (y + row - strip->bottom) & ~(y + row - strip->top);
            if (pass->has_holes) {
                shown &= texels[row] != 0;
            }
            lit = pixels_select(shown, lit, pixels_load(out));
        }
        pixels_store(out, lit);
    }
}

static void draw_strip(const WallPass *pass, const Strip *strip, const Outline *outline,
                       int32_t which, int32_t top, Pixel *out)
{
    const Rows any = outline->any[which];
    const Rows all = outline->all[which];
    for (int32_t y = top; y < top + BAND_ROWS; y += LANES, out += LANES * pass->stride) {
        if (y + LANES <= any.top || y >= any.bottom) {
            continue;
        }
        if (pass->has_holes || y < all.top || y + LANES > all.bottom) {
            draw_tile(pass, strip, outline->light_rows, y, out, (TileSort){false, true});
        } else if (outline->glows[which]) {
            draw_tile(pass, strip, outline->light_rows, y, out, (TileSort){true, true});
        } else {
            draw_tile(pass, strip, outline->light_rows, y, out, (TileSort){true, false});
        }
    }
}

static void draw_walls(const Drawing *drawing, Band band, int32_t layer)
{
    const Vista *vista = drawing->vista;
    const WallLayer walls = wall_layer(drawing, layer);
    const WallPass pass = {vista->lens.eye, vista->lens.horizon, vista->lens.ceiling, band.stride,
                           layer < vista->layer_count - 1};
    const int32_t groups = vista->columns / LANES;
    for (int32_t group = 0; group < groups; group++) {
        const Outline *outline = &walls.outlines[group];
        for (int32_t which = 0; which < STRIP_COUNT; which++) {
            const Rows any = outline->any[which];
            if (any.top < band.top + BAND_ROWS && any.bottom > band.top) {
                draw_strip(&pass, &walls.strips[which][group], outline, which, band.top,
                           band.pixels + group * LANES);
            }
        }
    }
}
