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

/* Signals take different corners of the cell, so that one head seldom hides another. */
static void draw_head(const WireSheet *sheet, const Wire *wire, float width, Pixel ink)
{
    const float reach = 0.45F * sheet->cell_pixels;
    const Point off = {wire->signal & 1 ? reach : -reach, wire->signal & 2 ? reach : -reach};
    const Point at = point_on(sheet, wire->to);
    paint_arrow(sheet->canvas, (Point){at.x + off.x, at.y + off.y}, 2 * width + 2,
                atan2f(-off.x, off.y), ink);
}

enum { NAMES_KEPT_APART = 128 };

typedef struct {
    Rect boxes[NAMES_KEPT_APART];
    int32_t count;
} Names;

static bool is_clear(const Names *names, Rect box)
{
    for (int32_t i = 0; i < names->count; i++) {
        if (rects_meet(box, names->boxes[i])) {
            return false;
        }
    }
    return true;
}

/* A name rises by a few lines to clear those already written. */
static Rect place_name(Names *names, Rect box)
{
    enum { LINES_MAX = 4 };
    for (int32_t line = 0; line < LINES_MAX && !is_clear(names, box); line++) {
        box.y -= box.height;
    }
    if (names->count < NAMES_KEPT_APART) {
        names->boxes[names->count++] = box;
    }
    return box;
}

static void draw_name(const WireSheet *sheet, Names *names, const Wire *wire, Pixel ink)
{
    const TagSpelling name = level_spell_tag(sheet->level, wire->signal);
    const Point at = point_on(sheet, wire->from);
    const int32_t size = sheet->text_size;
    const int32_t width = font_width(sheet->skin, size, name.text) + size / 2;
    const int32_t top = (int32_t)(at.y - sheet->cell_pixels / 2) - size;
    const Rect box = place_name(names, (Rect){(int32_t)at.x - width / 2, top, width, size});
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
            (wire->follows ? draw_head : draw_wire)(
                sheet, wire, width, colour_fade(wire_ink(wire->signal), 0.85F * fade));
        }
    }
    Names names = {0};
    for (int32_t i = 0; i < count; i++) {
        const Wire *wire = &wires[i];
        if ((lit == 0 || wire->signal == lit) && (i == 0 || wire[-1].signal != wire->signal)) {
            draw_name(sheet, &names, wire, wire_ink(wire->signal));
        }
    }
}
