/* The demo of all that is played. Each tic is written out before it runs, so the files replay a
 * crash. Every function takes a null Journal and then does nothing. */
#pragma once

#include <stdio.h>

#include "cinderhold/formats/demo.h"

enum { JOURNAL_LATEST, JOURNAL_ASKED_FOR, JOURNAL_FILES };

/* Set the paths, any of which may be null, and leave the rest zeroed. No file is touched until a
 * run begins. */
typedef struct {
    const char *paths[JOURNAL_FILES];
    const char *previous; /* where the latest demo of an earlier launch is moved to */
    size_t limit;         /* the size at which a new file is begun; 0 for DEMO_BYTES_MAX */
    FILE *files[JOURNAL_FILES];
    Recorder recorder;
    const Origin *origin; /* of the world that is being recorded */
    size_t written;
    bool started;
    bool wants_run; /* the world has changed, and its run begins with its next tic */
    bool failed;    /* the demo that was asked for is not whole */
} Journal;

/* The origin must last until the next call. */
void journal_begin_run(Journal *journal, const World *world, const Origin *origin);
void journal_end_run(Journal *journal, const World *world);
void journal_before_tic(Journal *journal, const World *world, const TicCommand *commands);
void journal_after_tic(Journal *journal, const World *world);

/* The first of NAME-2.cdemo, NAME-3.cdemo and so on that is free. */
NEVER_NULL const char *demo_sequel_path(Arena *arena, const char *path);

/* False when the demo that was asked for could not be written; that has been printed. */
bool journal_close(Journal *journal);
