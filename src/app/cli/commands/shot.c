#include "cli/offscreen_demo.h"
#include "platform/report.h"
#include "profile/records.h"

static bool can_stand(const Grid *grid, Viewpoint viewpoint, const char *as_typed)
{
    int32_t x = fixed_floor(viewpoint.position.x);
    int32_t y = fixed_floor(viewpoint.position.y);
    if (!grid_contains(grid, x, y)) {
        report_error("--at %s is outside the map, which is %d by %d cells", as_typed, grid->width,
                     grid->height);
        return false;
    }
    if (grid_blocks(grid, x, y) & BLOCK_WALL) {
        report_warning("--at %s is inside a wall", as_typed);
    }
    return true;
}

static bool shoot_map(const Arguments *arguments)
{
    const char *at = arguments_text(arguments, "at");
    Viewpoint viewpoint = arguments_viewpoint(arguments, "at", (Viewpoint){0});
    Offscreen offscreen;
    bool done = offscreen_open(&offscreen, arguments) &&
                (at == NULL || can_stand(&offscreen.world->grid, viewpoint, at));
    if (done) {
        offscreen_draw(&offscreen, at != NULL ? &viewpoint : NULL);
        done = offscreen_save(&offscreen, arguments_text(arguments, "output"));
    }
    offscreen_close(&offscreen);
    return done;
}

static bool run_to(OffscreenDemo *playback, int64_t tic)
{
    DemoStep step = DEMO_RAN;
    while (step == DEMO_RAN && demo_position(playback->demo) < tic) {
        step = offscreen_demo_step(playback);
    }
    if (step == DEMO_ENDED) {
        report_error("the demo is only %lld tics long", (long long)demo_length(playback->demo));
    }
    return step == DEMO_RAN;
}

static bool shoot_demo(const Arguments *arguments)
{
    const char *output = arguments_text(arguments, "output");
    const int64_t first = arguments_integer(arguments, "tic", 0);
    Arena arena = {0};
    OffscreenDemo playback;
    bool done = offscreen_demo_open(&playback, arguments);
    for (int32_t i = 0; done && i < arguments_integer(arguments, "frames", 1); i++) {
        const char *numbered =
            path_join(&arena, path_folder(&arena, output),
                      arena_format(&arena, "%s-%04d.png", path_stem(&arena, output), i));
        done = run_to(&playback, first + i);
        if (done) {
            offscreen_demo_draw(&playback);
            done = offscreen_save(&playback.offscreen,
                                  arguments_has(arguments, "frames") ? numbered : output);
        }
    }
    offscreen_demo_close(&playback);
    arena_free(&arena);
    return done;
}

static Status run(const Arguments *arguments)
{
    const bool is_demo = record_kind(arguments->operands[0]) == RECORD_DEMO;
    Status status = STATUS_USAGE;
    if (is_demo ? arguments_has(arguments, "at")
                : arguments_has(arguments, "tic") || arguments_has(arguments, "frames")) {
        report_error("--at is for a map, and --tic and --frames are for a demo");
    } else {
        const bool done = is_demo ? shoot_demo(arguments) : shoot_map(arguments);
        status = done ? STATUS_OK : STATUS_FAULT;
    }
    return status;
}

static const Option options[] = {
    {"output", OPTION_TEXT, "OUT.png", "the picture to write", .letter = 'o', .required = true,
     .writes = OUTPUT_PNG},
    {"at", OPTION_VIEWPOINT, "X,Y,ANGLE[,PITCH]", "where to stand, in cells and degrees"},
    {"tic", OPTION_INTEGER, "N", "of a demo: draw it after this many tics", 0, INT32_MAX},
    {"frames", OPTION_INTEGER, "N", "of a demo: draw N tics, as OUT-0000.png and on", 1, 9999},
    OFFSCREEN_OPTIONS,
    {0},
};

const Command shot_command = {
    .name = "shot",
    .operands = "MAP",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Draw a view of a map, or any tic of a demo, into a PNG file",
    .details = "MAP may be a demo.",
    .options = options,
    .run = run,
};
