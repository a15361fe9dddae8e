/* --watch: loads the level or the interface's pictures again when one of their files is saved. */
#pragma once

#include "shell.h"

/* A zeroed Watcher is ready. */
typedef struct {
    int64_t looks_ns;
} Watcher;

void watcher_look(Watcher *watcher, Shell *shell);
