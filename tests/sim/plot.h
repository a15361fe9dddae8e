/* Worlds for the tests of geometry: bare squares of cells, with no map file and no border. */
#pragma once

#include "support/scene.h"
#include "support/test.h"

/* All floor. Set its cells, whose styles are numbered as their kinds, and then open it. */
NEVER_NULL Level *plot_level(int32_t side);

/* The scene owns the level. Its player is in nothing's way. */
NEVER_NULL Scene *plot_open(Level *level);

/* Walls, grates, doors open by any amount, and push-walls on their way. */
NEVER_NULL Scene *plot_random(Random *random, int32_t side);

/* Solid and shootable. */
NEVER_NULL Thing *plot_body(Scene *scene, Vec2 centre, Fixed radius);

/* Often on, or a hair from, a corner, an edge, a door's panel or the tip of its leaf. */
Vec2 plot_point(Random *random, int32_t side);

/* What stops a line, with the four sides of the plot. It is worked out from the level, the doors
 * and the push-walls, and shares no code with the walk. Returns how many. */
enum { PLOT_SOLIDS_MAX = 512 };
int32_t plot_solids(const Scene *scene, bool with_grates, Box *solids);

/* By separating axes, exactly. The box's outline counts. */
bool segment_touches(Box box, Vec2 from, Vec2 to);

/* The share of the segment that lies before a box that it touches. */
double segment_entry(Box box, Vec2 from, Vec2 to);
