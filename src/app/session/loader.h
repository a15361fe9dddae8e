/* Loads a level on a thread of its own, so that menus never wait for what is only shown behind or
 * beside them. */
#pragma once

#include <SDL.h>

#include "session/session.h"

typedef enum { LOAD_TITLE_PLAY, LOAD_PREVIEW } LoadPurpose;

/* A zeroed Loader is idle. */
typedef struct {
    bool busy;
    LoadPurpose purpose;
    const char *map;
    NameList packs;
    uint64_t seed;
    SDL_Thread *thread;
    SDL_atomic_t done;

    /* The result, by purpose. Either stays empty when the map has errors. */
    Session session;
    Image preview;
} Loader;

/* Does nothing while it is busy. The strings must last until it is freed. */
void loader_start(Loader *loader, LoadPurpose purpose, const char *map, NameList packs,
                  uint64_t seed);

/* Once this is true, take the result by moving it out, and then free the loader. */
bool loader_is_done(Loader *loader);

/* Waits for the thread, and makes the loader idle. */
void loader_free(Loader *loader);
