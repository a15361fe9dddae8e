/* A painter for distant scenery, which works from the back to the front. Positions are in pixels,
 * with y up from the bottom row. A vista wraps sideways. */
#pragma once

#include "core/bake.h"

enum { SKY_WIDTH = 2048, SKY_HEIGHT = 640 };

typedef struct {
    int width, height;
    Vec *colours;
    int palette_size; /* 0 for the most */
} Vista;

/* The air between the eye and one layer of scenery. */
typedef struct {
    Vec light;  /* tints what is lit */
    Vec haze;   /* the air's own colour */
    float veil; /* 0 is clear and 1 hides all */
    Vec glow;   /* from below, fading out over `glow_height` */
    float glow_height;
    Vec rim; /* on the upper edges of buildings, from the sky behind them */
} Air;

/* Pixels inside the rock at a point; negative in the open. */
typedef float RockShape(const Vista *vista, float x, float y, int seed);
typedef void Landmark(Model *m);

typedef struct {
    Landmark *model; /* NULL ends a list */
    float x, y, zoom, yaw;
} Placement;

/* The landmark alone, for the caller to free. */
Picture placement_render(Bake *bake, const Placement *placement);

Vista vista_new(int width, int height);
/* Writes the first `width` columns under the asset's name and frees the vista. */
void vista_save(Bake *bake, Vista *vista, int width);
Vec *vista_at(const Vista *vista, int x, int y);
/* Does nothing above or below the vista. */
void vista_blend(Vista *vista, int x, int y, Vec colour, float alpha);
Vec vista_tint(Vec colour, Vec light);
/* Brings a colour of any brightness into 0..1. */
Vec vista_exposed(Vec colour);

/* 0 to 1, with features about `size` pixels across. */
float vista_noise(const Vista *vista, float x, float y, float size, int seed);

extern const int SKY_DUSK[4], SKY_NIGHT[4];
/* Fills the vista with a ramp that is brightest at `horizon`, under banks of cloud lit from there.
 */
void vista_sky(Vista *vista, const int colours[4], float horizon, float cloudiness);
void vista_rock(Vista *vista, RockShape *shape, int seed, float slab_width, Air air);
void vista_place(Vista *vista, Bake *bake, const Placement *placements, Air air);
void vista_glow(Vista *vista, Vec centre, Vec radii, Vec colour);
/* Drifting mist that thins out towards `height`. */
void vista_mist(Vista *vista, Vec colour, float height, int seed);
/* Smoke that rises from a point and leans with the wind. */
void vista_plume(Vista *vista, Vec source, float radius, Vec shadow, Vec lit);
/* A stream of molten rock that falls from a point to the bottom. */
void vista_fall(Vista *vista, Vec source, float half_width);
/* Daylight that slants in from the top. */
void vista_beam(Vista *vista, float x_top, float half_width, Vec colour);
void vista_sparks(Vista *vista, int count, float height, Vec colour);

/* Spreads what is brightest over its surroundings. */
void vista_bloom(Vista *vista, float strength);
/* Draws what is bright around `source` out into rays, between the shadows of what is not. */
void vista_shafts(Vista *vista, Vec source, float reach, Vec colour);

void bake_title(Bake *bake);
void bake_opening(Bake *bake);
void bake_ending(Bake *bake);
void bake_chart(Bake *bake);
