/* Shows what the monsters are thinking: a card over each that is in sight, and from above their
 * sight lines and bodies, the last shots, how far the last noise spread, and who signals whom. A
 * side view shows the heights. */
#pragma once

#include "cinderhold/nav/wiring.h"
#include "cinderhold/render/renderer.h"
#include "cinderhold/ui/overhead.h"

enum {
    INSPECTED_SHOTS = 20,
    INSPECTED_SIGNALS = 4,
    INSPECTED_WIRES = 512,
    CARD_LINES = 4,
    CARD_TEXT_SIZE = 72
};

/* What has lately happened. A zeroed one has seen nothing. */
typedef struct {
    Event shots[INSPECTED_SHOTS]; /* the newest first */
    int32_t shot_tics[INSPECTED_SHOTS];
    int32_t shot_count;
    int32_t noise_tic;              /* 0 before the first noise */
    Tag signals[INSPECTED_SIGNALS]; /* the last that differ, newest first; or 0 */
    int32_t signal_tics[INSPECTED_SIGNALS];
    Wire wires[INSPECTED_WIRES]; /* the level's first */
    int32_t wire_count;
} Inspector;

/* Forgets all that it has seen, and learns who signals whom in this world. */
void inspector_begin(Inspector *inspector, const World *world);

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
