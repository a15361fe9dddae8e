#include "vistas/stage.h"

#include "cinderhold/base/memory.h"
#include "core/distance.h"
#include "core/trace.h"

#include <stdlib.h>

enum { TILE_PIXELS = 8 };

typedef struct {
    const Model *model;
    const Stage *stage;
    Frame view;
    Field *field;
    Bundle bundle;
} Set;

typedef struct {
    Vec point, normal, ray;
    Vec texture; /* where the point lies in the patterns of dirt and cracks */
    const Material *material;
    float crack; /* 0 on whole surface, up to 1 in the middle of a crack */
} Spot;

static Ray ray_through(const Set *set, float x, float y)
{
    const Stage *stage = set->stage;
    Vec on_plane = V((x - stage->x) / stage->zoom, (y - stage->y) / stage->zoom, 0);
    return (Ray){at(set->view, stage->eye), dir_of(set->view, unit(sub(on_plane, stage->eye)))};
}

/* Cracks are the borders of warped cells, and open in patches. */
static float crack_at(Vec p, float veins)
{
    Vec warp = V(fbm(mul(p, .21f)), fbm(mad(V(7, 3, 1), p, .21f)), fbm(mad(V(2, 9, 5), p, .21f)));
    Vec q = mad(mul(p, .085f), warp, .55f);
    float nearest = 9, second = 9;
    for (int i = 0; i < 27; i++) {
        int x = (int)floorf(q.x) + i % 3 - 1, y = (int)floorf(q.y) + i / 3 % 3 - 1,
            z = (int)floorf(q.z) + i / 9 - 1;
        float d = len(sub(q, V(x + hash(x, y, z), y + hash(y, z, x + 9), z + hash(z, x, y + 5))));
        second = lo(second, hi(nearest, d));
        nearest = lo(nearest, d);
    }
    float width = veins * .16f * ease(.3f, .8f, noise(mad(V(3, 1, 8), p, .05f)));
    return sat((width + .02f - (second - nearest)) / .09f);
}

static float roughness_at(Vec p, const Material *material)
{
    Vec q = mul(p, material->grain);
    return material->bump / material->grain *
           (1.6f * fbm(mul(q, .4f)) + .7f * fabsf(fbm(mul(q, 1.7f)) - .5f));
}

static bool find_spot(const Set *set, Ray ray, Spot *spot)
{
    static const Vec TETRAHEDRON[4] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    float pixel = 1 / set->stage->zoom;
    float limit = set->stage->is_sprite ? ray.from.y / hi(-ray.direction.y, 1e-3f) : 1e4f;
    Hit hit = bundle_trace(&set->bundle, ray, limit, 2 * pixel);
    if (!hit.part) {
        return false;
    }
    *spot = (Spot){.point = mad(ray.from, ray.direction, hit.depth), .ray = ray.direction};
    ShapeList list;
    shapes_near(&list, set->model, hit.part, spot->point, 4 * pixel);
    if (list.count == 0) {
        return false;
    }
    const Shape *owner = shapes_owner(&list, spot->point);
    const Material *material = spot->material = owner->m;
    spot->texture =
        set->stage->is_sprite ? add(owner->a, local(&owner->frame, spot->point)) : spot->point;
    for (int i = 0; i < 4; i++) {
        Vec p = mad(spot->point, TETRAHEDRON[i], .4f * pixel);
        float distance = shapes_distance(list.shapes, list.count, p);
        Vec q = set->stage->is_sprite ? add(owner->a, local(&owner->frame, p)) : p;
        distance += material->bump > 0 ? roughness_at(q, material) : 0;
        spot->normal = mad(spot->normal, TETRAHEDRON[i], distance);
    }
    spot->normal = unit(spot->normal);
    spot->crack = material->veins > 0 ? crack_at(spot->texture, material->veins) : 0;
    return true;
}

static Vec lit_by(const Set *set, const Spot *spot, Vec albedo, const StageLight *light)
{
    Vec to = sub(at(set->view, light->position), spot->point);
    float strength = 1 / (1 + dot(to, to) / (light->reach * light->reach));
    to = unit(to);
    float facing = dot(spot->normal, to);
    if (facing <= 0) {
        return V(0, 0, 0);
    }
    if (light->shadows) {
        strength *= field_sunlight(set->field, mad(spot->point, spot->normal, .6f), to);
    }
    float glint = powf(sat(dot(spot->normal, unit(sub(to, spot->ray)))), spot->material->gloss);
    float grazing = powf(sat(1 + dot(spot->normal, spot->ray)), 3) * sat(dot(to, spot->ray) + .3f);
    float shine = spot->material->spec * glint + 1.5f * grazing;
    return mul(vista_tint(add(albedo, V(shine, shine, shine)), light->colour), facing * strength);
}

static Vec shade(const Set *set, const Spot *spot)
{
    const Material *material = spot->material;
    if (material->glow) {
        float heat = sat(-dot(spot->normal, spot->ray)) * (.55f + .7f * fbm(mul(spot->point, .2f)));
        return mul(ramp(material->ramp, heat), 1 + .7f * heat * heat);
    }
    float dirt = fbm(V(spot->texture.x * .16f, spot->texture.y * .06f, spot->texture.z * .16f));
    Vec albedo = ramp(material->ramp, .66f + 1.3f * material->grime * (dirt - .5f));
    Vec colour = mul(vista_tint(albedo, set->stage->ambient), .6f + .4f * spot->normal.y);
    for (int i = 0; i < STAGE_MAX_LIGHTS && set->stage->lights[i].reach > 0; i++) {
        colour = add(colour, lit_by(set, spot, albedo, &set->stage->lights[i]));
    }
    float open = field_openness(set->field, spot->point, spot->normal);
    colour = mul(colour, lerp(.15f, 1, open) * (1 - .8f * ease(0, .2f, spot->crack)));
    const Material *vein = material->vein ? material->vein : &FIRE;
    colour = mad(colour, ramp(vein->ramp, spot->crack * .55f), 1.2f * ease(.2f, .7f, spot->crack));
    float behind = hi(0, -dot(spot->point, set->view.z)) / set->stage->haze_units;
    return mix(set->stage->haze, colour, expf(-behind));
}

/* Returns the share of the pixel that the model covers. */
static float draw_pixel(Vista *vista, const Set *set, int x, int y, int rays)
{
    static const float ROTATED_GRID[4][2] = {
        {.38f, .12f}, {.88f, .38f}, {.62f, .88f}, {.12f, .62f}};
    Vec *pixel = vista_at(vista, x, y), sum = V(0, 0, 0);
    int hits = 0;
    for (int i = 0; i < rays; i++) {
        Ray ray = ray_through(set, x + ROTATED_GRID[i][0], y + ROTATED_GRID[i][1]);
        Spot spot;
        bool hit = find_spot(set, ray, &spot);
        sum = add(sum, hit ? shade(set, &spot) : *pixel);
        hits += hit;
    }
    *pixel = mul(sum, 1.f / rays);
    return (float)hits / rays;
}

/* `cover` has a number for each pixel, or is NULL. */
static void draw(Vista *vista, float *cover, const Bake *bake, const Model *model,
                 const Stage *stage)
{
    Set *set = memory_alloc(1, sizeof *set);
    set->model = model;
    set->stage = stage;
    set->view = joint(WORLD, V(0, 0, 0), V(0, stage->yaw, 0));
    set->field = field_new(model, .9f);
    float spread = TILE_PIXELS * .75f / (stage->zoom * stage->eye.z);
    for (int bottom = 0; bottom < vista->height; bottom += TILE_PIXELS) {
        for (int left = 0; left < vista->width; left += TILE_PIXELS) {
            Ray middle = ray_through(set, left + TILE_PIXELS / 2.f, bottom + TILE_PIXELS / 2.f);
            bundle_gather(&set->bundle, model, middle, 0, spread);
            for (int i = 0; set->bundle.part_count > 0 && i < TILE_PIXELS * TILE_PIXELS; i++) {
                int x = left + i % TILE_PIXELS, y = bottom + i / TILE_PIXELS;
                if (x < vista->width && y < vista->height) {
                    float covered = draw_pixel(vista, set, x, y, bake->draft ? 1 : 4);
                    if (cover) {
                        cover[y * vista->width + x] = covered;
                    }
                }
            }
        }
    }
    field_free(set->field);
    free(set);
}

void stage_draw(Vista *vista, const Bake *bake, const Model *model, const Stage *stage)
{
    draw(vista, NULL, bake, model, stage);
}

Picture stage_cut_out(const Bake *bake, const Model *model, const Stage *stage, int width,
                      int height)
{
    Vista vista = vista_new(width, height);
    float *cover = memory_alloc((size_t)width * height, sizeof *cover);
    draw(&vista, cover, bake, model, stage);
    vista_bloom(&vista, .55f);
    Picture picture = picture_new(width, height);
    picture.anchor_x = stage->x;
    picture.anchor_y = height - stage->y;
    for (int i = 0; i < width * height; i++) {
        picture_put(&picture, i % width, height - 1 - i / width, vista_exposed(vista.colours[i]),
                    cover[i] >= .5f ? ALPHA_GLOW : 0);
    }
    free(cover);
    free(vista.colours);
    return picture;
}
