/* Bytes being written, and bytes being read. Numbers are little-endian. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cinderhold/base/attributes.h"

/* Grows as needed. A zeroed Buffer is empty and ready; set `size` to 0 to use it again. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
} Buffer;

/* Adds `size` bytes for the caller to fill. */
NEVER_NULL uint8_t *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_append_number(Buffer *buffer, uint64_t value, size_t size);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents with a zero after them, good until the next change. */
NEVER_NULL const char *buffer_text(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* Borrowed bytes. Reading past the end yields zeros and sets `failed`, which stays set, so a caller
 * may read a whole record and check once. */
typedef struct {
    const uint8_t *bytes;
    size_t size, at;
    bool failed;
} Reader;

/* Null when fewer than `size` bytes are left. */
const uint8_t *reader_take(Reader *reader, size_t size);
uint64_t reader_number(Reader *reader, size_t size);
