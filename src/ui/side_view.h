/* The inspector's cut through the level, seen from the side. */
#pragma once

#include "cinderhold/ui/inspector.h"

#define INK_SEES 0xC08FE06AU
#define INK_BLOCKED 0xC0FF5238U

typedef struct {
    const Thing *player;
    const Thing *monster; /* the one nearest the crosshair, even behind a wall; or null */
    Vec2 end;             /* it runs from the player, through that or else straight ahead */
} Section;

Section section_choose(const World *world, const Thing *player);

/* Floors and ceilings, the two bodies, the monster's sight, the aim, and the shots along it. */
void side_view_draw(const Inspector *inspector, Skin *skin, Canvas canvas, const World *world,
                    Section section, int32_t text_size);

/* It fades with age. */
Pixel shot_ink(const Inspector *inspector, const World *world, int32_t shot);
