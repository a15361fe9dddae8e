#include "cli/json_members.h"

#include <inttypes.h>

#include "cinderhold/base/strings.h"

void member_begin(Buffer *out, const char *name)
{
    buffer_append_text(out, out->bytes[out->size - 1] == '{' ? "" : ",");
    string_append_for_json(out, name);
    buffer_append_text(out, ":");
}

void member_text(Buffer *out, const char *name, const char *text)
{
    member_begin(out, name);
    string_append_for_json(out, text);
}

void member_flag(Buffer *out, const char *name, bool value)
{
    member_begin(out, name);
    buffer_append_text(out, value ? "true" : "false");
}

void member_number(Buffer *out, const char *name, int64_t number)
{
    member_begin(out, name);
    buffer_format(out, "%" PRId64, number);
}

void member_number_or_null(Buffer *out, const char *name, int64_t number, bool applies)
{
    if (applies) {
        member_number(out, name, number);
    } else {
        member_text(out, name, NULL);
    }
}
