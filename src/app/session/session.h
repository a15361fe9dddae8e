/* One level in a window: the game, the play behind the title, or a demo. Every world that is played
 * begins in session_begin() and moves on in session_tic(), which record it and keep its history. */
#pragma once

#include "cinderhold/audio/audio.h"
#include "cinderhold/formats/rewind.h"
#include "cinderhold/tools/bot.h"
#include "cinderhold/ui/automap.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/inspector.h"
#include "session/journal.h"
#include "session/stage.h"

/* A zeroed Session is closed. */
typedef struct {
    Stage stage;
    const World *world; /* `played`, or the demo's */
    World *played;
    Demo *demo;
    const char *map; /* its absolute path */
    uint32_t people; /* a bit for each player who has a view; the others are bots */
    Bot *bots[PLAYERS_MAX];
    Hud huds[PLAYERS_MAX];
    Automap automaps[PLAYERS_MAX];
    Explored explored; /* by any of the people */
    Inspector inspector;
    TicCommand commands[PLAYERS_MAX]; /* of the last tic */
    Buffer checkpoint;                /* the snapshot that a dead player goes back to */
    Rewind *history;

    /* Borrowed; either may be null. */
    Audio *audio;
    Journal *journal;
} Session;

/* Takes over the stage and a world on it, and loads their art. False after adding an error; close
 * the session either way. */
bool session_open(Session *session, Stage stage, World *world, const char *map, uint32_t people,
                  ArtThrift thrift, Diagnostics *diagnostics);
void session_close(Session *session);

/* Frees the art while nothing shows the level. It must be recalled before the level is drawn, which
 * fails only if the files have since passed a limit. */
void session_shelve_art(Session *session);
bool session_recall_art(Session *session);

/* Begins the session's own world, or takes over another on the same stage. */
void session_begin(Session *session, World *world);

/* Runs one tic with `commands` for the people; the bots give their own. */
void session_tic(Session *session, const TicCommand *commands);

/* Goes back in time. False when the history reaches no further. */
bool session_rewind(Session *session, int32_t tics);

/* Shows and sounds the events of the world's last tic. */
void session_take_events(Session *session);

/* Drops all that was still being shown and sounded, after a jump in time. */
void session_clear_events(Session *session);

void session_set_checkpoint(Session *session);

static inline bool session_is_person(const Session *session, int32_t player)
{
    return (session->people >> player & 1U) != 0;
}

int32_t session_person_count(const Session *session);

/* The level's name, or else its file's. */
const char *level_title(const Level *level);
