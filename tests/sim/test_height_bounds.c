/* The bounds on heights only save time: a world that knows none plays the same. */
#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "map/height_bounds.h"
#include "plot.h"
#include "terrain.h"
#include "things/gravity.h"
#include "things/things.h"

enum { SIDE = 19 };

/* Ground that is mostly gentle, with a little of all that is not. */
static Level *downs_random(Random *random)
{
    enum { PLAIN_FLOOR = 1, HIGH_CEILING = 30 };
    Level *level = terrain_random(random, SIDE);
    const int32_t rarity = 4 << random_below(random, 5);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        const bool edge = cell % SIDE % (SIDE - 1) == 0 || cell / SIDE % (SIDE - 1) == 0;
        if (!edge && random_below(random, rarity) != 0) {
            level->cells[cell] = PLAIN_FLOOR;
        }
        if (random_below(random, rarity) != 0) {
            level->floor_steps[cell] = (uint8_t)(1 + random_below(random, 4));
            level->ceiling_steps[cell] = HIGH_CEILING;
        }
    }
    return level;
}

static void forget_bounds(Grid *grid)
{
    const int32_t last = grid->pyramid->starts[BOUNDS_LEVELS - 1];
    for (int32_t i = 0; i <= last; i++) {
        grid->pyramid->squares[i] = (HeightBounds){INT16_MIN, INT16_MAX, INT16_MIN, true};
    }
    memcpy(grid->obstacle_sums, grid->uneven_sums, sizeof(int32_t) * (SIDE + 1) * (SIDE + 1));
}

static Scene *crowd_open(uint64_t seed, bool knows_bounds)
{
    static const char *const TYPES[] = {"rifleman", "stoker",  "wisp",   "barrel", "bellows",
                                        "vaulter",  "ravener", "ladler", "bulwark"};
    Random random = {seed};
    Scene *scene = plot_open(downs_random(&random));
    World *world = scene->world;
    if (!knows_bounds) {
        forget_bounds(&world->grid);
    }
    world->setup.god = true;
    thing_set_flags(world, scene_body(scene), THING_SOLID | THING_SHOOTABLE);
    for (size_t i = 0; i < 3 * COUNT_OF(TYPES); i++) {
        const ActorId actor = scene_actor(scene, TYPES[i % COUNT_OF(TYPES)]);
        Thing *thing = i == 0 ? scene_body(scene) : thing_spawn(world, actor, (Vec2){0}, 0);
        const Body body = body_standing(&world->grid, plot_point(&random, SIDE), thing->radius,
                                        thing_actor(world, thing)->body_height);
        thing_place(world, thing, body_find_room(world, body, thing));
    }
    world_wake_all(world);
    return scene;
}

TEST(a_crowd_plays_the_same_with_and_without_them)
{
    int32_t gentle = 0;
    int32_t bodies = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Scene *quick = crowd_open(seed, true);
        Scene *slow = crowd_open(seed, false);
        Random random = {seed};
        for (int32_t tic = 0; tic < 300; tic++) {
            TicCommand command = {.forward = THRUST_RUN, .buttons = BUTTON_FIRE | BUTTON_KICK};
            command.turn = tic % 16 == 0 ? (int32_t)random_next(&random) : 0;
            command.pitch = (int16_t)random_spread(&random, PITCH_MAX / 2);
            world_tic(quick->world, &command);
            world_tic(slow->world, &command);
        }
        assert_int_equal(world_hash(quick->world), world_hash(slow->world));
        for (int32_t i = 0; i < quick->world->things.count; i++, bodies++) {
            const Body body = body_of(quick->world, world_thing_at(quick->world, i));
            gentle += body_is_on_gentle_ground(&quick->world->grid, body, (Vec2){0});
        }
        scene_close(quick);
        scene_close(slow);
    }
    assert_between(gentle, bodies * 0.25, bodies * 0.75);
}

TEST(the_air_over_any_cells_holds_no_floor_or_ceiling_of_theirs)
{
    Random random = {3};
    int32_t roomy = 0;
    for (int32_t map = 0; map < 20; map++) {
        Scene *scene = plot_open(downs_random(&random));
        const Grid *grid = &scene->world->grid;
        for (int32_t i = 0; i < 500; i++) {
            const Vec2 from = plot_point(&random, SIDE);
            const CellRange cells = trace_bounds(from, plot_point(&random, SIDE));
            const Opening air = air_over(grid, cells);
            roomy += air.floor < air.ceiling;
            for (int32_t y = cells.y0; y <= cells.y1 && air.floor < air.ceiling; y++) {
                for (int32_t half = 2 * cells.x0; half <= 2 * cells.x1 + 1; half++) {
                    const Ground ground = grid_half(grid, half / 2, y, (Half)(half % 2));
                    assert_true(ground.wall || (ground.opening.floor <= air.floor &&
                                                ground.opening.ceiling >= air.ceiling));
                }
            }
        }
        scene_close(scene);
    }
    assert_true(roomy > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_plays_the_same_with_and_without_them),
        cmocka_unit_test(the_air_over_any_cells_holds_no_floor_or_ceiling_of_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
