/* Writes a session into the player's saved games. */
#pragma once

#include "profile/profile.h"
#include "session/session.h"

/* Whether it could be saved now: it is being played, and not after a lone player's death. */
bool saving_allowed(const Session *session);

/* `name` is a slot's, or null for a new one. False after adding an error. */
bool saving_write(const Session *session, Profile *profile, Renderer *renderer, const char *name,
                  const char *label, Diagnostics *diagnostics);

typedef enum { AUTOSAVE_ON_ENTERING, AUTOSAVE_ON_LEAVING } Autosave;

/* Does nothing when there is nothing to keep. A map outside the campaign has slots of its own, so
 * that trying one costs no progress. */
void saving_autosave(const Session *session, Profile *profile, Renderer *renderer, Autosave when,
                     Diagnostics *diagnostics);
