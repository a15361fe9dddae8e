/* Where the frames of a sprite lie in a picture that holds several. */
#pragma once

#include "art/art_loader.h"

typedef struct {
    Rect area;
    int32_t anchor_x, anchor_y; /* within the area */
} SheetCell;

typedef struct {
    uint32_t letters;      /* a bit for each frame; 0 if one serves for all */
    int32_t frames, views; /* 1, 5 or 8 views */
    SheetCell cells[FRAME_LETTERS][SPRITE_VIEWS]; /* by the order of the frames */
} Sheet;

/* Cuts a grid, a strip or an animated GIF. Null after a warning. */
const Sheet *sheet_cut(ArtLoader *loader, PictureFile *file, const SpriteManifest *manifest);

/* Gives letters to the `count` frames that a file holds: the manifest's, or else from A. */
void sheet_name_frames(Sheet *sheet, int32_t count, const SpriteManifest *manifest, Place place,
                       Diagnostics *diagnostics);
