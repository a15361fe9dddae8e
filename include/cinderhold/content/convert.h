/* Writing a level in another format. */
#pragma once

#include "cinderhold/content/content.h"

typedef struct {
    bool force;  /* files may be replaced */
    bool gather; /* copies the pictures and music that are not the game's own to the new place */
} ConvertOptions;

/* .cmap, .tmx, .tmj or .json */
bool convert_can_write(const char *path);

/* `level` has passed the validator. The paths of its pictures are changed so that they lead from
 * the new file. A Tiled map gets the pictures of its tilesets beside it. False after adding an
 * error. */
bool convert_write(Content *content, Level *level, const Tables *tables, const char *path,
                   ConvertOptions options, Diagnostics *diagnostics);
