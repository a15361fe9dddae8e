#include "tiled_marks.h"

#include <stdio.h>

enum { GLYPH_WIDTH = 3, GLYPH_HEIGHT = 5, PLATE_DIGITS = 3 };
static const Pixel OPAQUE = 0xFF000000U, INK = 0xFF101014U, WHITE = 0xFFFFFFFFU,
                   YELLOW = 0xFFFFD820U, SLATE = 0xFF282830U, HAZE = 0x50D0D0D0U;

static void fill(Canvas tile, Rect area, Pixel colour)
{
    const Canvas part = canvas_part(tile, area);
    for (int32_t i = 0; i < part.width * part.height; i++) {
        canvas_row(part, i / part.width)[i % part.width] = colour;
    }
}

/* Cold below 0 and warm above. It changes fastest where most floors are. */
static Pixel ramp(int32_t units, int32_t step_units)
{
    static const struct {
        int32_t steps;
        Pixel colour;
    } STOPS[] = {{-16, 0xB070FF}, {-5, 0x6878FF}, {0, 0x30A8FF},  {3, 0x20E0D0},  {6, 0x40E048},
                 {9, 0xF0F030},   {13, 0xFF9820}, {18, 0xFF5048}, {26, 0xFF70D8}, {61, 0xFFFFFF}};
    size_t next = 1;
    while (next + 1 < COUNT_OF(STOPS) && units > STOPS[next].steps * step_units) {
        next++;
    }
    const int32_t span = (STOPS[next].steps - STOPS[next - 1].steps) * step_units;
    const int32_t part = int_clamp(units - STOPS[next - 1].steps * step_units, 0, span);
    Pixel colour = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const int32_t from = (int32_t)(STOPS[next - 1].colour >> shift & 0xFF);
        const int32_t to = (int32_t)(STOPS[next].colour >> shift & 0xFF);
        colour |= (Pixel)(from + (to - from) * part / span) << shift;
    }
    return colour;
}

void mark_height(Canvas tile, bool ceiling, int32_t units, int32_t step_units)
{
    /* An octal digit for each row, from the top. The last is a minus. */
    static const uint32_t GLYPHS[] = {075557, 026227, 071747, 071717, 055711, 074717,
                                      074757, 071122, 075757, 075717, 000700};
    char text[16];
    const int32_t length = snprintf(text, sizeof text, "%d", units);
    const int32_t unit = int_max(tile.width / 32, 1); /* so that it is sharp at half size */
    const int32_t size = ceiling || length > PLATE_DIGITS ? unit : tile.width / 16;
    const int32_t lack = 32 * unit - tile.width; /* in a small tile */
    const int32_t width = (length * (GLYPH_WIDTH + 1) - 1) * size;
    /* The plate hides the number of a legend tile beneath. */
    const Rect plate =
        ceiling ? (Rect){8 * unit - lack / 2, 5 * unit - lack / 3, 17 * unit, 7 * unit}
                : (Rect){4 * unit - lack / 2, 13 * unit - lack / 3, 24 * unit, 12 * unit};
    const Vec2 corner = {plate.x + (plate.width - width) / 2 / unit * unit,
                         plate.y + (plate.height - GLYPH_HEIGHT * size) / 2 / unit * unit};
    const Pixel dark = OPAQUE | (ramp(units, step_units) >> 1 & 0x7F7F7F);
    const Pixel colour = dark + 0x808080;
    fill(tile, plate, ceiling ? SLATE : dark);
    for (int32_t i = 0; i < length; i++) {
        const uint32_t glyph = GLYPHS[text[i] == '-' ? 10 : text[i] - '0'];
        for (int32_t dot = 0; dot < GLYPH_WIDTH * GLYPH_HEIGHT; dot++) {
            if (glyph >> (GLYPH_WIDTH * GLYPH_HEIGHT - 1 - dot) & 1) {
                const int32_t x = corner.x + (i * (GLYPH_WIDTH + 1) + dot % GLYPH_WIDTH) * size;
                fill(tile, (Rect){x, corner.y + dot / GLYPH_WIDTH * size, size, size}, colour);
            }
        }
    }
}

void mark_veil(Canvas tile, int32_t units, int32_t step_units)
{
    fill(tile, (Rect){0, 0, tile.width, tile.height}, 0x68000000U | ramp(units, step_units));
}

/* These take a point in 64ths of the tile, and give 0 where it stays as it is. */
static Pixel diagonal_at(int32_t x, int32_t y)
{
    return int_abs(x - y) <= 3 ? WHITE : int_abs(x - y) <= 6 ? INK : HAZE;
}

/* A hazard stripe round an arrow that points both ways. */
static Pixel lift_at(int32_t x, int32_t y)
{
    const int32_t across = int_abs(2 * x - 63) / 2;
    const int32_t down = int_abs(2 * y - 63) / 2;
    if (int_max(across, down) >= 25) {
        return (x + y) / 8 % 2 == 0 ? YELLOW : INK;
    }
    return down >= 3 && across + down < 19 ? YELLOW : 0;
}

void mark_kind(Canvas tile, CellKind kind)
{
    for (int32_t i = 0; i < tile.width * tile.height; i++) {
        const int32_t x = i % tile.width * 64 / tile.width;
        const int32_t y = i / tile.width * 64 / tile.height;
        const Pixel colour = kind == CELL_LIFT        ? lift_at(x, y)
                             : kind == CELL_SLASH     ? diagonal_at(63 - x, y)
                             : kind == CELL_BACKSLASH ? diagonal_at(x, y)
                                                      : 0;
        if (colour != 0) {
            canvas_row(tile, i / tile.width)[i % tile.width] = colour;
        }
    }
}

void mark_outline(Canvas tile, Pixel colour)
{
    const int32_t reach = int_max(tile.width / 32, 1);
    const int32_t side = 2 * reach + 1;
    for (int32_t i = 0; i < tile.width * tile.height; i++) {
        Pixel *pixel = &canvas_row(tile, i / tile.width)[i % tile.width];
        for (int32_t near = 0; near < side * side && *pixel >> 24 < ALPHA_SOLID; near++) {
            const int32_t x = int_clamp(i % tile.width + near % side - reach, 0, tile.width - 1);
            const int32_t y = int_clamp(i / tile.width + near / side - reach, 0, tile.height - 1);
            const Pixel other = canvas_row(tile, y)[x];
            *pixel = other >> 24 >= ALPHA_SOLID && other != colour ? colour : *pixel;
        }
    }
}
