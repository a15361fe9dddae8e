/* What the page calls. page/types.d.ts gives the same to its scripts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define EXPORTED __attribute__((used, visibility("default")))

/* Bits of what a frame returns. */
enum {
    WEB_PLAYING = 1,
    WEB_LOADING = 2,
    WEB_FULL_SCREEN = 4,
    WEB_NEEDS_FILES = 8, /* a load waits for web_resume_load() */
    WEB_QUIT = 16,
    WEB_USES_PAD = 32,
    WEB_TAKES_TEXT = 64,
    WEB_SHOWS_MAP = 128,
    WEB_HAS_MAGAZINE = 256,
};

/* game.c. An empty string stands for none. False after printing why. */
EXPORTED bool web_open(const char *map, const char *descent, const char *pack, int32_t skill);
EXPORTED uint32_t web_frame(void);
EXPORTED void web_close(void);

/* The path of the level that a link names, or "". It lasts as long as the page. */
EXPORTED const char *web_find_level(const char *name, const char *pack);

/* "" outside a level. */
EXPORTED const char *web_level_title(void);

/* Opens the pictures that the waiting load will read. False if the player did not ask for the load,
 * so that it is not worth a download. */
EXPORTED bool web_touch_files(void);
EXPORTED void web_resume_load(bool has_files);

/* Opens the files that the map needs, or for "" those of the title. It needs no window. */
EXPORTED bool web_survey(const char *map);

/* For what play does not wait for, and so was not there when the game wanted it. */
EXPORTED void web_tune_arrived(const char *name);
EXPORTED void web_sounds_arrived(void);
EXPORTED void web_picture_arrived(void);

/* Saves "where you left off", as quitting would. */
EXPORTED void web_autosave(void);

EXPORTED void web_set_full_screen(bool full_screen);
EXPORTED void web_set_pixel_ratio(double ratio);

/* In the page's units; 0 while a mouse or keys are in use. */
EXPORTED void web_set_fingertip(int32_t size);

/* What a menu's field holds, for a screen's own keyboard to edit. */
EXPORTED const char *web_typed(void);
EXPORTED void web_type(const char *text);

/* By its key in the settings, or "menu", "scroll_up" or "scroll_down". */
EXPORTED bool web_has_control(const char *name);
EXPORTED void web_hold_control(const char *name, bool down);

/* send.c */
EXPORTED void web_pause(void);
EXPORTED void web_look(int32_t right, int32_t down);
EXPORTED void web_point(int32_t x, int32_t y, bool clicks);
EXPORTED void web_drop(const char *path);

/* previews.c */
EXPORTED bool web_draw_preview(const char *map, const char *png);

/* archive.c. Each returns "", or the cause of its failure. */
EXPORTED const char *web_zip(const char *folder, const char *zip);
EXPORTED const char *web_unzip(const char *zip, const char *folder);
