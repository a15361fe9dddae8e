/* An illustrated page of the monsters, made from the tables and the art, so it is never stale. */
#pragma once

#include "cinderhold/content/content.h"

/* Writes README.md and a picture for each monster into the folder, replacing only what it wrote
 * itself. False after adding an error. */
bool bestiary_write(Content *content, const Tables *tables, const char *folder,
                    Diagnostics *diagnostics);
