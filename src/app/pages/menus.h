/* The stack of open pages, and the input that reaches the top one. */
#pragma once

#include "pages/illustration.h"
#include "shell.h"

enum { MENUS_DEEPEST = 8, TYPED_TEXT_SIZE = 40 };

typedef enum {
    BACKDROP_DIMMED,
    BACKDROP_GAME,
    BACKDROP_PICTURE, /* the page's, or else the title's */
} Backdrop;

typedef struct Page Page;
struct Page {
    /* Lists the rows, and acts on the one that was used. It may open and close pages. */
    void (*run)(Shell *shell, Menu *menu, Page *page);
    /* In place of closing the page when the player goes back; may be null. */
    void (*back)(Shell *shell, Page *page);
    /* Takes every press before the menu does; may be null. */
    void (*capture)(Shell *shell, Page *page, Press press);
    /* Takes a file that is dropped on the window, which is else opened; may be null. */
    void (*drop)(Shell *shell, const char *path);
    int32_t number; /* these two are the page's own */
    void *data;
    Backdrop backdrop;
    const char *picture; /* of the interface; may be null */
    /* Draws on the picture, which is then shown whole; may be null. */
    void (*annotate)(Shell *shell, const Page *page, const Illustration *picture, Canvas canvas);
    bool takes_text;
    MenuCursor cursor;
    int64_t opened_ns;
    int64_t deaf_ns;  /* how long it takes no input, since the player is still playing */
    int64_t wakes_ns; /* when to run it again without any input; 0 for never */
    Arena arena;      /* freed when it closes */
    void (*close)(Page *page);
};

struct Menus {
    Menu menu;
    Page pages[MENUS_DEEPEST];
    int32_t depth;
    Page closed[2 * MENUS_DEEPEST]; /* kept until no page is running */
    int32_t closed_count;
    Illustration illustration;
    Arena scratch; /* for text that lasts until the page runs again */

    char typed[TYPED_TEXT_SIZE];
    bool typed_is_offer; /* the first key replaces it */
    Press repeating;     /* a pad's direction that is being held */
    int64_t repeats_ns;
};

/* Returns the page's place on the stack, to fill in its data. */
Page *menus_open(Shell *shell, Page page);
void menus_close_top(Shell *shell);
void menus_close(Shell *shell);
void menus_free(Menus *menus);

/* Null when none is open. */
Page *menus_top(Menus *menus);

/* Runs the top page and lays it out for the window. */
void menus_refresh(Shell *shell);

/* Repeats held directions, wakes pages, and takes in their pictures. */
void menus_advance(Shell *shell);

/* Takes pointing, clicking and typing; false for any other event. */
bool menus_take_event(Shell *shell, const SDL_Event *event);
void menus_take_press(Shell *shell, Press press);

/* Whether the top page has a use for the key or button, whatever else it is bound to. */
bool menus_need(const Menus *menus, Binding binding);

Backdrop menus_backdrop(const Menus *menus);

/* False if the top page has no picture. */
bool menus_draw_picture(Shell *shell, Canvas canvas);

static inline bool menus_are_open(const Shell *shell)
{
    return shell->menus->depth > 0;
}

/* What a key or button means in a menu; while `typing`, letters mean nothing. */
MenuKey menu_key_of(Binding binding, bool typing);

/* Escape and Start, which cannot be rebound, so that a player is never locked out of the menus. */
bool binding_opens_menu(Binding binding);
