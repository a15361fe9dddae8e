/* On random maps with triggers, the checker must agree with the bot, with players who run about at
 * random, and with a search of every order of moves in the simulation itself. */
#include <string.h>

#include "drawn.h"
#include "explorer.h"
#include "trial.h"
#include "works.h"

/* What the search of every order of moves found. */
typedef struct {
    int32_t missed, lockouts;
} Findings;

static bool may_be_at(const Puzzle *puzzle, const Proof *proof, const Thing *body)
{
    bool may = false;
    FOR_EACH_PATCH (id, puzzle, puzzle_cell_at(puzzle, body->position)) {
        may |= octagon_holds(&puzzle->patches[id].shape, body->position) &&
               proof->zones[puzzle->patches[id].zone];
    }
    return may;
}

static void play_at_random(Trial *trial, Answer answer)
{
    enum { TICS = 4000 };
    Random random = {trial->seed};
    Scene *scene = trial_open(trial);
    Puzzle *puzzle = puzzle_create_generous(scene->world, 0);
    Proof proof = proof_survey(puzzle, EFFORT_THOROUGH);
    TicCommand command = {0};
    for (int32_t tic = 1; tic < TICS && scene->world->outcome == OUTCOME_PLAYING; tic++) {
        if (random_below(&random, 10) == 0) {
            command.turn = (int32_t)(random_next(&random) >> 1) - (1 << 30);
            command.forward = THRUST_RUN;
            command.buttons = (uint8_t)random_below(&random, 4);
        }
        world_tic(scene->world, &command);
        command.turn = 0;
        if (!may_be_at(puzzle, &proof, scene_body(scene)) ||
            (scene->world->outcome != OUTCOME_PLAYING && answer == ANSWER_NO)) {
            trial_dispute(trial, "a player did what the proof rules out",
                          scene_body(scene)->position);
            break;
        }
    }
    proof_free(&proof);
    puzzle_free(puzzle);
    scene_close(scene);
}

static void search_all(Trial *trial, Findings *findings, const Scene *scene, Verdict verdict,
                       const char *said)
{
    enum { STATES_MAX = 300 };
    const Exploration found = explorer_search(scene->world, STATES_MAX);
    const bool warned = strstr(said, "unwinnable") != NULL;
    findings->missed += found.wins && verdict.completable != ANSWER_YES;
    findings->lockouts += found.wins && found.loses && warned;
    if (found.wins && verdict.completable == ANSWER_NO) {
        trial_dispute(trial, "the search finished what check fails", found.lost_at);
    }
    if (found.wins && found.loses && verdict.completable == ANSWER_YES && verdict.exhaustive &&
        !warned) {
        trial_dispute(trial, "check missed a lock-out", found.lost_at);
    }
}

static Findings try_maps(int32_t maps, bool timing)
{
    Trial trial = {0};
    Findings findings = {0};
    Buffer text = {0};
    for (int32_t i = 0; i < maps; i++) {
        Diagnostics diagnostics = {0};
        Buffer said = {0};
        trial.seed = 100000 * (1 + (uint64_t)timing) + (uint64_t)i;
        works_draw(trial.seed, timing, &text);
        trial.map = buffer_text(&text);
        Scene *scene = trial_open(&trial);
        const Verdict verdict = check_level(scene->level, scene->world->tables, &diagnostics);
        diagnostics_format(&diagnostics, &said);
        trial_play_by_bot(&trial, verdict.completable);
        play_at_random(&trial, verdict.completable);
        if (!timing) {
            search_all(&trial, &findings, scene, verdict, buffer_text(&said));
        }
        scene_close(scene);
        diagnostics_free(&diagnostics);
        buffer_free(&said);
    }
    print_message(
        "%d can be finished, %d cannot, %d undecided, of which the search won %d; %d lock-outs\n",
        trial.answers[ANSWER_YES], trial.answers[ANSWER_NO], trial.answers[ANSWER_UNKNOWN],
        findings.missed, findings.lockouts);
    buffer_free(&text);
    assert_int_equal(trial.disputed, 0);
    assert_between(trial.answers[ANSWER_YES], maps * 0.15, maps * 0.8);
    assert_between(trial.answers[ANSWER_NO], maps * 0.1, maps * 0.8);
    return findings;
}

TEST(check_agrees_with_a_search_of_every_order_of_moves)
{
    const Findings findings = try_maps(60, false);
    assert_between(findings.missed, 0, 1);
    assert_true(findings.lockouts > 0);
}

TEST(check_agrees_with_players_among_timed_doors_loops_and_vents)
{
    try_maps(80, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_agrees_with_a_search_of_every_order_of_moves),
        cmocka_unit_test(check_agrees_with_players_among_timed_doors_loops_and_vents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
