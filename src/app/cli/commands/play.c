#include "app.h"
#include "cli/arguments.h"

static Status run(const Arguments *arguments)
{
    Launch launch = {
        .map = arguments->operand_count > 0 ? arguments->operands[0] : NULL,
        .record = arguments_text(arguments, "record"),
        .watches = arguments_has(arguments, "watch"),
        .packs = arguments_packs(arguments),
        .window = arguments_size(arguments, "window", (Size){0}),
        .skill = (int32_t)arguments_integer(arguments, "skill", 0),
    };
    return app_play(launch) ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"skill", OPTION_INTEGER, "1-5", "how hard the game is; at first 3, then the last chosen", 1,
     5},
    {"record", OPTION_TEXT, "FILE", "record a demo of all that is played", .writes = OUTPUT_DEMO},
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
