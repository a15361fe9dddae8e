/* SDL2_image decodes a GIF's frames, but knows nothing of the canvas on which they are laid. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/content/image_file.h"

bool gif_read_header(Reader reader, ImageHeader *header);

/* Gives one frame's pixels from a GIF that holds only that frame. */
typedef Image GifFrameDecoder(const uint8_t *bytes, size_t size, ImageHeader header);

/* The canvas after each of the first `header.frames` frames, one below the other. It has no pixels
 * if one is damaged. */
Image gif_decode(Reader reader, ImageHeader header, GifFrameDecoder *decode);
