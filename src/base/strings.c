#include "cinderhold/base/strings.h"

#include <string.h>

char string_lower(char letter)
{
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return letter;
}

int string_compare_folded(const char *a, const char *b)
{
    while (*a != '\0' && string_lower(*a) == string_lower(*b)) {
        a++;
        b++;
    }
    return (uint8_t)string_lower(*a) - (uint8_t)string_lower(*b);
}

bool string_equal_folded(const char *a, const char *b)
{
    return string_compare_folded(a, b) == 0;
}

bool string_starts_folded(const char *text, const char *start)
{
    for (; *start != '\0'; text++, start++) {
        if (string_lower(*text) != string_lower(*start)) {
            return false;
        }
    }
    return true;
}

bool string_ends_folded(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    const size_t tail = strlen(ending);
    return tail <= length && string_equal_folded(text + length - tail, ending);
}

size_t string_trimmed_length(const char *text, const char *blanks)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(blanks, text[length - 1]) != NULL) {
        length--;
    }
    return length;
}

static int64_t take_sign(const char **text)
{
    const char first = **text;
    *text += first == '-' || first == '+';
    return first == '-' ? -1 : 1;
}

/* Steps past a run of digits and returns its length. `value` gets the first `kept` of them. */
static size_t take_digits(const char **text, size_t kept, int64_t *value)
{
    const size_t length = strspn(*text, "0123456789");
    *value = 0;
    for (size_t i = 0; i < length && i < kept; i++) {
        *value = *value * 10 + ((*text)[i] - '0');
    }
    *text += length;
    return length;
}

bool string_to_integer(const char *text, int64_t *value)
{
    enum { DIGITS_MAX = 18 };
    const int64_t sign = take_sign(&text);
    const size_t digits = take_digits(&text, DIGITS_MAX, value);
    *value *= sign;
    return digits > 0 && digits <= DIGITS_MAX && *text == '\0';
}

bool string_to_decimal(const char *text, int64_t *millionths)
{
    enum { WHOLE_DIGITS_MAX = 12, PLACES = 7 };
    const int64_t sign = take_sign(&text);
    int64_t whole = 0;
    int64_t fraction = 0;
    const size_t digits = take_digits(&text, WHOLE_DIGITS_MAX, &whole);
    size_t places = 0;
    if (*text == '.' || *text == ',') {
        text++;
        places = take_digits(&text, PLACES, &fraction);
    }
    for (size_t i = places; i < PLACES; i++) {
        fraction *= 10;
    }
    *millionths = sign * (whole * DECIMAL_ONE + (fraction + 5) / 10);
    return digits + places > 0 && digits <= WHOLE_DIGITS_MAX && *text == '\0';
}
