/* Lines with square ends and chamfered bends: lettering, runes and ornament. */
#pragma once

#include <stdbool.h>

#include "relief/glyphs.h"

enum { STROKES_MAX = 128 };

typedef struct {
    float x0, y0, x1, y1;
    float weight;                  /* relative to the radius that the caller draws with */
    bool square_start, square_end; /* no slanted stroke meets that end */
} Stroke;

typedef struct {
    Stroke strokes[STROKES_MAX];
    int count;
    float left, right, bottom, top; /* of the centre lines; y is up */
} Strokes;

/* From a stroke list, as glyphs.h describes it. */
Strokes strokes_from_list(const char *list);
Strokes strokes_from_glyph(GlyphSource glyph);
/* From Latin-1 text, with `gap` between the centre lines of neighbouring letters. */
Strokes strokes_from_text(const char *text, float gap);
/* Signed distance to the strokes when they are `radius` thick on each side. */
float strokes_distance(const Strokes *strokes, float x, float y, float radius);
