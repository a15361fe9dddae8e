/* The ironwork behind the counters and menus, and the small signs that sit on it. */
#include "interface/interface.h"
#include "relief/fittings.h"
#include "relief/light.h"

static void stud(Relief *r, int x, int y)
{
    DISC(r, x, y, 5.5f, -1, S_DARK, .over = true);
    POLYGON(r, x, y, 3.8f, 6, 4, S_BRASS, .over = true, .bevel = 2, .turn = x + y, .tone = 1.1f);
}

/* Embers below a dark window, and the room's light on its glass above. */
static void warm_window(Picture *picture, int left, int top, int width, int height, float strength)
{
    for (int y = top; y < top + height; y++) {
        float down = (y - top + .5f) / height;
        Vec light =
            mad(mul(V(1, .34, .05), down * down * down), V(.2, .28, .36), ease(.5f, 0, down));
        for (int x = left; x < left + width; x++) {
            Vec colour = pixel_colour(picture_get(picture, x, y));
            picture_put(picture, x, y, mad(colour, light, strength), picture_get(picture, x, y).a);
        }
    }
}

/* The icon's bay is centred on (66, 62); the window spans x 124 to 340 and y 14 to 110. */
void bake_plate(Bake *bake)
{
    Relief r = relief_create(360, 124, false);
    SLAB(&r, 0, 0, 360, 124, 1, S_SOOT, .corner = 15);
    SLAB(&r, 2, 2, 356, 120, 8, S_IRON, .corner = 14, .bevel = 5, .tone = 1.25f);
    fit_stripes(&r, 345, 22, 10, 80);
    fit_stripes(&r, 5, 28, 10, 68);
    SLAB(&r, 18, 14, 96, 96, 3, S_DARK, .corner = 14, .bevel = 3, .tone = .6f);
    SLAB(&r, 120, 10, 224, 104, 9.5f, S_BRASS, .corner = 8, .bevel = 2, .tone = 1.1f);
    SLAB(&r, 124, 14, 216, 96, 2, S_SOOT, .corner = 6, .bevel = 2, .tone = .55f);
    for (int y = 16; y < 124; y += 92) {
        stud(&r, 15, y);
    }
    Picture plate = relief_light(&r, (Weather){S_RUST, .02f, .5f});
    warm_window(&plate, 126, 16, 212, 92, .2f);
    bake_save(bake, &plate);
    relief_destroy(&r);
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
    SLAB(&r, 2, 2, SIZE - 4, SIZE - 4, 7, S_IRON, .corner = 12, .bevel = 4, .tone = 1.2f);
    SLAB(&r, 9, 9, SIZE - 18, SIZE - 18, -2, S_DARK, .corner = 10, .ring = 3, .over = true);
    SLAB(&r, 19, 19, SIZE - 38, SIZE - 38, 8, S_BRASS, .corner = 16, .bevel = 2, .tone = 1.1f);
    SLAB(&r, 23, 23, SIZE - 46, SIZE - 46, 2, S_SOOT, .corner = 14, .bevel = 2, .tone = .6f);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 ? SIZE - 17 : 17, y = i < 2 ? 17 : SIZE - 17;
        SLAB(&r, x - 17, y - 17, 34, 34, 11, S_BRONZE, .corner = 8, .bevel = 3, .tone = 1.3f);
        DISC(&r, x, y, 9, -1, S_DARK, .over = true);
        POLYGON(&r, x, y, 6.5f, 6, 5, S_STEEL, .over = true, .bevel = 2.5f, .turn = x + y,
                .tone = 1.3f);
    }
    Picture panel = relief_light(&r, (Weather){0});
    even_out(&panel, BORDER);
    warm_window(&panel, 23, 23, SIZE - 46, SIZE - 46, .13f);
    bake_save(bake, &panel);
    relief_destroy(&r);
}

void bake_cursor(Bake *bake)
{
    Relief r = relief_create(48, 48, false);
    POLYGON(&r, 18, 24, 11.5f, 3, 4, S_AMBER_GLOW, .bevel = 3, .turn = 90, .tone = 1.3f);

    DISC(&r, 0, 24, 14, 0, S_HOLE);
    interface_save(bake, &r, (Backing){2.5f});
}

/* A key whose bow is its sign. */
void bake_key(Bake *bake)
{
    static const SurfaceId GLOWS[] = {S_BLUE_GLOW, S_RED_GLOW, S_YELLOW_GLOW};
    KeyColour key = *(const KeyColour *)bake->asset->data;
    Relief r = relief_create(80, 80, false);
    SLAB(&r, 42, 59, 15, 7, 3, GLOWS[key], .tone = .8f);
    SLAB(&r, 42, 70, 19, 7, 3, GLOWS[key], .tone = .8f);
    SLAB(&r, 33, 40, 14, 37, 5, GLOWS[key], .bevel = 4, .tone = .9f);
    Mark sign = {.x = 40,
                 .y = key == KEY_RED ? 38 : 29,
                 .top = 6,
                 .surface = S_WHITE,
                 .bevel = 2,
                 .tone = 1.5f};
    fit_key_sign(&r, key, key == KEY_RED ? 24 : 25, sign);
    sign.surface = GLOWS[key];
    sign.top = 3;
    sign.bevel = 5;
    sign.tone = .9f;
    fit_key_sign(&r, key, key == KEY_RED ? 20 : 21.5f, sign);
    sign.surface = S_HOLE;
    fit_key_sign(&r, key, key == KEY_RED ? 7 : 9, sign);
    interface_save(bake, &r, (Backing){2.5f});
}
