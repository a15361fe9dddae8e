/* Writing files, with any folders that their paths need. For tests that link `content`. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "cinderhold/content/files.h"
#include "support/shipped.h"
#include "support/test.h"

static inline void put_bytes(const char *path, const void *bytes, size_t size)
{
    Arena arena = {0};
    assert_true(folder_create(path_folder(&arena, path)));
    arena_free(&arena);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static inline void put_text(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

static inline void put_copy(const char *path, const char *from)
{
    Buffer bytes = {0};
    read_whole_file(from, &bytes);
    put_bytes(path, bytes.bytes, bytes.size);
    buffer_free(&bytes);
}
