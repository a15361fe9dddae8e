/* The Descent: levels made from a seed, and the upgrades between them. See docs/descent.md. */
#pragma once

#include "cinderhold/content/content.h"

enum { DESCENT_DEPTH_MAX = 9999, DESCENT_LEVELS_PER_THEME = 4, UPGRADES_OFFERED = 3 };

/* A number stands for itself, and other words, in any case, for their hash. */
uint64_t descent_seed_of(const char *words);

/* Appends a `.cmap` that check_level() has proved. False after adding an error. */
bool descent_generate(Content *content, const Tables *tables, uint64_t seed, int32_t depth,
                      Buffer *out, Diagnostics *diagnostics);

/* Reports whatever would keep the room in that file from being joined or crossed. */
void descent_check_room(Content *content, const Tables *tables, const char *path,
                        Diagnostics *diagnostics);

typedef struct {
    const char *name, *title, *text;
    const char *group; /* or null */
    int32_t depth;     /* the level after which it is first offered */
    TableSource table;
    const char *path; /* lasts as long as the Content */
} Upgrade;

/* Zeroed, it is empty. */
typedef struct {
    Upgrade *items;
    int32_t count;
    Arena arena;
} Upgrades;

/* Those of the game and its packs, by name. One with a fault is left out, with an error. */
Upgrades upgrades_load(Content *content, Diagnostics *diagnostics);

/* Reports the faults of the packs' upgrades, which a run would meet only on taking one. */
void upgrades_check(Content *content, const Tables *tables, Diagnostics *diagnostics);

/* Up to UPGRADES_OFFERED indexes of those that `tables` lack; returns how many. */
int32_t upgrades_offer(const Upgrades *upgrades, const Tables *tables, uint64_t seed, int32_t depth,
                       int32_t *offers);

/* The tables `base`, with the upgrades that `earlier` had and then `upgrade`. Either of those may
 * be null. Null after adding an error. */
Tables *upgrades_apply(const Tables *base, const Tables *earlier, const Upgrade *upgrade,
                       Diagnostics *diagnostics);
bool tables_have_upgrade(const Tables *tables, const Upgrade *upgrade);
