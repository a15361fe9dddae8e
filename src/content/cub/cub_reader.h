/* What the parts of the cub3D reader share. */
#pragma once

#include "cub.h"

typedef enum {
    CUB_NORTH,
    CUB_SOUTH,
    CUB_WEST,
    CUB_EAST,
    CUB_FLOOR,
    CUB_CEILING,
    CUB_SPRITE, /* this and the rest may be left out */
    CUB_DOOR,
    CUB_RESOLUTION,
    CUB_KEY_COUNT,
} CubKey;

typedef struct {
    Level *level;
    Diagnostics *diagnostics;
    bool given[CUB_KEY_COUNT];
    const char *textures[CUB_KEY_COUNT]; /* as a level spells them; null for the default */
    Place rows[LEVEL_SIDE_MAX];
    int32_t row_count;
} CubReader;

/* `line` is any that is not blank or part of the grid, and its column is that of `text`. */
void cub_read_key(CubReader *reader, const char *text, Place line);
void cub_report_missing_keys(const CubReader *reader);

/* Turns the rows into cells, styles and things. False after passing a limit. */
bool cub_build_grid(CubReader *reader);
