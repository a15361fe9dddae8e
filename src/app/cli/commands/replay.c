#include <stdio.h>

#include "app.h"
#include "cli/arguments.h"
#include "cli/event_json.h"
#include "platform/report.h"
#include "profile/records.h"

static void verify(Demo *demo, Diagnostics *diagnostics)
{
    DemoStep step = DEMO_RAN;
    while (step == DEMO_RAN || step == DEMO_NEW_WORLD) {
        step = demo_step(demo, diagnostics);
    }
    if (step == DEMO_ENDED) {
        Buffer text = {0};
        event_json_append_end(&text, demo_world(demo));
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
    }
}

static Status run(const Arguments *arguments)
{
    if (!arguments_has(arguments, "verify")) {
        return app_play((Launch){.map = arguments->operands[0],
                                 .is_demo = true,
                                 .packs = arguments_packs(arguments),
                                 .window = arguments_size(arguments, "window", (Size){0})})
                   ? STATUS_OK
                   : STATUS_FAULT;
    }
    Diagnostics diagnostics = {0};
    Demo *demo = record_load_demo(arguments->operands[0], &diagnostics);
    if (demo != NULL) {
        verify(demo, &diagnostics);
    }
    demo_close(demo);
    return report_diagnostics(&diagnostics) ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"verify", OPTION_FLAG, NULL, "run it without a window, and check every hash"},
    WINDOW_OPTION,
    {0},
};

const Command replay_command = {
    .name = "replay",
    .operands = "DEMO",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Show a demo, or check that it still plays the same",
    .details = "In the window, Space pauses, the left and right arrows seek, and the up and down\n"
               "arrows set the speed.",
    .options = options,
    .run = run,
};
