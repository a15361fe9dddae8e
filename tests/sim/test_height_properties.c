/* Lines over random heights and diagonals against every prism of the map, and bodies at play on
 * them. The answers here come from separating axes, and share no code with the walk or the sweep.
 */
#include "cinderhold/sim/snapshot.h"
#include "plot.h"
#include "terrain.h"
#include "things/gravity.h"
#include "things/things.h"

enum { SIDE = 8, TRIANGLES = 2 * SIDE * SIDE, DEEP = 1 << 24 };

typedef struct {
    int64_t x, y, z;
} Point;

/* Every cell is two of these, whether it is cut or not. */
typedef struct {
    Vec2 corners[3];
    Box cell;
    Opening opening;
    bool wall, sky;
} Triangle;

static bool can_be_copied(const Level *level, int32_t x, int32_t y)
{
    return !cell_kind_is_cut(level_cell(level, x, y)->kind);
}

static Triangle triangle_of(const Grid *grid, int32_t x, int32_t y, bool west)
{
    const Level *level = grid->level;
    const CellKind kind = level_cell(level, x, y)->kind;
    const Box box = box_of_cell(x, y);
    const bool north = (kind == CELL_SLASH) == west;
    const Vec2 square = {west ? box.min.x : box.max.x, north ? box.min.y : box.max.y};
    Triangle triangle = {{square,
                          {box.min.x + box.max.x - square.x, square.y},
                          {square.x, box.min.y + box.max.y - square.y}},
                         box};
    if (cell_kind_is_cut(kind) && can_be_copied(level, x + (west ? -1 : 1), y)) {
        x += west ? -1 : 1;
    } else if (cell_kind_is_cut(kind)) {
        y += north ? -1 : 1;
    }
    const CellStyle *style = level_cell(level, x, y);
    triangle.opening = grid->openings[y * SIDE + x];
    triangle.sky = style->ceiling != NULL;
    triangle.wall =
        style->kind == CELL_WALL || cell_kind_is_cut(style->kind) ||
        (style->kind == CELL_FLOOR && triangle.opening.floor >= triangle.opening.ceiling);
    return triangle;
}

static void list_triangles(const Grid *grid, Triangle *triangles)
{
    for (int32_t i = 0; i < TRIANGLES; i++) {
        triangles[i] = triangle_of(grid, i / 2 % SIDE, i / 2 / SIDE, i % 2 == 0);
    }
}

static int64_t dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static bool separates(Point axis, const Triangle *base, HeightRange prism, Point from, Point to)
{
    bool all_below = true;
    bool all_above = true;
    for (int32_t i = 0; i < 6; i++) {
        const Vec2 corner = base->corners[i / 2];
        const int64_t along =
            dot(axis, (Point){corner.x, corner.y, i % 2 ? prism.top : prism.bottom});
        all_below &= along < dot(axis, from) && along < dot(axis, to);
        all_above &= along > dot(axis, from) && along > dot(axis, to);
    }
    return all_below || all_above;
}

static bool touches_prism(const Triangle *base, HeightRange prism, Point from, Point to)
{
    static const Point DIRECTIONS[] = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, -1, 0}};
    const Point d = {to.x - from.x, to.y - from.y, to.z - from.z};
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        const Point e = DIRECTIONS[i];
        const Point across = {d.y * e.z - d.z * e.y, d.z * e.x - d.x * e.z, d.x * e.y - d.y * e.x};
        if (separates(e, base, prism, from, to) || separates(across, base, prism, from, to)) {
            return false;
        }
    }
    return true;
}

static bool is_blocked(const Triangle *triangles, Vec2 from, Fixed from_z, Vec2 to, Fixed to_z)
{
    const Point a = {from.x, from.y, from_z};
    const Point b = {to.x, to.y, to_z};
    for (const Triangle *t = triangles; t < triangles + TRIANGLES; t++) {
        if (segment_touches(t->cell, from, to) &&
            (touches_prism(t, (HeightRange){-DEEP, t->wall ? DEEP : t->opening.floor}, a, b) ||
             (!t->sky && touches_prism(t, (HeightRange){t->opening.ceiling, DEEP}, a, b)))) {
            return true;
        }
    }
    return false;
}

/* Often level with a floor or ceiling, or a hair from it. */
static Fixed random_height(Random *random)
{
    const Fixed round = (2 + random_below(random, 18)) * 8 * FIXED_UNIT;
    const int32_t hair = random_below(random, 8);
    return round + (hair == 0) - (hair == 1) + (hair == 2 ? random_below(random, FIXED_CELL) : 0);
}

static Vec2 random_point(Random *random)
{
    return vec2_add(plot_point(random, SIDE - 2), (Vec2){FIXED_CELL, FIXED_CELL});
}

static Vec2 random_point_near(Random *random, Vec2 from)
{
    const Vec2 far = random_point(random);
    return vec2_add(from, vec2_scale(vec2_sub(far, from), 1, 1 << random_below(random, 2)));
}

TEST(a_million_lines_touch_just_what_separating_axes_say)
{
    Random random = {11};
    Triangle triangles[TRIANGLES];
    int32_t clear = 0;
    for (int32_t plot = 0; plot < 1000; plot++) {
        Scene *scene = plot_open(terrain_random(&random, SIDE));
        const Grid *grid = &scene->world->grid;
        list_triangles(grid, triangles);
        for (int32_t i = 0; i < 1000; i++) {
            const Vec2 from = random_point(&random);
            const Vec2 to = random_point_near(&random, from);
            const Fixed eye = random_height(&random);
            const Fixed z = random_height(&random);
            Trace trace = trace_line(grid, from, to, STOPS_SIGHT);
            trace_heights(grid, (Line){from, to, eye, z - eye}, &trace);
            const bool blocked = is_blocked(triangles, from, eye, to, z);
            const bool seen =
                trace_sight(grid, from, eye, to, (HeightRange){z, z}, STOPS_SIGHT, NULL);
            if (trace.blocked != blocked || seen == blocked) {
                fail_msg("plot %d: %d,%d,%d to %d,%d,%d", plot, from.x, from.y, eye, to.x, to.y, z);
            }
            clear += !blocked;
        }
        scene_close(scene);
    }
    assert_between(clear, 200000, 800000);
}

TEST(sight_finds_all_of_a_centre_line_that_can_be_seen_and_no_more)
{
    Random random = {12};
    Triangle triangles[TRIANGLES];
    int32_t partly_seen = 0;
    for (int32_t plot = 0; plot < 200; plot++) {
        Scene *scene = plot_open(terrain_random(&random, SIDE));
        list_triangles(&scene->world->grid, triangles);
        for (int32_t i = 0; i < 100; i++) {
            const Vec2 from = random_point(&random);
            const Vec2 to = random_point_near(&random, from);
            const Fixed eye = random_height(&random);
            const Fixed feet = random_height(&random) - 24 * FIXED_UNIT;
            const HeightRange body = {feet, feet + 56 * FIXED_UNIT};
            HeightRange part = {DEEP, DEEP};
            const bool seen =
                trace_sight(&scene->world->grid, from, eye, to, body, STOPS_SIGHT, &part);
            const Fixed edges[] = {part.bottom - 2, part.bottom + 2, part.top - 2, part.top + 2};
            for (int32_t n = 0; n <= 12; n++) {
                const Fixed z = n < 4 ? edges[n] : feet + (n - 4) * 7 * FIXED_UNIT;
                const bool inside = z > part.bottom + 1 && z < part.top - 1;
                if (z >= body.bottom && z <= body.top &&
                    (inside || z < part.bottom - 1 || z > part.top + 1)) {
                    assert_int_equal(is_blocked(triangles, from, eye, to, z), !inside);
                }
            }
            partly_seen += seen && part.top - part.bottom < 50 * FIXED_UNIT;
        }
        scene_close(scene);
    }
    assert_true(partly_seen > 1000);
}

static bool overlaps_triangle(const Triangle *triangle, Box box)
{
    const Vec2 *c = triangle->corners;
    const Vec2 out = {int_sign(c[1].x - c[0].x), int_sign(c[2].y - c[0].y)};
    const Vec2 nearest = {out.x > 0 ? box.min.x : box.max.x, out.y > 0 ? box.min.y : box.max.y};
    return box_overlaps(box, triangle->cell) && vec2_dot(vec2_sub(nearest, c[1]), out) < 0;
}

static void fail_in(const World *world, const Thing *thing, const char *what)
{
    fail_msg("seed %d, tic %d: %s %u at %d,%d,%d %s", (int)world->setup.seed, world->tic,
             thing_actor(world, thing)->name, thing->id, thing->position.x, thing->position.y,
             thing->z, what);
}

static void assert_in_the_air(const World *world, const Thing *thing, const Triangle *triangles)
{
    const Fixed head = thing->z + thing_actor(world, thing)->body_height;
    bool held = (thing->flags & THING_AIRBORNE) || thing_floats(world, thing);
    for (const Triangle *t = triangles; t < triangles + TRIANGLES; t++) {
        if (overlaps_triangle(t, thing_box(thing))) {
            held |= t->opening.floor == thing->z;
            if (t->wall || t->opening.floor > thing->z || t->opening.ceiling < head) {
                fail_in(world, thing, "is in a wall, floor or ceiling");
            }
        }
    }
    if (!held) {
        fail_in(world, thing, "stands on nothing");
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *other = world_thing_at(world, i);
        if (other != thing && (other->flags & THING_SOLID) && other->z < head &&
            other->z >= thing->z && box_overlaps(thing_box(thing), thing_box(other))) {
            fail_in(world, thing, "is in another body");
        }
    }
}

static void put_somewhere(Scene *scene, Random *random, Thing *thing)
{
    World *world = scene->world;
    for (int32_t tries = 0; tries < 200; tries++) {
        const Body body = body_standing(&world->grid, random_point(random), thing->radius,
                                        thing_actor(world, thing)->body_height);
        if (body_fits(world, body, thing)) {
            thing_place(world, thing, body);
            return;
        }
    }
    fail_msg("there is no room");
}

static Scene *populate(Random *random, uint64_t seed)
{
    static const char *const TYPES[] = {"rifleman", "stoker", "wisp", "wisp", "barrel", "bellows"};
    Scene *scene = plot_open(terrain_random(random, SIDE));
    World *world = scene->world;
    world->setup.seed = seed;
    world->setup.god = true;
    thing_set_flags(world, scene_body(scene), THING_SOLID | THING_SHOOTABLE);
    put_somewhere(scene, random, scene_body(scene));
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        put_somewhere(scene, random,
                      thing_spawn(world, scene_actor(scene, TYPES[i]), (Vec2){0}, 0));
    }
    world_wake_all(world);
    return scene;
}

TEST(random_play_leaves_no_body_in_a_floor_a_ceiling_or_another_body)
{
    Triangle triangles[TRIANGLES];
    int32_t happened[EVENT_KIND_COUNT] = {0};
    int32_t stacked = 0;
    for (uint64_t seed = 0; seed < 250; seed++) {
        Random random = {seed};
        Scene *scene = populate(&random, seed);
        World *world = scene->world;
        TicCommand command = {.forward = THRUST_RUN};
        for (int32_t tic = 0; tic < 800; tic++) {
            const int32_t whim = random_roll(&random);
            command.turn = whim < 16 ? (int32_t)random_next(&random) : 0;
            command.pitch = (int16_t)random_spread(&random, PITCH_MAX);
            command.buttons = (uint8_t)(BUTTON_USE | (whim == 99 ? BUTTON_FIRE : 0));
            world_tic(world, &command);
            list_triangles(&world->grid, triangles);
            for (int32_t i = 0; i < world->things.count; i++) {
                const Thing *thing = world_thing_at(world, i);
                if (thing->flags & THING_SOLID) {
                    assert_in_the_air(world, thing, triangles);
                    stacked += (thing->flags & THING_AIRBORNE) && thing->climb == 0;
                }
            }
            for (size_t i = 0; i < world->event_count; i++) {
                happened[world->events[i].kind]++;
            }
        }
        World *copy = reloaded(world);
        for (int32_t tic = 0; tic < 50; tic++) {
            world_tic(world, &command);
            world_tic(copy, &command);
        }
        assert_int_equal(world_hash(copy), world_hash(world));
        world_free(copy);
        scene_close(scene);
    }
    assert_true(happened[EVENT_LIFT] > 500 && happened[EVENT_LAND] > 50 && stacked > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_lines_touch_just_what_separating_axes_say),
        cmocka_unit_test(sight_finds_all_of_a_centre_line_that_can_be_seen_and_no_more),
        cmocka_unit_test(random_play_leaves_no_body_in_a_floor_a_ceiling_or_another_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
