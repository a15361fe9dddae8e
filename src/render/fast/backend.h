/* The fast renderer's inner loops are written once, over a small vector layer, and compiled once
 * for each kind of processor. Each of those is a back end. */
#pragma once

#include "fast/shear_cache.h"
#include "fast/span_table.h"

enum { BAND_ROWS = 32, SHORT_BAND_ROWS = 16, SKY_U_BITS = 20 };

enum { COLUMNS_PER_JOB = 8 * COLUMN_GROUP };

/* The walls of COLUMNS_PER_JOB columns, which one thread prepares. */
typedef struct {
    void *strips;   /* Backend.strip_bytes each, aligned */
    uint64_t *bins; /* for each BAND_ROWS rows, a bit for each strip that shows in them */
    int32_t count, capacity;
} WallJob;

/* Doubles its capacity, and keeps its strips. */
void wall_job_grow(WallJob *job, size_t strip_bytes);

/* What a backend needs to draw one view. */
typedef struct {
    const Scene *scene;
    const SpanTable *spans;
    WallJob *walls;
    int32_t *sky_u; /* sky_across() for each column, out of 2^SKY_U_BITS; null if there is no sky */
} Drawing;

/* BAND_ROWS or SHORT_BAND_ROWS rows of Scene.column_count pixels, from row `top` of the view. */
typedef struct {
    Pixel *pixels;
    ptrdiff_t stride;
    int32_t top, bottom;
    void *scratch;      /* this thread's own: Backend.scratch_bytes for each column, aligned */
    ShearCache *shears; /* likewise its own */
} Band;

typedef struct {
    int32_t from, to;
} Columns;

typedef struct {
    const char *name;
    size_t strip_bytes, scratch_bytes;

    /* Call for every job before any band. */
    void (*prepare_columns)(const Drawing *drawing, int32_t job);
    void (*draw_band)(const Drawing *drawing, Band band);

    /* canvas_blend() and canvas_stencil() for two canvases of one size. */
    void (*blend)(Canvas under, Canvas top);
    void (*stencil)(Canvas under, Canvas top, Pixel colour);
} Backend;

const Backend *backend_portable(void);

/* Null when they were not compiled in. Ask the processor before using them. */
const Backend *backend_avx2(void);
const Backend *backend_avx512(void);

/* Null unless this processor can run it. */
const Backend *backend_avx2_if_able(void);

/* The fastest that this processor can run. */
const Backend *backend_best(void);

static inline Pixel *band_row(Band band, int32_t y)
{
    return band.pixels + (y - band.top) * band.stride;
}
