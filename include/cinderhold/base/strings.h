/* Text in UTF-8. Nothing here depends on the locale; case means ASCII case. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cinderhold/base/buffer.h"

enum { UTF8_BYTES_MAX = 4, DECIMAL_ONE = 1000000 };
#define UTF8_REPLACEMENT "\uFFFD"

char string_lower(char letter);
int string_compare_folded(const char *a, const char *b);
bool string_equal_folded(const char *a, const char *b);
bool string_starts_folded(const char *text, const char *start);
bool string_ends_folded(const char *text, const char *ending);

/* The length of `text` without the `blanks` that end it. */
size_t string_trimmed_length(const char *text, const char *blanks);

/* The whole of `text` as a number such as "-12" or "+3", of at most 18 digits. */
bool string_to_integer(const char *text, int64_t *value);

/* The whole of `text` as a decimal such as "-1.25" or "1,5", in millionths, rounded. At most 12
 * digits may stand before the point. */
bool string_to_decimal(const char *text, int64_t *millionths);

/* How many of the bytes come before the first that is not UTF-8. */
size_t utf8_valid_size(const char *text, size_t size);

/* Steps past one character and returns its size, which is 0 at the end. */
size_t utf8_skip(const char **text);
bool utf8_is_control(const char *text);

/* How many characters begin in these bytes. */
size_t utf8_count(const char *text, size_t size);

/* Control characters and bad bytes become \x escapes, so that a file cannot drive the terminal. */
void string_append_for_terminal(Buffer *out, const char *text);

/* Bad bytes become UTF8_REPLACEMENT. */
void string_append_as_utf8(Buffer *out, const char *text);

/* For "did you mean": set `wanted`, offer every known name, and read `best`, which stays null when
 * nothing is close. */
typedef struct {
    const char *wanted, *best;
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
