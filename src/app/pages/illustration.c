#include "pages/illustration.h"

#include <math.h>

#include "cinderhold/content/art.h"
#include "cinderhold/ui/skin.h"
#include "platform/report.h"

bool illustration_draw(Illustration *picture, Content *content, const char *name, bool is_whole,
                       Canvas canvas)
{
    if (picture->name != name) {
        Diagnostics diagnostics = {0};
        illustration_free(picture);
        *picture = (Illustration){name, content_load_image(content, name, &diagnostics)};
        report_diagnostics(&diagnostics);
    }
    const Image *source = &picture->source;
    if (source->pixels == NULL) {
        return false;
    }
    const float across = (float)canvas.width / (float)source->width;
    const float down = (float)canvas.height / (float)source->height;
    const float scale = is_whole ? fminf(across, down) : fmaxf(across, down);
    Rect area = {0, 0, scaled(scale, source->width), scaled(scale, source->height)};
    area.x = (canvas.width - area.width) / 2;
    area.y = (canvas.height - area.height) / 2;
    const int32_t width = int_min(area.width, canvas.width);
    const int32_t height = int_min(area.height, canvas.height);
    if (picture->scaled.width != width || picture->scaled.height != height) {
        Rect part = {0, 0, int_min(scaled(1 / scale, width), source->width),
                     int_min(scaled(1 / scale, height), source->height)};
        part.x = (source->width - part.width) / 2;
        part.y = (source->height - part.height) / 2;
        image_free(&picture->scaled);
        picture->scaled = image_scale_smoothly(source, part, width, height);
    }
    picture->area = area;
    paint_rect(canvas, canvas_bounds(canvas), INK_BLACK);
    canvas_blend(canvas, int_max(area.x, 0), int_max(area.y, 0), canvas_of_image(&picture->scaled));
    return true;
}

Point illustration_point(const Illustration *picture, int32_t x, int32_t y)
{
    const Rect area = picture->area;
    const float across = fminf((float)x / (float)picture->source.width, 1);
    const float down = fminf((float)y / (float)picture->source.height, 1);
    return (Point){(float)area.x + across * (float)area.width,
                   (float)area.y + down * (float)area.height};
}

void illustration_free(Illustration *picture)
{
    image_free(&picture->source);
    image_free(&picture->scaled);
    *picture = (Illustration){0};
}
