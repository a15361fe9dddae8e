#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "demo_layout.h"

enum { TIC_BYTES_MAX = 256 };

void recorder_start(Recorder *recorder, bool live)
{
    *recorder = (Recorder){.live = live};
    /* Room for a tic, so that recording one never allocates. */
    buffer_extend(&recorder->commands, TIC_BYTES_MAX);
    recorder->commands.size = 0;
    header_write(&recorder->out, &DEMO);
    if (live) {
        chunk_end(&recorder->out, chunk_begin(&recorder->out, TAG_LIVE));
    }
}

static void flush_commands(Recorder *recorder)
{
    if (recorder->commands.size > 0) {
        const size_t start = chunk_begin(&recorder->out, TAG_COMMANDS);
        buffer_append(&recorder->out, recorder->commands.bytes, recorder->commands.size);
        chunk_end(&recorder->out, start);
        recorder->commands.size = 0;
    }
}

static void write_hash(Recorder *recorder, const World *world)
{
    flush_commands(recorder);
    const size_t start = chunk_begin(&recorder->out, TAG_HASH);
    buffer_append_number(&recorder->out, world_hash(world), 8);
    chunk_end(&recorder->out, start);
}

bool recorder_begin_run(Recorder *recorder, const World *world, const Origin *origin,
                        Diagnostics *diagnostics)
{
    flush_commands(recorder);
    Buffer stage = {0};
    recorder->in_run = stage_write_chunks(world, origin, &stage, diagnostics);
    if (!recorder->in_run) {
        buffer_free(&stage);
        return false;
    }
    if (stage.size != recorder->stage.size ||
        memcmp(stage.bytes, recorder->stage.bytes, stage.size) != 0) {
        buffer_append(&recorder->out, stage.bytes, stage.size);
    }
    buffer_free(&recorder->stage);
    recorder->stage = stage;
    world_write_chunk(world, &recorder->out);
    return true;
}

void recorder_before_tic(Recorder *recorder, const World *world, const TicCommand *commands)
{
    if (!recorder->in_run) {
        return;
    }
    if (recorder->commands.size == 0) {
        buffer_append_number(&recorder->commands, (uint64_t)world->setup.player_count, 1);
    }
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        command_write(&recorder->commands, commands[i]);
    }
    if (recorder->live) {
        flush_commands(recorder);
    }
}

void recorder_after_tic(Recorder *recorder, const World *world)
{
    if (recorder->in_run && world->tic % TICS_PER_SECOND == 0) {
        write_hash(recorder, world);
    }
}

void recorder_end_run(Recorder *recorder, const World *world)
{
    if (recorder->in_run) {
        write_hash(recorder, world);
        recorder->in_run = false;
    }
}

void recorder_finish(Recorder *recorder)
{
    flush_commands(recorder);
    recorder->in_run = false;
    chunk_end(&recorder->out, chunk_begin(&recorder->out, TAG_END));
}

void recorder_free(Recorder *recorder)
{
    buffer_free(&recorder->out);
    buffer_free(&recorder->commands);
    buffer_free(&recorder->stage);
    *recorder = (Recorder){0};
}
