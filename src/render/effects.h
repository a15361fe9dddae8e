/* What events leave behind them for the eye: particles, flashes of light, and each player's jolts.
 */
#pragma once

#include "cinderhold/sim/world.h"
#include "light/cell_light.h"

enum { PARTICLES_MAX = 768, FLASHES_MAX = 8, WOUNDS_MAX = 128 };

typedef enum {
    PARTICLE_SPARK,
    PARTICLE_BLOOD,
    PARTICLE_SMOKE,
    PARTICLE_DEBRIS,
    PARTICLE_KIND_COUNT,
} ParticleKind;

/* Lengths are in cells, and speeds in cells a tic. */
typedef struct {
    ParticleKind kind;
    Point at, velocity;
    float height, rise;
    float radius;
    Rgb colour;
    int32_t age_tics, life_tics; /* it is gone when they are equal */
} Particle;

typedef struct {
    Lamp lamp;
    int32_t tics_left;
} Flash;

/* Where something was hit, and its own colour of blood, if it has one. */
typedef struct {
    Vec2 position;
    Colour blood;
} Wound;

/* Each is from 0 to 1, and fades. */
typedef struct {
    float hurt, pickup, teleport, strength;
    float shake, recoil;
    float aiming; /* stills the weapon's swing */
} Jolts;

/* Zeroed, it is empty and ready. The newest particle, flash or wound takes the place of the oldest.
 */
typedef struct {
    Random random;
    Particle particles[PARTICLES_MAX];
    Flash flashes[FLASHES_MAX];
    Wound wounds[WOUNDS_MAX];
    int32_t next_particle, next_flash, next_wound;
    int32_t quake_tics; /* left of a trigger's shaking */
    Jolts jolts[PLAYERS_MAX], previous_jolts[PLAYERS_MAX];
} Effects;

enum { FLASH_TICS = 16 };

/* From -1 to 1. */
static inline float random_signed(Random *random)
{
    return (float)random_below(random, 2001) / 1000 - 1;
}

/* Empties it, but for any shaking that a level starts with. */
void effects_begin(Effects *effects, const World *world);
void effects_tic(Effects *effects, const World *world);
Jolts effects_jolts(const Effects *effects, int32_t player, float between);

/* The colour in which to draw a splash of blood. It is 0 for common blood and any other thing. */
Colour effects_dye(const Effects *effects, const World *world, const Thing *thing);

/* Where an event's sparks and light come from. */
float event_height(const Event *event);

void particles_move(Effects *effects, const World *world);

/* Throws whatever particles the event calls for. */
void particles_emit(Effects *effects, const World *world, const Event *event);
