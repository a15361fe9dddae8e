/* Placing figures on the screen, lighting them and putting them in order. */
#include "cinderhold/base/memory.h"
#include "vista/vista.h"

/* A halo stands this share of its depth before its sprite, so that it spills onto walls close by.
 */
#define HALO_LEAD 0.06F
#define HALO_FAINTEST 0.05F

#define DYE_GAIN 1.5F /* because blood is painted dark */

/* Trims the columns in which walls hide it, and notes the layers. Returns whether any is left. */
static bool clip_figure(const Vista *vista, Figure *figure)
{
    const float *walls = vista_depths(vista, vista->layer_count - 1);
    while (figure->x0 < figure->x1 && walls[figure->x0] <= figure->depth) {
        figure->x0++;
    }
    while (figure->x0 < figure->x1 && walls[figure->x1 - 1] <= figure->depth) {
        figure->x1--;
    }
    for (int32_t layer = 0; layer < vista->layer_count; layer++) {
        const DepthRange range = vista_range_before(vista, layer);
        int32_t x = figure->x0;
        while (x < figure->x1 && !depth_range_holds(range, x, figure->depth)) {
            x++;
        }
        figure->layers |= (uint32_t)(x < figure->x1) << layer;
    }
    return figure->layers != 0 && figure->y0 < figure->y1;
}

static void add_figure(Vista *vista, const Figure *figure, uint32_t serial)
{
    const size_t index = vista->figure_count++;
    vista->figures =
        memory_reserve(vista->figures, &vista->figure_capacity, index + 1, sizeof *figure);
    vista->order =
        memory_reserve(vista->order, &vista->order_capacity, index + 1, sizeof(FigureRank));
    /* Positive floats sort as their bits do. */
    uint32_t farness = UINT32_MAX;
    if (figure->kind != FIGURE_SHADOW) {
        memcpy(&farness, &figure->depth, sizeof farness);
    }
    vista->shadow_count += figure->kind == FIGURE_SHADOW;
    vista->figures[index] = *figure;
    vista->order[index] = (FigureRank){(uint64_t)~farness << 32 | serial, (int32_t)index,
                                       (uint16_t)figure->y0, (uint16_t)figure->y1};

    const int32_t x = float_floor(figure->place.x);
    const int32_t y = float_floor(figure->place.y);
    if (figure->lit && grid_contains(&vista->world->grid, x, y)) {
        lighting_need(&vista->lighting, x, y);
    }
}

static void bound_figure(Figure *figure, const Lens *lens, Point least, Point most)
{
    figure->x0 = first_pixel(least.x, lens->width);
    figure->y0 = first_pixel(least.y, lens->height);
    figure->x1 = first_pixel(most.x, lens->width);
    figure->y1 = first_pixel(most.y, lens->height);
}

/* Bounds the square of floor that holds it. */
static void bound_shadow(Figure *figure, const Lens *lens)
{
    const Blob *blob = &figure->blob;
    figure->depth = float_max(blob->y - blob->radius, DEPTH_MIN);
    const float largest = lens->focal / figure->depth;
    const float smallest = lens->focal / float_max(blob->y + blob->radius, DEPTH_MIN);
    const float left = blob->x - blob->radius;
    const float right = blob->x + blob->radius;
    bound_figure(figure, lens,
                 (Point){lens->centre + float_min(left * largest, left * smallest),
                         lens->horizon + lens->eye * smallest},
                 (Point){lens->centre + float_max(right * largest, right * smallest),
                         lens->horizon + lens->eye * largest});
}

void vista_add_blob(Vista *vista, Figure figure, uint32_t serial)
{
    const Blob *blob = &figure.blob;
    if (figure.kind == FIGURE_SHADOW) {
        bound_shadow(&figure, &vista->lens);
    } else {
        bound_figure(&figure, &vista->lens, (Point){blob->x - blob->radius, blob->y - blob->radius},
                     (Point){blob->x + blob->radius, blob->y + blob->radius});
    }
    if (clip_figure(vista, &figure)) {
        add_figure(vista, &figure, serial);
    }
}

static void add_halo(Vista *vista, const Pose *pose)
{
    const Picture *picture = pose->view.picture;
    const Halo *halo = pose->bright ? &picture->bright_halo : &picture->halo;
    const float radius = halo->radius * pose->texel_size.y;
    /* One that would flood the screen fades away instead. */
    const float share = float_clamp(2.5F - 4 * radius / vista->lens.focal, 0, 1) * (1 - pose->fade);
    if (rgb_peak(halo->colour) * share < HALO_FAINTEST) {
        return;
    }
    const float x = (pose->view.mirrored ? -halo->x : halo->x) * pose->texel_size.x;
    const Figure figure = {
        .kind = FIGURE_BLOB,
        .depth = pose->depth * (1 - HALO_LEAD),
        .blob = {pose->x + x, pose->y + halo->y * pose->texel_size.y, radius, 1, 0},
        .colour = rgb_scale(halo->colour, share)};
    vista_add_blob(vista, figure, pose->serial);
}

/* Uses the sharpest level at which a pixel spans less than two texels. */
static Billboard place_billboard(const Pose *pose, Point corner, int32_t first_column)
{
    const Picture *picture = pose->view.picture;
    const float finest = float_min(pose->texel_size.x, pose->texel_size.y);
    const int32_t index = int_clamp(float_bits(1.02F / finest), 0, picture->level_count - 1);
    const float shrink = (float)(1 << index);
    const float step = float_min(1 / (pose->texel_size.x * shrink), 1.99F);
    const float from_left = ((float)first_column + 0.5F - corner.x) / pose->texel_size.x;
    const float width = (float)picture->levels[0].width;
    const float u =
        float_clamp(pose->view.mirrored ? width - from_left : from_left, 0, width) / shrink;
    const int32_t u_step = int_max((int32_t)(step * 65536 + 0.5F), 1);
    return (Billboard){&picture->levels[index],
                       (int32_t)(u * 65536),
                       pose->view.mirrored ? -u_step : u_step,
                       corner.y,
                       1 / (pose->texel_size.y * shrink),
                       1 - pose->fade};
}

void vista_add_pose(Vista *vista, const Pose *pose)
{
    const Picture *picture = pose->view.picture;
    const PictureLevel *level = &picture->levels[0];
    const int32_t anchor_x =
        pose->view.mirrored ? level->width - picture->anchor_x : picture->anchor_x;
    const Point corner = {pose->x - (float)anchor_x * pose->texel_size.x,
                          pose->y - (float)picture->anchor_y * pose->texel_size.y};
    Figure figure = {.kind = pose->shimmers  ? FIGURE_SHIMMER
                             : picture->soft ? FIGURE_SOFT
                                             : FIGURE_PICTURE,
                     .depth = pose->depth,
                     /* Thin fire still gives light, or it would look grey. */
                     .colour = rgb_grey(pose->bright ? 1 + 0.7F * pose->fade : 1),
                     .lit = !pose->bright,
                     .place = pose->place};
    if (pose->dye != 0 && picture->soft) {
        figure.grey = true;
        figure.colour = rgb_multiply(figure.colour, rgb_scale(rgb_of_pixel(pose->dye), DYE_GAIN));
    }
    bound_figure(&figure, &vista->lens, (Point){corner.x, float_max(corner.y, pose->highest)},
                 (Point){corner.x + (float)level->width * pose->texel_size.x,
                         corner.y + (float)level->height * pose->texel_size.y});
    if (clip_figure(vista, &figure)) {
        figure.billboard = place_billboard(pose, corner, figure.x0);
        add_figure(vista, &figure, pose->serial);
    }
    if (!pose->shimmers) {
        add_halo(vista, pose);
    }
}

/* Sprites keep more of their own colour and brightness than walls do, so that they stand out. */
static Rgb flatter(Rgb light)
{
    const float luma = float_max(rgb_luma(light), 0.01F);
    const float wanted = float_min(0.62F + 0.48F * luma, 1.25F);
    return rgb_scale(rgb_mix(light, rgb_grey(luma), 0.55F), wanted / luma);
}

static void light_figure(const Vista *vista, Figure *figure)
{
    const float clarity = FOG_CLARITY(vista->lens, figure->depth);
    if (figure->lit) {
        const Rgb light = flatter(lighting_at(&vista->lighting, LAYER_LOW, figure->place));
        const float share = float_mix(clarity, 1, 0.25F) * vista->brightness;
        figure->colour = rgb_multiply(figure->colour, rgb_scale(light, share));
        figure->fog = vista_fog(vista, clarity);
    } else {
        figure->colour = rgb_scale(figure->colour, float_mix(clarity, 1, 0.7F));
    }
}

/* A Shell sort, because qsort() may allocate. */
static void sort_ranks(FigureRank *ranks, size_t count)
{
    static const size_t GAPS[] = {20622, 8859, 3937, 1750, 701, 301, 132, 57, 23, 10, 4, 1};
    for (size_t pass = 0; pass < COUNT_OF(GAPS); pass++) {
        const size_t gap = GAPS[pass];
        for (size_t i = gap; i < count; i++) {
            const FigureRank rank = ranks[i];
            size_t place = i;
            for (; place >= gap && ranks[place - gap].key > rank.key; place -= gap) {
                ranks[place] = ranks[place - gap];
            }
            ranks[place] = rank;
        }
    }
}

void vista_finish_figures(Vista *vista)
{
    for (size_t i = 0; i < vista->figure_count; i++) {
        light_figure(vista, &vista->figures[i]);
    }
    sort_ranks(vista->order, vista->figure_count);
}
