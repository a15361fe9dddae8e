/* Colour ramps and the shared palette. A model may define materials of its own beside these. */
#pragma once

#include "core/vec.h"

#include <stdbool.h>

typedef struct Material {
    int ramp[4];                  /* shadow, dark, lit and highlight, as 0xRRGGBB */
    float spec, gloss;            /* the highlight's strength and exponent */
    float metal;                  /* share of the light that comes from a fake reflection */
    float wear;                   /* how readily edges chip to bare steel */
    float grime;                  /* mottling */
    float bump, grain;            /* bump strength, and its cycles per unit */
    const struct Material *stain; /* the dirt; brown if NULL */
    bool glow;                    /* unlit, and full-bright in the game */
    /* Above 0 the part is burning gas, not a solid: ragged where it is thin and hottest where it
     * is thick. This is roughly the thickness, in units, that burns at the top of the ramp. */
    float flame;
    float veins;                 /* 0..1: how much of the surface is cracked open to show `vein` */
    const struct Material *vein; /* FIRE if NULL */
} Material;

static inline Vec rgb(int colour)
{
    return mul(V((float)(colour >> 16), (float)(colour >> 8 & 255), (float)(colour & 255)),
               1 / 255.f);
}

/* Light picks a place (0..1) on a four-colour ramp; it never multiplies one colour. */
Vec ramp(const int stops[4], float value);

extern const Material PLATE, STEEL, GUNMETAL, CAST_IRON, RUSTY_IRON, BRASS;
extern const Material WHITE, RED, HAZARD, GREEN;
extern const Material SUIT, LEATHER, REDCLOTH, GLOVE, WOOD, SOOT;
extern const Material HIDE, BELLY, BONE, OLD_BONE, CHITIN, GORE, SKIN;
/* Glowing solids. */
extern const Material FIRE, FLASH, DYING_COAL, MOLTEN, ACID;
/* Burning gas. All but the first are too wide to burn white all through. */
extern const Material FLAME, FIREBALL, GREEN_FIREBALL, COLD_FLAME, GRAVE_FLAME;
