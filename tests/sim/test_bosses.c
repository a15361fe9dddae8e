/* The bosses that come in phases. */
#include <string.h>

#include "support/shipped.h"
#include "yard.h"

/* Time to see a wind-up and move: over half a second. */
enum { WARNING_TICS = 20 };

typedef struct {
    const char *phases[3];
    const char *signals[3]; /* sent at the end of each */
} Boss;

static const Boss BOSSES[] = {
    {{"colossus", "colossus_loosed", "colossus_ablaze"}, {"phase_2", "phase_3", "heart_bursts"}},
    {{"elder_excavator", "burning_excavator"}, {"phase_2", "fallen"}},
    {{"elder_forgemaster", "molten_forgemaster"}, {"phase_2", "fallen"}},
};

/* The boss stands ten cells east of the player, who has a pillar two cells to the north. */
static Scene *hall_with(const char *boss, const char *triggers)
{
    Buffer map = {0};
    buffer_append_text(&map, "[map]\nformat = 2\nheight = 768\n[grid]\n");
    for (int32_t y = 0; y < 21; y++) {
        buffer_append_text(&map, y == 0 || y == 20 ? "######################\n"
                                 : y == 8          ? "#....#...............#\n"
                                                   : "#....................#\n");
    }
    buffer_format(&map, "[things]\nplayer 4.5 10.5 0\n%s 14.5 10.5 180 %s\n[triggers]\n%s", boss,
                  strstr(triggers, "fallen") != NULL ? "target=fallen" : "", triggers);
    Scene *scene = scene_open(buffer_text(&map), .god = true);
    buffer_free(&map);
    return scene;
}

static int32_t times_said(const Scene *scene, const char *text)
{
    int32_t count = 0;
    while (said_at(scene, text, count) != NONE) {
        count++;
    }
    return count;
}

TEST(no_blow_skips_a_phase_and_each_signal_is_sent_once)
{
    for (const Boss *boss = BOSSES; boss < BOSSES + COUNT_OF(BOSSES); boss++) {
        Buffer triggers = {0};
        for (int32_t i = 0; i < 3 && boss->signals[i] != NULL; i++) {
            buffer_format(&triggers, "every %s: say %s\n", boss->signals[i], boss->signals[i]);
        }
        Scene *scene = hall_with(boss->phases[0], buffer_text(&triggers));
        Thing *thing = scene_thing(scene, boss->phases[0]);
        for (int32_t i = 0; i < 3 && boss->phases[i] != NULL; i++) {
            assert_int_equal(thing->actor, scene_actor(scene, boss->phases[i]));
            assert_int_equal(thing->health, scene->world->tables->actors[thing->actor].health);
            assert_int_equal(times_said(scene, boss->signals[i]), 0);
            assert_int_equal(scene->world->kills, 0);
            hurt(scene, thing, 1000000, scene_body(scene));
            scene_wait(scene, 160);
            assert_int_equal(times_said(scene, boss->signals[i]), 1);
        }
        assert_int_equal(state_of(scene, thing), STATE_CORPSE);
        assert_int_equal(scene->world->kills, 1);
        assert_int_equal(times_said(scene, "phase_2"), 1);
        scene_wait(scene, 140);
        assert_int_equal(scene_event_count(scene, EVENT_EXIT, 0), boss == BOSSES);
        scene_close(scene);
        buffer_free(&triggers);
    }
}

TEST(each_phase_has_attacks_of_its_own_that_find_a_player_who_stands_still)
{
    static const struct {
        const char *phase, *sends[3];
    } ATTACKS[] = {
        {"colossus", {"deepfire", "fissure_underfoot", "fissure_flame"}},
        {"colossus_loosed", {"boulder", "deepfire"}},
        {"colossus_ablaze", {"fissure", "heartfire", "pyre"}},
        {"elder_excavator", {"boulder"}},
        {"burning_excavator", {"boulder", "fissure"}},
        {"elder_forgemaster", {"missile", "fissure"}},
        {"molten_forgemaster", {"groundfire", "fissure"}},
    };
    for (size_t i = 0; i < COUNT_OF(ATTACKS); i++) {
        Scene *scene = hall_with(ATTACKS[i].phase, "");
        const Thing *thing = scene_thing(scene, ATTACKS[i].phase);
        scene_wait(scene, 1200);
        for (int32_t n = 0; n < 3 && ATTACKS[i].sends[n] != NULL; n++) {
            if (spawn_of(scene, ATTACKS[i].sends[n], 0) == NULL) {
                fail_msg("%s sent no %s", ATTACKS[i].phase, ATTACKS[i].sends[n]);
            }
        }
        assert_int_equal(must_find(scene, EVENT_DAMAGE, 1, 0)->event.source, thing->id);
        assert_true(damage_taken(scene, scene_body(scene)) > 100);
        assert_int_equal(damage_taken(scene, thing), 0);
        scene_close(scene);
    }
}

TEST(the_colossus_stays_put_and_winds_up_each_attack_in_turn_in_a_pose_of_its_own)
{
    static const char *const ORDERS[] = {"FDFD", "DFDF", "DCFD"};
    for (int32_t phase = 0; phase < 3; phase++) {
        Scene *scene = hall_with(BOSSES[0].phases[phase], "");
        const Thing *thing = scene_thing(scene, BOSSES[0].phases[phase]);
        const Vec2 place = thing->position;
        for (const char *pose = ORDERS[phase]; *pose != '\0'; pose++) {
            const int32_t began = await_state(scene, thing, STATE_WINDUP, 200);
            assert_int_equal(letter_of(scene, thing), *pose);
            assert_true(await_state(scene, thing, STATE_STRIKE, 200) - began >= WARNING_TICS);
            await_state(scene, thing, STATE_RECOVER, 200);
        }
        assert_near(gap_between(thing->position, place), 0, 0);
        scene_close(scene);
    }
}

TEST(walking_off_a_fissure_is_enough_even_after_half_a_second)
{
    for (int32_t walks = 0; walks <= 1; walks++) {
        Scene *scene = yard_open();
        put(scene, "fissure", 0, 0, 0);
        scene_wait(scene, 17);
        scene_run(scene, 40, walks ? WALK : (TicCommand){0});
        assert_int_equal(damage_taken(scene, scene_body(scene)), walks ? 0 : 56);
        scene_close(scene);
    }
}

TEST(stone_stops_the_fire_of_the_bared_heart)
{
    for (int32_t hides = 0; hides <= 1; hides++) {
        Scene *scene = hall_with("colossus_ablaze", "");
        while (spawn_of(scene, "pyre", 0) == NULL) {
            assert_true(scene->world->tic < 600);
            scene_wait(scene, 1);
        }
        scene_wait(scene, 40);
        move_to(scene, scene_body(scene), 4.5, hides ? 8.3 : 12.5);
        scene->log_count = 0;
        scene_wait(scene, 30);
        assert_between(damage_taken(scene, scene_body(scene)), hides ? 0 : 55, hides ? 0 : 68);
        scene_close(scene);
    }
}

TEST(the_last_level_has_another_arena_in_each_phase)
{
    static const struct {
        int32_t lake, shelf_damage, tower, column;
    } ARENAS[] = {{0, 0, 624, 408}, {384, 5, 448, 408}, {384, 0, 448, 600}};
    Buffer map = {0};
    read_whole_file(SOURCE_FOLDER "/maps/12-the-old-heart.cmap", &map);
    Scene *scene = scene_open(buffer_text(&map), .god = true, .skill = 1);
    const Grid *grid = &scene->world->grid;
    assert_int_equal(scene_count(scene, "colossus"), 0);
    move_to(scene, scene_body(scene), 62.5, 54.5);
    scene_wait(scene, 30);
    assert_int_equal(scene_count(scene, "colossus_asleep"), 0);
    Thing *colossus = scene_thing(scene, "colossus");
    for (size_t i = 0; i < COUNT_OF(ARENAS); i++) {
        assert_near(in_units(grid_floor_at(grid, cell_centre(57, 29))), ARENAS[i].lake, 0);
        assert_int_equal(level_cell(grid->level, 53, 50)->damage, ARENAS[i].shelf_damage);
        assert_near(in_units(grid_floor_at(grid, cell_centre(53, 53))), ARENAS[i].tower, 0);
        assert_near(in_units(grid_floor_at(grid, cell_centre(54, 51))), ARENAS[i].column, 0);
        hurt(scene, colossus, colossus->health, scene_body(scene));
        scene_wait(scene, 300);
    }
    assert_int_equal(scene_event_count(scene, EVENT_EXIT, 0), 1);
    scene_close(scene);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_blow_skips_a_phase_and_each_signal_is_sent_once),
        cmocka_unit_test(each_phase_has_attacks_of_its_own_that_find_a_player_who_stands_still),
        cmocka_unit_test(
            the_colossus_stays_put_and_winds_up_each_attack_in_turn_in_a_pose_of_its_own),
        cmocka_unit_test(walking_off_a_fissure_is_enough_even_after_half_a_second),
        cmocka_unit_test(stone_stops_the_fire_of_the_bared_heart),
        cmocka_unit_test(the_last_level_has_another_arena_in_each_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
