#include "catalogue.h"

const Group CATALOGUE[] = {
    {"humanoids", "sprites/monsters", HUMANOID_ASSETS},
    {"beasts", "sprites/monsters", BEAST_ASSETS},
    {"weapons", "sprites/weapons", WEAPON_ASSETS},
    {"items", "sprites/items", ITEM_ASSETS},
    {"effects", "sprites/effects", EFFECT_ASSETS},
    {"scenery", "sprites/scenery", SCENERY_ASSETS},
    {"textures", "textures/common", COMMON_TEXTURES},
    {"textures", "textures/common", DOOR_TEXTURES},
    {"textures", "textures/common", LIQUID_TEXTURES},
    {"textures", "textures/works", STEEL_TEXTURES},
    {"textures", "textures/works", MASONRY_TEXTURES},
    {"textures", "textures/works", WORKS_FLAT_TEXTURES},
    {"textures", "textures/ossuary", CRYPT_TEXTURES},
    {"textures", "textures/ossuary", OSSUARY_TEXTURES},
    {"textures", "textures/furnace", FORGE_TEXTURES},
    {"textures", "textures/furnace", FURNACE_TEXTURES},
    {"interface", "interface", INTERFACE_ASSETS},
    {"sounds", "sounds", SOUND_ASSETS},
    {"music", "music", MUSIC_ASSETS},
    {0},
};
