#include "fast/fast.h"

#include <SDL_cpuinfo.h>
#include <stdlib.h>

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/render/renderer.h"
#include "fast/workers.h"

enum { THREADS_BY_DEFAULT_MAX = 8, STRIPS_AT_START = 256, SPANS_AT_START = 1 << 16 };

struct FastRenderer {
    const Backend *backend;
    Workers *workers;
    int32_t column_capacity;
    WallJob walls[VIEW_SIDE_MAX / COLUMNS_PER_JOB];
    SpanTable spans;
    int32_t *sky_u;
    Pixel *spare_bands; /* one for each thread */
    uint8_t *scratch;   /* likewise */
    ShearCache shears[RENDERER_THREADS_MAX];

    Drawing drawing;
    Canvas canvas;
};

const Backend *backend_avx2_if_able(void)
{
    return SDL_HasAVX2() ? backend_avx2() : NULL;
}

const Backend *backend_best(void)
{
#if defined(__x86_64__)
    /* The processors that lack VBMI slow their clocks for wide vectors, and gain nothing. */
    if (backend_avx512() != NULL && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("bmi2")) {
        return backend_avx512();
    }
#endif
    return backend_avx2_if_able() != NULL ? backend_avx2() : backend_portable();
}

FastRenderer *fast_create(const Backend *backend, int32_t threads)
{
    FastRenderer *fast = memory_alloc(1, sizeof *fast);
    const int32_t count =
        threads > 0 ? threads : int_min(SDL_GetCPUCount(), THREADS_BY_DEFAULT_MAX);
    fast->backend = backend;
    fast->workers = workers_create(int_min(count, RENDERER_THREADS_MAX));
    fast->spans.spans =
        memory_reserve(NULL, &fast->spans.capacity, SPANS_AT_START, sizeof(FlatSpan));
    for (int32_t i = 0; i < workers_count(fast->workers); i++) {
        shear_cache_init(&fast->shears[i]);
    }
    return fast;
}

static void free_columns(FastRenderer *fast)
{
    aligned_free(fast->sky_u);
    aligned_free(fast->spare_bands);
    aligned_free(fast->scratch);
}

void fast_free(FastRenderer *fast)
{
    if (fast != NULL) {
        for (int32_t i = 0; i < workers_count(fast->workers); i++) {
            shear_cache_free(&fast->shears[i]);
        }
        workers_free(fast->workers);
        free_columns(fast);
        for (size_t i = 0; i < COUNT_OF(fast->walls); i++) {
            aligned_free(fast->walls[i].strips);
            free(fast->walls[i].bins);
        }
        free(fast->spans.spans);
        free(fast);
    }
}

void wall_job_grow(WallJob *job, size_t strip_bytes)
{
    job->capacity = int_max(2 * job->capacity, STRIPS_AT_START);
    void *strips = aligned_create((size_t)job->capacity, strip_bytes);
    if (job->count > 0) {
        memcpy(strips, job->strips, (size_t)job->count * strip_bytes);
    }
    aligned_free(job->strips);
    free(job->bins);
    job->strips = strips;
    job->bins =
        memory_alloc((size_t)job->capacity / 64 * (VIEW_SIDE_MAX / BAND_ROWS), sizeof *job->bins);
}

static void reserve_columns(FastRenderer *fast, int32_t columns)
{
    if (columns > fast->column_capacity) {
        const size_t count = (size_t)columns;
        const size_t threads = (size_t)workers_count(fast->workers);
        free_columns(fast);
        fast->column_capacity = columns;
        fast->sky_u = aligned_create(count, sizeof *fast->sky_u);
        fast->spare_bands = aligned_create(count * BAND_ROWS * threads, sizeof(Pixel));
        fast->scratch = aligned_create(count * threads, fast->backend->scratch_bytes);
    }
}

static void prepare(void *context, int32_t index, int32_t thread)
{
    (void)thread;
    FastRenderer *fast = context;
    if (index == 0) {
        span_table_fill(&fast->spans, fast->drawing.scene);
    } else {
        fast->backend->prepare_columns(&fast->drawing, index - 1);
    }
}

/* The last few bands are short, so that the threads finish together and little overhangs. */
static int32_t band_top(int32_t height, int32_t index)
{
    const int32_t tall_count = int_min(index, int_max(height / BAND_ROWS - 1, 0));
    return tall_count * BAND_ROWS + (index - tall_count) * SHORT_BAND_ROWS;
}

static int32_t band_count(int32_t height)
{
    int32_t count = 0;
    while (band_top(height, count) < height) {
        count++;
    }
    return count;
}

/* A band that would overhang the canvas is drawn aside and copied in. */
static void draw_band(void *context, int32_t index, int32_t thread)
{
    FastRenderer *fast = context;
    const Canvas canvas = fast->canvas;
    const int32_t columns = fast->drawing.scene->column_count;
    const int32_t top = band_top(canvas.height, index);
    const int32_t bottom = band_top(canvas.height, index + 1);
    void *scratch = fast->scratch + (size_t)(thread * columns) * fast->backend->scratch_bytes;
    if (columns == canvas.width && bottom <= canvas.height) {
        fast->backend->draw_band(&fast->drawing, (Band){canvas_row(canvas, top), canvas.stride, top,
                                                        bottom, scratch, &fast->shears[thread]});
        return;
    }
    const Band spare = {fast->spare_bands + thread * BAND_ROWS * columns,
                        columns,
                        top,
                        bottom,
                        scratch,
                        &fast->shears[thread]};
    fast->backend->draw_band(&fast->drawing, spare);
    for (int32_t y = top; y < int_min(bottom, canvas.height); y++) {
        memcpy(canvas_row(canvas, y), band_row(spare, y), (size_t)canvas.width * sizeof(Pixel));
    }
}

void fast_expect(FastRenderer *fast)
{
    workers_wake(fast->workers);
}

void fast_draw(FastRenderer *fast, const Scene *scene, Canvas canvas)
{
    reserve_columns(fast, scene->column_count);
    fast->drawing =
        (Drawing){scene, &fast->spans, fast->walls, scene->visuals->has_sky ? fast->sky_u : NULL};
    fast->canvas = canvas;
    for (int32_t i = 0; i < workers_count(fast->workers); i++) {
        shear_cache_clear(&fast->shears[i]);
    }
    workers_run(fast->workers, prepare, fast,
                1 + (scene->column_count + COLUMNS_PER_JOB - 1) / COLUMNS_PER_JOB);
    workers_run(fast->workers, draw_band, fast, band_count(canvas.height));
}

const Backend *fast_backend(const FastRenderer *fast)
{
    return fast->backend;
}

int32_t fast_thread_count(const FastRenderer *fast)
{
    return workers_count(fast->workers);
}
