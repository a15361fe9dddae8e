/* The inside of a Skin, shared by its pictures and its font. */
#pragma once

#include "cinderhold/base/letters.h"
#include "cinderhold/ui/skin.h"

enum { SCALED_KEPT = 96, FONTS_KEPT = 16, ICON_NAME_MAX = 128 };

typedef struct {
    SkinPicture picture;
    Rect part;
    Image image;
    uint64_t last_used;
} ScaledPicture;

typedef struct {
    const Image *coverage;
    Rect ink; /* within `coverage`; its x also counts from `origin_x` */
    int32_t origin_x;
    int32_t advance;
} Glyph;

typedef struct {
    Skin *skin;
    int32_t size; /* the height of a line; 0 in an unused entry */
    /* Each sheet's glyphs side by side, once one of them is needed; only alpha matters. */
    Image coverages[2];
    Glyph glyphs[FONT_LATIN_GLYPHS + FONT_MORE_GLYPHS];
    uint64_t last_used;
} Font;

struct Skin {
    SkinLoader *load;
    void *context;
    Image pictures[SKIN_PICTURE_COUNT];
    bool sought[SKIN_PICTURE_COUNT];
    char icons[SKIN_PICTURE_COUNT - SKIN_AMMO]
              [ICON_NAME_MAX]; /* the names under which they were sought */
    ScaledPicture scaled[SCALED_KEPT];
    Font fonts[FONTS_KEPT];
    Rect inks[2][FONT_MORE_GLYPHS]; /* of the glyphs on each sheet */
    bool has_inks[2];
    uint64_t uses, scalings;
    float rehearsed_scale; /* at which all of the HUD was last made ready */
};

/* As it was loaded; empty when it is missing. */
const Image *skin_picture(Skin *skin, SkinPicture picture);

void font_free(Font *font);
