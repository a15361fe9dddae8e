/* What the tests share that set the checker against players on random maps. */
#pragma once

#include "cinderhold/nav/proof.h"
#include "support/scene.h"

typedef struct {
    uint64_t seed;
    const char *map;
    int32_t answers[3]; /* how many maps have had each Answer */
    int32_t disputed;
} Trial;

/* In which the player cannot die. */
NEVER_NULL Scene *trial_open(const Trial *trial);
void trial_dispute(Trial *trial, const char *claim, Vec2 at);

/* Counts the checker's answer. If it is yes, the bot must finish, and on some maps the human style
 * too. */
void trial_play_by_bot(Trial *trial, Answer answer);
