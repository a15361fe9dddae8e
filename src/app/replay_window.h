#pragma once

#include "arguments.h"

/* Shows the demo that the command line names. */
Status replay_in_window(const Arguments *arguments);
