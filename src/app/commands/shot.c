#include "report.h"
#include "studio.h"

static bool can_stand(const Grid *grid, Pose pose, const char *as_typed)
{
    int32_t x = fixed_floor(pose.position.x);
    int32_t y = fixed_floor(pose.position.y);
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

static Status run(const Arguments *arguments)
{
    const char *at = arguments_text(arguments, "at");
    Pose pose = arguments_pose(arguments, "at", (Pose){0});
    Studio studio;
    bool done =
        studio_open(&studio, arguments) && (at == NULL || can_stand(&studio.world->grid, pose, at));
    if (done) {
        studio_draw(&studio, at != NULL ? &pose : NULL);
        done = studio_save(&studio, arguments_text(arguments, "output"));
    }
    studio_close(&studio);
    return done ? STATUS_OK : STATUS_FAULT;
}

static const Option options[] = {
    {"output", OPTION_TEXT, "OUT.png", "the picture to write", .letter = 'o', .required = true},
    {"at", OPTION_POSE, "X,Y,ANGLE", "where to stand, in cells and degrees"},
    STUDIO_OPTIONS,
    {0},
};

const Command shot_command = {
    .name = "shot",
    .operands = "MAP",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Draw a map's first frame into a PNG file",
    .options = options,
    .run = run,
};
