#include "cinderhold/ui/wires.h"

#include <math.h>

Pixel wire_ink(Tag signal)
{
    static const Pixel inks[] = {0xFFFFB23EU, 0xFFFF7AC8U, 0xFFB6F05AU, 0xFFC49CFFU,
                                 0xFFFFF07AU, 0xFF5AF0B4U, 0xFFFF8C6EU};
    return inks[(size_t)signal % COUNT_OF(inks)];
}

static Point point_on(const WireSheet *sheet, Vec2 position)
{
    return (Point){sheet->origin.x + sheet->cell_pixels * (float)position.x / FIXED_CELL,
                   sheet->origin.y + sheet->cell_pixels * (float)position.y / FIXED_CELL};
}

/* Bowed, so that it is not taken for a wall or a route, and wires along one row stay apart. */
static Point along(Point from, Point to, float share)
{
    const float bow = 0.5F * share * (1 - share);
    return (Point){from.x + (to.x - from.x) * share + (to.y - from.y) * bow,
                   from.y + (to.y - from.y) * share - (to.x - from.x) * bow};
}

static void draw_wire(const WireSheet *sheet, const Wire *wire, float width, Pixel ink)
{
    enum { PIECE = 6, PIECES_MAX = 400 };
    const Point from = point_on(sheet, wire->from);
    const Point to = point_on(sheet, wire->to);
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const int32_t pieces = int_clamp((int32_t)(length / PIECE), 1, PIECES_MAX);
    const bool gathers = wire->verb == VERB_SEND;
    const float end = gathers ? 1 : fmaxf(1 - 0.35F * sheet->cell_pixels / fmaxf(length, 1), 0);
    Point last = from;
    for (int32_t i = 1; i <= pieces && length >= 1; i++) {
        const Point next = along(from, to, end * (float)i / (float)pieces);
        paint_line(sheet->canvas, gathers ? next : last, next, gathers ? 1.6F * width : width, ink);
        if (i == pieces && !gathers) {
            paint_arrow(sheet->canvas, next, 3 * width + 2,
                        atan2f(next.x - last.x, last.y - next.y), ink);
        }
        last = next;
    }
}

static void draw_name(const WireSheet *sheet, const Wire *wire, Pixel ink)
{
    const TagSpelling name = level_spell_tag(sheet->level, wire->signal);
    const Point at = point_on(sheet, wire->from);
    const int32_t size = sheet->text_size;
    const int32_t width = font_width(sheet->skin, size, name.text) + size / 2;
    const Rect box = {(int32_t)at.x - width / 2, (int32_t)(at.y - sheet->cell_pixels / 2) - size,
                      width, size};
    paint_ring(sheet->canvas, at, 0, fmaxf(sheet->cell_pixels / 4, 5), ink);
    paint_rect(sheet->canvas, box, 0xC0060403U);
    font_draw(sheet->skin, sheet->canvas, (Pen){size, ink, ALIGN_CENTRE}, box, name.text);
}

void wires_draw(const WireSheet *sheet, const Wire *wires, int32_t count, float fade, Tag lit)
{
    const float width = fmaxf(sheet->cell_pixels / 20, 1.1F) * (lit != 0 ? 2.2F : 1);
    for (int32_t i = 0; i < count; i++) {
        const Wire *wire = &wires[i];
        if (lit == 0 || wire->signal == lit) {
            draw_wire(sheet, wire, width, colour_fade(wire_ink(wire->signal), 0.85F * fade));
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const Wire *wire = &wires[i];
        if ((lit == 0 || wire->signal == lit) && (i == 0 || wire[-1].signal != wire->signal)) {
            draw_name(sheet, wire, wire_ink(wire->signal));
        }
    }
}
