#include "monsters/beasts/kit.h"

#include <stddef.h>

const Material CAST_IRON = {
    {0x060508, 0x24222a, 0x56525a, 0xb8b0a8}, .55, 22, .45, .7, .45, .2, .6, &RUSTY_IRON};
const Material RUSTY_IRON = {
    {0x0e0505, 0x44190c, 0x8e4420, 0xdc9458}, .25, 16, .2, .85, .55, .3, .6, &SOOT};
const Material OLD_BONE = {{0x0e0e0a, 0x4e4a34, 0xb4ac88, 0xfffbe2}, .3, 18, 0, 0, .4, .2, .45};
const Material DYING_COAL = {{0x200402, 0x4c0a04, 0x94200a, 0xe05a14}, .glow = true};
const Material MOLTEN = {{0x8a1804, 0xf0580a, 0xffa81e, 0xfff0a0}, .glow = true};

const Material FIREBALL = {{0x5c0e04, 0xc8380a, 0xff9420, 0xfff0a8}, .flame = 25};

const Material GREEN_FIREBALL = {{0x085828, 0x20a82c, 0x90ec40, 0xf8ffd8}, .flame = 24};

const Material COLD_FLAME = {{0x14248c, 0x2068f0, 0x68d0ff, 0xf0ffff}, .flame = 19};

const Material *glow_while(const Material *lit, float life)
{
    if (life > .5f) {
        return lit;
    }
    return life > .01f ? &DYING_COAL : &SOOT;
}

Vec on_ring(float degrees, float radius, float y)
{
    return V(radius * sinf(degrees * DEG), y, radius * cosf(degrees * DEG));
}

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

void fang_row(Model *model, Vec from, Vec via, Vec to, Vec point, int count)
{
    for (int i = 0; i < count; i++) {
        Vec root = curve(from, via, to, i / (count - 1.f));
        float size = i == 1 ? 1.35f : .6f + .45f * hash(i, count, 3);
        LIMB(model, root, mad(root, point, size), len(point) * .22f, .25f, .sym = true);
    }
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

void blaze(Model *model, const Material *flame, Vec base, Vec tip, float radius)
{
    enum { TONGUES = 9 };
    int seed = model->flicker + (int)base.x;
    part(model, flame);
    LIMB(model, base, mix(base, tip, .4f), radius * .9f, radius * .45f, .lump = radius * .2f);
    for (int i = 0; i < TONGUES; i++) {
        Vec lean = mul(scatter(i, seed), radius);
        Vec end = mad(mix(base, tip, 1.3f - i * .085f), lean, .2f + i * .13f);
        HORN(model, mad(base, lean, .45f), mad(mix(base, tip, .45f), lean, i % 2 ? 1.6f : -.9f),
             end, radius * .45f, radius * .1f);
        if (i < 3 && radius > 9) { /* scraps that have torn loose */
            Vec scrap =
                mad(mix(base, tip, 1.1f + .1f * i), scatter(i + TONGUES, seed), radius * .8f);
            LIMB(model, scrap, mad(scrap, sub(tip, base), .14f), radius * .19f, radius * .07f);
        }
    }
}

void spark_burst(Model *model, const Material *glow, Vec centre, float reach, int count)
{
    for (int i = 0; i < count; i++) {
        Vec heading = unit(add(scatter(i, 11), V(0, .3f, .3f)));
        float out = .45f + .55f * hash(i, 12, 0);
        Vec spark = mad(centre, heading, reach * out);
        part(model, glow);
        LIMB(model, spark, mad(spark, heading, -reach * .12f), 1.7f - out, .4f);
    }
}

void scowling_skull(Model *model, Vec centre, float size, const Material *eyes)
{
    Frame bone = model->bone;
    float s = size / 8;
    model->bone = joint(bone, centre, V(0, 0, 0));
    part(model, &OLD_BONE);
    ELL(model, mul(V(0, 2.5, 0), s), mul(V(7.6, 7.5, 8.5), s));
    BOX(model, mul(V(0, -4.5, 4.5), s), mul(V(4.2, 3.2, 3.6), s), .taper = .15f, .bevel = 1.8f * s,
        .k = 2 * s);
    LIMB(model, mul(V(6.6, -1, 3), s), mul(V(4, -3.5, 6.5), s), 1.5f * s, 1.2f * s, .sym = true,
         .k = s);
    ELL(model, mul(V(3.4, .6, 7.4), s), mul(V(2.8, 2.3, 3.6), s), .rot = V(0, 0, 24), .op = CUT,
        .m = &SOOT, .sym = true);
    LIMB(model, mul(V(1, 2, 8), s), mul(V(6, 4.4, 5.6), s), s, 1.2f * s, .sym = true, .k = s);
    BOX(model, mul(V(0, -3, 8.4), s), mul(V(.9, 1.5, 2), s), .taper = -.5f, .op = CUT, .m = &SOOT);
    for (int i = 0; i < 3; i++) {
        Vec root = mul(V(.9f + i * 1.5f, -7, 7.4f - i * i * .5f), s);
        LIMB(model, root, add(root, V(0, -(2.4f + i % 2) * s, 0)), .75f * s, .35f * s, .sym = true);
    }
    if (eyes != NULL) {
        part(model, eyes);
        ELL(model, mul(V(3.3, .5, 5.6), s), mul(V(1.4, .9, 1.2), s), .rot = V(0, 0, 24),
            .sym = true);
    }
    model->bone = bone;
}

void clawed_hand(Model *model, const Material *skin, const Material *nail, float size, float curl)
{
    Frame wrist = model->bone;
    part(model, skin);
    BOX(model, V(0, size * .7f, 0), V(size * .75f, size * .8f, size * .4f), .taper = .2f,
        .bevel = size * .3f);
    for (int i = 0; i < 4; i++) {
        bool thumb = i == 3;
        Vec root = thumb ? V(size * .7f, size * .4f, 0) : V((i - 1) * size * .65f, size * 1.4f, 0);
        float splay = thumb ? -55 : (1 - i) * (26 - 18 * curl);
        model->bone = joint(wrist, root, V(-10 - 45 * curl, 0, splay));
        BALL(model, V(0, 0, size * .1f), size * .36f);
        LIMB(model, V(0, 0, 0), V(0, size * 1.1f, 0), size * .28f, size * .26f);
        model->bone = joint(model->bone, V(0, size * 1.1f, 0), V(-15 - 55 * curl, 0, 0));
        HORN(model, V(0, 0, 0), V(0, size, 0), V(0, size * 1.6f, -size * .6f), size * .3f, .25f,
             .m = nail);
    }
    model->bone = wrist;
}
