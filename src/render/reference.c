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

static Pixel sky_pixel(const Lens *lens, const Sky *sky, int32_t x, int32_t y)
{
    const SkyRow row = sky_row(sky, lens, y);
    const Texel texel =
        row.texels[(int32_t)(sky_across(lens, x) * (float)sky_level(sky, lens)->width)];
    return rgb_to_pixel(rgb_mix(rgb_of_pixel(texel), row.haze, row.fade));
}

static Pixel flat_pixel(const Scene *scene, float height, int32_t x, int32_t y)
{
    const Lens *lens = &scene->lens;
    const FlatRow row = lens_flat_row(lens, y, height, scene->visuals->flat_bits);
    if (row.bits < 0) {
        return rgb_to_pixel(scene->visuals->fog);
    }
    const Point ray = lens_ray(lens, x);
    const double map_x = lens->x + (double)ray.x * row.depth + TIE_BREAK;
    const double map_y = lens->y + (double)ray.y * row.depth + TIE_BREAK;
    const Vec2 cell = {(int32_t)floor(map_x), (int32_t)floor(map_y)};
    const Point within = {(float)(map_x - cell.x), (float)(map_y - cell.y)};
    FlatHalf part = {scene_look(scene, cell.x, cell.y)};
    const CellKind cut = cut_of_cell(&scene->world->grid, cell.x, cell.y);
    if (cell_kind_is_cut(cut)) {
        FlatHalf halves[HALF_COUNT];
        scene_flat_halves(scene, cell.x, cell.y, height, halves);
        part = halves[half_within(cut, within)];
    }
    const Texture *texture = row.is_floor ? part.style->floor : part.style->ceiling;
    const Rgb light =
        cell_light_at(cell_light_half(lighting_cell(&scene->lighting, cell.x, cell.y), part.half),
                      row.is_floor ? LAYER_FLOOR : LAYER_CEILING, within);
    const float clarity = FOG_CLARITY(scene->lens, row.depth);
    const Vec2 drift = scene_drift(scene, texture, row.bits);
    const double texel = 1.0 / (1 << row.bits);
    return shade(sample(texture_at_tic(texture, scene->world->tic), row.bits,
                        map_x - drift.x * texel, map_y - drift.y * texel),
                 rgb_scale(light, clarity * scene->brightness), scene_fog(scene, clarity));
}

static void draw_flats(const Scene *scene, Canvas canvas, int32_t x)
{
    for (int32_t i = scene->columns[x].first_flat; i < scene->columns[x + 1].first_flat; i++) {
        const Flat *flat = &scene->flats[i];
        for (int32_t y = flat->top; y < flat->bottom; y++) {
            canvas_row(canvas, y)[x] = flat->sky != NULL ? sky_pixel(&scene->lens, flat->sky, x, y)
                                                         : flat_pixel(scene, flat->height, x, y);
        }
    }
}

/* From the low light near the floor to the high light near the ceiling, darkening into both. */
static Rgb light_up_wall(const Scene *scene, const Edge *edge, float along, float height)
{
    const EdgeLight light = scene_edge_light(scene, edge, along);
    Rgb ends[2];
    for (int32_t i = 0; i < 2; i++) {
        const LightSample *first = edge_light_sample(light, LAYER_LOW + i);
        ends[i] =
            rgb_mix(rgb_of_sample(*first), rgb_of_sample(first[edge->sample_step]), light.share);
    }
    const float tall = edge_lit_top(edge) - edge->floor;
    const float up = height - edge->floor;
    const float rise = (up - WALL_EDGE_CELLS) / float_max(tall - 2 * WALL_EDGE_CELLS, 0.1F);
    const float from_edge = float_min(up, tall - up) / WALL_EDGE_CELLS;
    return rgb_scale(rgb_mix(ends[0], ends[1], float_clamp(rise, 0, 1)),
                     float_mix(scene->lens.edge_light, 1, float_clamp(from_edge, 0, 1)));
}

static void draw_slice(const Scene *scene, Canvas canvas, const Slice *slice, int32_t x)
{
    const Lens *lens = &scene->lens;
    const Edge *edge = &scene->edges[slice->edge];
    const Point ray = lens_ray(lens, x);
    const Point at = {lens->x + ray.x * slice->depth, lens->y + ray.y * slice->depth};
    const float u = edge->normal.x * at.y - edge->normal.y * at.x - edge->origin + TIE_BREAK;
    const float pixel = slice->depth / lens->focal;
    const float slant = 1 / fabsf(edge->normal.x * ray.x + edge->normal.y * ray.y);
    const Mipmap *mipmap =
        texture_at_tic(slice->upper ? edge->upper : edge->lower, scene->world->tic);
    const float anchor = slice->upper ? edge->upper_anchor : edge->lower_anchor;
    const float clarity = FOG_CLARITY(scene->lens, slice->depth);
    for (int32_t y = slice->top; y < slice->bottom; y++) {
        const float height = lens->eye - ((float)y + 0.5F - lens->horizon) * pixel;
        const Texel texel =
            sample(mipmap, wall_bits(mipmap, pixel, slant), u, anchor - height + TIE_BREAK);
        if (texel != 0 || edge->kind != EDGE_GRATE) {
            const Rgb light = light_up_wall(scene, edge, edge->normal.y == 0 ? at.y : at.x, height);
            canvas_row(canvas, y)[x] = shade(texel, rgb_scale(light, clarity * scene->brightness),
                                             scene_fog(scene, clarity));
        }
    }
}

/* Where in one row a sprite shows. */
typedef struct {
    const Scene *scene;
    const VisibleSprite *sprite;
    DepthRange range;
    int32_t y;
} Clip;

static bool shows(Clip clip, int32_t x)
{
    const VisibleSprite *sprite = clip.sprite;
    if (sprite->clip_columns > 0 &&
        (clip.y < scene_clip_tops(clip.scene, sprite)[x - sprite->clip_x0] ||
         clip.y >= scene_clip_bottoms(clip.scene, sprite)[x - sprite->clip_x0])) {
        return false;
    }
    return sprite->kind == SPRITE_SHADOW || sprite->kind == SPRITE_MARK ||
           depth_range_holds(clip.range, x, sprite->depth);
}

static void draw_picture_row(const VisibleSprite *sprite, Clip clip, Pixel *row)
{
    const Billboard *billboard = &sprite->billboard;
    const int32_t v = billboard_row(billboard, clip.y);
    for (int32_t x = sprite->x0; x < sprite->x1; x++) {
        const int32_t u = (billboard->u + (x - sprite->x0) * billboard->u_step) >> 16;
        const Texel texel = picture_texel(billboard->level, u, v);
        if (texel != 0 && shows(clip, x)) {
            const int32_t reach = billboard_rim_texels(billboard);
            const bool on_rim = picture_texel(billboard->level, u - reach, v) == 0 ||
                                picture_texel(billboard->level, u + reach, v) == 0;
            row[x] = shade(sprite->out ? texel & TEXEL_COLOUR : texel, sprite->colour,
                           on_rim ? rgb_add(sprite->fog, sprite->rim) : sprite->fog);
        }
    }
}

static void draw_shimmer_row(const Scene *scene, const VisibleSprite *sprite, Clip clip, Pixel *row)
{
    const Billboard *billboard = &sprite->billboard;
    const int32_t v = billboard_row(billboard, clip.y);
    const Ripple ripple = shimmer_ripple(sprite, &scene->lens, scene_shimmer_phase(scene), v);
    for (int32_t x = sprite->x0; x < sprite->x1; x++) {
        const int32_t u = (billboard->u + (x - sprite->x0) * billboard->u_step) >> 16;
        const Texel texel = picture_texel(billboard->level, u, v);
        if (texel != 0 && shows(clip, x)) {
            const uint32_t own = SHIMMER_OWN(texel_glow(texel));
            const uint32_t behind = SHIMMER_BEHIND(ripple.behind, own);
            const Rgb far = rgb_of_pixel(row[int_min(x + ripple.pull, scene->lens.width - 1)]);
            row[x] = rgb_to_pixel(rgb_add(rgb_scale(far, (float)behind / 256),
                                          rgb_scale(rgb_of_pixel(texel), (float)own / 256)));
        }
    }
}

static void draw_soft_row(const VisibleSprite *sprite, Clip clip, Pixel *row)
{
    const Billboard *billboard = &sprite->billboard;
    const SoftRow down = soft_row(billboard, clip.y);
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
        if (cover > 0 && shows(clip, x)) {
            const Rgb lit =
                rgb_add(rgb_multiply(colour, sprite->colour), rgb_scale(sprite->fog, cover));
            row[x] = rgb_to_pixel(rgb_add(rgb_scale(rgb_of_pixel(row[x]), 1 - cover), lit));
        }
    }
}

static void draw_blob_row(const VisibleSprite *sprite, BlobRow blob, Clip clip, Pixel *row)
{
    for (int32_t x = blob.x0; x < blob.x1; x++) {
        if (shows(clip, x)) {
            const float away = ((float)x - blob.centre) * blob.per_pixel;
            const float root = float_clamp(sprite->blob.hardness * (blob.left - away * away), 0, 1);
            const float weight = root * root;
            const Rgb behind = rgb_scale(rgb_of_pixel(row[x]), 1 - weight * sprite->blob.opacity);
            row[x] = rgb_to_pixel(rgb_add(behind, rgb_scale(sprite->colour, weight)));
        }
    }
}

static float gradient_at(const Decal *decal, Gradient gradient, int32_t x, int32_t y)
{
    return (float)x * gradient.per_column + decal_row_start(decal, gradient, y);
}

static void draw_mark_row(const VisibleSprite *sprite, Clip clip, Pixel *row)
{
    const Decal *decal = &sprite->decal;
    const float last = (float)((1 << decal->bits) - 1);
    for (int32_t x = sprite->x0; x < sprite->x1; x++) {
        if (shows(clip, x)) {
            const float w = 1 / gradient_at(decal, decal->w, x, clip.y);
            const int32_t u =
                (int32_t)float_clamp(gradient_at(decal, decal->u, x, clip.y) * w, 0, last);
            const int32_t v =
                (int32_t)float_clamp(gradient_at(decal, decal->v, x, clip.y) * w, 0, last);
            const float share = (float)decal->texels[(v << decal->bits) + u] / 128;
            const Rgb stain = rgb_add(rgb_grey(1), rgb_scale(sprite->colour, share));
            row[x] = rgb_to_pixel(rgb_multiply(rgb_of_pixel(row[x]), stain));
        }
    }
}

static void draw_sprite(const Scene *scene, Canvas canvas, const VisibleSprite *sprite,
                        int32_t layer)
{
    const DepthRange range = scene_range_before(scene, layer);
    for (int32_t y = sprite->y0; y < sprite->y1; y++) {
        const Clip clip = {scene, sprite, range, y};
        Pixel *row = canvas_row(canvas, y);
        if (sprite->kind == SPRITE_PICTURE) {
            draw_picture_row(sprite, clip, row);
        } else if (sprite->kind == SPRITE_SOFT) {
            draw_soft_row(sprite, clip, row);
        } else if (sprite->kind == SPRITE_MARK) {
            draw_mark_row(sprite, clip, row);
        } else if (sprite->kind == SPRITE_SHIMMER) {
            draw_shimmer_row(scene, sprite, clip, row);
        } else {
            draw_blob_row(sprite, blob_row(sprite, &scene->lens, (float)y + 0.5F), clip, row);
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
    for (int32_t x = 0; x < canvas.width; x++) {
        draw_flats(scene, canvas, x);
    }
    for (size_t rank = 0; rank < scene->shadow_count; rank++) {
        draw_sprite(scene, canvas, scene_sprite(scene, rank), 0);
    }
    for (int32_t layer = scene->layer_count - 1; layer >= 0; layer--) {
        for (int32_t x = 0; x < canvas.width; x++) {
            for (Slices slices = scene_slices(scene, layer, x); slices.next < slices.end;
                 slices.next++) {
                draw_slice(scene, canvas, slices.next, x);
            }
        }
        for (size_t rank = scene->shadow_count; rank < scene->sprite_count; rank++) {
            draw_sprite(scene, canvas, scene_sprite(scene, rank), layer);
        }
    }
    if (scene->grade.active) {
        draw_grade(&scene->grade, canvas);
    }
}
