/* What the first release stored, in today's terms. Nothing else knows of its ways. */
#pragma once

#include "cinderhold/base/buffer.h"

/* Appends the text as UTF-8. That release also read UTF-16, marked or not, and took each byte that
 * is not UTF-8 for Windows-1252. */
void migrate_text(const uint8_t *bytes, size_t size, Buffer *out);
