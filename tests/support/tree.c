#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): it is POSIX's switch */
#include "support/tree.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cinderhold/base/arena.h"
#include "support/test.h"

typedef struct {
    PathVisitor *visit;
    void *context;
} Visit;

/* False if it is no folder. */
static bool visit_children(const char *path, PathVisitor *visit, void *context)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    Arena arena = {0};
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(arena_format(&arena, "%s/%s", path, entry->d_name), context);
        }
    }
    arena_free(&arena);
    closedir(folder);
    return true;
}

static void descend(const char *path, void *context)
{
    const Visit *how = context;
    if (!visit_children(path, descend, context)) {
        how->visit(path, how->context);
    }
}

void tree_visit_files(const char *path, PathVisitor *visit, void *context)
{
    descend(path, &(Visit){visit, context});
}

static void remove_child(const char *path, void *context)
{
    (void)context;
    tree_remove(path);
}

void tree_empty(const char *path)
{
    visit_children(path, remove_child, NULL);
}

void tree_remove(const char *path)
{
    if (unlink(path) == 0 || errno == ENOENT) {
        return;
    }
    chmod(path, 0700); /* Windows keeps what is read-only */
    tree_empty(path);
    if (rmdir(path) != 0 && unlink(path) != 0) {
        fail_msg("cannot remove %s", path);
    }
}
