/* The pictures of Choose a level. Drawing one takes its level's art, so the site has them ready. */
#include "previews.h"

#include "cinderhold/content/files.h"
#include "cinderhold/content/image_file.h"
#include "exports.h"
#include "platform/report.h"
#include "session/painter.h"
#include "session/sources.h"

bool web_draw_preview(const char *map, const char *png)
{
    Loader loader = {0};
    Load *load = &loader.load;
    loader_start(&loader, (Load){source_map, LOAD_PREVIEW, map, .setup = world_default_setup()});
    while (loader.step != STEP_NONE) {
        loader_advance(&loader);
    }
    if (load->preview.pixels != NULL) {
        canvas_save(canvas_of_image(&load->preview), png, &load->diagnostics);
    }
    const bool drawn = report_diagnostics(&load->diagnostics);
    loader_free(&loader);
    return drawn;
}

void previews_serve(Loader *loader)
{
    Load *load = &loader->load;
    if (loader->step != STEP_SOURCE || load->purpose != LOAD_PREVIEW) {
        return;
    }
    Diagnostics ignored = {0};
    Buffer bytes = {0};
    const char *png = arena_format(&ignored.arena, "/site/previews%s.png", load->path);
    if (file_read(png, SIZE_MAX, &bytes, &ignored)) {
        load->preview = image_decode(png, bytes.bytes, bytes.size, &ignored);
        loader_give_up(loader, "its picture is ready");
    }
    buffer_free(&bytes);
    diagnostics_free(&ignored);
}

void previews_forget_blanks(MapList *maps)
{
    for (int32_t i = 0; i < maps->count; i++) {
        MapEntry *entry = &maps->entries[i];
        if (entry->preview.width == 1) {
            image_free(&entry->preview);
            entry->preview_tried = false;
        }
    }
}
