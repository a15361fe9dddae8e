/* The game's typeface, as the centre lines of its strokes. */
#pragma once

#include "cinderhold/base/letters.h"

/* A stroke list is points "x,y" joined by spaces, with '|' between strokes. The baseline is y = 0,
 * small letters reach 7, capitals 10 and descenders -3. */
typedef struct {
    const char *body;
    const char *accent; /* drawn lighter, centred on the body; may be NULL */
    float accent_lift;  /* how far above its listed place the accent sits */
    float weight;       /* of the body, relative to a letter's */
    const char *mark;   /* drawn lighter, where it is listed; may be NULL */
} GlyphSource;

/* Anything outside Latin-1's printable characters gets the stand-in. */
GlyphSource glyph_source(int character);

/* By its cell on the second sheet. */
GlyphSource glyph_further(int cell);
const char *glyph_accent(char accent);
