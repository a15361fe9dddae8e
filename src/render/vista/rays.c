#include "vista/vista.h"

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
} Walker;

/* Far from zero, so that dividing by it is safe. */
static float away_from_zero(float value)
{
    return value < 0 ? float_min(value, -1e-9F) : float_max(value, 1e-9F);
}

static Walker walker_begin(const Lens *lens, int32_t column)
{
    const Point ray = lens_ray(lens, column);
    Walker walker = {.ray = {away_from_zero(ray.x), away_from_zero(ray.y)},
                     .x = (int32_t)lens->x,
                     .y = (int32_t)lens->y,
                     .step_x = ray.x < 0 ? -1 : 1,
                     .step_y = ray.y < 0 ? -1 : 1};
    walker.across_x = fabsf(1 / walker.ray.x);
    walker.across_y = fabsf(1 / walker.ray.y);
    walker.next_x = fabsf((float)(walker.x + (ray.x >= 0)) - lens->x) * walker.across_x;
    walker.next_y = fabsf((float)(walker.y + (ray.y >= 0)) - lens->y) * walker.across_y;
    return walker;
}

static void walker_step(Walker *walker)
{
    walker->crossed_x = walker->next_x < walker->next_y;
    if (walker->crossed_x) {
        walker->entered = walker->next_x;
        walker->next_x += walker->across_x;
        walker->x += walker->step_x;
    } else {
        walker->entered = walker->next_y;
        walker->next_y += walker->across_y;
        walker->y += walker->step_y;
    }
}

static Face face_toward(const Walker *walker, bool runs_east)
{
    if (runs_east) {
        return walker->step_y > 0 ? FACE_NORTH : FACE_SOUTH;
    }
    return walker->step_x > 0 ? FACE_WEST : FACE_EAST;
}

/* In the walker's cell. Its texture runs to the viewer's right, so that none is mirrored. */
static Facet facet_of(const Vista *vista, const Walker *walker, bool runs_east, float plane,
                      FaceArt art)
{
    const int32_t cell = runs_east ? walker->y : walker->x;
    const int32_t step = runs_east ? walker->step_y : walker->step_x;
    const int32_t line = (int32_t)((plane - (float)cell) * LIGHT_STEPS + 0.5F) - step;
    return (Facet){.lower = texture_at_tic(art.lower, vista->world->tic),
                   .upper = texture_at_tic(art.upper, vista->world->tic),
                   .runs_east = runs_east,
                   .plane = plane,
                   .direction = (float)(runs_east ? -step : step),
                   .cell_x = walker->x,
                   .cell_y = walker->y,
                   .light_line = int_clamp(line, 0, LIGHT_STEPS)};
}

static const StyleArt *pushwall_style(const Vista *vista, const PushWall *wall)
{
    return &vista->visuals->styles[vista->world->level->cells[wall->home]];
}

static FaceArt wall_art(const Vista *vista, int32_t x, int32_t y, Face face)
{
    const World *world = vista->world;
    const CellKind kind = level_cell(world->level, x, y)->kind;
    FaceArt art = level_visuals_style(vista->visuals, world->level, x, y)->faces[face];
    if (kind == CELL_SWITCH || kind == CELL_EXIT) {
        art.lower = grid_switch_thrown(&world->grid, x, y) ? art.on : art.lower;
    } else if (kind != CELL_WALL && kind != CELL_OUTSIDE) {
        const PushWall *pushed = grid_pushwall(&world->grid, x, y);
        art = pushed != NULL ? pushwall_style(vista, pushed)->faces[face] : art;
    }
    return art;
}

/* The side of the wall that the walker has just stepped into. */
static Facet wall_facet(const Vista *vista, const Walker *walker)
{
    const bool runs_east = !walker->crossed_x;
    const int32_t from_x = walker->x - (runs_east ? 0 : walker->step_x);
    const int32_t from_y = walker->y - (runs_east ? walker->step_y : 0);
    FaceArt art = wall_art(vista, walker->x, walker->y, face_toward(walker, runs_east));
    const Texture *track =
        level_visuals_style(vista->visuals, vista->world->level, from_x, from_y)->track;
    if (track != NULL && grid_blocks(&vista->world->grid, from_x, from_y) & BLOCK_DOOR) {
        art = (FaceArt){track, track, track};
    }
    const int32_t plane = runs_east ? int_max(from_y, walker->y) : int_max(from_x, walker->x);
    Facet facet = facet_of(vista, walker, runs_east, (float)plane, art);
    facet.cell_x = from_x;
    facet.cell_y = from_y;
    facet.light_line = (plane - (runs_east ? from_y : from_x)) * LIGHT_STEPS;
    return facet;
}

/* Whether the ray crosses the middle of its cell, and where along it. */
static bool meets_panel(const Vista *vista, const Walker *walker, bool runs_east, Facet *facet,
                        float *along)
{
    const Lens *lens = &vista->lens;
    const float plane = (float)(runs_east ? walker->y : walker->x) + 0.5F;
    const float depth =
        runs_east ? (plane - lens->y) / walker->ray.y : (plane - lens->x) / walker->ray.x;
    if (depth <= walker->entered || depth > float_min(walker->next_x, walker->next_y)) {
        return false;
    }
    const StyleArt *style =
        level_visuals_style(vista->visuals, vista->world->level, walker->x, walker->y);
    *facet =
        facet_of(vista, walker, runs_east, plane, style->faces[face_toward(walker, runs_east)]);
    *along = runs_east ? lens->x + walker->ray.x * depth : lens->y + walker->ray.y * depth;
    return true;
}

static bool meets_door(const Vista *vista, const Walker *walker, Facet *facet)
{
    const Door *door = grid_door(&vista->world->grid, walker->x, walker->y);
    float along = 0;
    if (door == NULL || !meets_panel(vista, walker, door->runs_east, facet, &along)) {
        return false;
    }
    const int32_t first = door->runs_east ? door->cells.x0 : door->cells.y0;
    const int32_t last = door->runs_east ? door->cells.x1 : door->cells.y1;
    const float half_width = (float)(last + 1 - first) / 2;
    const float opened =
        float_mix((float)door->previous_opened, (float)door->opened, vista->between);
    const float slid = half_width * opened / DOOR_SLIDE_TICS;
    const float from_middle = along - ((float)first + half_width);
    facet->origin = from_middle < 0 ? -slid : slid;
    return opened < DOOR_SLIDE_TICS && fabsf(from_middle) >= slid;
}

static bool meets_pushwall(const Vista *vista, const Walker *walker, Facet *facet)
{
    const PushWall *wall = grid_pushwall(&vista->world->grid, walker->x, walker->y);
    if (wall == NULL) {
        return false;
    }
    const Vec2 toward = face_step(wall->toward);
    const float slid =
        float_max((float)wall->slid_tics - 1 + vista->between, 0) / PUSHWALL_CELL_TICS;
    const Point corner = {(float)wall->x + slid * (float)toward.x,
                          (float)wall->y + slid * (float)toward.y};
    const Point side = {corner.x + (float)(walker->step_x < 0),
                        corner.y + (float)(walker->step_y < 0)};
    const float depth_x = (side.x - vista->lens.x) / walker->ray.x;
    const float depth_y = (side.y - vista->lens.y) / walker->ray.y;
    const float enters = float_max(depth_x, depth_y);
    const float leaves = float_min(depth_x + walker->across_x, depth_y + walker->across_y);
    if (enters <= 0 || enters > leaves || enters > float_min(walker->next_x, walker->next_y)) {
        return false;
    }
    const bool runs_east = depth_y > depth_x;
    *facet = facet_of(vista, walker, runs_east, runs_east ? side.y : side.x,
                      pushwall_style(vista, wall)->faces[face_toward(walker, runs_east)]);
    facet->origin = runs_east ? corner.x : corner.y;
    return true;
}

/* Looks at what stands inside the walker's cell. Returns whether that stops the ray. */
static bool meets_fixture(const Vista *vista, const Walker *walker, CellMask blocks,
                          Sighting *sighting)
{
    Facet *facet = &sighting->facets[sighting->grate_count];
    if (blocks & BLOCK_GRATE && sighting->grate_count < GRATES_MAX) {
        const bool runs_east = level_panel_runs_east(vista->world->level, walker->x, walker->y);
        float along = 0;
        sighting->grate_count += meets_panel(vista, walker, runs_east, facet, &along);
        return false;
    }
    return (blocks & BLOCK_DOOR && meets_door(vista, walker, facet)) ||
           (blocks & BLOCK_MOVING && meets_pushwall(vista, walker, facet));
}

/* Beyond the grid is wall, so every ray ends. The camera's own cell is never a wall to it. */
static void cast_ray(Vista *vista, int32_t column)
{
    const Grid *grid = &vista->world->grid;
    Sighting *sighting = &vista->sighting_store[vista->sighting_count++];
    vista->sightings[column] = sighting;
    sighting->grate_count = 0;
    Walker walker = walker_begin(&vista->lens, column);
    CellMask blocks = grid_blocks(grid, walker.x, walker.y);
    do {
        block_set_add(&vista->reached, walker.x >> BLOCK_BITS, walker.y >> BLOCK_BITS);
        lighting_need(&vista->lighting, walker.x, walker.y);
        if (blocks != 0 && meets_fixture(vista, &walker, blocks, sighting)) {
            return;
        }
        walker_step(&walker);
        blocks = grid_blocks(grid, walker.x, walker.y);
    } while (!(blocks & BLOCK_WALL));
    sighting->facets[sighting->grate_count] = wall_facet(vista, &walker);
}

static bool same_sighting(const Sighting *a, const Sighting *b)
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
static void cast_between(Vista *vista, int32_t left, int32_t right)
{
    if (right - left < 2) {
        return;
    }
    if (!vista->every_ray && same_sighting(vista->sightings[left], vista->sightings[right])) {
        for (int32_t column = left + 1; column < right; column++) {
            vista->sightings[column] = vista->sightings[left];
        }
        return;
    }
    const int32_t middle = (left + right) / 2;
    cast_ray(vista, middle);
    cast_between(vista, left, middle);
    cast_between(vista, middle, right);
}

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

void vista_cast_rays(Vista *vista)
{
    const int32_t last = vista->columns - 1;
    vista->sighting_count = 0;
    cast_ray(vista, 0);
    for (int32_t left = 0; left < last; left += RAY_SPACING) {
        const int32_t right = int_min(left + RAY_SPACING, last);
        cast_ray(vista, right);
        cast_between(vista, left, right);
    }

    vista->layer_count = 1;
    for (int32_t i = 0; i < vista->sighting_count; i++) {
        vista->layer_count = int_max(vista->layer_count, vista->sighting_store[i].grate_count + 1);
    }
    float nearest = 2 * LEVEL_SIDE_MAX;
    for (int32_t from = 0, to = 0; from <= last; from = to) {
        const Sighting *sighting = vista->sightings[from];
        while (to <= last && vista->sightings[to] == sighting) {
            to++;
        }
        for (int32_t layer = 0; layer < vista->layer_count; layer++) {
            measure_run(&vista->lens, &sighting->facets[int_min(layer, sighting->grate_count)],
                        vista_depths(vista, layer), from, to);
        }
        /* A plane is nearest at one end. */
        nearest = float_min(
            nearest, float_min(vista_depths(vista, 0)[from], vista_depths(vista, 0)[to - 1]));
    }
    const Lens *lens = &vista->lens;
    const float scale = lens->focal / nearest;
    vista->wall_top =
        first_pixel(lens->horizon - (lens->ceiling - lens->eye) * scale - 1, lens->height);
    vista->wall_bottom = first_pixel(lens->horizon + lens->eye * scale + 1, lens->height);
}
