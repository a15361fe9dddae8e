#include "monsters/colossus/anatomy.h"

const Material COLOSSUS_CHARRED = {
    {0x080608, 0x201c1e, 0x4c4440, 0x988870}, .22, 18, 0, 0, .7, .5, .5, .veins = .55};
const Material COLOSSUS_ASHEN = {
    {0x0c0808, 0x3c3430, 0x8c8070, 0xd0c4a8}, .25, 18, 0, 0, .7, .4, .6, .veins = .36};
static const Material SMOULDER = {{0x300402, 0x981804, 0xe84808, 0xff9020}, .glow = true};
const Material COLOSSUS_CLINKER = {{0x040304, 0x100c0e, 0x241c1c, 0x484040},
                                   .12,
                                   14,
                                   0,
                                   0,
                                   .5,
                                   .9,
                                   .3,
                                   .veins = .5,
                                   .vein = &SMOULDER};
const Material HEARTBLOOD = {{0x380404, 0xb01404, 0xf85810, 0xffc060}, .glow = true};
static const Material IVORY = {{0x140c08, 0x584838, 0xb0a080, 0xf0e4c0}, .5, 26, 0, 0, .4, .2, .8};
const Material KERATIN = {{0x060406, 0x201a1c, 0x4c4040, 0x908078}, .6, 24, 0, 0, .6, .4, .7};
const Material FETTER = {{0x060608, 0x24222a, 0x545058, 0xa09ca0}, .9, 30, 0, 0, .6, .2, .9};

static void cranium(Model *m, const Material *bone)
{
    part(m, bone);
    ELL(m, V(0, 13, -4), V(23, 21, 27));
    ELL(m, V(0, -10, 14), V(13.5, 12, 13), .k = 7);
    HORN(m, V(2, 3.5, 24), V(12, 10, 25), V(22, 13, 13), 3.6, 4.4, .k = 3, .sym = true);
    HORN(m, V(23, 8, 11), V(25, -3, 14), V(19, -7, 19), 2.6, 3.6, .k = 2, .sym = true);
    LIMB(m, V(19, -7, 19), V(8, -7, 23), 3.6, 2.6, .k = 3, .sym = true);
    LIMB(m, V(21, -6, 16), V(32, -3, 4), 3.6, .6, .k = 2, .sym = true);
    HORN(m, V(0, 0, 26), V(0, 24, 28), V(0, 35, 2), 2, 2.6, .k = 4);
    ELL(m, V(26, 18, 6), V(5, 7, 9), .op = CUT, .k = 3, .sym = true);
    ELL(m, V(18, -17, 16), V(6, 7, 10), .op = CUT, .k = 3, .sym = true);
    ELL(m, V(11.4, 1.4, 25), V(7.6, 4.8, 11), .rot = V(0, 0, 24), .op = CUT, .k = 1.4, .sym = true,
        .m = &SOOT);
    ELL(m, V(1.9, -8, 27), V(2, 5.4, 8), .rot = V(0, 0, 18), .op = CUT, .k = .8, .sym = true,
        .m = &SOOT);
    BOX(m, V(0, -29, 16), V(22, 10, 22), .op = CUT, .k = 1);
}

/* A row round the front of a jaw; `grow` is 1 for teeth that point up, -1 for down. */
static void teeth(Model *m, Vec centre, float radius, float grow)
{
    static const float LENGTHS[] = {6, 7, 14, 6, 8, 5};
    for (int i = 0; i < COUNT(LENGTHS); i++) {
        float angle = .14f + i * .29f, length = LENGTHS[i] * (grow > 0 ? .8f : 1);
        Vec root = add(centre, V(radius * sinf(angle), 0, radius * 1.1f * cosf(angle)));
        part(m, &IVORY);
        HORN(m, root, add(root, V(.8, grow * length * .5f, 1.4)),
             add(root, V(-.3, grow * length, 0)), 1.2 + length * .08, .2, .sym = true);
    }
}

static void horns(Model *m)
{
    part(m, &KERATIN);
    HORN(m, V(17, 23, 0), V(48, 22, -4), V(61, 36, 2), 10.5, 7, .sym = true, .rib = .6, .pitch = 3);
    HORN(m, V(61, 36, 2), V(69, 48, 12), V(51, 59, 24), 7, .3, .sym = true, .rib = .35, .pitch = 3);
    for (int i = 0; i < 3; i++) {
        Vec root = V(i * 7.5, 30 - i * 1.5, 11 - i);
        part(m, &KERATIN);
        HORN(m, root, add(root, V(i * 2.5, 9, 4)), add(root, V(i * 2.5, 23 - i * 5, 1)), 3.8, .2,
             .sym = true);
    }
}

void colossus_skull(Model *m, const Material *bone, const Material *fire, float gape_degrees)
{
    Frame head = m->bone;
    cranium(m, bone);
    teeth(m, V(0, -17.5, 13), 11, -1);
    horns(m);
    part(m, &SOOT);
    ELL(m, V(0, -4, 2), V(21, 17, 15));
    ELL(m, V(0, -20, -6), V(17, 16, 8));
    part(m, fire);
    ELL(m, V(10.6, .6, 18), V(4.2, 1.8, 3), .rot = V(0, 0, 24), .sym = true);
    ELL(m, V(0, -25, 4), V(8, 2 + gape_degrees * .3, 7), .lump = 1.5);
    m->bone = joint(head, V(0, -9, -4), V(gape_degrees, 0, 0));
    part(m, bone);
    LIMB(m, V(19, 2, 2), V(18, -17, 2), 2.6, 4.4, .sym = true);
    HORN(m, V(18, -17, 2), V(14, -22, 26), V(3, -22, 28), 4.4, 4, .k = 2, .sym = true);
    LIMB(m, V(4, -23, 27), V(4, -34, 31), 3.6, .4, .k = 3, .sym = true);
    LIMB(m, V(18, -17, 2), V(27, -25, -2), 3.6, .4, .k = 2, .sym = true);
    teeth(m, V(0, -19, 16), 11.5, 1);
    m->bone = head;
}

void colossus_ribcage(Model *m, float burst)
{
    part(m, &COLOSSUS_CLINKER);
    ELL(m, V(0, -2, -16), V(47, 54, 24), .lump = 2);
    LIMB(m, V(0, -40, -14), V(0, -120, -14), 28, 40, .k = 10, .lump = 3);
    LIMB(m, V(10, 68, -8), V(62, 42, -8), 11, 11, .k = 8, .sym = true, .lump = 1.5);
    ELL(m, V(0, -6, 12), V(34, 40, 28), .op = CUT, .k = 5);
    for (int i = 0; i < 4; i++) {
        Vec centre = V(0, -52 - i * 12, 12 + i * 2);
        part(m, &COLOSSUS_CHARRED);
        CYL(m, centre, add(centre, V(0, 9, 0)), 9, 9, .bevel = 2, .lump = .8);
        LIMB(m, centre, add(centre, V(17, 5, 0)), 4, 1.4, .k = 3, .sym = true);
    }
    for (int i = 0; i < 7; i++) {
        float y = 36 - i * 12.5f, wide = 55 - (i - 3.4f) * (i - 3.4f) * 1.5f;
        float gap = 5 + 9 * sinf(lo(i * .42f, 1.7f)) + hi(0, i - 4) * 6;
        Vec side = V(wide, y - 3, -2);
        part(m, &COLOSSUS_ASHEN);
        HORN(m, V(4, y + 8, -34), V(wide, y + 10, -34), side, 3.2, 4, .sym = true);
        Vec via = mix(V(wide - 2, y - 15, 30), V(wide + 10, y - 10, 26), burst);
        Vec tip = mix(V(gap, y - 9, 33), V(wide - 4 + 16 * hash(i, 3, 1), y * 1.3f, 56), burst);
        HORN(m, side, via, tip, 4, i ? 1 : 3 - 2 * burst, .sym = true, .lump = .5);
    }
    part(m, &COLOSSUS_ASHEN);
    BOX(m, V(0, 30, 31), V(6, 10, 3), .taper = .4, .bevel = 2.5, .lump = .8);
    HORN(m, V(4, 40, 28), V(34, 38, 24), V(70, 52, 0), 4.4, 4.6, .k = 3, .sym = true, .lump = .6);
    ELL(m, V(52, 34, -26), V(22, 24, 5), .rot = V(0, -20, -20), .sym = true, .lump = 1.5);
    for (int i = 0; i < 3; i++) {
        part(m, &KERATIN);
        HORN(m, V(62 + i * 8, 50 - i * 2, -4), V(70 + i * 12, 66 - i * 6, -6),
             V(68 + i * 17, 76 - i * 3, -8), 5, .3, .sym = true);
    }
}

void colossus_heart(Model *m)
{
    part(m, &HEARTBLOOD);
    ELL(m, V(1, -9, 4), V(15, 21, 14), .rot = V(0, 0, 20), .lump = 1.5);
    BALL(m, V(8, 4, 4), 11, .k = 4, .lump = 1.5);
    BALL(m, V(-10, 2, 4), 10, .k = 4, .lump = 1.5);
    for (int i = -1; i <= 1; i++) {
        HORN(m, V(i * 8, 8, 2), V(i * 9, 24, 0), V(i * 20, 30, -16), 4, 2, .k = 2);
    }
}

void colossus_shaft(Model *m, Vec from, Vec to, float radius)
{
    part(m, &COLOSSUS_CHARRED);
    LIMB(m, from, to, radius, radius * .8, .lump = radius * .12);
    BALL(m, from, radius * 1.5, .k = radius, .lump = radius * .2);
    BALL(m, to, radius * 1.25, .k = radius, .lump = radius * .2);
}

void colossus_hand(Model *m, float curl)
{
    for (int finger = 0; finger < 5; finger++) {
        bool is_thumb = finger == 4;
        float fan = is_thumb ? 1.15f : (finger - 1.5f) * .3f;
        Vec along = V(sinf(fan), cosf(fan), 0);
        Vec knuckle = mul(along, is_thumb ? 17 : 29 - 9 * fabsf(fan));
        colossus_shaft(m, mul(along, 6), knuckle, 3);
        for (int i = 0; i < 3; i++) {
            float angle = curl * (i + .4f);
            Vec heading = mad(mul(along, cosf(angle)), V(0, 0, -1), sinf(angle));
            Vec next = mad(knuckle, heading, (is_thumb ? 13 : 18) - 3 * (i % 2));
            if (i < 2) {
                colossus_shaft(m, knuckle, next, 2.7 - i * .3);
            } else {
                part(m, &KERATIN);
                HORN(m, knuckle, mad(mix(knuckle, next, .5), along, 3), next, 3, .15);
            }
            knuckle = next;
        }
    }
}
