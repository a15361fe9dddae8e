/* The lights that never move: lamps among the things, and cells that glow. */
#pragma once

#include "cinderhold/render/art.h"
#include "cinderhold/sim/world.h"
#include "light/cell_light.h"

enum { GLOW_REACH_CELLS = 4 }; /* no cell lights one that is farther off */

typedef enum { MOUNT_ROOM, MOUNT_FLOOR, MOUNT_CEILING } Mount;

/* What a style of cell gives off. Each lamp's place and height are left to be filled in. */
typedef struct {
    Lamp middle;            /* in an open cell */
    Lamp faces[FACE_COUNT]; /* before each side of a wall, door or ledge */
    Rgb sky;                /* ambient light from an open ceiling */
    Mount mount;            /* of the middle one */
    bool shines;            /* whether any lamp has a reach */
    bool molten;            /* its floor would be burnt out by its own light */
} StyleGlow;

/* The light of a thing that stays where it was placed, though its floor or ceiling may move. */
typedef struct {
    Lamp lamp; /* as at the start */
    Glow glow;
    Tag tag;
    bool changes, hangs;
    float offset; /* of its feet from the floor, or from the ceiling if it hangs */
} FixedLamp;

typedef struct {
    const StyleArt *art; /* by style */
    StyleGlow *styles;
    Colour *switched; /* by cell: the light that a trigger set, or 0. Null if none can */
    Rgb ambient;
    bool has_sky;

    /* The things' lamps, sorted by the square district of the map that each stands in. */
    FixedLamp *lamps;
    int32_t lamp_count;
    int32_t *district_starts; /* with one more for the end */
    int32_t districts_across, districts_down;
    int32_t reach_cells; /* of the strongest */
} Lamps;

/* That of the cell's style, which a trigger's light does not change. */
static inline const StyleGlow *lamps_glow_at(const Lamps *lamps, const Grid *grid, int32_t x,
                                             int32_t y)
{
    static const StyleGlow DARK = {0};
    return grid_contains(grid, x, y) ? &lamps->styles[grid->level->cells[y * grid->width + x]]
                                     : &DARK;
}

/* No texture in `styles` may be null. */
void lamps_init(Lamps *lamps, const World *world, const StyleArt *styles);
void lamps_free(Lamps *lamps);

/* Takes in the light that a trigger has given a group's cells. */
void lamps_switch(Lamps *lamps, const Grid *grid, const CellGroup *group);

/* Adds the ambient light and every fixed lamp. Returns whether there was more than the former. */
bool lamps_expose(const Lamps *lamps, Exposure *exposure);

/* Whether a thing's light is among these, rather than added to each frame. */
bool thing_light_is_fixed(const World *world, const Thing *thing);

/* The lamp for a table's light, carried by a thing whose feet are at `height`. */
Lamp lamp_of_glow(const Grid *grid, Glow glow, Point at, float height);

/* The colour that a trigger has given a thing's light, or 0. */
Colour thing_switched_light(const World *world, const Thing *thing);
