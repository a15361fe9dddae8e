/* Lengths here are lines of the 1,080-line design. */
#include "cinderhold/base/attributes.h"
#include "cinderhold/base/fixed.h"
#include "cinderhold/ui/paint.h"
#include "menu_layout.h"
#include <stdio.h>

#define GLOW 0xFFE0641AU
#define QUARTER_TURN 1.5708F

static int32_t px(const Menu *menu, int32_t length)
{
    return scaled(menu->scale, length);
}

static void draw_text(const Menu *menu, Canvas canvas, Rect area, int32_t size, Pixel colour,
                      Align align, const char *text)
{
    font_draw(menu->skin, canvas, (Pen){px(menu, size), colour, align}, area, text);
}

/* A line that is strongest in the middle. */
static void draw_rule(const Menu *menu, Canvas canvas, Rect across, int32_t y, Pixel colour)
{
    Rect half = {across.x, y, across.width / 2, px(menu, 2)};
    paint_gradient(canvas, half, colour, 0, 1);
    half.x += half.width;
    paint_gradient(canvas, half, colour, 1, 0);
}

static void draw_highlight(const Menu *menu, Canvas canvas, const MenuRow *row)
{
    Rect band = {row->rect.x, row->rect.y + px(menu, 2), row->rect.width,
                 row->rect.height - px(menu, 4)};
    float end = menu->look.is_front ? 0 : menu->look.is_centred ? 0.4F : 0.12F;
    paint_gradient(canvas, band, GLOW, 0.5F, end);
    Rect edge = {band.x, band.y, band.width, px(menu, 1)};
    paint_gradient(canvas, edge, INK_EMBER, 0.8F, end);
    edge.y += band.height - edge.height;
    paint_gradient(canvas, edge, INK_EMBER, 0.8F, end);
    int32_t side = px(menu, 36);
    skin_draw(menu->skin, canvas, SKIN_CURSOR,
              (Rect){band.x + px(menu, 10), band.y + (band.height - side) / 2, side, side});
}

static void draw_choice(const Menu *menu, Canvas canvas, const MenuRow *row, Pixel ink, bool chosen)
{
    Rect value = row_value_rect(menu, row);
    float size = 10 * menu->scale;
    Point at = {(float)value.x + 2 * size, (float)value.y + (float)value.height / 2};
    paint_arrow(canvas, at, size, -QUARTER_TURN, chosen ? INK_EMBER : INK_OFF);
    at.x += (float)value.width - 4 * size;
    paint_arrow(canvas, at, size, QUARTER_TURN, chosen ? INK_EMBER : INK_OFF);
    value.x += px(menu, 36);
    value.width -= px(menu, 72);
    draw_text(menu, canvas, value, MENU_ROW_TEXT, ink, ALIGN_CENTRE, row->cells[0]);
}

static void draw_slider(const Menu *menu, Canvas canvas, const MenuRow *row, Pixel ink, bool chosen)
{
    Rect track = row_track_rect(menu, row);
    paint_meter(canvas, track, row->share, chosen ? INK_EMBER : 0xFFC07A2AU);
    Rect knob = {track.x + (int32_t)((float)track.width * row->share) - px(menu, 5),
                 track.y - px(menu, 8), px(menu, 10), track.height + 2 * px(menu, 8)};
    paint_rect(canvas, rect_inset(knob, -px(menu, 2)), 0xC0000000U);
    paint_rect(canvas, knob, ink);
    draw_text(menu, canvas, row_value_rect(menu, row), MENU_ROW_TEXT, ink, ALIGN_RIGHT,
              row->cells[0]);
}

static void draw_cells(const Menu *menu, Canvas canvas, const MenuRow *row, bool chosen)
{
    for (int32_t i = 0; i < row->cell_count; i++) {
        Rect cell = rect_inset(row_cell_rect(menu, row, i), px(menu, 6));
        bool lit = chosen && i == menu->cursor.cell;
        paint_rect(canvas, cell, lit ? 0xC0000000U : 0x60000000U);
        paint_outline(canvas, cell, px(menu, lit ? 2 : 1), lit ? INK_EMBER : 0x30FFFFFFU);
        draw_text(menu, canvas, rect_inset(cell, px(menu, 4)), MENU_SMALL_TEXT,
                  lit ? INK_BRIGHT : INK_TEXT, ALIGN_CENTRE, row->cells[i]);
    }
}

static void draw_table(const Menu *menu, Canvas canvas, const MenuRow *row)
{
    if ((row - menu->rows) % 2 == 1 && row->cell_count > 0) {
        paint_rect(canvas, row->rect, 0x0CFFFFFFU);
    }
    draw_text(menu, canvas, row_label_rect(menu, row), MENU_SMALL_TEXT,
              row->colour != 0 ? row->colour : INK_DIM, ALIGN_LEFT, row->label);
    for (int32_t i = 0; i < row->cell_count; i++) {
        draw_text(menu, canvas, row_cell_rect(menu, row, i), MENU_SMALL_TEXT,
                  row->colour != 0 ? row->colour : INK_TEXT, ALIGN_CENTRE, row->cells[i]);
    }
}

static void draw_tally(const Menu *menu, Canvas canvas, const MenuRow *row)
{
    Rect line = row_label_rect(menu, row);
    Pixel ink = row->colour != 0 ? row->colour : INK_EMBER;
    draw_text(menu, canvas, line, MENU_FRONT_TEXT, INK_TEXT, ALIGN_LEFT, row->label);
    draw_text(menu, canvas, line, MENU_FRONT_TEXT, ink, ALIGN_RIGHT, row->cells[0]);
    if (row->share >= 0) {
        Rect bar = {line.x + line.width * 27 / 100, line.y + line.height / 2 - px(menu, 8),
                    line.width * 44 / 100, px(menu, 20)};
        paint_meter(canvas, bar, row->share, ink);
    }
}

static void draw_medals(const Menu *menu, Canvas canvas, const MenuRow *row)
{
    const int32_t width = row->rect.width / MENU_CELLS;
    const int32_t side = px(menu, 96);
    for (int32_t i = 0; i < row->cell_count; i++) {
        const int32_t left =
            row->rect.x + (row->rect.width + (2 * i - row->cell_count) * width) / 2;
        skin_draw(menu->skin, canvas, row->medals[i], (Rect){left, row->rect.y, width, side});
        draw_text(menu, canvas, (Rect){left, row->rect.y + side, width, px(menu, MENU_SMALL_TEXT)},
                  MENU_SMALL_TEXT, row->medals[i] != SKIN_MEDAL_NONE ? INK_EMBER : INK_OFF,
                  ALIGN_CENTRE, row->cells[i]);
    }
}

static void draw_field(const Menu *menu, Canvas canvas, const MenuRow *row)
{
    Rect box = row_label_rect(menu, row);
    box.height -= px(menu, 24);
    paint_rect(canvas, box, 0xC0000000U);
    paint_outline(canvas, box, px(menu, 2), 0xFFA86A22U);
    Rect text = rect_inset(box, px(menu, 12));
    int32_t width =
        int_min(font_width(menu->skin, px(menu, MENU_ROW_TEXT), row->label), text.width);
    if (row->share > 0) {
        paint_rect(canvas, (Rect){text.x, text.y, width, text.height}, colour_fade(GLOW, 0.5F));
    }
    draw_text(menu, canvas, text, MENU_ROW_TEXT, INK_BRIGHT, ALIGN_LEFT, row->label);
    paint_rect(canvas, (Rect){text.x + width, text.y, px(menu, 3), text.height}, INK_EMBER);
}

static void draw_control(const Menu *menu, Canvas canvas, const MenuRow *row, bool chosen)
{
    Pixel ink = row->disabled      ? (chosen ? INK_DIM : INK_OFF)
                : row->colour != 0 ? row->colour
                : chosen           ? INK_BRIGHT
                                   : INK_TEXT;
    Rect label = row_label_rect(menu, row);
    if (chosen) {
        draw_highlight(menu, canvas, row);
    }
    if (row->kind == ROW_CHOICE) {
        draw_choice(menu, canvas, row, ink, chosen);
    } else if (row->kind == ROW_SLIDER) {
        draw_slider(menu, canvas, row, ink, chosen);
    } else if (row->kind == ROW_CELLS) {
        draw_cells(menu, canvas, row, chosen);
    } else if (row->cells[0][0] != '\0') {
        label.width += px(menu, 32);
        draw_text(menu, canvas, label, MENU_SMALL_TEXT, chosen ? INK_EMBER : INK_DIM, ALIGN_RIGHT,
                  row->cells[0]);
        label.width -= font_width(menu->skin, px(menu, MENU_SMALL_TEXT), row->cells[0]);
        label.width -= px(menu, 20);
    }
    bool centred = menu->look.is_centred && (row->kind == ROW_BUTTON || row->kind == ROW_TEXT);
    if (row->detail != NULL) {
        label.y += px(menu, 10);
        label.height = label.height / 2 - px(menu, 8);
        draw_text(menu, canvas,
                  (Rect){label.x, label.y + label.height, label.width, label.height - px(menu, 8)},
                  MENU_SMALL_TEXT, chosen ? INK_BRIGHT : INK_DIM,
                  centred ? ALIGN_CENTRE : ALIGN_LEFT, row->detail);
    }
    draw_text(menu, canvas, label, menu->look.is_front ? MENU_FRONT_TEXT : MENU_ROW_TEXT, ink,
              centred ? ALIGN_CENTRE : ALIGN_LEFT, row->label);
}

static void draw_rows(const Menu *menu, Canvas canvas)
{
    for (int32_t i = 0; i < menu->shown_count; i++) {
        int32_t index = menu->cursor.first_shown + i;
        const MenuRow *row = &menu->rows[index];
        if (row_is_selectable(row)) {
            draw_control(menu, canvas, row, index == menu->cursor.row && !menu->on_back);
        } else if (row->kind == ROW_TABLE) {
            draw_table(menu, canvas, row);
        } else if (row->kind == ROW_TEXT) {
            draw_control(menu, canvas, row, false);
        } else if (row->kind == ROW_FIELD) {
            draw_field(menu, canvas, row);
        } else if (row->kind == ROW_MEDALS) {
            draw_medals(menu, canvas, row);
        } else if (row->kind == ROW_TALLY) {
            draw_tally(menu, canvas, row);
        } else {
            draw_text(menu, canvas, row_label_rect(menu, row), MENU_SMALL_TEXT,
                      row->colour != 0 ? row->colour : INK_EMBER,
                      menu->look.is_centred ? ALIGN_CENTRE : ALIGN_LEFT, row->label);
        }
    }
    Rect bar = menu_scroll_bar(menu);
    if (bar.width > 0) {
        paint_rect(canvas, bar, 0x90000000U);
        bar.y += bar.height * menu->cursor.first_shown / menu->row_count;
        bar.height = int_max(bar.height * menu->shown_count / menu->row_count, bar.width);
        paint_rect(canvas, bar, 0xFFC07A2AU);
    }
}

/* Tells pictures apart by what they show, since a new one may lie where a freed one did. */
static uint64_t picture_print(const Image *image)
{
    uint64_t print = (uint64_t)image->width;
    for (int32_t i = 0; i < image->width * image->height; i += 7) {
        print = print * 31 + image->pixels[i];
    }
    return print;
}

static void draw_picture(Menu *menu, Canvas canvas)
{
    Rect area = menu->picture;
    const Image *picture = menu->look.picture;
    paint_rect(canvas, area, 0xA0000000U);
    if (picture != NULL && picture->pixels != NULL && area.height > 0) {
        uint64_t print = picture_print(picture);
        if (print != menu->picture_print || menu->scaled_picture.width != area.width) {
            image_free(&menu->scaled_picture);
            menu->scaled_picture = image_scale_smoothly(
                picture, (Rect){0, 0, picture->width, picture->height}, area.width, area.height);
            menu->picture_print = print;
        }
        canvas_blend(canvas, area.x, area.y, canvas_of_image(&menu->scaled_picture));
    }
    paint_outline(canvas, rect_inset(area, -px(menu, 2)), px(menu, 2), 0xFF5A4630U);
    if (menu->look.caption != NULL) {
        area.y += area.height + px(menu, 16);
        area.height = menu->list.y + menu->list.height - area.y;
        font_draw_wrapped(menu->skin, canvas, (Pen){px(menu, MENU_SMALL_TEXT), INK_TEXT}, area,
                          menu->look.caption);
    }
}

static void draw_back(const Menu *menu, Canvas canvas)
{
    Rect back = menu->back;
    Pixel ink = menu->on_back ? INK_EMBER : INK_DIM;
    Rect line = {back.x, back.y, menu->title.width};
    draw_rule(menu, canvas, line, back.y - px(menu, 4), 0x38FFFFFFU);
    Point at = {(float)(back.x + px(menu, 30)), (float)back.y + (float)back.height / 2};
    paint_arrow(canvas, at, 9 * menu->scale, -QUARTER_TURN, ink);
    back.x += px(menu, 56);
    draw_text(menu, canvas, back, MENU_SMALL_TEXT, ink, ALIGN_LEFT, "Back");
}

static void draw_paragraph(const Menu *menu, Canvas canvas)
{
    const Pen pen = {px(menu, MENU_ROW_TEXT), INK_TEXT,
                     menu->look.is_centred ? ALIGN_CENTRE : ALIGN_LEFT};
    const char *text = menu->look.text;
    Rect area = menu->text;
    if (menu->text_pages > 1) {
        const int32_t page = menu->cursor.text_page;
        char number[32];
        snprintf(number, sizeof number, "%d / %d", page + 1, menu->text_pages);
        draw_text(menu, canvas,
                  (Rect){area.x, area.y + area.height - pen.size, area.width, pen.size},
                  MENU_SMALL_TEXT, INK_DIM, ALIGN_CENTRE, number);
        text = font_skip_lines(menu->skin, pen.size, area.width, text, page * menu->text_lines);
        area.height = menu->text_lines * pen.size;
    }
    font_draw_wrapped(menu->skin, canvas, pen, area, text);
}

/* A long title, such as a map's name, is set smaller, and then on two lines. */
static void draw_title(const Menu *menu, Canvas canvas, Rect area)
{
    static const int32_t sizes[] = {MENU_TITLE_TEXT, MENU_ROW_TEXT, MENU_SMALL_TEXT};
    const char *title = menu->look.title;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (font_width(menu->skin, px(menu, sizes[i]), title) <= area.width) {
            draw_text(menu, canvas, area, sizes[i], INK_EMBER, ALIGN_CENTRE, title);
            return;
        }
    }
    const Pen pen = {px(menu, MENU_SMALL_TEXT), INK_EMBER, ALIGN_CENTRE};
    area.height /= 2;
    font_draw_wrapped(menu->skin, canvas, pen, area, title);
    area.y += pen.size;
    font_draw(menu->skin, canvas, pen, area,
              font_skip_lines(menu->skin, pen.size, area.width, title, 1));
}

static void draw_panel(Menu *menu, Canvas canvas)
{
    const MenuLook *look = &menu->look;
    skin_draw_panel(menu->skin, canvas, menu->panel, px(menu, 48));
    Rect title = menu->title;
    title.height -= px(menu, 22);
    draw_title(menu, canvas, title);
    draw_rule(menu, canvas, title, title.y + title.height + px(menu, 2), INK_EMBER);
    if (look->text != NULL) {
        draw_paragraph(menu, canvas);
    }
    if (look->has_picture) {
        draw_picture(menu, canvas);
    }
    if (!look->is_final) {
        draw_back(menu, canvas);
    }
}

static void draw_front(const Menu *menu, Canvas canvas)
{
    Rect shade = menu->panel;
    shade.width = menu->list.x + menu->list.width / 2;
    paint_gradient(canvas, shade, INK_BLACK, menu->list.x > menu->list.width ? 0.2F : 0.88F, 0.76F);
    shade.x = shade.width;
    shade.width = menu->panel.width - shade.x;
    paint_gradient(canvas, shade, INK_BLACK, 0.76F, 0);
    if (menu->look.title == NULL) {
        skin_draw(menu->skin, canvas, SKIN_LOGO, menu->title);
        return;
    }
    const Pen pen = {menu->title.height / 2, INK_EMBER};
    Rect area = menu->title;
    area.x = row_label_rect(menu, &(MenuRow){.rect = area}).x;
    const int32_t height = font_draw_wrapped(menu->skin, (Canvas){0}, pen, area, menu->look.title);
    area.y += int_max(area.height - height, 0) / 2;
    font_draw_wrapped(menu->skin, canvas, pen, area, menu->look.title);
}

void menu_draw(Menu *menu, Canvas canvas)
{
    if (menu->look.is_front) {
        draw_front(menu, canvas);
    } else {
        draw_panel(menu, canvas);
    }
    draw_rows(menu, canvas);
    const char *hint =
        menu->cursor.row < menu->row_count ? menu->rows[menu->cursor.row].hint : NULL;
    if (hint != NULL && menu->hint.height > 0) {
        draw_text(menu, canvas, menu->hint, MENU_SMALL_TEXT,
                  menu->look.is_front ? INK_TEXT : INK_DIM,
                  menu->look.is_front ? ALIGN_LEFT : ALIGN_RIGHT, hint);
    }
}
