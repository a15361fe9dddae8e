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

#define RUSTY                                                                                      \
    {                                                                                              \
        S_RUST, .14f, 1                                                                            \
    }
#define TENDED                                                                                     \
    {                                                                                              \
        S_RUST, .05f, .6f                                                                          \
    }
#define SOOTY                                                                                      \
    {                                                                                              \
        S_SOOT, .14f, 1                                                                            \
    }
#define TRODDEN                                                                                    \
    {                                                                                              \
        S_MORTAR, .24f, 0                                                                          \
    }
#define OILY                                                                                       \
    {                                                                                              \
        S_RUST, .13f, 0                                                                            \
    }
#define DAMP                                                                                       \
    {                                                                                              \
        S_MOSS, .17f, 1                                                                            \
    }
#define DAMP_FLAT                                                                                  \
    {                                                                                              \
        S_MOSS, .16f, 0                                                                            \
    }
#define PATINA                                                                                     \
    {                                                                                              \
        S_VERDIGRIS, .18f, 1                                                                       \
    }
#define ASHEN                                                                                      \
    {                                                                                              \
        S_ASH, .12f, 0                                                                             \
    }
#define CLEAN                                                                                      \
    {                                                                                              \
        S_KEEP, 0, 0                                                                               \
    }

/* Recipes that others build on. */
void recipe_steel_blank(Relief *r);
void recipe_steel_trim(Relief *r);
void recipe_steel_upper(Relief *r);
/* Three claw marks at eye level: the one sign of a secret, in every theme. */
void recipe_secret_mark(Relief *r, int x);
/* Lumps of rock, so many across and down a tile, with `joint` showing between them. */
typedef struct {
    int across, down;
    float jitter; /* 0 for hexagons */
    float bevel;  /* pixels */
    float craggy; /* 0 for flat faces */
    float gap;    /* half the width of a joint */
    SurfaceId usual, odd, joint;
} Rocks;
void recipe_rocks(Relief *r, Rocks rocks);
