/* Which files the menus and a level can play. */
#pragma once

#include "cinderhold/audio/audio.h"
#include "cinderhold/base/interner.h"

/* One for each Cue. */
void find_cues(Content *content, SoundVariants *found, Diagnostics *diagnostics);

/* As Soundscape.sounds has them, with room for the cues after them. What cannot be heard on the
 * level is left empty. */
SoundVariants *find_level_sounds(Arena *arena, Content *content, const Level *level,
                                 const Tables *tables, Interner *map_sounds,
                                 Diagnostics *diagnostics);
