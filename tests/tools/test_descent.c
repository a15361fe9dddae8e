/* Levels made from rooms, and upgrades. */
#include <string.h>

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/validate.h"
#include "cinderhold/tools/check.h"
#include "cinderhold/tools/playtest.h"
#include "descent/theme.h"
#include "descent/turn.h"
#include "support/faults.h"
#include "support/put.h"
#include "support/tree.h"

#define PACK BUILD_FOLDER "/tests/descent-pack"
#define HEAD "[map]\nformat = 2\n[legend]\nJ = wall tag=join\n^ = floor floor_z=64\n[grid]\n"
#define START "[things]\nplayer 1.5 2.5\n"

static const char *const THEMES[] = {"works", "ossuary", "furnace"};

static Content *open_content(const char *pack)
{
    Diagnostics diagnostics = {0};
    Content *content = content_open(NULL, &pack, pack != NULL, &diagnostics);
    assert_no_faults(&diagnostics);
    return content;
}

static void put(const char *name, const char *text)
{
    Arena arena = {0};
    put_text(path_join(&arena, PACK "/descent", name), text);
    arena_free(&arena);
}

static Level *generate(Content *content, uint64_t seed, int32_t depth, Buffer *text)
{
    Diagnostics diagnostics = {0};
    text->size = 0;
    const bool made = descent_generate(content, shipped_tables(), seed, depth, text, &diagnostics);
    assert_no_faults(&diagnostics);
    assert_true(made);
    Level *level = cmap_read("made.cmap", text->bytes, text->size, &diagnostics);
    assert_true(level_validate(level, shipped_tables(), &diagnostics));
    assert_no_faults(&diagnostics);
    return level;
}

TEST(turning_keeps_faces_points_and_angles_together)
{
    const Vec2 size = {12, 20};
    const Vec2 from = {3, 5};
    for (int32_t i = 0; i < 8 * FACE_COUNT; i++) {
        const Turn turn = {i / FACE_COUNT >= 4, i / FACE_COUNT % 4};
        const Face face = (Face)(i % FACE_COUNT);
        const Vec2 a = turn_square(turn, size, from);
        const Vec2 b = turn_square(turn, size, vec2_add(from, face_step(face)));
        assert_int_equal(b.x - a.x, face_step(turn_face(turn, face)).x);
        assert_int_equal(b.y - a.y, face_step(turn_face(turn, face)).y);
        assert_int_equal(turn_angle(turn, (Angle)face * ANGLE_90),
                         (Angle)turn_face(turn, face) * ANGLE_90);
        const Vec2 centre = turn_point(turn, (Vec2){24, 40}, (Vec2){7, 11});
        assert_true(centre.x == 2 * a.x + 1 && centre.y == 2 * a.y + 1);
    }
}

TEST(every_shipped_room_can_be_crossed)
{
    Content *content = open_content(NULL);
    size_t rooms = 0;
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        const NameList paths = content_descent_files(content, THEMES[i], ".cmap");
        for (size_t n = 0; n < paths.count; n++) {
            Diagnostics diagnostics = {0};
            if (strcmp(path_name(paths.items[n]), "passages.cmap") != 0) {
                if (!SANITIZED || n % 8 == 0) {
                    descent_check_room(content, shipped_tables(), paths.items[n], &diagnostics);
                }
                rooms++;
            }
            assert_no_faults(&diagnostics);
        }
    }
    assert_true(rooms >= 60);
    content_close(content);
}

TEST(a_seed_gives_one_run_of_proved_levels)
{
    Content *content = open_content(NULL);
    Buffer text = {0};
    Buffer again = {0};
    for (int32_t depth = 1; depth <= 13; depth += SANITIZED ? 12 : 3) {
        Level *level = generate(content, 4711, depth, &text);
        Diagnostics diagnostics = {0};
        assert_int_equal(check_level(level, shipped_tables(), &diagnostics).completable,
                         ANSWER_YES);
        assert_no_faults(&diagnostics);
        assert_contains(buffer_text(&text), "key=blue");
        assert_contains(buffer_text(&text), "\nhourglass ");
        assert_int_equal(strstr(buffer_text(&text), " boss-") != NULL, depth % 4 == 0);
        level_free(level);
    }
    level_free(generate(content, 4711, 13, &again));
    assert_string_equal(buffer_text(&text), buffer_text(&again));
    level_free(generate(content, 4712, 13, &again));
    assert_string_not_equal(strstr(buffer_text(&text), "[grid]"),
                            strstr(buffer_text(&again), "[grid]"));
    buffer_free(&text);
    buffer_free(&again);
    content_close(content);
}

TEST(the_bot_wins_a_first_level_with_its_kit)
{
    Content *content = open_content(NULL);
    Buffer text = {0};
    Level *level = generate(content, 1, 1, &text);
    WorldSetup setup = world_default_setup();
    setup.skill = 2;
    World *world = world_create(level, shipped_tables(), &setup);
    Playtest playtest = playtest_run(world, BOT_PERFECT, NULL);
    assert_true(playtest_finished(&playtest) && world->kills > 10);
    playtest_free(&playtest);
    world_free(world);
    level_free(level);
    buffer_free(&text);
    content_close(content);
}

TEST(a_room_that_cannot_be_joined_is_named_by_its_line)
{
    static const char *const CASES[][2] = {
        {"##JJ\n#..#\n#..#\n#JJ#\n", "a.cmap:7:3: error: this join is not the two middle cells"},
        {"#JJ#\n#^.#\n#..#\n#JJ#\n", "a.cmap:7:2: error: this join cannot be opened: the floor"},
        {"#JJ#\n#..#\n#..#\n####\n", "a.cmap:7:1: error: this room cannot be joined"},
        {"#JJ#\n#..#\n#..#\n#JJ#\n####\n",
         "a.cmap:10:2: error: this join cannot be opened: the block"},
        {"#JJ#\n#..X\n#..#\n#JJ#\n", "a.cmap:8:4: error: only a room named exit-"},
        {"#JJ#\n#..#\n#..#\n#..#\n#^^#\n#^^#\n#^^#\n#JJ#\n",
         "a.cmap:8:2: error: that was on entering the room here"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        tree_remove(PACK);
        put("works/a.cmap", arena_format(&diagnostics.arena, HEAD "%s" START, CASES[i][0]));
        Content *content = open_content(PACK);
        Buffer text = {0};
        if (i + 1 < COUNT_OF(CASES)) {
            assert_false(descent_generate(content, shipped_tables(), 1, 1, &text, &diagnostics));
        } else {
            descent_check_room(content, shipped_tables(), PACK "/descent/works/a.cmap",
                               &diagnostics);
        }
        assert_fault(&diagnostics, CASES[i][1]);
        assert_int_equal(text.size, 0);
        content_close(content);
    }
}

TEST(what_would_be_lost_from_a_level_is_refused)
{
    static const char *const CASES[][3] = {
        {"works/start-a.cmap", HEAD "#JJ#\n#..#\n#..#\n####\n" START,
         "start-a.cmap:12:1: error: the start has no room for the kit"},
        {"works/a.cmap",
         "[map]\nformat = 2\nwall = my.png\n[legend]\nJ = wall "
         "tag=join\n[grid]\n#JJ#\n#..#\n#..#\n#JJ#\n" START,
         "a.cmap:3:8: error: a room cannot use the path 'my.png'"},
        {"pacing.ini", "[kit]\nclip from=5 to=2\n", "pacing.ini:2:1: error: 'from' is deeper"},
        {"pacing.ini", "[kit]\nclip=4\n", "pacing.ini:2:1: error: a thing takes no '='"},
        {"pacing.ini", "[kit]\nclip weight=9999\n", "pacing.ini:2:6: error: weight"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Buffer text = {0};
        tree_remove(PACK);
        put(CASES[i][0], CASES[i][1]);
        Content *content = open_content(PACK);
        assert_false(descent_generate(content, shipped_tables(), 1, 1, &text, &diagnostics));
        content_close(content);
        assert_fault(&diagnostics, CASES[i][2]);
    }
}

TEST(a_pack_adds_a_room_whose_flood_keeps_its_depth_wherever_it_lies)
{
    tree_remove(PACK);
    put("ossuary/start-a.cmap",
        "[map]\nformat = 2\nheight = 100\n[legend]\nJ = wall tag=join\n"
        "p = floor tag=pit floor_z=-8\n~ = floor floor=water floor_z=-20\n[grid]\n"
        "#JJ##JJ#\n#......#\n#......#\n#......#\n#......#\n#......#\n#p.....#\n########\n"
        "[things]\nplayer 4.5 3.5 90\n[triggers]\non start: become pit ~, ceiling pit 70 "
        "speed=99\n");
    Content *content = open_content(PACK);
    assert_int_equal(content_mod_maps(content).count, 0);
    Buffer text = {0};
    int32_t found = 0;
    for (int32_t depth = 5; depth <= 7; depth++) {
        for (uint64_t seed = 0; seed < 2 && found == 0; seed++) {
            Level *level = generate(content, seed, depth, &text);
            const WorldSetup setup = world_default_setup();
            World *world = world_create(level, shipped_tables(), &setup);
            world_tic(world, &(TicCommand){0});
            const CellGroup *pit = grid_group(&world->grid, level_find_tag(level, "r1_pit"));
            if (pit != NULL && strstr(buffer_text(&text), " start-a\n") != NULL) {
                const Opening opening =
                    world->grid.openings[world->grid.group_cells[pit->first_cell]];
                assert_int_equal(opening.floor - world_body(world, 0)->z, -20 * FIXED_UNIT);
                assert_int_equal(opening.ceiling - world_body(world, 0)->z, 70 * FIXED_UNIT);
                found++;
            }
            world_free(world);
            level_free(level);
        }
    }
    assert_true(found > 0);
    buffer_free(&text);
    content_close(content);
}

TEST(every_upgrade_loads_and_a_run_is_never_offered_two_of_a_group)
{
    Content *content = open_content(NULL);
    Diagnostics diagnostics = {0};
    Upgrades upgrades = upgrades_load(content, &diagnostics);
    assert_true(upgrades.count >= 24);
    for (int32_t i = 0; i < upgrades.count; i++) {
        Tables *alone = upgrades_apply(shipped_tables(), NULL, &upgrades.items[i], &diagnostics);
        assert_no_faults(&diagnostics);
        tables_free(alone);
    }
    Tables *tables = upgrades_apply(shipped_tables(), NULL, NULL, &diagnostics);
    int32_t offers[UPGRADES_OFFERED];
    int32_t depth = 1;
    for (int32_t count; (count = upgrades_offer(&upgrades, tables, 9, depth, offers)) > 0;
         depth++) {
        assert_true(count == UPGRADES_OFFERED || depth > 12);
        for (int32_t i = 0; i < count; i++) {
            assert_true(upgrades.items[offers[i]].depth <= depth);
            assert_false(tables_have_upgrade(tables, &upgrades.items[offers[i]]));
            assert_true(count == 1 || offers[i] != offers[(i + 1) % count]);
        }
        Tables *next =
            upgrades_apply(shipped_tables(), tables, &upgrades.items[offers[0]], &diagnostics);
        assert_no_faults(&diagnostics);
        tables_free(tables);
        tables = next;
    }
    int32_t boots = 0;
    for (const Upgrade *at = upgrades.items; at < upgrades.items + upgrades.count; at++) {
        boots +=
            at->group != NULL && strcmp(at->group, "boot") == 0 && tables_have_upgrade(tables, at);
    }
    assert_true(boots == 1 && depth > 20);
    tables_free(tables);
    arena_free(&upgrades.arena);
    content_close(content);
}

TEST(a_fault_in_an_upgrade_has_its_own_line)
{
    tree_remove(PACK);
    put("upgrades/a.ini", "\xEF\xBB\xBF[Upgrade]\r\ntitle = A\r\n\r\n[kick]\r\nsprit = x\r\n");
    put("upgrades/b.ini", "[upgrade]\ntitel = B\n[kick]\n");
    put("upgrades/a0.ini", "[upgrade]\ntitle =\ngroup =\n[kick]\n");
    Content *content = open_content(PACK);
    Diagnostics diagnostics = {0};
    Upgrades upgrades = upgrades_load(content, &diagnostics);
    assert_fault(&diagnostics, "b.ini:2:1: error: unknown key");
    assert_string_equal(upgrades.items[0].title, "A");
    assert_string_equal(upgrades.items[1].title, "a0");
    assert_null(upgrades.items[1].group);
    assert_null(upgrades_apply(shipped_tables(), NULL, upgrades.items, &diagnostics));
    assert_fault(&diagnostics, "a.upgrade:5:1: error");
    upgrades_check(content, shipped_tables(), &diagnostics);
    assert_fault(&diagnostics, "upgrades/a.ini:5:1: error: unknown key");
    arena_free(&upgrades.arena);
    content_close(content);
}

TEST(seeds_are_numbers_or_words)
{
    assert_int_equal(descent_seed_of(" 4711 "), 4711);
    assert_int_equal(descent_seed_of("Foobar"), 0xbf9cf968U);
}

TEST(an_upgrade_is_first_offered_at_its_own_depth)
{
    const Upgrade deep = {.depth = 3, .table = {"deep.upgrade"}};
    const Upgrades upgrades = {.items = (Upgrade[]){deep}, .count = 1};
    for (int32_t depth = 1; depth <= 4; depth++) {
        int32_t offers[UPGRADES_OFFERED];
        assert_int_equal(upgrades_offer(&upgrades, shipped_tables(), 1, depth, offers), depth >= 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_keeps_faces_points_and_angles_together),
        cmocka_unit_test(every_shipped_room_can_be_crossed),
        cmocka_unit_test(a_seed_gives_one_run_of_proved_levels),
        cmocka_unit_test(the_bot_wins_a_first_level_with_its_kit),
        cmocka_unit_test(a_room_that_cannot_be_joined_is_named_by_its_line),
        cmocka_unit_test(what_would_be_lost_from_a_level_is_refused),
        cmocka_unit_test(a_pack_adds_a_room_whose_flood_keeps_its_depth_wherever_it_lies),
        cmocka_unit_test(every_upgrade_loads_and_a_run_is_never_offered_two_of_a_group),
        cmocka_unit_test(a_fault_in_an_upgrade_has_its_own_line),
        cmocka_unit_test(seeds_are_numbers_or_words),
        cmocka_unit_test(an_upgrade_is_first_offered_at_its_own_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
