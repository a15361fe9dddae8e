/* The size, anchor and scale that each of the game's own sprite pictures has had in any release. A
 * pack's repainting of one therefore still fits after the picture has been remade. */
#pragma once

#include "art/art_loader.h"

#define ART_HISTORY_FILE "picture-sizes.txt"

typedef struct {
    int32_t anchor_x, anchor_y;
    float scale; /* pixels_per_unit, or screen_lines for a weapon in the hands */
} PastPicture;

/* The first word of a picture's line, such as "rifleman/a2/61x130". */
NEVER_NULL const char *art_history_key(Arena *arena, const Asset *asset, ImageHeader header);

/* The latest that had this picture's name and size, or null. */
const PastPicture *art_history_find(ArtLoader *loader, const Asset *asset, ImageHeader header);
