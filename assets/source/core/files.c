#include "core/files.h"

#include "core/fatal.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

FILE *file_create(const char *path)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0777); /* fopen reports any failure that matters */
    }
    FILE *file = fopen(path, "wb");
    if (!file) {
        fatal("cannot write %s: %s", path, strerror(errno));
    }
    return file;
}

void file_close(FILE *file, const char *path)
{
    int failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        fatal("cannot write %s: %s", path, strerror(errno));
    }
}
