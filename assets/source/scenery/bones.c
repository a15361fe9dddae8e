#include "scenery/bones.h"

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
