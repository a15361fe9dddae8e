/* What one or more runs of a map add up to, for the person who is building it. */
#pragma once

#include <jansson.h>

#include "cinderhold/base/buffer.h"
#include "cinderhold/tools/playtest.h"

/* A zeroed Summary is empty and ready. */
typedef struct {
    int32_t runs, wins, deaths;
    int64_t winning_tics, damage;
    int32_t ran_out[AMMO_KINDS_MAX]; /* in so many runs */
    Mishap *mishaps;
    size_t mishap_count, mishap_capacity;
} Summary;

void summary_add(Summary *summary, const World *world, const Playtest *playtest);
void summary_free(Summary *summary);

/* One line: how many runs were won, how fast and at what cost. */
void summary_append_totals(Buffer *out, const Summary *summary);

/* Indented lines on what went wrong and where, as means for a run. */
void summary_append_mishaps(Buffer *out, const Summary *summary, const Tables *tables);

/* The places where mishaps of one kind gather, worst first. */
json_t *summary_places_json(const Summary *summary, const Tables *tables, MishapKind kind);

/* NONE stands for floors. */
const char *summary_name_of_harm(const Tables *tables, ActorId actor);
