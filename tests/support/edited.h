#pragma once

#include <string.h>

#include "cinderhold/base/arena.h"
#include "support/test.h"

/* The text with its first `old` changed. The test fails if there is none. */
static inline const char *edited(Arena *arena, const char *text, const char *old, const char *new)
{
    assert_contains(text, old);
    const char *at = strstr(text, old);
    return arena_format(arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}
