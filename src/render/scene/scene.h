/* Everything about one view that is settled before a pixel is drawn. Every renderer draws from it.
 */
#pragma once

#include "level_visuals_parts.h"
#include "light/lighting.h"
#include "scene/hits.h"
#include "scene/visible_sprite.h"

enum { COLUMN_GROUP = 16 }; /* the columns are rounded up to a multiple of this */

/* The last step for each pixel: its colour times `keep`, plus its luma times `luma`, plus `add`. */
typedef struct {
    bool active;
    Rgb keep, luma, add;
} Grade;

typedef struct {
    uint64_t key;
    int32_t index;
    uint16_t y0, y1; /* of the sprite, so that a band can pass it over without looking it up */
} SpriteRank;

/* Rows of one column, from `top` to just before `bottom`, that show a floor, a ceiling or a sky. */
typedef struct {
    int16_t top, bottom;
    float height; /* 0 for a sky */
    const Sky *sky;
} Flat;

/* Likewise, those that show one texture of an edge. */
typedef struct {
    int16_t top, bottom;
    float depth;
    int32_t edge;
    int32_t upper; /* 0 or 1 */
} Slice;

/* The rows of one column that are still open beyond an edge. */
typedef struct {
    float depth;
    int16_t top, bottom;
    int32_t edge;
} Narrowing;

/* Where a column's pieces begin; they end where the next column's do. Its flats and slices each run
 * from the top down, and together hold every row once. After them come two slices for each grate.
 */
typedef struct {
    int32_t first_flat, first_slice, first_narrowing;
    int32_t grate_count;
} Column;

typedef struct {
    LevelVisuals *visuals;
    const World *world;
    const View *view;
    Lens lens;
    float between;
    int32_t player; /* or NONE */
    Jolts jolts;    /* of that player */
    float brightness;
    Grade grade;

    Sector home; /* the camera's, which is never a wall to it */
    Half home_half;

    bool every_ray; /* cast one for each column and keep all its edges, with no short cuts */
    int32_t column_count, column_capacity;
    RayHits *hits;   /* of each column */
    Column *columns; /* with one more for the end */
    Edge *edges;
    Flat *flats;
    Slice *slices;
    Narrowing *narrowings; /* nearest first; a flat map has none */
    struct Piece *pieces;  /* what those three are made from */
    size_t edge_count, flat_count, slice_count, narrowing_count;
    size_t edge_capacity, flat_capacity, slice_capacity, narrowing_capacity, piece_capacity;

    /* Grates are layers in front of the walls, which are the last layer. Where a column has fewer
     * grates than there are layers, the spare ones have the wall's depth. */
    int32_t layer_count;
    float *z_buffers;

    int32_t *clips; /* for sprites that are partly hidden */
    size_t clip_count, clip_capacity;
    VisibleSprite *sprites;
    SpriteRank *order; /* once sorted: the shadows, the marks, and then the rest from far to near */
    size_t sprite_count, shadow_count, sprite_capacity, order_capacity;

    uint64_t view_count;
    Threshold thresholds[1 << THRESHOLD_BITS];
    BlockSet reached;
    CellRange far_cells; /* round all that rays crossed beyond those blocks */
    float last_depth;    /* of the ray that was last cast */
    Lighting lighting;
} Scene;

NEVER_NULL Scene *scene_alloc(bool every_ray);
void scene_free(Scene *scene);

/* `area` is the part of the view's viewport that is to be drawn, and is not empty. */
void scene_survey(Scene *scene, LevelVisuals *visuals, const World *world, const View *view,
                  Rect area);

static inline const StyleArt *scene_look(const Scene *scene, int32_t x, int32_t y)
{
    return look_at(&scene->visuals->looks, x, y);
}

/* How many texels east and south a conveyor has carried its floor, at 2^bits to a cell. */
Vec2 scene_drift(const Scene *scene, const Texture *floor, int32_t bits);

/* The z-buffer of a layer: for each column, the depth along the camera's direction. That of layer
 * -1 is all zeros. */
static inline float *scene_z_buffer(const Scene *scene, int32_t layer)
{
    return scene->z_buffers + (layer + 1) * scene->column_capacity;
}

static inline DepthRange scene_range_before(const Scene *scene, int32_t layer)
{
    return (DepthRange){scene_z_buffer(scene, layer - 1), scene_z_buffer(scene, layer)};
}

typedef struct {
    const Slice *next, *end;
} Slices;

/* What a layer has in a column. A grate's slices may have no rows. */
static inline Slices scene_slices(const Scene *scene, int32_t layer, int32_t x)
{
    const Column *column = &scene->columns[x];
    const Slice *grates = scene->slices + column[1].first_slice - 2 * column->grate_count;
    if (layer == scene->layer_count - 1) {
        return (Slices){scene->slices + column->first_slice, grates};
    }
    return layer < column->grate_count ? (Slices){grates + 2 * layer, grates + 2 * layer + 2}
                                       : (Slices){grates, grates};
}

/* The light on an edge: `share` of the way from a sample of a cell to the edge's next one. */
typedef struct {
    const CellLight *cell;
    int32_t sample;
    float share;
} EdgeLight;

static inline const LightSample *edge_light_sample(EdgeLight light, int32_t layer)
{
    return &light.cell->layers[layer][light.sample];
}

/* `along` is x, or y if the edge runs from north to south. */
static inline EdgeLight scene_edge_light(const Scene *scene, const Edge *edge, float along)
{
    const int32_t cell = int_clamp((int32_t)along, edge->first_cell, edge->last_cell);
    const CellLight *light = edge->normal.y == 0
                                 ? lighting_cell(&scene->lighting, edge->other_cell, cell)
                                 : lighting_cell(&scene->lighting, cell, edge->other_cell);
    const float steps = float_clamp((along - (float)cell) * LIGHT_STEPS, 0, LIGHT_STEPS - 1e-3F);
    const int32_t sample = edge->first_sample + (int32_t)steps * edge->sample_step;
    return (EdgeLight){cell_light_half(light, (Half)edge->half), sample,
                       steps - (float)(int32_t)steps};
}

/* The top of what is lit as one wall: a building may rise above the sky before it. */
static inline float edge_lit_top(const Edge *edge)
{
    return edge->kind == EDGE_STEP && edge->sky != NULL
               ? float_max(edge->ceiling, edge->marks[MARK_LOWER] + WALL_EDGE_CELLS)
               : edge->ceiling;
}

/* What one side of a cut cell shows of a floor or ceiling. */
typedef struct {
    const StyleArt *style;
    Half half;
} FlatHalf;

/* Where only one half is at that height, it serves for both. */
void scene_flat_halves(const Scene *scene, int32_t x, int32_t y, float height,
                       FlatHalf halves[HALF_COUNT]);

/* The rows in which a sprite shows, for each column from `clip_x0` on. */
static inline const int32_t *scene_clip_tops(const Scene *scene, const VisibleSprite *sprite)
{
    return scene->clips + sprite->clip;
}

static inline const int32_t *scene_clip_bottoms(const Scene *scene, const VisibleSprite *sprite)
{
    return scene->clips + sprite->clip + sprite->clip_columns;
}

static inline const VisibleSprite *scene_sprite(const Scene *scene, size_t rank)
{
    return &scene->sprites[scene->order[rank].index];
}

/* What the fog adds at a clarity. */
static inline Rgb scene_fog(const Scene *scene, float clarity)
{
    return rgb_scale(scene->visuals->fog, 1 - clarity);
}

static inline float scene_shimmer_phase(const Scene *scene)
{
    return world_phase(scene->world, scene->between, 24);
}

/* Where in a sky's width a column looks, from 0 to 1, and the level to use. */
float sky_across(const Lens *lens, int32_t column);
const Canvas *sky_level(const Sky *sky, const Lens *lens);

/* Beyond its picture a sky is mirrored, and fades into the colour of the edge that was passed. */
typedef struct {
    const Texel *texels;
    float fade;
    Rgb haze;
} SkyRow;

SkyRow sky_row(const Sky *sky, const Lens *lens, int32_t y);

/* The steps of scene_survey(). */
void scene_cast_rays(Scene *scene);
void scene_fill_z_buffer(Scene *scene);
void scene_add_things(Scene *scene);
void scene_add_effects(Scene *scene);
void scene_add_marks(Scene *scene);
void scene_add_beams(Scene *scene);
void scene_add_power_glow(Scene *scene);
void scene_uncover_targets(Scene *scene);
void scene_add_plumes(Scene *scene);
void scene_add_weapon(Scene *scene);
void scene_finish_sprites(Scene *scene);
Grade scene_choose_grade(const Scene *scene);

/* Whether the viewing player has a power, allowing for its blinking as it runs out. */
bool scene_power_shows(const Scene *scene, Power power);

/* How a sprite is to be drawn. */
typedef struct {
    SpriteView view;
    float x, y;       /* of its anchor on the screen */
    Point texel_size; /* in pixels */
    float depth;
    Point place;   /* whose light falls on it... */
    float height;  /* ...at this height */
    float highest; /* the row above which it is cut off */
    float fade;    /* from 0 to 1; only a soft picture can */
    Colour dye;    /* if not 0, a soft picture is drawn in shades of this */
    Rgb shade;     /* taken from the white light on it */
    SpriteRole role;
    bool bright, shimmers;
    bool out;        /* nothing in it glows */
    uint32_t serial; /* settles the order of sprites at one depth */
} SpritePose;

/* Each adds nothing if nothing would show. A pose brings its halo. */
void scene_add_pose(Scene *scene, const SpritePose *pose);
void scene_add_blob(Scene *scene, VisibleSprite sprite, uint32_t serial);

/* One that is already clipped. */
void scene_add_sprite(Scene *scene, const VisibleSprite *sprite, uint32_t serial);

/* Gives a sprite room for its tops and then its bottoms, all 0, which it keeps by adding to
 * Scene.clip_count. */
int32_t *scene_reserve_clip(Scene *scene, VisibleSprite *sprite);

/* The longest run of a sprite's rows in which a column shows the floor or ceiling at a height. */
Narrowing scene_flat_rows(const Scene *scene, int32_t x, const VisibleSprite *sprite, float height);

/* The key of a SpriteRank. Positive floats sort as their bits do. */
static inline uint64_t rank_key(float depth, uint32_t serial)
{
    uint32_t farness = 0;
    memcpy(&farness, &depth, sizeof farness);
    return (uint64_t)~farness << 32 | serial;
}

/* What a power lights every cell with, or black. */
Rgb scene_floodlight(const Scene *scene);
