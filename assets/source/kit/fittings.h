/* The paints and small parts that weapons, items and scenery have in common. All go in the current
 * bone, and all but the stripes start parts of their own. */
#pragma once

#include "kit/ironwork.h"

/* Cleaner than the monsters' materials, since they are seen at arm's length. */
extern const Material IRON, BLUED, CHROME, COPPER, OXBLOOD, OCHRE, TEAL, OLIVE, ENAMEL, WALNUT;
extern const Material COBALT, SCARLET, RUBBER, TAN, BRONZE;
/* These glow. */
extern const Material COALS, ARC_LIGHT, STAR_LIGHT, RED_LIGHT, BLUE_LIGHT, YELLOW_LIGHT;

/* TUBE(model, x, y, from z, to z, radius): a cylinder along z */
#define TUBE(model, x, y, from, to, radius, ...)                                                   \
    CYL(model, V(x, y, from), V(x, y, to), radius, radius, __VA_ARGS__)

/* A bolted collar around z. */
void flange(Model *model, const Material *material, Vec centre, float radius, float half_length);
/* A dial with a needle, 0 to 1. */
void gauge(Model *model, Vec centre, Vec facing, float radius, float reading);
/* A wire coil around z. */
void coil(Model *model, const Material *material, Vec from, float length, float radius, int turns);
void hose(Model *model, const Material *material, Vec from, Vec via, Vec to, float radius);
/* A rubber grip, 3 in radius, with brass ends. */
void handle(Model *model, Vec from, Vec to);
/* A shoulder stock and trigger guard, running back from z. */
void stock(Model *model, float z);
/* Paints slanted black bands on the current part, one every `step`. */
void stripes(Model *model, Vec first, Vec step, int count, Vec half_size, Vec rot);

/* Ammunition, from its base to its nose. */
void bullet(Model *model, Vec base, Vec nose);
void shell(Model *model, Vec base, Vec nose);
void rocket(Model *model, Vec base, Vec nose);
