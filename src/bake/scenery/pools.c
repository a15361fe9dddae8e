/* Stains on the floor. */
#include "core/carnage.h"
#include "scenery/bones.h"
#include "scenery/scenery.h"

static const Material OFFAL = {
    {0x1c060c, 0x5c1c20, 0xa04c48, 0xdc9c88}, .8, 36, 0, 0, .6, .2, .5, &GORE};

void prop_blood_pool(Model *m, const Prop *prop, int frame)
{
    (void)prop;
    (void)frame;
    blood_pool(m, &GORE, V(0, 0, 0), 30);
    for (int i = 0; i < 6; i++) {
        part(m, i % 2 ? &GORE : &OFFAL);
        ELL(m, ring_point(i * .38f, 4 + i * 3, 2), V(7 - i * .6, 4.5 - i * .4, 5), .lump = 1.4);
    }
    long_bone(m, V(-20, 3, 8), V(0, 7, 2), 1.7);
    part(m, &BONE);
    for (int i = 0; i < 3; i++) {
        HORN(m, V(8 + i * 5, 1, -4), V(13 + i * 5, 16 - i * 2, 0), V(7 + i * 5, 13 - i * 2, 8), 1.3,
             .7);
    }
}

/* The prop's height is the pool's radius. */
void prop_gut_pool(Model *m, const Prop *prop, int frame)
{
    float radius = prop->height;
    Vec last = V(0, 2, 0);
    (void)frame;
    blood_pool(m, &GORE, V(0, 0, 0), radius);
    for (int i = 1; i < radius * .45f; i++) {
        Vec next = ring_point(i * .37f, radius * (.2 + .5 * hash(i, 1, 1)), 2);
        part(m, &OFFAL);
        HORN(m, last, ring_point(i * .37f - .18f, radius * .7, 4 + 7 * hash(i, 2, 1)), next, 2.3,
             2.3, .rib = .6, .pitch = 3);
        last = next;
    }
}

void prop_brain_pool(Model *m, const Prop *prop, int frame)
{
    (void)prop;
    (void)frame;
    blood_pool(m, &GORE, V(0, 0, 0), 17);
    part(m, &OFFAL);
    ELL(m, V(3.6, 4, 0), V(4.4, 5.4, 8), .sym = true);
    for (int i = 0; i < 22; i++) {
        Vec out = unit(add(scatter(i, 3), V(.2, .7, .3)));
        Vec fold = V(3.8 + fabsf(out.x) * 3.6, 4 + out.y * 4.8, out.z * 7);
        LIMB(m, fold, mad(fold, cross(out, scatter(i, 4)), 3), 1.3, 1.3, .sym = true);
    }
    part(m, &BONE);
    ELL(m, V(-15, 2, 4), V(5.5, 3, 5), .lump = .6);
    ELL(m, V(-14.5, 4, 4.5), V(4.8, 3, 4.4), .op = CUT, .m = &GORE);
}
