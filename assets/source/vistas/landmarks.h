/* Buildings for the vistas. Each stands on the origin and is about 100 units tall. */
#pragma once

#include "core/model.h"

void landmark_stack(Model *m);
void landmark_blast_furnace(Model *m);
void landmark_casting_hall(Model *m);
void landmark_gasholder(Model *m);
void landmark_headframe(Model *m);
void landmark_ore_bridge(Model *m);
void landmark_cooling_tower(Model *m);

void landmark_mausoleum(Model *m);
void landmark_arcade(Model *m);
void landmark_ribs(Model *m);
void landmark_giant_skull(Model *m);

void landmark_forge_tower(Model *m);
void landmark_great_chain(Model *m);

/* From the waist up, about its heart, 300 units wide. */
void landmark_colossus(Model *m);

/* The end of a catwalk that comes from the left. */
void landmark_catwalk(Model *m);
