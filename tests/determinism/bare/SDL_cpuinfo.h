#pragma once

#define SDL_HasAVX2() 0
#define SDL_GetCPUCount() 1
