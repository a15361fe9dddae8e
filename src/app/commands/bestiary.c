#include "cinderhold/tools/bestiary.h"
#include "report.h"
#include "stage.h"

static Status run(const Arguments *arguments)
{
    Diagnostics diagnostics = {0};
    const NameList packs = arguments_packs(arguments);
    Stage stage = {.content = content_open(NULL, packs.items, packs.count, &diagnostics)};
    if (stage.content != NULL) {
        stage.tables = content_load_tables(stage.content, &diagnostics);
    }
    if (stage.tables != NULL) {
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
