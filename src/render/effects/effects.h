/* What events leave behind them for the eye: particles, litter, marks, beams, flashes of light, and
 * each player's jolts. */
#pragma once

#include "art/props.h"
#include "cinderhold/sim/world.h"
#include "effects/surfaces.h"
#include "light/cell_light.h"
#include "looks.h"

enum {
    PARTICLES_MAX = 768,
    LITTER_MAX = 160,
    MARKS_MAX = 256,
    BEAMS_MAX = 32,
    FLASHES_MAX = 8,
    WOUNDS_MAX = 128
};

typedef enum {
    PARTICLE_SPARK,
    PARTICLE_BLOOD,
    PARTICLE_SMOKE,
    PARTICLE_DEBRIS,
    PARTICLE_LITTER,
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

/* A casing or a piece of a wall, which lies where it falls. */
typedef struct {
    Particle body; /* whose radius is half its picture's side, and whose colour tints that */
    PropKind kind;
    int32_t turn;
    bool rests;
} Litter;

/* A stain on a surface. It has no radius until it is used. */
typedef struct {
    Surface surface;
    StampKind stamp;
    float radius, angle;
    Rgb tint;                      /* multiplies what is under it */
    int32_t age_tics, spread_tics; /* it has its whole radius after the second */
} Mark;

/* A line of light. */
typedef struct {
    Point3 from, to;
    Rgb colour;
    ThingId source; /* if it starts at that one's eye */
    bool is_lightning;
    int32_t tics_left;
} Beam;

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
    float kicking; /* moves the weapon out of the leg's way */
    float aiming;  /* stills the weapon's swing */
} Jolts;

/* Zeroed, it is empty and ready. The newest of each kind takes the place of the oldest. */
typedef struct {
    Random random;
    Particle particles[PARTICLES_MAX];
    Litter litter[LITTER_MAX];
    Mark marks[MARKS_MAX];
    Beam beams[BEAMS_MAX];
    Beam aims[BEAMS_MAX]; /* found afresh each tic */
    int32_t aim_count;
    Flash flashes[FLASHES_MAX];
    Wound wounds[WOUNDS_MAX];
    int32_t next_particle, next_litter, next_mark, next_beam, next_flash, next_wound;
    int32_t quake_tics; /* left of a trigger's shaking */
    Jolts jolts[PLAYERS_MAX], previous_jolts[PLAYERS_MAX];
} Effects;

enum { FLASH_TICS = 16, BEAM_TICS = 9 };

/* From -1 to 1. */
static inline float random_signed(Random *random)
{
    return (float)random_below(random, 2001) / 1000 - 1;
}

/* Empties it, but for any shaking that a level starts with. */
void effects_begin(Effects *effects, const World *world);
void effects_tic(Effects *effects, const World *world, const Looks *looks);
Jolts effects_jolts(const Effects *effects, int32_t player, float between);

/* The colour in which to draw a splash of blood. It is 0 for common blood and any other thing. */
Colour effects_dye(const Effects *effects, const World *world, const Thing *thing);

/* Where an event's sparks and light come from. */
float event_height(const Event *event);

/* The colour of what a hit throws from something that bleeds. */
Rgb blood_colour(const ActorDef *actor);

/* Whether the floor there is liquid, so that nothing stays on it. */
bool floor_is_liquid(const Grid *grid, const Looks *looks, Point at);

/* A tic's flight. Returns whether it came down on a floor. */
bool particle_move(Particle *particle, const Grid *grid);
void particles_move(Effects *effects, const World *world);

/* Throws whatever particles the event calls for. */
void particles_emit(Effects *effects, const World *world, const Looks *looks, const Event *event);

/* Each ages what there is, and adds what the tic's events leave. */
void litter_tic(Effects *effects, const World *world, const Looks *looks);
void marks_tic(Effects *effects, const World *world, const Looks *looks);

/* Whether a shot came from a gun, and not from a fist, a saw or a claw. */
bool shot_is_bullet(const World *world, const Event *shot);

/* The mean colour of the wall in which an event took place. */
Rgb wall_colour(const Looks *looks, const Event *event);
