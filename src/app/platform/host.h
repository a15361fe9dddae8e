/* What the game runs in. A browser gives it no threads, and its page has the window. */
#pragma once

#if defined(__EMSCRIPTEN__)
#define HOST_IS_BROWSER 1
#else
#define HOST_IS_BROWSER 0
#endif
