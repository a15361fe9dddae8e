/* Everything about one view that is settled before a pixel is drawn. Every renderer draws from it.
 */
#pragma once

#include "level_visuals_parts.h"
#include "light/lighting.h"
#include "scene/dda.h"
#include "scene/visible_sprite.h"

enum { COLUMN_GROUP = 8 }; /* the columns are rounded up to a multiple of this */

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

    /* Grates are layers in front of the walls, which are the last layer. Where a column has fewer
     * grates than there are layers, the spare ones have the wall's depth. */
    bool every_ray; /* cast one for each column, even where its neighbours settle it */
    int32_t columns, column_capacity, layer_count;
    const RayHits **column_hits; /* of each column */
    RayHits *hits_store;
    int32_t hits_count;
    float *z_buffers;
    int32_t wall_top, wall_bottom; /* no wall or grate reaches beyond these rows */

    VisibleSprite *sprites;
    SpriteRank *order; /* once sorted: the shadows, and then the rest from far to near */
    size_t sprite_count, shadow_count, sprite_capacity, order_capacity;

    BlockSet reached;
    Lighting lighting;
} Scene;

NEVER_NULL Scene *scene_alloc(bool every_ray);
void scene_free(Scene *scene);

/* `area` is the part of the view's viewport that is to be drawn, and is not empty. */
void scene_survey(Scene *scene, LevelVisuals *visuals, const World *world, const View *view,
                  Rect area);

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

/* Null where the layer has nothing in this column. */
static inline const Facet *scene_facet(const Scene *scene, int32_t layer, int32_t column)
{
    const RayHits *hits = scene->column_hits[column];
    if (layer == scene->layer_count - 1) {
        return &hits->facets[hits->grate_count];
    }
    return layer < hits->grate_count ? &hits->facets[layer] : NULL;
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
const Texel *sky_row(const Canvas *level, const Lens *lens, int32_t y);

/* The steps of scene_survey(). */
void scene_cast_rays(Scene *scene);
void scene_fill_z_buffer(Scene *scene);
void scene_add_things(Scene *scene);
void scene_add_effects(Scene *scene);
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
    Point place;   /* whose light falls on it */
    float highest; /* the row above which it is cut off */
    float fade;    /* from 0 to 1; only a soft picture can */
    Colour dye;    /* if not 0, a soft picture is drawn in shades of this */
    bool bright, shimmers;
    uint32_t serial; /* settles the order of sprites at one depth */
} SpritePose;

/* Each adds nothing if nothing would show. A pose brings its halo. */
void scene_add_pose(Scene *scene, const SpritePose *pose);
void scene_add_blob(Scene *scene, VisibleSprite sprite, uint32_t serial);
