/* The players' views in the window. */
#pragma once

#include "game/app.h"

/* The `index`th of `count` views on a split screen. */
Rect split_viewport(Size screen, int32_t index, int32_t count);

/* What the player sees in this frame, with the settings and the turning that is not yet simulated.
 */
View app_view(const App *app, int32_t player, Rect viewport);

HudOptions app_hud_options(const App *app);

/* A small picture of the session as its first person sees it, without the HUD. It is drawn with
 * `samples` pixels each way for each that it keeps. */
Image session_thumbnail(Session *session, Renderer *renderer, int32_t samples);
