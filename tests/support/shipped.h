/* The project's own files, read without SDL or packs. */
#pragma once

#include "cinderhold/sim/tables.h"
#include "support/faults.h"

/* Appends a file, or fails the test. Build paths on SOURCE_FOLDER. */
void read_whole_file(const char *path, Buffer *out);

/* All of assets/tables. They are read once and never freed. */
const Tables *shipped_tables(void);

/* The same, followed by `extra` as the file "mod.ini"; free them with tables_free(). After an error
 * they are null or, when `diagnostics` is null, the test fails. */
Tables *shipped_tables_with(const char *extra, Diagnostics *diagnostics);
