/* Draws a vista with one form, in bands of rows that threads take in turn. */
#pragma once

#include "fast/form.h"

typedef struct FastRenderer FastRenderer;

/* `threads` is as for renderer_create(). */
NEVER_NULL FastRenderer *fast_create(const Form *form, int32_t threads);
void fast_free(FastRenderer *fast);

/* Gets the threads out of bed while the vista is being surveyed. */
void fast_expect(FastRenderer *fast);
void fast_draw(FastRenderer *fast, const Vista *vista, Canvas canvas);

const Form *fast_form(const FastRenderer *fast);
int32_t fast_thread_count(const FastRenderer *fast);
