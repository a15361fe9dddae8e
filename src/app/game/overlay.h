/* What the game says over the picture, beyond the HUD. */
#pragma once

#include "game/app.h"

/* How long a player lies dead before being offered another try. */
enum { DEATH_PROMPT_TICS = TICS_PER_SECOND };

/* In one player's viewport: what to do after death, and the scores. */
void overlay_draw_player(const App *app, int32_t player, Canvas canvas);

/* Says "Loading" over the last frame, and shows it at once. */
void overlay_present_loading(App *app);

/* Over the whole window: the toast, the frame times, and the bars of rewinding and replaying. */
void overlay_draw_window(const App *app, Canvas canvas);
