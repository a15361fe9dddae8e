/* The per-column float z-buffer, and what fills each column's rows.
 *
 * A column starts with a window of all its rows. Each edge that its ray crossed takes from that the
 * floor and ceiling before it and any side that faces the camera. The depth at which the window
 * closes goes in the z-buffer, and each narrowing before then is kept for the sprite pass. */
#include <assert.h>

#include "cinderhold/base/memory.h"
#include "scene/scene.h"

/* Pieces are found from both ends of a column inward. Those from below are stacked downward from
 * the end of the room that was reserved, and moved up when the window has closed. */
typedef struct {
    Scene *scene;
    int32_t top, bottom;
    Flat *upper_flat, *lower_flat;
    Slice *upper_slice, *lower_slice;
    int32_t edge; /* the present one, with its depth */
    float depth;
} Window;

static ALWAYS_INLINE void flat_above(Window *window, int32_t row, float height, const Sky *sky)
{
    row = int_min(row, window->bottom);
    if (row > window->top) {
        *window->upper_flat++ = (Flat){(int16_t)window->top, (int16_t)row, sky ? 0 : height, sky};
        window->top = row;
    }
}

static ALWAYS_INLINE void flat_below(Window *window, int32_t row, float height)
{
    row = int_max(row, window->top);
    if (row < window->bottom) {
        *--window->lower_flat = (Flat){(int16_t)row, (int16_t)window->bottom, height, NULL};
        window->bottom = row;
    }
}

static Slice slice_of(const Window *window, int32_t top, int32_t bottom, bool upper)
{
    return (Slice){(int16_t)top, (int16_t)bottom, window->depth, window->edge, upper};
}

static ALWAYS_INLINE void slice_above(Window *window, int32_t row)
{
    row = int_min(row, window->bottom);
    if (row > window->top) {
        *window->upper_slice++ = slice_of(window, window->top, row, true);
        window->top = row;
    }
}

static ALWAYS_INLINE void slice_below(Window *window, int32_t row)
{
    row = int_max(row, window->top);
    if (row < window->bottom) {
        *--window->lower_slice = slice_of(window, row, window->bottom, false);
        window->bottom = row;
    }
}

/* The last edge of a ray ends both flats, whatever it is. A sky hides nothing, so it is drawn only
 * above the wall or roof that ends it. On a flat map nothing can rise into it. */
static ALWAYS_INLINE void narrow(Window *window, const Edge *edge, const int32_t rows[MARK_COUNT],
                                 bool last)
{
    const float eye = window->scene->lens.eye;
    if ((edge->ends_floor || last) && edge->floor < eye) {
        flat_below(window, rows[MARK_FLOOR], edge->floor);
    }
    if ((edge->ends_ceiling || last) && edge->sky == NULL && edge->ceiling > eye) {
        flat_above(window, rows[MARK_CEILING], edge->ceiling, NULL);
    }
    if (edge->kind == EDGE_STEP && edge->lower != NULL) {
        slice_below(window, rows[MARK_LOWER]);
    }
    if (edge->sky != NULL && (edge->next_sky == NULL || window->scene->world->grid.flat)) {
        flat_above(window, int_min(rows[MARK_CEILING], rows[MARK_UPPER]), 0, edge->sky);
    }
    if (edge->kind == EDGE_WALL) {
        slice_above(window, edge->upper != edge->lower ? rows[MARK_LOWER] : 0);
        slice_below(window, 0);
    } else if (edge->upper != NULL) {
        slice_above(window, rows[MARK_UPPER]);
    }
}

/* Grates stand before the rest, each in a layer of its own. */
static void add_grate(const Window *window, const Edge *edge, const int32_t rows[MARK_COUNT],
                      Slice pair[2])
{
    const int32_t top = int_clamp(rows[MARK_UPPER], window->top, window->bottom);
    const int32_t bottom = int_clamp(rows[MARK_FLOOR], top, window->bottom);
    const int32_t middle =
        edge->upper != edge->lower ? int_clamp(rows[MARK_LOWER], top, bottom) : top;
    pair[0] = slice_of(window, top, middle, true);
    pair[1] = slice_of(window, middle, bottom, false);
}

/* Returns the most flats or slices that it can have. */
static size_t reserve_column(Scene *scene, int32_t edges)
{
    const size_t most = 2 * (size_t)edges + 2;
    if (scene->flat_count + most > scene->flat_capacity ||
        scene->slice_count + most > scene->slice_capacity ||
        scene->narrowing_count + most > scene->narrowing_capacity) {
        scene->flats = memory_reserve(scene->flats, &scene->flat_capacity, scene->flat_count + most,
                                      sizeof(Flat));
        scene->slices = memory_reserve(scene->slices, &scene->slice_capacity,
                                       scene->slice_count + most, sizeof(Slice));
        scene->narrowings = memory_reserve(scene->narrowings, &scene->narrowing_capacity,
                                           scene->narrowing_count + most, sizeof(Narrowing));
    }
    return most;
}

/* first_pixel() of all four marks at once. */
static void find_rows(const Lens *lens, const Edge *edge, float scale, int32_t rows[MARK_COUNT])
{
    typedef float Marks __attribute__((vector_size(sizeof edge->marks)));
    typedef int32_t Rows __attribute__((vector_size(sizeof edge->marks)));
    Marks marks;
    memcpy(&marks, edge->marks, sizeof marks);
    const Marks exact = (lens->horizon - 0.5F) + (lens->eye - marks) * scale;
    const Rows beyond = exact > (float)lens->height;
    const Marks within = (Marks)((Rows)exact & (exact > 0) & ~beyond);
    const Rows whole = __builtin_convertvector(within, Rows);
    const Rows first =
        (whole - (__builtin_convertvector(whole, Marks) < within)) | (beyond & lens->height);
    memcpy(rows, &first, sizeof first);
}

static ALWAYS_INLINE void pass_edges(Window *window, int32_t x, Column *column, Slice grates[][2])
{
    Scene *scene = window->scene;
    const Lens lens = scene->lens;
    const Point ray = lens_ray(&lens, x);
    const int32_t last = scene->hits[x].first + scene->hits[x].count - 1;
    const bool keeps_narrowings = !scene->world->grid.flat;
    for (int32_t i = scene->hits[x].first; i <= last && window->top < window->bottom; i++) {
        const Edge *edge = &scene->edges[i];
        window->edge = i;
        window->depth = edge_depth(edge, ray);
        int32_t rows[MARK_COUNT];
        find_rows(&lens, edge, lens.focal / window->depth, rows);
        if (edge->kind == EDGE_GRATE) {
            add_grate(window, edge, rows, grates[column->grate_count++]);
            continue;
        }
        narrow(window, edge, rows, i == last);
        if (keeps_narrowings && window->top < window->bottom) {
            scene->narrowings[scene->narrowing_count++] =
                (Narrowing){window->depth, (int16_t)window->top, (int16_t)window->bottom,
                            edge->next_floor, edge->next_roof};
        }
    }
    /* What is left is above everything. */
    const Edge *edge = &scene->edges[last];
    flat_above(window, window->bottom, edge->ceiling, edge->next_sky ? edge->next_sky : edge->sky);
}

static void fill_column(Scene *scene, int32_t x)
{
    const size_t most = reserve_column(scene, scene->hits[x].count);
    Flat *flats = scene->flats + scene->flat_count;
    Slice *slices = scene->slices + scene->slice_count;
    Window window = {scene, 0, scene->lens.height, flats, flats + most, slices, slices + most};
    Column column = {(int32_t)scene->flat_count, (int32_t)scene->slice_count,
                     (int32_t)scene->narrowing_count};
    Slice grates[GRATES_MAX][2];
    pass_edges(&window, x, &column, grates);
    assert(window.top == window.bottom && window.upper_flat <= window.lower_flat &&
           window.upper_slice <= window.lower_slice);

    while (window.lower_flat < flats + most) {
        *window.upper_flat++ = *window.lower_flat++;
    }
    while (window.lower_slice < slices + most) {
        *window.upper_slice++ = *window.lower_slice++;
    }
    for (int32_t layer = 0; layer < column.grate_count; layer++) {
        *window.upper_slice++ = grates[layer][0];
        *window.upper_slice++ = grates[layer][1];
    }
    scene->flat_count += (size_t)(window.upper_flat - flats);
    scene->slice_count += (size_t)(window.upper_slice - slices);
    scene->columns[x] = column;
    for (int32_t layer = 0; layer < scene->layer_count; layer++) {
        scene_z_buffer(scene, layer)[x] =
            layer < column.grate_count ? grates[layer][0].depth : window.depth;
    }
}

void scene_fill_z_buffer(Scene *scene)
{
    scene->flat_count = scene->slice_count = scene->narrowing_count = 0;
    for (int32_t x = 0; x < scene->column_count; x++) {
        fill_column(scene, x);
    }
    scene->columns[scene->column_count] = (Column){
        (int32_t)scene->flat_count, (int32_t)scene->slice_count, (int32_t)scene->narrowing_count};
}
