#include "sheet.h"

#include <stdio.h>

Point sheet_point(const Sheet *sheet, Vec2 position)
{
    const float scale = (float)sheet->cell / FIXED_CELL;
    return (Point){(float)sheet->left + (float)position.x * scale,
                   (float)sheet->top + (float)position.y * scale};
}

void sheet_disc(Canvas canvas, Point centre, float radius, Pixel colour)
{
    paint_line(canvas, centre, centre, 2 * radius, colour);
}

void sheet_ring(Canvas canvas, Point centre, float radius, float width, Pixel colour)
{
    paint_ring(canvas, centre, radius - width / 2, width, colour);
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

void sheet_tag(const Sheet *sheet, const Level *level, Point centre, int32_t size, Pixel colour,
               Tag tag)
{
    sheet_label(sheet, centre, size, colour, level_spell_tag(level, tag).text);
}
