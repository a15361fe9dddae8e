/* One player's map of what has been seen: over the whole view, or small in a corner. */
#pragma once

#include "cinderhold/nav/guide.h"
#include "cinderhold/ui/overhead.h"

/* A zeroed Automap is closed, follows its player and shows no way. */
typedef struct {
    bool is_open, pans, shows_way;
    float zoom; /* in doublings */
    Point pan;  /* from the player, in cells */
    Guide guide;
    Route route;
    Objective objective;
} Automap;

void automap_free(Automap *automap);

/* Keeps up the way on, if that is wanted; see guide_update(). */
void automap_find_way(Automap *automap, const World *world, int32_t player, int64_t effort);

/* For when the world is another than last time. */
void automap_forget_way(Automap *automap);

void automap_zoom(Automap *automap, float doublings);

/* By shares of the view's height, and never far off the level. `turns` is as below. */
void automap_pan(Automap *automap, const World *world, int32_t player, Point by, bool turns);

/* What the way leads to, for people: "the exit". */
const char *automap_objective_words(const Automap *automap);

/* The turn for an Overhead that has `facing` up if it `turns`, and otherwise north. */
static inline Angle automap_turn(Angle facing, bool turns)
{
    return turns ? facing - ANGLE_90 : 0;
}

/* `overhead` needs only its skin, canvas, world, turn and what is explored. `at` and `facing` are
 * the camera's. The small map keeps to the top right of `canvas`, at the HUD's `scale`. */
void automap_draw(const Automap *automap, Overhead overhead, int32_t player, Point at,
                  Angle facing);
void automap_draw_small(const Automap *automap, Overhead overhead, int32_t player, Point at,
                        Angle facing, float scale);
