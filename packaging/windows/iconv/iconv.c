#include "iconv.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

struct Encoding {
    const char *name;
    UINT code_page; /* 0 for UTF-16 */
    size_t high_byte;
};

/* No units when it is bad. */
typedef struct {
    wchar_t units[2];
    int count;
    size_t size; /* of its bytes in the input */
} Character;

iconv_t iconv_open(const char *to, const char *from)
{
    static const struct Encoding encodings[] = {
        {"UTF-8", CP_UTF8}, {"CP1252", 1252}, {"UTF-16LE", 0, 1}, {"UTF-16BE", 0, 0}};
    for (size_t i = 0; i < ARRAYSIZE(encodings); i++) {
        if (strcmp(to, "UTF-8") == 0 && strcmp(from, encodings[i].name) == 0) {
            return &encodings[i];
        }
    }
    abort();
}

static Character read_wide(iconv_t encoding, const uint8_t *bytes, size_t left)
{
    Character character = {0};
    do {
        if (left - character.size < 2) {
            return (Character){0};
        }
        const uint8_t *unit = bytes + character.size;
        character.units[character.count++] =
            (wchar_t)(unit[encoding->high_byte] << 8 | unit[1 - encoding->high_byte]);
        character.size += 2;
    } while (character.count == 1 && IS_HIGH_SURROGATE(character.units[0]));
    return character;
}

static Character read_narrow(iconv_t encoding, const uint8_t *bytes, size_t left)
{
    const uint8_t lead = encoding->code_page == CP_UTF8 ? bytes[0] : 0;
    Character character = {.size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1};
    if (character.size <= left) {
        character.count =
            MultiByteToWideChar(encoding->code_page, MB_ERR_INVALID_CHARS, (const char *)bytes,
                                (int)character.size, character.units, 2);
    }
    /* Windows passes the five bytes that CP1252 leaves out as control codes. */
    const BOOL is_left_out = lead == 0 && bytes[0] < 0xA0 && character.units[0] == bytes[0];
    return is_left_out ? (Character){0} : character;
}

size_t iconv(iconv_t encoding, char **from, size_t *left, char **to, size_t *room)
{
    while (*left > 0) {
        const uint8_t *bytes = (const uint8_t *)*from;
        char text[4] = {**from};
        size_t taken = 1;
        size_t size = 1;
        if (encoding->code_page == 0 || bytes[0] >= 0x80) {
            const Character character =
                (encoding->code_page == 0 ? read_wide : read_narrow)(encoding, bytes, *left);
            taken = character.size;
            size = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, character.units,
                                               character.count, text, sizeof text, NULL, NULL);
        }
        if (size == 0 || size > *room) {
            return (size_t)-1;
        }
        memcpy(*to, text, size);
        *to += size;
        *room -= size;
        *from += taken;
        *left -= taken;
    }
    return 0;
}

int iconv_close(iconv_t encoding)
{
    (void)encoding;
    return 0;
}
