/* Playing a demo. The file is checked and indexed once; a run is loaded when it is reached. */
#include <inttypes.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/snapshot.h"
#include "demo_layout.h"
#include "keyframes.h"

typedef struct {
    StageChunks stage;
    Reader world;
    size_t records; /* where its commands and hashes begin */
    int64_t start;  /* the demo's position there */
} Run;

struct Demo {
    Arena arena;
    Place place;
    uint32_t format;
    Reader file; /* its whole chunks, at the next to play */
    Run *runs;
    size_t run_count, run_capacity, run;
    int64_t length, position, tics_run;
    Keyframes keyframes;

    const uint8_t *stage_bytes; /* that `level` and `tables` came from */
    uint32_t stage_number;
    Origin origin;
    Level *level;
    Tables *tables;
    World *world;

    Pending pending;
    TicCommand commands[PLAYERS_MAX];
};

bool demo_recognise(const void *bytes, size_t size)
{
    return header_matches(&DEMO, bytes, size);
}

/* Returns whether the chunk makes sense where it stands. */
static bool index_chunk(Demo *demo, Chunk chunk, StageChunks *stage, size_t after)
{
    const size_t size = command_bytes(chunk.tag);
    if (chunk.tag == TAG_FROM) {
        stage->origin = chunk.body;
    } else if (chunk.tag == TAG_STAGE) {
        stage->files = chunk.body;
    } else if (chunk.tag == TAG_WORLD) {
        demo->runs =
            memory_reserve(demo->runs, &demo->run_capacity, demo->run_count + 1, sizeof(Run));
        demo->runs[demo->run_count++] = (Run){*stage, chunk.body, after, demo->length};
        return stage->files.bytes != NULL;
    } else if (size != 0) {
        const size_t players = (size_t)reader_number(&chunk.body, 1);
        const size_t bytes = chunk.body.size - chunk.body.at;
        if (players < 1 || players > PLAYERS_MAX || bytes % (players * size) != 0) {
            return false;
        }
        demo->length += (int64_t)(bytes / (players * size));
    }
    return demo->run_count > 0 || (size == 0 && chunk.tag != TAG_HASH);
}

static bool index_runs(Demo *demo, Diagnostics *diagnostics)
{
    Reader *file = &demo->file;
    StageChunks stage = {demo->format};
    Chunk chunk = {0};
    ChunkResult result = CHUNK_WHOLE;
    bool live = false;
    while (result == CHUNK_WHOLE) {
        const size_t before = file->at;
        result = chunk_next(file, &chunk);
        if (result == CHUNK_WHOLE && chunk.tag == TAG_END) {
            result = file->at == file->size && demo->run_count > 0 ? CHUNK_WHOLE : CHUNK_DAMAGED;
            break;
        }
        if (result == CHUNK_WHOLE && !index_chunk(demo, chunk, &stage, file->at)) {
            file->at = before;
            result = CHUNK_DAMAGED;
        }
        live |= result == CHUNK_WHOLE && chunk.tag == TAG_LIVE;
    }
    const bool interrupted = live && demo->run_count > 0 && result != CHUNK_DAMAGED;
    if (result != CHUNK_WHOLE && !interrupted) {
        chunk_report(result, file->at, &DEMO, demo->place, diagnostics);
        return false;
    }
    if (result != CHUNK_WHOLE) {
        diagnostics_warning(diagnostics, demo->place,
                            "this recording was interrupted; it plays as far as it was written");
    }
    file->size = file->at;
    return true;
}

/* On failure the world that was playing stays. */
static bool load_run(Demo *demo, size_t index, Diagnostics *diagnostics)
{
    const Run *run = &demo->runs[index];
    const bool new_stage = run->stage.files.bytes != demo->stage_bytes;
    Level *level = demo->level;
    Tables *tables = demo->tables;
    Origin origin = {0};
    World *world = NULL;
    if (!new_stage || (stage_unpack(run->stage, &level, &tables, demo->place, diagnostics) &&
                       stage_read_origin(run->stage, &origin, demo->place, diagnostics))) {
        world = world_unpack(run->world, level, tables, demo->place, diagnostics);
    }
    const bool loaded = world != NULL;
    if (loaded) {
        world_free(demo->world);
        demo->world = world;
        demo->run = index;
        demo->position = run->start;
        demo->stage_bytes = run->stage.files.bytes;
    }
    if (new_stage) {
        level_free(loaded ? demo->level : level);
        tables_free(loaded ? demo->tables : tables);
        origin_free(loaded ? &demo->origin : &origin);
        demo->origin = loaded ? origin : demo->origin;
        demo->level = loaded ? level : demo->level;
        demo->tables = loaded ? tables : demo->tables;
        demo->stage_number += loaded;
    }
    demo->file.at = loaded ? run->records : demo->file.size;
    demo->pending = (Pending){0};
    return loaded;
}

Demo *demo_open(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics)
{
    Demo *demo = memory_alloc(1, sizeof *demo);
    demo->place.file = arena_string(&demo->arena, file);
    demo->file = (Reader){arena_copy(&demo->arena, bytes, size, 1), size};
    demo->format = header_read(&demo->file, &DEMO, demo->place, diagnostics);
    if (demo->format == 0 || !index_runs(demo, diagnostics) || !load_run(demo, 0, diagnostics)) {
        demo_close(demo);
        return NULL;
    }
    return demo;
}

void demo_close(Demo *demo)
{
    if (demo != NULL) {
        world_free(demo->world);
        level_free(demo->level);
        tables_free(demo->tables);
        origin_free(&demo->origin);
        keyframes_free(&demo->keyframes);
        free(demo->runs);
        arena_free(&demo->arena);
        free(demo);
    }
}

const World *demo_world(const Demo *demo)
{
    return demo->world;
}

uint32_t demo_stage_number(const Demo *demo)
{
    return demo->stage_number;
}

const char *demo_file(const Demo *demo)
{
    return demo->place.file;
}

Level *demo_level(Demo *demo)
{
    return demo->level;
}

Origin *demo_origin(Demo *demo)
{
    return &demo->origin;
}

const TicCommand *demo_commands(const Demo *demo)
{
    return demo->commands;
}

int64_t demo_length(const Demo *demo)
{
    return demo->length;
}

int64_t demo_position(const Demo *demo)
{
    return demo->position;
}

int64_t demo_tics_run(const Demo *demo)
{
    return demo->tics_run;
}

static void keep_keyframe(Demo *demo)
{
    const Keyframe *latest = keyframes_find(&demo->keyframes, demo->position);
    if (latest == NULL || latest->head.position < demo->position) {
        Keyframe keyframe = {{demo->position, demo->run, demo->file.at, demo->pending}};
        world_snapshot(demo->world, &keyframe.snapshot);
        keyframes_add(&demo->keyframes, keyframe);
    }
}

/* It must be of the run that is loaded. */
static void resume(Demo *demo, const Keyframe *keyframe)
{
    World *world =
        world_restore(demo->level, demo->tables, keyframe->snapshot.bytes, keyframe->snapshot.size);
    if (world != NULL) {
        world_free(demo->world);
        demo->world = world;
        demo->position = keyframe->head.position;
        demo->file.at = keyframe->head.next_chunk;
        demo->pending = keyframe->head.pending;
    }
}

static bool hash_agrees(const Demo *demo, Reader body, Diagnostics *diagnostics)
{
    const uint64_t recorded = reader_number(&body, 8);
    const uint64_t found = world_hash(demo->world);
    if (found != recorded) {
        diagnostics_error(diagnostics, demo->place,
                          "the world differs at tic %d of run %zu: its hash is %016" PRIx64
                          ", and was recorded as %016" PRIx64,
                          demo->world->tic, demo->run + 1, found, recorded);
    }
    return found == recorded;
}

static DemoStep step(Demo *demo, bool check_hashes, Diagnostics *diagnostics)
{
    while (demo->pending.bytes.at == demo->pending.bytes.size) {
        Chunk chunk;
        if (chunk_next(&demo->file, &chunk) != CHUNK_WHOLE) {
            return DEMO_ENDED;
        }
        if (chunk.tag == TAG_WORLD) {
            return load_run(demo, demo->run + 1, diagnostics) ? DEMO_NEW_WORLD : DEMO_BROKEN;
        }
        if (chunk.tag == TAG_HASH && check_hashes && !hash_agrees(demo, chunk.body, diagnostics)) {
            return DEMO_DIVERGED;
        }
        if (command_bytes(chunk.tag) != 0) {
            const int32_t players = (int32_t)reader_number(&chunk.body, 1);
            demo->pending = (Pending){chunk.body, chunk.tag, players};
        }
    }
    for (int32_t i = 0; i < PLAYERS_MAX; i++) {
        demo->commands[i] = i < demo->pending.players
                                ? command_read(&demo->pending.bytes, demo->pending.tag)
                                : (TicCommand){0};
    }
    world_tic(demo->world, demo->commands);
    demo->tics_run++;
    if (++demo->position % KEYFRAME_TICS == 0) {
        keep_keyframe(demo);
    }
    return DEMO_RAN;
}

DemoStep demo_step(Demo *demo, Diagnostics *diagnostics)
{
    return step(demo, true, diagnostics);
}

bool demo_seek(Demo *demo, int64_t position, Diagnostics *diagnostics)
{
    position = position < 0 ? 0 : position < demo->length ? position : demo->length;
    size_t run = 0;
    while (run + 1 < demo->run_count && demo->runs[run + 1].start < position) {
        run++;
    }
    if ((run != demo->run || position < demo->position) && !load_run(demo, run, diagnostics)) {
        return false;
    }
    /* The last tic is played, not restored, so that its commands and events are there. */
    const Keyframe *keyframe = keyframes_find(&demo->keyframes, position - 1);
    if (keyframe != NULL && keyframe->head.run == run && keyframe->head.position > demo->position) {
        resume(demo, keyframe);
    }
    while (demo->position < position && step(demo, false, diagnostics) == DEMO_RAN) {
    }
    return true;
}
