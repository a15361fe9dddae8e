/* Single values, to and from their spelling. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"

bool text_to_integer(const char *value, Place place, const char *what, int32_t low, int32_t high,
                     int32_t *result, Diagnostics *diagnostics)
{
    int64_t number = 0;
    if (!string_to_integer(value, &number) || number < low || number > high) {
        diagnostics_error(diagnostics, place, "%s must be a whole number from %d to %d, not '%s'",
                          what, low, high, value);
        return false;
    }
    *result = (int32_t)number;
    return true;
}

bool text_to_decimal(const char *value, Place place, const char *what, int32_t low, int32_t high,
                     int64_t *millionths, Diagnostics *diagnostics)
{
    int64_t number = 0;
    if (!string_to_decimal(value, &number) || number < (int64_t)low * DECIMAL_ONE ||
        number > (int64_t)high * DECIMAL_ONE) {
        diagnostics_error(diagnostics, place, "%s must be a number from %d to %d, not '%s'", what,
                          low, high, value);
        return false;
    }
    *millionths = number;
    return true;
}

int32_t text_to_choice(const char *value, Place place, const char *what, const char *const *names,
                       size_t count, Diagnostics *diagnostics)
{
    for (size_t i = 0; i < count; i++) {
        if (string_equal_folded(value, names[i])) {
            return (int32_t)i;
        }
    }
    diagnostics_error(diagnostics, place, "unknown %s '%s'", what, value);
    Suggestion suggestion = {.wanted = value};
    Buffer all = {0};
    for (size_t i = 0; i < count; i++) {
        suggestion_offer(&suggestion, names[i]);
        buffer_format(&all, "%s%s", i == 0 ? "" : i + 1 == count ? " or " : ", ", names[i]);
    }
    if (suggestion.best != NULL) {
        diagnostics_suggest(diagnostics, suggestion.best);
    } else {
        diagnostics_hint(diagnostics, "it may be %s", buffer_text(&all));
    }
    buffer_free(&all);
    return -1;
}

bool text_parse_colour(const char *value, uint32_t *rgb)
{
    value += *value == '#';
    if (strspn(value, "0123456789abcdefABCDEF") != 6 || value[6] != '\0') {
        return false;
    }
    *rgb = (uint32_t)strtoul(value, NULL, 16);
    return true;
}

bool text_parse_flag(const char *value, bool *flag)
{
    static const char *const WORDS[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (string_equal_folded(value, WORDS[i])) {
            *flag = i % 2 == 1;
            return true;
        }
    }
    return false;
}

static void append_value(Buffer *out, const char *value, bool quoted)
{
    buffer_append_text(out, quoted ? "\"" : "");
    for (; *value != '\0'; value++) {
        buffer_append(out, *value == '\n' || *value == '\r' ? " " : value, 1);
        buffer_append_text(out, quoted && *value == '"' ? "\"" : "");
    }
    buffer_append_text(out, quoted ? "\"" : "");
}

void text_append_word(Buffer *out, const char *value)
{
    append_value(out, value,
                 *value == '\0' || *value == '[' || strpbrk(value, " \t\f\r\n;=\"") != NULL);
}

void text_append_rest(Buffer *out, const char *value)
{
    const size_t length = strlen(value);
    append_value(out, value,
                 length == 0 || (uint8_t)value[0] <= ' ' || (uint8_t)value[length - 1] <= ' ' ||
                     value[0] == '"' || strchr(value, ';') != NULL || strstr(value, "# ") != NULL);
}

void text_append_decimal(Buffer *out, int64_t millionths)
{
    const int64_t size = millionths < 0 ? -millionths : millionths;
    buffer_format(out, "%s%" PRId64 ".%06" PRId64, millionths < 0 ? "-" : "", size / DECIMAL_ONE,
                  size % DECIMAL_ONE);
    while (out->bytes[out->size - 1] == '0') {
        out->size--;
    }
    out->size -= out->bytes[out->size - 1] == '.';
}
