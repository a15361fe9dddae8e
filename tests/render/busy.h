/* A flat map with something of everything that is drawn, and random views of a fight in it. */
#pragma once

#include "film.h"

#define BUSY_MAP(height)                                                                           \
    "[map]\nformat = 1\nheight = " height "\n"                                                     \
    "[legend]\nU = wall texture=brick upper=plaster\nG = wall texture=glow\n"                      \
    "s = floor ceiling=sky floor=earth\nl = floor light=ff8040 floor=40a060 ceiling=a06040\n~ = "  \
    "floor floor=glow\n"                                                                           \
    "g = grate texture=bars\nP = pushwall texture=ramp\n"                                          \
    "[grid]\n"                                                                                     \
    "####UUUU#G######\n"                                                                           \
    "#..l....g..ssss#\n"                                                                           \
    "#.......g..ssss#\n"                                                                           \
    "#..#....#..sUss#\n"                                                                           \
    "#.......D..ssss#\n"                                                                           \
    "#.~~....D......#\n"                                                                           \
    "#.~~..P.#.ggg..G\n"                                                                           \
    "#.......#...l..#\n"                                                                           \
    "################\n"                                                                           \
    "[things]\n1 7.3 4.5 0\nrifleman 10.5 2.5 180\nstoker 12.5 5.5 180\nlurker 4.5 4.5 0\n"        \
    "barrel 10.5 4.5 0\ntall_red_torch 1.5 1.5 0\nfloor_lamp 14.5 7.5 0\nmedkit 5.5 2.5 0\n"       \
    "hanged_legs 6.5 1.5 0\n"

/* From 0 to 1. */
float random_share(Random *random);

/* Player 1 fires for a moment, and gains a power that depends on the round. */
void busy_fight_on(Film *film, int32_t round);

/* With the weapon, from any open cell, and with any field of view and brightness. */
View busy_view(const Film *film, Random *random, int32_t width, int32_t height);
