#include "cli/plan_file.h"

#include "cinderhold/content/art.h"
#include "cinderhold/content/output.h"
#include "platform/report.h"
#include "session/painter.h"

bool plan_write(const Plan *plan, Content *content, const char *path)
{
    Diagnostics diagnostics = {0};
    Skin *skin = skin_of_content(content);
    Image image = plan_draw(plan, skin);
    /* The plan shows none of the map's own pictures, but it must not land on one. */
    if (file_info(path).kind == FILE_REGULAR) {
        content_check_art(content, plan->world->level, plan->world->tables, &diagnostics);
        diagnostics_free(&diagnostics);
    }
    if (output_check((Inputs){content}, path, OUTPUT_PNG, &diagnostics)) {
        canvas_save(canvas_of_image(&image), path, &diagnostics);
    }
    image_free(&image);
    skin_free(skin);
    return report_diagnostics(&diagnostics);
}
