#include "chunks.h"

#include <string.h>
#include <zlib.h>

enum { CHUNK_HEAD_BYTES = 8, DEFLATE_RATIO_MAX = 1040 };

void header_write(Buffer *out, const FileType *type)
{
    buffer_append(out, type->magic, MAGIC_BYTES);
    buffer_append_number(out, type->format, 4);
}

bool header_matches(const FileType *type, const void *bytes, size_t size)
{
    return size >= MAGIC_BYTES && memcmp(bytes, type->magic, MAGIC_BYTES) == 0;
}

uint32_t header_read(Reader *file, const FileType *type, Place place, Diagnostics *diagnostics)
{
    if (!header_matches(type, file->bytes, file->size)) {
        diagnostics_error(diagnostics, place, "this is not a Cinderhold %s", type->noun);
        return 0;
    }
    reader_take(file, MAGIC_BYTES);
    const uint32_t format = (uint32_t)reader_number(file, 4);
    if (format == 0) {
        chunk_report(file->failed ? CHUNK_CUT : CHUNK_DAMAGED, MAGIC_BYTES, type, place,
                     diagnostics);
    } else if (format > type->format) {
        diagnostics_error(diagnostics, place,
                          "this %s is in format %u, from a newer version; this one reads up to %u",
                          type->noun, format, type->format);
    }
    return format <= type->format ? format : 0;
}

static uint32_t checksum(const uint8_t *bytes, size_t size)
{
    return (uint32_t)crc32_z(0, bytes, size);
}

size_t chunk_begin(Buffer *out, uint32_t tag)
{
    buffer_append_number(out, tag, 4);
    buffer_append_number(out, 0, 4);
    return out->size - CHUNK_HEAD_BYTES;
}

void chunk_end(Buffer *out, size_t start)
{
    const size_t size = out->size - start - CHUNK_HEAD_BYTES;
    for (size_t i = 0; i < 4; i++) {
        out->bytes[start + 4 + i] = (uint8_t)(size >> 8 * i);
    }
    buffer_append_number(out, checksum(out->bytes + start, out->size - start), 4);
}

void chunk_write_packed(Buffer *out, uint32_t tag, const Buffer *body)
{
    const size_t start = chunk_begin(out, tag);
    buffer_append_number(out, body->size, 4);
    const uLong room = compressBound((uLong)body->size);
    uLongf packed = room;
    compress2(buffer_extend(out, room), &packed, body->bytes, (uLong)body->size, Z_BEST_SPEED);
    out->size -= room - packed;
    chunk_end(out, start);
}

ChunkResult chunk_next(Reader *file, Chunk *chunk)
{
    if (file->at == file->size) {
        return CHUNK_NONE_LEFT;
    }
    Reader ahead = *file;
    chunk->tag = (uint32_t)reader_number(&ahead, 4);
    const Bytes body = bytes_read(&ahead);
    const uint32_t stored = (uint32_t)reader_number(&ahead, 4);
    if (ahead.failed) {
        return CHUNK_CUT;
    }
    if (checksum(file->bytes + file->at, CHUNK_HEAD_BYTES + body.size) != stored) {
        return CHUNK_DAMAGED;
    }
    chunk->body = (Reader){body.bytes, body.size};
    *file = ahead;
    return CHUNK_WHOLE;
}

void chunk_report(ChunkResult result, size_t offset, const FileType *type, Place place,
                  Diagnostics *diagnostics)
{
    if (result == CHUNK_CUT || result == CHUNK_NONE_LEFT) {
        diagnostics_error(diagnostics, place,
                          "this %s is cut short or damaged: it is whole only up to byte %zu",
                          type->noun, offset);
    } else {
        diagnostics_error(diagnostics, place,
                          "this %s is damaged: the record at byte %zu fails its check", type->noun,
                          offset);
    }
}

bool chunk_unpack(Reader body, Buffer *out, Place place, Diagnostics *diagnostics)
{
    const size_t size = (size_t)reader_number(&body, 4);
    if (size > UNPACKED_BYTES_MAX) {
        diagnostics_error(diagnostics, place, "a record unpacks to more than the limit of %d MiB",
                          UNPACKED_BYTES_MAX >> 20);
        return false;
    }
    const size_t packed = body.size - body.at;
    uLongf unpacked = (uLongf)size;
    out->size = 0;
    if (body.failed || size > (uint64_t)packed * DEFLATE_RATIO_MAX ||
        uncompress(buffer_extend(out, size), &unpacked, body.bytes + body.at, (uLong)packed) !=
            Z_OK ||
        unpacked != size) {
        diagnostics_error(diagnostics, place, "this file is damaged: a record does not unpack");
        return false;
    }
    return true;
}

void bytes_write(Buffer *out, Bytes bytes)
{
    buffer_append_number(out, bytes.size, 4);
    buffer_append(out, bytes.bytes, bytes.size);
}

void string_write(Buffer *out, const char *text)
{
    bytes_write(out, (Bytes){(const uint8_t *)text, text != NULL ? strlen(text) : 0});
}

Bytes bytes_read(Reader *reader)
{
    const size_t size = (size_t)reader_number(reader, 4);
    const uint8_t *bytes = reader_take(reader, size);
    return (Bytes){bytes, bytes != NULL ? size : 0};
}

const char *string_read(Reader *reader, Arena *arena)
{
    const Bytes text = bytes_read(reader);
    return arena_substring(arena, (const char *)text.bytes, text.size);
}
