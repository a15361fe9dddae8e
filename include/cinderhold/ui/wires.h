/* Draws who signals whom: a dotted line from each sender, an arrow to each group that is acted on,
 * and a bare arrowhead on the group's other members. */
#pragma once

#include "cinderhold/nav/wiring.h"
#include "cinderhold/ui/font.h"
#include "cinderhold/ui/paint.h"

typedef struct {
    Skin *skin;
    Canvas canvas;
    const Level *level;
    Point origin; /* of the level */
    float cell_pixels;
    int32_t text_size;
} WireSheet;

/* The wires of one signal have one colour. */
Pixel wire_ink(Tag signal);

/* `fade` is from 0 to 1. With `lit` other than 0, only that signal's wires are drawn, and bolder.
 */
void wires_draw(const WireSheet *sheet, const Wire *wires, int32_t count, float fade, Tag lit);
