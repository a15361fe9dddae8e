#include "trial.h"

#include "cinderhold/tools/playtest.h"
#include "support/test.h"

Scene *trial_open(const Trial *trial)
{
    return scene_open(trial->map, .god = true);
}

void trial_dispute(Trial *trial, const char *claim, Vec2 at)
{
    print_error("seed %d: %s, at %.2f,%.2f\n", (int)trial->seed, claim, in_units(at.x) / 64,
                in_units(at.y) / 64);
    trial->disputed++;
}

static void play(Trial *trial, BotStyle style, const char *claim)
{
    Scene *scene = trial_open(trial);
    Playtest playtest = playtest_run(scene->world, style, NULL);
    if (!playtest_finished(&playtest)) {
        trial_dispute(trial, claim, scene_body(scene)->position);
    }
    playtest_free(&playtest);
    scene_close(scene);
}

void trial_play_by_bot(Trial *trial, Answer answer)
{
    trial->answers[answer]++;
    if (answer == ANSWER_YES) {
        play(trial, BOT_PERFECT, "the bot did not finish what check passes");
    }
    if (answer == ANSWER_YES && trial->seed % 4 == 0) {
        play(trial, BOT_HUMAN, "the human style did not finish what check passes");
    }
}
