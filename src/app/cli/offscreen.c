#include "cli/offscreen.h"

#include "platform/report.h"

bool offscreen_open(Offscreen *offscreen, const Arguments *arguments)
{
    *offscreen = (Offscreen){0};
    Diagnostics diagnostics = {0};
    bool opened = stage_open(&offscreen->stage, arguments->operands[0], arguments_packs(arguments),
                             &diagnostics);
    report_diagnostics(&diagnostics);
    if (!opened) {
        return false;
    }
    WorldSetup setup = world_default_setup();
    offscreen->world = world_create(offscreen->stage.level, offscreen->stage.tables, &setup);
    return offscreen_equip(offscreen, arguments, offscreen->world);
}

bool offscreen_equip(Offscreen *offscreen, const Arguments *arguments, const World *world)
{
    Diagnostics diagnostics = {0};
    bool dressed = stage_load_art(&offscreen->stage, world, (ArtThrift){0}, &diagnostics);
    report_diagnostics(&diagnostics);
    if (!dressed) {
        return false;
    }
    RendererKind kind = (RendererKind)arguments_choice(arguments, "renderer", RENDERER_FAST);
    int32_t threads = (int32_t)arguments_integer(arguments, "threads", 0);
    Size size = arguments_size(arguments, "size", (Size){1280, 720});
    offscreen->painter = painter_create(offscreen->stage.content, kind, threads);
    offscreen->image = image_create(size.width, size.height);
    offscreen->shows_hud = !arguments_has(arguments, "no-hud");
    return true;
}

void offscreen_draw(Offscreen *offscreen, const Viewpoint *viewpoint)
{
    const Camera camera = viewpoint != NULL
                              ? camera_at(offscreen->world->level, viewpoint->position,
                                          viewpoint->angle, viewpoint->pitch)
                              : (Camera){0};
    offscreen_draw_world(offscreen, offscreen->world, viewpoint != NULL ? &camera : NULL);
}

void offscreen_draw_world(Offscreen *offscreen, const World *world, const Camera *camera)
{
    Rect viewport = {0, 0, offscreen->image.width, offscreen->image.height};
    View view = view_of_player(world, 0, viewport, view_default_options(), 1, 0);
    if (camera != NULL) {
        view.camera = *camera;
    }
    view.weapon = view.weapon && offscreen->shows_hud;
    const Bindings bindings = bindings_default();
    hud_name_controls(&offscreen->hud, &bindings, false);
    painter_draw_view(&offscreen->painter, offscreen->stage.visuals, world, &view,
                      offscreen->shows_hud ? &offscreen->hud : NULL,
                      canvas_of_image(&offscreen->image));
}

bool offscreen_save(const Offscreen *offscreen, const char *path)
{
    Diagnostics diagnostics = {0};
    if (output_check((Inputs){offscreen->stage.content}, path, OUTPUT_PNG, &diagnostics)) {
        canvas_save(canvas_of_image(&offscreen->image), path, &diagnostics);
    }
    return report_diagnostics(&diagnostics);
}

void offscreen_close(Offscreen *offscreen)
{
    image_free(&offscreen->image);
    painter_free(&offscreen->painter);
    if (offscreen->world != NULL) {
        world_free(offscreen->world);
    }
    stage_close(&offscreen->stage);
    *offscreen = (Offscreen){0};
}
