/* What the game says to its players over the picture, beyond the HUD. */
#pragma once

#include "shell.h"

/* How long a player lies dead before being offered another try. */
enum { DEATH_PROMPT_TICS = TICS_PER_SECOND };

/* In one player's viewport: the scores and, if `is_live`, what to do after death. */
void prompts_draw_player(const Shell *shell, int32_t player, bool is_live, Canvas canvas);

void prompts_draw_rewinding(const Shell *shell, Canvas canvas);
void prompts_draw_bad_edit(const Shell *shell, Canvas canvas);
