#include "support/shipped.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "support/test.h"

#define TABLES_FOLDER SOURCE_FOLDER "/assets/tables"

enum { FILES_MAX = 64 };

void read_whole_file(const char *path, Buffer *out)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("cannot open %s", path);
        return;
    }
    uint8_t block[4096];
    while (!feof(file) && !ferror(file)) {
        buffer_append(out, block, fread(block, 1, sizeof block, file));
    }
    fclose(file);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const TableSource *)a)->file, ((const TableSource *)b)->file);
}

static size_t read_sources(Arena *arena, TableSource *sources)
{
    DIR *folder = opendir(TABLES_FOLDER);
    if (folder == NULL) {
        fail_msg("cannot open %s", TABLES_FOLDER);
        return 0;
    }
    size_t count = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (string_ends_folded(entry->d_name, ".ini") && count < FILES_MAX) {
            Buffer file = {0};
            read_whole_file(arena_format(arena, "%s/%s", TABLES_FOLDER, entry->d_name), &file);
            sources[count++] =
                (TableSource){arena_string(arena, entry->d_name),
                              arena_copy(arena, file.bytes, file.size, 1), file.size};
            buffer_free(&file);
        }
    }
    closedir(folder);
    qsort(sources, count, sizeof *sources, by_name);
    return count;
}

Tables *shipped_tables_with(const char *extra, Diagnostics *diagnostics)
{
    Arena arena = {0};
    TableSource sources[FILES_MAX + 1];
    size_t count = read_sources(&arena, sources);
    if (extra != NULL) {
        sources[count++] = (TableSource){"mod.ini", (const uint8_t *)extra, strlen(extra)};
    }
    Diagnostics own = {0};
    Tables *tables = tables_read(sources, count, diagnostics != NULL ? diagnostics : &own);
    arena_free(&arena);
    require_no_errors(&own);
    return tables;
}

const Tables *shipped_tables(void)
{
    static Tables *tables;
    if (tables == NULL) {
        tables = shipped_tables_with(NULL, NULL);
    }
    return tables;
}
