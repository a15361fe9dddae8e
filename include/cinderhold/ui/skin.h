/* The interface's pictures and font. They are drawn for a screen of SKIN_LINES lines; each size
 * that is asked for is scaled once and kept, so a steady frame neither scales nor allocates. */
#pragma once

#include <stdbool.h>

#include "cinderhold/render/image.h"
#include "cinderhold/sim/tables.h"

enum { SKIN_LINES = 1080 };

typedef enum {
    SKIN_FONT,
    SKIN_FONT_MORE,
    SKIN_DIGITS,
    SKIN_PLATE,
    SKIN_PANEL,
    SKIN_HEALTH,
    SKIN_ARMOUR,
    SKIN_FRAGS,
    SKIN_KEY_BLUE, /* in the order of KeyColour */
    SKIN_KEY_RED,
    SKIN_KEY_YELLOW,
    SKIN_CURSOR,
    SKIN_MEDAL_KILLS,
    SKIN_MEDAL_ITEMS,
    SKIN_MEDAL_SECRETS,
    SKIN_MEDAL_TIME,
    SKIN_MEDAL_NONE,
    SKIN_LOGO,
    SKIN_TITLE,
    SKIN_AMMO, /* the first of those that skin_ammo_icon gives out */
    SKIN_COUNTER = SKIN_AMMO + AMMO_KINDS_MAX,
    SKIN_PICTURE_COUNT = SKIN_COUNTER + COUNTERS_MAX,
} SkinPicture;

/* The cells of SKIN_DIGITS after 0 to 9. */
enum { DIGIT_PERCENT = 10, DIGIT_MINUS, DIGIT_COUNT };

typedef struct Skin Skin;

/* Gives a picture by its name, such as "icon_health"; an empty image when there is none. */
typedef Image SkinLoader(void *context, const char *name);

/* Each picture is loaded when it is first drawn. One that is missing is left out. */
Skin *skin_create(SkinLoader *load, void *context);
void skin_free(Skin *skin);

/* Frees the large pictures and all that has been scaled. They come back as they are needed. */
void skin_forget(Skin *skin);

/* The icon of that ammunition or counter, which may be missing. */
SkinPicture skin_ammo_icon(Skin *skin, const Tables *tables, AmmoId ammo);
SkinPicture skin_counter_icon(Skin *skin, const Tables *tables, CounterId counter);

/* As large as fits in `area`, and centred there. */
void skin_draw(Skin *skin, Canvas canvas, SkinPicture picture, Rect area);

/* As small as covers the canvas. */
void skin_draw_cover(Skin *skin, Canvas canvas, SkinPicture picture);

/* In glowing numerals, `height` pixels high, ending at `right`. */
void skin_draw_number(Skin *skin, Canvas canvas, int32_t number, int32_t right, int32_t top,
                      int32_t height);

/* The framed backing of a menu, with a frame `border` pixels thick. */
void skin_draw_panel(Skin *skin, Canvas canvas, Rect area, int32_t border);

/* How many times a picture or font has been scaled so far. */
uint64_t skin_scalings(const Skin *skin);

/* A smoothly scaled copy of a part of an image, with its colours multiplied by their alpha. */
Image image_scale_smoothly(const Image *image, Rect part, int32_t width, int32_t height);
