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
    const int32_t size = 1 << bits;
    const int64_t column = (int64_t)floor(u * size) & (size - 1);
    const int64_t row = (int64_t)floor(v * size) & (size - 1);
    return mipmap->rows[bits][row * mipmap_stride(bits) + column];
}

static Pixel flat_pixel(const Vista *vista, FlatRow row, int32_t x, int32_t y)
{
    const Lens *lens = &vista->lens;
    const Point ray = lens_ray(lens, x);
    const double map_x = lens->x + (double)ray.x * row.depth + TIE_BREAK;
    const double map_y = lens->y + (double)ray.y * row.depth + TIE_BREAK;
    const StyleArt *style = level_visuals_style(vista->visuals, vista->world->level,
                                                (int32_t)floor(map_x), (int32_t)floor(map_y));
    const Texture *texture = row.is_floor ? style->floor : style->ceiling;
    if (!row.is_floor && texture->sky != NULL) {
        const Canvas *level = sky_level(texture->sky, lens);
        return sky_row(level, lens, y)[(int32_t)(sky_across(lens, x) * (float)level->width)];
    }
    const float clarity = FOG_CLARITY(vista->lens, row.depth);
    const Rgb light = lighting_at(&vista->lighting, row.is_floor ? LAYER_FLOOR : LAYER_CEILING,
                                  (Point){(float)map_x, (float)map_y});
    return shade(sample(texture_at_tic(texture, vista->world->tic), row.bits, map_x, map_y),
                 rgb_scale(light, clarity * vista->brightness), vista_fog(vista, clarity));
}

static void draw_flats(const Vista *vista, Canvas canvas)
{
    for (int32_t y = 0; y < canvas.height; y++) {
        const FlatRow row = lens_flat_row(&vista->lens, y, vista->visuals->flat_bits);
        for (int32_t x = 0; x < canvas.width; x++) {
            canvas_row(canvas, y)[x] =
                row.bits < 0 ? rgb_to_pixel(vista->visuals->fog) : flat_pixel(vista, row, x, y);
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

static void draw_wall_column(const Vista *vista, Canvas canvas, int32_t layer, int32_t x)
{
    const Facet *facet = vista_facet(vista, layer, x);
    if (facet == NULL) {
        return;
    }
    const Lens *lens = &vista->lens;
    const Point ray = lens_ray(lens, x);
    const float depth = vista_depths(vista, layer)[x];
    const float along = facet->runs_east ? lens->x + ray.x * depth : lens->y + ray.y * depth;
    const float u = (along - facet->origin) * facet->direction + TIE_BREAK;
    const float pixel = depth / lens->focal;
    const float slant = 1 / fabsf(facet->runs_east ? ray.y : ray.x);

    const CellLight *cell = lighting_cell(&vista->lighting, facet->cell_x, facet->cell_y);
    const float line = (float)facet->light_line / LIGHT_STEPS;
    const Point within = facet->runs_east ? (Point){along - (float)facet->cell_x, line}
                                          : (Point){line, along - (float)facet->cell_y};
    const float clarity = FOG_CLARITY(vista->lens, depth);
    const Rgb low = rgb_scale(cell_light_at(cell, LAYER_LOW, within), clarity * vista->brightness);
    const Rgb high =
        rgb_scale(cell_light_at(cell, LAYER_HIGH, within), clarity * vista->brightness);

    const bool is_grate = layer < vista->layer_count - 1;
    const int32_t top =
        first_pixel(lens->horizon - (lens->ceiling - lens->eye) / pixel, canvas.height);
    const int32_t bottom = first_pixel(lens->horizon + lens->eye / pixel, canvas.height);
    for (int32_t y = top; y < bottom; y++) {
        const float height = lens->eye - ((float)y + 0.5F - lens->horizon) * pixel;
        const Mipmap *mipmap = height > 1 ? facet->upper : facet->lower;
        const Texel texel = sample(mipmap, wall_bits(mipmap, pixel, slant), u, TIE_BREAK - height);
        if (texel != 0 || !is_grate) {
            canvas_row(canvas, y)[x] =
                shade(texel, light_up_wall(low, high, height, lens), vista_fog(vista, clarity));
        }
    }
}

static void draw_picture_row(const Figure *figure, DepthRange range, int32_t y, Pixel *row)
{
    const Billboard *billboard = &figure->billboard;
    const int32_t v = billboard_row(billboard, y);
    for (int32_t x = figure->x0; x < figure->x1; x++) {
        const int32_t u = (billboard->u + (x - figure->x0) * billboard->u_step) >> 16;
        const Texel texel = picture_texel(billboard->level, u, v);
        if (texel != 0 && depth_range_holds(range, x, figure->depth)) {
            row[x] = shade(texel, figure->colour, figure->fog);
        }
    }
}

static void draw_shimmer_row(const Vista *vista, const Figure *figure, DepthRange range, int32_t y,
                             Pixel *row)
{
    const Billboard *billboard = &figure->billboard;
    const int32_t v = billboard_row(billboard, y);
    const Ripple ripple = shimmer_ripple(figure, &vista->lens, vista_shimmer_phase(vista), v);
    for (int32_t x = figure->x0; x < figure->x1; x++) {
        const int32_t u = (billboard->u + (x - figure->x0) * billboard->u_step) >> 16;
        const Texel texel = picture_texel(billboard->level, u, v);
        if (texel != 0 && depth_range_holds(range, x, figure->depth)) {
            const uint32_t own = SHIMMER_OWN(texel_glow(texel));
            const uint32_t behind = SHIMMER_BEHIND(ripple.behind, own);
            const Rgb far = rgb_of_pixel(row[int_min(x + ripple.pull, vista->lens.width - 1)]);
            row[x] = rgb_to_pixel(rgb_add(rgb_scale(far, (float)behind / 256),
                                          rgb_scale(rgb_of_pixel(texel), (float)own / 256)));
        }
    }
}

static void draw_soft_row(const Figure *figure, DepthRange range, int32_t y, Pixel *row)
{
    const Billboard *billboard = &figure->billboard;
    const SoftRow down = soft_row(billboard, y);
    for (int32_t x = figure->x0; x < figure->x1; x++) {
        const int32_t u = billboard->u + (x - figure->x0) * billboard->u_step - 32768;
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
                                 rgb_scale(figure->grey ? rgb_grey(rgb_peak(own)) : own, weight));
                cover += weight * (float)(texel >> 24) / 255;
            }
        }
        if (cover > 0 && depth_range_holds(range, x, figure->depth)) {
            const Rgb lit =
                rgb_add(rgb_multiply(colour, figure->colour), rgb_scale(figure->fog, cover));
            row[x] = rgb_to_pixel(rgb_add(rgb_scale(rgb_of_pixel(row[x]), 1 - cover), lit));
        }
    }
}

static void draw_blob_row(const Figure *figure, BlobRow blob, DepthRange range, Pixel *row)
{
    for (int32_t x = blob.x0; x < blob.x1; x++) {
        if (figure->kind == FIGURE_SHADOW || depth_range_holds(range, x, figure->depth)) {
            const float away = ((float)x - blob.centre) * blob.per_pixel;
            const float root = float_clamp(figure->blob.hardness * (blob.left - away * away), 0, 1);
            const float weight = root * root;
            const Rgb behind = rgb_scale(rgb_of_pixel(row[x]), 1 - weight * figure->blob.opacity);
            row[x] = rgb_to_pixel(rgb_add(behind, rgb_scale(figure->colour, weight)));
        }
    }
}

static void draw_figure(const Vista *vista, Canvas canvas, const Figure *figure, int32_t layer)
{
    const DepthRange range = vista_range_before(vista, layer);
    for (int32_t y = figure->y0; y < figure->y1; y++) {
        Pixel *row = canvas_row(canvas, y);
        if (figure->kind == FIGURE_PICTURE) {
            draw_picture_row(figure, range, y, row);
        } else if (figure->kind == FIGURE_SOFT) {
            draw_soft_row(figure, range, y, row);
        } else if (figure->kind == FIGURE_SHIMMER) {
            draw_shimmer_row(vista, figure, range, y, row);
        } else {
            draw_blob_row(figure, blob_row(figure, &vista->lens, (float)y + 0.5F), range, row);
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

void reference_draw(const Vista *vista, Canvas canvas)
{
    draw_flats(vista, canvas);
    for (size_t rank = 0; rank < vista->shadow_count; rank++) {
        draw_figure(vista, canvas, vista_figure(vista, rank), 0);
    }
    for (int32_t layer = vista->layer_count - 1; layer >= 0; layer--) {
        for (int32_t x = 0; x < canvas.width; x++) {
            draw_wall_column(vista, canvas, layer, x);
        }
        for (size_t rank = vista->shadow_count; rank < vista->figure_count; rank++) {
            draw_figure(vista, canvas, vista_figure(vista, rank), layer);
        }
    }
    if (vista->grade.active) {
        draw_grade(&vista->grade, canvas);
    }
}
