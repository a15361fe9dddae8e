/* Pictures and a menu for the tests to lay out and draw. */
#pragma once

#include "cinderhold/ui/menu.h"

/* For skin_create(). Every picture is white, with `*context` pixels a side. */
Image load_white(void *context, const char *name);
/* A page with rows of every kind, whose sliders set `value`. */
void list_rows(Menu *menu, int32_t count, int32_t *value, int32_t width, int32_t height);
