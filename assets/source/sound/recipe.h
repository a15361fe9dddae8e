/* A sound effect: layers that are mixed, saturated, put in a room and set to a level. */
#pragma once

#include "sound/layer.h"

/* The level of a sound's loudest 100 ms above 160 Hz, in decibels below full scale. */
typedef enum {
    GUN = 10,
    HEAVY = 12,
    LOUD = 14,
    CRY = 17,
    ACTION = 18,
    MURMUR = 22,
    TICK = 24,
} Loudness;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the optional field comes last. */
typedef struct {
    const char *name; /* OWNER/EVENT */
    Loudness loudness;
    float drive;  /* 1 is gentle, 5 is crushed */
    float room_s; /* time for the reverberation to die away */
    Layer layers[MAX_LAYERS];
    float body_hz; /* a resonance of the whole, which tells one gun or blast from another; or 0 */
    float every_s; /* if it is replayed this often: it fades in, and fades out under the next */
} Recipe;

/* Each table ends with a recipe that has no name. */
extern const Recipe WEAPON_RECIPES[], PROJECTILE_RECIPES[], WORLD_RECIPES[], PLANT_RECIPES[];
extern const Recipe GUARD_RECIPES[], FIEND_RECIPES[], GIANT_RECIPES[], MACHINE_RECIPES[];
extern const Recipe DELVER_RECIPES[], BOSS_RECIPES[];

/* Writes a mono 16-bit 22,050 Hz WAV, the same on every call. */
void recipe_write_wav(const Recipe *recipe, const char *path);
