/* A world, a visuals and a view in; pixels out. */
#pragma once

#include "cinderhold/render/level_visuals.h"
#include "cinderhold/render/view.h"

typedef enum {
    RENDERER_FAST,     /* with AVX-512 or AVX2 where the processor has it, and otherwise portable */
    RENDERER_PORTABLE, /* the same design for any processor */
    RENDERER_REFERENCE, /* a pixel at a time, to be read and tested against */
    RENDERER_AVX2,      /* as the first, but never with AVX-512 */
} RendererKind;

enum { RENDERER_THREADS_MAX = 64, VIEW_SIDE_MAX = 16384 };

typedef struct Renderer Renderer;

/* `threads` counts the caller's own; 0 suits the machine. The pixels do not depend on it. */
NEVER_NULL Renderer *renderer_create(RendererKind kind, int32_t threads);
void renderer_free(Renderer *renderer);

/* Draws every pixel of the viewport that lies on the canvas, up to VIEW_SIDE_MAX a side, and no
 * other; call it once for each view of a split screen. It reads back what it draws, so the canvas
 * should be ordinary memory. It allocates only when a view is larger or more crowded than any
 * before. */
void renderer_draw(Renderer *renderer, LevelVisuals *visuals, const World *world, const View *view,
                   Canvas canvas);

/* How far off, in cells along the camera's direction, the wall was in column `x` of the last
 * viewport. Something is in sight there if its Projection.depth is less. */
float renderer_depth_at(const Renderer *renderer, int32_t x);

int32_t renderer_thread_count(const Renderer *renderer);

/* What this renderer really runs: "avx512", "avx2", "portable" or "reference". */
const char *renderer_backend_name(const Renderer *renderer);
