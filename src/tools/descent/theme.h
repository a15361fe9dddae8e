/* The rooms of one theme, and the look of its passages. */
#pragma once

#include "descent/rooms.h"

enum { ROOMS_MAX = 1024 };

typedef struct {
    Room *rooms; /* by name */
    int32_t count;
    Level *passages; /* whose legend has their look */
} Theme;

/* False after adding an error. Free it either way. */
bool theme_load(Theme *theme, Content *content, const Tables *tables, const char *name,
                Diagnostics *diagnostics);
void theme_free(Theme *theme);

/* The entry of the passages' legend with that symbol, which theme_load() has made sure of. */
CellStyle theme_style(const Theme *theme, char symbol);
