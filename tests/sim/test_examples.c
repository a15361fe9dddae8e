/* The example mod and the gallery, as they lie in the project. */
#include "cinderhold/sim/body.h"
#include "support/shipped.h"
#include "yard.h"

static Scene *open_files(const char *map_path, bool with_mod)
{
    Buffer map = {0};
    Buffer tables = {0};
    read_whole_file(map_path, &map);
    if (with_mod) {
        read_whole_file(SOURCE_FOLDER "/examples/mod/tables/darts.ini", &tables);
        read_whole_file(SOURCE_FOLDER "/examples/mod/tables/mites.ini", &tables);
    }
    Scene *scene = scene_open(buffer_text(&map), .tables = buffer_text(&tables));
    buffer_free(&map);
    buffer_free(&tables);
    return scene;
}

#define NEST SOURCE_FOLDER "/examples/mod/maps/nest.cmap"

TEST(the_mods_gun_is_picked_up_and_throws_three_darts)
{
    Scene *scene = open_files(NEST, true);
    scene_run(scene, 35, WALK);
    scene_run(scene, 1, USE);
    scene_wait(scene, 32);
    assert_string_equal(wielded(scene), "dart_gun");
    scene_run(scene, 1, FIRE);
    assert_int_equal(scene_count(scene, "dart"), 3);
    assert_int_equal(*ammo(scene, "darts"), 27);
    scene_run(scene, 100, FIRE);
    assert_true(scene_player(scene)->kills > 0);
    scene_close(scene);
}

TEST(the_mods_monster_bites_after_its_wind_up_and_bursts_when_it_dies)
{
    Scene *scene = open_files(NEST, true);
    Thing *mite = put(scene, "9001", 50, 0, 180);
    scene_wait(scene, 17);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 0)->tic, 17);
    assert_between(damage_taken(scene, scene_body(scene)), 2, 12);
    hurt(scene, mite, 25, NULL);
    scene_wait(scene, 12);
    assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 1)->event.source, mite->id);
    hurt(scene, scene_thing(scene, "old_stoker"), 120, NULL);
    assert_int_equal(scene_count(scene, "dart_case"), 3);
    scene_close(scene);
}

TEST(the_gallery_has_every_number_with_room_all_round_and_nothing_stirs)
{
    enum { HALL_ROWS = 43 }; /* the rooms for practice lie beyond */
    Scene *scene = open_files(SOURCE_FOLDER "/maps/gallery.cmap", false);
    const World *world = scene->world;
    for (ActorId actor = 0; actor < world->tables->actor_count; actor++) {
        bool placed = world->tables->actors[actor].number == 0;
        for (int32_t i = 0; i < scene->level->thing_count; i++) {
            placed |= world->placed_actors[i] == actor;
        }
        if (!placed) {
            fail_msg("the gallery has no %s", world->tables->actors[actor].name);
        }
    }
    Thing *body = scene_body(scene);
    scene_run(scene, 1, (TicCommand){.weapon = 1});
    scene_run(scene, 100, FIRE);
    for (int32_t i = 1; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const Body margin = {thing->position, thing->radius + 2 * body->radius, 0, EYE_HEIGHT};
        assert_true(thing->position.y > HALL_ROWS * FIXED_CELL || body_fits(world, margin, thing));
    }
    assert_int_not_equal(scene_event_count(scene, EVENT_NOISE, 0), 0);
    assert_int_equal(scene_event_count(scene, EVENT_STATE, 0), 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mods_gun_is_picked_up_and_throws_three_darts),
        cmocka_unit_test(the_mods_monster_bites_after_its_wind_up_and_bursts_when_it_dies),
        cmocka_unit_test(the_gallery_has_every_number_with_room_all_round_and_nothing_stirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
