/* Floor and ceiling row by row over the whole screen, walls over them column by column, and sprites
 * from far to near. Nothing here is tuned and nothing is slowed: leave it so, or the ratios in
 * docs/speed.md lose their meaning. */
#include <math.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/tools/bench.h"

enum { SIDE = 128 }; /* of every texture */

typedef struct {
    Image wall, floor, ceiling;
} Textures;

typedef struct {
    Image image;
    float x, y, height; /* in cells */
    float depth, across;
} Cutout;

struct Baseline {
    const World *world;
    Textures *styles;
    Cutout *cutouts;
    size_t cutout_count;
    Image *drawings; /* by FrameId, shared by the cutouts */
    float *z_buffer;
    size_t z_capacity;
};

typedef struct {
    float x, y, z, dir_x, dir_y, focal, ceiling;
    Canvas canvas;
} Eye;

static Image plain_texture(const Texture *texture)
{
    if (texture == NULL) {
        return image_create(SIDE, SIDE);
    }
    Image whole = texture_to_image(texture);
    const Image resized = image_resize(&whole, SIDE, SIDE);
    image_free(&whole);
    return resized;
}

/* Every thing shows the front of its present frame. */
static void add_cutout(Baseline *baseline, const Thing *thing, const LevelArt *art)
{
    const Frame *frame = thing_frame(baseline->world, thing);
    const Sprite *sprite = frame->sprite != NONE ? art->sprites[frame->sprite] : NULL;
    if (sprite == NULL || sprite->views[frame->letter][0].picture == NULL || thing->player == 0) {
        return;
    }
    Image *image = &baseline->drawings[thing->frame];
    if (image->pixels == NULL) {
        *image = picture_to_image(sprite->views[frame->letter][0].picture);
    }
    baseline->cutouts[baseline->cutout_count++] = (Cutout){
        *image, (float)thing->position.x / FIXED_CELL, (float)thing->position.y / FIXED_CELL,
        (float)image->height / sprite->pixels_per_unit / UNITS_PER_CELL};
}

Baseline *baseline_create(const World *world, const LevelArt *art)
{
    Baseline *baseline = memory_alloc(1, sizeof *baseline);
    baseline->world = world;
    baseline->styles = memory_alloc((size_t)world->level->style_count, sizeof(Textures));
    baseline->cutouts = memory_alloc((size_t)world->things.count, sizeof(Cutout));
    baseline->drawings = memory_alloc((size_t)world->tables->frame_count, sizeof(Image));
    for (int32_t i = 0; i < world->level->style_count; i++) {
        const StyleArt *style = &art->styles[i];
        baseline->styles[i] =
            (Textures){plain_texture(style->faces[0].lower), plain_texture(style->floor),
                       plain_texture(style->ceiling)};
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        add_cutout(baseline, world_thing_at(world, i), art);
    }
    return baseline;
}

void baseline_free(Baseline *baseline)
{
    for (int32_t i = 0; i < baseline->world->level->style_count; i++) {
        image_free(&baseline->styles[i].wall);
        image_free(&baseline->styles[i].floor);
        image_free(&baseline->styles[i].ceiling);
    }
    for (int32_t i = 0; i < baseline->world->tables->frame_count; i++) {
        image_free(&baseline->drawings[i]);
    }
    free(baseline->styles);
    free(baseline->cutouts);
    free(baseline->drawings);
    free(baseline->z_buffer);
    free(baseline);
}

/* The share of a colour that is left at a depth; the rest is fog. */
static inline float visibility(float depth)
{
    return 1 / (1 + 0.012F * depth * depth);
}

static inline Pixel shade(Pixel texel, float seen)
{
    const int32_t red = (int32_t)((float)(texel >> 16 & 255) * seen + 14 * (1 - seen));
    const int32_t green = (int32_t)((float)(texel >> 8 & 255) * seen + 16 * (1 - seen));
    const int32_t blue = (int32_t)((float)(texel & 255) * seen + 24 * (1 - seen));
    return (Pixel)(red << 16 | green << 8 | blue);
}

static inline int32_t wrapped(float cells)
{
    return (int32_t)(cells * SIDE) & (SIDE - 1);
}

static int32_t first_pixel(float edge, int32_t limit)
{
    return (int32_t)fminf(fmaxf(ceilf(edge - 0.5F), 0), (float)limit);
}

static void draw_floor_and_ceiling(const Baseline *baseline, Eye eye)
{
    const Level level = *baseline->world->level;
    for (int32_t row = 0; row < eye.canvas.height; row++) {
        const float below = (float)row + 0.5F - (float)eye.canvas.height / 2;
        const bool is_floor = below > 0;
        const float depth =
            (is_floor ? eye.z : eye.ceiling - eye.z) * eye.focal / fmaxf(fabsf(below), 0.5F);
        const float seen = visibility(depth);
        const float step_x = -eye.dir_y * depth / eye.focal;
        const float step_y = eye.dir_x * depth / eye.focal;
        const float left = 0.5F - (float)eye.canvas.width / 2;
        const float left_x = eye.x + eye.dir_x * depth + step_x * left;
        const float left_y = eye.y + eye.dir_y * depth + step_y * left;
        Pixel *pixels = canvas_row(eye.canvas, row);
        for (int32_t column = 0; column < eye.canvas.width; column++) {
            const float x = left_x + step_x * (float)column;
            const float y = left_y + step_y * (float)column;
            if (x >= 0 && y >= 0 && x < (float)level.width && y < (float)level.height) {
                const Textures *cell =
                    &baseline->styles[level.cells[(int32_t)y * level.width + (int32_t)x]];
                const Pixel *texels = is_floor ? cell->floor.pixels : cell->ceiling.pixels;
                pixels[column] = shade(texels[wrapped(y) * SIDE + wrapped(x)], seen);
            }
        }
    }
}

static void draw_wall_column(const Baseline *baseline, Eye eye, int32_t column)
{
    const Grid *grid = &baseline->world->grid;
    const float across = ((float)column + 0.5F - (float)eye.canvas.width / 2) / eye.focal;
    const float ray_x = eye.dir_x - eye.dir_y * across;
    const float ray_y = eye.dir_y + eye.dir_x * across;
    const float delta_x = 1 / fmaxf(fabsf(ray_x), 1e-9F);
    const float delta_y = 1 / fmaxf(fabsf(ray_y), 1e-9F);
    int32_t x = (int32_t)eye.x;
    int32_t y = (int32_t)eye.y;
    float next_x = (ray_x < 0 ? eye.x - (float)x : (float)x + 1 - eye.x) * delta_x;
    float next_y = (ray_y < 0 ? eye.y - (float)y : (float)y + 1 - eye.y) * delta_y;
    bool crossed_x = false;
    float depth = 0;
    do {
        crossed_x = next_x < next_y;
        if (crossed_x) {
            depth = next_x;
            next_x += delta_x;
            x += ray_x < 0 ? -1 : 1;
        } else {
            depth = next_y;
            next_y += delta_y;
            y += ray_y < 0 ? -1 : 1;
        }
    } while (grid_blocks(grid, x, y) == 0);
    depth = fmaxf(depth, 0.001F);
    baseline->z_buffer[column] = depth;

    const int32_t style = grid_contains(grid, x, y) ? grid->level->cells[y * grid->width + x] : 0;
    const Pixel *texels = baseline->styles[style].wall.pixels +
                          wrapped(crossed_x ? eye.y + ray_y * depth : eye.x + ray_x * depth);
    const float scale = eye.focal / depth;
    const float step = 1 / scale;
    const float top = (float)eye.canvas.height / 2 - (eye.ceiling - eye.z) * scale;
    const float seen = visibility(depth);
    const int32_t end = first_pixel(top + eye.ceiling * scale, eye.canvas.height);
    for (int32_t row = first_pixel(top, eye.canvas.height); row < end; row++) {
        canvas_row(eye.canvas, row)[column] =
            shade(texels[wrapped(((float)row + 0.5F - top) * step) * SIDE], seen);
    }
}

static void draw_cutout(const Baseline *baseline, Eye eye, Cutout cutout)
{
    const Image image = cutout.image;
    const float scale = eye.focal / cutout.depth;
    const float height = cutout.height * scale;
    const float step = (float)image.height / height;
    const float width = (float)image.width / step;
    const float left = (float)eye.canvas.width / 2 + cutout.across * scale - width / 2;
    const float top = (float)eye.canvas.height / 2 + eye.z * scale - height;
    const float seen = visibility(cutout.depth);
    const int32_t first_row = first_pixel(top, eye.canvas.height);
    const int32_t end_row = first_pixel(top + height, eye.canvas.height);
    const int32_t end_column = first_pixel(left + width, eye.canvas.width);
    for (int32_t column = first_pixel(left, eye.canvas.width); column < end_column; column++) {
        if (cutout.depth >= baseline->z_buffer[column]) {
            continue;
        }
        const int32_t u =
            int_clamp((int32_t)(((float)column + 0.5F - left) * step), 0, image.width - 1);
        for (int32_t row = first_row; row < end_row; row++) {
            const int32_t v =
                int_clamp((int32_t)(((float)row + 0.5F - top) * step), 0, image.height - 1);
            const Pixel texel = image.pixels[v * image.width + u];
            if (texel != 0) {
                canvas_row(eye.canvas, row)[column] = shade(texel, seen);
            }
        }
    }
}

static int farther_first(const void *a, const void *b)
{
    const float one = ((const Cutout *)a)->depth;
    const float other = ((const Cutout *)b)->depth;
    return (one < other) - (one > other);
}

void baseline_draw(Baseline *baseline, const View *view, Canvas canvas)
{
    const Camera *camera = &view->camera;
    const Eye eye = {camera->x,
                     camera->y,
                     camera->height,
                     (float)angle_cos(camera->angle) / (float)TRIG_ONE,
                     (float)-angle_sin(camera->angle) / (float)TRIG_ONE,
                     view_focal_length(view),
                     (float)baseline->world->level->wall_height_units / UNITS_PER_CELL,
                     canvas};
    baseline->z_buffer = memory_reserve(baseline->z_buffer, &baseline->z_capacity,
                                        (size_t)canvas.width, sizeof(float));
    draw_floor_and_ceiling(baseline, eye);
    for (int32_t column = 0; column < canvas.width; column++) {
        draw_wall_column(baseline, eye, column);
    }
    for (size_t i = 0; i < baseline->cutout_count; i++) {
        Cutout *cutout = &baseline->cutouts[i];
        cutout->depth = (cutout->x - eye.x) * eye.dir_x + (cutout->y - eye.y) * eye.dir_y;
        cutout->across = (cutout->y - eye.y) * eye.dir_x - (cutout->x - eye.x) * eye.dir_y;
    }
    qsort(baseline->cutouts, baseline->cutout_count, sizeof(Cutout), farther_first);
    for (size_t i = 0; i < baseline->cutout_count && baseline->cutouts[i].depth > 0.1F; i++) {
        draw_cutout(baseline, eye, baseline->cutouts[i]);
    }
}
