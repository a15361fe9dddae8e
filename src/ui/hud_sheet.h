/* What the parts of the HUD draw on. Their lengths are lines of the 1,080-line design. */
#pragma once

#include "cinderhold/ui/font.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/paint.h"

enum { PLATE_HEIGHT = 106, KEY_SIDE = 62, SMALL_TEXT = 36, FADE_TICS = 14 };

typedef struct {
    Skin *skin;
    Canvas canvas;
    float scale;
    Rect safe; /* where the corners' contents go */
    const Hud *hud;
    const World *world;
    const Player *player;
    const Thing *body;
    Angle facing;
} Sheet;

static inline int32_t px(const Sheet *sheet, int32_t length)
{
    return scaled(sheet->scale, length);
}

static inline float fade_of(int32_t tics_left)
{
    return (float)tics_left / FADE_TICS;
}

/* On a dark strip that fades out beyond them, to be read against any wall or sky. */
void hud_draw_words(const Sheet *sheet, Rect line, Pixel ink, Align align, const char *text);

/* hud_counters.c */
void counters_draw(const Sheet *sheet, bool with_tally);

/* While weapons are being changed: all that are owned, by their keys. */
void counters_draw_arsenal(const Sheet *sheet);

/* Draws each picture at each size that it can have. */
void counters_rehearse(const Sheet *sheet);
