/* The sprite pass: billboards are placed, clipped by the z-buffer, lit, and sorted far to near. */
#include <float.h>

#include "cinderhold/base/memory.h"
#include "scene/scene.h"

/* A halo stands this share of its depth before its sprite, so that it spills onto walls close by.
 */
#define HALO_LEAD 0.06F
#define HALO_FAINTEST 0.05F

#define DYE_GAIN 1.5F /* because blood is painted dark */

/* Cool, where most monsters and rooms are warm. */
static const Rgb RIM_LIGHT = {0.2F, 0.25F, 0.32F};

/* The last narrowing before a depth. `hint` is the previous column's count of those before it. */
static Narrowing window_at(const Scene *scene, int32_t x, float depth, int32_t *hint)
{
    const Narrowing *list = scene->narrowings + scene->columns[x].first_narrowing;
    const int32_t count = scene->columns[x + 1].first_narrowing - scene->columns[x].first_narrowing;
    int32_t before = int_min(*hint, count);
    while (before > 0 && list[before - 1].depth > depth) {
        before--;
    }
    while (before < count && list[before].depth <= depth) {
        before++;
    }
    *hint = before;
    return before > 0 ? list[before - 1] : (Narrowing){0, 0, INT16_MAX, NONE};
}

/* The floor and roof in a column at a depth, from the last edge before there. */
static Sector ground_at(const Scene *scene, int32_t x, float depth, int32_t last_edge)
{
    if (last_edge == NONE) {
        return scene->home;
    }
    const Edge *edge = &scene->edges[last_edge];
    if (!edge->hides_steps) {
        return (Sector){.floor = edge->next_floor, .ceiling = edge->next_roof};
    }
    const Lens *lens = &scene->lens;
    const Point ray = lens_ray(lens, x);
    return sector_under(&scene->world->grid,
                        (Point){lens->x + ray.x * depth, lens->y + ray.y * depth}, scene->between);
}

/* A picture may be wider than its body, and reach into a ledge or beam beside it. Its own floor
 * hides nothing, and a ceiling leaves glow and smoke alone. */
static Narrowing bury(const Scene *scene, const VisibleSprite *sprite, int32_t x, Narrowing open)
{
    const Lens *lens = &scene->lens;
    const Sector ground = ground_at(scene, x, sprite->depth, open.edge);
    const float floor = ground.floor;
    const float roof = ground.sky ? INFINITY : ground.ceiling;
    const float scale = lens->focal / sprite->depth;
    if (floor > sprite->height + 0.02F) {
        const float row = lens->horizon + (lens->eye - floor) * scale;
        open.bottom = (int16_t)int_min(open.bottom, first_pixel(row, lens->height));
    }
    if (sprite->kind == SPRITE_PICTURE) {
        const float row = lens->horizon + (lens->eye - roof) * scale;
        open.top = (int16_t)int_max(open.top, first_pixel(row, lens->height));
    }
    return open;
}

Narrowing scene_flat_rows(const Scene *scene, int32_t x, const VisibleSprite *sprite, float height)
{
    Narrowing best = {0};
    for (int32_t i = scene->columns[x].first_flat; i < scene->columns[x + 1].first_flat; i++) {
        const Flat *flat = &scene->flats[i];
        const int32_t top = int_max(flat->top, sprite->y0);
        const int32_t bottom = int_min(flat->bottom, sprite->y1);
        if (flat->height == height && flat->sky == NULL && bottom - top > best.bottom - best.top) {
            best = (Narrowing){0, (int16_t)top, (int16_t)bottom};
        }
    }
    return best;
}

int32_t *scene_reserve_clip(Scene *scene, VisibleSprite *sprite)
{
    sprite->clip = (int32_t)scene->clip_count;
    sprite->clip_x0 = sprite->x0 & -COLUMN_GROUP;
    sprite->clip_columns = (sprite->x1 - sprite->clip_x0 + COLUMN_GROUP - 1) & -COLUMN_GROUP;
    const size_t count = 2 * (size_t)sprite->clip_columns;
    scene->clips = memory_reserve(scene->clips, &scene->clip_capacity, scene->clip_count + count,
                                  sizeof *scene->clips);
    return memset(scene->clips + scene->clip_count, 0, count * sizeof *scene->clips);
}

/* Finds the rows that floors and ceilings leave it in each column, and keeps them if any is lost.
 */
static void clip_rows(Scene *scene, VisibleSprite *sprite)
{
    int32_t *tops = scene_reserve_clip(scene, sprite);
    int32_t *bottoms = tops + sprite->clip_columns;
    const int32_t from = sprite->clip_x0;
    CellRange shown = {INT32_MAX, INT32_MAX, 0, 0};
    bool whole = true;
    for (int32_t x = sprite->x0, hint = 0; x < sprite->x1; x++) {
        const Narrowing open =
            sprite->kind == SPRITE_SHADOW
                ? scene_flat_rows(scene, x, sprite, sprite->blob.floor)
                : bury(scene, sprite, x, window_at(scene, x, sprite->depth, &hint));
        const int32_t top = tops[x - from] = int_max(open.top, sprite->y0);
        const int32_t bottom = bottoms[x - from] = int_min(open.bottom, sprite->y1);
        whole &= top == sprite->y0 && bottom == sprite->y1;
        if (top < bottom) {
            shown = (CellRange){int_min(shown.x0, x), int_min(shown.y0, top), x + 1,
                                int_max(shown.y1, bottom)};
        }
    }
    sprite->y0 = shown.y0;
    sprite->y1 = shown.y1;
    if (!whole && shown.x0 < shown.x1) {
        sprite->x0 = shown.x0;
        sprite->x1 = shown.x1;
        scene->clip_count += 2 * (size_t)sprite->clip_columns;
    } else {
        sprite->clip_columns = 0;
    }
}

/* Trims the columns in which the z-buffer is nearer and the rows that ledges hide, and notes the
 * layers. Returns whether any is left. */
static bool clip_sprite(Scene *scene, VisibleSprite *sprite)
{
    const float *walls = scene_z_buffer(scene, scene->layer_count - 1);
    while (sprite->x0 < sprite->x1 && walls[sprite->x0] <= sprite->depth) {
        sprite->x0++;
    }
    while (sprite->x0 < sprite->x1 && walls[sprite->x1 - 1] <= sprite->depth) {
        sprite->x1--;
    }
    if (!scene->world->grid.flat && sprite->depth >= DEPTH_MIN && sprite->x0 < sprite->x1 &&
        sprite->y0 < sprite->y1) {
        clip_rows(scene, sprite);
    }
    for (int32_t layer = 0; layer < scene->layer_count; layer++) {
        const DepthRange range = scene_range_before(scene, layer);
        int32_t x = sprite->x0;
        while (x < sprite->x1 && !depth_range_holds(range, x, sprite->depth)) {
            x++;
        }
        sprite->layers |= (uint32_t)(x < sprite->x1) << layer;
    }
    return sprite->layers != 0 && sprite->y0 < sprite->y1;
}

void scene_add_sprite(Scene *scene, const VisibleSprite *sprite, uint32_t serial)
{
    const size_t index = scene->sprite_count++;
    scene->sprites =
        memory_reserve(scene->sprites, &scene->sprite_capacity, index + 1, sizeof *sprite);
    scene->order =
        memory_reserve(scene->order, &scene->order_capacity, index + 1, sizeof(SpriteRank));
    const float depth = sprite->kind == SPRITE_SHADOW ? INFINITY
                        : sprite->kind == SPRITE_MARK ? FLT_MAX
                                                      : sprite->depth;
    scene->shadow_count += sprite->kind == SPRITE_SHADOW;
    scene->sprites[index] = *sprite;
    scene->order[index] = (SpriteRank){rank_key(depth, serial), (int32_t)index,
                                       (uint16_t)sprite->y0, (uint16_t)sprite->y1};

    const int32_t x = float_floor(sprite->place.x);
    const int32_t y = float_floor(sprite->place.y);
    if (sprite->lit && grid_contains(&scene->world->grid, x, y)) {
        lighting_need(&scene->lighting, x, y);
    }
}

static void bound_sprite(VisibleSprite *sprite, const Lens *lens, Point least, Point most)
{
    sprite->x0 = first_pixel(least.x, lens->width);
    sprite->y0 = first_pixel(least.y, lens->height);
    sprite->x1 = first_pixel(most.x, lens->width);
    sprite->y1 = first_pixel(most.y, lens->height);
}

/* Bounds the square of floor that holds it. */
static void bound_shadow(VisibleSprite *sprite, const Lens *lens)
{
    const Blob *blob = &sprite->blob;
    sprite->depth = float_max(blob->y - blob->radius, DEPTH_MIN);
    const float largest = lens->focal / sprite->depth;
    const float smallest = lens->focal / float_max(blob->y + blob->radius, DEPTH_MIN);
    const float left = blob->x - blob->radius;
    const float right = blob->x + blob->radius;
    bound_sprite(sprite, lens,
                 (Point){lens->centre + float_min(left * largest, left * smallest),
                         lens->horizon + (lens->eye - blob->floor) * smallest},
                 (Point){lens->centre + float_max(right * largest, right * smallest),
                         lens->horizon + (lens->eye - blob->floor) * largest});
}

void scene_add_blob(Scene *scene, VisibleSprite sprite, uint32_t serial)
{
    const Blob *blob = &sprite.blob;
    if (sprite.kind == SPRITE_SHADOW) {
        bound_shadow(&sprite, &scene->lens);
    } else {
        const Point half = blob->tall > 0
                               ? (Point){hypotf(blob->radius, blob->shear * blob->tall), blob->tall}
                               : (Point){blob->radius, blob->radius};
        bound_sprite(&sprite, &scene->lens, (Point){blob->x - half.x, blob->y - half.y},
                     (Point){blob->x + half.x, blob->y + half.y});
    }
    if (clip_sprite(scene, &sprite)) {
        scene_add_sprite(scene, &sprite, serial);
    }
}

static void add_halo(Scene *scene, const SpritePose *pose)
{
    const Picture *picture = pose->view.picture;
    const Halo *halo = pose->bright ? &picture->bright_halo : &picture->halo;
    const float radius = halo->radius * pose->texel_size.y;
    /* One that would flood the screen fades away instead. */
    const float share = float_clamp(2.5F - 4 * radius / scene->lens.focal, 0, 1) * (1 - pose->fade);
    if (rgb_peak(halo->colour) * share < HALO_FAINTEST) {
        return;
    }
    const float x = (pose->view.mirrored ? -halo->x : halo->x) * pose->texel_size.x;
    const VisibleSprite sprite = {
        .kind = SPRITE_BLOB,
        .role = pose->role == ROLE_EFFECT ? ROLE_EFFECT : ROLE_SCENERY,
        .depth = pose->depth * (1 - HALO_LEAD),
        .blob = {pose->x + x, pose->y + halo->y * pose->texel_size.y, radius, 1, 0},
        .colour = rgb_scale(halo->colour, share),
        .height = pose->height};
    scene_add_blob(scene, sprite, pose->serial);
}

/* Uses the sharpest level at which a pixel spans less than two texels. */
static Billboard place_billboard(const SpritePose *pose, Point corner, int32_t first_column)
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

void scene_add_pose(Scene *scene, const SpritePose *pose)
{
    const Picture *picture = pose->view.picture;
    const PictureLevel *level = &picture->levels[0];
    const int32_t anchor_x =
        pose->view.mirrored ? level->width - picture->anchor_x : picture->anchor_x;
    const Point corner = {pose->x - (float)anchor_x * pose->texel_size.x,
                          pose->y - (float)picture->anchor_y * pose->texel_size.y};
    VisibleSprite sprite = {.kind = pose->shimmers  ? SPRITE_SHIMMER
                                    : picture->soft ? SPRITE_SOFT
                                                    : SPRITE_PICTURE,
                            .depth = pose->depth,
                            /* Thin fire still gives light, or it would look grey. */
                            .colour = rgb_grey(pose->bright ? 1 + 0.7F * pose->fade : 1),
                            .lit = !pose->bright,
                            .role = pose->role,
                            .out = pose->out,
                            .place = pose->place,
                            .height = pose->height};
    sprite.colour = rgb_add(sprite.colour, rgb_scale(pose->shade, -1));
    if (pose->dye != 0 && picture->soft) {
        sprite.grey = true;
        sprite.colour = rgb_multiply(sprite.colour, rgb_scale(rgb_of_pixel(pose->dye), DYE_GAIN));
    }
    bound_sprite(&sprite, &scene->lens, (Point){corner.x, float_max(corner.y, pose->highest)},
                 (Point){corner.x + (float)level->width * pose->texel_size.x,
                         corner.y + (float)level->height * pose->texel_size.y});
    if (clip_sprite(scene, &sprite)) {
        sprite.billboard = place_billboard(pose, corner, sprite.x0);
        scene_add_sprite(scene, &sprite, pose->serial);
    }
    if (!pose->shimmers && !pose->out) {
        add_halo(scene, pose);
    }
}

/* Sprites keep more of their own colour and brightness than walls do, so that they stand out. */
static Rgb flatter(Rgb light)
{
    const float luma = float_max(rgb_luma(light), 0.01F);
    const float wanted = float_min(0.62F + 0.48F * luma, 1.25F);
    return rgb_scale(rgb_mix(light, rgb_grey(luma), 0.55F), wanted / luma);
}

static Rgb light_in_air(const Scene *scene, Point place, float height)
{
    const Grid *grid = &scene->world->grid;
    const Half half = half_at(grid, place);
    const Rgb low = lighting_at(&scene->lighting, LAYER_LOW, place, half);
    if (grid->flat) {
        return low;
    }
    const Sector sector = sector_under(grid, place, scene->between);
    const float room = float_max(sector.ceiling - sector.floor - 2 * WALL_EDGE_CELLS, 0.1F);
    return rgb_mix(low, lighting_at(&scene->lighting, LAYER_HIGH, place, half),
                   float_clamp((height - sector.floor) / room, 0, 1));
}

static void light_sprite(const Scene *scene, VisibleSprite *sprite)
{
    const float clarity = FOG_CLARITY(scene->lens, sprite->depth);
    if (sprite->role == ROLE_TARGET && scene->lens.edge_light < 1) {
        /* A small picture is mostly rim, and would lose its colour. */
        const Billboard *billboard = &sprite->billboard;
        const float rims = (float)billboard->level->height / (float)billboard_rim_texels(billboard);
        sprite->rim = rgb_scale(RIM_LIGHT, float_clamp(rims / 110, 0.3F, 1));
    }
    if (sprite->lit) {
        const Rgb light = flatter(light_in_air(scene, sprite->place, sprite->height));
        const float share =
            float_mix(clarity, 1, sprite->role == ROLE_TARGET ? 0.6F : 0.25F) * scene->brightness;
        sprite->colour = rgb_multiply(sprite->colour, rgb_scale(light, share));
        sprite->fog = scene_fog(scene, clarity);
    } else {
        sprite->colour = rgb_scale(sprite->colour, float_mix(clarity, 1, 0.7F));
    }
}

/* A Shell sort, because qsort() may allocate. */
static void sort_ranks(SpriteRank *ranks, size_t count)
{
    static const size_t GAPS[] = {20622, 8859, 3937, 1750, 701, 301, 132, 57, 23, 10, 4, 1};
    for (size_t pass = 0; pass < COUNT_OF(GAPS); pass++) {
        const size_t gap = GAPS[pass];
        for (size_t i = gap; i < count; i++) {
            const SpriteRank rank = ranks[i];
            size_t place = i;
            for (; place >= gap && ranks[place - gap].key > rank.key; place -= gap) {
                ranks[place] = ranks[place - gap];
            }
            ranks[place] = rank;
        }
    }
}

void scene_finish_sprites(Scene *scene)
{
    for (size_t i = 0; i < scene->sprite_count; i++) {
        light_sprite(scene, &scene->sprites[i]);
    }
    scene_uncover_targets(scene);
    sort_ranks(scene->order, scene->sprite_count);
}
