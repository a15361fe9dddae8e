#include "cinderhold/tools/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/content/files.h"
#include "cinderhold/content/json.h"
#include "cinderhold/formats/text.h"
#include "cli/offscreen_demo.h"
#include "platform/report.h"
#include "profile/records.h"

enum { FRAMES_BY_DEFAULT = 200, TICS_BY_DEFAULT = 350, BASELINE_FRAMES = 50, COUNT_MAX = 10000000 };

static void add_count(json_t *figures, const char *name, int64_t count)
{
    json_object_set_new(figures, name, json_integer(count));
}

static void add_time(json_t *figures, const char *name, double ms)
{
    json_object_set_new(figures, name, json_real(round(ms * 1e4) / 1e4));
}

static void add_timings(json_t *figures, Timings *timings, const char *count_name,
                        const char *mean_name)
{
    add_count(figures, count_name, (int64_t)timings->count);
    add_time(figures, mean_name, timings_mean(timings));
    add_time(figures, "p99_ms", timings_percentile(timings, 99));
}

static void print_figures(json_t *figures, bool as_json)
{
    Buffer text = {0};
    if (as_json) {
        json_append(&text, json_incref(figures), 0);
        buffer_append_text(&text, "\n");
    }
    for (void *at = as_json ? NULL : json_object_iter(figures); at != NULL;
         at = json_object_iter_next(figures, at)) {
        const char *name = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);
        const int places = json_is_integer(value) ? 0 : strstr(name, "ms") != NULL ? 4 : 2;
        if (json_is_string(value)) {
            buffer_format(&text, "%-22s %s\n", name, json_string_value(value));
        } else {
            buffer_format(&text, "%-22s %.*f\n", name, places, json_number_value(value));
        }
    }
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

static bool bench_tics(const Arguments *arguments, json_t *figures)
{
    Diagnostics diagnostics = {0};
    Stage stage;
    const bool opened =
        stage_open(&stage, arguments->operands[0], arguments_packs(arguments), &diagnostics);
    report_diagnostics(&diagnostics);
    if (opened) {
        WorldSetup setup = world_default_setup();
        setup.god = true;
        World *world = world_create(stage.level, stage.tables, &setup);
        add_count(figures, "things", world->things.count);
        Timings timings =
            bench_simulation(world, (int32_t)arguments_integer(arguments, "tics", TICS_BY_DEFAULT));
        add_timings(figures, &timings, "tics", "ms_per_tic");
        timings_free(&timings);
        world_free(world);
    }
    stage_close(&stage);
    return opened;
}

static double time_frame(Offscreen *offscreen, const World *world, const Camera *camera)
{
    const double start = bench_now_ms();
    offscreen_draw_world(offscreen, world, camera);
    return bench_now_ms() - start;
}

static bool finish_frames(const Arguments *arguments, const Offscreen *offscreen, Timings *timings,
                          json_t *figures)
{
    const Image *image = &offscreen->image;
    json_object_set_new(figures, "renderer",
                        json_string(renderer_backend_name(offscreen->painter.renderer)));
    add_count(figures, "threads", renderer_thread_count(offscreen->painter.renderer));
    add_count(figures, "width", image->width);
    add_count(figures, "height", image->height);
    add_timings(figures, timings, "frames", "ms_per_frame");
    add_time(figures, "memset_ms", bench_memset_ms(image->width, image->height));
    const char *output = arguments_text(arguments, "output");
    return output == NULL || offscreen_save(offscreen, output);
}

/* The same path, sampled more thinly because each frame takes so much longer. */
static double time_baseline(const Offscreen *offscreen, const CameraPath *path, size_t frames)
{
    const Canvas canvas = canvas_of_image(&offscreen->image);
    View view = view_of_player(offscreen->world, 0, (Rect){0, 0, canvas.width, canvas.height},
                               view_default_options(), 1, 0);
    Baseline *baseline = baseline_create(offscreen->world, art_for_renderer(offscreen->stage.art));
    const size_t lap = path->count > 0 && path->count < frames ? path->count : frames;
    const size_t count = lap < BASELINE_FRAMES ? lap : BASELINE_FRAMES;
    const double start = bench_now_ms();
    for (size_t i = 0; i < count; i++) {
        view.camera = path->count > 0 ? path->cameras[i * lap / count] : view.camera;
        baseline_draw(baseline, &view, canvas);
    }
    const double ms = (bench_now_ms() - start) / (double)count;
    baseline_free(baseline);
    return ms;
}

static bool read_path(const Arguments *arguments, const Level *level, CameraPath *path)
{
    const char *file = arguments_text(arguments, "camera");
    Diagnostics diagnostics = {0};
    Buffer bytes = {0};
    if (file != NULL && file_read(file, FILE_BYTES_MAX, &bytes, &diagnostics)) {
        camera_path_read(path, level, file, bytes.bytes, bytes.size, &diagnostics);
    }
    buffer_free(&bytes);
    return report_diagnostics(&diagnostics);
}

static bool bench_map(const Arguments *arguments, json_t *figures)
{
    Offscreen offscreen;
    CameraPath path = {0};
    Timings timings = {0};
    bool done = offscreen_open(&offscreen, arguments) &&
                read_path(arguments, offscreen.world->level, &path);
    if (done) {
        const size_t frames = (size_t)arguments_integer(
            arguments, "frames", path.count > 0 ? (int64_t)path.count : FRAMES_BY_DEFAULT);
        /* The first frame also allocates, and scales the HUD's pictures. */
        time_frame(&offscreen, offscreen.world, path.cameras);
        for (size_t i = 0; i < frames; i++) {
            const Camera *camera = path.count > 0 ? &path.cameras[i % path.count] : NULL;
            timings_add(&timings, time_frame(&offscreen, offscreen.world, camera));
        }
        done = finish_frames(arguments, &offscreen, &timings, figures);
        if (arguments_has(arguments, "baseline")) {
            const double ms = time_baseline(&offscreen, &path, frames);
            add_time(figures, "baseline_ms", ms);
            json_object_set_new(figures, "times_faster",
                                json_real(round(100 * ms / timings_mean(&timings)) / 100));
        }
    }
    timings_free(&timings);
    free(path.cameras);
    offscreen_close(&offscreen);
    return done;
}

/* A frame for each tic. Only the drawing is timed. */
static bool bench_demo(const Arguments *arguments, json_t *figures)
{
    const size_t frames = (size_t)arguments_integer(arguments, "frames", COUNT_MAX);
    OffscreenDemo playback;
    Timings timings = {0};
    DemoStep step = offscreen_demo_open(&playback, arguments) ? DEMO_RAN : DEMO_BROKEN;
    while (step == DEMO_RAN && timings.count < frames) {
        step = offscreen_demo_step(&playback);
        if (step == DEMO_RAN) {
            timings_add(&timings, time_frame(&playback.offscreen, demo_world(playback.demo), NULL));
        }
    }
    const bool done =
        step != DEMO_BROKEN && finish_frames(arguments, &playback.offscreen, &timings, figures);
    timings_free(&timings);
    offscreen_demo_close(&playback);
    return done;
}

/* Goes to the end, and steps back from there as a viewer would: by tics, then by five seconds. */
static bool bench_steps_back(const char *path, json_t *figures)
{
    enum { STEPS = 100 };
    Diagnostics diagnostics = {0};
    Timings timings = {0};
    Demo *demo = record_load_demo(path, &diagnostics);
    for (int32_t i = 0; demo != NULL && i <= 2 * STEPS; i++) {
        const int64_t step = i <= STEPS ? 1 : 5 * TICS_PER_SECOND;
        const double began_ms = bench_now_ms();
        demo_seek(demo, i == 0 ? demo_length(demo) : demo_position(demo) - step, &diagnostics);
        if (i == 0) {
            add_count(figures, "tics", demo_length(demo));
            add_time(figures, "to_the_end_ms", bench_now_ms() - began_ms);
        } else {
            timings_add(&timings, bench_now_ms() - began_ms);
        }
    }
    add_timings(figures, &timings, "steps_back", "ms_per_step");
    timings_free(&timings);
    demo_close(demo);
    return report_diagnostics(&diagnostics);
}

static bool options_suit(const Arguments *arguments, bool is_demo)
{
    static const char *const FOR_DRAWING[] = {"camera", "baseline", "frames", "output"};
    const bool sim = arguments_has(arguments, "sim");
    for (size_t i = 0; i < COUNT_OF(FOR_DRAWING) && sim; i++) {
        if (arguments_has(arguments, FOR_DRAWING[i])) {
            report_error("--%s does not go with --sim, which draws nothing", FOR_DRAWING[i]);
            return false;
        }
    }
    if (!sim && arguments_has(arguments, "tics")) {
        report_error("--tics needs --sim; use --frames to time drawing");
        return false;
    }
    if (is_demo && (arguments_has(arguments, "tics") || arguments_has(arguments, "camera") ||
                    arguments_has(arguments, "baseline"))) {
        report_error("--tics, --camera and --baseline need a map, not a demo");
        return false;
    }
    return true;
}

static Status run(const Arguments *arguments)
{
    json_t *figures = json_object();
    const bool is_demo = record_kind(arguments->operands[0]) == RECORD_DEMO;
    Status status = STATUS_USAGE;
    if (options_suit(arguments, is_demo)) {
        const bool sim = arguments_has(arguments, "sim");
        const bool done = is_demo && sim ? bench_steps_back(arguments->operands[0], figures)
                          : is_demo      ? bench_demo(arguments, figures)
                          : sim          ? bench_tics(arguments, figures)
                                         : bench_map(arguments, figures);
        status = done ? STATUS_OK : STATUS_FAULT;
    }
    if (status == STATUS_OK) {
        print_figures(figures, arguments_has(arguments, "json"));
    }
    json_decref(figures);
    return status;
}

static const Option options[] = {
    {"frames", OPTION_INTEGER, "N", "how many to draw; one lap of the camera if not given", 1,
     COUNT_MAX},
    {"camera", OPTION_TEXT, "FILE", "`x y angle [pitch]` for each frame, over and over"},
    {"baseline", OPTION_FLAG, NULL, "also time a plain textbook raycaster, and give the ratio"},
    {"output", OPTION_TEXT, "OUT.png", "save the last frame", .letter = 'o', .writes = OUTPUT_PNG},
    OFFSCREEN_OPTIONS,
    {"sim", OPTION_FLAG, NULL, "time the simulation instead, with every monster awake"},
    {"tics", OPTION_INTEGER, "N", "how many tics --sim runs; 350 if not given", 1, COUNT_MAX},
    {"json", OPTION_FLAG, NULL, "print one JSON object"},
    {0},
};

const Command bench_command = {
    .name = "bench",
    .operands = "MAP",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Time the renderer or the simulation",
    .details = "Every pixel of a world that stands still is drawn again for each frame, with the\n"
               "weapon and HUD. MAP may be a demo, which is drawn once for each of its tics;\n"
               "with --sim, stepping back in it is timed.",
    .options = options,
    .run = run,
};
