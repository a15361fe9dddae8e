/* The index by place, against looking at every thing. */
#include "cinderhold/sim/body.h"
#include "plot.h"
#include "things/things.h"

enum { CROWD = 300 };

/* The least and greatest of each tier. */
static const int32_t RADII[] = {1, 6, 20, 20, 20, 30, 32, 33, 64, 65, 128, 129, 256, 257, 512};

typedef struct {
    Scene *scene;
    Random random;
    int32_t side, kinds;
    Thing *things[CROWD];
} Crowd;

static Thing *newcomer(Crowd *crowd)
{
    const Fixed radius = RADII[random_below(&crowd->random, crowd->kinds)] * FIXED_UNIT;
    return plot_body(crowd->scene, plot_point(&crowd->random, crowd->side), radius);
}

static void crowd_open(Crowd *crowd, int32_t side, int32_t kinds)
{
    *crowd = (Crowd){plot_open(plot_level(side)), {(uint64_t)side}, side, kinds};
    for (int32_t i = 0; i < CROWD; i++) {
        crowd->things[i] = newcomer(crowd);
    }
}

static Vec2 any_move(Random *random, Fixed most)
{
    const Fixed x = random_below(random, 2 * most + 1) - most;
    return (Vec2){x, random_below(random, 2 * most + 1) - most};
}

/* One of them jumps, steps, is replaced, or dies or rises. */
static void stir(Crowd *crowd)
{
    World *world = crowd->scene->world;
    Thing **thing = &crowd->things[random_below(&crowd->random, CROWD)];
    const int32_t choice = random_below(&crowd->random, 5);
    if (choice == 0) {
        thing_move(world, *thing, plot_point(&crowd->random, crowd->side));
    } else if (choice == 1) {
        thing_remove(world, *thing);
        things_sweep(world);
        *thing = newcomer(crowd);
    } else if (choice == 2) {
        thing_set_flags(world, *thing, (*thing)->flags ^ (THING_SOLID | THING_SHOOTABLE));
    } else {
        const Vec2 step = any_move(&crowd->random, 20 * FIXED_UNIT);
        thing_move(world, *thing, vec2_add((*thing)->position, step));
    }
}

static int32_t times_listed(ThingList list, const Thing *thing)
{
    int32_t times = 0;
    for (int32_t i = 0; i < list.count; i++) {
        times += list.items[i] == thing;
    }
    return times;
}

static const int32_t SIDES[] = {1, 4, 9, 24, 70};

TEST(a_search_finds_each_thing_once_whatever_its_size_and_however_many_share_its_place)
{
    for (size_t plot = 0; plot < COUNT_OF(SIDES); plot++) {
        Crowd crowd;
        crowd_open(&crowd, SIDES[plot], COUNT_OF(RADII));
        for (int32_t round = 0; round < 600; round++) {
            stir(&crowd);
            const Vec2 point = plot_point(&crowd.random, crowd.side);
            const Vec2 centre =
                vec2_add(point, any_move(&crowd.random, round % 3 * 2 * FIXED_CELL));
            const Box box =
                box_around(centre, 1 + round % 40 * (round % 7 == 0 ? 16 : 1) * FIXED_UNIT);
            const ThingList found = things_gather(crowd.scene->world, box, 0);
            for (int32_t i = 0; i < CROWD; i++) {
                assert_int_equal(times_listed(found, crowd.things[i]),
                                 box_overlaps(box, thing_box(crowd.things[i])));
            }
            for (int32_t i = 1; i < found.count; i++) {
                assert_true(found.items[i - 1]->id < found.items[i]->id);
            }
        }
        scene_close(crowd.scene);
    }
}

static void check_bodies_in_way(const Crowd *crowd, const Thing *mover, Vec2 move)
{
    const ThingList found = bodies_in_way(crowd->scene->world, mover, move);
    const Box swept = box_swept(thing_box(mover), move);
    for (int32_t i = 0; i < CROWD; i++) {
        const Thing *other = crowd->things[i];
        const bool is_body = other != mover && (other->flags & THING_SOLID);
        assert_between(times_listed(found, other), is_body && box_overlaps(swept, thing_box(other)),
                       is_body);
    }
}

TEST(a_mover_is_told_of_every_body_in_its_way_and_never_of_itself)
{
    for (size_t plot = 0; plot < 2 * COUNT_OF(SIDES); plot++) {
        Crowd crowd;
        crowd_open(&crowd, SIDES[plot / 2], plot % 2 == 0 ? 7 : COUNT_OF(RADII));
        for (int32_t round = 0; round < 600; round++) {
            stir(&crowd);
            const Vec2 move = any_move(&crowd.random, (round % 5 == 0 ? 300 : 10) * FIXED_UNIT);
            check_bodies_in_way(&crowd, crowd.things[round % CROWD], move);
        }
        scene_close(crowd.scene);
    }
}

TEST(the_quick_answers_about_a_move_agree_with_a_sweep)
{
    Random random = {6};
    int32_t clear = 0;
    for (int32_t plot = 0; plot < 100; plot++) {
        enum { SIDE = 16, BODIES = 40 };
        Level *level = plot_level(SIDE);
        for (int32_t i = 0; i < 3; i++) {
            level->cells[random_below(&random, SIDE * SIDE)] = CELL_WALL;
        }
        Scene *scene = plot_open(level);
        Thing *bodies[BODIES];
        for (int32_t i = 0; i < BODIES; i++) {
            bodies[i] = plot_body(scene, plot_point(&random, SIDE), RADII[i % 9] * FIXED_UNIT);
        }
        for (int32_t round = 0; round < 1000; round++) {
            const Thing *mover = bodies[round % BODIES];
            const Vec2 move = any_move(&random, 48 * FIXED_UNIT);
            const Obstacle met = body_sweep(scene->world, mover, move).obstacle;
            if (body_way_is_clear(scene->world, mover, move)) {
                assert_int_equal(met, OBSTACLE_NONE);
                clear++;
            }
            if (met != OBSTACLE_WALL) {
                assert_int_equal(body_meets_any(scene->world, mover, GAIT_WALK, move),
                                 met == OBSTACLE_THING);
            }
        }
        scene_close(scene);
    }
    assert_between(clear, 2000, 100000);
}

TEST(shelves_that_a_heap_has_left_are_used_again)
{
    Crowd crowd;
    crowd_open(&crowd, 64, 7);
    World *world = crowd.scene->world;
    const int32_t before = world->things.shelves_touched;
    for (int32_t cell = 0; cell < 64; cell++) {
        for (int32_t i = 0; i < CROWD; i++) {
            thing_move(world, crowd.things[i], cell_centre(cell, cell));
        }
    }
    assert_between(world->things.shelves_touched - before, 18, 21);
    scene_close(crowd.scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_search_finds_each_thing_once_whatever_its_size_and_however_many_share_its_place),
        cmocka_unit_test(a_mover_is_told_of_every_body_in_its_way_and_never_of_itself),
        cmocka_unit_test(the_quick_answers_about_a_move_agree_with_a_sweep),
        cmocka_unit_test(shelves_that_a_heap_has_left_are_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
