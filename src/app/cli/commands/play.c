#include "app.h"
#include "cli/arguments.h"
#include "platform/report.h"

static Status run(const Arguments *arguments)
{
    Launch launch = {
        .map = arguments->operand_count > 0 ? arguments->operands[0] : NULL,
        .record = arguments_text(arguments, "record"),
        .descent = arguments_text(arguments, "descent"),
        .watches = arguments_has(arguments, "watch"),
        .packs = arguments_packs(arguments),
        .window = arguments_size(arguments, "window", (Size){0}),
        .skill = (int32_t)arguments_integer(arguments, "skill", 0),
        .bots = arguments_text(arguments, "bots"),
    };
    if (launch.descent != NULL && (launch.map != NULL || launch.watches)) {
        report_error("--descent makes its own levels, so it takes no map and no --watch");
        return STATUS_USAGE;
    }
    return app_play(launch) ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"skill", OPTION_INTEGER, "1-5", "how hard the game is; at first 3, then the last chosen", 1,
     5},
    {"bots", OPTION_CHOICE, "easy|normal|hard", "how well bots play; at first normal"},
    {"record", OPTION_TEXT, "FILE", "record a demo of all that is played", .writes = OUTPUT_DEMO},
    {"descent", OPTION_TEXT, "SEED", "start a run of the Descent: a number, any words, or today"},
    WINDOW_OPTION,
    {"watch", OPTION_FLAG, NULL, "reload the map, tables, pictures and sounds when they are saved"},
    {0},
};

const Command play_command = {
    .name = "",
    .operands = "[MAP]",
    .operands_max = 1,
    .summary = "Play the map, or open the title menu",
    .details = "MAP may be a .cmap, .cub, .tmx, .tmj or .json file, a mod's folder or zip, a\n"
               "saved game or a demo.",
    .options = options,
    .run = run,
};
