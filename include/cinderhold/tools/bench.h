/* Measuring speed. See docs/speed.md. */
#pragma once

#include "cinderhold/render/art.h"
#include "cinderhold/render/view.h"

/* How long each frame or tic took. Zeroed, it is empty and ready. */
typedef struct {
    double *ms;
    size_t count, capacity;
} Timings;

/* By the wall clock, from any starting point. */
double bench_now_ms(void);

void timings_add(Timings *timings, double ms);

/* Both are 0 when there are none. The percentile is the least timing that so many in a hundred do
 * not exceed, and sorts them. */
double timings_mean(const Timings *timings);
double timings_percentile(Timings *timings, int32_t percent);
void timings_free(Timings *timings);

/* The median time to set every byte of a picture of this size: no renderer can be quicker. */
double bench_memset_ms(int32_t width, int32_t height);

/* Wakes every monster and times that many idle tics, or fewer if the level ends. */
Timings bench_simulation(World *world, int32_t tics);

/* Where the camera stands in each frame. Release `cameras` with free(). */
typedef struct {
    Camera *cameras;
    size_t count, capacity;
} CameraPath;

/* Reads `x y angle` from each line. False after adding at least one error. */
bool camera_path_read(CameraPath *path, const Level *level, const char *file, const void *bytes,
                      size_t size, Diagnostics *diagnostics);

/* A raycaster written the plain and usual way, to measure ours against. It has textured floors,
 * ceilings and walls, sprites and fog, but no light, mip-maps, weapon or threads, and it draws
 * doors and grates as walls. The world and the art must outlive it. */
typedef struct Baseline Baseline;

NEVER_NULL Baseline *baseline_create(const World *world, const LevelArt *art);
void baseline_free(Baseline *baseline);

/* The view's viewport is the whole canvas. */
void baseline_draw(Baseline *baseline, const View *view, Canvas canvas);
