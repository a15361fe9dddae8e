/* Writes a session into the player's saved games. */
#pragma once

#include "profile/profile.h"
#include "session/session.h"

/* Whether it could be saved now: it is being played, not in the Descent, and not after a lone
 * player's death. */
bool saving_allowed(const Session *session);

typedef struct {
    SlotKind kind;
    const char *label;
    const char *path; /* of a named save to replace, or null */
} SaveOrder;

/* The first save of a session gives it a run. False after adding an error. */
bool saving_write(Session *session, Profile *profile, Renderer *renderer, SaveOrder order,
                  Diagnostics *diagnostics);

typedef enum { AUTOSAVE_ON_ENTERING, AUTOSAVE_ON_LEAVING, AUTOSAVE_ON_REPLAYING } Autosave;

/* Does nothing when there is nothing new to keep. */
void saving_autosave(Session *session, Profile *profile, Renderer *renderer, Autosave when,
                     Diagnostics *diagnostics);

/* The run has finished the level in the file `map`. If the session has gone on to another, whose
 * start is saved, the place where that level was left is forgotten. */
void saving_note_finished(const Session *session, const Profile *profile, const char *map);

/* A run of the Descent has one save, which goes when the run ends. */
void saving_end_descent(Session *session, Profile *profile);
