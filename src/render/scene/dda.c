/* The DDA: each column's ray steps from grid line to grid line until a wall stops it. */
#include "scene/scene.h"

/* At most this many columns lie between two rays that are really cast. */
enum { RAY_SPACING = 16 };

/* A ray on its way from cell to cell. Depths are along the camera's direction, so that walls are
 * not bent. */
typedef struct {
    Point ray;
    int32_t x, y, step_x, step_y;
    float next_x, next_y, across_x, across_y; /* depths to the next grid lines, and between them */
    float entered;                            /* the depth at which it came into this cell */
    bool crossed_x;                           /* through its west or east side */
} Dda;

/* Far from zero, so that dividing by it is safe. */
static float away_from_zero(float value)
{
    return value < 0 ? float_min(value, -1e-9F) : float_max(value, 1e-9F);
}

static Dda dda_begin(const Lens *lens, int32_t column)
{
    const Point ray = lens_ray(lens, column);
    Dda dda = {.ray = {away_from_zero(ray.x), away_from_zero(ray.y)},
               .x = (int32_t)lens->x,
               .y = (int32_t)lens->y,
               .step_x = ray.x < 0 ? -1 : 1,
               .step_y = ray.y < 0 ? -1 : 1};
    dda.across_x = fabsf(1 / dda.ray.x);
    dda.across_y = fabsf(1 / dda.ray.y);
    dda.next_x = fabsf((float)(dda.x + (ray.x >= 0)) - lens->x) * dda.across_x;
    dda.next_y = fabsf((float)(dda.y + (ray.y >= 0)) - lens->y) * dda.across_y;
    return dda;
}

static void dda_step(Dda *dda)
{
    dda->crossed_x = dda->next_x < dda->next_y;
    if (dda->crossed_x) {
        dda->entered = dda->next_x;
        dda->next_x += dda->across_x;
        dda->x += dda->step_x;
    } else {
        dda->entered = dda->next_y;
        dda->next_y += dda->across_y;
        dda->y += dda->step_y;
    }
}

static Face face_toward(const Dda *dda, bool runs_east)
{
    if (runs_east) {
        return dda->step_y > 0 ? FACE_NORTH : FACE_SOUTH;
    }
    return dda->step_x > 0 ? FACE_WEST : FACE_EAST;
}

/* In the dda's cell. Its texture runs to the viewer's right, so that none is mirrored. */
static Facet facet_of(const Scene *scene, const Dda *dda, bool runs_east, float plane, FaceArt art)
{
    const int32_t cell = runs_east ? dda->y : dda->x;
    const int32_t step = runs_east ? dda->step_y : dda->step_x;
    const int32_t line = (int32_t)((plane - (float)cell) * LIGHT_STEPS + 0.5F) - step;
    return (Facet){.lower = texture_at_tic(art.lower, scene->world->tic),
                   .upper = texture_at_tic(art.upper, scene->world->tic),
                   .runs_east = runs_east,
                   .plane = plane,
                   .direction = (float)(runs_east ? -step : step),
                   .cell_x = dda->x,
                   .cell_y = dda->y,
                   .light_line = int_clamp(line, 0, LIGHT_STEPS)};
}

static const StyleArt *pushwall_style(const Scene *scene, const PushWall *wall)
{
    return &scene->visuals->styles[scene->world->level->cells[wall->home]];
}

static FaceArt wall_art(const Scene *scene, int32_t x, int32_t y, Face face)
{
    const World *world = scene->world;
    const CellKind kind = level_cell(world->level, x, y)->kind;
    FaceArt art = level_visuals_style(scene->visuals, world->level, x, y)->faces[face];
    if (kind == CELL_SWITCH || kind == CELL_EXIT) {
        art.lower = grid_switch_thrown(&world->grid, x, y) ? art.on : art.lower;
    } else if (kind != CELL_WALL && kind != CELL_OUTSIDE) {
        const PushWall *pushed = grid_pushwall(&world->grid, x, y);
        art = pushed != NULL ? pushwall_style(scene, pushed)->faces[face] : art;
    }
    return art;
}

/* The side of the wall that the dda has just stepped into. */
static Facet wall_facet(const Scene *scene, const Dda *dda)
{
    const bool runs_east = !dda->crossed_x;
    const int32_t from_x = dda->x - (runs_east ? 0 : dda->step_x);
    const int32_t from_y = dda->y - (runs_east ? dda->step_y : 0);
    FaceArt art = wall_art(scene, dda->x, dda->y, face_toward(dda, runs_east));
    const Texture *track =
        level_visuals_style(scene->visuals, scene->world->level, from_x, from_y)->track;
    if (track != NULL && grid_blocks(&scene->world->grid, from_x, from_y) & BLOCK_DOOR) {
        art = (FaceArt){track, track, track};
    }
    const int32_t plane = runs_east ? int_max(from_y, dda->y) : int_max(from_x, dda->x);
    Facet facet = facet_of(scene, dda, runs_east, (float)plane, art);
    facet.cell_x = from_x;
    facet.cell_y = from_y;
    facet.light_line = (plane - (runs_east ? from_y : from_x)) * LIGHT_STEPS;
    return facet;
}

/* Whether the ray crosses the middle of its cell, and where along it. */
static bool meets_panel(const Scene *scene, const Dda *dda, bool runs_east, Facet *facet,
                        float *along)
{
    const Lens *lens = &scene->lens;
    const float plane = (float)(runs_east ? dda->y : dda->x) + 0.5F;
    const float depth = runs_east ? (plane - lens->y) / dda->ray.y : (plane - lens->x) / dda->ray.x;
    if (depth <= dda->entered || depth > float_min(dda->next_x, dda->next_y)) {
        return false;
    }
    const StyleArt *style =
        level_visuals_style(scene->visuals, scene->world->level, dda->x, dda->y);
    *facet = facet_of(scene, dda, runs_east, plane, style->faces[face_toward(dda, runs_east)]);
    *along = runs_east ? lens->x + dda->ray.x * depth : lens->y + dda->ray.y * depth;
    return true;
}

static bool meets_door(const Scene *scene, const Dda *dda, Facet *facet)
{
    const Door *door = grid_door(&scene->world->grid, dda->x, dda->y);
    float along = 0;
    if (door == NULL || !meets_panel(scene, dda, door->runs_east, facet, &along)) {
        return false;
    }
    const int32_t first = door->runs_east ? door->cells.x0 : door->cells.y0;
    const int32_t last = door->runs_east ? door->cells.x1 : door->cells.y1;
    const float half_width = (float)(last + 1 - first) / 2;
    const float opened =
        float_mix((float)door->previous_opened, (float)door->opened, scene->between);
    const float slid = half_width * opened / DOOR_SLIDE_TICS;
    const float from_middle = along - ((float)first + half_width);
    facet->origin = from_middle < 0 ? -slid : slid;
    return opened < DOOR_SLIDE_TICS && fabsf(from_middle) >= slid;
}

static bool meets_pushwall(const Scene *scene, const Dda *dda, Facet *facet)
{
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
    const float leaves = float_min(depth_x + dda->across_x, depth_y + dda->across_y);
    if (enters <= 0 || enters > leaves || enters > float_min(dda->next_x, dda->next_y)) {
        return false;
    }
    const bool runs_east = depth_y > depth_x;
    *facet = facet_of(scene, dda, runs_east, runs_east ? side.y : side.x,
                      pushwall_style(scene, wall)->faces[face_toward(dda, runs_east)]);
    facet->origin = runs_east ? corner.x : corner.y;
    return true;
}

/* Looks at what stands inside the dda's cell. Returns whether that stops the ray. */
static bool meets_fixture(const Scene *scene, const Dda *dda, CellMask blocks, RayHits *hits)
{
    Facet *facet = &hits->facets[hits->grate_count];
    if (blocks & BLOCK_GRATE && hits->grate_count < GRATES_MAX) {
        const bool runs_east = level_panel_runs_east(scene->world->level, dda->x, dda->y);
        float along = 0;
        hits->grate_count += meets_panel(scene, dda, runs_east, facet, &along);
        return false;
    }
    return (blocks & BLOCK_DOOR && meets_door(scene, dda, facet)) ||
           (blocks & BLOCK_MOVING && meets_pushwall(scene, dda, facet));
}

/* Beyond the grid is wall, so every ray ends. The camera's own cell is never a wall to it. */
static void cast_ray(Scene *scene, int32_t column)
{
    const Grid *grid = &scene->world->grid;
    RayHits *hits = &scene->hits_store[scene->hits_count++];
    scene->column_hits[column] = hits;
    hits->grate_count = 0;
    Dda dda = dda_begin(&scene->lens, column);
    CellMask blocks = grid_blocks(grid, dda.x, dda.y);
    do {
        block_set_add(&scene->reached, dda.x >> BLOCK_BITS, dda.y >> BLOCK_BITS);
        lighting_need(&scene->lighting, dda.x, dda.y);
        if (blocks != 0 && meets_fixture(scene, &dda, blocks, hits)) {
            return;
        }
        dda_step(&dda);
        blocks = grid_blocks(grid, dda.x, dda.y);
    } while (!(blocks & BLOCK_WALL));
    hits->facets[hits->grate_count] = wall_facet(scene, &dda);
}

static bool same_hits(const RayHits *a, const RayHits *b)
{
    bool same = a->grate_count == b->grate_count;
    for (int32_t i = 0; same && i <= a->grate_count; i++) {
        const Facet *one = &a->facets[i];
        const Facet *other = &b->facets[i];
        same = one->cell_x == other->cell_x && one->cell_y == other->cell_y &&
               one->runs_east == other->runs_east && one->plane == other->plane &&
               one->origin == other->origin;
    }
    return same;
}

/* Two rays that end on one facet enclose less than a cell's width, where nothing can hide. */
static void cast_between(Scene *scene, int32_t left, int32_t right)
{
    if (right - left < 2) {
        return;
    }
    if (!scene->every_ray && same_hits(scene->column_hits[left], scene->column_hits[right])) {
        for (int32_t column = left + 1; column < right; column++) {
            scene->column_hits[column] = scene->column_hits[left];
        }
        return;
    }
    const int32_t middle = (left + right) / 2;
    cast_ray(scene, middle);
    cast_between(scene, left, middle);
    cast_between(scene, middle, right);
}

void scene_cast_rays(Scene *scene)
{
    const int32_t last = scene->columns - 1;
    scene->hits_count = 0;
    cast_ray(scene, 0);
    for (int32_t left = 0; left < last; left += RAY_SPACING) {
        const int32_t right = int_min(left + RAY_SPACING, last);
        cast_ray(scene, right);
        cast_between(scene, left, right);
    }
}
