/* A texture is a recipe that draws on a tiling relief of 128 by 128 pixels. */
#pragma once

#include "catalogue.h"
#include "core/noise.h"
#include "core/vec.h"
#include "relief/fittings.h"
#include "relief/light.h"

#include <stdlib.h>

typedef void Recipe(Relief *r);

typedef struct {
    Recipe *draw;
    Weather weather;
    Recipe *upper; /* if the wall continues differently above 64 units */
    int frames;    /* if animated */
    bool field;    /* covers wide areas, so it is evened out */
    bool usable;   /* also baked as NAME_on, with the relief's `used` set */
} Texture;

/* The row of item `index` in a grid that is `columns` wide. */
static inline int row_of(int index, int columns)
{
    return index / columns;
}

void texture_bake(Bake *bake);

/* An entry in a list of assets: the name, then the fields of a Texture. */
#define TEXTURE(name, ...)                                                                         \
    {                                                                                              \
        name, texture_bake, &(const Texture)                                                       \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

// clang-format off
#define RUSTY {S_RUST, .14f, 1}
#define TENDED {S_RUST, .07f, .7f}
#define SOOTY {S_SOOT, .12f, 1}
#define STREAKED {S_MORTAR, .2f, 1}
#define DUSTY {S_MORTAR, .07f, .6f}
#define TRODDEN {S_MORTAR, .22f, 0}
#define OILY {S_RUST, .12f, 0}
#define DAMP {S_MOSS, .15f, 1}
#define DAMP_FLAT {S_MOSS, .15f, 0}
#define PATINA {S_VERDIGRIS, .2f, 1}
#define ASHEN {S_ASH, .14f, 0}
#define CLEAN {S_KEEP, 0, 0}
// clang-format on

/* Defines a recipe `name` that calls `recipe` with further arguments. */
#define VARIANT(name, recipe, ...)                                                                 \
    static void name(Relief *r)                                                                    \
    {                                                                                              \
        recipe(r, __VA_ARGS__);                                                                    \
    }

/* Recipes that others build on. */
void recipe_steel_blank(Relief *r);
void recipe_steel_upper(Relief *r);
void recipe_corrugated(Relief *r);
void recipe_brick(Relief *r);
void recipe_concrete(Relief *r);
void recipe_dado(Relief *r);
void recipe_tread(Relief *r);
void recipe_ashlar(Relief *r);
void recipe_crypt(Relief *r);
void recipe_wedges(Relief *r);
void recipe_forge(Relief *r);
/* A wall with the sign of a secret, `x` across it. */
void recipe_secret(Relief *r, Recipe *wall, int x);
/* One of six. */
Strokes recipe_rune(int index);
void recipe_candle(Relief *r, int x, int y, int height);
/* A board whose grain runs along it, at any angle. */
void recipe_plank(Relief *r, Vec from, Vec to, float half_width, float top);
/* The lit sign of an exit, the same in every theme. Returns its glow. */
SurfaceId recipe_exit_sign(Relief *r, SurfaceId frame);
SurfaceId recipe_key_paint(KeyColour key);
/* A key's glowing sign in a frame, at eye level on a door. */
void recipe_key_lock(Relief *r, KeyColour key, SurfaceId frame);

/* Lumps of rock, so many across and down a tile, with `joint` showing between them. */
typedef struct {
    int across, down;
    float jitter; /* 0 for hexagons */
    float bevel;  /* pixels */
    float craggy; /* 0 for flat faces */
    float gap;    /* half the width of a joint */
    float steps;  /* how far their heights differ */
    SurfaceId surface, joint;
} Rocks;
void recipe_rocks(Relief *r, Rocks rocks);

/* One mass of rock, broken into facets at three scales. */
typedef struct {
    int across, down; /* the largest facets */
    float depth;      /* about 1 */
    float beds;       /* strength of level strata */
    SurfaceId surface;
    SurfaceId seam; /* shows in the widest fractures */
    float opening;  /* their half width */
} Crag;
void recipe_crag(Relief *r, Crag crag);
