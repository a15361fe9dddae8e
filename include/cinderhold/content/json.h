/* JSON is written by Jansson. These give it the game's own kinds of value. */
#pragma once

#include <jansson.h>

#include "cinderhold/base/buffer.h"

/* Null for a null pointer. A file's name may hold bytes that are not UTF-8; they become U+FFFD. */
json_t *json_text(const char *text);
json_t *json_number_or_null(int64_t number, bool applies);

/* A whole number has no point. */
json_t *json_decimal(int64_t millionths);

/* Appends the value on one line, safe for a terminal, and frees it. `flags` are Jansson's. */
void json_append(Buffer *out, json_t *value, size_t flags);
