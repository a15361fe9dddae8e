#include "samples.h"

#include <string.h>

Image load_white(void *context, const char *name)
{
    (void)name;
    int32_t side = *(int32_t *)context;
    if (side == 0) {
        return (Image){0};
    }
    Image image = image_create(side, side);
    memset(image.pixels, 0xFF, (size_t)side * (size_t)side * sizeof(Pixel));
    return image;
}

void list_rows(Menu *menu, int32_t count, int32_t *value, int32_t width, int32_t height)
{
    static const char *const names[] = {"One", "Two", "Three"};
    int32_t choice = 0;
    menu_begin(menu, (MenuLook){"Title", "Some words", .has_picture = count % 2});
    for (int32_t i = 0; i < count; i++) {
        if (i % 5 == 0) {
            menu_heading(menu, "Heading");
        } else if (i % 5 == 1) {
            menu_slider(menu, "Slider", value, 10, 90, 5, "%");
        } else if (i % 5 == 2) {
            menu_choice(menu, "Choice", &choice, names, 3);
        } else if (i % 5 == 3) {
            menu_cells(menu, "Cells", names, 3);
        } else {
            menu_button(menu, "Button", "Value");
        }
    }
    menu_end(menu, width, height);
}
