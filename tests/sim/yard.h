/* What the tests of the rules share. Lengths here are in units, and angles in degrees. */
#pragma once

#include "support/scene.h"
#include "support/test.h"

#define FIRE ((TicCommand){.buttons = BUTTON_FIRE})
#define ALT ((TicCommand){.buttons = BUTTON_ALT})
#define KICK ((TicCommand){.buttons = BUTTON_KICK})
#define USE ((TicCommand){.buttons = BUTTON_USE})
#define WALK ((TicCommand){.forward = THRUST_WALK})
#define RUN ((TicCommand){.forward = THRUST_RUN})

/* An open yard in which player 1 faces east, with the wall 2,848 units ahead and 1,248 away on the
 * other sides. It takes SceneOptions by name. Its tables have a `post`, of radius 20, that neither
 * dies nor moves. */
#define yard_open(...) yard_create((SceneOptions){.map = NULL, __VA_ARGS__})
NEVER_NULL Scene *yard_create(SceneOptions options);
/* One whose player 1 is a god with everything, and has this weapon up. */
NEVER_NULL Scene *armed_with(const char *weapon);

/* Spawns a thing east and north of player 1. */
NEVER_NULL Thing *put(Scene *scene, const char *type, double east, double north, double facing);

/* The same, already chasing player 1. */
NEVER_NULL Thing *put_awake(Scene *scene, const char *type, double east, double north);

/* Positions in cells, as in a map. */
void move_to(Scene *scene, Thing *thing, double x, double y);
/* A projectile, from 32 units above the shooter's feet. */
Thing *launch(Scene *scene, Thing *shooter, const char *type, double direction);

/* With no knock-back; `source` may be null. Runs no tic, but logs the events. */
void hurt(Scene *scene, Thing *victim, int32_t amount, Thing *source);

/* Puts the item under player 1 for a tic, and returns whether it was taken. */
bool offer(Scene *scene, const char *type);

/* Switches to a weapon that player 1 has, and waits until it is up. */
void wield(Scene *scene, const char *weapon);
const char *wielded(const Scene *scene);
int32_t *ammo(const Scene *scene, const char *name);

/* Starts the row now, as the monster's own turn would. */
void begin(Scene *scene, Thing *monster, Entry entry);

State state_of(const Scene *scene, const Thing *thing);
/* Of the frame that it shows. */
char letter_of(const Scene *scene, const Thing *thing);

/* Waits until the thing is in the state, and returns the tic; fails after `limit` tics. */
int32_t await_state(Scene *scene, const Thing *thing, State state, int32_t limit);

/* The `nth` logged spawn of a type, from 0, or null. */
const Logged *spawn_of(const Scene *scene, const char *type, int32_t nth);
/* The tic of the `nth` logged message with this text, or NONE. */
int32_t said_at(const Scene *scene, const char *text, int32_t nth);

/* The `nth` logged event of a kind; fails if there is none. */
NEVER_NULL const Logged *must_find(const Scene *scene, EventKind kind, ThingId id, int32_t nth);

/* All the logged damage to the thing. */
int32_t damage_taken(const Scene *scene, const Thing *thing);

/* Asserts that the thing's logged wounds, of which there are plenty, are exactly `factor` times
 * each of 1 to `sides`. */
void assert_wounds_are_dice(const Scene *scene, const Thing *thing, int32_t factor, int32_t sides);

/* A new world from a snapshot of this one; fails if that cannot be restored. */
World *reloaded(const World *world);

double gap_between(Vec2 a, Vec2 b);
double speed_of(const Thing *thing);
Angle degrees(double angle);
