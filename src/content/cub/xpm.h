/* X PixMaps, the textures of cub3D. SDL2_image refuses many real ones. */
#pragma once

#include "cinderhold/content/image_file.h"

/* Whether the bytes begin as C source does, which no other picture does. */
bool xpm_is(const uint8_t *bytes, size_t size);
bool xpm_read_header(const uint8_t *bytes, size_t size, ImageHeader *header);

/* It has no pixels after a warning. */
Image xpm_decode(const char *file, const uint8_t *bytes, size_t size, Diagnostics *diagnostics);

/* An X11 colour name such as "gray22" or "LightSkyBlue1", in lower case and without spaces. */
bool xpm_colour_by_name(const char *name, uint32_t *rgb);
