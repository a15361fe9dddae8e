/* GIFs are read with giflib. SDL2_image's reader knows nothing of the canvas on which frames are
 * laid, and a damaged file makes it corrupt the heap. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/content/image_file.h"

bool gif_read_header(Reader reader, ImageHeader *header);

/* The canvas after each of the first `header.frames` frames, one below the other. `header` is from
 * the above. It has no pixels if a frame is damaged. */
Image gif_decode(Reader reader, ImageHeader header);
