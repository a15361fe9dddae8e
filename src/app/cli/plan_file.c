#include "cli/plan_file.h"

#include "platform/report.h"
#include "session/painter.h"

bool plan_write(const Plan *plan, Content *content, const char *path)
{
    Diagnostics diagnostics = {0};
    Skin *skin = skin_of_content(content);
    Image image = plan_draw(plan, skin);
    canvas_save(canvas_of_image(&image), path, &diagnostics);
    image_free(&image);
    skin_free(skin);
    return report_diagnostics(&diagnostics);
}
