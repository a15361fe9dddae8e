#include "cli/offscreen_demo.h"

#include "platform/report.h"
#include "profile/locations.h"
#include "profile/records.h"

void offscreen_demo_draw(OffscreenDemo *playback)
{
    offscreen_draw_world(&playback->offscreen, demo_world(playback->demo), NULL);
}

/* Loads the art of the level that the demo has come to. */
static bool load_art(OffscreenDemo *playback)
{
    const World *world = demo_world(playback->demo);
    Offscreen *offscreen = &playback->offscreen;
    Diagnostics diagnostics = {0};
    offscreen_close(offscreen);
    playback->stage_number = demo_stage_number(playback->demo);
    const NameList packs = arguments_packs(playback->arguments);
    Origin *origin = demo_origin(playback->demo);
    locations_resolve(origin->count > 0 ? folder_of_user(&origin->arena) : NULL, 0,
                      demo_file(playback->demo), packs, origin);
    offscreen->stage.content =
        content_open_origin(origin, demo_level(playback->demo), packs, &diagnostics);
    const Dependency *holder = origin_holder(origin);
    if (holder != NULL && holder->fit == FIT_NONE) {
        diagnostics_warning(&diagnostics, (Place){demo_file(playback->demo)},
                            "%s has moved or is gone, so its pictures are left out", holder->name);
    }
    if (!report_diagnostics(&diagnostics) ||
        !offscreen_equip(offscreen, playback->arguments, world)) {
        return false;
    }
    /* The first frame also allocates and scales the HUD's pictures, which a benchmark leaves out.
     */
    offscreen_demo_draw(playback);
    return true;
}

bool offscreen_demo_open(OffscreenDemo *playback, const Arguments *arguments)
{
    Diagnostics diagnostics = {0};
    *playback = (OffscreenDemo){arguments, record_load_demo(arguments->operands[0], &diagnostics)};
    return report_diagnostics(&diagnostics) && load_art(playback);
}

void offscreen_demo_close(OffscreenDemo *playback)
{
    offscreen_close(&playback->offscreen);
    demo_close(playback->demo);
}

DemoStep offscreen_demo_step(OffscreenDemo *playback)
{
    Offscreen *offscreen = &playback->offscreen;
    Diagnostics diagnostics = {0};
    DemoStep step = demo_step(playback->demo, &diagnostics);
    for (; step == DEMO_NEW_WORLD; step = demo_step(playback->demo, &diagnostics)) {
        if (demo_stage_number(playback->demo) == playback->stage_number) {
            level_visuals_clear_effects(offscreen->stage.visuals, demo_world(playback->demo));
        } else if (!load_art(playback)) {
            return DEMO_BROKEN;
        }
    }
    if (step == DEMO_RAN) {
        level_visuals_tic(offscreen->stage.visuals, demo_world(playback->demo));
        hud_tic(&offscreen->hud, demo_world(playback->demo), 0);
    }
    return report_diagnostics(&diagnostics) ? step : DEMO_BROKEN;
}
