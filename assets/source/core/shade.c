#include "core/shade.h"

#include "core/distance.h"

static const Vec TETRAHEDRON[4] = {{.577f, .577f, .577f},
                                   {.577f, -.577f, -.577f},
                                   {-.577f, .577f, -.577f},
                                   {-.577f, -.577f, .577f}};

typedef struct {
    Vec point, normal, ray;
    Vec texture; /* the point in its shape's own space, so noise does not swim between frames */
    const Shape *owner;
} Surface;

Rig rig_new(const Model *model, Field *field, Frame view, float detail, float lit_height)
{
    return (Rig){model,
                 field,
                 detail,
                 lit_height,
                 .up = view.y,
                 .key = unit(dir_of(view, V(-.42f, .72f, .55f))),
                 .fill = unit(dir_of(view, V(.5f, -.1f, .85f))),
                 .rim = unit(dir_of(view, V(.85f, .3f, -.42f)))};
}

static float distance_at(const ShapeList *list, Vec point, Vec direction, float step)
{
    return shapes_distance(list->shapes, list->count, mad(point, direction, step));
}

static Exposure measure_exposure(const Rig *rig, const Part *whole, const ShapeList *list,
                                 const Surface *surface)
{
    Vec p = surface->point, n = surface->normal;
    float step = .9f * rig->detail, bulge = -8 * distance_at(list, p, n, 0);
    for (int i = 0; i < 4; i++) {
        bulge += distance_at(list, p, TETRAHEDRON[i], step) +
                 distance_at(list, p, TETRAHEDRON[i], -step);
    }
    bool faces_key = dot(n, rig->key) > -.2f;
    return (Exposure){whole,
                      p,
                      n,
                      field_openness(rig->field, p, n),
                      faces_key ? field_sunlight(rig->field, mad(p, n, .3f * rig->detail), rig->key)
                                : 0,
                      bulge * .75f / step};
}

static Vec bumped_normal(const Surface *surface)
{
    const Material *material = surface->owner->m;
    if (material->bump == 0) {
        return surface->normal;
    }
    Vec g = mul(surface->texture, material->grain);
    Vec tilt =
        V(noise(g) - .5f, noise(add(g, V(17, 3, 9))) - .5f, noise(add(g, V(5, 29, 13))) - .5f);
    return unit(mad(surface->normal, dir_of(surface->owner->frame, tilt), 1.4f * material->bump));
}

/* Where on its ramp the surface is, before dirt. */
static float brightness(const Rig *rig, const Surface *surface, const Exposure *exposure,
                        float metal)
{
    Vec n = surface->normal;
    float open = exposure->openness, facing = sat(dot(n, rig->key));
    float skyward = dot(mad(surface->ray, n, -2 * dot(surface->ray, n)), rig->up);
    float reflection = .1f + .75f * ease(.05f, .45f, skyward) + .25f * ease(-.45f, -.9f, skyward);
    float value = .78f * facing * lerp(sqrtf(facing), 1, .35f) * lerp(.2f, 1, exposure->sunlight) +
                  open * (.1f + .2f * sat(dot(n, rig->fill)));
    value = lerp(value, reflection * open, metal * .6f);
    return value * lerp(.45f, 1, open) * (1 - .7f * ease(0, -.9f, exposure->curvature));
}

static Vec coloured_light(const Rig *rig, const Surface *surface)
{
    Vec light = mul(V(.2f, .27f, .36f), ease(.25f, .85f, dot(surface->normal, rig->rim)));
    for (int i = 0; i < rig->model->lamp_count; i++) {
        const Lamp *lamp = &rig->model->lamps[i];
        Vec to = sub(lamp->position, surface->point);
        light = mad(light, lamp->colour,
                    sat(dot(surface->normal, unit(to))) * sat(1 - len(to) / lamp->reach));
    }
    return light;
}

static Vec lit_colour(const Rig *rig, const Surface *surface, const Exposure *exposure)
{
    const Material *material = surface->owner->m;
    Vec q = surface->texture;
    float open = exposure->openness, edge = ease(.45f, 1.1f, exposure->curvature);
    float dirt = fbm(mul(q, .17f));
    if (material->wear * (edge * .55f + .8f) > .74f &&
        material->wear * (edge * .55f + fbm(mul(q, .55f)) * .8f) > .74f) {
        material = &STEEL;
    }
    float value = brightness(rig, surface, exposure, material->metal);
    value = value * (1 + material->grime * (dirt - .55f) * 2) + .13f * edge * open;
    if (rig->lit_height > 0) {
        value *= lerp(.9f, 1.18f, sat(surface->point.y / rig->lit_height));
    }
    float streaks = fbm(V(q.x * .3f, q.y * .11f, q.z * .3f)) + .3f * (1 - open) - .08f;
    Vec stain = ramp((material->stain ? material->stain : &LEATHER)->ramp, value * .8f);
    Vec colour =
        mix(ramp(material->ramp, value), stain, material->grime * ease(.5f, .72f, streaks));

    float glint = sat(dot(surface->normal, unit(sub(rig->key, surface->ray))));
    if (material->spec > 0 && exposure->sunlight > 0) {
        glint = material->spec * powf(glint, material->gloss) * exposure->sunlight * (.3f + dirt);
        colour = mad(colour, V(1, .95f, .85f), glint * .7f);
    }
    return mad(colour, coloured_light(rig, surface), open);
}

/* 0 on whole surface, up to 1 in the middle of a crack. */
static float vein_heat(const Surface *surface)
{
    float width = surface->owner->m->veins * .16f;
    return width > 0 ? sat(1 - fabsf(fbm(mul(surface->texture, .085f)) - .5f) / width) : 0;
}

Shade rig_shade(const Rig *rig, Ray ray, Hit hit, Exposure *exposure)
{
    Surface surface = {mad(ray.from, ray.direction, hit.depth), .ray = ray.direction};
    ShapeList list;
    shapes_near(&list, rig->model, hit.part, surface.point, 2 * rig->detail);
    if (list.count == 0) {
        return (Shade){0};
    }
    for (int i = 0; i < 4; i++) {
        float distance = distance_at(&list, surface.point, TETRAHEDRON[i], .2f * rig->detail);
        surface.normal = mad(surface.normal, TETRAHEDRON[i], distance);
    }
    surface.normal = unit(surface.normal);
    surface.owner = shapes_owner(&list, surface.point);
    surface.texture = mad(mul(surface.owner->a, 3.1f), local(&surface.owner->frame, surface.point),
                          1 / rig->detail);

    const Material *material = surface.owner->m;
    if (material->glow || material->flame > 0) {
        float facing = sat(-dot(surface.normal, ray.direction));
        float value = .1f + .62f * facing * facing + .45f * fbm(mul(surface.texture, .35f));
        return (Shade){ramp(material->ramp, value), true};
    }
    if (exposure->part != hit.part || dot(exposure->normal, surface.normal) < .8f ||
        len(sub(exposure->point, surface.point)) > 1.5f * rig->detail) {
        *exposure = measure_exposure(rig, hit.part, &list, &surface);
    }
    surface.normal = bumped_normal(&surface);
    Vec colour = lit_colour(rig, &surface, exposure);
    float heat = vein_heat(&surface);
    if (heat > 0) {
        Vec vein = ramp((material->vein ? material->vein : &FIRE)->ramp, heat * heat * .75f);
        colour = mix(colour, vein, ease(0, .5f, heat));
    }
    return (Shade){colour, heat > .45f};
}
