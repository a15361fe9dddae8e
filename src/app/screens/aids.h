/* The automap and the inspector, as the players work them. */
#pragma once

#include "shell.h"

typedef struct {
    bool is_open, holds_time, slows_time;
    int32_t steps; /* tics asked for while time is held */
} Inspection;

/* True when the press was theirs. */
bool aids_take_press(Shell *shell, Inspection *inspection, int32_t player, Binding binding);

/* True when the mouse pans the player's map, rather than turning the player. */
bool aids_take_motion(Shell *shell, int32_t player, int32_t right, int32_t down);

/* Zooms and pans by what is held, for one frame. */
void aids_advance(Shell *shell, const Inspection *inspection, int64_t frame_ns);

/* Over the view, which must be the last that was drawn. */
void aids_draw(const Shell *shell, const Inspection *inspection, const View *view, Canvas canvas);
