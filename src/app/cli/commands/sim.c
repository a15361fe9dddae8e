#include <stdio.h>

#include "cinderhold/formats/demo.h"
#include "cinderhold/formats/save.h"
#include "cinderhold/formats/script.h"
#include "cinderhold/formats/text.h"
#include "cli/arguments.h"
#include "cli/event_json.h"
#include "platform/report.h"
#include "profile/records.h"
#include "session/journal.h"
#include "session/stage.h"

typedef struct {
    const Arguments *arguments;
    Diagnostics diagnostics;
    Stage stage;
    SavedGame game; /* its world is the one that runs, also when that came from a map */
    Script script;
    const Origin *origin;
    Recorder recorder;
    const char *demo_path; /* of the file that is being recorded, or null */
} Run;

static bool read_script(Run *run)
{
    const char *path = arguments_text(run->arguments, "input");
    Buffer bytes = {0};
    const bool read = path == NULL ||
                      (file_read(path, FILE_BYTES_MAX, &bytes, &run->diagnostics) &&
                       script_read(&run->script, path, bytes.bytes, bytes.size, &run->diagnostics));
    buffer_free(&bytes);
    return read;
}

static WorldSetup chosen_setup(const Arguments *arguments, WorldSetup setup)
{
    setup.skill = (int32_t)arguments_integer(arguments, "skill", setup.skill);
    setup.seed = (uint64_t)arguments_integer(arguments, "seed", (int64_t)setup.seed);
    setup.god |= arguments_has(arguments, "god");
    setup.give_all |= arguments_has(arguments, "give");
    setup.aim_assist &= !arguments_has(arguments, "no-aim-assist");
    return setup;
}

static void resume(Run *run, const char *path)
{
    World *world = run->game.world;
    const WorldSetup wanted = chosen_setup(run->arguments, world->setup);
    if (wanted.skill != world->setup.skill || wanted.seed != world->setup.seed ||
        wanted.give_all != world->setup.give_all) {
        diagnostics_warning(&run->diagnostics, (Place){path},
                            "a saved game keeps its own skill, seed and inventory");
    }
    world->setup.god = wanted.god;
    world->setup.aim_assist = wanted.aim_assist;
}

static bool open_world(Run *run)
{
    const char *path = run->arguments->operands[0];
    if (record_kind(path) == RECORD_SAVE) {
        if (record_load_save(&run->game, path, &run->diagnostics)) {
            resume(run, path);
        }
    } else if (stage_open(&run->stage, path, arguments_packs(run->arguments), &run->diagnostics)) {
        const WorldSetup setup = chosen_setup(run->arguments, world_default_setup());
        run->game.world = world_create(run->stage.level, run->stage.tables, &setup);
    }
    return run->game.world != NULL;
}

static void print(Buffer *text)
{
    fputs(buffer_text(text), stdout);
    text->size = 0;
}

static void start_demo(Run *run, const char *path)
{
    recorder_start(&run->recorder, false);
    const bool records = path != NULL && recorder_begin_run(&run->recorder, run->game.world,
                                                            run->origin, &run->diagnostics);
    run->demo_path = records ? path : NULL;
}

static void finish_demo(Run *run)
{
    Recorder *recorder = &run->recorder;
    recorder_end_run(recorder, run->game.world);
    recorder_finish(recorder);
    if (run->demo_path != NULL) {
        file_write(run->demo_path, recorder->out.bytes, recorder->out.size, &run->diagnostics);
    }
    recorder_free(recorder);
}

static void play(Run *run)
{
    Recorder *recorder = &run->recorder;
    World *world = run->game.world;
    const bool detailed = arguments_has(run->arguments, "all-events");
    const bool counted = arguments_has(run->arguments, "tics");
    const int64_t tics = arguments_integer(run->arguments, "tics", INT64_MAX);
    Buffer text = {0};
    event_json_append_tic(&text, world, detailed);
    for (int64_t i = 0; i < tics && world->outcome == OUTCOME_PLAYING && !ferror(stdout); i++) {
        TicCommand commands[PLAYERS_MAX] = {0};
        if (!script_next(&run->script, &commands[0]) && !counted) {
            break;
        }
        if (recorder->out.size > DEMO_BYTES_MAX - DEMO_SPARE_BYTES) {
            finish_demo(run);
            start_demo(
                run, demo_sequel_path(&run->game.arena, arguments_text(run->arguments, "record")));
        }
        recorder_before_tic(recorder, world, commands);
        world_tic(world, commands);
        recorder_after_tic(recorder, world);
        event_json_append_tic(&text, world, detailed);
        print(&text);
    }
    event_json_append_end(&text, world);
    print(&text);
    buffer_free(&text);
}

static void play_and_write(Run *run)
{
    const World *world = run->game.world;
    const char *demo_path = arguments_text(run->arguments, "record");
    const char *save_path = arguments_text(run->arguments, "save");
    if (run->stage.level != NULL && (demo_path != NULL || save_path != NULL)) {
        stage_identify(&run->stage);
    }
    origin_recognise_built_in(&run->game.origin);
    run->origin = run->stage.level != NULL ? &run->stage.origin : &run->game.origin;
    start_demo(run, demo_path);
    play(run);
    finish_demo(run);

    Buffer bytes = {0};
    if (save_path != NULL &&
        save_write(world, run->origin, &(SaveInfo){0}, &bytes, &run->diagnostics)) {
        file_write(save_path, bytes.bytes, bytes.size, &run->diagnostics);
    }
    buffer_free(&bytes);
}

static Status run_sim(const Arguments *arguments)
{
    Run run = {arguments};
    const bool has_script = read_script(&run);
    if (open_world(&run) && has_script) {
        report_diagnostics(&run.diagnostics);
        play_and_write(&run);
    }
    const bool good = report_diagnostics(&run.diagnostics);
    script_free(&run.script);
    saved_game_free(&run.game);
    stage_close(&run.stage);
    return good ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"input", OPTION_TEXT, "FILE", "the input script for player 1"},
    {"tics", OPTION_INTEGER, "N", "cut the script short, or pad it with idle tics", 0, 1000000000},
    {"skill", OPTION_INTEGER, "N", "from 1 to 5; the default is 3", 1, SKILL_COUNT},
    {"seed", OPTION_INTEGER, "N", "of the random numbers; the default is 0", -INT64_MAX, INT64_MAX},
    {"god", OPTION_FLAG, NULL, "the player is hit, but loses no health"},
    {"give", OPTION_CHOICE, "all", "every weapon and key, and full ammunition"},
    {"no-aim-assist", OPTION_FLAG, NULL, "shots hit only the true circle"},
    {"all-events", OPTION_FLAG, NULL, "also print sounds, shots, impacts and noises"},
    {"record", OPTION_TEXT, "FILE", "write the run as a demo", .writes = OUTPUT_DEMO},
    {"save", OPTION_TEXT, "FILE", "write the state at the end as a saved game",
     .writes = OUTPUT_SAVE},
    {0},
};

const Command sim_command = {
    .name = "sim",
    .operands = "MAP",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Run the game without a window and print its events",
    .details = "MAP may be a saved game. Each line of the script holds controls for a number of "
               "tics:\n"
               "  35 forward run\n"
               "  1 turn=-90\n"
               "  10 fire          ; also: back left right use alt kick reload weapon=3 pitch=20",
    .options = options,
    .run = run_sim,
};
