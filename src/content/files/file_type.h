/* What a file is, judged by its name. */
#pragma once

#include <stdbool.h>

typedef enum {
    FILE_TYPE_OTHER,
    FILE_TYPE_PICTURE,
    FILE_TYPE_SOUND,
    FILE_TYPE_TUNE, /* music that cannot also be a sound */
    FILE_TYPE_LUMP, /* a picture, sound or palette as a WAD holds it; it needs no extension */
    FILE_TYPE_INI,
    FILE_TYPE_MAP,
    FILE_TYPE_JSON,
    FILE_TYPE_WAD,
    FILE_TYPE_ZIP, /* a pack, or only a copy of what lies beside it */
    /* The game reads none of these, but somebody may have meant it to. */
    FILE_TYPE_TEXT,
    FILE_TYPE_ALIEN_PICTURE,
    FILE_TYPE_ALIEN_SOUND,
} FileType;

FileType file_type(const char *path);

/* Whether a path in lower case leads through a folder called `maps`. */
bool path_is_in_maps(const char *folded);

/* Whether a file of this name is worth a reload when it comes or goes. */
bool file_is_notable(const char *path);
