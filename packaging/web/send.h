/* What the page sees and SDL does not, as SDL's events. */
#pragma once

#include "platform/controls.h"

/* A binding of the keyboard or the mouse. */
void send_binding(Binding binding, bool down);
