/* Walls and grates, LANES columns at a time.
 *
 * A column's mip-map has at most one texel to a pixel, so a stack of four texels down each column
 * serves at least four rows, and up to sixteen on a near wall. The stack is fetched and lit once,
 * and each row then selects from it. */
#pragma once

#include "fast/backend.h"
#include "fast/vector.h"

enum { V_BITS = 20, V_ONE = 1 << V_BITS }; /* of the fraction of a texel, down a column */

/* Rows from `top` to just before `bottom`. */
typedef struct {
    int32_t top, bottom;
} Rows;

/* A slice from each of LANES columns side by side. The light's ramps are in shares, as for
 * halves_scale(). */
typedef struct {
    Ints top, bottom;
    Pixels v, v_step;   /* at row 0, and from row to row; they wrap, as the texture does */
    Pixels v_mask;      /* the mip-map's size, less one */
    Lights low, change; /* the light near the floor, and from there to that near the ceiling */
    Floats rise_at_eye, rise_per_row; /* from the low light to the high */
    Floats fade_at_eye, fade_per_row; /* either way from the middle of the wall... */
    Ints fade_start;                  /* ...taken from this, is what the edges leave of the light */
    Pixels fog;
    const Texel *columns[LANES];
    Rows any, all; /* in which any column shows, and all do */
    int32_t x, layer;
    int32_t stack_rows; /* 2, 4, 8 or 16 */
    bool glows;
} Strip;

/* What all the strips of a band share. */
typedef struct {
    Rows rows;
    ptrdiff_t stride;
    float horizon;
} WallPass;

/* The constants of a strip's loop, so that each sort is compiled without the others' work. */
typedef struct {
    int32_t stack_rows;
    bool whole; /* it spans its rows in every column */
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
        const Pixels pixels = select_from_stack(stack, place, row, sort.stack_rows);
        if (sort.holes || !sort.whole) {
            const Ints within =
                sort.whole ? ints_all(-1) : (above_bottom + row) & ~(above_top + row);
            pixels_store_where(sort.holes ? within & (Ints)pixels : within, out, pixels);
        } else {
            pixels_store(out, pixels);
        }
        /* A band has more rows than the processor follows by itself. */
        if (VECTOR_BYTES == CACHE_LINE) {
            prefetch_at(out, 2 * CACHE_LINE);
        }
    }
}

/* Both ends of `rows` are multiples of the rows in a stack. */
INLINE void draw_stacks(const WallPass *pass, const Strip *strip, Rows rows, Pixel *out,
                        StripSort sort)
{
    const int32_t count = sort.stack_rows;
    const float below = (float)rows.top - pass->horizon + (float)count / 2;
    Floats rise = strip->rise_at_eye - strip->rise_per_row * below;
    Floats fade = strip->fade_at_eye - strip->fade_per_row * below;
    Pixels v = strip->v + strip->v_step * (uint32_t)rows.top;
    out += (rows.top - pass->rows.top) * pass->stride;
    UNROLL(1)
    for (int32_t y = rows.top; y < rows.bottom; y += count, out += count * pass->stride) {
        const Lights light =
            lights_scale(lights_along(strip->low, strip->change, halves_of_share(ints_of(rise))),
                         halves_of_share(strip->fade_start - ints_abs(ints_of(fade))));
        draw_stack(pass, strip, v, light, y, out, sort);
        rise -= strip->rise_per_row * (float)count;
        fade -= strip->fade_per_row * (float)count;
        v += strip->v_step * (uint32_t)count;
    }
}

/* The rows that every column has are drawn in the tallest stacks, and the ragged ends in short
 * ones.
 */
INLINE void draw_strip(const WallPass *pass, const Strip *strip, Pixel *out, bool glows, bool holes)
{
    const int32_t tall = strip->stack_rows;
    const int32_t low = int_min(tall, 4);
    const Rows any = {int_max(strip->any.top & -low, pass->rows.top),
                      int_min((strip->any.bottom + low - 1) & -low, pass->rows.bottom)};
    if (tall == 2) {
        draw_stacks(pass, strip, any, out, (StripSort){2, false, glows, holes});
        return;
    }
    Rows all = {int_max((strip->all.top + tall - 1) & -tall, any.top),
                int_min(strip->all.bottom & -tall, any.bottom)};
    if (all.top >= all.bottom) {
        all = (Rows){any.bottom, any.bottom};
    } else if (tall == 16) {
        draw_stacks(pass, strip, all, out, (StripSort){16, true, glows, holes});
    } else if (tall == 8) {
        draw_stacks(pass, strip, all, out, (StripSort){8, true, glows, holes});
    } else {
        draw_stacks(pass, strip, all, out, (StripSort){4, true, glows, holes});
    }
    const Rows ends[] = {{any.top, all.top}, {all.bottom, any.bottom}};
    UNROLL(1)
    for (int32_t i = 0; i < 2; i++) {
        if (ends[i].top < ends[i].bottom) {
            draw_stacks(pass, strip, ends[i], out, (StripSort){4, false, glows, holes});
        }
    }
}

static void draw_walls(const Drawing *drawing, Band band, int32_t layer)
{
    const Scene *scene = drawing->scene;
    const WallPass pass = {{band.top, band.bottom}, band.stride, scene->lens.horizon};
    const bool holes = layer < scene->layer_count - 1;
    const WallJob *end = drawing->walls + (scene->column_count - 1) / COLUMNS_PER_JOB;
    for (const WallJob *job = drawing->walls; job <= end; job++) {
        const int32_t words = (job->count + 63) / 64;
        for (int32_t word = 0; word < words; word++) {
            const Strip *strips = (const Strip *)job->strips + word * 64;
            for (uint64_t bits = job->bins[band.top / BAND_ROWS * words + word]; bits != 0;
                 bits &= bits - 1) {
                const Strip *strip = &strips[__builtin_ctzll(bits)];
                Pixel *out = band.pixels + strip->x;
                if (strip->layer != layer) {
                    continue;
                }
                if ((bits & (bits - 1)) != 0) {
                    prefetch_all(&strips[__builtin_ctzll(bits & (bits - 1))], sizeof(Strip));
                }
                if (holes) {
                    draw_strip(&pass, strip, out, true, true);
                } else if (strip->glows) {
                    draw_strip(&pass, strip, out, true, false);
                } else {
                    draw_strip(&pass, strip, out, false, false);
                }
            }
        }
    }
}

/* Where something at that depth shows between two layers. */
INLINE Ints lanes_in_range(DepthRange range, int32_t x, float depth)
{
    return (floats_load(range.nearer + x) <= depth) & (floats_load(range.farther + x) > depth);
}
