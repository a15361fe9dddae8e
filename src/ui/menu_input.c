#include <math.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/ui/paint.h"
#include "menu_layout.h"

enum { WHEEL_ROWS = 2 };

static MenuOutcome select_row(Menu *menu, int32_t row)
{
    bool moved = row != menu->cursor.row || menu->on_back;
    menu->cursor.row = row;
    menu->on_back = false;
    return moved ? MENU_MOVED : MENU_IGNORED;
}

/* Moves over `distance` selectable rows, round the ends or only up to them. */
static MenuOutcome move_cursor(Menu *menu, int32_t distance, bool wraps)
{
    int32_t count = menu->row_count;
    int32_t reached = menu->cursor.row;
    int32_t row = reached;
    for (int32_t left = int_abs(distance), tries = 0; left > 0 && tries < count; tries++) {
        row += int_sign(distance);
        if (!wraps && (row < 0 || row >= count)) {
            break;
        }
        row = (row + count) % count;
        if (row_is_selectable(&menu->rows[row])) {
            reached = row;
            left--;
        }
    }
    return select_row(menu, reached);
}

/* The cursor comes along, since the list always scrolls to keep it in sight. */
static MenuOutcome scroll_to(Menu *menu, int32_t first)
{
    first = int_clamp(first, 0, menu->row_count - menu->shown_count);
    int32_t row = int_clamp(menu->cursor.row + first - menu->cursor.first_shown, first,
                            first + menu->shown_count - 2);
    if (first == menu->cursor.first_shown) {
        return MENU_IGNORED;
    }
    menu->cursor.first_shown = first;
    menu->cursor.row = row;
    return MENU_MOVED;
}

static MenuOutcome use_row(Menu *menu, MenuKey key)
{
    const MenuRow *row = &menu->rows[menu->cursor.row];
    bool sideways = key == MENU_LEFT || key == MENU_RIGHT;
    if (row->kind == ROW_CELLS && sideways) {
        int32_t step = key == MENU_LEFT ? row->cell_count - 1 : 1;
        menu->cursor.cell = (menu->cursor.cell + step) % row->cell_count;
        return MENU_MOVED;
    }
    bool changes = (row->kind == ROW_CHOICE && key != MENU_CLEAR) ||
                   (row->kind == ROW_SLIDER && sideways) ||
                   ((row->kind == ROW_CELLS || row->clears) && key == MENU_CLEAR);
    bool chooses = (row->kind == ROW_BUTTON || row->kind == ROW_CELLS) && key == MENU_ACCEPT;
    if (!changes && !chooses) {
        return MENU_IGNORED;
    }
    if (row->disabled) {
        return MENU_DENIED;
    }
    menu->pending = key;
    return changes ? MENU_CHANGED : MENU_CHOSE;
}

static MenuOutcome drag_slider(Menu *menu, int32_t x)
{
    const MenuRow *row = &menu->rows[menu->cursor.row];
    if (menu->dragging && row->kind == ROW_SLIDER) {
        Rect track = row_track_rect(menu, row);
        menu->pending = MENU_DRAG;
        menu->pending_share = fminf(fmaxf((float)(x - track.x) / (float)track.width, 0), 1);
    }
    return MENU_IGNORED;
}

/* The selectable row under the pointer, or -1. */
static int32_t row_at(const Menu *menu, MenuInput input)
{
    for (int32_t i = 0; i < menu->row_count; i++) {
        const MenuRow *row = &menu->rows[i];
        if (row_is_selectable(row) && rect_contains(row->rect, input.x, input.y)) {
            return i;
        }
    }
    return -1;
}

static MenuOutcome point(Menu *menu, MenuInput input)
{
    int32_t index = row_at(menu, input);
    if (index < 0) {
        menu->on_back = rect_contains(menu->back, input.x, input.y);
        return MENU_IGNORED;
    }
    const MenuRow *row = &menu->rows[index];
    for (int32_t cell = 0; row->kind == ROW_CELLS && cell < row->cell_count; cell++) {
        if (rect_contains(row_cell_rect(menu, row, cell), input.x, input.y)) {
            menu->cursor.cell = cell;
        }
    }
    return select_row(menu, index);
}

static bool is_on_scroll_bar(const Menu *menu, MenuInput input)
{
    Rect bar = menu_scroll_bar(menu);
    return bar.width > 0 && rect_contains(rect_inset(bar, -bar.width / 2), input.x, input.y);
}

static MenuOutcome drag_scroll_bar(Menu *menu, int32_t y)
{
    Rect bar = menu_scroll_bar(menu);
    return scroll_to(menu, (y - bar.y) * menu->row_count / bar.height - menu->shown_count / 2);
}

static MenuOutcome click(Menu *menu, MenuInput input)
{
    menu->dragging = false;
    point(menu, input);
    if (is_on_scroll_bar(menu, input)) {
        return drag_scroll_bar(menu, input.y);
    }
    if (row_at(menu, input) < 0) {
        return menu->on_back ? MENU_LEFT_PAGE : MENU_IGNORED;
    }
    const MenuRow *row = &menu->rows[menu->cursor.row];
    Rect value = row_value_rect(menu, row);
    if (row->kind == ROW_SLIDER) {
        menu->dragging = input.x >= value.x - value.height / 2;
        drag_slider(menu, input.x);
        return menu->dragging ? MENU_CHANGED : MENU_IGNORED;
    }
    value.width /= 3;
    bool on_left_arrow = row->kind == ROW_CHOICE && rect_contains(value, input.x, input.y);
    return use_row(menu, on_left_arrow ? MENU_LEFT : MENU_ACCEPT);
}

/* With nothing to choose on a page, accepting it leaves it. */
static MenuOutcome handle_plain_page(Menu *menu, MenuInput input)
{
    if (input.key == MENU_POINT || input.key == MENU_CLICK) {
        menu->on_back = rect_contains(menu->back, input.x, input.y);
    }
    bool leaves = input.key == MENU_ACCEPT || (input.key == MENU_CLICK && menu->on_back);
    return leaves ? MENU_LEFT_PAGE : MENU_IGNORED;
}

/* A long text is read to its end before its buttons answer. */
static bool turn_page(Menu *menu, MenuInput input)
{
    const MenuKey key = input.key;
    const bool clicks = key == MENU_CLICK && !rect_contains(menu->back, input.x, input.y);
    const bool on = clicks || key == MENU_ACCEPT || key == MENU_RIGHT || key == MENU_PAGE_DOWN ||
                    key == MENU_SCROLL_DOWN;
    const bool back = key == MENU_LEFT || key == MENU_PAGE_UP || key == MENU_SCROLL_UP;
    const int32_t page = menu->cursor.text_page + on - back;
    const bool turns = on != back && menu->text_pages > 1 && page >= 0 && page < menu->text_pages;
    menu->cursor.text_page = turns ? page : menu->cursor.text_page;
    return turns;
}

MenuOutcome menu_handle(Menu *menu, MenuInput input)
{
    if (input.key == MENU_BACK) {
        return MENU_LEFT_PAGE;
    }
    if (turn_page(menu, input)) {
        return MENU_MOVED;
    }
    if (menu->cursor.row >= menu->row_count || !row_is_selectable(&menu->rows[menu->cursor.row])) {
        return handle_plain_page(menu, input);
    }
    const int32_t notch = menu->fingertip > 0 ? 1 : WHEEL_ROWS;
    switch (input.key) {
    case MENU_UP:
    case MENU_DOWN:
        return move_cursor(menu, input.key == MENU_UP ? -1 : 1, true);
    case MENU_PAGE_UP:
    case MENU_PAGE_DOWN:
        return move_cursor(menu, menu->shown_count * (input.key == MENU_PAGE_UP ? -1 : 1), false);
    case MENU_FIRST:
    case MENU_LAST:
        return move_cursor(menu, menu->row_count * (input.key == MENU_FIRST ? -1 : 1), false);
    case MENU_SCROLL_UP:
        return scroll_to(menu, menu->cursor.first_shown - notch);
    case MENU_SCROLL_DOWN:
        return scroll_to(menu, menu->cursor.first_shown + notch);
    case MENU_POINT:
        menu->dragging = false;
        return point(menu, input);
    case MENU_CLICK:
        return click(menu, input);
    case MENU_DRAG:
        return !menu->dragging && is_on_scroll_bar(menu, input) ? drag_scroll_bar(menu, input.y)
                                                                : drag_slider(menu, input.x);
    case MENU_NOTHING:
        return MENU_IGNORED;
    default:
        return menu->on_back && input.key == MENU_ACCEPT ? MENU_LEFT_PAGE
                                                         : use_row(menu, input.key);
    }
}
