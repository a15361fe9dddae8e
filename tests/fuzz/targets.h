/* Each target gives any bytes to one parser, and plays whatever loads. See docs/testing.md. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/sim/world.h"

typedef struct {
    const char *name; /* also of its folder in inputs/ */
    void (*run)(const uint8_t *bytes, size_t size);
} FuzzTarget;

/* Ends with a null name. */
extern const FuzzTarget FUZZ_TARGETS[];

/* Random play, after which the world must still save and load as itself. */
void fuzz_play(World *world, int32_t tics);

/* Formats the faults, as that handles users' text too, and frees them. */
void fuzz_finish(Diagnostics *diagnostics);

/* The level of support/brawl.h, read once. */
const Level *fuzz_brawl(void);

void fuzz_cmap(const uint8_t *bytes, size_t size);
void fuzz_cub(const uint8_t *bytes, size_t size);
void fuzz_tmx(const uint8_t *bytes, size_t size);
void fuzz_tmj(const uint8_t *bytes, size_t size);
void fuzz_tables(const uint8_t *bytes, size_t size);
void fuzz_script(const uint8_t *bytes, size_t size);
void fuzz_settings(const uint8_t *bytes, size_t size);
void fuzz_xpm(const uint8_t *bytes, size_t size);
void fuzz_wad(const uint8_t *bytes, size_t size);
void fuzz_zip(const uint8_t *bytes, size_t size);
void fuzz_save(const uint8_t *bytes, size_t size);
void fuzz_demo(const uint8_t *bytes, size_t size);
void fuzz_picture(const uint8_t *bytes, size_t size);
void fuzz_project(const uint8_t *bytes, size_t size);
void fuzz_sprite(const uint8_t *bytes, size_t size);
void fuzz_aseprite(const uint8_t *bytes, size_t size);
void fuzz_upgrade(const uint8_t *bytes, size_t size);
void fuzz_pacing(const uint8_t *bytes, size_t size);
void fuzz_room(const uint8_t *bytes, size_t size);
void fuzz_camera(const uint8_t *bytes, size_t size);
void fuzz_score(const uint8_t *bytes, size_t size);
void fuzz_times(const uint8_t *bytes, size_t size);
void fuzz_medals(const uint8_t *bytes, size_t size);
void fuzz_runs(const uint8_t *bytes, size_t size);
void fuzz_locations(const uint8_t *bytes, size_t size);

/* Reads, rewrites and plays a map whose other files are in `content`. */
void fuzz_map_in(Content *content, const char *file, const uint8_t *bytes, size_t size);

/* A mod called fuzz.zip, over no assets. `files` is "name, newline, contents, @@ and a newline" for
 * each. Null if it is refused. */
Content *fuzz_open_mod(Reader files, Diagnostics *diagnostics);

/* For readers that open their own files: writes one in FUZZ_FOLDER, which it empties first. */
#define FUZZ_FOLDER BUILD_FOLDER "/tests/fuzz/scratch"
void fuzz_put_file(const char *name, const uint8_t *bytes, size_t size);

/* Starts it on a skill and in a mode that `variety` picks. */
void fuzz_play_level(const Level *level, const Tables *tables, int32_t tics, size_t variety);

/* fuzz_tables, which says whether they loaded and were played. */
bool fuzz_try_tables(const uint8_t *bytes, size_t size);
