/* Maps of the Tiled editor. See docs/tiled.md. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/content/output.h"

/* How far above a map its project is sought. */
enum { PROJECT_FOLDERS_ABOVE_MAX = 6 };

/* .tmx, .tmj or .json */
bool tiled_is_map_name(const char *file);

/* Tilesets and templates are read through `content`. Once the file is parsed, `facts` say what it
 * held. A level may come with errors, and is yet to be validated. */
Level *tiled_read(Content *content, const char *file, const void *bytes, size_t size,
                  const Tables *tables, MapFacts *facts, Diagnostics *diagnostics);

/* Writes the map in the format that `path` names, and beside it the pictures of its tilesets. False
 * after adding an error. */
bool tiled_write(Content *content, const Level *level, const Tables *tables, const char *path,
                 OutputSet *outputs, Diagnostics *diagnostics);
