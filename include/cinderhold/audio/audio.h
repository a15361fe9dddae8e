/* The sound device. Every function takes a null Audio and then does nothing, so a game without a
 * device is the same game. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/sim/world.h"

typedef struct Audio Audio;

typedef enum {
    CUE_MOVE,
    CUE_SELECT,
    CUE_BACK,
    CUE_CHANGE,
    CUE_DENY,
    CUE_SAVE,
    CUE_TALLY,
    CUE_COUNT,
} Cue;

/* Null, after one warning, when there is no device. */
Audio *audio_open(Content *content, Diagnostics *diagnostics);
void audio_close(Audio *audio);

/* Closes a device that has gone. The game is silent until audio_recover() finds another. */
void audio_lose_device(Audio *audio);

/* Call it often; it tries every two seconds. True when it has found a device, and a level that was
 * loaded without one must be loaded again. */
bool audio_recover(Audio *audio, int64_t now_ms);

/* Silences the last level, and loads all that can be heard on this one. */
void audio_load_level(Audio *audio, Content *content, const World *world, Diagnostics *diagnostics);

/* Call once after each world_tic(). `listeners` has a bit for each player who is a person. */
void audio_tic(Audio *audio, const World *world, uint32_t listeners);

/* Ends the world's sounds, after a jump in time. */
void audio_hush(Audio *audio);

/* Holds the world's sounds where they are, and lowers the music. */
void audio_set_paused(Audio *audio, bool paused);

void audio_play_cue(Audio *audio, Cue cue);

/* Loops a tune, unless it is playing already. `level` may be null, as for content_load_music(). */
void audio_play_music(Audio *audio, Content *content, const Level *level, const char *name,
                      Diagnostics *diagnostics);

/* Reads the files of the menus' sounds, and of the world's unless it is null, and keeps nothing. */
void audio_touch_files(Content *content, const World *world);

/* From 0 to 1. */
void audio_set_volumes(Audio *audio, float effects, float music);

/* Finds what is missing, cannot be played or passes a limit, with no real device. It is for a
 * program that plays nothing. */
void audio_check(Content *content, const Level *level, const Tables *tables,
                 Diagnostics *diagnostics);
