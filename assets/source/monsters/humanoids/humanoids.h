/* The bake functions of the monsters in this folder, and of the player. */
#pragma once

#include "core/bake.h"

void rifleman_bake(Bake *bake);
void breacher_bake(Bake *bake);
void riveter_bake(Bake *bake);
void warden_bake(Bake *bake);
void player_bake(Bake *bake);
/* The player standing ready, for the title picture. */
void player_model(Model *model);
void harrier_bake(Bake *bake);
void kindler_bake(Bake *bake);
void forgemaster_bake(Bake *bake);
void elder_forgemaster_bake(Bake *bake);
void molten_forgemaster_bake(Bake *bake);
void gibbet_bake(Bake *bake);
void bulwark_bake(Bake *bake);
void ladler_bake(Bake *bake);
void marksman_bake(Bake *bake);
