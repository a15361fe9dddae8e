/* The project file that gives Tiled the game's classes, with drop-down lists. */
#pragma once

#include "cinderhold/base/interner.h"
#include "cinderhold/content/output.h"
#include "cinderhold/formats/level_fields.h"

/* Tiled's name for the field's type, such as "int". */
const char *tiled_property_type(const Field *field);

/* Adds cinderhold.tiled-project beside `map`, unless a project lies there or above. */
void tiled_add_project(const Content *content, const Tables *tables, const Interner *textures,
                       const char *map, OutputSet *outputs, Diagnostics *diagnostics);
