/* Loading no more of a level's art than will be seen, and never two levels' at once. */
#include "sandbox.h"

static ArtPlan *plan_thriftily(Loaded *loaded, int32_t players, ArtThrift thrift)
{
    WorldSetup setup = world_default_setup();
    setup.player_count = players;
    setup.mode = players > 1 ? MODE_COOP : MODE_SINGLE;
    World *world = world_create(loaded->level, loaded->tables, &setup);
    ArtPlan *plan = content_plan_art(loaded->content, world, thrift, &loaded->faults);
    world_free(world);
    return plan;
}

static Art *load_thriftily(Loaded *loaded, int32_t players, ArtThrift thrift)
{
    return art_plan_decode(plan_thriftily(loaded, players, thrift), NULL, NULL, &loaded->faults);
}

TEST(a_still_has_only_the_frames_that_things_start_in)
{
    put_room("a.cmap", "", "stoker 2.5 1.5 0\n");
    Loaded *loaded = load_map("a.cmap", NULL);
    const Tables *tables = loaded->tables;
    loaded->art = load_thriftily(loaded, 1, (ArtThrift){.is_still = true});
    const SpriteId id = tables->actors[tables_find_actor(tables, "stoker")].sprite;
    const Sprite *stoker = art_for_renderer(loaded->art)->sprites[id];
    assert_non_null(stoker->views[0][3].picture);
    assert_null(stoker->views['E' - 'A'][3].picture);
    assert_no_faults(&loaded->faults);
}

TEST(only_those_who_play_get_their_colours)
{
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    loaded->art = load_thriftily(loaded, 2, (ArtThrift){.keeps_party = true});
    assert_non_null(art_for_renderer(loaded->art)->turned[loaded->tables->players[1]]);
    assert_null(art_for_renderer(loaded->art)->turned[loaded->tables->players[2]]);
}

TEST(a_lone_player_has_only_the_pictures_that_others_show)
{
    put_room("a.cmap", "", "dead_player 2.5 1.5 0\n");
    for (int32_t players = 1; players <= 2; players++) {
        Loaded *loaded = load_map("a.cmap", NULL);
        const Tables *tables = loaded->tables;
        loaded->art = load_thriftily(loaded, players, (ArtThrift){.keeps_party = true});
        const SpriteId id = tables->actors[tables->players[0]].sprite;
        const Sprite *body = art_for_renderer(loaded->art)->sprites[id];
        assert_non_null(body->views['N' - 'A'][0].picture);
        assert_int_equal(body->views[0][0].picture != NULL, players > 1);
        assert_no_faults(&loaded->faults);
    }
}

TEST(a_limit_is_found_in_planning_before_anything_is_decoded)
{
    put_room("a.cmap", "", "");
    put_picture("pack/textures/wall.png", IMAGE_SIDE_MAX + 1, 1, NULL);
    assert_null(plan_thriftily(load_map("a.cmap", "pack"), 1, (ArtThrift){0}));

    ArtPlan *plan = plan_thriftily(load_map("a.cmap", NULL), 1, (ArtThrift){.is_still = true});
    assert_non_null(plan);
    art_plan_free(plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_still_has_only_the_frames_that_things_start_in),
        sandbox_test(only_those_who_play_get_their_colours),
        sandbox_test(a_lone_player_has_only_the_pictures_that_others_show),
        sandbox_test(a_limit_is_found_in_planning_before_anything_is_decoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
