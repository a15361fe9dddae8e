#include "screening.h"

#include "report.h"

void screening_draw(Screening *screening)
{
    studio_draw_world(&screening->studio, demo_world(screening->demo), NULL);
}

/* Loads the art of the level that the demo has come to. */
static bool dress(Screening *screening)
{
    const World *world = demo_world(screening->demo);
    Studio *studio = &screening->studio;
    Diagnostics diagnostics = {0};
    studio_close(studio);
    screening->stage_number = demo_stage_number(screening->demo);
    studio->stage.content = content_open_beside(
        world->level->file, arguments_packs(screening->arguments), &diagnostics);
    if (!report_diagnostics(&diagnostics) || !studio_equip(studio, screening->arguments, world)) {
        return false;
    }
    /* The first frame also allocates and scales the HUD's pictures, which a benchmark leaves out.
     */
    screening_draw(screening);
    return true;
}

bool screening_open(Screening *screening, const Arguments *arguments)
{
    const char *path = arguments->operands[0];
    Diagnostics diagnostics = {0};
    Buffer bytes = {0};
    *screening = (Screening){arguments};
    if (file_read(path, DEMO_BYTES_MAX, &bytes, &diagnostics)) {
        screening->demo = demo_open(path, bytes.bytes, bytes.size, &diagnostics);
    }
    buffer_free(&bytes);
    return report_diagnostics(&diagnostics) && dress(screening);
}

void screening_close(Screening *screening)
{
    studio_close(&screening->studio);
    demo_close(screening->demo);
}

DemoStep screening_step(Screening *screening)
{
    Studio *studio = &screening->studio;
    Diagnostics diagnostics = {0};
    DemoStep step = demo_step(screening->demo, &diagnostics);
    for (; step == DEMO_NEW_WORLD; step = demo_step(screening->demo, &diagnostics)) {
        if (demo_stage_number(screening->demo) == screening->stage_number) {
            level_visuals_clear_effects(studio->stage.visuals);
        } else if (!dress(screening)) {
            return DEMO_BROKEN;
        }
    }
    if (step == DEMO_RAN) {
        level_visuals_tic(studio->stage.visuals, demo_world(screening->demo));
        hud_tic(&studio->hud, demo_world(screening->demo), 0);
    }
    return report_diagnostics(&diagnostics) ? step : DEMO_BROKEN;
}
