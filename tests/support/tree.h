/* Folders with all that is in them, names that begin with a dot included. */
#pragma once

typedef void PathVisitor(const char *path, void *context);

/* In any order. */
void tree_visit_files(const char *path, PathVisitor *visit, void *context);

/* These fail the test if anything stays. The path may be missing. Links are not followed. */
void tree_empty(const char *path);
void tree_remove(const char *path);
