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

bool canvas_save(Canvas canvas, const char *path, Diagnostics *diagnostics)
{
    Buffer png = {0};
    image_encode_png(canvas, false, &png);
    bool written = file_write(path, png.bytes, png.size, diagnostics);
    buffer_free(&png);
    return written;
}
