/* From what an editor saved to plain lines. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"

/* What word processors, web pages and DOS leave in text, which nobody can see. */
static const struct {
    const char *found, *meant;
} UNSEEN[] = {
    {"\u00A0", " "}, {"\u2000", " "}, {"\u2001", " "}, {"\u2002", " "}, {"\u2003", " "},
    {"\u2004", " "}, {"\u2005", " "}, {"\u2006", " "}, {"\u2007", " "}, {"\u2008", " "},
    {"\u2009", " "}, {"\u200A", " "}, {"\u202F", " "}, {"\u3000", " "}, {"\u200B", ""},
    {"\uFEFF", ""},  {"\x1A", ""},
};

/* Appends the character at `*text`, or what it stands for, and steps past it. */
static char *put_character(char *to, const char **text)
{
    const char *start = *text;
    const size_t size = utf8_skip(text);
    for (size_t i = 0; i < COUNT_OF(UNSEEN); i++) {
        if (UNSEEN[i].found[0] == *start && strncmp(UNSEEN[i].found, start, size) == 0) {
            *to = UNSEEN[i].meant[0];
            return to + (*to != '\0');
        }
    }
    return (char *)memmove(to, start, size) + size;
}

/* In place, since nothing grows. Returns the new size. */
static size_t make_plain(char *text)
{
    char *to = text;
    for (const char *at = text; *at != '\0';) {
        if (*at == '\r') {
            /* Converting CRLF twice leaves CR CR LF, which is still one line end. */
            const size_t returns = strspn(at, "\r");
            const size_t ends = at[returns] == '\n' || at[returns] == '\0' ? 0 : returns;
            to = (char *)memset(to, '\n', ends) + ends;
            at += returns;
        } else if ((uint8_t)*at < 0x80 && *at != '\x1A') {
            *to++ = *at++;
        } else {
            to = put_character(to, &at);
        }
    }
    return (size_t)(to - text);
}

static Place place_after(const char *file, const char *text, size_t size)
{
    Place place = {.file = file, .line = 1};
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        place.line += text[i] == '\n';
        start = text[i] == '\n' ? i + 1 : start;
    }
    place.column = 1 + (int32_t)utf8_count(text + start, size - start);
    return place;
}

bool text_decode(const char *file, const void *bytes, size_t size, Buffer *out,
                 Diagnostics *diagnostics)
{
    if (size > FILE_BYTES_MAX) {
        diagnostics_error(diagnostics, (Place){.file = file},
                          "the file is larger than the limit of %d MiB", FILE_BYTES_MAX >> 20);
        return false;
    }
    if (size == 0) {
        return true;
    }
    if (size >= 5 && memcmp(bytes, "{\\rtf", 5) == 0) {
        diagnostics_error(diagnostics, (Place){file, 1, 1}, "this is rich text (RTF)");
        diagnostics_hint(diagnostics, "save it as plain text");
        return false;
    }
    const size_t valid = utf8_valid_size(bytes, size);
    char *text = memcpy(buffer_extend(out, valid + 2), bytes, valid);
    /* A lone CR before the fault still ends a line. */
    text[valid] = valid < size ? '?' : '\0';
    text[valid + 1] = '\0';
    const bool has_zero = strlen(text) < valid;
    const size_t plain = make_plain(text);
    out->size -= valid + 2 - plain;
    if (valid < size || has_zero) {
        diagnostics_error(diagnostics, place_after(file, text, plain - !has_zero),
                          "this is not UTF-8 text: it holds the byte 0x%02X",
                          has_zero ? 0U : ((const uint8_t *)bytes)[valid]);
        diagnostics_hint(diagnostics,
                         "open it in your editor, choose Save As, and set the encoding to UTF-8");
    }
    return valid == size && !has_zero;
}
