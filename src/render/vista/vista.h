/* Everything about one view that is settled before a pixel is drawn. Every renderer draws from it.
 */
#pragma once

#include "level_visuals_parts.h"
#include "light/lighting.h"
#include "vista/figure.h"
#include "vista/rays.h"

enum { COLUMN_GROUP = 8 }; /* the columns are rounded up to a multiple of this */

/* The last step for each pixel: its colour times `keep`, plus its luma times `luma`, plus `add`. */
typedef struct {
    bool active;
    Rgb keep, luma, add;
} Grade;

typedef struct {
    uint64_t key;
    int32_t index;
    uint16_t y0, y1; /* of the figure, so that a band can pass it over without looking it up */
} FigureRank;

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
    const Sighting **sightings; /* of each column */
    Sighting *sighting_store;
    int32_t sighting_count;
    float *depth_store;
    int32_t wall_top, wall_bottom; /* no wall or grate reaches beyond these rows */

    Figure *figures;
    FigureRank *order; /* once sorted: the shadows, and then the rest from far to near */
    size_t figure_count, shadow_count, figure_capacity, order_capacity;

    BlockSet reached;
    Lighting lighting;
} Vista;

NEVER_NULL Vista *vista_create(bool every_ray);
void vista_free(Vista *vista);

/* `area` is the part of the view's viewport that is to be drawn, and is not empty. */
void vista_survey(Vista *vista, LevelVisuals *visuals, const World *world, const View *view,
                  Rect area);

/* The z-buffer of a layer: for each column, the depth along the camera's direction. That of layer
 * -1 is all zeros. */
static inline float *vista_depths(const Vista *vista, int32_t layer)
{
    return vista->depth_store + (layer + 1) * vista->column_capacity;
}

static inline DepthRange vista_range_before(const Vista *vista, int32_t layer)
{
    return (DepthRange){vista_depths(vista, layer - 1), vista_depths(vista, layer)};
}

/* Null where the layer has nothing in this column. */
static inline const Facet *vista_facet(const Vista *vista, int32_t layer, int32_t column)
{
    const Sighting *sighting = vista->sightings[column];
    if (layer == vista->layer_count - 1) {
        return &sighting->facets[sighting->grate_count];
    }
    return layer < sighting->grate_count ? &sighting->facets[layer] : NULL;
}

static inline const Figure *vista_figure(const Vista *vista, size_t rank)
{
    return &vista->figures[vista->order[rank].index];
}

/* What the fog adds at a clarity. */
static inline Rgb vista_fog(const Vista *vista, float clarity)
{
    return rgb_scale(vista->visuals->fog, 1 - clarity);
}

static inline float vista_shimmer_phase(const Vista *vista)
{
    return world_phase(vista->world, vista->between, 24);
}

/* Where in a sky's width a column looks, from 0 to 1, and the level to use. */
float sky_across(const Lens *lens, int32_t column);
const Canvas *sky_level(const Sky *sky, const Lens *lens);
const Texel *sky_row(const Canvas *level, const Lens *lens, int32_t y);

/* The steps of vista_survey(). */
void vista_cast_rays(Vista *vista);
void vista_add_things(Vista *vista);
void vista_add_effects(Vista *vista);
void vista_add_weapon(Vista *vista);
void vista_finish_figures(Vista *vista);
Grade vista_choose_grade(const Vista *vista);

/* Whether the viewing player has a power, allowing for its blinking as it runs out. */
bool vista_power_shows(const Vista *vista, Power power);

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
    uint32_t serial; /* settles the order of figures at one depth */
} Pose;

/* Each adds nothing if nothing would show. A pose brings its halo. */
void vista_add_pose(Vista *vista, const Pose *pose);
void vista_add_blob(Vista *vista, Figure figure, uint32_t serial);
