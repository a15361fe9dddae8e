#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/ui/paint.h"
#include "skin_cache.h"

/* A larger picture is kept at one size only, or dragging a window's edge would keep dozens. */
enum { SMALL_PICTURE_PIXELS = 200 * 200 };

static const char *const picture_names[SKIN_AMMO] = {
    "font",        "font_more",   "digits",      "plate",       "panel",
    "icon_health", "icon_armour", "icon_frags",  "key_blue",    "key_red",
    "key_yellow",  "cursor",      "medal_kills", "medal_items", "medal_secrets",
    "medal_time",  "medal_none",  "logo",        "title",
};

Skin *skin_create(SkinLoader *load, void *context)
{
    Skin *skin = memory_alloc(1, sizeof *skin);
    skin->load = load;
    skin->context = context;
    return skin;
}

void skin_forget(Skin *skin)
{
    for (size_t i = 0; i < SCALED_KEPT; i++) {
        image_free(&skin->scaled[i].image);
    }
    for (size_t i = 0; i < FONTS_KEPT; i++) {
        font_free(&skin->fonts[i]);
    }
    memset(skin->scaled, 0, sizeof skin->scaled);
    memset(skin->fonts, 0, sizeof skin->fonts);
    skin->rehearsed_scale = 0;
    for (SkinPicture picture = SKIN_LOGO; picture <= SKIN_TITLE; picture++) {
        if (skin->pictures[picture].pixels != NULL) {
            image_free(&skin->pictures[picture]);
            skin->sought[picture] = false;
        }
    }
}

void skin_free(Skin *skin)
{
    if (skin == NULL) {
        return;
    }
    skin_forget(skin);
    for (size_t i = 0; i < SKIN_PICTURE_COUNT; i++) {
        image_free(&skin->pictures[i]);
    }
    free(skin);
}

const Image *skin_picture(Skin *skin, SkinPicture picture)
{
    if (!skin->sought[picture]) {
        skin->sought[picture] = true;
        skin->pictures[picture] =
            skin->load(skin->context, picture < SKIN_AMMO ? picture_names[picture]
                                                          : skin->icons[picture - SKIN_AMMO]);
    }
    return &skin->pictures[picture];
}

static SkinPicture named_icon(Skin *skin, SkinPicture picture, const char *wanted)
{
    char name[ICON_NAME_MAX] = "";
    snprintf(name, sizeof name, "%s", wanted);
    /* A skin outlives the tables, and the next may have other icons. */
    if (strcmp(name, skin->icons[picture - SKIN_AMMO]) != 0) {
        memcpy(skin->icons[picture - SKIN_AMMO], name, sizeof name);
        image_free(&skin->pictures[picture]);
        skin->sought[picture] = false;
        for (ScaledPicture *entry = skin->scaled; entry < skin->scaled + SCALED_KEPT; entry++) {
            if (entry->picture == picture) {
                entry->part = (Rect){0};
            }
        }
    }
    return picture;
}

SkinPicture skin_ammo_icon(Skin *skin, const Tables *tables, AmmoId ammo)
{
    return named_icon(skin, (SkinPicture)(SKIN_AMMO + ammo), tables->ammo[ammo].icon);
}

SkinPicture skin_counter_icon(Skin *skin, const Tables *tables, CounterId counter)
{
    return named_icon(skin, (SkinPicture)(SKIN_COUNTER + counter), tables->counters[counter].icon);
}

uint64_t skin_scalings(const Skin *skin)
{
    return skin->scalings;
}

/* The entry that holds the picture at this size, or else the one that should. */
static ScaledPicture *find_entry(Skin *skin, SkinPicture picture, Rect part, Rect area, bool *found)
{
    ScaledPicture *spare = &skin->scaled[0];
    ScaledPicture *other_size = NULL;
    for (ScaledPicture *entry = skin->scaled; entry < skin->scaled + SCALED_KEPT; entry++) {
        if (entry->picture == picture && memcmp(&entry->part, &part, sizeof part) == 0) {
            *found = entry->image.width == area.width && entry->image.height == area.height;
            if (*found) {
                return entry;
            }
            bool is_large = entry->image.width * entry->image.height > SMALL_PICTURE_PIXELS;
            other_size = is_large && picture != SKIN_PLATE ? entry : other_size;
        }
        spare = entry->last_used < spare->last_used ? entry : spare;
    }
    return other_size != NULL ? other_size : spare;
}

static void draw_part(Skin *skin, Canvas canvas, SkinPicture picture, Rect part, Rect area)
{
    if (part.width <= 0 || part.height <= 0 || area.width <= 0 || area.height <= 0) {
        return;
    }
    bool found = false;
    ScaledPicture *entry = find_entry(skin, picture, part, area, &found);
    if (!found) {
        image_free(&entry->image);
        const Image *source = skin_picture(skin, picture);
        *entry = (ScaledPicture){picture, part,
                                 image_scale_smoothly(source, part, area.width, area.height)};
        skin->scalings++;
    }
    entry->last_used = ++skin->uses;
    canvas_blend(canvas, area.x, area.y, canvas_of_image(&entry->image));
}

void skin_draw(Skin *skin, Canvas canvas, SkinPicture picture, Rect area)
{
    const Image *image = skin_picture(skin, picture);
    if (image->pixels == NULL) {
        return;
    }
    float scale =
        fminf((float)area.width / (float)image->width, (float)area.height / (float)image->height);
    int32_t width = scaled(scale, image->width);
    int32_t height = scaled(scale, image->height);
    draw_part(skin, canvas, picture, (Rect){0, 0, image->width, image->height},
              (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                     height});
}

void skin_draw_cover(Skin *skin, Canvas canvas, SkinPicture picture)
{
    const Image *image = skin_picture(skin, picture);
    paint_rect(canvas, canvas_bounds(canvas), INK_BLACK);
    if (image->pixels == NULL) {
        return;
    }
    float scale = fminf((float)image->width / (float)canvas.width,
                        (float)image->height / (float)canvas.height);
    int32_t width = int_min(scaled(scale, canvas.width), image->width);
    int32_t height = int_min(scaled(scale, canvas.height), image->height);
    draw_part(skin, canvas, picture,
              (Rect){(image->width - width) / 2, (image->height - height) / 2, width, height},
              canvas_bounds(canvas));
}

void skin_draw_number(Skin *skin, Canvas canvas, int32_t number, int32_t right, int32_t top,
                      int32_t height)
{
    const Image *image = skin_picture(skin, SKIN_DIGITS);
    if (image->pixels == NULL) {
        return;
    }
    Rect cell = {0, 0, image->width / DIGIT_COUNT, image->height};
    Rect area = {right, top, cell.width * height / cell.height, height};
    int32_t rest = int_abs(number);
    do {
        area.x -= area.width;
        cell.x = rest % 10 * cell.width;
        draw_part(skin, canvas, SKIN_DIGITS, cell, area);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        area.x -= area.width;
        cell.x = DIGIT_MINUS * cell.width;
        draw_part(skin, canvas, SKIN_DIGITS, cell, area);
    }
}

void skin_draw_panel(Skin *skin, Canvas canvas, Rect area, int32_t border)
{
    const Image *image = skin_picture(skin, SKIN_PANEL);
    if (image->pixels == NULL) {
        paint_rect(canvas, area, 0xE0141210U);
        return;
    }
    const int32_t from_x[] = {0, image->width / 4, image->width * 3 / 4, image->width};
    const int32_t from_y[] = {0, image->height / 4, image->height * 3 / 4, image->height};
    const int32_t to_x[] = {0, border, area.width - border, area.width};
    const int32_t to_y[] = {0, border, area.height - border, area.height};
    for (size_t y = 0; y < 3; y++) {
        for (size_t x = 0; x < 3; x++) {
            Rect part = {from_x[x], from_y[y], from_x[x + 1] - from_x[x],
                         from_y[y + 1] - from_y[y]};
            draw_part(skin, canvas, SKIN_PANEL, part,
                      (Rect){area.x + to_x[x], area.y + to_y[y], to_x[x + 1] - to_x[x],
                             to_y[y + 1] - to_y[y]});
        }
    }
}
