/* Writing files. A failure stops the baker. */
#pragma once

#include <stdio.h>

enum { PATH_SIZE = 1024 };

/* Opens a file for writing, making its folders as needed. */
FILE *file_create(const char *path);

void file_close(FILE *file, const char *path);
