/* On random maps, the checker, the bot and a player who presses keys at random must agree. */

#include <string.h>

#include "cinderhold/tools/playtest.h"
#include "drawn.h"

enum { WIDTH = 11, HEIGHT = 9, PITCH = WIDTH + 1 };

static void scatter(Random *random, char *grid, char symbol, char onto)
{
    for (;;) {
        const int32_t x = 1 + random_below(random, WIDTH - 2);
        const int32_t y = 1 + random_below(random, HEIGHT - 2);
        if (grid[y * PITCH + x] == onto) {
            grid[y * PITCH + x] = symbol;
            return;
        }
    }
}

/* Four rooms and some rubble, with doors and the like in the walls between them. */
static void draw_random_grid(uint64_t seed, char *grid)
{
    static const char *const FEATURES[][2] = {{"R", "r"},  {"B", "b"}, {"!1", ""}, {"?2", ""},
                                              {"!", "^"},  {"P", ""},  {"PP", ""}, {"", "P"},
                                              {"", "Tt"},  {"", "Uu"}, {"D", ""},  {"G.", ""},
                                              {".", "oo"}, {".", "*"}, {"o", ""},  {"P", "*"}};
    Random random = {seed};
    for (int32_t i = 0; i < HEIGHT * PITCH; i++) {
        const int32_t x = i % PITCH;
        const int32_t y = i / PITCH;
        const bool wall = x % (WIDTH / 2) == 0 || y % (HEIGHT / 2) == 0;
        grid[i] = (char)(x == WIDTH ? '\n' : wall || random_below(&random, 12) == 0 ? '#' : '.');
    }
    grid[HEIGHT * PITCH] = 0;
    grid[PITCH + 1] = '@';
    grid[(HEIGHT - 2) * PITCH + WIDTH - 1] = 'X';
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++) {
        const bool chosen = random_below(&random, 5) < 2;
        for (size_t part = 0; part < 2 && chosen; part++) {
            for (const char *symbol = FEATURES[i][part]; *symbol != 0; symbol++) {
                scatter(&random, grid, *symbol, part == 0 ? '#' : '.');
            }
        }
    }
}

static bool is_finished_by_chance(const char *grid, const char *things, uint64_t seed)
{
    enum { BURSTS = 600 };
    Random random = {seed};
    Scene *scene = scene_open(drawn_map(grid, things), .god = true);
    for (int32_t i = 0; i < BURSTS && scene->world->outcome == OUTCOME_PLAYING; i++) {
        TicCommand command = {.turn = (int32_t)(random_next(&random) >> 1) - (1 << 30),
                              .forward = THRUST_WALK};
        command.buttons = (uint8_t)random_below(&random, 4);
        scene_run(scene, 1, command);
        scene_run(scene, random_below(&random, 24), (TicCommand){.forward = THRUST_WALK});
        scene->log_count = 0;
    }
    const bool finished = scene->world->outcome != OUTCOME_PLAYING;
    scene_close(scene);
    return finished;
}

static bool is_finished_by_the_bot(const char *grid, const char *things)
{
    Scene *scene = scene_open(drawn_map(grid, things), .god = true);
    Playtest playtest = playtest_run(scene->world, BOT_PERFECT, NULL);
    const bool finished = playtest_finished(&playtest);
    playtest_free(&playtest);
    scene_close(scene);
    return finished;
}

/* Within `spread` hundredths of a cell from its centre. */
static void add_near(Random *random, Buffer *things, const char *type, int32_t cell, int32_t spread)
{
    const int32_t x = cell % PITCH * 100 + 50 - spread + random_below(random, 2 * spread + 1);
    const int32_t y = cell / PITCH * 100 + 50 - spread + random_below(random, 2 * spread + 1);
    buffer_format(things, "%s %d.%02d %d.%02d 0\n", type, x / 100, x % 100, y / 100, y % 100);
}

/* The start moves to a corridor and off its centre, and pillars crowd it, the keys and the places
 * that teleporters lead to. */
static void crowd(uint64_t seed, char *grid, Buffer *things)
{
    static const char BEYOND[] = "....DRP";
    Random random = {~seed};
    const int32_t start = PITCH + 1 + (random_below(&random, 2) == 0 && grid[PITCH + 2] == '.');
    const int32_t cells[] = {PITCH + 1, PITCH + 2, PITCH + 3, 2 * PITCH + 1, 2 * PITCH + 2};
    const char symbols[] = {'.', '.', BEYOND[random_below(&random, sizeof BEYOND - 1)], '#', '#'};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        if (strchr("@.#", grid[cells[i]]) != NULL) {
            grid[cells[i]] = symbols[i];
        }
    }
    add_near(&random, things, "player", start, 45);
    for (int32_t cell = 0; grid[cell] != 0; cell++) {
        if ((cell == start || strchr("rbtu", grid[cell]) != NULL) && random_below(&random, 4) > 0) {
            add_near(&random, things, "tall_red_pillar", cell, 45);
        }
    }
}

/* Returns whether check passes it, and counts it if the others disagree. */
static bool judge(int32_t seed, bool crowded, int32_t *disputed)
{
    char grid[HEIGHT * PITCH + 1];
    Buffer text = {0};
    draw_random_grid((uint64_t)seed, grid);
    if (crowded) {
        crowd((uint64_t)seed, grid, &text);
    }
    const char *things = buffer_text(&text);
    const Answer answer = drawn_check(grid, things).verdict.completable;
    assert_int_not_equal(answer, ANSWER_UNKNOWN);
    if (answer == ANSWER_YES ? !is_finished_by_the_bot(grid, things)
                             : is_finished_by_chance(grid, things, (uint64_t)seed)) {
        print_error("seed %d: check says %s\n%s%s", seed, answer == ANSWER_YES ? "yes" : "no", grid,
                    things);
        ++*disputed;
    }
    buffer_free(&text);
    return answer == ANSWER_YES;
}

static void assert_agreement(int32_t maps, bool crowded)
{
    int32_t passed = 0;
    int32_t disputed = 0;
    for (int32_t seed = 0; seed < maps; seed++) {
        passed += judge(seed, crowded, &disputed);
    }
    assert_int_equal(disputed, 0);
    assert_between(passed, maps * (crowded ? 0.1 : 0.25), maps * 0.75);
}

TEST(the_bot_finishes_what_check_passes_and_nobody_finishes_what_it_fails)
{
    assert_agreement(120, false);
}

TEST(they_agree_where_starts_arrivals_and_keys_overlap_solid_things)
{
    assert_agreement(100, true);
}

TEST(the_bot_gets_past_barrels_moving_walls_and_the_edges_of_teleporters)
{
    static const int32_t BARRELS_IN_POCKETS[] = {1478, 2354, 3113, 3882, 5943};
    static const int32_t WALLS_ON_THE_MOVE[] = {195, 1631, 1716, 2141, 5353};
    static const int32_t NO_ROOM_TO_SPARE[] = {4365, 633, 1707, 4191, 5540};
    int32_t disputed = 0;
    for (size_t i = 0; i < COUNT_OF(BARRELS_IN_POCKETS); i++) {
        assert_true(judge(BARRELS_IN_POCKETS[i], false, &disputed));
        assert_true(judge(WALLS_ON_THE_MOVE[i], false, &disputed));
        assert_true(judge(NO_ROOM_TO_SPARE[i], false, &disputed));
    }
    assert_int_equal(disputed, 0);
}

TEST(they_agree_on_starts_whose_only_way_out_is_a_line_or_a_narrow_fan)
{
    static const int32_t SEEDS[] = {403, 503, 921, 1298};
    int32_t disputed = 0;
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        assert_true(judge(SEEDS[i], true, &disputed));
    }
    assert_int_equal(disputed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_finishes_what_check_passes_and_nobody_finishes_what_it_fails),
        cmocka_unit_test(they_agree_where_starts_arrivals_and_keys_overlap_solid_things),
        cmocka_unit_test(the_bot_gets_past_barrels_moving_walls_and_the_edges_of_teleporters),
        cmocka_unit_test(they_agree_on_starts_whose_only_way_out_is_a_line_or_a_narrow_fan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
