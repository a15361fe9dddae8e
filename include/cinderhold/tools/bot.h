/* A player made of code. It reads the world and answers with ordinary tic commands, so whatever it
 * does can be recorded and replayed. Alone or in co-op it fights its way to the exit; in a versus
 * game it hunts the other players. See docs/bot.md. */
#pragma once

#include "cinderhold/sim/world.h"

typedef struct Bot Bot;

typedef enum {
    BOT_PERFECT, /* it knows where everything is, and never misses */
    BOT_HUMAN,   /* a person who plays the level for the first time */
    BOT_EASY,    /* these three are people who know the map, to play with or against */
    BOT_NORMAL,
    BOT_HARD,
    BOT_STYLE_COUNT,
} BotStyle;

/* Plays the player with this index, from 0. The same seed and worlds give the same commands. */
NEVER_NULL Bot *bot_create(int32_t player, uint64_t seed, BotStyle style);
void bot_free(Bot *bot);

/* Call it once before each world_tic(). The bot borrows nothing between calls, and starts afresh
 * when the world is not the last one a tic later: a new level, a loaded game or a rewind. */
TicCommand bot_command(Bot *bot, const World *world);

/* In co-op it stays with the nearest of these players, a bit each, and leaves the exit to them.
 * Until told, a bot that is not the first player stays with the first. */
void bot_follow(Bot *bot, uint32_t players);

/* Whether it has run out of things to try, and is following the automap's route. */
bool bot_is_lost(const Bot *bot);
