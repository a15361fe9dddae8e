#include "cinderhold/content/convert.h"
#include "cli/arguments.h"
#include "platform/report.h"
#include "session/stage.h"

static Status run(const Arguments *arguments)
{
    const char *output = arguments->operands[1];
    if (!convert_can_write(output)) {
        report_error("cannot tell the format of '%s': end it with .cmap, .tmx, .tmj or .json",
                     output);
        return STATUS_USAGE;
    }
    Diagnostics diagnostics = {0};
    Stage stage = {0};
    if (stage_open(&stage, arguments->operands[0], arguments_packs(arguments), &diagnostics)) {
        convert_write(
            stage.content, stage.level, stage.tables, output,
            (ConvertOptions){arguments_has(arguments, "force"), arguments_has(arguments, "gather")},
            &diagnostics);
    }
    stage_close(&stage);
    const bool converted = report_diagnostics(&diagnostics);
    diagnostics_free(&diagnostics);
    return converted ? STATUS_OK : STATUS_FAULT;
}

const Command convert_command = {
    .name = "convert",
    .operands = "IN OUT",
    .operands_min = 2,
    .operands_max = 2,
    .summary = "Write any map as .cmap or as a Tiled map",
    .details =
        "OUT ends with .cmap, .tmx, .tmj or .json. Beside a Tiled map go five pictures, for\n"
        "tilesets that show its legend, all textures, all things and heights, and a project file.",
    .options =
        (const Option[]){{"force", OPTION_FLAG, NULL, "replace OUT and its pictures if they exist"},
                         {"gather", OPTION_FLAG, NULL,
                          "copy the pictures and music that the map uses to OUT's mod"},
                         {0}},
    .run = run,
};
