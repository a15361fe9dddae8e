/* Everything that the baker makes. Each list is defined beside its assets' sources. */
#pragma once

#include "core/bake.h"

typedef struct {
    const char *name;
    const char *folder; /* within the output folder */
    const Asset *assets;
} Group;

/* Ends with an entry of zeros. */
extern const Group CATALOGUE[];

extern const Asset HUMANOID_ASSETS[], BEAST_ASSETS[], BOSS_ASSETS[];
extern const Asset WEAPON_ASSETS[], ITEM_ASSETS[], EFFECT_ASSETS[];
extern const Asset SCENERY_ASSETS[], INTERFACE_ASSETS[];
extern const Asset COMMON_TEXTURES[], DOOR_TEXTURES[], LIQUID_TEXTURES[], SKY_TEXTURES[];
extern const Asset STEEL_TEXTURES[], MASONRY_TEXTURES[], WORKS_FLAT_TEXTURES[];
extern const Asset CRYPT_TEXTURES[], CRYPT_DOOR_TEXTURES[], OSSUARY_TEXTURES[], FORGE_TEXTURES[],
    FORGE_DOOR_TEXTURES[], FURNACE_TEXTURES[];
extern const Asset BUILDING_TEXTURES[], YARD_TEXTURES[], FACING_TEXTURES[], WINDOW_TEXTURES[];
extern const Asset MACHINE_TEXTURES[], RUIN_TEXTURES[], NOTE_TEXTURES[];
extern const Asset WORKS_EDGE_TEXTURES[], CRYPT_EDGE_TEXTURES[], FORGE_EDGE_TEXTURES[];
extern const Asset SOUND_ASSETS[], MUSIC_ASSETS[], EXAMPLE_MUSIC_ASSETS[];
