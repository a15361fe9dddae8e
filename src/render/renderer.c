#include "cinderhold/render/renderer.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "fast/fast.h"
#include "reference.h"

struct Renderer {
    Vista *vista;
    FastRenderer *fast;     /* null for the reference */
    int32_t hidden_columns; /* of the last viewport, off the canvas to the left */
};

Renderer *renderer_create(RendererKind kind, int32_t threads)
{
    Renderer *renderer = memory_alloc(1, sizeof *renderer);
    renderer->vista = vista_create(kind == RENDERER_REFERENCE);
    if (kind != RENDERER_REFERENCE) {
        renderer->fast =
            fast_create(kind == RENDERER_FAST ? form_best() : form_portable(), threads);
    }
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (renderer != NULL) {
        fast_free(renderer->fast);
        vista_free(renderer->vista);
        free(renderer);
    }
}

void renderer_draw(Renderer *renderer, LevelVisuals *visuals, const World *world, const View *view,
                   Canvas canvas)
{
    const Canvas target = canvas_part(canvas_part(canvas, view->viewport),
                                      (Rect){0, 0, VIEW_SIDE_MAX, VIEW_SIDE_MAX});
    if (target.width == 0) {
        return;
    }
    const Rect area = {int_max(view->viewport.x, 0), int_max(view->viewport.y, 0), target.width,
                       target.height};
    renderer->hidden_columns = area.x - view->viewport.x;
    if (renderer->fast != NULL) {
        fast_expect(renderer->fast);
    }
    vista_survey(renderer->vista, visuals, world, view, area);
    if (renderer->fast != NULL) {
        fast_draw(renderer->fast, renderer->vista, target);
    } else {
        reference_draw(renderer->vista, target);
    }
}

float renderer_depth_at(const Renderer *renderer, int32_t x)
{
    const Vista *vista = renderer->vista;
    if (vista->layer_count == 0) {
        return 0;
    }
    const int32_t column = int_clamp(x - renderer->hidden_columns, 0, vista->lens.width - 1);
    return vista_depths(vista, vista->layer_count - 1)[column];
}

int32_t renderer_thread_count(const Renderer *renderer)
{
    return renderer->fast != NULL ? fast_thread_count(renderer->fast) : 1;
}

const char *renderer_form_name(const Renderer *renderer)
{
    return renderer->fast != NULL ? fast_form(renderer->fast)->name : "reference";
}
