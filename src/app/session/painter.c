#include "session/painter.h"

#include <string.h>

#include "cinderhold/content/art.h"
#include "cinderhold/content/image_file.h"
#include "platform/report.h"

static Image load_interface_picture(void *content, const char *name)
{
    Diagnostics diagnostics = {0};
    Image image = content_load_image(content, name, &diagnostics);
    report_diagnostics(&diagnostics);
    return image;
}

Skin *skin_of_content(Content *content)
{
    return skin_create(load_interface_picture, content);
}

Painter painter_create(Content *content, RendererKind kind, int32_t threads)
{
    return (Painter){renderer_create(kind, threads), skin_of_content(content),
                     hud_default_options(), 100};
}

void painter_free(Painter *painter)
{
    if (painter->renderer != NULL) {
        renderer_free(painter->renderer);
    }
    skin_free(painter->skin);
    *painter = (Painter){0};
}

/* Fills the canvas from its top left part. Working from the far corner needs no second picture. */
static void stretch_in_place(Canvas canvas, Size part)
{
    const uint32_t step = ((uint32_t)part.width << 16) / (uint32_t)canvas.width;
    int32_t last_source = NONE;
    for (int32_t y = canvas.height - 1; y >= 0; y--) {
        const int32_t source = (2 * y + 1) * part.height / (2 * canvas.height);
        const Pixel *from = canvas_row(canvas, source);
        Pixel *row = canvas_row(canvas, y);
        if (source == last_source) {
            memcpy(row, canvas_row(canvas, y + 1), (size_t)canvas.width * sizeof *row);
            continue;
        }
        uint32_t at = (uint32_t)canvas.width * step + step / 2;
        for (int32_t x = canvas.width - 1; x >= 0; x--) {
            at -= step;
            row[x] = from[at >> 16];
        }
        last_source = source;
    }
}

void painter_draw_view(const Painter *painter, LevelVisuals *visuals, const World *world,
                       const View *view, const Hud *hud, Canvas canvas)
{
    const Canvas whole = canvas_part(canvas, view->viewport);
    if (painter->world_percent < 100 && whole.width > 0) {
        const Size part = {int_max(whole.width * painter->world_percent / 100, 1),
                           int_max(whole.height * painter->world_percent / 100, 1)};
        View coarse = *view;
        coarse.viewport = (Rect){0, 0, part.width, part.height};
        renderer_draw(painter->renderer, visuals, world, &coarse, whole);
        stretch_in_place(whole, part);
    } else {
        renderer_draw(painter->renderer, visuals, world, view, canvas);
    }
    if (hud != NULL) {
        hud_draw(hud, painter->skin, whole, world, view->player, view->camera.angle,
                 painter->hud_options);
    }
}

void hud_name_controls(Hud *hud, const Bindings *bindings, bool for_pad)
{
    for (size_t i = 0; i < HUD_LINES; i++) {
        controls_name_in_text(bindings, for_pad, hud->lines[i].text, HUD_TEXT_SIZE);
    }
    controls_name_in_text(bindings, for_pad, hud->objective.text, HUD_TEXT_SIZE);
}

Rect split_viewport(Size screen, int32_t index, int32_t count)
{
    bool is_wide = screen.width > 2 * screen.height;
    int32_t rows = count == 1 || (is_wide && count < PLAYERS_MAX) ? 1 : 2;
    int32_t on_top = count / rows;
    int32_t row = index >= on_top;
    int32_t columns = int_max(row == 0 ? on_top : count - on_top, 1);
    int32_t column = index - row * on_top;
    int32_t x = screen.width * column / columns;
    int32_t y = screen.height * row / rows;
    return (Rect){x, y, screen.width * (column + 1) / columns - x,
                  screen.height * (row + 1) / rows - y};
}

bool canvas_save(Canvas canvas, const char *path, Diagnostics *diagnostics)
{
    Buffer png = {0};
    image_encode_png(canvas, false, &png);
    bool written = file_write(path, png.bytes, png.size, diagnostics);
    buffer_free(&png);
    return written;
}
