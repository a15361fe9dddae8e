/* The ironwork behind the counters and menus, and the small signs that sit on it. */
#include "interface/interface.h"
#include "relief/fittings.h"
#include "relief/light.h"

static void stud(Relief *r, int x, int y)
{
    DISC(r, x, y, 5.5f, -1, S_DARK, .over = true);
    POLYGON(r, x, y, 3.8f, 6, 4, S_BRASS, .over = true, .bevel = 2, .turn = x + y, .tone = 1.1f);
}

/* The icon's bay is centred on (66, 62); the window spans x 124 to 340 and y 14 to 110. */
void bake_plate(Bake *bake)
{
    Relief r = relief_create(360, 124, false);
    SLAB(&r, 0, 0, 360, 124, 1, S_SOOT, .corner = 15);
    SLAB(&r, 2, 2, 356, 120, 8, S_IRON, .corner = 14, .bevel = 5, .tone = .95f);
    SLAB(&r, 18, 14, 96, 96, 3, S_DARK, .corner = 14, .bevel = 3, .tone = 1.1f);
    SLAB(&r, 120, 10, 224, 104, 9.5f, S_BRASS, .corner = 8, .bevel = 2, .tone = .8f);
    SLAB(&r, 124, 14, 216, 96, 2, S_SOOT, .corner = 6, .bevel = 2, .tone = .55f);
    for (int y = 16; y < 124; y += 92) {
        stud(&r, 15, y);
    }
    for (int y = 38; y < 90; y += 8) {
        BAR(&r, 348, y, 351, y, 1.6f, -2, S_DARK, .over = true);
        BAR(&r, 9, y, 12, y, 1.6f, -2, S_DARK, .over = true);
    }
    interface_save(bake, &r);
}

/* Sides and middle are stretched, so they are the same all along: each takes one row or column. */
static void even_out(Picture *panel, int border)
{
    int middle = panel->width / 2;
    for (int y = 0; y < panel->height; y++) {
        for (int x = 0; x < panel->width; x++) {
            float along_x = ease(middle - border + 16, middle - border, fabsf(x + .5f - middle));
            float along_y = ease(middle - border + 16, middle - border, fabsf(y + .5f - middle));
            Vec row = mix(pixel_colour(picture_get(panel, x, y)),
                          pixel_colour(picture_get(panel, middle, y)), along_x);
            Vec central = mix(pixel_colour(picture_get(panel, x, middle)),
                              pixel_colour(picture_get(panel, middle, middle)), along_x);
            picture_put(panel, x, y, mix(row, central, along_y), picture_get(panel, x, y).a);
        }
    }
}

void bake_panel(Bake *bake)
{
    enum { SIZE = 192, BORDER = 48 };
    Relief r = relief_create(SIZE, SIZE, false);
    SLAB(&r, 0, 0, SIZE, SIZE, 1, S_SOOT, .corner = 13);
    SLAB(&r, 2, 2, SIZE - 4, SIZE - 4, 7, S_IRON, .corner = 12, .bevel = 4, .tone = .9f);
    SLAB(&r, 14, 14, SIZE - 28, SIZE - 28, 8, S_BRASS, .corner = 20, .bevel = 2, .tone = .8f);
    SLAB(&r, 18, 18, SIZE - 36, SIZE - 36, 2, S_SOOT, .corner = 18, .bevel = 2, .tone = .7f);
    for (int i = 0; i < 4; i++) {
        stud(&r, i % 2 ? SIZE - 17 : 17, i < 2 ? 17 : SIZE - 17);
    }
    Picture panel = relief_light(&r, (Weather){0});
    even_out(&panel, BORDER);
    bake_picture(bake, &panel, "panel");
    picture_free(&panel);
    relief_destroy(&r);
}

void bake_cursor(Bake *bake)
{
    Relief r = relief_create(48, 48, false);
    Strokes chevron = strokes_from_list("0,14 14,0 0,-14");
    LINES(&r, 24, 24, &chevron, 1, 9, 4, S_IRON, .bevel = 3);
    LINES(&r, 24, 24, &chevron, 1, 5.5f, 3, S_AMBER_GLOW, .bevel = 2.5f);
    interface_save(bake, &r);
}

void bake_key(Bake *bake)
{
    static const SurfaceId GLOWS[] = {S_BLUE_GLOW, S_RED_GLOW, S_YELLOW_GLOW};
    KeyColour key = *(const KeyColour *)bake->asset->data;
    Relief r = relief_create(80, 80, false);
    Mark sign = {.x = 40, .y = key == KEY_RED ? 51 : 40, .top = 5, .surface = S_STEEL, .bevel = 3};
    fit_key_sign(&r, key, key == KEY_RED ? 33.5f : 36, sign);
    sign.top = 2;
    sign.surface = S_SOOT;
    fit_key_sign(&r, key, key == KEY_RED ? 27 : 31, sign);
    sign.surface = GLOWS[key];
    sign.bevel = 7;
    sign.tone = .9f;
    fit_key_sign(&r, key, key == KEY_RED ? 24 : 28, sign);
    sign.surface = S_DARK;
    sign.bevel = 1;
    fit_key_sign(&r, key, key == KEY_RED ? 8 : 11, sign);
    interface_save(bake, &r);
}
