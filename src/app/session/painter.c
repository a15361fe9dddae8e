#include "session/painter.h"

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
                     hud_default_options()};
}

void painter_free(Painter *painter)
{
    if (painter->renderer != NULL) {
        renderer_free(painter->renderer);
    }
    skin_free(painter->skin);
    *painter = (Painter){0};
}

void painter_draw_view(const Painter *painter, LevelVisuals *visuals, const World *world,
                       const View *view, const Hud *hud, Canvas canvas)
{
    renderer_draw(painter->renderer, visuals, world, view, canvas);
    if (hud != NULL) {
        hud_draw(hud, painter->skin, canvas_part(canvas, view->viewport), world, view->player,
                 view->camera.angle, painter->hud_options);
    }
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
