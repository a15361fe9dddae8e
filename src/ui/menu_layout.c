/* Lengths here are lines of the 1,080-line design. */
#include "menu_layout.h"

#include <math.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/ui/paint.h"

enum {
    PANEL_WIDTH = 1040,
    PADDING = 48,
    TITLE_HEIGHT = 104,
    FOOTER_HEIGHT = 84,
    ROW_INDENT = 56,
    PICTURE_WIDTH = 480,
    FRONT_MARGIN = 60,
    LOGO_WIDTH = 940,
    FRONT_WIDTH = 560,
    FRONT_HEIGHT = 590,
    DETAIL_HEIGHT = 64,
    BUTTON_HEIGHT = 56,
    PANEL_MARGIN = 20, /* both sides together */
};

/* Any more, and a phone would show too few rows. */
#define TOUCH_ZOOM_MAX 1.3F

static int32_t px(const Menu *menu, int32_t length)
{
    return scaled(menu->scale, length);
}

static int32_t row_height(const Menu *menu, const MenuRow *row)
{
    static const int32_t heights[] = {
        [ROW_HEADING] = 52, [ROW_TABLE] = 36,   [ROW_TALLY] = 76, [ROW_BUTTON] = 56,
        [ROW_CHOICE] = 56,  [ROW_SLIDER] = 56,  [ROW_CELLS] = 56, [ROW_FIELD] = 92,
        [ROW_TEXT] = 56,    [ROW_MEDALS] = 140,
    };
    /* Rounded down, so that rows which fit the design fit every screen. */
    int32_t lines = menu->look.is_front
                        ? int_min(65, FRONT_HEIGHT / menu->row_count)
                        : heights[row->kind] + (row->detail != NULL ? DETAIL_HEIGHT : 0);
    return int_max((int32_t)(menu->scale * (float)lines),
                   row_is_selectable(row) ? menu->least_control : 1);
}

/* The list scrolls only to rows that can be selected, so these must fit as they are. */
static bool has_figures(const Menu *menu)
{
    for (int32_t i = 0; i < menu->row_count; i++) {
        const RowKind kind = menu->rows[i].kind;
        if (kind == ROW_TABLE || kind == ROW_TALLY || kind == ROW_MEDALS) {
            return true;
        }
    }
    return false;
}

static int32_t rows_height(const Menu *menu, int32_t first, int32_t end)
{
    int32_t height = 0;
    for (int32_t i = first; i < end; i++) {
        height += row_height(menu, &menu->rows[i]);
    }
    return height;
}

static void shrink_controls_to(Menu *menu, int32_t height)
{
    while (menu->least_control > 1 && rows_height(menu, 0, menu->row_count) > height) {
        menu->least_control--;
    }
}

Rect row_label_rect(const Menu *menu, const MenuRow *row)
{
    int32_t indent = px(menu, ROW_INDENT);
    return (Rect){row->rect.x + indent, row->rect.y, row->rect.width - 2 * indent,
                  row->rect.height};
}

Rect row_value_rect(const Menu *menu, const MenuRow *row)
{
    int32_t width = row->rect.width * 44 / 100;
    return (Rect){row->rect.x + row->rect.width - width - px(menu, 24), row->rect.y, width,
                  row->rect.height};
}

Rect row_track_rect(const Menu *menu, const MenuRow *row)
{
    Rect value = row_value_rect(menu, row);
    int32_t height = px(menu, 12);
    return (Rect){value.x + px(menu, 8), value.y + (value.height - height) / 2,
                  value.width - px(menu, 132), height};
}

Rect row_cell_rect(const Menu *menu, const MenuRow *row, int32_t cell)
{
    int32_t width = row->rect.width * 64 / 100 / row->cell_count;
    int32_t right = row->rect.x + row->rect.width - px(menu, 12);
    return (Rect){right - (row->cell_count - cell) * width, row->rect.y, width, row->rect.height};
}

Rect menu_scroll_bar(const Menu *menu)
{
    Rect list = menu->list;
    bool scrolls = menu->shown_count < menu->row_count;
    return (Rect){list.x + list.width + px(menu, 6), list.y, scrolls ? px(menu, 10) : 0,
                  list.height};
}

/* Returns where the part goes, and moves the top of `room` below it. */
static Rect take_top(Rect *room, int32_t height)
{
    Rect part = {room->x, room->y, room->width, height};
    room->y += height;
    room->height -= height;
    return part;
}

static void place_front(Menu *menu, int32_t width, int32_t height)
{
    int32_t left = int_max(width / 2 - px(menu, 880), px(menu, FRONT_MARGIN));
    int32_t top = (height - px(menu, SKIN_LINES)) / 2;
    menu->panel = (Rect){0, 0, int_min(left + px(menu, 1300), width), height};
    menu->title = (Rect){left, top + px(menu, 70), px(menu, LOGO_WIDTH), px(menu, 280)};
    menu->list = (Rect){left, top + px(menu, 390), px(menu, FRONT_WIDTH), px(menu, FRONT_HEIGHT)};
    left += px(menu, ROW_INDENT);
    menu->hint = (Rect){left, top + px(menu, 990), int_min(px(menu, 1200), width - left),
                        px(menu, MENU_SMALL_TEXT)};
    menu->text = menu->picture = menu->back = (Rect){0};
    if (menu->fingertip > 0) { /* which selects no row without using it, and so reads no hint */
        menu->list.height = height - menu->list.y;
        menu->hint = (Rect){0};
    }
}

/* For rows that fingers have made too tall for one column. */
static void place_two_columns(Menu *menu)
{
    const int32_t first_count = (menu->row_count + 1) / 2;
    const int32_t height = int_min(menu->least_control, menu->list.height / first_count);
    for (int32_t i = 0; i < menu->row_count; i++) {
        menu->rows[i].rect =
            (Rect){menu->list.x + i / first_count * menu->list.width,
                   menu->list.y + i % first_count * height, menu->list.width, height};
    }
    menu->cursor.first_shown = 0;
    menu->shown_count = menu->row_count;
}

/* Returns the height that the text takes, which is no more than `room`. */
static int32_t page_text(Menu *menu, int32_t width, int32_t room)
{
    if (menu->look.text == NULL) {
        return 0;
    }
    const Pen pen = {int_max(px(menu, MENU_ROW_TEXT), 1)};
    const int32_t height =
        font_draw_wrapped(menu->skin, (Canvas){0}, pen, (Rect){.width = width}, menu->look.text);
    if (height <= room) {
        return int_min(height + px(menu, 28), room);
    }
    /* The last line of the room holds the page's number. */
    menu->text_lines = int_max(room / pen.size - 1, 1);
    menu->text_pages = (height / pen.size + menu->text_lines - 1) / menu->text_lines;
    menu->cursor.text_page = int_min(menu->cursor.text_page, menu->text_pages - 1);
    return room;
}

static int32_t panel_width(const Menu *menu)
{
    return menu->look.width > 0 ? menu->look.width : PANEL_WIDTH;
}

/* By the height, unless the page would then be too wide, as in an upright window. */
static float choose_scale(const Menu *menu, int32_t width, int32_t height)
{
    const int32_t needed =
        menu->look.is_front ? 2 * FRONT_WIDTH + FRONT_MARGIN : panel_width(menu) + PANEL_MARGIN;
    const float widest = (float)width / (float)needed;
    const float usual = fminf((float)height / SKIN_LINES, widest);
    if (menu->look.is_front || has_figures(menu)) {
        return usual;
    }
    const float most = fminf(usual * TOUCH_ZOOM_MAX, widest);
    return fmaxf(usual, fminf((float)menu->fingertip / BUTTON_HEIGHT, most));
}

static void place_panel(Menu *menu, int32_t width, int32_t height)
{
    const MenuLook *look = &menu->look;
    int32_t padding = px(menu, PADDING);
    int32_t inner = px(menu, panel_width(menu)) - 2 * padding;
    int32_t title = px(menu, TITLE_HEIGHT);
    int32_t footer = look->is_final ? px(menu, 12) : px(menu, FOOTER_HEIGHT);
    int32_t tallest = height - px(menu, menu->fingertip > 0 ? PANEL_MARGIN : 2 * PANEL_MARGIN);
    int32_t body_max = tallest - title - footer - padding * 3 / 2;
    int32_t list = rows_height(menu, 0, menu->row_count);
    int32_t text = page_text(menu, inner - padding, body_max - int_min(list, body_max / 2));
    if (has_figures(menu)) {
        shrink_controls_to(menu, body_max - text);
        list = rows_height(menu, 0, menu->row_count);
    }
    list = int_min(int_max(list, look->has_picture ? px(menu, 448) : 0), body_max - text);

    int32_t total = title + text + list + footer + padding * 3 / 2;
    menu->panel =
        (Rect){(width - inner) / 2 - padding, (height - total) / 2, inner + 2 * padding, total};
    if (look->is_aside) {
        menu->panel.x = int_min(int_max(width / 2 - px(menu, 940), px(menu, 20)), menu->panel.x);
        menu->panel.y = int_max(height - total - px(menu, 20), 0);
    }
    Rect room = {menu->panel.x + padding, menu->panel.y + padding * 3 / 4, inner, total};
    menu->title = take_top(&room, title);
    menu->text = take_top(&room, text);
    menu->text.x += padding / 2;
    menu->text.width -= padding;
    menu->list = take_top(&room, list);
    take_top(&room, px(menu, 16));
    menu->hint = take_top(&room, look->is_final ? 0 : px(menu, 56));
    menu->back = menu->hint;
    menu->back.width = px(menu, 150);
    menu->hint.x += menu->back.width;
    menu->hint.width -= menu->back.width + px(menu, 16);
    menu->picture = (Rect){0};
    if (look->has_picture) {
        int32_t side = px(menu, PICTURE_WIDTH);
        menu->list.width -= side + px(menu, 40);
        menu->picture = (Rect){room.x + inner - side - px(menu, 8), menu->list.y + px(menu, 8),
                               side, side * 9 / 16};
    }
}

static void settle_cursor(Menu *menu)
{
    MenuCursor *cursor = &menu->cursor;
    cursor->row = int_clamp(cursor->row, 0, menu->row_count - 1);
    for (int32_t tries = 0; tries < menu->row_count; tries++) {
        if (row_is_selectable(&menu->rows[cursor->row])) {
            break;
        }
        cursor->row = (cursor->row + 1) % menu->row_count;
    }
    /* A heading scrolls into sight with the row below it. */
    bool under_heading = cursor->row > 0 && !row_is_selectable(&menu->rows[cursor->row - 1]);
    cursor->first_shown = int_clamp(cursor->first_shown, 0, cursor->row - under_heading);
    cursor->first_shown = int_max(cursor->first_shown, cursor->row - SKIN_LINES);
    while (cursor->first_shown < cursor->row &&
           rows_height(menu, cursor->first_shown, cursor->row + 1) > menu->list.height) {
        cursor->first_shown++;
    }
    while (cursor->first_shown > 0 &&
           rows_height(menu, cursor->first_shown - 1, menu->row_count) <= menu->list.height) {
        cursor->first_shown--;
    }
}

void menu_end(Menu *menu, int32_t width, int32_t height)
{
    menu->pending = MENU_NOTHING;
    menu->text_pages = 1;
    menu->scale = choose_scale(menu, width, height);
    menu->least_control = int_max(menu->fingertip, 1);
    if (menu->look.is_front) {
        place_front(menu, width, height);
    } else {
        place_panel(menu, width, height);
    }
    menu->shown_count = 0;
    if (menu->row_count == 0) {
        return;
    }
    settle_cursor(menu);
    if (menu->look.is_front && menu->fingertip > 0 &&
        rows_height(menu, 0, menu->row_count) > menu->list.height) {
        place_two_columns(menu);
        return;
    }
    Rect room = menu->list;
    for (int32_t i = menu->cursor.first_shown;
         i < menu->row_count && row_height(menu, &menu->rows[i]) <= room.height; i++) {
        menu->rows[i].rect = take_top(&room, row_height(menu, &menu->rows[i]));
        menu->shown_count++;
    }
}
