/* The parts of a row, which drawing and the mouse must agree on. */
#pragma once

#include "cinderhold/ui/menu.h"

/* In lines of the 1,080-line design. */
enum { MENU_TITLE_TEXT = 76, MENU_FRONT_TEXT = 56, MENU_ROW_TEXT = 44, MENU_SMALL_TEXT = 34 };

static inline bool row_is_selectable(const MenuRow *row)
{
    return row->kind >= ROW_BUTTON;
}

Rect row_label_rect(const Menu *menu, const MenuRow *row);

/* Where a choice or a slider is. */
Rect row_value_rect(const Menu *menu, const MenuRow *row);
Rect row_track_rect(const Menu *menu, const MenuRow *row);
Rect row_cell_rect(const Menu *menu, const MenuRow *row, int32_t cell);

/* Beside the list; empty when every row is in sight. */
Rect menu_scroll_bar(const Menu *menu);
