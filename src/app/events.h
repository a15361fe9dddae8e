/* Sends each of SDL's events to the window, the menus or the screen. */
#pragma once

#include "transitions.h"

/* Takes those that wait, until one leads to a request. True when one asked for a screenshot. */
bool events_take(Shell *shell, const Transitions *transitions);
