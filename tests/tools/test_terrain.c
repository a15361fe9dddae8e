/* On random maps with heights, the checker must agree with what the simulation lets players do. */

#include "drawn.h"
#include "terrain.h"
#include "trial.h"

/* Runs, often at a slant, with the use key held now and then. */
static TicCommand random_command(Random *random)
{
    TicCommand command = {.turn = (int32_t)(random_next(random) >> 1) - (1 << 30)};
    command.forward = random_below(random, 4) == 0 ? 0 : THRUST_RUN;
    command.right = (int8_t)((random_below(random, 3) - 1) * THRUST_STRAFE_RUN);
    command.buttons = (uint8_t)random_below(random, 4);
    return command;
}

/* Nobody gets to a place that the generous proof rules out, or out by an exit that it does. */
static void play_at_random(Trial *trial, Answer answer)
{
    enum { TICS = 6000, LIFE_TICS = 1000 };
    Random random = {trial->seed};
    Scene *scene = trial_open(trial);
    Puzzle *puzzle = puzzle_create_generous(scene->world, 0);
    Proof proof = proof_survey(puzzle, EFFORT_THOROUGH);
    const int32_t disputed = trial->disputed;
    TicCommand command = {0};
    assert_int_equal(puzzle->inexact, LIMIT_NONE);
    for (int32_t tic = 1; tic < TICS && trial->disputed == disputed; tic++) {
        command = random_below(&random, 12) == 0 ? random_command(&random) : command;
        world_tic(scene->world, &command);
        command.turn = 0;
        const Thing *body = scene_body(scene);
        const PatchId patch = puzzle_patch_under(puzzle, body->position);
        if (patch == NONE ||
            (puzzle_zone_of(puzzle, patch)->pad == NONE &&
             !proof.zones[puzzle->patches[patch].zone]) ||
            body->z > puzzle_feet(puzzle, patch).top) {
            trial_dispute(trial, "a player got where the proof says that none can", body->position);
        } else if (scene->world->outcome != OUTCOME_PLAYING && answer == ANSWER_NO) {
            trial_dispute(trial, "a player finished what check fails", body->position);
        } else if (tic % LIFE_TICS == 0) {
            scene_close(scene);
            scene = trial_open(trial);
        }
    }
    proof_free(&proof);
    puzzle_free(puzzle);
    scene_close(scene);
}

static void assert_agreement(int32_t maps, int32_t size, bool monsters)
{
    Trial trial = {0};
    Buffer grid = {0};
    Buffer things = {0};
    for (int32_t i = 0; i < maps; i++) {
        trial.seed = 100000 * (2 * (uint64_t)size + monsters) + (uint64_t)i;
        terrain_draw(trial.seed, size, monsters, &grid, &things);
        const Answer answer =
            drawn_check(buffer_text(&grid), buffer_text(&things)).verdict.completable;
        trial.map = drawn_map(buffer_text(&grid), buffer_text(&things));
        trial_play_by_bot(&trial, answer);
        if (!monsters) {
            play_at_random(&trial, answer);
        }
    }
    print_message("%d can be finished, %d cannot, %d undecided\n", trial.answers[ANSWER_YES],
                  trial.answers[ANSWER_NO], trial.answers[ANSWER_UNKNOWN]);
    buffer_free(&grid);
    buffer_free(&things);
    assert_int_equal(trial.disputed, 0);
    assert_between(trial.answers[ANSWER_YES], maps * 0.25, maps - 1);
    assert_between(trial.answers[ANSWER_UNKNOWN], 0, maps * (monsters ? 0.2 : 0.1));
}

TEST(the_bot_finishes_what_check_passes_and_nobody_gets_where_it_says_that_none_can)
{
    assert_agreement(100, 1, false);
}

TEST(they_agree_on_larger_maps)
{
    assert_agreement(20, 2, false);
}

TEST(the_bot_finishes_them_among_monsters)
{
    assert_agreement(20, 2, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_bot_finishes_what_check_passes_and_nobody_gets_where_it_says_that_none_can),
        cmocka_unit_test(they_agree_on_larger_maps),
        cmocka_unit_test(the_bot_finishes_them_among_monsters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
