/* Tells the saved games and demos that may stand where a map is expected. */
#pragma once

typedef enum { RECORD_NONE, RECORD_SAVE, RECORD_DEMO } RecordKind;

/* By its first bytes. For RECORD_NONE, loading it as a map will say what is wrong, if anything. */
RecordKind record_kind(const char *path);
