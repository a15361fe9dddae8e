/* Scenes for the tests of height. */
#pragma once

#include "yard.h"

/* A straight passage, three cells wide, in which player 1 faces east from 1.5 2.5. Each letter of
 * `floors` is the floor of one cell along it, in steps of 8 under a ceiling of 512; an L is a lift
 * that rests at 96. `more` is added to the map, in [things]. It takes SceneOptions by name. */
#define passage_open(floors, ceilings, ...)                                                        \
    passage_create(floors, ceilings, (SceneOptions){.map = __VA_ARGS__})
NEVER_NULL Scene *passage_create(const char *floors, const char *ceilings, SceneOptions options);

/* A command with this pitch, in degrees. */
TicCommand pitched(TicCommand command, double pitch);

double feet_of(const Thing *thing);
double cells_east(const Thing *thing);

/* Steps, pits, lintels, skies, walls, lifts and cut cells at random, with a wall all round. */
NEVER_NULL Level *terrain_random(Random *random, int32_t side);
/* Player 1 stands in any cell from 1 1 to 7 7, whether or not there is room. */
NEVER_NULL World *terrain_drop_in(const Level *level, const Tables *tables, Random *random);
