/* Menus that work alike with a keyboard, a mouse or a pad. A page is a function that lists its rows
 * and acts on what they return; it runs again after every input:
 *
 *     menu_begin(menu, (MenuLook){.title = "Sound"});
 *     if (menu_button(menu, "Test", "")) { ... }
 *     menu_end(menu, width, height);
 */
#pragma once

#include "cinderhold/ui/font.h"

enum { MENU_TEXT_SIZE = 128, MENU_CELLS = 5 };

typedef enum {
    MENU_NOTHING,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_PAGE_UP,
    MENU_PAGE_DOWN,
    MENU_FIRST,
    MENU_LAST,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_CLEAR,
    /* These have a place on the canvas. */
    MENU_POINT,
    MENU_CLICK,
    MENU_DRAG,
    MENU_SCROLL_UP,
    MENU_SCROLL_DOWN,
} MenuKey;

typedef struct {
    MenuKey key;
    int32_t x, y;
} MenuInput;

/* What an input came to, for its sound. The caller leaves the page on MENU_LEFT_PAGE. */
typedef enum {
    MENU_IGNORED,
    MENU_MOVED,
    MENU_CHOSE,
    MENU_CHANGED,
    MENU_DENIED,
    MENU_LEFT_PAGE,
} MenuOutcome;

typedef enum {
    ROW_HEADING,
    ROW_TEXT,
    ROW_TABLE, /* small text in columns */
    ROW_TALLY, /* a figure with a bar */
    ROW_MEDALS,
    ROW_FIELD, /* text that is being typed */
    /* Those from here on can be selected. */
    ROW_BUTTON,
    ROW_CHOICE,
    ROW_SLIDER,
    ROW_CELLS, /* buttons side by side */
} RowKind;

typedef struct {
    RowKind kind;
    char label[MENU_TEXT_SIZE];
    char cells[MENU_CELLS][MENU_TEXT_SIZE / 2]; /* a row's one value is cells[0] */
    int32_t cell_count;
    SkinPicture medals[MENU_CELLS];
    float share;        /* of a slider or a bar */
    Pixel colour;       /* of the label; 0 for the usual */
    bool disabled;      /* it can be selected, to read its hint, but not used */
    bool clears;        /* a button that also takes MENU_CLEAR */
    MenuKey input;      /* what was just done to it */
    const char *hint;   /* shown while it is selected; must last until the page runs again */
    const char *detail; /* a second line of a button; likewise */
    Rect rect;          /* empty when it is scrolled out of sight */
} MenuRow;

/* Texts and the picture are borrowed until the page runs again. */
typedef struct {
    const char *title;
    const char *text; /* above the rows; in pages if it is long */
    int32_t width;    /* in lines of the 1,080-line design; 0 for the usual */
    bool is_front;    /* the logo, or else the title, and large rows, with no panel */
    bool is_aside;    /* in the lower left corner, to show what is behind it */
    bool is_centred;  /* its buttons and paragraph */
    bool is_final;    /* it has no "Back" */
    bool has_picture; /* keeps room beside the rows */
    const Image *picture;
    const char *caption; /* under the picture */
} MenuLook;

/* Where the player is on a page. Keep it to come back to the same place. */
typedef struct {
    int32_t row, cell, first_shown;
    int32_t text_page;
} MenuCursor;

/* Give it a skin, and leave the rest zeroed. */
typedef struct {
    Skin *skin;
    int32_t fingertip; /* on a touch screen, the pixels that a row needs to be tapped; else 0 */
    MenuLook look;
    MenuCursor cursor;
    MenuRow *rows;
    int32_t row_count, shown_count;
    size_t row_capacity;

    MenuKey pending; /* for the selected row, when the page next runs */
    float pending_share;
    bool dragging, on_back;

    int32_t text_pages, text_lines; /* and lines to a page */
    float scale;
    int32_t least_control; /* the height of a row that can be selected */
    Rect panel, title, text, list, picture, hint, back;
    Image scaled_picture;
    uint64_t picture_print; /* of the picture that was scaled */
} Menu;

void menu_free(Menu *menu);

/* Acts on the rows as they were last listed. Run the page afterwards. */
MenuOutcome menu_handle(Menu *menu, MenuInput input);

void menu_begin(Menu *menu, MenuLook look);

/* Lays the rows out for a canvas of this size. */
void menu_end(Menu *menu, int32_t width, int32_t height);

void menu_draw(Menu *menu, Canvas canvas);

/* Each of these adds a row. Those that can be used return true when they just were. */
bool menu_button(Menu *menu, const char *label, const char *value);
bool menu_choice(Menu *menu, const char *label, int32_t *index, const char *const *names,
                 int32_t count);
bool menu_slider(Menu *menu, const char *label, int32_t *value, int32_t min, int32_t max,
                 int32_t step, const char *unit);
void menu_heading(Menu *menu, const char *label);
void menu_text(Menu *menu, const char *text);
void menu_table(Menu *menu, const char *label, const char *const *cells, int32_t count);
/* With `is_offer`, the text shows as selected. */
void menu_field(Menu *menu, const char *text, bool is_offer);
void menu_tally(Menu *menu, const char *label, const char *value, float share);

typedef struct {
    const char *label;
    SkinPicture picture;
} MenuMedal;

void menu_medals(Menu *menu, const MenuMedal *medals, int32_t count);

/* Returns MENU_ACCEPT or MENU_CLEAR when that was just done to the cell `cursor.cell`. */
MenuKey menu_cells(Menu *menu, const char *label, const char *const *cells, int32_t count);

/* The row that was added last, to set its hint or colour or to disable it. */
MenuRow *menu_last(Menu *menu);
bool menu_last_is_selected(const Menu *menu);
