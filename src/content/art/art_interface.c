/* The pictures of the `interface` folder. */
#include <string.h>

#include "art/art_loader.h"
#include "art/backdrop.h"
#include "cinderhold/base/strings.h"

enum { DIGIT_CELLS = 12 };

/* Not if the cells are slivers, or if the figures part far better into some other number. */
static bool holds_digits(const Image *image)
{
    const float cost = cutting_cost(image, DIGIT_CELLS, DIGIT_CELLS);
    bool fits = image->width % DIGIT_CELLS == 0 && image->width > 3 * image->height;
    for (int32_t count = 10; count <= 16; count++) {
        fits &= cost < 0.05F || cutting_cost(image, count, count) > cost / 4;
    }
    return fits;
}

Image content_load_image(Content *content, const char *name, Diagnostics *diagnostics)
{
    const AssetList found = catalogue_find(&content->catalogue, ASSET_INTERFACE, name);
    if (found.count == 0 && !string_starts_folded(name, "icon_")) {
        diagnostics_warning(diagnostics, (Place){0}, "there is no picture interface/%s.png", name);
    }
    Image image = {0};
    Buffer bytes = {0};
    Diagnostics faults = {0};
    /* A damaged replacement gives way to the picture before it. */
    for (size_t i = found.count; i > 0 && image.pixels == NULL; i--) {
        const Location location = locate_asset(content, &found.items[i - 1]);
        if (location_read(location, &bytes, &faults)) {
            image = image_decode(location.path, bytes.bytes, bytes.size, &faults);
        }
        if (image.pixels != NULL && i > 1 && strcmp(name, "digits") == 0 && !holds_digits(&image)) {
            diagnostics_warning(&faults, (Place){.file = location.path},
                                "these digits are not used: they are not one row of %d equal cells",
                                DIGIT_CELLS);
            diagnostics_hint(&faults, "draw 0123456789%%- in that order, each within its cell");
            image_free(&image);
        }
    }
    buffer_free(&bytes);
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    return image;
}

void art_check_interface(Content *content, Diagnostics *diagnostics)
{
    for (size_t i = 0; i < content->catalogue.count; i++) {
        const Asset *asset = &content->catalogue.items[i];
        const AssetList all =
            asset->kind == ASSET_INTERFACE && asset->layer != LAYER_BUILT_IN
                ? catalogue_find(&content->catalogue, ASSET_INTERFACE, asset->name)
                : (AssetList){0};
        if (all.count > 0 && asset == &all.items[all.count - 1] &&
            (all.items[0].layer == LAYER_BUILT_IN || string_starts_folded(asset->name, "icon_"))) {
            Image image = content_load_image(content, asset->name, diagnostics);
            image_free(&image);
        }
    }
}
