#include "plan_file.h"

#include "cinderhold/content/art.h"
#include "cinderhold/content/image_file.h"
#include "report.h"

static Image load_picture(void *content, const char *name)
{
    Diagnostics diagnostics = {0};
    const Image image = content_load_image(content, name, &diagnostics);
    report_diagnostics(&diagnostics);
    return image;
}

bool plan_write(const Plan *plan, Content *content, const char *path)
{
    Diagnostics diagnostics = {0};
    Buffer file = {0};
    Skin *skin = skin_create(load_picture, content);
    Image image = plan_draw(plan, skin);
    image_encode_png(canvas_of_image(&image), false, &file);
    file_write(path, file.bytes, file.size, &diagnostics);
    buffer_free(&file);
    image_free(&image);
    skin_free(skin);
    return report_diagnostics(&diagnostics);
}
