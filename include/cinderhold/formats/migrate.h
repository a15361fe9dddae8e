/* What the first release stored, in today's terms. Nothing else knows of its ways. */
#pragma once

#include "cinderhold/base/buffer.h"

/* Appends the text as UTF-8. That release also read UTF-16, marked or not, and took each byte that
 * is not UTF-8 for Windows-1252. */
void migrate_text(const uint8_t *bytes, size_t size, Buffer *out);

/* The print of the layout that one of the game's own maps had then; 0 if there was no such map. */
uint32_t migrate_shipped_layout(const char *name);
