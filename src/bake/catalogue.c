#include "catalogue.h"

const Group CATALOGUE[] = {
    {"humanoids", "sprites/monsters", HUMANOID_ASSETS},
    {"beasts", "sprites/monsters", BEAST_ASSETS},
    {"weapons", "sprites/weapons", WEAPON_ASSETS},
    {"items", "sprites/items", ITEM_ASSETS},
    {"effects", "sprites/effects", EFFECT_ASSETS},
    {"scenery", "sprites/scenery", SCENERY_ASSETS},
    {"textures", "textures", TEXTURE_ASSETS},
    {"interface", "interface", INTERFACE_ASSETS},
    {"sounds", "sounds", SOUND_ASSETS},
    {"music", "music", MUSIC_ASSETS},
    {0},
};
