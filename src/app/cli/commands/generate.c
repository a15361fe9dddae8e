#include <stdio.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/tools/descent.h"
#include "cli/arguments.h"
#include "platform/report.h"
#include "session/stage.h"

static void write_level(const Arguments *arguments, const Stage *stage, Diagnostics *diagnostics)
{
    Buffer text = {0};
    OutputSet outputs = {{stage->content},
                         arguments_has(arguments, "force") ? NULL : "add --force to replace it"};
    if (descent_generate(stage->content, stage->tables,
                         descent_seed_of(arguments_text(arguments, "seed")),
                         (int32_t)arguments_integer(arguments, "depth", 1), &text, diagnostics)) {
        output_add(&outputs, arguments_text(arguments, "output"), OUTPUT_TEXT, &text, diagnostics);
    }
    output_finish(&outputs, diagnostics);
    buffer_free(&text);
}

static Status run(const Arguments *arguments)
{
    const char *room = arguments_text(arguments, "room");
    const char *output = arguments_text(arguments, "output");
    if (room == NULL && (!arguments_has(arguments, "seed") || output == NULL ||
                         !string_ends_folded(output, ".cmap"))) {
        report_error("generate needs --seed N and -o OUT.cmap, or else --room FILE");
        return STATUS_USAGE;
    }
    Diagnostics diagnostics = {0};
    Stage stage;
    if (stage_open_tables(&stage, room, arguments_packs(arguments), &diagnostics)) {
        upgrades_check(stage.content, stage.tables, &diagnostics);
        if (room != NULL) {
            descent_check_room(stage.content, stage.tables, room, &diagnostics);
        } else {
            write_level(arguments, &stage, &diagnostics);
        }
    }
    stage_close(&stage);
    if (!report_diagnostics(&diagnostics)) {
        return STATUS_FAULT;
    }
    if (room != NULL) {
        puts("The room can be joined and crossed");
    }
    return STATUS_OK;
}

const Command generate_command = {
    .name = "generate",
    .operands = "",
    .summary = "Write a level of the Descent as a map",
    .options = (const Option[]){{"seed", OPTION_TEXT, "N", "a number, or any words"},
                                {"depth", OPTION_INTEGER, "D",
                                 "which level of the run; 1 if not given", 1, DESCENT_DEPTH_MAX},
                                {"output", OPTION_TEXT, "OUT.cmap", "the map to write",
                                 .letter = 'o', .writes = OUTPUT_TEXT},
                                {"force", OPTION_FLAG, NULL, "replace OUT if it exists"},
                                {"room", OPTION_TEXT, "FILE",
                                 "instead, prove that this room can be joined and crossed"},
                                {0}},
    .run = run,
};
