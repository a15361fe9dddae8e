#include "cinderhold/formats/rewind.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/snapshot.h"

enum {
    /* One a second, with one to spare at each end of the minute. */
    KEYS_MAX = REWIND_TICS / TICS_PER_SECOND + 2,
    KEYS_MIN = 4,
    COMMAND_TICS = 2 * REWIND_TICS + 1,
    ROOM_TO_GROW = 32 << 10,
};

typedef struct {
    int32_t tic;
    Buffer snapshot;
} Key;

struct Rewind {
    const Level *level;
    const Tables *tables;
    Key keys[KEYS_MAX]; /* oldest first; those past `count` only hold memory */
    int32_t count;
    int32_t latest;                                 /* the last tic whose commands are known */
    int32_t furthest;                               /* that play has ever got to */
    TicCommand commands[COMMAND_TICS][PLAYERS_MAX]; /* by tic, round and round */
};

/* A larger world has fewer snapshots, farther apart. */
static int32_t keys_for(size_t snapshot_bytes)
{
    const size_t fitting = REWIND_BYTES_MAX / 2 / (snapshot_bytes + ROOM_TO_GROW);
    return fitting > KEYS_MAX ? KEYS_MAX : int_max((int32_t)fitting, KEYS_MIN);
}

/* Moves a key's memory to the end of those in use. */
static void drop_key(Rewind *history, int32_t index)
{
    const Key dropped = history->keys[index];
    history->count--;
    memmove(&history->keys[index], &history->keys[index + 1],
            (size_t)(history->count - index) * sizeof(Key));
    history->keys[history->count] = dropped;
}

static void add_key(Rewind *history, const World *world)
{
    Key *key = &history->keys[history->count++];
    key->tic = world->tic;
    key->snapshot.size = 0;
    world_snapshot(world, &key->snapshot);
}

Rewind *rewind_create(const World *world)
{
    Rewind *history = memory_alloc(1, sizeof *history);
    history->level = world->level;
    history->tables = world->tables;
    history->latest = history->furthest = world->tic;
    add_key(history, world);
    const size_t size = history->keys[0].snapshot.size;
    for (int32_t i = 0; i < keys_for(size); i++) {
        Buffer *snapshot = &history->keys[i].snapshot;
        buffer_extend(snapshot, size + ROOM_TO_GROW - snapshot->size);
        snapshot->size = size;
    }
    return history;
}

void rewind_free(Rewind *history)
{
    for (int32_t i = 0; history != NULL && i < KEYS_MAX; i++) {
        buffer_free(&history->keys[i].snapshot);
    }
    free(history);
}

void rewind_record(Rewind *history, const World *world, const TicCommand *commands)
{
    if (world->outcome != OUTCOME_PLAYING) {
        return;
    }
    while (history->count > 1 && history->keys[history->count - 1].tic > world->tic) {
        history->count--;
    }
    const Key *newest = &history->keys[history->count - 1];
    const int32_t allowed = keys_for(newest->snapshot.size);
    if (world->tic - newest->tic >= (REWIND_TICS + allowed - 3) / (allowed - 2)) {
        while (history->count >= allowed) {
            drop_key(history, 0);
        }
        add_key(history, world);
        for (int32_t i = allowed; i < KEYS_MAX; i++) {
            buffer_free(&history->keys[i].snapshot);
        }
    }
    history->latest = world->tic + 1;
    history->furthest = int_max(history->furthest, history->latest);
    memcpy(history->commands[history->latest % COMMAND_TICS], commands,
           (size_t)world->setup.player_count * sizeof *commands);
    /* A snapshot is of no use once the commands after it have been written over. */
    while (history->count > 1 && history->furthest - history->keys[0].tic >= COMMAND_TICS) {
        drop_key(history, 0);
    }
}

int32_t rewind_earliest(const Rewind *history)
{
    return int_max(history->keys[0].tic, history->latest - REWIND_TICS);
}

World *rewind_to(const Rewind *history, int32_t tic)
{
    tic = int_clamp(tic, rewind_earliest(history), history->latest);
    const Key *key = &history->keys[history->count - 1];
    while (key->tic > tic) {
        key--;
    }
    World *world =
        world_restore(history->level, history->tables, key->snapshot.bytes, key->snapshot.size);
    for (int32_t next = key->tic + 1; world != NULL && next <= tic; next++) {
        world_tic(world, history->commands[next % COMMAND_TICS]);
    }
    return world;
}

size_t rewind_bytes(const Rewind *history)
{
    size_t bytes = sizeof *history;
    for (int32_t i = 0; i < KEYS_MAX; i++) {
        bytes += history->keys[i].snapshot.capacity;
    }
    return bytes;
}
