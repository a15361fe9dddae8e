#include "cinderhold/tools/playtest.h"

#include <stdio.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"
#include "cli/arguments.h"
#include "cli/event_json.h"
#include "cli/plan_file.h"
#include "cli/playtest_summary.h"
#include "platform/report.h"
#include "session/stage.h"

static BotStyle style_of(const Arguments *arguments)
{
    const char *name = arguments_text(arguments, "style");
    return name != NULL && strcmp(name, "human") == 0 ? BOT_HUMAN : BOT_PERFECT;
}

static void append_outcome(Buffer *out, const World *world, const Playtest *playtest)
{
    static const char *const ENDINGS[] = {"reached the exit", "reached the secret exit", "died",
                                          "was stuck", "ran out of time"};
    const int32_t seconds = world->tic / TICS_PER_SECOND;
    const Vec2 end = world_body(world, 0)->position;
    buffer_format(out, "Skill %d, seed %llu: %s", world->setup.skill,
                  (unsigned long long)world->setup.seed, ENDINGS[playtest->ending]);
    if (!playtest_finished(playtest)) {
        buffer_format(out, " in cell %d,%d", fixed_floor(end.x), fixed_floor(end.y));
    }
    if (playtest->ending == ENDING_STUCK) {
        Puzzle *puzzle = puzzle_create(world, 0);
        buffer_append_text(out, puzzle->has_exit ? "" : " (the map has no exit)");
        puzzle_free(puzzle);
    }
    if (playtest->ending == ENDING_DIED) {
        buffer_format(out, " (%s)", summary_name_of_harm(world->tables, playtest->killer));
    }
    buffer_format(out, " after %d:%02d, with %d of %d kills, %d of %d secrets and %d damage taken",
                  seconds / 60, seconds % 60, world->kills, world->kill_total,
                  world->players[0].secrets, world->secret_total, playtest->damage_taken);
}

static void append_report(Buffer *out, const World *world, const Playtest *playtest,
                          const Summary *own)
{
    const Tables *tables = world->tables;
    const Inventory *inventory = &world->players[0].inventory;
    append_outcome(out, world, playtest);
    buffer_format(out, "\n  left with: %d health, %d armour", world_body(world, 0)->health,
                  inventory->armour);
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        buffer_format(out, ", %d %s", inventory->ammo[ammo], tables->ammo[ammo].name);
    }
    buffer_append_text(out, "\n");
    summary_append_mishaps(out, own, tables);
}

static void append_json(Buffer *out, const World *world, const Playtest *playtest,
                        const Summary *own)
{
    static const char *const ENDINGS[] = {"exit", "secret_exit", "died", "stuck", "out_of_time"};
    const Tables *tables = world->tables;
    const Player *player = &world->players[0];
    const Thing *body = world_body(world, 0);
    json_t *harm = json_object();
    for (ActorId actor = 0; actor <= tables->actor_count; actor++) {
        if (playtest->damage_by_actor[actor] > 0) {
            json_object_set_new(harm, summary_name_of_harm(tables, actor),
                                json_integer(playtest->damage_by_actor[actor]));
        }
    }
    json_t *ran_out = json_array();
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        if (playtest->ran_out[ammo]) {
            json_array_append_new(ran_out, json_text(tables->ammo[ammo].name));
        }
    }
    const struct {
        const char *name;
        json_t *value;
    } members[] = {
        {"file", json_text(world->level->file)},
        {"skill", json_integer(world->setup.skill)},
        {"seed", json_integer((json_int_t)world->setup.seed)},
        {"finished", json_boolean(playtest_finished(playtest))},
        {"outcome", json_string(ENDINGS[playtest->ending])},
        {"tics", json_integer(world->tic)},
        {"kills", json_integer(world->kills)},
        {"monsters", json_integer(world->kill_total)},
        {"secrets_found", json_integer(player->secrets)},
        {"secrets", json_integer(world->secret_total)},
        {"health", json_integer(body->health)},
        {"armour", json_integer(player->inventory.armour)},
        {"damage_taken", json_integer(playtest->damage_taken)},
        {"damage_by", harm},
        {"ammo", ammo_json(tables, &player->inventory)},
        {"x", json_decimal(field_position_to_decimal(body->position.x))},
        {"y", json_decimal(field_position_to_decimal(body->position.y))},
        {"z", json_decimal((int64_t)body->z * DECIMAL_ONE / FIXED_UNIT)},
        {"killer",
         json_text(playtest->ending == ENDING_DIED ? summary_name_of_harm(tables, playtest->killer)
                                                   : NULL)},
        {"hash", hash_json(world)},
        {"hurt_near", summary_places_json(own, tables, MISHAP_HURT)},
        {"ran_out", ran_out},
        {"dry_near", summary_places_json(own, tables, MISHAP_DRY)},
        {"lost_near", summary_places_json(own, tables, MISHAP_LOST)},
    };
    json_t *object = json_object();
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        json_object_set_new(object, members[i].name, members[i].value);
    }
    json_append(out, object, 0);
    buffer_append_text(out, "\n");
}

static bool write_plan(const Stage *stage, const World *world, const Playtest *playtest,
                       const char *path)
{
    World *fresh = world_create(stage->level, stage->tables, &world->setup);
    Buffer caption = {0};
    append_outcome(&caption, world, playtest);
    const Plan plan = {fresh, buffer_text(&caption), &playtest->route,
                       NULL,  playtest->wounds,      playtest->wound_count};
    const bool written = plan_write(&plan, stage->content, path);
    buffer_free(&caption);
    world_free(fresh);
    return written;
}

static Playtest play_and_record(World *world, BotStyle style, const Origin *origin,
                                const char *path, Diagnostics *diagnostics)
{
    Recorder recorder = {0};
    recorder_start(&recorder, false);
    const bool records = path != NULL && recorder_begin_run(&recorder, world, origin, diagnostics);
    const Playtest playtest = playtest_run(world, style, records ? &recorder : NULL);
    if (records) {
        recorder_end_run(&recorder, world);
        recorder_finish(&recorder);
        file_write(path, recorder.out.bytes, recorder.out.size, diagnostics);
    }
    recorder_free(&recorder);
    return playtest;
}

/* Only a run that `is_kept` is drawn or recorded. */
static bool play(const Arguments *arguments, const Stage *stage, uint64_t seed, bool is_kept,
                 Summary *all)
{
    const char *plan = is_kept ? arguments_text(arguments, "plan") : NULL;
    const char *record = is_kept ? arguments_text(arguments, "record") : NULL;
    Diagnostics diagnostics = {0};
    Buffer out = {0};
    WorldSetup setup = world_default_setup();
    setup.skill = (int32_t)arguments_integer(arguments, "skill", setup.skill);
    setup.seed = seed;
    World *world = world_create(stage->level, stage->tables, &setup);
    Playtest playtest =
        play_and_record(world, style_of(arguments), &stage->origin, record, &diagnostics);
    Summary own = {0};
    summary_add(&own, world, &playtest);
    summary_add(all, world, &playtest);
    if (arguments_has(arguments, "json")) {
        append_json(&out, world, &playtest, &own);
    } else if (arguments_integer(arguments, "runs", 1) == 1) {
        append_report(&out, world, &playtest, &own);
    } else {
        append_outcome(&out, world, &playtest);
        buffer_append_text(&out, "\n");
    }
    summary_free(&own);
    fputs(buffer_text(&out), stdout);
    fflush(stdout);
    bool passed = report_diagnostics(&diagnostics) && playtest_finished(&playtest);
    passed &= plan == NULL || write_plan(stage, world, &playtest, plan);
    buffer_free(&out);
    playtest_free(&playtest);
    world_free(world);
    return passed;
}

static void print_heading(const char *map)
{
    Buffer out = {0};
    string_append_for_terminal(&out, map);
    printf("%s:\n", buffer_text(&out));
    fflush(stdout);
    buffer_free(&out);
}

static void print_totals(const Summary *summary, const Tables *tables)
{
    Buffer out = {0};
    summary_append_totals(&out, summary);
    summary_append_mishaps(&out, summary, tables);
    fputs(buffer_text(&out), stdout);
    fflush(stdout);
    buffer_free(&out);
}

static Status run(const Arguments *arguments)
{
    const int64_t runs = arguments_integer(arguments, "runs", 1);
    const uint64_t seed = (uint64_t)arguments_integer(arguments, "seed", 0);
    if (runs > 1 && (arguments_has(arguments, "record") || arguments_has(arguments, "plan"))) {
        report_error("--record and --plan keep one run, so they do not go with --runs");
        return STATUS_USAGE;
    }
    Stage stage;
    Diagnostics diagnostics = {0};
    const char *path = arguments->operands[0];
    const bool as_text = !arguments_has(arguments, "json");
    stage_open_tables(&stage, path, arguments_packs(arguments), &diagnostics);
    const NameList maps = stage_maps(&stage, &path);
    bool passed = true;
    for (size_t map = 0; map < maps.count; map++) {
        if (maps.count > 1 && as_text) {
            print_heading(maps.items[map]);
        }
        const bool opened = stage_load_map(&stage, maps.items[map], &diagnostics);
        report_diagnostics(&diagnostics);
        if (opened && map == 0 && arguments_has(arguments, "record")) {
            stage_identify(&stage);
        }
        int64_t finished = 0;
        Summary summary = {0};
        for (int64_t i = 0; i < runs && opened; i++) {
            finished += play(arguments, &stage, seed + (uint64_t)i, map == 0, &summary);
        }
        if (opened && runs > 1 && as_text) {
            print_totals(&summary, stage.tables);
        }
        summary_free(&summary);
        passed &= finished == runs;
    }
    stage_close(&stage);
    return passed ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"style", OPTION_CHOICE, "perfect|human", "human plays as a person does the first time"},
    {"skill", OPTION_INTEGER, "1-5", "how hard the game is", 1, 5},
    {"seed", OPTION_INTEGER, "N", "the seed of the random numbers", 0, INT64_MAX},
    {"runs", OPTION_INTEGER, "N", "play this many times, each with the next seed", 1, 10000},
    {"record", OPTION_TEXT, "FILE", "keep the run as a demo", .writes = OUTPUT_DEMO},
    {"plan", OPTION_TEXT, "OUT.png", "draw the map from above, with the route and the damage",
     .writes = OUTPUT_PNG},
    {"json", OPTION_FLAG, NULL, "print one JSON object for each run"},
    {0},
};

const Command playtest_command = {
    .name = "playtest",
    .operands = "MAP",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Have a bot play the map, and report how it went",
    .options = options,
    .run = run,
};
