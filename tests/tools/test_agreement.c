/* On random maps, the checker, the bot and a player who presses keys at random must agree. */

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

static bool is_finished_by_chance(const char *grid, uint64_t seed)
{
    enum { BURSTS = 600 };
    Random random = {seed};
    Scene *scene = scene_open(drawn_map(grid, ""), .god = true);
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

static bool is_finished_by_the_bot(const char *grid)
{
    Scene *scene = scene_open(drawn_map(grid, ""), .god = true);
    Playtest playtest = playtest_run(scene->world, NULL);
    const bool finished = playtest_finished(&playtest);
    playtest_free(&playtest);
    scene_close(scene);
    return finished;
}

TEST(the_bot_finishes_what_check_passes_and_nobody_finishes_what_it_fails)
{
    const int32_t maps = 120;
    int32_t passed = 0;
    int32_t disputed = 0;
    for (int32_t seed = 0; seed < maps; seed++) {
        char grid[HEIGHT * PITCH + 1];
        draw_random_grid((uint64_t)seed, grid);
        const Answer answer = drawn_check(grid, "").verdict.completable;
        assert_int_not_equal(answer, ANSWER_UNKNOWN);
        passed += answer == ANSWER_YES;
        if (answer == ANSWER_YES ? !is_finished_by_the_bot(grid)
                                 : is_finished_by_chance(grid, (uint64_t)seed)) {
            print_error("seed %d: check says %s\n%s", seed, answer == ANSWER_YES ? "yes" : "no",
                        grid);
            disputed++;
        }
    }
    assert_int_equal(disputed, 0);
    assert_between(passed, maps * 0.25, maps * 0.75);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_finishes_what_check_passes_and_nobody_finishes_what_it_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
