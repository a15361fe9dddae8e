#include <stdio.h>
#include <stdlib.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/ui/menu.h"

void menu_free(Menu *menu)
{
    free(menu->rows);
    image_free(&menu->scaled_picture);
    *menu = (Menu){0};
}

void menu_begin(Menu *menu, MenuLook look)
{
    menu->look = look;
    menu->row_count = 0;
}

MenuRow *menu_last(Menu *menu)
{
    return &menu->rows[menu->row_count - 1];
}

bool menu_last_is_selected(const Menu *menu)
{
    return menu->cursor.row == menu->row_count - 1;
}

/* Returns what was just done to the new row. */
static MenuKey add_row(Menu *menu, RowKind kind, const char *label)
{
    menu->rows = memory_reserve(menu->rows, &menu->row_capacity, (size_t)menu->row_count + 1,
                                sizeof *menu->rows);
    menu->row_count++;
    MenuRow *row = menu_last(menu);
    *row = (MenuRow){.kind = kind};
    snprintf(row->label, sizeof row->label, "%s", label);
    if (!menu_last_is_selected(menu)) {
        return MENU_NOTHING;
    }
    row->input = menu->pending;
    menu->pending = MENU_NOTHING;
    return row->input;
}

static void set_cells(Menu *menu, const char *const *cells, int32_t count)
{
    MenuRow *row = menu_last(menu);
    row->cell_count = int_min(count, MENU_CELLS);
    for (int32_t i = 0; i < row->cell_count; i++) {
        snprintf(row->cells[i], sizeof row->cells[i], "%s", cells[i]);
    }
}

bool menu_button(Menu *menu, const char *label, const char *value)
{
    MenuKey key = add_row(menu, ROW_BUTTON, label);
    set_cells(menu, &value, 1);
    return key == MENU_ACCEPT;
}

bool menu_choice(Menu *menu, const char *label, int32_t *index, const char *const *names,
                 int32_t count)
{
    MenuKey key = add_row(menu, ROW_CHOICE, label);
    int32_t step = key == MENU_LEFT ? count - 1 : key == MENU_RIGHT || key == MENU_ACCEPT;
    *index = (int_clamp(*index, 0, count - 1) + step) % count;
    set_cells(menu, &names[*index], 1);
    return step != 0;
}

bool menu_slider(Menu *menu, const char *label, int32_t *value, int32_t min, int32_t max,
                 int32_t step, const char *unit)
{
    MenuKey key = add_row(menu, ROW_SLIDER, label);
    int32_t before = *value;
    if (key == MENU_DRAG) {
        float steps = menu->pending_share * (float)(max - min) / (float)step;
        *value = min + (int32_t)(steps + 0.5F) * step;
    } else {
        *value += key == MENU_RIGHT ? step : key == MENU_LEFT ? -step : 0;
    }
    *value = int_clamp(*value, min, max);
    MenuRow *row = menu_last(menu);
    row->share = (float)(*value - min) / (float)(max - min);
    snprintf(row->cells[0], sizeof row->cells[0], "%d%s", *value, unit);
    return *value != before;
}

void menu_heading(Menu *menu, const char *label)
{
    add_row(menu, ROW_HEADING, label);
}

void menu_text(Menu *menu, const char *text)
{
    add_row(menu, ROW_TEXT, text);
}

void menu_table(Menu *menu, const char *label, const char *const *cells, int32_t count)
{
    add_row(menu, ROW_TABLE, label);
    set_cells(menu, cells, count);
}

void menu_tally(Menu *menu, const char *label, const char *value, float share)
{
    add_row(menu, ROW_TALLY, label);
    set_cells(menu, &value, 1);
    menu_last(menu)->share = share;
}

void menu_medals(Menu *menu, const MenuMedal *medals, int32_t count)
{
    const char *labels[MENU_CELLS] = {0};
    add_row(menu, ROW_MEDALS, "");
    for (int32_t i = 0; i < count && i < MENU_CELLS; i++) {
        labels[i] = medals[i].label;
        menu_last(menu)->medals[i] = medals[i].picture;
    }
    set_cells(menu, labels, count);
}

void menu_field(Menu *menu, const char *text, bool is_offer)
{
    add_row(menu, ROW_FIELD, text);
    menu_last(menu)->share = is_offer ? 1 : 0;
}

MenuKey menu_cells(Menu *menu, const char *label, const char *const *cells, int32_t count)
{
    MenuKey key = add_row(menu, ROW_CELLS, label);
    set_cells(menu, cells, count);
    return key;
}
