/* Draws a scene with one backend, in bands of rows that threads take in turn. */
#pragma once

#include "fast/backend.h"

typedef struct FastRenderer FastRenderer;

/* `threads` is as for renderer_create(). */
NEVER_NULL FastRenderer *fast_create(const Backend *backend, int32_t threads);
void fast_free(FastRenderer *fast);

/* Gets the threads out of bed while the scene is being surveyed. */
void fast_expect(FastRenderer *fast);
void fast_draw(FastRenderer *fast, const Scene *scene, Canvas canvas);

const Backend *fast_backend(const FastRenderer *fast);
int32_t fast_thread_count(const FastRenderer *fast);
