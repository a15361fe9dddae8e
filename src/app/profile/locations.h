/* Where this machine keeps the mods, maps and packs that saves and demos know by fingerprint. Each
 * run has its own places, so two copies of a mod stay apart; run 0 is for all that is in none. */
#pragma once

#include "cinderhold/content/dependencies.h"

/* Notes the places of those that are found. False after adding an error. */
bool locations_remember(const char *folder, int32_t run, const Origin *origin,
                        Diagnostics *diagnostics);

/* Looks for each of them: among `packs`, where it was last seen, and by its name beside `record`
 * and in the folders of others. `record` is the save or demo, or null. */
void locations_resolve(const char *folder, int32_t run, const char *record, NameList packs,
                       Origin *origin);
