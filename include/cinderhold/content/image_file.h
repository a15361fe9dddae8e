/* Pictures to and from the bytes of their files. Any thread may call these. */
#pragma once

#include <stdbool.h>

#include "cinderhold/base/diagnostics.h"
#include "cinderhold/render/image.h"

/* What a file says of its picture before the pixels. */
typedef struct {
    int32_t width, height;
    bool has_anchor; /* from a PNG's grAb chunk */
    int32_t anchor_x, anchor_y;
    int32_t frames; /* more than one in an animated GIF */
    bool is_jpeg, is_cmyk;
} ImageHeader;

/* False when the bytes are not PNG, GIF, JPEG, BMP or XPM. The size may be past any limit. */
bool image_read_header(const uint8_t *bytes, size_t size, ImageHeader *header);

/* The image has no pixels after a fault: a warning for a damaged file, or an error for one that is
 * larger than IMAGE_SIDE_MAX. */
Image image_decode(const char *file, const uint8_t *bytes, size_t size, Diagnostics *diagnostics);

/* The same for the first `frames` of an animation, one below the other. */
Image image_decode_frames(const char *file, const uint8_t *bytes, size_t size, int32_t frames,
                          Diagnostics *diagnostics);

/* Appends a PNG file. Without `with_alpha`, every pixel is opaque. */
void image_encode_png(Canvas canvas, bool with_alpha, Buffer *out);

/* Likewise, opaque, and larger for being several times as quick. */
void image_encode_png_quickly(const Image *image, Buffer *out);
