/* Rivets, chains and pistons, in the current bone. */
#pragma once

#include "core/model.h"

/* These add to the current part. */
void rivet_ring(Model *model, float y, float radius, int count, float size);
void rivet_row(Model *model, Vec from, Vec to, int count, float size);

/* These start parts of their own. */
void chain(Model *model, const Material *metal, Vec from, Vec via, Vec to, float link);
void piston(Model *model, const Material *sleeve, Vec from, Vec to, float radius);
void rivets(Model *model, const Material *material, Vec from, Vec to, int count, float radius);
