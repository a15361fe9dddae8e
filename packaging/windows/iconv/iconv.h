/* As much of POSIX's iconv as the game uses, which MinGW lacks: to UTF-8, from UTF-8, UTF-16LE,
 * UTF-16BE or CP1252. */
#pragma once

#include <stddef.h>

typedef const struct Encoding *iconv_t;

/* It aborts on any other encoding. */
iconv_t iconv_open(const char *to, const char *from);

/* Stops before the first character that is bad, is cut short or does not fit. */
size_t iconv(iconv_t encoding, char **from, size_t *left, char **to, size_t *room);

int iconv_close(iconv_t encoding);
