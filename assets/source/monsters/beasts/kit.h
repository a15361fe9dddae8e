/* Materials and pieces that several beasts share. Pieces go in the current bone. */
#pragma once

#include "core/model.h"

extern const Material CAST_IRON, RUSTY_IRON, OLD_BONE, DYING_COAL, MOLTEN;
extern const Material FIREBALL, COLD_FLAME,
    GREEN_FIREBALL; /* flames too wide to burn white all through */

/* `lit` while life is above a half, a dull coal below that, and soot at 0. */
const Material *glow_while(const Material *lit, float life);

/* The point `degrees` round the y axis from the front. */
Vec on_ring(float degrees, float radius, float y);

/* These add to the current part. */
void rivet_ring(Model *model, float y, float radius, int count, float size);
void rivet_row(Model *model, Vec from, Vec to, int count, float size);
void fang_row(Model *model, Vec from, Vec via, Vec to, Vec point, int count); /* mirrored in x */

/* These start parts of their own. */
void chain(Model *model, const Material *metal, Vec from, Vec via, Vec to, float link);
void piston(Model *model, const Material *sleeve, Vec from, Vec to, float radius);
void blaze(Model *model, const Material *flame, Vec base, Vec tip, float radius);
void spark_burst(Model *model, const Material *glow, Vec centre, float reach, int count);

/* A skull that faces z, 2 * `size` wide. Its eyes are empty if `eyes` is NULL. */
void scowling_skull(Model *model, Vec centre, float size, const Material *eyes);

/* A hand whose fingers run along y and close towards -z as `curl` goes from 0 to 1. */
void clawed_hand(Model *model, const Material *skin, const Material *nail, float size, float curl);
