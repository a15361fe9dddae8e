/* The per-column float z-buffer: how far off each column's ray ended. */
#include "scene/scene.h"

/* Fills a layer's z-buffer for a run of columns that all see one facet. */
static void measure_run(const Lens *lens, const Facet *facet, float *depths, int32_t from,
                        int32_t to)
{
    const Lens own = *lens;
    const float gap = facet->plane - (facet->runs_east ? own.y : own.x);
    const float ahead = facet->runs_east ? own.ahead_y : own.ahead_x;
    const float aside = facet->runs_east ? own.ahead_x : -own.ahead_y;
    for (int32_t column = from; column < to; column++) {
        const float depth = fabsf(gap / (ahead + aside * lens_slant(&own, column)));
        depths[column] = float_clamp(depth, DEPTH_MIN, 2 * LEVEL_SIDE_MAX);
    }
}

void scene_fill_z_buffer(Scene *scene)
{
    const int32_t last = scene->columns - 1;
    scene->layer_count = 1;
    for (int32_t i = 0; i < scene->hits_count; i++) {
        scene->layer_count = int_max(scene->layer_count, scene->hits_store[i].grate_count + 1);
    }
    float nearest = 2 * LEVEL_SIDE_MAX;
    for (int32_t from = 0, to = 0; from <= last; from = to) {
        const RayHits *hits = scene->column_hits[from];
        while (to <= last && scene->column_hits[to] == hits) {
            to++;
        }
        for (int32_t layer = 0; layer < scene->layer_count; layer++) {
            measure_run(&scene->lens, &hits->facets[int_min(layer, hits->grate_count)],
                        scene_z_buffer(scene, layer), from, to);
        }
        /* A plane is nearest at one end. */
        nearest = float_min(
            nearest, float_min(scene_z_buffer(scene, 0)[from], scene_z_buffer(scene, 0)[to - 1]));
    }
    const Lens *lens = &scene->lens;
    const float scale = lens->focal / nearest;
    scene->wall_top =
        first_pixel(lens->horizon - (lens->ceiling - lens->eye) * scale - 1, lens->height);
    scene->wall_bottom = first_pixel(lens->horizon + lens->eye * scale + 1, lens->height);
}
