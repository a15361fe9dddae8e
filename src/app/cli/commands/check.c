#include "cinderhold/tools/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/nav/guide.h"
#include "cli/json_members.h"
#include "cli/plan_file.h"
#include "platform/report.h"
#include "session/stage.h"

/* Negative numbers are not known. */
static void append_count(Buffer *out, const char *key, int64_t count)
{
    member_number_or_null(out, key, count, count >= 0);
}

static void append_facts(Buffer *out, const MapFacts *facts)
{
    append_count(out, "width", facts->width);
    append_count(out, "height", facts->height);
    buffer_append_text(out, facts->has_player ? ",\"player\":{\"x\":" : ",\"player\":null");
    if (facts->has_player) {
        text_append_decimal(out, field_position_to_decimal(facts->player.x));
        buffer_append_text(out, ",\"y\":");
        text_append_decimal(out, field_position_to_decimal(facts->player.y));
        buffer_append_text(out, ",\"angle\":");
        text_append_decimal(out, angle_to_microdegrees(facts->player_angle));
        buffer_append_text(out, "}");
    }
    append_count(out, "things", facts->things);
    if (facts->is_tiled) {
        buffer_append_text(out, ",\"tile_layers\":[");
        for (size_t i = 0; i < facts->tile_layer_count; i++) {
            buffer_append_text(out, i > 0 ? ",{\"name\":" : "{\"name\":");
            string_append_for_json(out, facts->tile_layers[i].name);
            append_count(out, "cells", facts->tile_layers[i].cells);
            buffer_append_text(out, "}");
        }
        buffer_append_text(out, "]");
        append_count(out, "objects", facts->objects);
    }
}

static void append_diagnostic(Buffer *out, const Diagnostic *fault)
{
    buffer_format(out, "{\"severity\":\"%s\"",
                  fault->severity == SEVERITY_ERROR ? "error" : "warning");
    append_count(out, "line", fault->place.line > 0 ? fault->place.line : NONE);
    append_count(out, "column", fault->place.column > 0 ? fault->place.column : NONE);
    member_text(out, "message", fault->message);
    member_text(out, "hint", fault->hint);
    member_text(out, "file", fault->place.file);
    buffer_append_text(out, "}");
}

static void append_json(Buffer *out, const char *map, const MapFacts *facts, Verdict verdict,
                        const Diagnostics *diagnostics)
{
    static const char *const ANSWERS[] = {"null", "true", "false"};
    buffer_append_text(out, "{\"file\":");
    string_append_for_json(out, map);
    append_facts(out, facts);
    buffer_format(out, ",\"completable\":%s,\"exhaustive\":%s,\"diagnostics\":[",
                  ANSWERS[verdict.completable], verdict.exhaustive ? "true" : "false");
    for (size_t i = 0; i < diagnostics->count; i++) {
        buffer_append_text(out, i > 0 ? "," : "");
        append_diagnostic(out, &diagnostics->items[i]);
    }
    buffer_append_text(out, "]}\n");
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

static bool check_map(const Arguments *arguments, const char *map)
{
    Stage stage;
    Diagnostics diagnostics = {0};
    Buffer out = {0};
    Verdict verdict = {ANSWER_UNKNOWN};
    if (stage_open(&stage, map, arguments_packs(arguments), &diagnostics)) {
        verdict = check_level(stage.level, stage.tables, &diagnostics);
        content_check_art(stage.content, stage.level, stage.tables, &diagnostics);
    }
    if (arguments_has(arguments, "json")) {
        append_json(&out, map, &stage.facts, verdict, &diagnostics);
    } else {
        append_summary(&out, map, stage.level, verdict, &diagnostics);
        if (stage.level != NULL && arguments_has(arguments, "stats")) {
            check_append_stats(&out, stage.level, stage.tables);
        }
    }
    const bool drawn = stage.level == NULL || !arguments_has(arguments, "plan") ||
                       write_plan(arguments, &stage, &diagnostics);
    const bool passed = report_diagnostics(&diagnostics) && drawn;
    fputs(buffer_text(&out), stdout);
    fflush(stdout);
    buffer_free(&out);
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
        passed &= check_map(arguments, arguments->operands[i]);
    }
    return passed ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"json", OPTION_FLAG, NULL, "print one JSON object for each map"},
    {"stats", OPTION_FLAG, NULL, "print each skill's monsters and supplies"},
    {"plan", OPTION_TEXT, "OUT.png", "draw the map from above, with the route and the faults"},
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
