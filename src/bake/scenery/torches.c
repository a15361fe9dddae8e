/* A torch for each theme. The prop's height is that of the flame's foot. */
#include "scenery/bones.h"
#include "scenery/scenery.h"

static const Material GAS = {{0x101c98, 0x2058f0, 0x58b0ff, 0xe8f8ff}, .flame = 15};
static const Material GRAVE_FIRE = {{0x0a5010, 0x20a820, 0x80ec38, 0xf0ffc8}, .flame = 15};
static const Material RED_FIRE = {{0x7c0808, 0xe02808, 0xff8020, 0xffeca0}, .flame = 15};

void prop_gas_torch(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    part(m, &CAST_IRON);
    CYL(m, V(0, 0, 0), V(0, 5, 0), 17, 17, .bevel = 1.2);
    CYL(m, V(0, 5, 0), V(0, top - 14, 0), 5.6, 4.6);
    for (int y = 12; y < top - 24; y += 38) {
        CYL(m, V(0, y, 0), V(0, y + 5, 0), 8.5, 8.5, .bevel = 1);
    }
    for (int i = 0; i < 8; i++) {
        CYL(m, ring_point(i / 8.f, 13, 4), ring_point(i / 8.f, 13, 7.5), 1.8, 1.8, .m = &STEEL);
    }
    part(m, &BRASS);
    LIMB(m, V(10, 4, 2), V(10, top - 34, 2), 1.6, 1.6);
    LIMB(m, V(10, top - 34, 2), V(3, top - 22, 2), 1.6, 1.6);
    part(m, &RED);
    TORUS(m, V(0, top * .46, 9), 8, 1.5, .rot = V(90, 0, 0));
    BOX(m, V(0, top * .46, 8), V(8, 1, 1.5), .rot = V(0, 0, 40));
    BOX(m, V(0, top * .46, 8), V(1, 8, 1.5), .rot = V(0, 0, 40));
    part(m, &STEEL);
    CYL(m, V(0, top - 22, 0), V(0, top - 14, 0), 5, 11);
    CYL(m, V(0, top - 14, 0), V(0, top, 0), 11, 13, .bevel = .8);
    for (int i = -2; i <= 2; i++) {
        BOX(m, ring_point(i * .09f, 12, top - 7), V(1.4, 4, 2), .rot = V(0, i * 32, 0), .op = CUT,
            .m = &SOOT);
    }
    prop_fire(m, &GAS, V(0, top, 0), 12, 48, frame);
}

void prop_bone_torch(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    for (int i = 0; i < 3; i++) {
        long_bone(m, ring_point(i / 3.f + .17f, 20, 3), V(0, 34, 0), 2.6);
    }
    for (int y = 34; y < top - 24; y += 7) {
        float sway = 2 * sinf(y * .06f);
        part(m, &BONE);
        CYL(m, V(sway, y, 0), V(sway, y + 5.6, 0), 4.8, 4.4, .bevel = 1.4);
        LIMB(m, V(sway, y + 3, 0), V(sway + 8.5, y + 1, 0), 1.8, .9, .k = 1);
        LIMB(m, V(sway, y + 3, 0), V(sway - 8.5, y + 1, 0), 1.8, .9, .k = 1);
    }
    m->bone = joint(WORLD, V(0, top - 15, 1), V(0, 0, 0));
    skull(m, &BONE, 1.6, &ACID);
    m->bone = WORLD;
    part(m, &CAST_IRON);
    CYL(m, V(0, top - 6, 0), V(0, top + 1, 0), 10, 15, .bevel = .8);
    for (int i = 0; i < 6; i++) {
        HORN(m, ring_point(i / 6.f + .08f, 12, top - 3), ring_point(i / 6.f + .08f, 23, top + 3),
             ring_point(i / 6.f + .08f, 17, top + 17), 2.2, .5, .m = &BONE);
    }
    prop_fire(m, &GRAVE_FIRE, V(0, top + 1, 0), 13, 46, frame);
}

void prop_crucible_torch(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    m->bone = joint(WORLD, V(0, 0, 0), V(0, 45, 0));
    part(m, &BASALT_ROCK);
    BOX(m, V(0, 6, 0), V(14, 6, 14), .bevel = 2, .taper = -.12);
    BOX(m, V(0, top / 2 - 5, 0), V(6.5, top / 2 - 14, 6.5), .bevel = 1.5, .taper = -.25);
    part(m, &BRASS);
    BOX(m, V(0, 15, 0), V(10, 3.5, 10), .bevel = 1.5);
    BOX(m, V(0, top / 2 - 3, 0), V(8, 2.5, 8), .bevel = 1.2);
    BOX(m, V(0, top - 23, 0), V(7, 3, 7), .bevel = 1.2);
    m->bone = WORLD;
    part(m, &BRASS);
    ELL(m, V(0, top, 0), V(18, 21, 18), .rib = .5, .pitch = 5);
    BOX(m, V(0, top + 20, 0), V(30, 20, 30), .op = CUT);
    TORUS(m, V(0, top, 0), 17.5, 2);
    TORUS(m, V(21, top - 10, 0), 5, 1.3, .rot = V(90, 0, 0), .sym = true);
    part(m, &FIRE);
    CYL(m, V(0, top - 1, 0), V(0, top + 1, 0), 16, 16);
    HORN(m, V(5, top + 1, 16), V(6, top + 1, 22), V(5, top - 12, 15.5), 1.8, 1);
    prop_fire(m, &RED_FIRE, V(0, top + 1, 0), 14.5, 46, frame);
}
