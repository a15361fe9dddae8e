#include "cinderhold/base/strings.h"

uint32_t utf8_next(const char **text)
{
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return UTF8_INVALID;
    }
    const uint32_t more = bytes[0] < 0xE0 ? 1 : bytes[0] < 0xF0 ? 2 : 3;
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (uint32_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return UTF8_INVALID;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < SMALLEST[more] || character > 0x10FFFF || surrogate) {
        return UTF8_INVALID;
    }
    *text += more;
    return character;
}

uint8_t *utf8_put(uint8_t *out, uint32_t character)
{
    static const uint32_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    const uint32_t more = character < 0x80      ? 0
                          : character < 0x800   ? 1
                          : character < 0x10000 ? 2
                                                : 3;
    *out++ = (uint8_t)(LEADS[more] | character >> 6 * more);
    for (uint32_t i = more; i > 0; i--) {
        *out++ = (uint8_t)(0x80 | (character >> 6 * (i - 1) & 0x3F));
    }
    return out;
}

void utf8_append(Buffer *out, uint32_t character)
{
    const uint8_t *end = utf8_put(buffer_extend(out, UTF8_BYTES_MAX), character);
    out->size = (size_t)(end - out->bytes);
}

size_t utf8_count(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += ((uint8_t)text[i] & 0xC0) != 0x80;
    }
    return count;
}

static bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

void string_append_for_terminal(Buffer *out, const char *text)
{
    while (*text != '\0') {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        if (character == UTF8_INVALID && text == start + 1) {
            buffer_format(out, "\\x%02X", (uint8_t)*start);
        } else if (is_control(character)) {
            buffer_format(out, "\\x%02X", character);
        } else {
            utf8_append(out, character);
        }
    }
}

void string_append_for_json(Buffer *out, const char *text)
{
    if (text == NULL) {
        buffer_append_text(out, "null");
        return;
    }
    buffer_append_text(out, "\"");
    for (uint32_t character = utf8_next(&text); character != 0; character = utf8_next(&text)) {
        if (character == '"' || character == '\\') {
            buffer_format(out, "\\%c", (char)character);
        } else if (is_control(character)) {
            buffer_format(out, "\\u%04x", character);
        } else {
            utf8_append(out, character);
        }
    }
    buffer_append_text(out, "\"");
}
