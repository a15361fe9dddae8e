/* Loads a session on a thread of its own, in two steps. Planning reads the files and may fail.
 * Decoding cannot fail, so the session that is being replaced is closed between the two, and the
 * art of two levels is never held at once. */
#pragma once

#include <SDL.h>

#include "session/session.h"

typedef enum {
    LOAD_TO_SHOW,  /* stops once it is planned, until loader_decode() */
    LOAD_BACKDROP, /* goes straight through */
    LOAD_PREVIEW,  /* likewise, and yields only a picture */
} LoadPurpose;

typedef struct Load Load;
struct Load {
    /* Fills the session but for its art; see sources.h. False after adding an error. */
    bool (*source)(Load *load);
    LoadPurpose purpose;
    const char *path; /* must outlast the load, like the lists */
    NameList packs;
    const char *folder; /* the player's, or null */
    bool is_quick;      /* as in a Request */
    WorldSetup setup;
    uint32_t people;
    BotStyle bot_style; /* of the other players */
    Descent descent;

    /* Nothing else may use these during the load. Any may be null. */
    const Content *listed; /* has just listed the built-in assets */
    const Session *present;
    Audio *audio;

    Session session;
    World *jump;      /* in place of a session: a world on the present one's stage */
    Buffer notes;     /* of a saved game */
    Origin earlier;   /* of the level or save that it follows from, as that was found */
    bool lacks_mod;   /* it failed because the next level lies with a missing map or mod */
    bool wants_check; /* that the level can be won */
    Image preview;
    Diagnostics diagnostics;
};

typedef enum {
    LOADER_IDLE,
    LOADER_WORKING,
    LOADER_PLANNED,
    LOADER_DONE,
    LOADER_FAILED
} LoaderState;

typedef enum { STEP_NONE, STEP_SOURCE, STEP_PLAN, STEP_DECODE } LoaderStep;

/* A zeroed Loader is idle. */
typedef struct {
    Load load; /* the thread's, while it is working */
    ArtPlan *plan;
    LoaderStep step; /* the next */
    SDL_Thread *thread;
    SDL_atomic_t state;
} Loader;

LoaderState loader_state(Loader *loader);

/* The loader must be idle. */
void loader_start(Loader *loader, Load load);

/* Goes on from LOADER_PLANNED. */
void loader_decode(Loader *loader);

/* In a browser, which has no threads, a working loader moves only by these. The first does a small
 * part of its step. At STEP_PLAN, the second opens every picture that the load will read,
 * so that the page can download those that it lacks, and the third fails the load. */
void loader_advance(Loader *loader);
void loader_touch_files(const Loader *loader);
void loader_give_up(Loader *loader, const char *why);

/* Frees whatever was not moved out of the load, and makes the loader idle. It waits if the loader
 * is working, which only the end of the program should let happen. */
void loader_free(Loader *loader);
