/* The letters of the game's font, which the baker draws and the interface looks up. */
#pragma once

#include <stdint.h>

/* Two sheets, each 16 cells wide: Latin-1 from the space on, and then FONT_MORE_LETTERS. */
enum {
    FONT_COLUMNS = 16,
    FONT_LATIN_GLYPHS = 14 * FONT_COLUMNS,
    FONT_MORE_GLYPHS = 21 * FONT_COLUMNS,
    FONT_STAND_IN = 0x7F - ' ',
};

extern const char FONT_MORE_LETTERS[];

/* The cell of the character that starts `text`, counted through both sheets; or -1. */
int32_t font_place(const char *text);
