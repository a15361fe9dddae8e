/* Saved games and demos as files, which may stand wherever a map is expected. */
#pragma once

#include "cinderhold/formats/demo.h"
#include "cinderhold/formats/save.h"

typedef enum { RECORD_NONE, RECORD_SAVE, RECORD_DEMO } RecordKind;

/* By its first bytes. For RECORD_NONE, loading it as a map will say what is wrong, if anything. */
RecordKind record_kind(const char *path);

/* False or null after adding an error. Free the game either way. */
bool record_load_save(SavedGame *game, const char *path, Diagnostics *diagnostics);
Demo *record_load_demo(const char *path, Diagnostics *diagnostics);
