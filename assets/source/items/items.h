/* Things to pick up. They stand on y = 0 and are drawn a little larger than life. */
#pragma once

#include "core/model.h"
#include "effects/blaze.h"
#include "kit/fittings.h"

enum { ITEM_PITCH = 17 /* degrees that the camera looks down */ };

typedef struct Item {
    /* `phase` runs from 0 in the first frame to 1 in the last. */
    void (*build)(Model *model, const struct Item *item, float phase);
    int frames;
    float yaw;                               /* of the camera */
    const void *variant;                     /* for a function that builds several items */
    void (*aura)(Blaze *blaze, float phase); /* painted behind it, in the model's units */
    BlazePalette palette;
    bool rim_lit; /* its upper edge shines in the dark */
} Item;

/* Luminous paint, by which ammunition is told apart in the dark. */
extern const Material SHELL_MARK, ROCKET_MARK;

/* Adds a shield to the current part, twice `size` wide and with its face at z. */
void heater_shield(Model *model, float size, float z);

/* guns.c */
extern const Item SAW_ITEM, SHOTGUN_ITEM, DOUBLE_SHOTGUN_ITEM, MACHINE_GUN_ITEM;
extern const Item ROCKET_LAUNCHER_ITEM, PLASMA_GUN_ITEM, BIG_GUN_ITEM;
/* ammunition.c */
extern const Item CLIP_ITEM, SHELLS, ROCKET, CELL, BULLET_BOX, SHELL_BOX, ROCKET_BOX, CELL_PACK;
extern const Item BACKPACK;
/* health.c */
extern const Item FIRST_AID, MEDKIT, TONIC, STRENGTH_PACK;
/* armour.c */
extern const Item ARMOUR_SCRAP, LIGHT_ARMOUR, HEAVY_ARMOUR;
/* gear.c */
extern const Item HAZARD_SUIT, AREA_MAP, NIGHT_GOGGLES, HOURGLASS;
/* orbs.c */
extern const Item FORGE_ORB, LIFE_ORB, WARD_ORB, SHADE_ORB;
/* keys.c */
extern const Item BLUE_CARD, RED_CARD, YELLOW_CARD, BLUE_SKULL, RED_SKULL, YELLOW_SKULL;
