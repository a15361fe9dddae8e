#include "sheet.h"

#include <math.h>
#include <stdio.h>

Point sheet_point(const Sheet *sheet, Vec2 position)
{
    const float scale = (float)sheet->cell / FIXED_CELL;
    return (Point){(float)sheet->left + (float)position.x * scale,
                   (float)sheet->top + (float)position.y * scale};
}

/* Covers the pixels whose distance from the segment lies between `inner` and `outer`. */
static void draw_band(Canvas canvas, Point from, Point to, float inner, float outer, Pixel colour)
{
    const Point line = {to.x - from.x, to.y - from.y};
    const float squared = fmaxf(line.x * line.x + line.y * line.y, 1e-6F);
    const int32_t left = int_max((int32_t)(fminf(from.x, to.x) - outer) - 1, 0);
    const int32_t right = int_min((int32_t)(fmaxf(from.x, to.x) + outer) + 1, canvas.width - 1);
    const int32_t bottom = int_min((int32_t)(fmaxf(from.y, to.y) + outer) + 1, canvas.height - 1);
    for (int32_t y = int_max((int32_t)(fminf(from.y, to.y) - outer) - 1, 0); y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            const Point gap = {(float)x + 0.5F - from.x, (float)y + 0.5F - from.y};
            const float along = fminf(fmaxf((gap.x * line.x + gap.y * line.y) / squared, 0), 1);
            const float distance = hypotf(gap.x - along * line.x, gap.y - along * line.y);
            const float cover = fminf(outer - distance, distance - inner) + 0.5F;
            if (cover > 0) {
                Pixel *pixel = &canvas_row(canvas, y)[x];
                *pixel = colour_mix(*pixel, colour, colour_fade(colour, cover) >> 24);
            }
        }
    }
}

void sheet_line(Canvas canvas, Point from, Point to, float width, Pixel colour)
{
    draw_band(canvas, from, to, -1, width / 2, colour);
}

void sheet_disc(Canvas canvas, Point centre, float radius, Pixel colour)
{
    draw_band(canvas, centre, centre, -1, radius, colour);
}

void sheet_ring(Canvas canvas, Point centre, float radius, float width, Pixel colour)
{
    draw_band(canvas, centre, centre, radius - width, radius, colour);
}

void sheet_label(const Sheet *sheet, Point centre, int32_t size, Pixel colour, const char *text)
{
    enum { SIZE_MIN = 11, ROOM = 200 };
    if (size >= SIZE_MIN) {
        font_draw(sheet->skin, sheet->canvas, (Pen){size, colour, ALIGN_CENTRE},
                  (Rect){(int32_t)centre.x - ROOM / 2, (int32_t)centre.y - size / 2, ROOM, size},
                  text);
    }
}

void sheet_number(const Sheet *sheet, Point centre, int32_t size, Pixel colour, int32_t number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    sheet_label(sheet, centre, size, colour, text);
}
