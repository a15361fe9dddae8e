/* On random maps with triggers, the checker must agree with the bot, with players who run about at
 * random, and with a search of every order of moves in the simulation itself. */
#include <string.h>

#include "cinderhold/tools/playtest.h"
#include "drawn.h"
#include "explorer.h"
#include "works.h"

typedef struct {
    uint64_t seed;
    Buffer text;
    int32_t answers[3];
    int32_t disputed, missed, lockouts;
} Trial;

static void dispute(Trial *trial, const char *claim, Vec2 at)
{
    print_error("seed %d: %s, at %.2f,%.2f\n", (int)trial->seed, claim, in_units(at.x) / 64,
                in_units(at.y) / 64);
    trial->disputed++;
}

static Scene *open_trial(Trial *trial)
{
    return scene_open(buffer_text(&trial->text), .god = true);
}

static void play_by_bot(Trial *trial, BotStyle style)
{
    Scene *scene = open_trial(trial);
    Playtest playtest = playtest_run(scene->world, style, NULL);
    if (!playtest_finished(&playtest)) {
        dispute(trial,
                style == BOT_HUMAN ? "the human style did not finish what check passes"
                                   : "the bot did not finish what check passes",
                scene_body(scene)->position);
    }
    playtest_free(&playtest);
    scene_close(scene);
}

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
    Scene *scene = open_trial(trial);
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
            dispute(trial, "a player did what the proof rules out", scene_body(scene)->position);
            break;
        }
    }
    proof_free(&proof);
    puzzle_free(puzzle);
    scene_close(scene);
}

static void search_all(Trial *trial, const Scene *scene, Verdict verdict, const char *said)
{
    enum { STATES_MAX = 300 };
    const Exploration found = explorer_search(scene->world, STATES_MAX);
    const bool warned = strstr(said, "unwinnable") != NULL;
    trial->missed += found.wins && verdict.completable != ANSWER_YES;
    trial->lockouts += found.wins && found.loses && warned;
    if (found.wins && verdict.completable == ANSWER_NO) {
        dispute(trial, "the search finished what check fails", found.lost_at);
    }
    if (found.wins && found.loses && verdict.completable == ANSWER_YES && verdict.exhaustive &&
        !warned) {
        dispute(trial, "check missed a lock-out", found.lost_at);
    }
}

static Trial try_maps(int32_t maps, bool timing)
{
    Trial trial = {0};
    for (int32_t i = 0; i < maps; i++) {
        Diagnostics diagnostics = {0};
        Buffer said = {0};
        trial.seed = 100000 * (1 + (uint64_t)timing) + (uint64_t)i;
        works_draw(trial.seed, timing, &trial.text);
        Scene *scene = open_trial(&trial);
        const Verdict verdict = check_level(scene->level, scene->world->tables, &diagnostics);
        diagnostics_format(&diagnostics, &said);
        trial.answers[verdict.completable]++;
        if (verdict.completable == ANSWER_YES) {
            play_by_bot(&trial, BOT_PERFECT);
        }
        if (verdict.completable == ANSWER_YES && trial.seed % 4 == 0) {
            play_by_bot(&trial, BOT_HUMAN);
        }
        play_at_random(&trial, verdict.completable);
        if (!timing) {
            search_all(&trial, scene, verdict, buffer_text(&said));
        }
        scene_close(scene);
        diagnostics_free(&diagnostics);
        buffer_free(&said);
    }
    print_message(
        "%d can be finished, %d cannot, %d undecided, of which the search won %d; %d lock-outs\n",
        trial.answers[ANSWER_YES], trial.answers[ANSWER_NO], trial.answers[ANSWER_UNKNOWN],
        trial.missed, trial.lockouts);
    buffer_free(&trial.text);
    assert_int_equal(trial.disputed, 0);
    assert_between(trial.answers[ANSWER_YES], maps * 0.15, maps * 0.8);
    assert_between(trial.answers[ANSWER_NO], maps * 0.1, maps * 0.8);
    return trial;
}

TEST(check_agrees_with_a_search_of_every_order_of_moves)
{
    const Trial trial = try_maps(60, false);
    assert_between(trial.missed, 0, 1);
    assert_true(trial.lockouts > 0);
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
