/* Members of the JSON object that `out` has open. Each puts a comma first where one is due. */
#pragma once

#include "cinderhold/base/buffer.h"

/* Only the name, for a caller that appends the value. */
void member_begin(Buffer *out, const char *name);

/* A null `text` is JSON's null. */
void member_text(Buffer *out, const char *name, const char *text);
void member_flag(Buffer *out, const char *name, bool value);
void member_number(Buffer *out, const char *name, int64_t number);
void member_number_or_null(Buffer *out, const char *name, int64_t number, bool applies);
