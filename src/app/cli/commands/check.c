#include "cinderhold/tools/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "cinderhold/audio/audio.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/json.h"
#include "cinderhold/formats/level_fields.h"
#include "cinderhold/nav/guide.h"
#include "cinderhold/tools/descent.h"
#include "cli/arguments.h"
#include "cli/plan_file.h"
#include "platform/report.h"
#include "session/stage.h"

/* Negative numbers are not known. */
static json_t *count_json(int64_t count)
{
    return json_number_or_null(count, count >= 0);
}

static json_t *facts_json(const char *map, const MapFacts *facts)
{
    json_t *player =
        !facts->has_player
            ? json_null()
            : json_pack("{so so so}", "x", json_decimal(field_position_to_decimal(facts->player.x)),
                        "y", json_decimal(field_position_to_decimal(facts->player.y)), "angle",
                        json_decimal(angle_to_microdegrees(facts->player_angle)));
    json_t *object = json_pack("{so so so so so}", "file", json_text(map), "width",
                               count_json(facts->width), "height", count_json(facts->height),
                               "player", player, "things", count_json(facts->things));
    if (facts->is_tiled) {
        json_t *layers = json_array();
        for (size_t i = 0; i < facts->tile_layer_count; i++) {
            json_array_append_new(layers, json_pack("{so so}", "name",
                                                    json_text(facts->tile_layers[i].name), "cells",
                                                    count_json(facts->tile_layers[i].cells)));
        }
        json_object_set_new(object, "tile_layers", layers);
        json_object_set_new(object, "objects", count_json(facts->objects));
    }
    return object;
}

static json_t *diagnostic_json(const Diagnostic *fault)
{
    const Place place = fault->place;
    return json_pack(
        "{ss so so so so so}", "severity", fault->severity == SEVERITY_ERROR ? "error" : "warning",
        "line", json_number_or_null(place.line, place.line > 0), "column",
        json_number_or_null(place.column, place.column > 0), "message", json_text(fault->message),
        "hint", json_text(fault->hint), "file", json_text(place.file));
}

static void append_json(Buffer *out, const char *map, const MapFacts *facts, Verdict verdict,
                        const Diagnostics *diagnostics)
{
    json_t *object = facts_json(map, facts);
    json_t *faults = json_array();
    for (size_t i = 0; i < diagnostics->count; i++) {
        json_array_append_new(faults, diagnostic_json(&diagnostics->items[i]));
    }
    json_object_set_new(object, "completable",
                        verdict.completable == ANSWER_UNKNOWN
                            ? json_null()
                            : json_boolean(verdict.completable == ANSWER_YES));
    json_object_set_new(object, "exhaustive", json_boolean(verdict.exhaustive));
    json_object_set_new(object, "diagnostics", faults);
    json_append(out, object, 0);
    buffer_append_text(out, "\n");
}

static void append_summary(Buffer *out, const char *map, const Level *level, Verdict verdict,
                           const Diagnostics *diagnostics)
{
    static const char *const ANSWERS[] = {"loads", "can be finished on every skill",
                                          "cannot be finished"};
    string_append_for_terminal(out, map);
    buffer_format(out, ": %s; %zu error%s, %zu warning%s%s\n",
                  level != NULL ? ANSWERS[verdict.completable] : "does not load",
                  diagnostics->errors, diagnostics->errors == 1 ? "" : "s", diagnostics->warnings,
                  diagnostics->warnings == 1 ? "" : "s",
                  verdict.completable == ANSWER_YES && !verdict.exhaustive
                      ? "; there were too many orders of moves to try them all for lock-outs"
                      : "");
}

static bool write_plan(const Arguments *arguments, const Stage *stage, const Diagnostics *faults)
{
    const int32_t skill =
        (int32_t)arguments_integer(arguments, "skill", world_default_setup().skill);
    World *world = check_create_world(stage->level, stage->tables, skill);
    Puzzle *puzzle = puzzle_create(world, 0);
    Route route = {0};
    Buffer caption = {0};
    const bool found = guide_tour(puzzle, world_body(world, 0)->position, &route);
    buffer_format(&caption, "Skill %d: %d kill%s to make, %d secret%s%s", skill, world->kill_total,
                  world->kill_total == 1 ? "" : "s", world->secret_total,
                  world->secret_total == 1 ? "" : "s",
                  found || !puzzle->has_exit ? "" : "; no way to an exit was found");
    const bool written = plan_write(&(Plan){world, buffer_text(&caption), &route, faults},
                                    stage->content, arguments_text(arguments, "plan"));
    buffer_free(&caption);
    free(route.points);
    puzzle_free(puzzle);
    world_free(world);
    return written;
}

static bool check_map(const Arguments *arguments, Stage *stage, const char *map, bool is_start,
                      Diagnostics *diagnostics)
{
    Buffer out = {0};
    Verdict verdict = {ANSWER_UNKNOWN};
    if (stage_load_map(stage, map, diagnostics)) {
        verdict = check_level(stage->level, stage->tables, diagnostics);
        content_check_art(stage->content, stage->level, stage->tables, diagnostics);
        audio_check(stage->content, stage->level, stage->tables, diagnostics);
    }
    if (arguments_has(arguments, "json")) {
        append_json(&out, map, &stage->facts, verdict, diagnostics);
    } else {
        append_summary(&out, map, stage->level, verdict, diagnostics);
        if (stage->level != NULL && arguments_has(arguments, "stats")) {
            check_append_stats(&out, stage->level, stage->tables);
        }
    }
    const bool drawn = stage->level == NULL || !is_start || !arguments_has(arguments, "plan") ||
                       write_plan(arguments, stage, diagnostics);
    const bool passed = report_diagnostics(diagnostics) && drawn;
    fputs(buffer_text(&out), stdout);
    fflush(stdout);
    buffer_free(&out);
    return passed;
}

/* What is wrong with a mod as a whole is told with its first map. */
static bool check_maps(const Arguments *arguments, const char *path)
{
    Stage stage;
    Diagnostics diagnostics = {0};
    if (stage_open_tables(&stage, path, arguments_packs(arguments), &diagnostics)) {
        upgrades_check(stage.content, stage.tables, &diagnostics);
    }
    const NameList maps = stage_maps(&stage, &path);
    bool passed = true;
    for (size_t i = 0; i < maps.count; i++) {
        passed &= check_map(arguments, &stage, maps.count > 1 ? maps.items[i] : path, i == 0,
                            &diagnostics);
    }
    stage_close(&stage);
    return passed;
}

static Status run(const Arguments *arguments)
{
    if (arguments_has(arguments, "plan") && arguments->operand_count > 1) {
        report_error("--plan draws one map, but %d were given", arguments->operand_count);
        return STATUS_USAGE;
    }
    bool passed = true;
    for (int32_t i = 0; i < arguments->operand_count; i++) {
        passed &= check_maps(arguments, arguments->operands[i]);
    }
    return passed ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"json", OPTION_FLAG, NULL, "print one JSON object for each map"},
    {"stats", OPTION_FLAG, NULL, "print each skill's monsters and supplies"},
    {"plan", OPTION_TEXT, "OUT.png", "draw the map from above, with the route and the faults",
     .writes = OUTPUT_PNG},
    {"skill", OPTION_INTEGER, "1-5", "whose things the plan shows", 1, 5},
    {0},
};

const Command check_command = {
    .name = "check",
    .operands = "MAP...",
    .operands_min = 1,
    .operands_max = OPERANDS_ANY,
    .summary = "Report every fault, and whether the exit can be reached",
    .options = options,
    .run = run,
};
