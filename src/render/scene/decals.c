/* Marks, in perspective, cut to the rows in which their surface shows. */
#include "scene/scene.h"

#define MARK_DEPTH_MAX 20.0F
#define MARK_DEPTH_MIN 0.01F

/* Beyond this many screens of marks, the oldest are left out. */
#define SCREENS_MAX 2.0F

/* A mark in the camera's axes: x is rightward, y ahead and z upward. */
typedef struct {
    Point3 centre, normal, along, across;
    float radius;
    float height; /* on the map */
    Point wall;   /* its normal there, if it is upright */
    float gap;    /* as an Edge in its plane has it */
} Patch;

static Point3 in_camera_axes(const Lens *lens, Point3 way)
{
    return (Point3){way.y * lens->ahead_x - way.x * lens->ahead_y,
                    way.x * lens->ahead_x + way.y * lens->ahead_y, way.z};
}

static Patch patch_of(const Scene *scene, const Mark *mark)
{
    const Lens *lens = &scene->lens;
    const Point wall = mark->surface.normal;
    const Point3 at = surface_point(&scene->world->grid, &mark->surface, scene->between);
    const bool upright = wall.x != 0 || wall.y != 0;
    const float age = (float)mark->age_tics + scene->between;
    const float spread = age < (float)mark->spread_tics ? age / (float)mark->spread_tics : 1;
    Patch patch = {in_camera_axes(lens, point3_between((Point3){lens->x, lens->y, lens->eye}, at)),
                   in_camera_axes(lens, (Point3){wall.x, wall.y, upright ? 0 : 1}),
                   in_camera_axes(lens, upright ? (Point3){-wall.y, wall.x, 0} : (Point3){1, 0, 0}),
                   in_camera_axes(lens, upright ? (Point3){0, 0, 1} : (Point3){0, 1, 0}),
                   mark->radius * sqrtf(float_max(spread, 0.01F)),
                   at.z,
                   wall};
    patch.gap = point3_dot(patch.centre, patch.normal);
    return patch;
}

static bool is_upright(const Patch *patch)
{
    return patch->normal.z == 0;
}

/* By the box round it in the camera's axes. */
static void bound_patch(VisibleSprite *sprite, const Lens *lens, const Patch *patch)
{
    const Point3 centre = patch->centre;
    const Point3 half =
        point3_along((Point3){0},
                     is_upright(patch) ? (Point3){fabsf(patch->along.x), fabsf(patch->along.y), 1}
                                       : (Point3){1, 1, 0},
                     patch->radius);
    const float most = lens->focal / float_max(centre.y - half.y, MARK_DEPTH_MIN);
    const float least = lens->focal / float_max(centre.y + half.y, MARK_DEPTH_MIN);
    const float left = centre.x - half.x;
    const float right = centre.x + half.x;
    const float top = -centre.z - half.z;
    const float bottom = -centre.z + half.z;
    sprite->x0 = first_pixel(lens->centre + float_min(left * most, left * least), lens->width);
    sprite->x1 = first_pixel(lens->centre + float_max(right * most, right * least), lens->width);
    sprite->y0 = first_pixel(lens->horizon + float_min(top * most, top * least), lens->height);
    sprite->y1 =
        first_pixel(lens->horizon + float_max(bottom * most, bottom * least), lens->height);
}

/* The rows of a column that show the patch's wall, within its radius of its middle. */
static Narrowing wall_rows(const Scene *scene, int32_t x, const Patch *patch)
{
    const Lens *lens = &scene->lens;
    Narrowing best = {0};
    for (Slices slices = scene_slices(scene, scene->layer_count - 1, x); slices.next < slices.end;
         slices.next++) {
        const Slice *slice = slices.next;
        const Edge *edge = &scene->edges[slice->edge];
        if (fabsf(edge->gap - patch->gap) > 0.01F || edge->normal.x != patch->wall.x ||
            edge->normal.y != patch->wall.y) {
            continue;
        }
        const float scale = lens->focal / slice->depth;
        const float middle = lens->horizon - patch->centre.z * scale;
        const int32_t top =
            int_max(slice->top, first_pixel(middle - patch->radius * scale, lens->height));
        const int32_t bottom =
            int_min(slice->bottom, first_pixel(middle + patch->radius * scale, lens->height));
        if (top == best.bottom && top < bottom) {
            best.bottom = (int16_t)bottom;
        } else if (bottom - top > best.bottom - best.top) {
            best = (Narrowing){0, (int16_t)top, (int16_t)bottom};
        }
    }
    return best;
}

/* Returns how many pixels are left. */
static int32_t clip_patch(Scene *scene, VisibleSprite *sprite, const Patch *patch)
{
    int32_t *tops = scene_reserve_clip(scene, sprite);
    int32_t *bottoms = tops + sprite->clip_columns;
    int32_t pixels = 0;
    for (int32_t x = sprite->x0; x < sprite->x1; x++) {
        const Narrowing rows = is_upright(patch) ? wall_rows(scene, x, patch)
                                                 : scene_flat_rows(scene, x, sprite, patch->height);
        const int32_t at = x - sprite->clip_x0;
        tops[at] = int_max(rows.top, sprite->y0);
        bottoms[at] = int_min(rows.bottom, sprite->y1);
        pixels += int_max(bottoms[at] - tops[at], 0);
    }
    scene->clip_count += pixels > 0 ? 2 * (size_t)sprite->clip_columns : 0;
    return pixels;
}

/* Of its dot product with each pixel's ray. */
static Gradient gradient_of(const Lens *lens, Point3 way)
{
    const float per_column = way.x / lens->focal;
    const float per_row = -way.z / lens->focal;
    return (Gradient){per_column, per_row,
                      way.y + per_column * (0.5F - lens->centre) +
                          per_row * (0.5F - lens->horizon)};
}

/* A ray meets the plane at gap / (ray . normal), so a place along an axis is a ratio of two dot
 * products. */
static Gradient texel_gradient(const Lens *lens, const Patch *patch, float angle, float side)
{
    const Point3 axis = point3_along(point3_along((Point3){0}, patch->along, cosf(angle)),
                                     patch->across, sinf(angle));
    const float texels = side / (2 * patch->radius);
    return gradient_of(lens, point3_along(point3_along((Point3){0}, axis, patch->gap * texels),
                                          patch->normal,
                                          side / 2 - point3_dot(patch->centre, axis) * texels));
}

static Decal decal_of(const Scene *scene, const Mark *mark, const Patch *patch)
{
    const Lens *lens = &scene->lens;
    const float depth = float_max(patch->centre.y, patch->radius);
    const float pixels = 2 * patch->radius * lens->focal / depth;
    const float tall =
        is_upright(patch) ? pixels : pixels * float_min(fabsf(patch->gap) / depth, 1);
    const int32_t bits =
        int_clamp(float_bits(float_min(pixels, 3 * tall) + 1), STAMP_BITS_MIN, STAMP_BITS_MAX);
    const float side = (float)(1 << bits);
    return (Decal){texel_gradient(lens, patch, mark->angle, side),
                   texel_gradient(lens, patch, mark->angle + PI / 2, side),
                   gradient_of(lens, patch->normal),
                   scene->visuals->props.stamps[mark->stamp].levels[bits],
                   bits,
                   tall > 4 * side      ? 4
                   : tall > 1.5F * side ? 2
                                        : 1};
}

/* Returns how many pixels it covers. */
static int32_t add_mark(Scene *scene, const Mark *mark, uint32_t serial)
{
    const Patch patch = patch_of(scene, mark);
    const bool faces = is_upright(&patch) ? patch.gap > 0
                                          : (patch.gap < 0) == (mark->surface.rides == RIDES_FLOOR);
    VisibleSprite sprite = {.kind = SPRITE_MARK,
                            .depth = float_max(patch.centre.y, MARK_DEPTH_MIN),
                            .layers = 1U << (scene->layer_count - 1)};
    bound_patch(&sprite, &scene->lens, &patch);
    if (!faces || sprite.x0 >= sprite.x1 || sprite.y0 >= sprite.y1) {
        return 0;
    }
    const int32_t pixels = clip_patch(scene, &sprite, &patch);
    if (pixels > 0) {
        const float fade = float_clamp((MARK_DEPTH_MAX - sprite.depth) / 6, 0, 1);
        sprite.decal = decal_of(scene, mark, &patch);
        sprite.colour = rgb_scale(rgb_add(mark->tint, rgb_grey(-1)), fade);
        scene_add_sprite(scene, &sprite, serial);
    }
    return pixels;
}

void scene_add_marks(Scene *scene)
{
    const Effects *effects = &scene->visuals->effects;
    float room = SCREENS_MAX * (float)scene->lens.width * (float)scene->lens.height;
    for (int32_t age = 1; age <= MARKS_MAX && room > 0; age++) {
        const Mark *mark = &effects->marks[(effects->next_mark + MARKS_MAX - age) % MARKS_MAX];
        const float depth = lens_depth(&scene->lens, point3_place(mark->surface.at));
        if (mark->radius > 0 && depth > -mark->radius && depth < MARK_DEPTH_MAX) {
            room -= (float)add_mark(scene, mark, (uint32_t)(MARKS_MAX - age));
        }
    }
}
