#include <stdio.h>

#include "cli/arguments.h"
#include "platform/report.h"
#include "session/stage.h"

static Status run(const Arguments *arguments)
{
    const char *folder = arguments->operands[1];
    Diagnostics diagnostics = {0};
    Stage stage;
    int32_t count = 0;
    if (stage_open_tables(&stage, NULL, arguments_packs(arguments), &diagnostics)) {
        count = content_extract(stage.content, stage.tables, arguments->operands[0], folder,
                                &diagnostics);
    }
    stage_close(&stage);
    if (!report_diagnostics(&diagnostics)) {
        return STATUS_FAULT;
    }
    printf("Wrote %d file%s\n", count, count == 1 ? "" : "s");
    return STATUS_OK;
}

const Command extract_command = {
    .name = "extract",
    .operands = "NAME FOLDER",
    .operands_min = 2,
    .operands_max = 2,
    .summary = "Copy a sprite or a texture into a mod, to paint over",
    .details = "A sprite goes to FOLDER/sprites/NAME, with its scale and anchors in a sprite.ini.\n"
               "A texture goes to FOLDER/textures. No file is replaced.",
    .options = (const Option[]){{0}},
    .run = run,
};
