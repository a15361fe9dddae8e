#include "cinderhold/content/json.h"

#include "cinderhold/base/strings.h"

json_t *json_text(const char *text)
{
    Buffer valid = {0};
    string_append_as_utf8(&valid, text != NULL ? text : "");
    json_t *value = text != NULL ? json_string(buffer_text(&valid)) : NULL;
    buffer_free(&valid);
    return value != NULL ? value : json_null();
}

json_t *json_number_or_null(int64_t number, bool applies)
{
    return applies ? json_integer(number) : json_null();
}

json_t *json_decimal(int64_t millionths)
{
    return millionths % DECIMAL_ONE == 0 ? json_integer(millionths / DECIMAL_ONE)
                                         : json_real((double)millionths / DECIMAL_ONE);
}

/* Jansson leaves the control characters from DEL on as they are, and a terminal obeys some. */
static int append_piece(const char *piece, size_t size, void *out)
{
    for (const char *at = piece; at < piece + size; at++) {
        if (*at != '\n' && utf8_is_control(at)) {
            at += *at == '\xC2';
            buffer_format(out, "\\u%04x", (uint8_t)*at);
        } else {
            buffer_append(out, at, 1);
        }
    }
    return 0;
}

void json_append(Buffer *out, json_t *value, size_t flags)
{
    json_dump_callback(value, append_piece, out,
                       flags | JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_decref(value);
}
