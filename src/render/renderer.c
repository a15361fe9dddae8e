#include "cinderhold/render/renderer.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "fast/fast.h"
#include "reference.h"

struct Renderer {
    Scene *scene;
    FastRenderer *fast;     /* null for the reference */
    int32_t hidden_columns; /* of the last viewport, off the canvas to the left */
};

Renderer *renderer_create(RendererKind kind, int32_t threads)
{
    Renderer *renderer = memory_alloc(1, sizeof *renderer);
    renderer->scene = scene_alloc(kind == RENDERER_REFERENCE);
    if (kind != RENDERER_REFERENCE) {
        const Backend *backend = kind == RENDERER_FAST   ? backend_best()
                                 : kind == RENDERER_AVX2 ? backend_avx2_if_able()
                                                         : NULL;
        renderer->fast = fast_create(backend != NULL ? backend : backend_portable(), threads);
    }
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (renderer != NULL) {
        fast_free(renderer->fast);
        scene_free(renderer->scene);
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
    scene_survey(renderer->scene, visuals, world, view, area);
    if (renderer->fast != NULL) {
        fast_draw(renderer->fast, renderer->scene, target);
    } else {
        reference_draw(renderer->scene, target);
    }
}

float renderer_depth_at(const Renderer *renderer, int32_t x)
{
    const Scene *scene = renderer->scene;
    if (scene->layer_count == 0) {
        return 0;
    }
    const int32_t column = int_clamp(x - renderer->hidden_columns, 0, scene->lens.width - 1);
    return scene_z_buffer(scene, scene->layer_count - 1)[column];
}

int32_t renderer_thread_count(const Renderer *renderer)
{
    return renderer->fast != NULL ? fast_thread_count(renderer->fast) : 1;
}

const char *renderer_backend_name(const Renderer *renderer)
{
    return renderer->fast != NULL ? fast_backend(renderer->fast)->name : "reference";
}
