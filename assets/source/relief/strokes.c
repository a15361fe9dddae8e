#include "relief/strokes.h"

#include <math.h>
#include <stdlib.h>

#define DIAGONAL 0.70711f
#define ACCENT_WEIGHT 0.7f

static bool is_straight(const Stroke *stroke)
{
    return stroke->x0 == stroke->x1 || stroke->y0 == stroke->y1;
}

static void append(Strokes *all, Stroke stroke, bool continues)
{
    if (all->count == STROKES_MAX) {
        abort();
    }
    stroke.square_start = stroke.square_end = is_straight(&stroke);
    if (continues) {
        Stroke *last = &all->strokes[all->count - 1];
        last->square_end = stroke.square_start = is_straight(last) && is_straight(&stroke);
    }
    all->strokes[all->count++] = stroke;
    all->left = fminf(all->left, fminf(stroke.x0, stroke.x1));
    all->right = fmaxf(all->right, fmaxf(stroke.x0, stroke.x1));
    all->bottom = fminf(all->bottom, fminf(stroke.y0, stroke.y1));
    all->top = fmaxf(all->top, fmaxf(stroke.y0, stroke.y1));
}

static void append_list(Strokes *all, const char *list, float dx, float dy, float weight)
{
    Stroke stroke = {.weight = weight};
    int points = 0;
    int first = all->count;
    while (*list != '\0') {
        char *end = NULL;
        stroke.x0 = stroke.x1;
        stroke.y0 = stroke.y1;
        stroke.x1 = strtof(list, &end) + dx;
        stroke.y1 = strtof(end + 1, &end) + dy;
        if (points++ > 0) {
            append(all, stroke, points > 2);
        }
        Stroke *start = &all->strokes[first];
        if (points > 3 && start->x0 == stroke.x1 && start->y0 == stroke.y1) {
            Stroke *last = &all->strokes[all->count - 1];
            start->square_start = last->square_end = is_straight(start) && is_straight(last);
        }
        if (*end == '|') {
            points = 0;
            first = all->count;
        }
        list = *end == '\0' ? end : end + 1;
    }
}

static Strokes no_strokes(void)
{
    return (Strokes){.left = 1e6f, .right = -1e6f, .bottom = 1e6f, .top = -1e6f};
}

Strokes strokes_from_list(const char *list)
{
    Strokes all = no_strokes();
    append_list(&all, list, 0, 0, 1);
    return all;
}

/* Returns the right edge of its body. */
static float append_glyph(Strokes *all, GlyphSource glyph, float x)
{
    append_list(all, glyph.body, x, 0, glyph.weight);
    float right = fmaxf(all->right, x);
    if (glyph.accent != NULL) {
        append_list(all, glyph.accent, (x + right) / 2, glyph.accent_lift, ACCENT_WEIGHT);
    }
    if (glyph.mark != NULL) {
        append_list(all, glyph.mark, x, 0, ACCENT_WEIGHT);
    }
    return right;
}

Strokes strokes_from_glyph(GlyphSource glyph)
{
    Strokes all = no_strokes();
    append_glyph(&all, glyph, 0);
    return all;
}

Strokes strokes_from_text(const char *text, float gap)
{
    Strokes all = no_strokes();
    for (float x = 0; *text != '\0'; text++) {
        x = append_glyph(&all, glyph_source((unsigned char)*text), x) + gap;
    }
    return all;
}

/* The stroke swept by an octagon, which mitres bends of 45 degrees exactly. */
static float stroke_distance(const Stroke *s, float x, float y)
{
    float hx = (s->x1 - s->x0) / 2;
    float hy = (s->y1 - s->y0) / 2;
    float px = x - s->x0 - hx;
    float py = y - s->y0 - hy;
    float d = fmaxf(fabsf(px) - fabsf(hx), fabsf(py) - fabsf(hy));
    if (px * hx + py * hy < 0 ? s->square_start : s->square_end) {
        return d;
    }
    d = fmaxf(d, (fabsf(px + py) - fabsf(hx + hy)) * DIAGONAL);
    d = fmaxf(d, (fabsf(px - py) - fabsf(hx - hy)) * DIAGONAL);
    return fmaxf(d, fabsf(px * hy - py * hx) / sqrtf(hx * hx + hy * hy + 1e-9f));
}

float strokes_distance(const Strokes *strokes, float x, float y, float radius)
{
    float nearest = 1e6f;
    for (int i = 0; i < strokes->count; i++) {
        const Stroke *stroke = &strokes->strokes[i];
        nearest = fminf(nearest, stroke_distance(stroke, x, y) - radius * stroke->weight);
    }
    return nearest;
}
