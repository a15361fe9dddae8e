/* The DDA: each column's ray steps from grid line to grid line, noting the edges that it crosses,
 * until a wall stops it or floors and ceilings have closed its view. */
#include "scene/dda.h"

#include "cinderhold/base/memory.h"
#include "scene/edges.h"

/* At most this many columns lie between two rays that are really cast. */
enum { RAY_SPACING = 128 };

/* A ray that has crossed this many edges is over rough ground, where no other will match it. */
enum { ROUGH_EDGES = 20 };

/* Farther than this along either axis, a cell needs no light, nor lends a lamp to one that does. */
enum { FAR_CELLS = LIGHT_WINDOW / 2 + (2 << BLOCK_BITS) };

static Face face_toward(const Dda *dda, bool runs_east)
{
    if (runs_east) {
        return dda->step_y > 0 ? FACE_NORTH : FACE_SOUTH;
    }
    return dda->step_x > 0 ? FACE_WEST : FACE_EAST;
}

static uint64_t bits_of(float high, float low)
{
    const float pair[2] = {high, low};
    uint64_t bits = 0;
    memcpy(&bits, pair, sizeof bits);
    return bits;
}

/* Where the next edge is to be described. */
static Edge *next_edge(const Ray *ray)
{
    Scene *scene = ray->scene;
    if (scene->edge_count == scene->edge_capacity) {
        scene->edges = memory_reserve(scene->edges, &scene->edge_capacity, scene->edge_count + 1,
                                      sizeof(Edge));
    }
    return &scene->edges[scene->edge_count];
}

/* Returns whether nothing beyond the step can be seen. A row is linear in the column, so two rays
 * that are closed by the same two causes are closed all the way between. */
static bool closes_view(Ray *ray, const Edge *edge)
{
    const Lens *lens = &ray->scene->lens;
    const float scale = lens->focal / ray->hits.depth;
    const float *marks = edge->marks;
    const float floor = marks[edge->lower != NULL ? MARK_LOWER : MARK_FLOOR];
    const float roof = edge->upper != NULL ? marks[MARK_UPPER]
                       : edge->sky != NULL ? float_max(marks[MARK_UPPER], marks[MARK_CEILING])
                                           : marks[MARK_CEILING];
    const Limit bottom = {lens->horizon + (lens->eye - floor) * scale, ray->hits.count};
    /* Under an open sky, the most that anything can rise to is the highest ceiling. */
    const bool open = edge->sky != NULL && edge->next_sky != NULL;
    const float highest = open ? cells_of_fixed(ray->scene->world->grid.sky_top) : roof;
    const Limit top = {lens->horizon + (lens->eye - highest) * scale, ray->hits.count};
    ray->bottom = bottom.row < ray->bottom.row ? bottom : ray->bottom;
    ray->top = top.row > ray->top.row ? top : ray->top;
    if (ray->bottom.row + 0.1F > ray->top.row) {
        return false;
    }
    ray_sign(ray, (uint64_t)ray->top.cause << 32 | (uint32_t)ray->bottom.cause);
    return true;
}

static uint64_t signature_of(const Edge *edge)
{
    return bits_of(edge->gap, edge->normal.x + 3 * edge->normal.y) +
           3 * bits_of(edge->marks[MARK_LOWER], edge->marks[MARK_UPPER]) +
           5 * bits_of(edge->origin, edge->ceiling) + 7 * (uintptr_t)edge->lower +
           1021 * (uintptr_t)edge->upper + 65537 * (uintptr_t)edge->next_sky +
           ((uint64_t)edge->other_cell << 50) + ((uint64_t)edge->half << 62);
}

/* Keeps the edge that has just been described. Returns whether the ray ends there. */
static ALWAYS_INLINE bool keep_signed(Ray *ray, const Edge *edge, uint64_t signature)
{
    ray->scene->edge_count++;
    ray->hits.count++;
    ray->hits.depth = edge_depth(edge, ray->dda.ray);
    ray_sign(ray, signature);
    return edge->kind == EDGE_WALL ||
           (edge->kind == EDGE_STEP && (edge->shut || closes_view(ray, edge)));
}

static bool keep_edge(Ray *ray, const Edge *edge)
{
    return keep_signed(ray, edge, signature_of(edge));
}

/* A way into the ray's cell is a face, then come the halves of its cut, and then its grate.
 * Whatever was there before is forgotten, and `is_new` set. */
static ALWAYS_INLINE Threshold *threshold_of(const Ray *ray, uint32_t way, bool *is_new)
{
    const uint32_t place =
        (uint32_t)((ray->dda.y + 1) * 2 * LEVEL_SIDE_MAX + ray->dda.x + 1) * 8 + way;
    const uint64_t key = ray->scene->view_count << 32 | place;
    Threshold *threshold = &ray->scene->thresholds[place * 0x9E3779B1U >> (32 - THRESHOLD_BITS)];
    *is_new = threshold->key != key;
    threshold->key = key;
    return threshold;
}

static void survey_threshold(const Ray *ray, const Crossing *crossing, Half half,
                             Threshold *threshold)
{
    const Scene *scene = ray->scene;
    threshold->far = sector_now(&scene->world->grid, ray->dda.x, ray->dda.y, half, scene->between);
    threshold->half = half;
    threshold->has_edge =
        edge_between(scene, crossing, &ray->sector, &threshold->far, &threshold->edge);
    /* The sky's height makes no edge, but a wall that is seen aslant rises to it. */
    const float plane =
        crossing->normal.x * crossing->point.x + crossing->normal.y * crossing->point.y;
    threshold->signature = threshold->has_edge ? signature_of(&threshold->edge)
                           : threshold->far.ceiling != ray->sector.ceiling
                               ? bits_of(plane, threshold->far.ceiling)
                               : 0;
}

/* Passes into another sector. Returns whether the ray ends there, as do all that follow. */
static ALWAYS_INLINE bool cross(Ray *ray, const Threshold *threshold)
{
    ray->sector = threshold->far;
    ray->half = threshold->half;
    if (!threshold->has_edge) {
        if (threshold->signature != 0) {
            ray_sign(ray, threshold->signature);
        }
        return false;
    }
    *next_edge(ray) = threshold->edge;
    return keep_signed(ray, &threshold->edge, threshold->signature);
}

/* Of a plane on which x is `plane`, or y if it runs east, in the ray's cell. */
static Crossing square_crossing(const Ray *ray, bool runs_east, float plane)
{
    const Dda *dda = &ray->dda;
    return (Crossing){runs_east ? (Point){0, (float)dda->step_y} : (Point){(float)dda->step_x, 0},
                      {plane, plane},
                      face_toward(dda, runs_east),
                      {dda->x, dda->y},
                      ray->half};
}

/* The side of the cell that the ray has just stepped into. */
static bool cross_side(Ray *ray)
{
    const Dda *dda = &ray->dda;
    const bool runs_east = !dda->crossed_x;
    bool is_new = false;
    Threshold *threshold = threshold_of(ray, face_toward(dda, runs_east), &is_new);
    if (is_new) {
        const int32_t plane = runs_east ? dda->y + (dda->step_y < 0) : dda->x + (dda->step_x < 0);
        Crossing crossing = square_crossing(ray, runs_east, (float)plane);
        crossing.cell.x -= runs_east ? 0 : dda->step_x;
        crossing.cell.y -= runs_east ? dda->step_y : 0;
        const CellKind cut = cut_of_cell(&ray->scene->world->grid, dda->x, dda->y);
        const Half half = cut == CELL_FLOOR ? HALF_WEST : half_with_edge(cut, crossing.face);
        survey_threshold(ray, &crossing, half, threshold);
    }
    return cross(ray, threshold);
}

/* A ray crosses the diagonal if it leaves by an edge of the other half. */
static bool meets_cut(Ray *ray)
{
    const Dda *dda = &ray->dda;
    const CellKind cut = cut_of_cell(&ray->scene->world->grid, dda->x, dda->y);
    const Face entry_of_next = face_toward(dda, !(dda->next_x < dda->next_y));
    const Half half = half_with_edge(cut, face_opposite(entry_of_next));
    if (half == ray->half) {
        return false;
    }
    bool is_new = false;
    Threshold *threshold = threshold_of(ray, FACE_COUNT + (uint32_t)half, &is_new);
    if (is_new) {
        const Crossing crossing = {cut_normal(cut, half),
                                   {(float)dda->x + 0.5F, (float)dda->y + 0.5F},
                                   half == HALF_EAST ? FACE_WEST : FACE_EAST,
                                   {dda->x, dda->y},
                                   ray->half};
        survey_threshold(ray, &crossing, half, threshold);
    }
    return cross(ray, threshold);
}

/* Describes the plane through the middle of the ray's cell, if the ray crosses it there. */
static Edge *meets_panel(Ray *ray, bool runs_east)
{
    const Scene *scene = ray->scene;
    const Dda *dda = &ray->dda;
    const float plane = (float)(runs_east ? dda->y : dda->x) + 0.5F;
    const float depth =
        runs_east ? (plane - scene->lens.y) / dda->ray.y : (plane - scene->lens.x) / dda->ray.x;
    if (depth <= dda->entered || depth > float_min(dda->next_x, dda->next_y)) {
        /* It is thin enough to hide between two rays that pass on either side. */
        ray_sign(ray, depth <= dda->entered ? 1 : 2);
        return NULL;
    }
    const Crossing crossing = square_crossing(ray, runs_east, plane);
    Edge *edge = next_edge(ray);
    edge_of_panel(scene, &crossing, &ray->sector, scene_look(scene, dda->x, dda->y), edge);
    return edge;
}

static void meet_grate(Ray *ray)
{
    bool is_new = false;
    Threshold *threshold = threshold_of(ray, FACE_COUNT + HALF_COUNT, &is_new);
    if (is_new) {
        threshold->runs_east =
            level_panel_runs_east(ray->scene->world->grid.level, ray->dda.x, ray->dda.y);
    }
    const Edge *edge = meets_panel(ray, threshold->runs_east);
    if (edge != NULL) {
        ray->grate_count++;
        keep_edge(ray, edge);
    }
}

static bool meets_door(Ray *ray)
{
    const Scene *scene = ray->scene;
    const Door *door = grid_door(&scene->world->grid, ray->dda.x, ray->dda.y);
    const Leaves leaves = door_leaves(door, scene->between);
    Edge *edge = !leaves.gone ? meets_panel(ray, door->runs_east) : NULL;
    if (edge == NULL) {
        return false;
    }
    const float depth = edge_depth(edge, ray->dda.ray);
    const float along = door->runs_east ? scene->lens.x + ray->dda.ray.x * depth
                                        : scene->lens.y + ray->dda.ray.y * depth;
    const float from_middle = along - leaves.middle;
    edge->origin =
        (from_middle < 0 ? -leaves.slid : leaves.slid) * (edge->normal.x - edge->normal.y);
    return fabsf(from_middle) >= leaves.slid && keep_edge(ray, edge);
}

static bool meets_pushwall(Ray *ray)
{
    const Scene *scene = ray->scene;
    const Dda *dda = &ray->dda;
    const PushWall *wall = grid_pushwall(&scene->world->grid, dda->x, dda->y);
    if (wall == NULL) {
        return false;
    }
    const Vec2 toward = face_step(wall->toward);
    const float slid =
        float_max((float)wall->slid_tics - 1 + scene->between, 0) / PUSHWALL_CELL_TICS;
    const Point corner = {(float)wall->x + slid * (float)toward.x,
                          (float)wall->y + slid * (float)toward.y};
    const Point side = {corner.x + (float)(dda->step_x < 0), corner.y + (float)(dda->step_y < 0)};
    const float depth_x = (side.x - scene->lens.x) / dda->ray.x;
    const float depth_y = (side.y - scene->lens.y) / dda->ray.y;
    const float enters = float_max(depth_x, depth_y);
    const float leaves =
        float_min(depth_x + fabsf(dda->per_cell.x), depth_y + fabsf(dda->per_cell.y));
    if (enters <= 0 || enters > leaves || enters > float_min(dda->next_x, dda->next_y)) {
        return false;
    }
    const bool runs_east = depth_y > depth_x;
    const Crossing crossing = square_crossing(ray, runs_east, runs_east ? side.y : side.x);
    Edge *edge = next_edge(ray);
    edge_of_panel(scene, &crossing, &ray->sector,
                  &scene->visuals->looks.all[scene->world->grid.level->cells[wall->home]], edge);
    edge->origin = edge->normal.x * corner.y - edge->normal.y * corner.x;
    return keep_edge(ray, edge);
}

/* Looks at what stands inside the ray's cell. */
static bool meets_fixture(Ray *ray, CellMask blocks)
{
    if (blocks & BLOCK_GRATE && ray->grate_count < GRATES_MAX) {
        meet_grate(ray);
    }
    return (blocks & BLOCK_CUT && meets_cut(ray)) || (blocks & BLOCK_DOOR && meets_door(ray)) ||
           (blocks & BLOCK_MOVING && meets_pushwall(ray));
}

/* Steps into the next cell, and on through any that are near, bare and just like this one. */
static void step_to_change(Ray *ray)
{
    Scene *scene = ray->scene;
    const Grid *grid = &scene->world->grid;
    const uint16_t *styles = grid->level->cells;
    const Sky *const *skies = scene->visuals->skies;
    Dda dda = ray->dda;
    const CellIndex first = dda.y * grid->width + dda.x;
    const float until = is_bare(grid, first) ? ray->far : -1;
    for (dda_step(&dda); dda.entered <= until && grid_contains(grid, dda.x, dda.y);
         dda_step(&dda)) {
        const CellIndex cell = dda.y * grid->width + dda.x;
        if (!openings_equal(grid->openings[cell], grid->openings[first]) || !is_bare(grid, cell) ||
            skies[styles[cell]] != skies[styles[first]]) {
            break;
        }
        reach_cell(scene, dda.x, dda.y);
    }
    ray->dda = dda;
}

static void note_far_cells(Scene *scene, const Ray *ray)
{
    const Point way = ray->dda.ray;
    scene->far_cells = cells_including(cells_including(scene->far_cells, ray->dda.x, ray->dda.y),
                                       (int32_t)(scene->lens.x + way.x * ray->far),
                                       (int32_t)(scene->lens.y + way.y * ray->far));
}

/* Beyond the grid is wall, so every ray ends. */
static void cast_ray(Scene *scene, int32_t column)
{
    const Grid *grid = &scene->world->grid;
    Ray ray = {.scene = scene,
               .dda = dda_begin(&scene->lens, column),
               .sector = scene->home,
               .half = scene->home_half,
               .hits = {.first = (int32_t)scene->edge_count},
               .bottom = {(float)scene->lens.height},
               .tract_bits = TRACT_BITS_MIN};
    const float pace = float_max(fabsf(ray.dda.ray.x), fabsf(ray.dda.ray.y));
    ray.far = scene->every_ray ? INFINITY : FAR_CELLS / pace;
    /* Beside a ray that was too long to share, this one will hardly be shared either. */
    const int32_t rough_edges = scene->every_ray                            ? INT32_MAX
                                : scene->last_depth > scene->lens.focal / 4 ? 1
                                                                            : ROUGH_EDGES;
    do {
        const CellMask blocks = grid_blocks(grid, ray.dda.x, ray.dda.y);
        if (ray.dda.entered <= ray.far) {
            reach_cell(scene, ray.dda.x, ray.dda.y);
        }
        if (blocks != 0 && meets_fixture(&ray, blocks)) {
            break;
        }
        const CellIndex cell = ray.dda.y * grid->width + ray.dda.x;
        step_to_change(&ray);
        if ((ray.hits.count >= rough_edges || ray.dda.entered > ray.far) && is_bare(grid, cell)) {
            ray_pass_open_ground(&ray, cell);
        }
    } while (!cross_side(&ray));
    if (ray.dda.entered > ray.far) {
        note_far_cells(scene, &ray);
    }
    scene->last_depth = ray.hits.depth;
    scene->hits[column] = ray.hits;
    scene->layer_count = int_max(scene->layer_count, ray.grate_count + 1);
}

/* Whatever lies between two rays that are less than half a cell apart touches one of them. So if
 * they crossed the same planes, then so does every ray between. */
static bool share_hits(Scene *scene, int32_t left, int32_t right)
{
    const RayHits hits = scene->hits[left];
    const RayHits other = scene->hits[right];
    const float apart = (float)(right - left) * float_max(hits.depth, other.depth);
    if (hits.signature != other.signature || hits.count != other.count ||
        apart > scene->lens.focal / 2) {
        return false;
    }
    for (int32_t i = 0; i < hits.count; i++) {
        Edge *edge = &scene->edges[hits.first + i];
        const Edge *twin = &scene->edges[other.first + i];
        edge->first_cell = (int16_t)int_min(edge->first_cell, twin->first_cell);
        edge->last_cell = (int16_t)int_max(edge->last_cell, twin->last_cell);
    }
    for (int32_t column = left + 1; column < right; column++) {
        scene->hits[column] = hits;
    }
    scene->hits[right].first = hits.first;
    if ((size_t)other.first + (size_t)other.count == scene->edge_count) {
        scene->edge_count = (size_t)other.first;
    }
    return true;
}

static void cast_between(Scene *scene, int32_t left, int32_t right)
{
    if ((scene->every_ray || !share_hits(scene, left, right)) && right - left > 1) {
        const int32_t middle = (left + right) / 2;
        cast_ray(scene, middle);
        cast_between(scene, left, middle);
        cast_between(scene, middle, right);
    }
}

void scene_cast_rays(Scene *scene)
{
    const int32_t last = scene->column_count - 1;
    scene->view_count++;
    scene->edge_count = 0;
    scene->layer_count = 1;
    scene->last_depth = 0;
    scene->far_cells = (CellRange){LEVEL_SIDE_MAX, LEVEL_SIDE_MAX, NONE, NONE};
    cast_ray(scene, 0);
    for (int32_t left = 0; left < last; left += RAY_SPACING) {
        const int32_t right = int_min(left + RAY_SPACING, last);
        cast_ray(scene, right);
        cast_between(scene, left, right);
    }
}
