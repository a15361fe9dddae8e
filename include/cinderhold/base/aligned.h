/* Memory that starts on a cache line, so that no vector straddles two. */
#pragma once

#include <stddef.h>

#include "cinderhold/base/attributes.h"

enum { CACHE_LINE = 64 };

/* Zeroed. */
NEVER_NULL void *aligned_create(size_t count, size_t item_size);
void aligned_free(void *memory);
