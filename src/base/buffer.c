#include "cinderhold/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

uint8_t *buffer_extend(Buffer *buffer, size_t size)
{
    /* One byte is kept spare for buffer_text(). */
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size)
{
    if (size != 0) {
        memcpy(buffer_extend(buffer, size), bytes, size);
    }
}

void buffer_append_number(Buffer *buffer, uint64_t value, size_t size)
{
    uint8_t *bytes = buffer_extend(buffer, size);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

void buffer_append_text(Buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length > 0) {
        char *text = (char *)buffer_extend(buffer, (size_t)length);
        va_start(arguments, format);
        vsnprintf(text, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
}

const char *buffer_text(Buffer *buffer)
{
    *buffer_extend(buffer, 0) = 0;
    return (const char *)buffer->bytes;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

const uint8_t *reader_take(Reader *reader, size_t size)
{
    if (reader->failed || reader->bytes == NULL || size > reader->size - reader->at) {
        reader->failed = true;
        return NULL;
    }
    reader->at += size;
    return reader->bytes + reader->at - size;
}

uint64_t reader_number(Reader *reader, size_t size)
{
    const uint8_t *bytes = reader_take(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes != NULL && i < size; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}
