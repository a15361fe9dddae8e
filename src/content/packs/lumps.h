/* Pictures and sounds in the formats of DOOM's WADs. */
#pragma once

#include "cinderhold/content/image_file.h"

enum { PALETTE_BYTES = 256 * 3, LUMP_STUB_BYTES_MAX = 8 };

/* False unless the bytes begin as a picture of columns does. */
bool lump_picture_header(const uint8_t *bytes, size_t size, ImageHeader *header);

/* It has no pixels if it is damaged. */
Image lump_picture_decode(const uint8_t *bytes, size_t size, const uint8_t *palette);

/* Appends a WAV file; silence for a stub that is too short to be any sound. False, appending
 * nothing, for bytes in another format. */
bool lump_sound_to_wav(const uint8_t *bytes, size_t size, Buffer *out);
