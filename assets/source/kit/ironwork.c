#include "kit/ironwork.h"

void rivet_ring(Model *model, float y, float radius, int count, float size)
{
    for (int i = 0; i < count; i++) {
        BALL(model, on_ring((i + .5f) * 360 / count, radius, y), size);
    }
}

void rivet_row(Model *model, Vec from, Vec to, int count, float size)
{
    for (int i = 0; i < count; i++) {
        BALL(model, mix(from, to, i / (count - 1.f)), size);
    }
}

void rivets(Model *model, const Material *material, Vec from, Vec to, int count, float radius)
{
    part(model, material);
    rivet_row(model, from, to, count, radius);
}

void chain(Model *model, const Material *metal, Vec from, Vec via, Vec to, float link)
{
    Frame bone = model->bone;
    Vec middle = curve(from, via, to, .5f);
    int count = (len(sub(middle, from)) + len(sub(to, middle))) / (link * 1.5f) + 1;
    for (int i = 0; i < count; i++) {
        if (i % 4 == 0) {
            part(model, metal);
        }
        Vec here = at(bone, curve(from, via, to, (i + .5f) / count));
        model->bone = aim(here, at(bone, curve(from, via, to, (i + 1.f) / count)),
                          add(bone.z, mul(bone.x, .3f)));
        TORUS(model, V(0, 0, 0), link * .85f, link * .33f, .rot = V(90, i % 2 * 90, 0));
    }
    model->bone = bone;
}

void piston(Model *model, const Material *sleeve, Vec from, Vec to, float radius)
{
    part(model, &STEEL);
    LIMB(model, from, to, radius * .5f, radius * .5f);
    BALL(model, to, radius);
    part(model, sleeve);
    CYL(model, from, mix(from, to, .55f), radius, radius, .bevel = radius * .2f);
    CYL(model, mix(from, to, .5f), mix(from, to, .58f), radius * 1.2f, radius * 1.2f, .m = &BRASS,
        .bevel = .5f);
}
