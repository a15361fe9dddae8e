#include "cinderhold/ui/font.h"

#include <math.h>
#include <string.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/ui/paint.h"
#include "skin_cache.h"

enum { FONT_SIZE_MAX = 512, INK_FAINT = 24 };

/* As shares of a line's height. */
static const float letter_gap = 0.065F;
static const float space_width = 0.27F;

/* The smallest rectangle in `cell` that holds all pixels more opaque than `faint`. */
static Rect find_ink(const Image *image, Rect cell, Pixel faint)
{
    int32_t left = cell.x + cell.width;
    int32_t top = cell.y + cell.height;
    int32_t right = cell.x;
    int32_t bottom = cell.y;
    for (int32_t y = cell.y; y < cell.y + cell.height; y++) {
        for (int32_t x = cell.x; x < cell.x + cell.width; x++) {
            if (image->pixels[y * image->width + x] >> 24 > faint) {
                left = int_min(left, x);
                top = int_min(top, y);
                right = int_max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right > left ? (Rect){left, top, right - left, bottom - top} : (Rect){cell.x, cell.y};
}

static Rect glyph_cell(const Image *sheet, int32_t count, int32_t index)
{
    int32_t width = sheet->width / FONT_COLUMNS;
    int32_t height = sheet->height / (count / FONT_COLUMNS);
    return (Rect){index % FONT_COLUMNS * width, index / FONT_COLUMNS * height, width, height};
}

static void scale_sheet(Font *font, bool more)
{
    const Image *sheet = skin_picture(font->skin, more ? SKIN_FONT_MORE : SKIN_FONT);
    const int32_t count = more ? FONT_MORE_GLYPHS : FONT_LATIN_GLYPHS;
    const int32_t size = font->size;
    float scale = (float)size / (float)int_max(glyph_cell(sheet, count, 0).height, 1);
    Rect *inks = font->skin->inks[more];
    for (int32_t i = 0; i < count && !font->skin->has_inks[more]; i++) {
        inks[i] = find_ink(sheet, glyph_cell(sheet, count, i), INK_FAINT);
    }
    font->skin->has_inks[more] = true;
    int32_t origins[FONT_MORE_GLYPHS + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        origins[i + 1] = origins[i] + int_min(scaled(scale, inks[i].width), 2 * size);
    }
    Image *coverage = &font->coverages[more];
    *coverage = image_create(origins[count], size);
    for (int32_t i = 0; i < count; i++) {
        Rect cell = glyph_cell(sheet, count, i);
        Rect ink = inks[i];
        int32_t width = origins[i + 1] - origins[i];
        Image glyph =
            image_scale_smoothly(sheet, (Rect){ink.x, cell.y, ink.width, cell.height}, width, size);
        for (int32_t y = 0; y < size; y++) {
            memcpy(&coverage->pixels[y * coverage->width + origins[i]], &glyph.pixels[y * width],
                   (size_t)width * sizeof(Pixel));
        }
        image_free(&glyph);
        float gap = roundf((float)size * (ink.width > 0 ? letter_gap : space_width));
        font->glyphs[(more ? FONT_LATIN_GLYPHS : 0) + i] =
            (Glyph){coverage, find_ink(coverage, (Rect){origins[i], 0, width, size}, 0), origins[i],
                    (ink.width > 0 ? width : 0) + int_max((int32_t)gap, 1)};
    }
    font->skin->scalings++;
}

void font_free(Font *font)
{
    image_free(&font->coverages[0]);
    image_free(&font->coverages[1]);
}

static Font *font_of_size(Skin *skin, int32_t size)
{
    size = int_clamp(size, 1, FONT_SIZE_MAX);
    Font *font = &skin->fonts[0];
    for (size_t i = 1; i < FONTS_KEPT && font->size != size; i++) {
        if (skin->fonts[i].size == size || skin->fonts[i].last_used < font->last_used) {
            font = &skin->fonts[i];
        }
    }
    if (font->size != size) {
        font_free(font);
        *font = (Font){skin, size};
        scale_sheet(font, false);
    }
    font->last_used = ++skin->uses;
    return font;
}

const char *font_lacks(const char *text)
{
    while (*text == '\n' || font_place(text) >= 0) {
        utf8_skip(&text);
    }
    return *text != '\0' ? text : NULL;
}

static const Glyph *next_glyph(Font *font, const char **text)
{
    const int32_t place = font_place(*text);
    const Glyph *glyph = &font->glyphs[place >= 0 ? place : FONT_STAND_IN];
    utf8_skip(text);
    if (glyph->coverage == NULL) {
        scale_sheet(font, true);
    }
    return glyph;
}

/* A stretch of text, and its width. */
typedef struct {
    const char *start, *end;
    int32_t width;
} Run;

/* As much of one line as is no wider than `limit`. */
static Run fit_run(Font *font, const char *text, int32_t limit)
{
    Run run = {text, text, 0};
    while (*text != '\0' && *text != '\n') {
        int32_t advance = next_glyph(font, &text)->advance;
        if (advance > limit - run.width) {
            break;
        }
        run.end = text;
        run.width += advance;
    }
    return run;
}

static void draw_glyph(Canvas canvas, const Glyph *glyph, int32_t x, int32_t y, Pixel colour)
{
    canvas_stencil(canvas, x + glyph->ink.x - glyph->origin_x, y + glyph->ink.y,
                   canvas_part(canvas_of_image(glyph->coverage), glyph->ink), colour);
}

static void draw_run(Canvas canvas, Font *font, Run run, int32_t x, int32_t y, Pixel colour)
{
    int32_t drop = int_max(font->size / 18, 1);
    Pixel shadow = colour_fade(colour & INK_BLACK, 0.8F);
    for (const char *text = run.start; text < run.end;) {
        const Glyph *glyph = next_glyph(font, &text);
        draw_glyph(canvas, glyph, x + drop, y + drop, shadow);
        draw_glyph(canvas, glyph, x, y, colour);
        x += glyph->advance;
    }
}

static int32_t aligned_x(Rect area, Align align, int32_t width)
{
    return area.x + (area.width - width) * (int32_t)align / 2;
}

int32_t font_width(Skin *skin, int32_t size, const char *text)
{
    return fit_run(font_of_size(skin, size), text, INT32_MAX).width;
}

void font_draw(Skin *skin, Canvas canvas, Pen pen, Rect area, const char *text)
{
    if (text[0] == '\0') {
        return;
    }
    Font *font = font_of_size(skin, pen.size);
    Run run = fit_run(font, text, area.width);
    Run dots = {0};
    if (*run.end != '\0') {
        dots = fit_run(font, "...", area.width);
        run = fit_run(font, text, area.width - dots.width);
    }
    int32_t x = aligned_x(area, pen.align, run.width + dots.width);
    int32_t y = area.y + (area.height - font->size) / 2;
    draw_run(canvas, font, run, x, y, pen.colour);
    if (dots.width > 0) {
        draw_run(canvas, font, dots, x + run.width, y, pen.colour);
    }
}

/* The next line of a paragraph: at least one character, and whole words where they fit. */
static Run wrap_run(Font *font, const char *text, int32_t limit)
{
    Run run = fit_run(font, text, limit);
    if (*run.end == '\0' || *run.end == '\n') {
        return run;
    }
    const char *blank = run.end;
    while (blank > text && *blank != ' ') {
        blank--;
    }
    if (blank > text) {
        run.end = blank;
    } else if (run.end == text) {
        utf8_skip(&run.end);
    }
    for (run.width = 0; text < run.end;) {
        run.width += next_glyph(font, &text)->advance;
    }
    return run;
}

static const char *after_run(Run run)
{
    return run.end + (*run.end == ' ' || *run.end == '\n');
}

const char *font_skip_lines(Skin *skin, int32_t size, int32_t width, const char *text,
                            int32_t count)
{
    Font *font = font_of_size(skin, size);
    for (int32_t i = 0; i < count && *text != '\0'; i++) {
        text = after_run(wrap_run(font, text, width));
    }
    return text;
}

int32_t font_draw_wrapped(Skin *skin, Canvas canvas, Pen pen, Rect area, const char *text)
{
    Font *font = font_of_size(skin, pen.size);
    int32_t height = 0;
    while (*text != '\0' && height < INT32_MAX - FONT_SIZE_MAX) {
        Run run = wrap_run(font, text, area.width);
        if (canvas.pixels != NULL && height + font->size <= area.height) {
            draw_run(canvas, font, run, aligned_x(area, pen.align, run.width), area.y + height,
                     pen.colour);
        }
        height += font->size;
        text = after_run(run);
    }
    return height;
}
