/* The score table: frags in a deathmatch, and otherwise kills, items and secrets. */
#pragma once

#include "cinderhold/sim/world.h"
#include "cinderhold/ui/skin.h"

enum { SCORE_COLUMNS = 4, SCORE_TEXT_SIZE = 24 };

typedef struct {
    int32_t player;
    char cells[SCORE_COLUMNS][SCORE_TEXT_SIZE];
} ScoreLine;

typedef struct {
    const char *const *headings;
    int32_t column_count, line_count;
    ScoreLine lines[PLAYERS_MAX]; /* the best first */
} Scores;

Scores scores_of(const World *world);

/* Over the viewport of `player`, whose own line is marked. */
void scores_draw(Skin *skin, Canvas canvas, const World *world, int32_t player, float scale);
