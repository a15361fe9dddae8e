/* UTF-8 text in the skin's font. Characters that it lacks show as a stand-in. */
#pragma once

#include "cinderhold/ui/skin.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    int32_t size; /* the height of a line in pixels; capitals are 9/16 of it */
    Pixel colour;
    Align align;
} Pen;

/* The first character of the text that has no glyph, or null. */
const char *font_lacks(const char *text);

int32_t font_width(Skin *skin, int32_t size, const char *text);

/* One line with a shadow, placed across `area` by the pen and centred in its height. Text that is
 * too long for it is cut short with dots. */
void font_draw(Skin *skin, Canvas canvas, Pen pen, Rect area, const char *text);

/* Breaks the text at blanks and newlines to the width of `area`, and draws as many lines as fit
 * from its top. Returns the height of all of them; an empty canvas only measures. */
int32_t font_draw_wrapped(Skin *skin, Canvas canvas, Pen pen, Rect area, const char *text);

/* What is left of the text after that many of those lines. */
const char *font_skip_lines(Skin *skin, int32_t size, int32_t width, const char *text,
                            int32_t count);
