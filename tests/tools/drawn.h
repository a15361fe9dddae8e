/* Maps typed as a bare grid, with one legend for all the tests of the checker and the bot:
 *
 *     @ the player, facing east   r R the red key and its door    b B the blue ones
 *     1 2 switches   ! ? their doors   ^ a trigger for !   P a push-wall   G a grate
 *     T U teleporters   t u where they lead   o a pillar   * a barrel   m a medkit
 *     s a secret floor   S the secret exit   E an exit floor   ~ a harmful floor   L a lift
 *
 * The grid may go on with [floors] and [ceilings], in which t and u must not be used.
 */
#pragma once

#include "cinderhold/tools/bot.h"
#include "cinderhold/tools/check.h"
#include "support/scene.h"
#include "support/test.h"

/* The grid's first row is on this line. */
enum { DRAWN_FIRST_LINE = 29 };

/* The whole map's text, good until the next call. `things` are further lines for [things]. */
const char *drawn_map(const char *grid, const char *things);

typedef struct {
    Verdict verdict;
    const char *text; /* all that the checker said, good until the next call */
    size_t errors, warnings;
} Report;

Report drawn_check(const char *grid, const char *things);

/* A bot plays, with its events logged, until the level ends or the time is up. */
void drawn_watch(Scene *scene, BotStyle style, int32_t seconds);
