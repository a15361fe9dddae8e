/* What a level depends on, and whether a file or folder is that thing. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/formats/origin.h"

/* The origin of a level that is played with this content. What was missing from `earlier`, which
 * may be null, stays on the list. */
Origin content_identify(Content *content, Level *level, const Origin *earlier);

/* `wanted` with the path and the fit of what lies at `path`. For a map, that may be its folder or
 * its mod's. The strings are those of `wanted`, or in the arena. */
Dependency dependency_at(Arena *arena, Dependency wanted, const char *path);

/* Format 1 gave a path for the game's own maps too. This drops one that leads to a copy of the
 * game, or did. */
void origin_recognise_built_in(Origin *origin);

/* The mod and the packs that were found, and then those of `more` that are not among them. */
NameList origin_packs(Arena *arena, const Origin *origin, NameList more);

/* Opens content for a level that came in a save or a demo, and points the level at its files. What
 * does not open counts as missing, with a warning. Null after adding an error. */
Content *content_open_origin(Origin *origin, Level *level, NameList more, Diagnostics *diagnostics);
