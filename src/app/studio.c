#include "studio.h"

#include "report.h"

bool studio_open(Studio *studio, const Arguments *arguments)
{
    *studio = (Studio){0};
    Diagnostics diagnostics = {0};
    bool opened = stage_open(&studio->stage, arguments->operands[0], arguments_packs(arguments),
                             &diagnostics);
    report_diagnostics(&diagnostics);
    if (!opened) {
        return false;
    }
    WorldSetup setup = world_default_setup();
    studio->world = world_create(studio->stage.level, studio->stage.tables, &setup);
    return studio_equip(studio, arguments, studio->world);
}

bool studio_equip(Studio *studio, const Arguments *arguments, const World *world)
{
    Diagnostics diagnostics = {0};
    bool dressed = stage_dress(&studio->stage, world, (ArtThrift){0}, &diagnostics);
    report_diagnostics(&diagnostics);
    if (!dressed) {
        return false;
    }
    RendererKind kind = (RendererKind)arguments_choice(arguments, "renderer", RENDERER_FAST);
    int32_t threads = (int32_t)arguments_integer(arguments, "threads", 0);
    Size size = arguments_size(arguments, "size", (Size){1280, 720});
    studio->painter = painter_create(studio->stage.content, kind, threads);
    studio->image = image_create(size.width, size.height);
    studio->shows_hud = !arguments_has(arguments, "no-hud");
    return true;
}

void studio_draw(Studio *studio, const Pose *pose)
{
    const Camera camera = pose != NULL ? camera_at(pose->position, pose->angle) : (Camera){0};
    studio_draw_world(studio, studio->world, pose != NULL ? &camera : NULL);
}

void studio_draw_world(Studio *studio, const World *world, const Camera *camera)
{
    Rect viewport = {0, 0, studio->image.width, studio->image.height};
    View view = view_of_player(world, 0, viewport, view_default_options(), 1, 0);
    if (camera != NULL) {
        view.camera = *camera;
    }
    view.weapon = view.weapon && studio->shows_hud;
    painter_draw_view(&studio->painter, studio->stage.visuals, world, &view,
                      studio->shows_hud ? &studio->hud : NULL, canvas_of_image(&studio->image));
}

bool studio_save(const Studio *studio, const char *path)
{
    Diagnostics diagnostics = {0};
    canvas_save(canvas_of_image(&studio->image), path, &diagnostics);
    return report_diagnostics(&diagnostics);
}

void studio_close(Studio *studio)
{
    image_free(&studio->image);
    painter_free(&studio->painter);
    if (studio->world != NULL) {
        world_free(studio->world);
    }
    stage_close(&studio->stage);
    *studio = (Studio){0};
}
