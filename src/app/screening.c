#include "screening.h"

#include "report.h"

bool screening_read(const char *path, Buffer *bytes)
{
    Diagnostics ignored = {0};
    const bool read =
        file_info(path).kind == FILE_REGULAR && file_read(path, DEMO_BYTES_MAX, bytes, &ignored);
    diagnostics_free(&ignored);
    return read && demo_recognise(bytes->bytes, bytes->size);
}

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

bool screening_open(Screening *screening, const Arguments *arguments, const Buffer *bytes)
{
    Diagnostics diagnostics = {0};
    *screening = (Screening){
        arguments, demo_open(arguments->operands[0], bytes->bytes, bytes->size, &diagnostics)};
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
            decor_clear_effects(studio->stage.decor);
        } else if (!dress(screening)) {
            return DEMO_BROKEN;
        }
    }
    if (step == DEMO_RAN) {
        decor_tic(studio->stage.decor, demo_world(screening->demo));
        hud_tic(&studio->hud, demo_world(screening->demo), 0);
    }
    return report_diagnostics(&diagnostics) ? step : DEMO_BROKEN;
}
