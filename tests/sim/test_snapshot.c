#include <stdlib.h>
#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "support/brawl.h"
#include "yard.h"

/* One world runs unbroken, while the other is saved and loaded after every tic. */
static void compare_with_unbroken_play(SceneOptions options, int32_t tics)
{
    Scene *scene = scene_create(options);
    World *broken = reloaded(scene->world);
    Flailer flailers[PLAYERS_MAX] = {{{options.seed}}, {{options.seed + 100}}};
    for (int32_t tic = 0; tic < tics; tic++) {
        const TicCommand commands[PLAYERS_MAX] = {flailer_next(&flailers[0]),
                                                  flailer_next(&flailers[1])};
        world_tic(scene->world, commands);
        world_tic(broken, commands);
        assert_int_equal(world_hash(broken), world_hash(scene->world));
        World *loaded = reloaded(broken);
        world_free(broken);
        broken = loaded;
    }
    world_free(broken);
    scene_close(scene);
}

TEST(loading_at_any_tic_gives_the_hashes_of_unbroken_play)
{
    compare_with_unbroken_play((SceneOptions){BRAWL_MAP, .seed = 1, .god = true, .give_all = true},
                               700);
    compare_with_unbroken_play((SceneOptions){BRAWL_MAP, .seed = 2, .skill = 5, .players = 2,
                                              .mode = MODE_COOP, .give_all = true},
                               500);
    compare_with_unbroken_play(
        (SceneOptions){BRAWL_MAP, .seed = 3, .players = 2, .mode = MODE_VERSUS, .give_all = true},
        300);
}

static void assert_hash_covers(World *world, int32_t *field)
{
    const uint64_t before = world_hash(world);
    ++*field;
    assert_int_not_equal(world_hash(world), before);
    --*field;
    assert_int_equal(world_hash(world), before);
}

TEST(the_hash_covers_every_part_of_the_world)
{
    Scene *scene = scene_open(BRAWL_MAP);
    World *world = scene->world;
    Thing *monster = scene_thing(scene, "kindler");
    int32_t *const fields[] = {&world->tic,
                               &monster->position.x,
                               &monster->velocity.y,
                               &monster->health,
                               &monster->frame_ends,
                               &monster->timer,
                               &world->grid.doors[1].opened,
                               &world->noise.areas[0].heard,
                               &scene_player(scene)->inventory.ammo[1],
                               &scene_player(scene)->powers[POWER_SUIT],
                               &scene_player(scene)->lowered_tics};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        assert_hash_covers(world, fields[i]);
    }
    const uint64_t before = world_hash(world);
    random_next(&world->random);
    assert_int_not_equal(world_hash(world), before);
    scene_close(scene);
}

TEST(what_is_only_drawn_is_not_hashed)
{
    Scene *scene = scene_open(BRAWL_MAP);
    const uint64_t before = world_hash(scene->world);
    scene_body(scene)->previous_position.x++;
    scene_player(scene)->previous_lowered_tics++;
    scene->world->grid.doors[0].previous_opened++;
    assert_int_equal(world_hash(scene->world), before);
    scene_close(scene);
}

TEST(a_damaged_snapshot_is_refused_or_runs_safely)
{
    Scene *scene = scene_open(BRAWL_MAP, .god = true, .give_all = true);
    Flailer flailer = {{7}};
    for (int32_t tic = 0; tic < 300; tic++) {
        scene_run(scene, 1, flailer_next(&flailer));
    }
    Buffer bytes = {0};
    world_snapshot(scene->world, &bytes);
    assert_null(world_restore(scene->level, scene->world->tables, bytes.bytes, bytes.size - 1));
    int32_t refused = 0;
    Random random = {1};
    for (int32_t round = 0; round < 400; round++) {
        uint8_t *byte = &bytes.bytes[random_below(&random, (int32_t)bytes.size)];
        const uint8_t was = *byte;
        *byte = (uint8_t)random_roll(&random);
        World *world = world_restore(scene->level, scene->world->tables, bytes.bytes, bytes.size);
        for (int32_t tic = 0; world != NULL && tic < 10; tic++) {
            const TicCommand commands[PLAYERS_MAX] = {flailer_next(&flailer)};
            world_tic(world, commands);
        }
        refused += world == NULL;
        world_free(world);
        *byte = was;
    }
    assert_between(refused, 100, 390);
    buffer_free(&bytes);
    scene_close(scene);
}

TEST(a_copy_has_each_thing_in_the_same_slot)
{
    Scene *scene = scene_open(BRAWL_MAP, .seed = 1, .god = true, .give_all = true);
    Flailer flailer = {{1}};
    for (int32_t tic = 0; tic < 400; tic++) {
        world_tic(scene->world, (TicCommand[PLAYERS_MAX]){flailer_next(&flailer)});
    }
    const Things *things = &scene->world->things;
    World *copy = world_copy(scene->world);
    assert_true(things->free_count > 0);
    assert_int_equal(world_hash(copy), world_hash(scene->world));
    assert_memory_equal(copy->things.order, things->order, (size_t)things->count * sizeof(int32_t));
    world_free(copy);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_at_any_tic_gives_the_hashes_of_unbroken_play),
        cmocka_unit_test(the_hash_covers_every_part_of_the_world),
        cmocka_unit_test(what_is_only_drawn_is_not_hashed),
        cmocka_unit_test(a_damaged_snapshot_is_refused_or_runs_safely),
        cmocka_unit_test(a_copy_has_each_thing_in_the_same_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
