/* The picture is what a ray through each pixel hits. All renderers draw from one scene, so these
 * rays share nothing with it: each is tried against every surface of the map, in doubles. */
#include <math.h>
#include <stdlib.h>

#include "hills.h"

#define TURN 6.283185307179586

enum { UPRIGHTS_MAX = 3 * (HILLS_SIDE + 1) * (HILLS_SIDE + 1), PLANES_MAX = 64, WRONG_MAX = 12 };

/* Colours that stand for a whole class of pixels. */
enum { SKY_OR_JAMB = -1, ANY_SIDE = -2, SPRITE = -3, RAILING = 0xF0F040 };

/* A line on the map that a column's rays cross, with the ground before and beyond it. */
typedef struct {
    double depth;
    Ground near, far;
    const CellStyle *panel; /* if it is one */
} Upright;

typedef struct {
    const Film *film;
    double x, y, eye, focal, centre, horizon, ahead_x, ahead_y;
    double planes[PLANES_MAX];
    int32_t plane_count;

    double ray_x, ray_y; /* of the present column */
    Upright uprights[UPRIGHTS_MAX];
    int32_t upright_count;
} Tracer;

typedef struct {
    double depth;
    int32_t colour;
} Hit;

static double cells(Fixed value)
{
    return (double)value / FIXED_CELL;
}

static Ground ground_at(const Tracer *tracer, double x, double y)
{
    return grid_ground_at(&tracer->film->world->grid,
                          (Vec2){(Fixed)floor(x * FIXED_CELL), (Fixed)floor(y * FIXED_CELL)});
}

static const CellStyle *style_of(const Tracer *tracer, Ground ground)
{
    return level_cell(tracer->film->world->level, ground.source.x, ground.source.y);
}

static int32_t colour_of(const char *name)
{
    return name != NULL ? (int32_t)strtol(name, NULL, 16) : ANY_SIDE;
}

static void add_plane(Tracer *tracer, Fixed height)
{
    int32_t i = 0;
    while (i < tracer->plane_count && tracer->planes[i] != cells(height)) {
        i++;
    }
    tracer->planes[i] = cells(height);
    tracer->plane_count = int_max(tracer->plane_count, i + 1);
}

static void tracer_begin(Tracer *tracer, const Film *film, const View *view)
{
    const double angle = view->camera.angle / 4294967296.0 * TURN;
    const double focal = view->viewport.height * 8.0 / 9;
    /* A camera on a line counts as just east and south of it. */
    *tracer = (Tracer){film,
                       view->camera.x + 1.0 / 8192,
                       view->camera.y + 1.0 / 16384,
                       view->camera.height,
                       focal,
                       view->viewport.width / 2.0,
                       view->viewport.height / 2.0 + tan(view->camera.pitch / 360 * TURN) * focal,
                       cos(angle),
                       -sin(angle)};
    for (int32_t i = 0; i < HILLS_SIDE * HILLS_SIDE; i++) {
        add_plane(tracer, film->world->grid.openings[i].floor);
        add_plane(tracer, film->world->grid.openings[i].ceiling);
    }
}

/* From (x, y) to (x + dx, y + dy). */
static void try_line(Tracer *tracer, double x, double y, double dx, double dy,
                     const CellStyle *panel)
{
    const double across = tracer->ray_x * dy - tracer->ray_y * dx;
    const double depth = ((x - tracer->x) * dy - (y - tracer->y) * dx) / across;
    const double share =
        ((x - tracer->x) * tracer->ray_y - (y - tracer->y) * tracer->ray_x) / across;
    if (depth > 0 && share >= 0 && share < 1) {
        const double on = across > 0 ? 0.01 : -0.01;
        tracer->uprights[tracer->upright_count++] =
            (Upright){depth, ground_at(tracer, x + dx / 2 - on * dy, y + dy / 2 + on * dx),
                      ground_at(tracer, x + dx / 2 + on * dy, y + dy / 2 - on * dx), panel};
    }
}

static void aim(Tracer *tracer, double column)
{
    const Level *level = tracer->film->world->level;
    const double slant = (column - tracer->centre) / tracer->focal;
    tracer->ray_x = tracer->ahead_x - tracer->ahead_y * slant;
    tracer->ray_y = tracer->ahead_y + tracer->ahead_x * slant;
    tracer->upright_count = 0;
    for (int32_t y = 0; y < HILLS_SIDE; y++) {
        for (int32_t x = 0; x < HILLS_SIDE; x++) {
            const CellKind kind = level_kind(level, x, y);
            try_line(tracer, x, y, 1, 0, NULL);
            try_line(tracer, x, y, 0, 1, NULL);
            if (cell_kind_is_cut(kind)) {
                try_line(tracer, x, y + (kind == CELL_SLASH), 1, kind == CELL_SLASH ? -1 : 1, NULL);
            } else if (kind == CELL_DOOR || kind == CELL_GRATE) {
                const bool east = level_panel_runs_east(level, x, y);
                try_line(tracer, x + 0.5 * !east, y + 0.5 * east, east, !east,
                         level_cell(level, x, y));
            }
        }
    }
}

static int32_t wall_colour(const Tracer *tracer, Ground near, const CellStyle *wall, double height)
{
    if (style_of(tracer, near)->kind == CELL_LIFT || wall->upper == NULL) {
        return ANY_SIDE;
    }
    return colour_of(height < cells(near.opening.floor) + 1 ? wall->texture : wall->upper);
}

/* 0 where a ray at that height passes. */
static int32_t upright_colour(const Tracer *tracer, const Upright *upright, double height)
{
    const Ground near = upright->near;
    const Ground far = upright->far;
    const CellStyle *style = style_of(tracer, far);
    const bool over = height > cells(near.opening.ceiling);
    if (upright->panel != NULL) {
        const bool railed = height < cells(near.opening.floor) + 0.5;
        return style->kind == CELL_DOOR ? wall_colour(tracer, near, style, height)
                                        : railed * RAILING;
    }
    if (far.wall) {
        const bool jamb = style_of(tracer, near)->kind == CELL_DOOR;
        return over || jamb                ? SKY_OR_JAMB
               : style->kind == CELL_GRATE ? RAILING
                                           : wall_colour(tracer, near, style, height);
    }
    const bool framed = style->kind == CELL_DOOR || style->kind == CELL_GRATE;
    if (!far.sky && height > cells(far.opening.ceiling)) {
        return over ? SKY_OR_JAMB : framed ? ANY_SIDE : colour_of(style->upper);
    }
    return height >= cells(far.opening.floor) ? 0 : framed ? ANY_SIDE : colour_of(style->texture);
}

static void hit_planes(const Tracer *tracer, double slope, Hit *hit)
{
    for (int32_t i = 0; i < tracer->plane_count; i++) {
        const double depth = (tracer->planes[i] - tracer->eye) / slope;
        if (depth > 0 && depth < hit->depth) {
            const Ground ground = ground_at(tracer, tracer->x + tracer->ray_x * depth,
                                            tracer->y + tracer->ray_y * depth);
            const CellStyle *style = style_of(tracer, ground);
            if (!ground.wall && slope < 0 && cells(ground.opening.floor) == tracer->planes[i]) {
                *hit = (Hit){depth, colour_of(style->floor)};
            } else if (!ground.wall && slope > 0 && !ground.sky &&
                       cells(ground.opening.ceiling) == tracer->planes[i]) {
                *hit = (Hit){depth, colour_of(style->ceiling)};
            }
        }
    }
}

/* Each is half a cell wide and three quarters high. */
static void hit_sprites(const Tracer *tracer, double slope, Hit *hit)
{
    const World *world = tracer->film->world;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const double x = cells(thing->position.x) - tracer->x;
        const double y = cells(thing->position.y) - tracer->y;
        const double depth = x * tracer->ahead_x + y * tracer->ahead_y;
        const double aside = (y - tracer->ray_y * depth) * tracer->ahead_x -
                             (x - tracer->ray_x * depth) * tracer->ahead_y;
        const double up = tracer->eye + slope * depth - cells(thing->z);
        if (depth > 0.005 && depth < hit->depth && fabs(aside) < 0.25 && up > 0 && up < 0.75 &&
            thing->player == NONE) {
            *hit = (Hit){depth, SPRITE};
        }
    }
}

static Hit trace(const Tracer *tracer, double row)
{
    const double slope = (tracer->horizon - row) / tracer->focal;
    Hit hit = {100, SKY_OR_JAMB};
    for (const Upright *upright = tracer->uprights;
         upright < tracer->uprights + tracer->upright_count; upright++) {
        if (upright->depth < hit.depth) {
            const int32_t colour =
                upright_colour(tracer, upright, tracer->eye + slope * upright->depth);
            hit = colour != 0 ? (Hit){upright->depth, colour} : hit;
        }
    }
    hit_planes(tracer, slope, &hit);
    hit_sprites(tracer, slope, &hit);
    return hit;
}

static bool matches(Channels seen, int32_t colour)
{
    switch (colour) {
    case SKY_OR_JAMB:
        return seen.g < 6 && seen.b > 248;
    case ANY_SIDE:
        return seen.g > 0x90 && seen.b < 6;
    case SPRITE:
        return seen.g < 6 && seen.r > 90 && seen.b > 20;
    default:
        return int_abs(seen.r - (colour >> 16)) < 6 && int_abs(seen.g - (colour >> 8 & 255)) < 6 &&
               int_abs(seen.b - (colour & 255)) < 6;
    }
}

/* A pixel on an outline may be what a ray a third of a pixel aside hits, or 1/64 of a unit. */
static bool is_on_outline(const Tracer *tracer, Channels seen, Hit hit, int32_t x, int32_t y)
{
    const double reach = 1.0 / 3 + tracer->focal / hit.depth / 4096;
    Tracer aside = *tracer;
    bool found = false;
    for (int32_t i = -1; i <= 1 && !found; i++) {
        aim(&aside, x + 0.5 + i * reach);
        for (int32_t j = -1; j <= 1; j++) {
            found |= matches(seen, trace(&aside, y + 0.5 + j * reach).colour);
        }
    }
    return found;
}

/* Where two level floors or ceilings meet, the fast renderer changes over at a whole texel. */
static bool is_on_shore(const Tracer *tracer, Channels seen, Hit hit, int32_t y)
{
    const double rise = fabs(tracer->horizon - y - 0.5);
    const double texel = fmax(fmax(3.4 * hit.depth / tracer->focal, hit.depth / rise / 2), 0.008);
    const double x = tracer->x + tracer->ray_x * hit.depth;
    const double z = tracer->y + tracer->ray_y * hit.depth;
    const Grid *grid = &tracer->film->world->grid;
    const int32_t green = hit.colour >> 8 & 255;
    bool found = false;
    for (int32_t i = -1; i <= 1 && (green == 0x40 || green == 0x70); i += 2) {
        const double across = fmin(fmax(x + 2 * i * texel, floor(x)), floor(x) + 0.9999);
        const CellStyle *style = style_of(tracer, ground_at(tracer, across, z));
        found |= matches(seen, colour_of(green == 0x40 ? style->floor : style->ceiling));
    }
    return found && grid_blocks(grid, (int32_t)x, (int32_t)z) & BLOCK_CUT;
}

typedef struct {
    int32_t wrong, sprites;
} Tally;

static void check_view(Film *film, Renderer *renderer, View view, bool exact, Tally *tally)
{
    Tracer tracer;
    tracer_begin(&tracer, film, &view);
    film_draw_with(film, renderer, view);
    const int32_t step = view.viewport.width / 500 * 3 + 1;
    for (int32_t x = 0; x < view.viewport.width && tally->wrong < WRONG_MAX; x += step) {
        aim(&tracer, x + 0.5);
        for (int32_t y = 0; y < view.viewport.height; y++) {
            const Channels seen = film_pixel(film, x, y);
            const Hit hit = trace(&tracer, y + 0.5);
            tally->sprites += hit.colour == SPRITE;
            if (!matches(seen, hit.colour) && (exact || !is_on_shore(&tracer, seen, hit, y)) &&
                !is_on_outline(&tracer, seen, hit, x, y) && tally->wrong++ < WRONG_MAX) {
                print_message("from %g,%g,%g: %d,%d is %02x%02x%02x, not %06x at %g\n", tracer.x,
                              tracer.y, tracer.eye, x, y, seen.r, seen.g, seen.b, hit.colour,
                              hit.depth);
            }
        }
    }
}

static void check_random_views(RendererKind kind, int32_t maps, int32_t width, int32_t height)
{
    Renderer *renderer = renderer_create(kind, 1);
    Random random = {(uint64_t)width};
    Tally tally = {0};
    for (int32_t map = 0; map < maps; map++) {
        Film *film = hills_open(&random, HILLS_PLAIN);
        for (int32_t i = 0; i < 4; i++) {
            check_view(film, renderer, hills_view(film, &random, width, height),
                       kind == RENDERER_REFERENCE, &tally);
        }
        film_close(film);
    }
    renderer_free(renderer);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.sprites > 1000);
}

TEST(the_reference_draws_what_rays_hit)
{
    check_random_views(RENDERER_REFERENCE, 10, 161, 90);
}

TEST(the_fast_renderers_draw_what_rays_hit)
{
    check_random_views(RENDERER_FAST, 10, 256, 144);
    check_random_views(RENDERER_AVX2, 5, 211, 119);
    check_random_views(RENDERER_PORTABLE, 5, 203, 115);
}

TEST(columns_that_share_a_ray_on_a_large_screen_draw_what_their_own_would_hit)
{
    check_random_views(RENDERER_FAST, 2, 1920, 1080);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_draws_what_rays_hit),
        cmocka_unit_test(the_fast_renderers_draw_what_rays_hit),
        cmocka_unit_test(columns_that_share_a_ray_on_a_large_screen_draw_what_their_own_would_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
