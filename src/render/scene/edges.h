/* Describing an edge that the DDA has found: its heights, textures and light. */
#pragma once

#include "scene/scene.h"

/* Where a ray crosses a plane. */
typedef struct {
    Point normal; /* away from the camera */
    Point point;  /* any on the plane */
    Face face;    /* that the camera sees */
    Vec2 cell;    /* before the plane, or round it */
    Half half;    /* likewise */
} Crossing;

static inline const Sky *sector_sky(const Scene *scene, const Sector *sector)
{
    return scene_look(scene, sector->source.x, sector->source.y)->ceiling->sky;
}

/* Between two sectors. Returns false if they are so alike that there is no edge. */
bool edge_between(const Scene *scene, const Crossing *crossing, const Sector *near,
                  const Sector *far, Edge *edge);

/* A door's leaf, a grate or a moving push-wall, which stands within a sector. */
void edge_of_panel(const Scene *scene, const Crossing *crossing, const Sector *sector,
                   const StyleArt *style, Edge *edge);
