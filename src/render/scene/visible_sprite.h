/* Whatever is drawn facing the camera: sprites, and round blobs for halos, shadows and particles.
 */
#pragma once

#include "art/picture.h"
#include "lens.h"

typedef enum {
    SPRITE_PICTURE,
    SPRITE_SOFT,    /* a picture of soft texels, filtered and blended */
    SPRITE_SHIMMER, /* a picture that only ripples what is behind it */
    SPRITE_BLOB,
    SPRITE_SHADOW, /* a blob that lies on the floor */
    SPRITE_MARK,   /* a stamp on a wall, floor or ceiling */
} SpriteKind;

/* The player must see what a monster is about to do, so fire, smoke and spray give way to it. */
typedef enum { ROLE_SCENERY, ROLE_TARGET, ROLE_EFFECT } SpriteRole;

/* A picture's place on the screen. */
typedef struct {
    const PictureLevel *level;
    int32_t u, u_step; /* the texel at column x0, and from pixel to pixel; 16.16, under 2 a step */
    float top, v_step; /* its upper edge, and texels to a row */
    float opacity;     /* of a soft one */
} Billboard;

/* A blob leaves 1 - `opacity` * weight of what is behind it, and adds its colour * weight. */
typedef struct {
    float x, y, radius; /* in pixels; a shadow's are in cells, to the camera's right and ahead */
    float hardness;     /* 1 fades from the centre; more gives it a solid core */
    float opacity;
    float floor;       /* the height on which a shadow lies */
    float tall, shear; /* if it is an ellipse: its radius in y, and how far x moves for each row */
} Blob;

/* A value at every pixel. */
typedef struct {
    float per_column, per_row, origin;
} Gradient;

/* A stamp in perspective: a pixel shows texel (u / w, v / w), and is multiplied by 1 + that texel's
 * share of the sprite's colour. */
typedef struct {
    Gradient u, v, w;
    const int8_t *texels;
    int32_t bits;
    int32_t rows_at_once; /* 1, 2 or 4, which share their texels where those are large */
} Decal;

/* At column 0. */
static inline float decal_row_start(const Decal *decal, Gradient gradient, int32_t y)
{
    const int32_t first = y & -decal->rows_at_once;
    return gradient.origin +
           gradient.per_row * ((float)first + (float)(decal->rows_at_once - 1) / 2);
}

typedef struct {
    SpriteKind kind;
    float depth;
    int32_t x0, y0, x1, y1; /* the pixels that it may touch, less x1 and y1 themselves */
    uint32_t layers;        /* a bit for each layer of the scene that it shows just in front of */
    SpriteRole role;
    union {
        struct {
            Billboard billboard;
            Blob blob;
        };
        Decal decal;
    };
    Rgb colour; /* the light on a picture, or what a blob adds */
    Rgb rim;    /* added to the sides of a hard picture, if it is a target */
    Rgb fog;    /* added to a picture */
    bool lit;   /* whether `colour` is yet to be multiplied by the light at `place` */
    bool grey;  /* whether each texel of a soft picture counts as its strongest channel */
    bool out;   /* whether nothing in a hard picture glows */
    Point place;
    float height;
    /* Where ledges hide part of it: its rows in Scene.clips, for whole groups of columns. */
    int32_t clip, clip_x0, clip_columns;
} VisibleSprite;

static inline int32_t billboard_row(const Billboard *billboard, int32_t y)
{
    const int32_t v = (int32_t)(((float)y + 0.5F - billboard->top) * billboard->v_step);
    return int_clamp(v, 0, billboard->level->height - 1);
}

/* How many texels from a hole the rim of a target reaches. */
static inline int32_t billboard_rim_texels(const Billboard *billboard)
{
    return int_abs(billboard->u_step) > 65536 ? 2 : 1;
}

/* Where a row of the screen falls in a soft picture: `share` of the way from row `v` to the next.
 * Either may lie outside it, where all is clear. */
typedef struct {
    int32_t v;
    float share;
} SoftRow;

static inline SoftRow soft_row(const Billboard *billboard, int32_t y)
{
    const float v = ((float)y + 0.5F - billboard->top) * billboard->v_step - 0.5F;
    return (SoftRow){float_floor(v), v - (float)float_floor(v)};
}

/* A blob where it crosses the middle of a row. At column x its weight is the square of
 * clamp(hardness * (left - ((x - centre) * per_pixel)^2), 0, 1). */
typedef struct {
    float centre, per_pixel, left;
    int32_t x0, x1;
} BlobRow;

static inline BlobRow blob_row(const VisibleSprite *sprite, const Lens *lens, float y)
{
    const Blob *blob = &sprite->blob;
    float centre = blob->x;
    float radius = blob->radius;
    float away = (y - blob->y) / radius;
    if (blob->tall > 0) {
        centre += blob->shear * (y - blob->y);
        away = (y - blob->y) / blob->tall;
    } else if (sprite->kind == SPRITE_SHADOW) {
        const float scale = float_max(y - lens->horizon, 0.01F) / (lens->eye - blob->floor);
        centre = lens->centre + blob->x * scale;
        radius = blob->radius * scale;
        away = (lens->focal / scale - blob->y) / blob->radius;
    }
    const float left = float_max(1 - away * away, 0);
    const float half = radius * sqrtf(left);
    return (BlobRow){centre - 0.5F, 1 / radius, left,
                     int_max(first_pixel(centre - half, sprite->x1), sprite->x0),
                     first_pixel(centre + half, sprite->x1)};
}

/* The z-buffers that bound one layer: a sprite shows where nearer <= its depth < farther. */
typedef struct {
    const float *nearer, *farther;
} DepthRange;

static inline bool depth_range_holds(DepthRange range, int32_t x, float depth)
{
    return range.nearer[x] <= depth && depth < range.farther[x];
}

/* What is behind a SPRITE_SHIMMER is darkened and pulled sideways in waves, as by hot air. A trace
 * of the picture remains, and more of whatever glows. Shares are of 256. */
typedef struct {
    int32_t pull;    /* how many columns to the right it is taken from */
    uint32_t behind; /* the share of it that is left where nothing glows */
} Ripple;

/* In row `v` of the picture. `phase` is in radians. */
Ripple shimmer_ripple(const VisibleSprite *sprite, const Lens *lens, float phase, int32_t v);

/* The shares of a texel and of what is behind it. Macros, to serve vectors too. */
#define SHIMMER_OWN(glow) (30 + (glow)*5 / 8)
#define SHIMMER_BEHIND(behind, own) ((behind) * (286 - (own)) >> 8)
