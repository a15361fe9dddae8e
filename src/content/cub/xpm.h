/* X PixMaps, the textures of cub3D. They have a reader of their own because SDL2_image refuses many
 * real ones: as it is usually built, it knows five of X11's colour names, and not "gray22". */
#pragma once

#include "cinderhold/content/image_file.h"

/* Whether the bytes begin as C source does, which no other picture does. */
bool xpm_is(const uint8_t *bytes, size_t size);
bool xpm_read_header(const uint8_t *bytes, size_t size, ImageHeader *header);

/* It has no pixels after a warning. */
Image xpm_decode(const char *file, const uint8_t *bytes, size_t size, Diagnostics *diagnostics);

/* An X11 colour name such as "gray22" or "LightSkyBlue1", in lower case and without spaces. */
bool xpm_colour_by_name(const char *name, uint32_t *rgb);
