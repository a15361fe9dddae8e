/* The ways from one screen to the next. Whatever fails to load is printed and shown in the window,
 * and leaves the screen as it was. */
#pragma once

#include "screens/screen.h"

/* A zeroed Transitions has no screen yet. */
typedef struct {
    const Screen *screen;
    void *state; /* the screen's */
    Loader loader;
    bool has_quit;
    bool has_failed; /* the last load did */
} Transitions;

/* Takes the shell's request as far as it can go without waiting. */
void transitions_advance(Transitions *transitions, Shell *shell);

void transitions_close(Transitions *transitions, Shell *shell);
