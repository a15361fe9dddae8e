/* What a session can be loaded from: each is a Load's `source`, and runs on the loader's thread. */
#pragma once

#include "session/loader.h"

/* The map at `path`, for `setup` and `people`. A person alone in an arena is given bots to fight.
 */
bool source_map(Load *load);

/* The map after the present session's, from the same mod and packs, wherever they now are. */
bool source_next_map(Load *load);

/* The level of `descent`. Below the first, the present session is the one before it, and `path` is
 * the name of the upgrade that was chosen, or empty. */
bool source_descent(Load *load);

/* The present session's map as it is now on disk, with the players where they were. */
bool source_edited_map(Load *load);

/* The saved game at `path`. One of the very level and run that are being played yields only a
 * `jump`. */
bool source_save(Load *load);

/* The demo at `path`; or else the level that the demo already in the session has come to. */
bool source_demo(Load *load);
