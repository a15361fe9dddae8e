/* The thing that the foundry dug up: a horned skeleton whose heart still burns. Each piece goes in
 * the current bone. The trunk's origin is the heart, and the skull is about 70 units high. */
#pragma once

#include "core/model.h"

extern const Material COLOSSUS_CHARRED, COLOSSUS_ASHEN, COLOSSUS_CLINKER;
extern const Material HEARTBLOOD, KERATIN, FETTER;

void colossus_skull(Model *m, const Material *bone, const Material *fire, float gape_degrees);
/* The ribs are closed when `burst` is 0, and stand open at 1. */
void colossus_ribcage(Model *m, float burst);
void colossus_heart(Model *m);
/* A long bone. */
void colossus_shaft(Model *m, Vec from, Vec to, float radius);
/* The fingers run along y, and close towards -z. */
void colossus_hand(Model *m, float curl);
