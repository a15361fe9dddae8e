#include "cinderhold/ui/paint.h"

#include <math.h>

#include "cinderhold/base/fixed.h"

enum { STRIP_PIXELS = 1024 };

static float unit_clamp(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

Pixel colour_fade(Pixel colour, float share)
{
    return (colour & 0xFFFFFFU) | (Pixel)((float)(colour >> 24) * unit_clamp(share)) << 24;
}

void paint_rect(Canvas canvas, Rect rect, Pixel colour)
{
    paint_gradient(canvas, rect, colour, 1, 1);
}

void paint_outline(Canvas canvas, Rect rect, int32_t thickness, Pixel colour)
{
    Rect inner = rect_inset(rect, thickness);
    paint_rect(canvas, (Rect){rect.x, rect.y, rect.width, thickness}, colour);
    paint_rect(canvas, (Rect){rect.x, inner.y + inner.height, rect.width, thickness}, colour);
    paint_rect(canvas, (Rect){rect.x, inner.y, thickness, inner.height}, colour);
    paint_rect(canvas, (Rect){inner.x + inner.width, inner.y, thickness, inner.height}, colour);
}

void paint_gradient(Canvas canvas, Rect rect, Pixel colour, float left, float right)
{
    Canvas part = canvas_part(canvas, rect);
    int32_t from = (int32_t)(colour_fade(colour, left) >> 24) << 16;
    int32_t to = (int32_t)(colour_fade(colour, right) >> 24) << 16;
    int32_t step = (to - from) / int_max(rect.width, 1);
    from += step * int_clamp(-rect.x, 0, rect.width);
    Pixel strip[STRIP_PIXELS];
    for (int32_t start = 0; start < part.width; start += STRIP_PIXELS) {
        int32_t width = int_min(part.width - start, STRIP_PIXELS);
        for (int32_t x = 0; x < width; x++) {
            uint32_t alpha = (uint32_t)(from + step * (start + x)) >> 16;
            strip[x] = (colour_mix(0, colour, alpha) & 0xFFFFFFU) | alpha << 24;
        }
        /* With a stride of 0, the one row serves for all. */
        canvas_blend(part, start, 0, (Canvas){strip, width, part.height, 0});
    }
}

void paint_meter(Canvas canvas, Rect rect, float share, Pixel colour)
{
    int32_t edge = int_max(rect.height / 6, 1);
    paint_rect(canvas, rect_inset(rect, -edge), 0xB0000000U);
    paint_rect(canvas, rect, 0x28FFFFFFU);
    rect.width = (int32_t)((float)rect.width * unit_clamp(share));
    paint_gradient(canvas, rect, colour, 0.6F, 1);
    rect.height = edge;
    paint_rect(canvas, rect, 0x50FFFFFFU);
}

/* Paints the pixels that lie `radius`, give or take half the width, from a line. */
static void paint_around(Canvas canvas, Point from, Point to, float radius, float width,
                         Pixel colour)
{
    float reach = radius + width / 2 + 1;
    Point run = {to.x - from.x, to.y - from.y};
    float squared = fmaxf(run.x * run.x + run.y * run.y, 1e-6F);
    int32_t top = int_max((int32_t)(fminf(from.y, to.y) - reach), 0);
    int32_t bottom = int_min((int32_t)(fmaxf(from.y, to.y) + reach) + 1, canvas.height);
    for (int32_t y = top; y < bottom && colour >> 24 != 0; y++) {
        float down = (float)y + 0.5F - from.y;
        /* Only the stretch of the line near this row can touch it. */
        bool is_level = fabsf(run.y) < 1;
        float first = is_level ? 0 : run.x * unit_clamp((down - reach) / run.y);
        float last = is_level ? run.x : run.x * unit_clamp((down + reach) / run.y);
        int32_t left = int_max((int32_t)(from.x + fminf(first, last) - reach), 0);
        int32_t right = int_min((int32_t)(from.x + fmaxf(first, last) + reach) + 1, canvas.width);
        Pixel *row = canvas_row(canvas, y);
        for (int32_t x = left; x < right; x++) {
            float across = (float)x + 0.5F - from.x;
            float along = unit_clamp((across * run.x + down * run.y) / squared);
            Point off = {across - run.x * along, down - run.y * along};
            float miss = fabsf(sqrtf(off.x * off.x + off.y * off.y) - radius);
            row[x] = colour_mix(row[x], colour, colour_fade(colour, width / 2 + 0.5F - miss) >> 24);
        }
    }
}

void paint_line(Canvas canvas, Point from, Point to, float width, Pixel colour)
{
    paint_around(canvas, from, to, 0, width, colour);
}

void paint_ring(Canvas canvas, Point centre, float radius, float width, Pixel colour)
{
    paint_around(canvas, centre, centre, radius, width, colour);
}

/* The distance of a point inside one side of a triangle is a * x + b * y + c. */
typedef struct {
    float a, b, c;
} Side;

static Side side_between(Point from, Point to, Point inside)
{
    float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-3F);
    float a = (from.y - to.y) / length;
    float b = (to.x - from.x) / length;
    float c = -a * from.x - b * from.y;
    return a * inside.x + b * inside.y + c < 0 ? (Side){-a, -b, -c} : (Side){a, b, c};
}

void paint_triangle(Canvas canvas, Point a, Point b, Point c, Pixel colour)
{
    const Side sides[] = {side_between(a, b, c), side_between(b, c, a), side_between(c, a, b)};
    int32_t left = int_max((int32_t)fminf(a.x, fminf(b.x, c.x)) - 1, 0);
    int32_t top = int_max((int32_t)fminf(a.y, fminf(b.y, c.y)) - 1, 0);
    int32_t right = int_min((int32_t)fmaxf(a.x, fmaxf(b.x, c.x)) + 2, canvas.width);
    int32_t bottom = int_min((int32_t)fmaxf(a.y, fmaxf(b.y, c.y)) + 2, canvas.height);
    for (int32_t y = top; y < bottom; y++) {
        Pixel *row = canvas_row(canvas, y);
        for (int32_t x = left; x < right; x++) {
            float cover = (float)(colour >> 24);
            for (const Side *side = sides; side < sides + 3; side++) {
                cover *= unit_clamp(side->a * ((float)x + 0.5F) + side->b * ((float)y + 0.5F) +
                                    side->c + 0.5F);
            }
            if (cover >= 1) {
                row[x] = colour_mix(row[x], colour, (uint32_t)cover);
            }
        }
    }
}

void paint_arrow(Canvas canvas, Point centre, float size, float radians, Pixel colour)
{
    Point ahead = {sinf(radians) * size, -cosf(radians) * size};
    Point back = {centre.x - ahead.x * 0.7F, centre.y - ahead.y * 0.7F};
    paint_triangle(canvas, (Point){centre.x + ahead.x, centre.y + ahead.y},
                   (Point){back.x - ahead.y * 0.62F, back.y + ahead.x * 0.62F},
                   (Point){back.x + ahead.y * 0.62F, back.y - ahead.x * 0.62F}, colour);
}
