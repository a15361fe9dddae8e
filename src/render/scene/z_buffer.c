/* The per-column float z-buffer, and what fills each column's rows.
 *
 * A column starts with a window of all its rows. Each edge that its ray crossed takes from that the
 * floor and ceiling before it and any side that faces the camera. The depth at which the window
 * closes goes in the z-buffer, and each narrowing before then is kept for the sprite pass.
 *
 * Neighbours that crossed the same edges go through them together, as vectors. */
#include "cinderhold/base/memory.h"
#include "loops.h"
#include "scene/scene.h"

enum { ABREAST = 8 };

/* One for each of the columns abreast. */
typedef int16_t Rows __attribute__((vector_size(ABREAST * sizeof(int16_t))));

typedef struct {
    float of[ABREAST];
} Depths;

/* A flat, a slice or a narrowing of each of those columns. Some may have no rows. */
struct Piece {
    Rows top, bottom;
    union {
        Depths depth;
        Flat flat;
    };
    int32_t edge;
    bool upper;
};

typedef struct Piece Piece;

/* Pieces are found from both ends of a column inward, and stacked likewise. */
typedef struct {
    Piece *first, *upper, *lower, *end;
} Pile;

typedef struct {
    Rows top, bottom;
    Depths depth; /* of the present edge */
    int32_t edge;
    Pile flats, slices, narrowings;
    Piece (*grates)[3]; /* the window there, and then the two slices */
    int32_t grate_count;
} Window;

static ALWAYS_INLINE Rows rows_within(Rows rows, Rows top, Rows bottom)
{
    const Rows low = rows + ((top - rows) & (rows < top));
    return low + ((bottom - low) & (low > bottom));
}

static ALWAYS_INLINE bool rows_differ(Rows a, Rows b)
{
    typedef uint64_t Words __attribute__((vector_size(sizeof(Rows))));
    const Words difference = (Words)(a ^ b);
    return (difference[0] | difference[1]) != 0;
}

/* Takes the window's rows above `row`. Null if no column has any. */
static ALWAYS_INLINE Piece *take_above(Window *window, Pile *pile, Rows row)
{
    const Rows top = window->top;
    window->top = rows_within(row, top, window->bottom);
    pile->upper->top = top;
    pile->upper->bottom = window->top;
    return rows_differ(top, window->top) ? pile->upper++ : NULL;
}

static ALWAYS_INLINE Piece *take_below(Window *window, Pile *pile, Rows row)
{
    const Rows bottom = window->bottom;
    window->bottom = rows_within(row, window->top, bottom);
    pile->lower[-1].top = window->bottom;
    pile->lower[-1].bottom = bottom;
    return rows_differ(bottom, window->bottom) ? --pile->lower : NULL;
}

static ALWAYS_INLINE void make_flat(Piece *piece, float height, const Sky *sky)
{
    if (piece != NULL) {
        piece->flat = (Flat){.height = sky != NULL ? 0 : height, .sky = sky};
    }
}

static ALWAYS_INLINE void make_slice(Piece *piece, const Window *window, bool upper)
{
    if (piece != NULL) {
        piece->depth = window->depth;
        piece->edge = window->edge;
        piece->upper = upper;
    }
}

/* Where one edge is in each column. */
typedef struct {
    float scale[ABREAST]; /* rows to a cell */
    Rows bottom;
    float eye, height, below_horizon;
} Sight;

/* As first_pixel(). Counted from the bottom, rounding up is truncation. */
static ALWAYS_INLINE Rows rows_at(const Sight *sight, float mark)
{
    int16_t ups[ABREAST];
    KEEP_AS_LOOP
    for (int32_t i = 0; i < ABREAST; i++) {
        const float up = sight->below_horizon + (mark - sight->eye) * sight->scale[i];
        ups[i] = (int16_t)(int32_t)float_clamp(up, 0, sight->height);
    }
    Rows rows;
    memcpy(&rows, ups, sizeof rows);
    return sight->bottom - rows;
}

/* The last edge of a ray ends both flats, whatever it is. A sky hides nothing, so it is drawn only
 * above the wall or roof that ends it. On a flat map nothing can rise into it. */
static ALWAYS_INLINE void narrow(Window *window, const Edge *edge, const Sight *sight, bool last,
                                 bool flat_map)
{
    const float *marks = edge->marks;
    Pile *flats = &window->flats;
    Pile *slices = &window->slices;
    if ((edge->ends_floor || last) && edge->floor < sight->eye) {
        make_flat(take_below(window, flats, rows_at(sight, marks[MARK_FLOOR])), edge->floor, NULL);
    }
    if ((edge->ends_ceiling || last) && edge->sky == NULL && edge->ceiling > sight->eye) {
        make_flat(take_above(window, flats, rows_at(sight, marks[MARK_CEILING])), edge->ceiling,
                  NULL);
    }
    if (edge->kind == EDGE_STEP && edge->lower != NULL) {
        make_slice(take_below(window, slices, rows_at(sight, marks[MARK_LOWER])), window, false);
    }
    if (edge->sky != NULL && (edge->next_sky == NULL || flat_map)) {
        const float top = float_max(marks[MARK_CEILING], marks[MARK_UPPER]);
        make_flat(take_above(window, flats, rows_at(sight, top)), 0, edge->sky);
    }
    if (edge->upper != NULL && (edge->kind != EDGE_WALL || edge->upper != edge->lower)) {
        const float bottom = marks[edge->kind == EDGE_WALL ? MARK_LOWER : MARK_UPPER];
        make_slice(take_above(window, slices, rows_at(sight, bottom)), window, true);
    }
    if (edge->kind == EDGE_WALL) {
        make_slice(take_below(window, slices, window->top), window, false);
    }
}

static ALWAYS_INLINE Piece piece_of(const Window *window, Rows top, Rows bottom, bool upper)
{
    return (Piece){top, bottom, {window->depth}, window->edge, upper};
}

/* Grates stand before the rest, each in a layer of its own. */
static ALWAYS_INLINE void add_grate(Window *window, const Edge *edge, const Sight *sight)
{
    const float *marks = edge->marks;
    const Rows top = rows_within(rows_at(sight, marks[MARK_UPPER]), window->top, window->bottom);
    const Rows bottom = rows_within(rows_at(sight, marks[MARK_FLOOR]), top, window->bottom);
    const Rows middle = edge->upper != edge->lower
                            ? rows_within(rows_at(sight, marks[MARK_LOWER]), top, bottom)
                            : top;
    Piece *pieces = window->grates[window->grate_count++];
    pieces[0] = piece_of(window, window->top, window->bottom, false);
    pieces[1] = piece_of(window, top, middle, true);
    pieces[2] = piece_of(window, middle, bottom, false);
}

static ALWAYS_INLINE void pass_edges(Window *window, const Scene *scene, int32_t x, int32_t count)
{
    const Lens *lens = &scene->lens;
    const int32_t last = scene->hits[x].first + scene->hits[x].count - 1;
    const bool flat_map = scene->world->grid.flat;
    Sight sight = {.bottom = window->bottom,
                   .eye = lens->eye,
                   .height = (float)lens->height,
                   .below_horizon = (float)lens->height + 0.5F - lens->horizon};
    float ray_x[ABREAST];
    float ray_y[ABREAST];
    KEEP_AS_LOOP
    for (int32_t i = 0; i < ABREAST; i++) {
        const Point ray = lens_ray(lens, x + int_min(i, count - 1));
        ray_x[i] = ray.x;
        ray_y[i] = ray.y;
    }
    for (window->edge = scene->hits[x].first;
         window->edge <= last && rows_differ(window->top, window->bottom); window->edge++) {
        const Edge *edge = &scene->edges[window->edge];
        KEEP_AS_LOOP
        for (int32_t i = 0; i < ABREAST; i++) {
            const float depth = edge_depth(edge, (Point){ray_x[i], ray_y[i]});
            window->depth.of[i] = depth;
            sight.scale[i] = lens->focal / depth;
        }
        if (edge->kind == EDGE_GRATE) {
            add_grate(window, edge, &sight);
            continue;
        }
        narrow(window, edge, &sight, window->edge == last, flat_map);
        if (!flat_map && rows_differ(window->top, window->bottom)) {
            *window->narrowings.upper++ = piece_of(window, window->top, window->bottom, false);
        }
    }
    /* What is left is above everything. */
    const Edge *edge = &scene->edges[last];
    make_flat(take_above(window, &window->flats, window->bottom), edge->ceiling,
              edge->next_sky != NULL ? edge->next_sky : edge->sky);
}

static ALWAYS_INLINE bool has_rows(const Piece *piece, int32_t lane)
{
    return piece->top[lane] < piece->bottom[lane];
}

static ALWAYS_INLINE Slice slice_of(const Piece *piece, int32_t lane)
{
    return (Slice){piece->top[lane], piece->bottom[lane], piece->depth.of[lane], piece->edge,
                   piece->upper};
}

/* Each piece is written, and then kept only if it has rows. */
static ALWAYS_INLINE void fill_column(Scene *scene, const Window *window, int32_t x, int32_t lane)
{
    Column column = {(int32_t)scene->flat_count, (int32_t)scene->slice_count,
                     (int32_t)scene->narrowing_count};
    Flat *flat = scene->flats + scene->flat_count;
    for (const Piece *piece = window->flats.first; piece < window->flats.upper; piece++) {
        *flat = (Flat){piece->top[lane], piece->bottom[lane], piece->flat.height, piece->flat.sky};
        flat += has_rows(piece, lane);
    }
    Slice *slice = scene->slices + scene->slice_count;
    for (const Piece *piece = window->slices.first; piece < window->slices.upper; piece++) {
        *slice = slice_of(piece, lane);
        slice += has_rows(piece, lane);
    }
    Narrowing *narrowing = scene->narrowings + scene->narrowing_count;
    const Piece *open = window->narrowings.first;
    for (; open < window->narrowings.upper && has_rows(open, lane); open++) {
        *narrowing++ =
            (Narrowing){open->depth.of[lane], open->top[lane], open->bottom[lane], open->edge};
    }
    const float closed_at =
        open < window->narrowings.upper ? open->depth.of[lane] : window->depth.of[lane];
    for (; column.grate_count < window->grate_count &&
           has_rows(window->grates[column.grate_count], lane);
         column.grate_count++) {
        *slice++ = slice_of(&window->grates[column.grate_count][1], lane);
        *slice++ = slice_of(&window->grates[column.grate_count][2], lane);
    }
    scene->flat_count = (size_t)(flat - scene->flats);
    scene->slice_count = (size_t)(slice - scene->slices);
    scene->narrowing_count = (size_t)(narrowing - scene->narrowings);
    scene->columns[x] = column;
    for (int32_t layer = 0; layer < scene->layer_count; layer++) {
        scene_z_buffer(scene, layer)[x] =
            layer < column.grate_count ? window->grates[layer][0].depth.of[lane] : closed_at;
    }
}

/* For `count` columns with `most` of each kind of piece. */
static void reserve_pieces(Scene *scene, size_t most, size_t count)
{
    const size_t more = most * count;
    if (scene->flat_count + more > scene->flat_capacity ||
        scene->slice_count + more > scene->slice_capacity ||
        scene->narrowing_count + more > scene->narrowing_capacity ||
        3 * most > scene->piece_capacity) {
        scene->flats = memory_reserve(scene->flats, &scene->flat_capacity, scene->flat_count + more,
                                      sizeof(Flat));
        scene->slices = memory_reserve(scene->slices, &scene->slice_capacity,
                                       scene->slice_count + more, sizeof(Slice));
        scene->narrowings = memory_reserve(scene->narrowings, &scene->narrowing_capacity,
                                           scene->narrowing_count + more, sizeof(Narrowing));
        scene->pieces = memory_reserve(scene->pieces, &scene->piece_capacity,
                                       3 * (most + LEVEL_SIDE_MAX), sizeof(Piece));
    }
}

static Pile pile_at(Piece *first, size_t room)
{
    return (Pile){first, first, first + room, first + room};
}

/* Its pieces then run from `first` to `upper`, and down the screen. */
static ALWAYS_INLINE void close_pile(Pile *pile)
{
    while (pile->lower < pile->end) {
        *pile->upper++ = *pile->lower++;
    }
}

static void fill_columns(Scene *scene, int32_t x, int32_t count)
{
    const size_t most = 2 * (size_t)scene->hits[x].count + 3;
    reserve_pieces(scene, most, (size_t)count);
    Piece grates[GRATES_MAX][3];
    Window window = {.bottom = (Rows){0} + (int16_t)scene->lens.height,
                     .flats = pile_at(scene->pieces, most),
                     .slices = pile_at(scene->pieces + most, most),
                     .narrowings = pile_at(scene->pieces + 2 * most, most),
                     .grates = grates};
    pass_edges(&window, scene, x, count);
    close_pile(&window.flats);
    close_pile(&window.slices);
    for (int32_t lane = 0; lane < count; lane++) {
        fill_column(scene, &window, x + lane, lane);
    }
}

void scene_fill_z_buffer(Scene *scene)
{
    scene->flat_count = scene->slice_count = scene->narrowing_count = 0;
    for (int32_t x = 0, end = 0; x < scene->column_count; x = end) {
        const int32_t limit = int_min(x + ABREAST, scene->column_count);
        do {
            end++;
        } while (end < limit && scene->hits[end].first == scene->hits[x].first);
        fill_columns(scene, x, end - x);
    }
    scene->columns[scene->column_count] = (Column){
        (int32_t)scene->flat_count, (int32_t)scene->slice_count, (int32_t)scene->narrowing_count};
}
