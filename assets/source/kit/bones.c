#include "kit/bones.h"

void skull(Model *m, const Material *material, float size, const Material *eyes)
{
    float s = size;
    part(m, material);
    ELL(m, V(0, 2.4 * s, -.5 * s), V(6.4 * s, 6 * s, 7 * s));
    BOX(m, V(0, -3 * s, 3 * s), V(3.4 * s, 2.6 * s, 3 * s), .bevel = 1.5 * s, .taper = .15, .k = s);
    LIMB(m, V(5 * s, -1.2 * s, 2 * s), V(3.4 * s, -2.4 * s, 4.6 * s), 1.3 * s, 1.1 * s, .sym = true,
         .k = s);
    LIMB(m, V(4.6 * s, 2.6 * s, 4.4 * s), V(1 * s, 1.6 * s, 6 * s), s, s, .sym = true, .k = s);
    ELL(m, V(2.8 * s, .1 * s, 5.8 * s), V(2.1 * s, 1.7 * s, 2.6 * s), .rot = V(0, 0, 18), .op = CUT,
        .m = &SOOT, .sym = true);
    BOX(m, V(0, -2.6 * s, 6 * s), V(.7 * s, 1.1 * s, 1.6 * s), .taper = -.6, .op = CUT, .m = &SOOT);
    part(m, material);
    for (int i = 0; i < 3; i++) {
        BOX(m, V((.6 + i * 1.15) * s, -6 * s, (5.2 - i * i * .35) * s), V(.47 * s, 1 * s, .6 * s),
            .sym = true);
    }
    HORN(m, V(4.4 * s, -3 * s, 0), V(4 * s, -8.4 * s, 2 * s), V(0, -8 * s, 4.6 * s), .9 * s,
         1.1 * s, .sym = true);
    if (eyes) {
        part(m, eyes);
        BALL(m, V(2.7 * s, 0, 4 * s), .95 * s, .sym = true);
    }
}

void long_bone(Model *m, Vec from, Vec to, float radius)
{
    Vec across = mul(aim(from, to, V(0, .5, 1)).x, radius * .7);
    part(m, &BONE);
    LIMB(m, from, to, radius, radius * .85);
    for (int i = 0; i < 4; i++) {
        BALL(m, mad(i < 2 ? from : to, across, i % 2 ? 1 : -1), radius * 1.25, .k = radius);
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
    if (eyes) {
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
