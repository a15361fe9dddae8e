#include "core/sheet.h"

#include "cinderhold/base/memory.h"
#include "core/material.h"

#include <stdlib.h>

enum { GAP = 6, GROUND = 0x2a2a30 };

typedef struct {
    int end; /* the picture after its last */
    int width;
    int above, below; /* the anchors' line */
} Row;

void sheet_add(Sheet *sheet, const Picture *picture)
{
    Picture copy = picture_new(picture->width, picture->height);
    picture_draw(&copy, picture, 0, 0);
    copy.anchor_y = picture->anchored ? picture->anchor_y : picture->height;
    sheet->pictures =
        memory_reserve(sheet->pictures, &sheet->room, (size_t)sheet->count + 1, sizeof(Picture));
    sheet->pictures[sheet->count++] = copy;
}

static Row measure_row(const Sheet *sheet, int first, int width)
{
    Row row = {first, GAP};
    for (; row.end < sheet->count; row.end++) {
        const Picture *picture = &sheet->pictures[row.end];
        if (row.end > first && row.width + picture->width + GAP > width) {
            break;
        }
        row.width += picture->width + GAP;
        row.above = (int)hi((float)row.above, (float)picture->anchor_y);
        row.below = (int)hi((float)row.below, (float)(picture->height - picture->anchor_y));
    }
    return row;
}

static Picture lay_out(const Sheet *sheet, int width)
{
    int widest = GAP, height = GAP;
    for (int first = 0; first < sheet->count;) {
        Row row = measure_row(sheet, first, width);
        widest = row.width > widest ? row.width : widest;
        height += row.above + row.below + GAP;
        first = row.end;
    }
    Picture page = picture_new(widest, height);
    for (int i = 0, y = GAP; i < sheet->count;) {
        Row row = measure_row(sheet, i, width);
        for (int x = GAP; i < row.end; i++) {
            const Picture *picture = &sheet->pictures[i];
            picture_draw(&page, picture, x, y + row.above - picture->anchor_y);
            x += picture->width + GAP;
        }
        y += row.above + row.below + GAP;
    }
    return page;
}

void sheet_save(const Sheet *sheet, const char *path, int width, int scale)
{
    Picture page = lay_out(sheet, width);
    Picture large = picture_new(page.width * scale, page.height * scale);
    large.true_colour = true;
    for (int y = 0; y < large.height; y++) {
        for (int x = 0; x < large.width; x++) {
            Pixel pixel = picture_get(&page, x / scale, y / scale);
            picture_put(&large, x, y, mix(rgb(GROUND), pixel_colour(pixel), pixel.a / 255.f),
                        ALPHA_SOLID);
        }
    }
    picture_save(&large, path);
    picture_free(&large);
    picture_free(&page);
}

void sheet_free(Sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++) {
        picture_free(&sheet->pictures[i]);
    }
    free(sheet->pictures);
    *sheet = (Sheet){0};
}
