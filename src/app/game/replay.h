/* Showing a demo, with pause, speed and seeking. */
#pragma once

#include <SDL.h>

#include "cinderhold/render/image.h"
#include "platform/devices.h"

typedef struct App App;

typedef struct {
    uint32_t stage_number;
    int32_t speed_step; /* each is twice as fast; 0 is as it was played */
    bool paused, ended, diverged;
    int64_t bar_hides_ns;
} Replay;

bool replay_open(App *app, const char *path);
void replay_advance(App *app, int64_t frame_ns);
void replay_take_press(App *app, Press press);

/* Takes pointing and clicking at the bar; false for any other event. */
bool replay_take_event(App *app, const SDL_Event *event);

void replay_draw_bar(const App *app, Canvas canvas);
