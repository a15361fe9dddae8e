/* The font and the HUD's numerals. */
#include "interface/interface.h"

enum { COLUMNS = FONT_COLUMNS, CELL_WIDTH = 48, CELL_HEIGHT = 64, INK_LEFT = 4, BASELINE = 50 };
enum { DIGIT_WIDTH = 56, DIGIT_HEIGHT = 88 };

/* Ten units of centre line and the stroke's own thickness make a capital 36 pixels high. */
#define PIXELS_PER_UNIT 3.f
#define STROKE_RADIUS 1.f
#define SHAVE .15f

/* Bars are thinner than stems, which keeps the eyes of a, e and s open in small text. */
static float letter_distance(const Strokes *glyph, float u, float v)
{

    v = 5 + (v - 5) * (6 - SHAVE) / 6;
    return hi(strokes_distance(glyph, u, v - SHAVE, STROKE_RADIUS),
              strokes_distance(glyph, u, v + SHAVE, STROKE_RADIUS));
}

static void draw_glyph(Picture *font, int index, GlyphSource source)
{
    Strokes glyph = strokes_from_glyph(source);
    float left = 1e6f;
    for (int i = 0; i < glyph.count; i++) {
        Stroke *stroke = &glyph.strokes[i];
        if (stroke->x0 == stroke->x1 && stroke->y0 == stroke->y1) {
            stroke->y0 += 2 * SHAVE; /* a dot stays square */
        }
        left = lo(left, lo(stroke->x0, stroke->x1) - STROKE_RADIUS * stroke->weight);
    }
    for (int y = 0; y < CELL_HEIGHT; y++) {
        for (int x = INK_LEFT; x < CELL_WIDTH; x++) {
            float u = (x + .5f - INK_LEFT) / PIXELS_PER_UNIT + left;
            float v = (BASELINE - y - .5f) / PIXELS_PER_UNIT - STROKE_RADIUS;
            float outside = letter_distance(&glyph, u, v) * PIXELS_PER_UNIT;
            picture_put(font, index % COLUMNS * CELL_WIDTH + x, index / COLUMNS * CELL_HEIGHT + y,
                        V(1, 1, 1), lrintf(255 * sat(.5f - outside)));
        }
    }
}

void bake_font(Bake *bake)
{
    Picture font = picture_new(COLUMNS * CELL_WIDTH, FONT_LATIN_GLYPHS / COLUMNS * CELL_HEIGHT);
    for (int index = 0; index < FONT_LATIN_GLYPHS; index++) {
        draw_glyph(&font, index, glyph_source(' ' + index));
    }
    bake_save(bake, &font);
}

void bake_more_font(Bake *bake)
{
    Picture font = picture_new(COLUMNS * CELL_WIDTH, FONT_MORE_GLYPHS / COLUMNS * CELL_HEIGHT);
    for (int index = 0; index < FONT_MORE_GLYPHS; index++) {
        draw_glyph(&font, index, glyph_further(index));
    }
    bake_save(bake, &font);
}

static void draw_digit(Picture *digits, int cell, char character)
{
    const int *heat = SURFACES[S_AMBER_GLOW].ramp;
    Strokes glyph = strokes_from_text((const char[]){character, 0}, 0);
    float across = character == '%' ? 4.1f : 5.5f, radius = character == '%' ? 1.15f : 1.2f;
    for (int y = 0; y < DIGIT_HEIGHT; y++) {
        for (int x = 0; x < DIGIT_WIDTH; x++) {
            float u = (x + .5f - DIGIT_WIDTH / 2.f) / across + (glyph.left + glyph.right) / 2;
            float v = (DIGIT_HEIGHT / 2.f - y - .5f) / 6.1f + 5;
            float outside = strokes_distance(&glyph, u, v, radius) * 5.8f;
            float slope = strokes_distance(&glyph, u - .1f, v + .2f, radius) * 5.8f - outside;
            float bevel = slope * ease(-3.4f, -2.4f, outside);
            float halo = sat(1 - outside / 5);
            float ink = sat(.5f - outside);
            Vec core = ramp(heat, .62f + .2f * bevel + .026f * v);
            picture_put(digits, cell * DIGIT_WIDTH + x, y, mix(ramp(heat, .42f), core, ink),
                        lrintf(255 * hi(ink, .55f * halo * halo)));
        }
    }
}

void bake_digits(Bake *bake)
{
    static const char CHARACTERS[] = "0123456789%-";
    Picture digits = picture_new((COUNT(CHARACTERS) - 1) * DIGIT_WIDTH, DIGIT_HEIGHT);
    for (int i = 0; CHARACTERS[i]; i++) {
        draw_digit(&digits, i, CHARACTERS[i]);
    }
    bake_save(bake, &digits);
}
