#include "arguments.h"
#include "report.h"

static Status run(const Arguments *arguments)
{
    (void)arguments;
    report_error("this build has no window");
    return STATUS_FAULT;
}

static const Option options[] = {
    {"skill", OPTION_INTEGER, "1-5", "how hard the game is", 1, 5},
    {"record", OPTION_TEXT, "FILE", "record a demo"},
    {"window", OPTION_SIZE, "WxH", "play in a window of this size", 64, 16384},
    {0},
};

const Command play_command = {
    .name = "",
    .operands = "[MAP]",
    .operands_max = 1,
    .summary = "Play the map, or open the title menu",
    .options = options,
    .run = run,
};
