#pragma once

#define SDL_SwapLE32(word) (word)
