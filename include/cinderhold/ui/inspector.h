/* Shows what the monsters are thinking: a card over each that is in sight, and from above their
 * sight lines and bodies, the last shots, and how far the last noise spread. A side view shows
 * the heights. */
#pragma once

#include "cinderhold/render/renderer.h"
#include "cinderhold/ui/overhead.h"

enum { INSPECTED_SHOTS = 20, CARD_LINES = 4, CARD_TEXT_SIZE = 72 };

/* What has lately happened. A zeroed one has seen nothing. */
typedef struct {
    Event shots[INSPECTED_SHOTS]; /* the newest first */
    int32_t shot_tics[INSPECTED_SHOTS];
    int32_t shot_count;
    int32_t noise_tic; /* 0 before the first noise */
} Inspector;

/* Call once after each world_tic(). */
void inspector_tic(Inspector *inspector, const World *world);

typedef struct {
    char lines[CARD_LINES][CARD_TEXT_SIZE];
} Card;

/* The state, tics left, target, direction, move count and rotation, as seen from `viewer`. */
Card inspector_card(const World *world, const Thing *monster, Vec2 viewer);

/* Draws over `view`, which must be the last that `renderer` drew. `keys` is a line of help. */
void inspector_draw(const Inspector *inspector, Skin *skin, Canvas canvas, const World *world,
                    const View *view, const Renderer *renderer, const char *keys);
