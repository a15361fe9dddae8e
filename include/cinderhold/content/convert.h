/* Writing a level in another format. */
#pragma once

#include "cinderhold/content/content.h"

/* .cmap, .tmx, .tmj or .json */
bool convert_can_write(const char *path);

/* `level` has passed the validator. The paths of its pictures are changed so that they lead from
 * the new file. A Tiled map gets the pictures of its tilesets beside it. Only with `force` is any
 * file replaced. False after adding an error. */
bool convert_write(Content *content, Level *level, const Tables *tables, const char *path,
                   bool force, Diagnostics *diagnostics);
