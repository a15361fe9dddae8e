/* An episode's picture behind a page. It is loaded and scaled once, and kept while that is open. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/ui/paint.h"

/* Zeroed, it is empty. */
typedef struct {
    const char *name; /* borrowed */
    Image source, scaled;
    Rect area; /* where all of the source would lie on the canvas */
} Illustration;

/* It covers the canvas, or with `is_whole` fits within it. False if there is no such picture. */
bool illustration_draw(Illustration *picture, Content *content, const char *name, bool is_whole,
                       Canvas canvas);

/* Where one of its pixels was drawn. */
Point illustration_point(const Illustration *picture, int32_t x, int32_t y);

void illustration_free(Illustration *picture);
