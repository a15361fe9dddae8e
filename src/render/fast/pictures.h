/* Sprites with hard edges. A row of texels is lit once into a line, which is stretched over every
 * row of the screen that shows it. */
#pragma once

#include "fast/walls.h"

/* Holes on each side of a lit row, as far as any lane can stray from it. */
enum { LINE_MARGIN = 4 * PICK_WINDOW };

/* What the rows of one picture are drawn with. */
typedef struct {
    Lights light;
    Pixels fog;
    const VisibleSprite *sprite;
    DepthRange range;
    ptrdiff_t stride;
    bool shimmers;
    Ripple ripple; /* of the present row, if so */
    int32_t width; /* of the view */
} Brush;

INLINE Pixels load_texels(const PictureLevel *level, ptrdiff_t index, bool is_slim)
{
    if (!is_slim) {
        return pixels_load(level->texels + index);
    }
    const Pixels slim = pixels_load_triples(level->slim + index * SLIM_TEXEL_BYTES);
    const Pixels glow =
        pixels_select((Ints)(slim << 30 ^ slim << 31), pixels_all((Texel)GLOW_FULL << 24),
                      pixels_all(GLOW_NONE << 24));
    return slim | (glow & (Pixels)(slim != 0));
}

/* The rest of the top byte is half the share of what is behind. */
INLINE Pixels shimmer_texels(Pixels texels, Ripple ripple)
{
    const Pixels own = SHIMMER_OWN(texels >> 24);
    const Pixels trace = pixels_light(texels & TEXEL_COLOUR, lights_grey(halves_repeat((Ints)own)));
    return (trace | (SHIMMER_BEHIND(ripple.behind, own) / 2 + 128) << 24) & (Pixels)(texels != 0);
}

/* The top bit of each pixel then says whether it is solid. */
INLINE void light_line(const Brush *brush, Extent extent, Pixel *line, bool is_slim)
{
    const PictureLevel level = *brush->sprite->billboard.level;
    const bool glows = !brush->sprite->out;
    for (int32_t u = extent.from; u < extent.to; u += LANES) {
        const Pixels texels = load_texels(&level, extent.start + (u - extent.from), is_slim);
        pixels_store(line + u, brush->shimmers ? shimmer_texels(texels, brush->ripple)
                                               : shade(texels, brush->light, brush->fog, glows));
    }
    for (int32_t i = 0; i < LINE_MARGIN; i += LANES) {
        pixels_store(line + extent.from - LANES - i, (Pixels){0});
        pixels_store(line + extent.to + i, (Pixels){0});
    }
}

INLINE void add_rim(const VisibleSprite *sprite, Extent extent, Pixel *line)
{
    const ptrdiff_t reach = billboard_rim_texels(&sprite->billboard);
    const Pixels rim = pixels_all(rgb_to_pixel(sprite->rim));
    /* Each vector's left neighbours are read before they are written, which would stall. */
    Pixels left = pixels_load(line + extent.from - reach);
    for (Pixel *at = line + extent.from; at < line + extent.to; at += LANES) {
        const Pixels own = pixels_load(at);
        const Ints on_rim = (Ints)(own & ~(left & pixels_load(at + reach)));
        left = pixels_load(at + LANES - reach);
        pixels_store(at, pixels_select(on_rim, pixels_add(own, rim), own));
    }
}

/* Pixels from column `x` on, with the last of the row in place of any beyond it. */
INLINE Pixels load_within_row(const Pixel *row, int32_t x, int32_t width)
{
    if (x + LANES <= width) {
        return pixels_load(row + x);
    }
    Pixel edge[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        edge[i] = row[int_min(x + i, width - 1)];
    }
    return pixels_load(edge);
}

INLINE void put_shimmer(const Brush *brush, Pixels lit, Ints shown, Pixel *row, int32_t x,
                        int32_t rows)
{
    const Lights kept = lights_grey((pixels_top_byte(lit) - 128) * 2);
    for (; rows > 0; rows--, row += brush->stride) {
        const Pixels far = load_within_row(row, x + brush->ripple.pull, brush->width);
        pixels_store(row + x, pixels_select(shown, pixels_add(pixels_light(far, kept), lit),
                                            pixels_load(row + x)));
    }
}

/* Looking for lanes to skip pays only when they stand for several rows. */
INLINE void put_picture(const Brush *brush, Pixels lit, Ints shown, Pixel *at, int32_t rows)
{
    if (rows > 2 && every_lane(shown)) {
        for (; rows > 0; rows--, at += brush->stride) {
            pixels_store(at, lit);
        }
    } else if (rows <= 2 || any_lane(shown)) {
        for (; rows > 0; rows--, at += brush->stride) {
            pixels_store_where(shown, at, lit);
        }
    }
}

/* Stretches a lit line over `rows` rows of the screen. */
INLINE void stretch_line(const Brush *brush, const Pixel *line, Extent extent, Pixel *out,
                         int32_t rows, bool wide)
{
    const VisibleSprite *sprite = brush->sprite;
    const Billboard *billboard = &sprite->billboard;
    const int32_t step = billboard->u_step;
    const float per_step = 1 / (float)step;
    const float one_end = (float)(extent.from * 65536 - billboard->u) * per_step;
    const float other_end = (float)(extent.to * 65536 - billboard->u) * per_step;
    const float width = (float)(sprite->x1 - sprite->x0);
    const int32_t from = sprite->x0 + (int32_t)float_clamp(float_min(one_end, other_end), 0, width);
    const int32_t to =
        sprite->x0 + (int32_t)float_clamp(float_max(one_end, other_end) + 1, 0, width);
    if (from >= to) {
        return;
    }

    /* The window starts at the texel of whichever lane is leftmost in the picture. */
    const int32_t start = from / LANES * LANES;
    const int32_t least_lane = step < 0 ? LANES - 1 : 0;
    const Ints offsets = (lane_numbers() - least_lane) * step;
    const Ints advance = ints_all(step * LANES);
    const float depth = sprite->depth;
    int32_t u = billboard->u + (start + least_lane - sprite->x0) * step;
    Ints fraction = ints_all(u & 0xFFFF);
    for (int32_t x = start; x < to; x += LANES, u += step * LANES) {
        const Ints index = (fraction + offsets) >> 16;
        const Pixels lit =
            wide ? pixels_pick_wide(line + (u >> 16), index) : pixels_pick(line + (u >> 16), index);
        const Ints shown = (Ints)lit & lanes_in_range(brush->range, x, depth);
        if (!brush->shimmers) {
            put_picture(brush, lit, shown, out + x, rows);
        } else if (any_lane(shown)) {
            put_shimmer(brush, lit, shown, out, x, rows);
        }
        fraction = (fraction + advance) & 0xFFFF;
    }
}

INLINE void draw_lines(const Scene *scene, const VisibleSprite *sprite, DepthRange range, Band band,
                       Rows rows, bool shimmers)
{
    const Billboard *billboard = &sprite->billboard;
    const float phase = shimmers ? scene_shimmer_phase(scene) : 0;
    Brush brush = {lights_all(sprite->colour, WHOLE_SHARE),
                   pixels_all(rgb_to_pixel(sprite->fog)),
                   sprite,
                   range,
                   band.stride,
                   shimmers,
                   .width = scene->lens.width};
    Pixel store[IMAGE_SIDE_MAX + 2 * LINE_MARGIN];
    Pixel *line = store + LINE_MARGIN;
    for (int32_t y = rows.top, next = y; y < rows.bottom; y = next) {
        const int32_t v = billboard_row(billboard, y);
        do {
            next++;
        } while (next < rows.bottom && billboard_row(billboard, next) == v);
        const Extent extent = billboard->level->extents[v];
        if (extent.from == extent.to) {
            continue;
        }
        if (shimmers) {
            brush.ripple = shimmer_ripple(sprite, &scene->lens, phase, v);
        }
        if (billboard->level->slim != NULL) {
            light_line(&brush, extent, line, true);
        } else {
            light_line(&brush, extent, line, false);
        }
        if (!shimmers && sprite->role == ROLE_TARGET) {
            add_rim(sprite, extent, line);
        }
        Pixel *out = band_row(band, y);
        if (int_abs(billboard->u_step) > 65536) {
            stretch_line(&brush, line, extent, out, next - y, true);
        } else if (next - y == 1 && !shimmers) {
            stretch_line(&brush, line, extent, out, 1, false);
        } else if (next - y == 2 && !shimmers) {
            stretch_line(&brush, line, extent, out, 2, false);
        } else {
            stretch_line(&brush, line, extent, out, next - y, false);
        }
    }
}

static void draw_picture(const Scene *scene, const VisibleSprite *sprite, DepthRange range,
                         Band band, Rows rows)
{
    draw_lines(scene, sprite, range, band, rows, false);
}

static void draw_shimmer(const Scene *scene, const VisibleSprite *sprite, DepthRange range,
                         Band band, Rows rows)
{
    draw_lines(scene, sprite, range, band, rows, true);
}
