#include "reference.h"

/* A texel under a light, with the fog added. None is darker than its own glow, and one that glows
 * fully is left as it is. */
static Pixel shade(Texel texel, Rgb light, Rgb fog)
{
    const float glow = (float)texel_glow(texel) / GLOW_FULL;
    const Rgb lifted = {float_max(light.r, glow), float_max(light.g, glow),
                        float_max(light.b, glow)};
    const Rgb lit =
        rgb_multiply(rgb_of_pixel(texel), texel_glow(texel) == GLOW_FULL ? rgb_grey(1) : lifted);
    return rgb_to_pixel(rgb_add(lit, fog));
}

/* `u` and `v` are in cells, and wrap. */
static Texel sample(const Mipmap *mipmap, int32_t bits, double u, double v)
{
    bits = int_min(bits, mipmap->bits);
    const int32_t size = 1 << bits;
    const int64_t column = (int64_t)floor(u * size) & (size - 1);
    const int64_t row = (int64_t)floor(v * size) & (size - 1);
    return mipmap->rows[bits][row * mipmap_stride(bits) + column];
}

static Pixel flat_pixel(const Scene *scene, FlatRow row, int32_t x, int32_t y)
{
    const Lens *lens = &scene->lens;
    const Point ray = lens_ray(lens, x);
    const double map_x = lens->x + (double)ray.x * row.depth + TIE_BREAK;
    const double map_y = lens->y + (double)ray.y * row.depth + TIE_BREAK;
    const StyleArt *style = level_visuals_style(scene->visuals, scene->world->level,
                                                (int32_t)floor(map_x), (int32_t)floor(map_y));
    const Texture *texture = row.is_floor ? style->floor : style->ceiling;
    if (!row.is_floor && texture->sky != NULL) {
        const Canvas *level = sky_level(texture->sky, lens);
        return sky_row(level, lens, y)[(int32_t)(sky_across(lens, x) * (float)level->width)];
    }
    const float clarity = FOG_CLARITY(scene->lens, row.depth);
    const Rgb light = lighting_at(&scene->lighting, row.is_floor ? LAYER_FLOOR : LAYER_CEILING,
                                  (Point){(float)map_x, (float)map_y});
    return shade(sample(texture_at_tic(texture, scene->world->tic), row.bits, map_x, map_y),
                 rgb_scale(light, clarity * scene->brightness), scene_fog(scene, clarity));
}

static void draw_flats(const Scene *scene, Canvas canvas)
{
    for (int32_t y = 0; y < canvas.height; y++) {
        const FlatRow row = lens_flat_row(&scene->lens, y, scene->visuals->flat_bits);
        for (int32_t x = 0; x < canvas.width; x++) {
            canvas_row(canvas, y)[x] =
                row.bits < 0 ? rgb_to_pixel(scene->visuals->fog) : flat_pixel(scene, row, x, y);
        }
    }
}

/* From the low light near the floor to the high light near the ceiling, darkening into both. */
static Rgb light_up_wall(Rgb low, Rgb high, float height, const Lens *lens)
{
    const float ceiling = lens->ceiling;
    const float rise = (height - WALL_EDGE_CELLS) / (ceiling - 2 * WALL_EDGE_CELLS);
    const float from_edge = float_min(height, ceiling - height) / WALL_EDGE_CELLS;
    return rgb_scale(rgb_mix(low, high, float_clamp(rise, 0, 1)),
                     float_mix(lens->edge_light, 1, float_clamp(from_edge, 0, 1)));
}

static void draw_wall_column(const Scene *scene, Canvas canvas, int32_t layer, int32_t x)
{
    const Facet *facet = scene_facet(scene, layer, x);
    if (facet == NULL) {
        return;
    }
    const Lens *lens = &scene->lens;
    const Point ray = lens_ray(lens, x);
    const float depth = scene_z_buffer(scene, layer)[x];
    const float along = facet->runs_east ? lens->x + ray.x * depth : lens->y + ray.y * depth;
    const float u = (along - facet->origin) * facet->direction + TIE_BREAK;
    const float pixel = depth / lens->focal;
    const float slant = 1 / fabsf(facet->runs_east ? ray.y : ray.x);

    const CellLight *cell = lighting_cell(&scene->lighting, facet->cell_x, facet->cell_y);
    const float line = (float)facet->light_line / LIGHT_STEPS;
    const Point within = facet->runs_east ? (Point){along - (float)facet->cell_x, line}
                                          : (Point){line, along - (float)facet->cell_y};
    const float clarity = FOG_CLARITY(scene->lens, depth);
    const Rgb low = rgb_scale(cell_light_at(cell, LAYER_LOW, within), clarity * scene->brightness);
    const Rgb high =
        rgb_scale(cell_light_at(cell, LAYER_HIGH, within), clarity * scene->brightness);

    const bool is_grate = layer < scene->layer_count - 1;
    const int32_t top =
        first_pixel(lens->horizon - (lens->ceiling - lens->eye) / pixel, canvas.height);
    const int32_t bottom = first_pixel(lens->horizon + lens->eye / pixel, canvas.height);
    for (int32_t y = top; y < bottom; y++) {
        const float height = lens->eye - ((float)y + 0.5F - lens->horizon) * pixel;
        const Mipmap *mipmap = height > 1 ? facet->upper : facet->lower;
        const Texel texel = sample(mipmap, wall_bits(mipmap, pixel, slant), u, TIE_BREAK - height);
        if (texel != 0 || !is_grate) {
            canvas_row(canvas, y)[x] =
                shade(texel, light_up_wall(low, high, height, lens), scene_fog(scene, clarity));
        }
    }
}

static void draw_picture_row(const VisibleSprite *sprite, DepthRange range, int32_t y, Pixel *row)
{
    const Billboard *billboard = &sprite->billboard;
    const int32_t v = billboard_row(billboard, y);
    for (int32_t x = sprite->x0; x < sprite->x1; x++) {
        const int32_t u = (billboard->u + (x - sprite->x0) * billboard->u_step) >> 16;
        const Texel texel = picture_texel(billboard->level, u, v);
        if (texel != 0 && depth_range_holds(range, x, sprite->depth)) {
            row[x] = shade(texel, sprite->colour, sprite->fog);
        }
    }
}

static void draw_shimmer_row(const Scene *scene, const VisibleSprite *sprite, DepthRange range,
                             int32_t y, Pixel *row)
{
    const Billboard *billboard = &sprite->billboard;
    const int32_t v = billboard_row(billboard, y);
    const Ripple ripple = shimmer_ripple(sprite, &scene->lens, scene_shimmer_phase(scene), v);
    for (int32_t x = sprite->x0; x < sprite->x1; x++) {
        const int32_t u = (billboard->u + (x - sprite->x0) * billboard->u_step) >> 16;
        const Texel texel = picture_texel(billboard->level, u, v);
        if (texel != 0 && depth_range_holds(range, x, sprite->depth)) {
            const uint32_t own = SHIMMER_OWN(texel_glow(texel));
            const uint32_t behind = SHIMMER_BEHIND(ripple.behind, own);
            const Rgb far = rgb_of_pixel(row[int_min(x + ripple.pull, scene->lens.width - 1)]);
            row[x] = rgb_to_pixel(rgb_add(rgb_scale(far, (float)behind / 256),
                                          rgb_scale(rgb_of_pixel(texel), (float)own / 256)));
        }
    }
}

static void draw_soft_row(const VisibleSprite *sprite, DepthRange range, int32_t y, Pixel *row)
{
    const Billboard *billboard = &sprite->billboard;
    const SoftRow down = soft_row(billboard, y);
    for (int32_t x = sprite->x0; x < sprite->x1; x++) {
        const int32_t u = billboard->u + (x - sprite->x0) * billboard->u_step - 32768;
        const float across = (float)(u & 0xFFFF) / 65536;
        Rgb colour = {0};
        float cover = 0;
        for (int32_t corner = 0; corner < 4; corner++) {
            const int32_t v = down.v + corner / 2;
            if (v >= 0 && v < billboard->level->height) {
                const Texel texel = picture_texel(billboard->level, (u >> 16) + corner % 2, v);
                const float weight = billboard->opacity * (corner % 2 ? across : 1 - across) *
                                     (corner / 2 ? down.share : 1 - down.share);
                const Rgb own = rgb_of_pixel(texel);
                colour = rgb_add(colour,
                                 rgb_scale(sprite->grey ? rgb_grey(rgb_peak(own)) : own, weight));
                cover += weight * (float)(texel >> 24) / 255;
            }
        }
        if (cover > 0 && depth_range_holds(range, x, sprite->depth)) {
            const Rgb lit =
                rgb_add(rgb_multiply(colour, sprite->colour), rgb_scale(sprite->fog, cover));
            row[x] = rgb_to_pixel(rgb_add(rgb_scale(rgb_of_pixel(row[x]), 1 - cover), lit));
        }
    }
}

static void draw_blob_row(const VisibleSprite *sprite, BlobRow blob, DepthRange range, Pixel *row)
{
    for (int32_t x = blob.x0; x < blob.x1; x++) {
        if (sprite->kind == SPRITE_SHADOW || depth_range_holds(range, x, sprite->depth)) {
            const float away = ((float)x - blob.centre) * blob.per_pixel;
            const float root = float_clamp(sprite->blob.hardness * (blob.left - away * away), 0, 1);
            const float weight = root * root;
            const Rgb behind = rgb_scale(rgb_of_pixel(row[x]), 1 - weight * sprite->blob.opacity);
            row[x] = rgb_to_pixel(rgb_add(behind, rgb_scale(sprite->colour, weight)));
        }
    }
}

static void draw_sprite(const Scene *scene, Canvas canvas, const VisibleSprite *sprite,
                        int32_t layer)
{
    const DepthRange range = scene_range_before(scene, layer);
    for (int32_t y = sprite->y0; y < sprite->y1; y++) {
        Pixel *row = canvas_row(canvas, y);
        if (sprite->kind == SPRITE_PICTURE) {
            draw_picture_row(sprite, range, y, row);
        } else if (sprite->kind == SPRITE_SOFT) {
            draw_soft_row(sprite, range, y, row);
        } else if (sprite->kind == SPRITE_SHIMMER) {
            draw_shimmer_row(scene, sprite, range, y, row);
        } else {
            draw_blob_row(sprite, blob_row(sprite, &scene->lens, (float)y + 0.5F), range, row);
        }
    }
}

static void draw_grade(const Grade *grade, Canvas canvas)
{
    for (int32_t y = 0; y < canvas.height; y++) {
        Pixel *row = canvas_row(canvas, y);
        for (int32_t x = 0; x < canvas.width; x++) {
            const Rgb colour = rgb_of_pixel(row[x]);
            const Rgb toned = rgb_scale(grade->luma, rgb_luma(colour));
            row[x] = rgb_to_pixel(
                rgb_add(rgb_add(rgb_multiply(colour, grade->keep), toned), grade->add));
        }
    }
}

void reference_draw(const Scene *scene, Canvas canvas)
{
    draw_flats(scene, canvas);
    for (size_t rank = 0; rank < scene->shadow_count; rank++) {
        draw_sprite(scene, canvas, scene_sprite(scene, rank), 0);
    }
    for (int32_t layer = scene->layer_count - 1; layer >= 0; layer--) {
        for (int32_t x = 0; x < canvas.width; x++) {
            draw_wall_column(scene, canvas, layer, x);
        }
        for (size_t rank = scene->shadow_count; rank < scene->sprite_count; rank++) {
            draw_sprite(scene, canvas, scene_sprite(scene, rank), layer);
        }
    }
    if (scene->grade.active) {
        draw_grade(&scene->grade, canvas);
    }
}
