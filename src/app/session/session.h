/* One level in a window: the game, the play behind the title, or a demo. Every world that is played
 * begins in session_begin() and moves on in session_tic(), which record it and keep its history. */
#pragma once

#include "cinderhold/audio/audio.h"
#include "cinderhold/formats/rewind.h"
#include "cinderhold/tools/bot.h"
#include "cinderhold/ui/automap.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/inspector.h"
#include "profile/medals.h"
#include "session/checker.h"
#include "session/descent.h"
#include "session/journal.h"
#include "session/stage.h"

/* A zeroed Session is closed. */
typedef struct {
    Stage stage;
    Checker *checker;   /* or null */
    const World *world; /* `played`, or the demo's */
    World *played;
    Demo *demo;
    const char *map;    /* its absolute path */
    int32_t run;        /* whose saves it writes; 0 until the first */
    int32_t loaded_tic; /* of the save that it was loaded from, or 0 */
    Descent descent;
    Tally finished;  /* the run's earlier levels */
    uint32_t people; /* a bit for each player who has a view; the others are bots */
    Bot *bots[PLAYERS_MAX];
    Hud huds[PLAYERS_MAX];
    Automap automaps[PLAYERS_MAX];
    Explored explored; /* by any of the people */
    Inspector inspector;
    TicCommand commands[PLAYERS_MAX]; /* of the last tic */
    Buffer checkpoint;                /* the snapshot that a dead player goes back to */
    int32_t checkpoint_tic;
    Rewind *history;
    Image last_look; /* stands in for the level while its art is shelved */

    /* Borrowed; either may be null. */
    Audio *audio;
    Journal *journal;
} Session;

/* Takes over a world on the session's stage. */
void session_open(Session *session, World *world, uint32_t people, BotStyle bot_style);
void session_close(Session *session);

/* Takes over another world on the same stage. */
void session_replace_world(Session *session, World *world);

/* Takes up whichever world the demo has come to. */
void session_follow_demo(Session *session);

/* Begins to record the world, keep its history, and make it the checkpoint. */
void session_begin(Session *session, Journal *journal);

/* Gathers the commands, records them, simulates and presents. `commands` are the people's; the bots
 * give their own. A demo simulates by itself, and is only presented. */
void session_tic(Session *session, const TicCommand *commands);
void session_present(Session *session);

/* Goes back in time. False when the history reaches no further. */
bool session_rewind(Session *session, int32_t tics);

/* A new world from well before a lone player's death. Null if they live, or if the checkpoint is
 * later. */
World *session_before_death(const Session *session);

/* Drops all that was still being shown and sounded, after a jump in time. */
void session_clear_events(Session *session);

void session_set_checkpoint(Session *session);

/* A small picture of the session as its first person sees it, without the HUD. It is drawn with
 * `samples` pixels each way for each that it keeps. */
Image session_thumbnail(const Session *session, Renderer *renderer, int32_t samples);

/* Frees the art while nothing shows the level. Only the loader can bring it back. */
void session_shelve_art(Session *session, Renderer *renderer);

/* A save's notes are one byte that says which players are people, what they have explored, the
 * tally of the earlier levels, and any run of the Descent. */
void session_write_notes(const Session *session, Buffer *notes);
void session_read_notes(Session *session, const Buffer *notes);
uint32_t notes_people(const Buffer *notes, const World *world);

/* The file that the finished level names as the next; null after the last. */
const char *session_next_map(const Session *session);

/* By people, rather than shown as a demo or behind the title. */
static inline bool session_is_played(const Session *session)
{
    return session->journal != NULL;
}

static inline bool session_is_person(const Session *session, int32_t player)
{
    return (session->people >> player & 1U) != 0;
}

int32_t session_person_count(const Session *session);
