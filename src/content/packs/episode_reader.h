/* The [episode] sections of a pack.ini. */
#pragma once

#include "cinderhold/formats/text.h"
#include "packs/pack.h"

/* Give it the first two, and leave the rest zeroed. */
typedef struct {
    Pack *pack;
    Diagnostics *diagnostics;
    Episode *episode; /* that is being read, or null */
    Place heading;
    const char *ids[EPISODES_MAX];
    Buffer intro, ending;
} EpisodeReader;

/* False, with an error, if the section is to be passed over. */
bool episode_begin(EpisodeReader *reader, Word heading);
void episode_read_key(EpisodeReader *reader, TextLine *line, Word key);

/* Call it at every heading and at the end, while the text is open. */
void episode_end(EpisodeReader *reader);
