/* A little world from a map typed in the test:
 *
 *     Scene *scene = scene_open("[grid]\n#####\n#...#\n#####\n"
 *                               "[things]\n1 1.5 1.5 0\nstoker 3.5 1.5 180\n", .skill = 4);
 *     scene_run(scene, 35, (TicCommand){.buttons = BUTTON_FIRE});
 *     assert_non_null(scene_event(scene, EVENT_DAMAGE, scene_thing(scene, "stoker")->id, 0));
 *     scene_close(scene);
 */
#pragma once

#include "cinderhold/sim/world.h"

/* What is left at zero is as in world_default_setup(). */
typedef struct {
    const char *map;    /* a .cmap, which may leave out its [map] section */
    const char *tables; /* read after the shipped ones */
    int32_t skill, players, frag_limit;
    uint64_t seed;
    GameMode mode;
    bool god, give_all, no_aim_assist;
} SceneOptions;

typedef struct {
    int32_t tic;
    Event event;
} Logged;

typedef struct {
    World *world;
    Level *level;
    Tables *own_tables; /* null with the shipped ones */
    Logged *log;        /* every event so far; set `log_count` to 0 to forget them */
    size_t log_count, log_capacity;
} Scene;

/* The map, and then any other SceneOptions by name. A fault in it fails the test. */
#define scene_open(...) scene_create((SceneOptions){.map = __VA_ARGS__})
NEVER_NULL Scene *scene_create(SceneOptions options);
void scene_close(Scene *scene);

/* Only the level, read and validated; free it with level_free(). */
Level *typed_level(const char *map, const Tables *tables);

/* One tic, with a command for each player. */
void scene_tic(Scene *scene, const TicCommand *commands);

/* Adds the events that the world holds to the log, for a test that calls the rules between tics. */
void scene_log_events(Scene *scene);

/* Player 1 repeats the command, or does nothing; any others stand still. */
void scene_run(Scene *scene, int32_t tics, TicCommand command);
void scene_wait(Scene *scene, int32_t tics);

/* Types are names or numbers; an unknown one fails the test. */
ActorId scene_actor(const Scene *scene, const char *type);
int32_t scene_count(const Scene *scene, const char *type);

/* The oldest of the type; the test fails if there is none. A test may set its fields, but must not
 * move it. */
NEVER_NULL Thing *scene_thing(const Scene *scene, const char *type);

/* The one that comes `nth` by id, from 0; or null. */
Thing *scene_nth_thing(const Scene *scene, const char *type, int32_t nth);

/* Of player 1. */
NEVER_NULL Thing *scene_body(const Scene *scene);
NEVER_NULL Player *scene_player(const Scene *scene);

/* Logged events of a kind that concern the thing `id`, or anything when it is 0. The `nth`, from 0,
 * is null when there are too few, and good until the next tic. */
const Logged *scene_event(const Scene *scene, EventKind kind, ThingId id, int32_t nth);
int32_t scene_event_count(const Scene *scene, EventKind kind, ThingId id);

/* The tic at which the monster entered the state for the `nth` time, from 0; or NONE. */
int32_t scene_state_tic(const Scene *scene, ThingId id, State state, int32_t nth);

/* Likewise for a sound, such as "door/open". */
int32_t scene_sound_tic(const Scene *scene, const char *sound, int32_t nth);

static inline double in_units(Fixed length)
{
    return (double)length / FIXED_UNIT;
}

/* From -180 to 180. */
static inline double in_degrees(Angle angle)
{
    return angle_difference(angle, 0) * 180.0 / ANGLE_180;
}
