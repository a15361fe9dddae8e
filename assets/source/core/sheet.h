/* A contact sheet: pictures in rows on a dark ground, those of a row level at their anchors. */
#pragma once

#include <stddef.h>

#include "core/picture.h"

/* Starts zeroed. */
typedef struct {
    Picture *pictures;
    int count;
    size_t room;
} Sheet;

/* Keeps a copy of the picture. */
void sheet_add(Sheet *sheet, const Picture *picture);

/* Rows wrap at `width` pixels; each pixel is then drawn `scale` times as large. */
void sheet_save(const Sheet *sheet, const char *path, int width, int scale);

void sheet_free(Sheet *sheet);
