/* A piece of music, read from the text that docs/sound.md describes. */
#pragma once

#include "music/instrument.h"

enum { MAX_TRACKS = 12, MAX_NOTES = 16384, SCORE_NAME_SIZE = 24 };

/* Time is in steps, four to the beat. */
typedef struct {
    int track, step, steps;
    int key;          /* MIDI note number, unless... */
    const Drum *drum; /* ...it is a drum that is struck */
    bool soft;        /* a muted string or a light stroke */
} Note;

typedef struct {
    Note notes[MAX_NOTES];
    int count;
} NoteList;

typedef struct {
    char name[SCORE_NAME_SIZE];
    const Instrument *instrument;
    float level_db, pan, hall, echo;
} Track;

typedef struct {
    float beats_per_minute, hall_s;
    int steps;
    Track tracks[MAX_TRACKS];
    int track_count;
    NoteList played;
} Score;

/* The caller frees the score. A fault in it stops the baker, with its line and cause. */
Score *score_load(const char *path);
