#include "tiled_atlas.h"

#include <string.h>

#include "art/art_loader.h"
#include "tiled_marks.h"

enum { COLUMNS_MIN = 8 };
static const Pixel OPAQUE = 0xFF000000U;

Atlas atlas_create(Content *content, const Level *level, int32_t tiles, int32_t tile_pixels)
{
    const int32_t columns =
        COLUMNS_MIN * int_max((int32_t)int_sqrt((uint64_t)tiles) / COLUMNS_MIN, 1);
    const int32_t rows = int_max((tiles + columns - 1) / columns, 1);
    return (Atlas){content, level, tile_pixels, columns,
                   image_create(columns * tile_pixels, rows * tile_pixels)};
}

Canvas atlas_tile(const Atlas *atlas, int32_t tile)
{
    const int32_t side = atlas->tile_pixels;
    return canvas_part(
        canvas_of_image(&atlas->image),
        (Rect){tile % atlas->columns * side, tile / atlas->columns * side, side, side});
}

/* Centred, at that size. */
static void draw_scaled(Canvas canvas, const Image *image, Rect area, int32_t width, int32_t height,
                        Retouch retouch)
{
    Image part = art_cut(image, area, area.width, area.height);
    Image shown = retouch_image(&part, retouch);
    Image small = image_resize(&shown, width, height);
    for (int32_t y = 0; y < height; y++) {
        memcpy(canvas_row(canvas, y + (canvas.height - height) / 2) + (canvas.width - width) / 2,
               small.pixels + y * width, (size_t)width * sizeof(Pixel));
    }
    image_free(&small);
    if (shown.pixels != part.pixels) {
        image_free(&shown);
    }
    if (part.pixels != image->pixels) {
        image_free(&part);
    }
}

/* The pixels within `reach` steps along the axes of a point, which is in halves of the tile. */
static void draw_diamond(Canvas canvas, int32_t halves_x, int32_t halves_y, int32_t reach,
                         Pixel colour)
{
    for (int32_t y = 0; y < canvas.height; y++) {
        for (int32_t x = 0; x < canvas.width; x++) {
            if (int_abs(x - halves_x * canvas.width / 2) +
                    int_abs(y - halves_y * canvas.height / 2) <=
                reach) {
                canvas_row(canvas, y)[x] = colour;
            }
        }
    }
}

static void hold_picture(Atlas *atlas, Location location)
{
    if (atlas->held_path != NULL && strcmp(atlas->held_path, location.path) == 0) {
        return;
    }
    Diagnostics unheard = {0};
    ArtLoader loader = {atlas->content, atlas->level, &unheard};
    const PictureFile *file = art_open_picture(&loader, location);
    image_free(&atlas->held);
    atlas->held = file != NULL ? art_decode(file, &unheard) : (Image){0};
    atlas->held_path = location.path;
    art_release_loader(&loader);
    diagnostics_free(&unheard);
}

void atlas_draw_texture(Atlas *atlas, int32_t tile, const char *spelling)
{
    const Pixel missing = OPAQUE | 0xC040C0;
    const Canvas canvas = atlas_tile(atlas, tile);
    TextureSource source;
    const bool found = art_find_texture(atlas->content, atlas->level, spelling, &source);
    if (found && source.colour == 0) {
        hold_picture(atlas, source.frames.count > 0
                                ? locate_asset(atlas->content, source.frames.items)
                                : source.file);
        const Image *held = &atlas->held;
        const Rect area = source.first.area.width > 0 ? source.first.area
                                                      : (Rect){0, 0, held->width, held->height};
        if (held->pixels != NULL && area.x + area.width <= held->width &&
            area.y + area.height <= held->height) {
            draw_scaled(canvas, held, area, canvas.width, canvas.height, source.first.retouch);
            return;
        }
    }
    draw_diamond(canvas, 1, 1, canvas.width, source.colour != 0 ? source.colour : missing);
}

void atlas_draw_style(Atlas *atlas, int32_t tile, const CellStyle *style)
{
    const Canvas canvas = atlas_tile(atlas, tile);
    const bool ground =
        style->kind == CELL_FLOOR || style->kind == CELL_TELEPORT || style->kind == CELL_LIFT;
    const char *side = style->faces[FACE_SOUTH] != NULL ? style->faces[FACE_SOUTH] : style->texture;
    const char *own = ground ? style->floor : side;
    if (style->kind != CELL_OUTSIDE && !cell_kind_is_cut(style->kind)) {
        atlas_draw_texture(atlas, tile,
                           own != NULL ? own : art_default_texture(atlas->level, style));
    }
    /* Floors are dimmed so that walls stand out, and corners mark what a texture cannot show. */
    for (int32_t y = 0; ground && y < canvas.height; y++) {
        for (int32_t x = 0; x < canvas.width; x++) {
            Pixel *pixel = &canvas_row(canvas, y)[x];
            *pixel = OPAQUE | (*pixel >> 1 & 0x7F7F7F);
        }
    }
    mark_kind(canvas, style->kind);
    const Height heights[] = {style->floor_z, style->ceiling_z};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        if (heights[i].given) {
            mark_height(canvas, i == 1, heights[i].units, atlas->level->step_units);
        }
    }
    const int32_t reach = canvas.width / 4;
    if (style->light != 0) {
        draw_diamond(canvas, 1, 2, reach * 3 / 4, OPAQUE | style->light);
    }
    if (style->secret || style->kind == CELL_PUSHWALL) {
        draw_diamond(canvas, 0, 0, reach, OPAQUE | 0xE060FF);
    }
    if (style->trigger != 0 || style->tag != 0 || style->target != 0) {
        draw_diamond(canvas, 2, 0, reach, OPAQUE | 0x40D0FF);
    }
    if (style->damage != 0 || style->ends_level) {
        draw_diamond(canvas, 0, 2, reach, OPAQUE | 0xFF4030);
    }
    if (style->mute) {
        draw_diamond(canvas, 2, 2, reach, OPAQUE | 0xE0E0E0);
    }
}

/* The front of the actor's first frame; it has no pixels if there is none. */
static Image load_portrait(const Atlas *atlas, const Tables *tables, const ActorDef *actor)
{
    const Frame *frame = &tables->frames[actor->entries[ENTRY_IDLE]];
    if (frame->sprite == NONE) {
        return (Image){0};
    }
    Diagnostics unheard = {0};
    ArtLoader loader = {atlas->content, atlas->level, &unheard};
    Sprite *sprite = NULL;
    art_plan_sprite(&loader, tables, frame->sprite, 1U << frame->letter, false, &sprite);
    if (!loader.failed) {
        Crew crew;
        art_start_jobs(&loader, &crew, false);
        art_finish_jobs(&loader, &crew);
    }
    art_release_loader(&loader);
    diagnostics_free(&unheard);
    if (sprite == NULL) {
        return (Image){0};
    }
    if (actor->hue_degrees != 0) {
        Sprite *turned = sprite_turn_hue(sprite, actor->hue_degrees);
        sprite_free(sprite);
        sprite = turned;
    }
    const Picture *picture = sprite->views[frame->letter][0].picture;
    const Image portrait = picture != NULL ? picture_to_image(picture) : (Image){0};
    sprite_free(sprite);
    return portrait;
}

void atlas_draw_actor(Atlas *atlas, int32_t tile, const Tables *tables, const ActorDef *actor)
{
    const Canvas canvas = atlas_tile(atlas, tile);
    Image portrait = load_portrait(atlas, tables, actor);
    if (portrait.pixels == NULL || portrait.width == 0) {
        draw_diamond(canvas, 1, 1, canvas.width / 3, OPAQUE | 0x202020);
        draw_diamond(canvas, 1, 1, canvas.width / 4,
                     OPAQUE | 0x606060 | (Pixel)hash_bytes(actor->name, strlen(actor->name)));
    } else {
        /* Small things stay small, as they are in the game. */
        const int32_t side = int_max(int_max(portrait.width, portrait.height), canvas.width);
        draw_scaled(canvas, &portrait, (Rect){0, 0, portrait.width, portrait.height},
                    int_max(portrait.width * canvas.width / side, 1),
                    int_max(portrait.height * canvas.height / side, 1), (Retouch){0});
    }
    image_free(&portrait);
    mark_outline(canvas, OPAQUE | (actor->flags & ACTOR_MONSTER                       ? 0xFF3828
                                   : actor->flags & ACTOR_PICKUP || actor->player > 0 ? 0xF8F8F8
                                                                                      : 0x080808));
    /* A thing that is not rotated faces east. */
    if (actor->player > 0 ||
        (actor->flags & (ACTOR_MONSTER | ACTOR_VERSUS_START | ACTOR_TELEPORT_TARGET))) {
        Canvas edge =
            canvas_part(canvas, (Rect){canvas.width - canvas.width / 8, canvas.height * 3 / 8,
                                       canvas.width / 8, canvas.height / 4});
        draw_diamond(edge, 0, 1, edge.width - 1, OPAQUE | 0xFFE040);
    }
}

bool atlas_finish(Atlas *atlas, OutputSet *outputs, const char *path, Diagnostics *diagnostics)
{
    Buffer png = {0};
    image_encode_png(canvas_of_image(&atlas->image), true, &png);
    const bool written = output_add(outputs, path, OUTPUT_PNG, &png, diagnostics);
    buffer_free(&png);
    image_free(&atlas->image);
    image_free(&atlas->held);
    return written;
}
