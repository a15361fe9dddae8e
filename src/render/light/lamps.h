/* The lights that never move: lamps among the things, and cells that glow. */
#pragma once

#include "cinderhold/render/art.h"
#include "cinderhold/sim/world.h"
#include "light/cell_light.h"

enum { GLOW_REACH_CELLS = 4 }; /* no cell lights one that is farther off */

/* What a style of cell gives off. Each lamp's position is left to be filled in. */
typedef struct {
    Lamp middle;            /* in an open cell */
    Lamp faces[FACE_COUNT]; /* before each side of a wall or door */
    Rgb sky;                /* ambient light from an open ceiling */
    bool shines;            /* whether any lamp has a reach */
    bool molten;            /* its floor would be burnt out by its own light */
} StyleGlow;

typedef struct {
    const Level *level;
    StyleGlow *styles;
    Rgb ambient;

    /* The things' lamps, sorted by the square district of the map that each stands in. */
    Lamp *lamps;
    int32_t *district_starts; /* with one more for the end */
    int32_t districts_across, districts_down;
    int32_t reach_cells; /* of the strongest */
} Lamps;

/* No texture in `styles` may be null. */
void lamps_init(Lamps *lamps, const World *world, const StyleArt *styles);
void lamps_free(Lamps *lamps);

/* Adds the ambient light and every fixed lamp. Returns whether there was more than the former. */
bool lamps_expose(const Lamps *lamps, Exposure *exposure);

/* Whether a thing's light is among these, rather than added to each frame. */
bool thing_light_is_fixed(const World *world, const Thing *thing);

/* The lamp for a table's light, carried `height` above the floor. */
Lamp lamp_of_glow(const Level *level, Glow glow, Point at, float height);
