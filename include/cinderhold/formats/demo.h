/* Demos: runs of commands, each from a whole world, with the maps and tables that they need and a
 * hash every second. A level's start, a restart, a load and a rewind each begin a run. See
 * docs/saves.md. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/formats/origin.h"
#include "cinderhold/sim/world.h"

enum { DEMO_FORMAT = 2, DEMO_BYTES_MAX = 256 << 20 };

/* More than a second of commands, a hash and the end of a file take. */
enum { DEMO_SPARE_BYTES = 2048 };

/* Recording:
 *
 *     recorder_start(&recorder, live);
 *     recorder_begin_run(&recorder, world, origin, diagnostics);
 *     each tic:  recorder_before_tic(&recorder, world, commands);
 *                world_tic(world, commands);
 *                recorder_after_tic(&recorder, world);
 *     recorder_end_run(&recorder, world);   before that world is freed or left
 *     recorder_finish(&recorder);
 *
 * The caller may at any time write `out` to its file and empty it. A `live` demo is whole after
 * every call, so when it is written before each tic, it replays a crash in that tic. */
typedef struct {
    Buffer out;
    bool live, in_run;
    Buffer commands; /* not yet in `out` */
    Buffer stage;    /* the map and tables that were written last */
} Recorder;

void recorder_start(Recorder *recorder, bool live);

/* False, with an error, when the map and tables are too large to carry; that run is left out. The
 * origin is as for save_write(). */
bool recorder_begin_run(Recorder *recorder, const World *world, const Origin *origin,
                        Diagnostics *diagnostics);
void recorder_before_tic(Recorder *recorder, const World *world, const TicCommand *commands);
void recorder_after_tic(Recorder *recorder, const World *world);
void recorder_end_run(Recorder *recorder, const World *world);
void recorder_finish(Recorder *recorder);
void recorder_free(Recorder *recorder);

typedef struct Demo Demo;

typedef enum {
    DEMO_RAN,       /* one tic */
    DEMO_NEW_WORLD, /* no tic, but the next run began: demo_world() is another */
    DEMO_ENDED,
    DEMO_DIVERGED, /* a hash differed, with an error naming the tic; it can go on */
    DEMO_BROKEN,   /* a run could not be loaded, with an error; it has ended */
} DemoStep;

/* Whether the bytes begin as a demo does, of any version. */
bool demo_recognise(const void *bytes, size_t size);

/* Copies the bytes, and stands at the start of the first run. Null after adding an error. A live
 * demo whose last record was cut off by a crash opens with a warning. */
Demo *demo_open(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics);
void demo_close(Demo *demo);

/* It lasts until the next step that does not return DEMO_RAN, or the next seek. */
const World *demo_world(const Demo *demo);

/* Changes whenever the world's level and tables are others. The old ones are then gone. */
uint32_t demo_stage_number(const Demo *demo);

/* For finding the files of the world's level: the demo's own name, the level and its origin. */
const char *demo_file(const Demo *demo);
Level *demo_level(Demo *demo);
Origin *demo_origin(Demo *demo);

/* Those of the last tic, one for each player. */
const TicCommand *demo_commands(const Demo *demo);

/* In tics played, over all runs. */
int64_t demo_length(const Demo *demo);
int64_t demo_position(const Demo *demo);

/* How many tics have been simulated, by steps and seeks together. */
int64_t demo_tics_run(const Demo *demo);

DemoStep demo_step(Demo *demo, Diagnostics *diagnostics);

/* Goes to a position, which is held within the demo. It replays only from a nearby snapshot, if
 * that part has been played or sought through before. False when that run is broken. */
bool demo_seek(Demo *demo, int64_t position, Diagnostics *diagnostics);
