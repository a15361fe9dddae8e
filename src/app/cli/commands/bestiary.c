#include "cinderhold/tools/bestiary.h"
#include "cli/arguments.h"
#include "platform/report.h"
#include "session/stage.h"

static Status run(const Arguments *arguments)
{
    Diagnostics diagnostics = {0};
    Stage stage;
    if (stage_open_tables(&stage, NULL, arguments_packs(arguments), &diagnostics)) {
        bestiary_write(stage.content, stage.tables, arguments->operands[0], &diagnostics);
    }
    stage_close(&stage);
    return report_diagnostics(&diagnostics) ? STATUS_OK : STATUS_FAULT;
}

const Command bestiary_command = {
    .name = "bestiary",
    .operands = "FOLDER",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Write an illustrated page of the monsters, a pack's too",
    .options = (const Option[]){{0}},
    .run = run,
};
