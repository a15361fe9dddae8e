/* The automap and the inspector, as the players work them. */
#pragma once

#include "game/app.h"

/* True when the press was theirs. */
bool aids_take_press(App *app, int32_t player, Control control, Binding binding);

/* True when the mouse pans the player's map, rather than turning the player. */
bool aids_take_motion(App *app, int32_t player, int32_t right, int32_t down);

/* Zooms and pans by what is held, for one frame. */
void aids_advance(App *app, int64_t frame_ns);

/* How many tics the game runs in this frame, which the inspector may slow, hold or step. */
int32_t aids_count_tics(App *app, int64_t frame_ns);

/* Over the view, which must be the last that was drawn. */
void aids_draw(const App *app, const View *view, Canvas canvas);
