/* Text stays UTF-8 throughout, so nothing here turns it into code points. */
#include <iconv.h>
#include <string.h>

#include "cinderhold/base/strings.h"

size_t utf8_valid_size(const char *text, size_t size)
{
    iconv_t checker = iconv_open("UTF-8", "UTF-8");
    size_t left = size;
    for (size_t before = 0; left != 0 && left != before;) {
        char slice[4096];
        char *from = (char *)(uintptr_t)(text + size - left); /* NOLINT: iconv only reads it */
        before = left;
        iconv(checker, &from, &left, &(char *){slice}, &(size_t){sizeof slice});
    }
    iconv_close(checker);
    return size - left;
}

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

size_t utf8_skip(const char **text)
{
    size_t size = **text != '\0';
    while ((uint8_t) * *text >= 0xC0 && size < UTF8_BYTES_MAX && is_continuation((*text)[size])) {
        size++;
    }
    *text += size;
    return size;
}

size_t utf8_count(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += !is_continuation(text[i]);
    }
    return count;
}

bool utf8_is_control(const char *text)
{
    return (uint8_t)text[0] < ' ' || text[0] == 0x7F ||
           (text[0] == '\xC2' && (uint8_t)text[1] < 0xA0);
}

static void append_valid(Buffer *out, const char *text, const char *end, bool for_terminal)
{
    for (; text < end; text++) {
        if (for_terminal && utf8_is_control(text)) {
            text += *text == '\xC2';
            buffer_format(out, "\\x%02X", (uint8_t)*text);
        } else {
            buffer_append(out, text, 1);
        }
    }
}

static void append_checked(Buffer *out, const char *text, bool for_terminal)
{
    for (const char *end = text + strlen(text); text < end;) {
        const char *bad = text + utf8_valid_size(text, (size_t)(end - text));
        append_valid(out, text, bad, for_terminal);
        if (bad < end && for_terminal) {
            buffer_format(out, "\\x%02X", (uint8_t)*bad);
        } else if (bad < end) {
            buffer_append_text(out, UTF8_REPLACEMENT);
        }
        text = bad + (bad < end);
    }
}

void string_append_as_utf8(Buffer *out, const char *text)
{
    append_checked(out, text, false);
}

void string_append_for_terminal(Buffer *out, const char *text)
{
    append_checked(out, text, true);
}
