/* Sends each of SDL's events to the window, the menus or the screen. */
#pragma once

#include "transitions.h"

/* True when it asks for a screenshot. */
bool events_take(Shell *shell, const Transitions *transitions, const SDL_Event *event);
