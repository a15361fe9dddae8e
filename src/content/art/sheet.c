#include "art/sheet.h"

#include <math.h>

#include "art/backdrop.h"

void sheet_name_frames(Sheet *sheet, int32_t count, const SpriteManifest *manifest, Place place,
                       Diagnostics *diagnostics)
{
    const uint32_t all = (1U << FRAME_LETTERS) - 1;
    sheet->letters = manifest->letters != 0 ? manifest->letters : all;
    const int32_t named = bit_count(sheet->letters);
    if (count > named || (count < named && manifest->letters != 0)) {
        diagnostics_warning(
            diagnostics, place, "this holds %d frame%s, but %s %d", count, count == 1 ? "" : "s",
            manifest->letters != 0 ? "its .ini names" : "a sprite has at most", named);
    }
    for (uint32_t bit = 1U << FRAME_LETTERS; bit_count(sheet->letters) > count; bit >>= 1) {
        sheet->letters &= ~bit;
    }
    sheet->frames = bit_count(sheet->letters);
    sheet->letters = count == 1 && manifest->letters == 0 ? 0 : sheet->letters;
}

static bool divides(ImageHeader header, int32_t count, int32_t across)
{
    return header.width % across == 0 && header.height % ((count + across - 1) / across) == 0;
}

/* How many frames of one view stand side by side. Where the size leaves a choice, the pixels tell.
 */
static int32_t count_across(const PictureFile *file, int32_t count)
{
    int32_t best = 1;
    int32_t choices = 0;
    for (int32_t across = count; across > 0; across--) {
        best = divides(file->header, count, across) ? across : best;
        choices += divides(file->header, count, across);
    }
    Diagnostics unheard = {0};
    Image image = choices > 1 ? art_decode(file, &unheard) : (Image){0};
    float least = INFINITY;
    for (int32_t across = 1; across <= count && image.pixels != NULL; across++) {
        const float cost =
            divides(file->header, count, across) ? cutting_cost(&image, count, across) : INFINITY;
        best = cost < least ? across : best;
        least = fminf(cost, least);
    }
    image_free(&image);
    diagnostics_free(&unheard);
    return best;
}

static SheetCell cell_of(const PictureFile *file, const SpriteManifest *manifest, Rect area)
{
    if (manifest->has_anchor) {
        return (SheetCell){area, manifest->anchor_x, manifest->anchor_y};
    }
    return file->header.has_anchor ? (SheetCell){area, file->header.anchor_x, file->header.anchor_y}
                                   : (SheetCell){area, area.width / 2, area.height};
}

const Sheet *sheet_cut(ArtLoader *loader, PictureFile *file, const SpriteManifest *manifest)
{
    const Place place = {.file = file->path};
    Sheet *sheet = arena_alloc(&loader->arena, 1, sizeof *sheet);
    const bool animated = file->header.frames > 1;
    sheet->views = int_max(manifest->views, 1);
    sheet_name_frames(sheet,
                      animated ? file->header.frames : int_max(bit_count(manifest->letters), 1),
                      manifest, place, loader->diagnostics);
    if (animated && !art_open_frames(loader, file, sheet->frames)) {
        return NULL;
    }
    const int32_t count = sheet->frames * sheet->views;
    const ImageHeader whole = {file->header.width, file->header.height * file->frames};
    const int32_t across = animated                ? sheet->views
                           : manifest->columns > 0 ? manifest->columns
                           : sheet->views > 1      ? sheet->views
                                                   : count_across(file, count);
    const int32_t down = (count + across - 1) / int_max(across, 1);
    if (!divides(whole, count, across)) {
        diagnostics_warning(loader->diagnostics, place,
                            "%d by %d pixels do not divide into %d %s by %d %s", file->header.width,
                            file->header.height, across,
                            across == sheet->views ? "views" : "columns", down,
                            across == sheet->views ? "frames" : "rows");
        return NULL;
    }
    Rect area = {0, 0, whole.width / across, whole.height / down};
    for (int32_t i = 0; i < count; i++) {
        area.x = i % across * area.width;
        area.y = i / across * area.height;
        sheet->cells[i / sheet->views][i % sheet->views] = cell_of(file, manifest, area);
    }
    return sheet;
}
