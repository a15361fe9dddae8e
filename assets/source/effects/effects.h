/* What the effects' files share. Positions on an effect's canvas are in world units. */
#pragma once

#include "core/bake.h"
#include "effects/blaze.h"

#define CENTRE V(0, 0, 0)

/* An effect that is all paint. */
typedef struct Effect {
    void (*paint)(Blaze *blaze, const struct Effect *effect, int frame);
    int frames;
    BlazePalette palette;
    float radius;
    float zoom; /* as a camera's */
} Effect;

/* 0 in its first frame and 1 in its last. */
float effect_time(const Effect *effect, int frame);
/* A canvas with room for an effect of that radius. */
Blaze effect_canvas(const Bake *bake, float radius, float zoom, int frame);
void bake_painted(Bake *bake, const Effect *effect, char first_frame);
/* Bakes a view of a model between two canvases. `before` may be NULL, and view 0 is every view. */
void bake_layered(Bake *bake, const Model *model, Camera camera, const Blaze *behind,
                  BlazePalette palette, const Blaze *before, char frame, int view);

/* Drops flung from the centre, as far as `reach`, that slow and fall as `time` goes from 0 to 1. */
void paint_spatter(Blaze *blaze, float reach, int count, float time, float heat);

/* One arm of a whirlpool with the given half width and half height. */
void paint_whirl(Blaze *blaze, Vec centre, Vec size, float degrees, float width);

/* charges.c */
extern const Effect GOUT, SHOCK, VORTEX;
void bake_lobbed_charge(Bake *bake);
/* fireballs.c */
extern const Effect EMBER, BILE, GRAVEFIRE, GLARE, DEEPFIRE, HEARTFIRE;
/* eruptions.c */
extern const Effect FISSURE, GROUNDFIRE;
/* lightning.c */
extern const Effect ARC, ARC_BURST, PLASMA, PLASMA_BURST, BIG_BALL, BIG_BURST, BIG_SPRAY;
/* traces.c */
extern const Effect PUFF, VAULT_DUST, BLOOD, TELEPORT_FOG, PYRE;
/* explosions.c */
extern const Effect SEEKER_BURST, MISSILE_BURST;
void bake_barrel_burst(Bake *bake);
/* missiles.c */
void bake_missile(Bake *bake);
void bake_seeker(Bake *bake);
void bake_slag_ball(Bake *bake);
void bake_slag_gob(Bake *bake);
void bake_boulder(Bake *bake);
void bake_brood_coal(Bake *bake);
