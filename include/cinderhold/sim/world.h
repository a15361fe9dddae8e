/* A level in play. One tic is a function of the world and the players' commands: there is no clock,
 * file, floating point or global state in it. Outside sim/, treat every field as read-only. */
#pragma once

#include "cinderhold/base/random.h"
#include "cinderhold/sim/command.h"
#include "cinderhold/sim/player.h"
#include "cinderhold/sim/trace.h"

/* Rises when a change to the rules in C would change a hash. The old rule is kept, behind a test of
 * WorldSetup.rules_version, so that old demos and saves go on as they were. */
enum { RULES_VERSION = 2 };

typedef enum { MODE_SINGLE, MODE_COOP, MODE_VERSUS, MODE_COUNT } GameMode;

typedef struct {
    int32_t rules_version;
    int32_t skill; /* 1 to 5 */
    uint64_t seed;
    GameMode mode;
    int32_t player_count;
    int32_t frag_limit; /* ends a versus game; 0 for none */
    bool aim_assist;
    bool god;      /* players are hit, but lose no health */
    bool give_all; /* players start with every weapon and key, and full ammunition */
    Inventory carried[PLAYERS_MAX];
} WorldSetup;

typedef enum { OUTCOME_PLAYING, OUTCOME_EXIT, OUTCOME_SECRET_EXIT } Outcome;

enum { TIER_COUNT = 5 };

/* The bins in which things of one size are filed. Each is a shelf, and they lie row by row. */
typedef struct {
    int32_t first_shelf;
    int32_t across, down;
} Tier;

typedef struct {
    Thing *slots;   /* LEVEL_THINGS_MAX of them; they never move */
    int32_t *order; /* the slots in use, by rising id */
    int32_t count;
    ThingId last_id;
    int32_t *free_slots;
    int32_t free_count, slots_touched;
    ThingId oldest_removed; /* in this tic, or 0 */

    /* The index by place, which broadphase.h reads. */
    Tier tiers[TIER_COUNT];
    int32_t tiers_used;
    struct Shelf *shelves;   /* one for each bin, and then the spare ones */
    uint16_t *shelved_slots; /* for each place of each shelf */
    int32_t shelves_touched, free_shelf;
} Things;

/* Open ground between doors, push-walls and mute cells, or one of those itself. */
typedef struct {
    CellIndex cell; /* one of its own */
    bool mute;
    int32_t heard;  /* the player last heard here, or NONE */
    uint32_t flood; /* the last flood to get here */
    int32_t first_neighbour, neighbour_count;
} Area;

typedef struct {
    int32_t *cell_areas; /* NONE in walls */
    Area *areas;
    int32_t area_count;
    int32_t *neighbours, *queue;
    uint32_t flood;
} Noise;

typedef struct {
    uint32_t heard; /* a bit for each of its signals */
    int32_t next; /* the action that it will do next, counted in its line; NONE when not running */
    int32_t resumes; /* the tic at which it will */
    bool has_run;
} TriggerState;

typedef struct {
    TriggerState *lines;
    bool *sends_due;          /* by action: it sent its signal, which arrives in the next tic */
    bool *waiting;            /* by placement: it is hidden, and has yet to be spawned */
    int32_t objective, music; /* the last action to set each, or NONE */
} Triggers;

typedef struct {
    const Level *level; /* as it was written; grid.level has the cells as they are now */
    const Tables *tables;
    WorldSetup setup;
    int32_t tic; /* the last that ran; 0 before the first */
    Random random;
    Outcome outcome;

    Grid grid;
    Things things;
    Player players[PLAYERS_MAX];
    Noise noise;
    Triggers triggers;

    int32_t *cell_secrets; /* which secret each cell belongs to, or NONE */
    bool *secrets_found;
    int32_t kill_total, item_total, secret_total;
    int32_t kills; /* by anyone, monsters too */

    Event *events; /* of the last tic, or of the level's start */
    size_t event_count, event_capacity;

    ActorId *placed_actors; /* each placement's actor, or NONE for an unknown name */
    struct Workspace *work; /* derived and scratch data, private to sim/ */
} World;

/* One player on skill 3 with seed 0, aim assist and the newest rules. */
WorldSetup world_default_setup(void);

/* The level and tables must outlive the world. Any level that loaded without errors will do. */
NEVER_NULL World *world_create(const Level *level, const Tables *tables, const WorldSetup *setup);
void world_free(World *world);

/* Takes a command for each player. Does nothing once the level has an outcome. */
void world_tic(World *world, const TicCommand *commands);

/* The setup for the level after this one, with the living players' inventories. */
WorldSetup world_carry(const World *world);

/* Numbers its inventories by other tables. What those lack is dropped. */
void setup_translate(WorldSetup *setup, const Tables *old_tables, const Tables *tables);

/* After a map was edited: puts the players of `old` into a fresh `world` with their inventories and
 * keys, where they stood or as near as they fit. */
void world_adopt_players(World *world, const World *old);

/* Sets every monster on player 1, for benchmarks. */
void world_wake_all(World *world);

/* Whether the placement appears in a game with this setup, starts aside. */
bool placement_appears(const Placement *placement, const WorldSetup *setup);

/* Whether a switch with this target can be used again: it starts an `every` line, calls a lift, or
 * opens a door that closes again. */
bool world_signal_repeats(const World *world, Tag signal);

/* What a trigger last set, or null. */
const char *world_objective(const World *world);
const char *world_music(const World *world);

/* The `index`th thing by rising id, below things.count. */
static inline const Thing *world_thing_at(const World *world, int32_t index)
{
    return &world->things.slots[world->things.order[index]];
}

/* Null when the thing is gone. */
static inline const Thing *world_thing(const World *world, ThingRef ref)
{
    const Thing *thing = &world->things.slots[ref.slot];
    return ref.id != 0 && thing->id == ref.id && !(thing->flags & THING_REMOVED) ? thing : NULL;
}

static inline ThingRef thing_ref(const World *world, const Thing *thing)
{
    if (thing == NULL) {
        return (ThingRef){0};
    }
    return (ThingRef){thing->id, (int32_t)(thing - world->things.slots)};
}

const Thing *world_find_thing(const World *world, ThingId id);

static inline const Thing *world_body(const World *world, int32_t player)
{
    return &world->things.slots[world->players[player].body.slot];
}

static inline const ActorDef *thing_actor(const World *world, const Thing *thing)
{
    return &world->tables->actors[thing->actor];
}

static inline const Frame *thing_frame(const World *world, const Thing *thing)
{
    return &world->tables->frames[thing->frame];
}

static inline bool thing_alive(const Thing *thing)
{
    return thing != NULL && (thing->flags & THING_SHOOTABLE);
}

static inline Box thing_box(const Thing *thing)
{
    return box_around(thing->position, thing->radius);
}

/* Under rules version 1, whose maps are flat, all things are endlessly tall and aim is level. */
static inline bool world_has_height(const World *world)
{
    return world->setup.rules_version >= 2;
}

#define ALL_HEIGHTS ((HeightRange){-(1 << 28), 1 << 28})

/* From its feet to the top of its head. */
static inline HeightRange thing_heights(const World *world, const Thing *thing)
{
    return world_has_height(world)
               ? (HeightRange){thing->z, thing->z + thing_actor(world, thing)->body_height}
               : ALL_HEIGHTS;
}

/* Halfway up it. */
static inline Fixed thing_middle(const World *world, const Thing *thing)
{
    return thing->z + thing_actor(world, thing)->body_height / 2;
}

/* How far apart two ranges are; negative when they overlap. */
static inline Fixed heights_gap(HeightRange a, HeightRange b)
{
    return int_max(a.bottom - b.top, b.bottom - a.top);
}

/* A height, moved as little as will bring it between the thing's floor and ceiling. */
Fixed thing_in_the_air(const World *world, const Thing *thing, Fixed z);

/* The height from which it looks and shoots. */
Fixed thing_eye(const World *world, const Thing *thing);

/* Whether it has a clear line from its eye to some point of the other's upright centre line. */
bool thing_sees(const World *world, const Thing *thing, const Thing *other);

static inline bool thing_is_on_players_side(const World *world, const Thing *thing)
{
    return thing->player != NONE || thing_actor(world, thing)->team == TEAM_PLAYER;
}

/* Whether its shield would stop a hit that came from there. */
bool thing_shields(const World *world, const Thing *thing, Vec2 from);

/* From 0, as a kick begins, to 256 when the next is ready. */
int32_t player_kick_readiness(const World *world, const Player *player);

/* A shadow, or a player who is partly invisible. */
bool thing_shimmers(const World *world, const Thing *thing);
