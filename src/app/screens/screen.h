/* What fills the window, under any menus. To add a screen, define it in a file of this folder, name
 * it below, and post a REQUEST_SCREEN for it, as from a button in title.c. */
#pragma once

#include "shell.h"

/* What a screen is doing, which sets the frame rate, the sound and the mouse. */
typedef enum {
    PACE_STILL,    /* it is drawn only when the shell is stale */
    PACE_PAUSED,   /* likewise, and the world's sounds are held */
    PACE_BACKDROP, /* it moves, at a low frame rate */
    PACE_WATCHED,  /* at the full rate */
    PACE_PLAYED,   /* likewise, and it holds the mouse */
} Pace;

/* Its state starts zeroed, and lasts until another screen takes its place. `enter`, `leave` and
 * `event` may be null. */
struct Screen {
    size_t state_size;

    /* With the menus closed and the request's level in the shell's session. It is called again for
     * each new level or jump in time. */
    void (*enter)(Shell *shell, void *state, const Request *request);

    /* Closes the shell's session, to make way for the shell's request. */
    void (*leave)(Shell *shell, void *state);

    /* Gets what the window and the menus have no use for. `press` is what went down in it. */
    void (*event)(Shell *shell, void *state, const SDL_Event *event, Press press);

    /* Once a frame, under menus too. */
    Pace (*advance)(Shell *shell, void *state, int64_t frame_ns);

    /* `is_bare` leaves out what should not be seen under a menu or in a screenshot. */
    void (*draw)(Shell *shell, void *state, Canvas canvas, bool is_bare);
};

extern const Screen title_screen, play_screen, replay_screen;
