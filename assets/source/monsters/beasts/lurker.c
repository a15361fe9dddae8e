/* A blind thing from the flooded galleries, which walks on its knuckles behind a glowing lure. */
#include "kit/bones.h"
#include "monsters/beasts/biped.h"

static const Material FIN = {
    {0x080c28, 0x283c80, 0x5480cc, 0xb8dcff}, .5, 20, 0, 0, .4, .3, .5, &CHITIN};
static const Material CLAMMY = {
    {0x060c14, 0x284850, 0x6ca0a0, 0xdcf4e4}, .7, 30, 0, 0, .45, .4, .45, &FIN};
static const Material LURE = {{0x0a4060, 0x20a0c8, 0x90f0f0, 0xffffff}, .glow = true};
static const BipedBuild BUILD = {12, 21, 42, {0, 54, 6}, 28, 30, 42, 46};

static const Gait GAIT = {4, 2, GROUND_PER_FRAME(10), 18, .9};

/* Webbed spines, fanned about the bone's z from `from` degrees off its y. */
static void fan(Model *m, float from, float step, int count, float length, const BipedPose *p)
{
    const Material *spots = p->death < .5f ? &LURE : &CLAMMY;
    Frame root = m->bone;
    for (int i = 0; i < count; i++) {
        float reach = length * (.7f + .3f * sinf((i + .5f) / count * PI));
        m->bone = joint(root, V(0, 0, 0), V(0, 0, -from - i * step));
        part(m, &FIN);
        ELL(m, V(reach * step * DEG * .3f, reach * .54f, -.6),
            V(reach * step * DEG * .62f + 1, reach * .4f, 1));
        BALL(m, V(reach * step * DEG * .36f, reach * .72f, 0), reach * .05f, .op = PAINT,
             .m = spots);
        HORN(m, V(0, 4, 0), V(0, reach * .6, 0), V(1, reach, 3), 1.8, .3, .m = &OLD_BONE);
    }
    m->bone = root;
}

static void head(Model *m, Frame neck, const BipedPose *p)
{
    const Material *glow = p->death < .5f ? &LURE : &FIN;
    m->bone = joint(neck, V(0, 0, 0), V(-16 * p->jaw, 0, 0));
    part(m, &CLAMMY);
    ELL(m, V(0, 5, 8), V(18, 11, 18));
    ELL(m, V(0, -7, 16), V(15, 9, 16), .op = CUT, .m = &SOOT);
    HORN(m, V(0, 2, 26), V(15, 2, 25), V(18, -3, 7), 2.2, 2.6, .sym = true, .k = 1);
    HORN(m, V(2, 8, 23), V(10, 14, 19), V(17, 16, 4), 1.6, 2.4, .sym = true, .k = 2, .lump = .6);
    LIMB(m, V(0, 11, 20), V(0, 17, 0), 1.5, 3, .k = 2, .rib = 1, .pitch = 3.5);
    for (int i = 0; i < 3; i++) {
        LIMB(m, V(5 + i * 4, 6 + i * .5, 24.5 - i * i * .8 - i),
             V(7 + i * 4, 9 + i * .4, 22 - i * i - i * 1.5), 1.1, .9, .op = CUT, .m = &SOOT,
             .sym = true);
    }
    Vec lure = mix(V(10 * sinf(m->flicker * PI / 2 + 1), 38, 34), V(-8, 8, 44), p->death);
    HORN(m, V(0, 14, 12), V(0, 52 - 28 * p->death, 12 + 16 * p->death), lure, 2.6, .9, .k = 2);
    part(m, glow);
    ELL(m, add(lure, V(0, -5, 2)), V(4.4, 5.6, 4.4));
    glow_light(m, V(0, 28, 38), mul(V(.1, .45, .55), 1 - p->death), 42);
    part(m, &OLD_BONE);
    fang_row(m, V(2, 1, 25), V(14, 1, 24), V(16, -2, 11), V(0, -9, 1), 6);
    m->bone = joint(neck, V(0, -5, 2), V(14 + 38 * p->jaw, 0, 0));
    part(m, &CLAMMY);
    ELL(m, V(0, -3, 12), V(17, 9, 19));
    ELL(m, V(0, 5, 13), V(15.5, 9.5, 18), .op = CUT, .m = &GORE);
    HORN(m, V(0, -2, 31), V(16, -2, 29), V(18, 1, 5), 2.4, 2.4, .sym = true, .k = 1);
    HORN(m, V(6, -7, 25), V(9, -18, 27), V(7, -25, 19), 1.6, .4, .sym = true, .k = 1);
    part(m, &OLD_BONE);
    fang_row(m, V(3.5, -1, 30), V(15, -1, 28), V(17, 0, 14), V(.5, 12, 2), 5);
    for (int side = -1; side <= 1; side += 2) {
        m->bone = joint(flipped(neck, side), V(12, 2, 2), V(0, 34 - 30 * p->fire, 0));
        fan(m, 30 - 16 * p->fire, 14 + 9 * p->fire, 6, 36 + 18 * p->fire, p);
    }
}

static void trunk(Model *m, const Biped *b, const BipedPose *p)
{
    m->bone = b->chest;
    part(m, &CLAMMY);
    ELL(m, V(0, 34, 1), V(19, 21, 17), .rib = 1.6, .pitch = 5);
    LIMB(m, V(0, -6, 0), V(0, 20, -2), 10, 10, .k = 5);
    ELL(m, V(13, 42, -9), V(9, 12, 7), .sym = true, .k = 2);
    LIMB(m, V(0, 44, 0), V(0, 56, 6), 12, 11, .k = 3);
    part(m, p->death < .5f ? &LURE : &FIN);
    for (int i = 0; i < 5; i++) {
        BALL(m, V(10 + i * 2.2, 8 + i * 5.5, 0), 1.3, .sym = true);
    }
    m->bone = joint(b->chest, V(0, 26, -2), V(0, 90, 0));
    fan(m, 25, 17, 8, 50 - 18 * p->death, p);
    if (p->wound > 1) {
        m->bone = joint(WORLD, b->head.o, V(0, 0, 0));
        blood_splash(m, &GORE, V(0, -22, 8), 60, p->death > 0 ? .2f + 3 * p->death : .25f);
    }
    m->bone = b->hips;
    Vec tip = V(-2.2f * p->hips_rot.y * (1 - p->death), -6 + 4 * p->death, -52);
    part(m, &CLAMMY);
    ELL(m, V(0, 0, 0), V(13, 11, 12));
    HORN(m, V(0, 0, -4), V(0, -14, -26), tip, 9, 2, .k = 3, .rib = .8, .pitch = 5);
    m->bone = joint(b->hips, tip, V(0, 90, 0));
    fan(m, 40, 24, 5, 22, p);
}

/* Dark plates that overlap down the outside of a limb. */
static void scales(Model *m, float from, float to, float radius)
{
    for (int i = 0; i < 4; i++) {
        float size = radius * (1 - i * .1f);
        part(m, &FIN);
        BOX(m, V(size * .4, lerp(from, to, i / 4.f), size * .3), V(size * .72, 5, size * .72),
            .rot = V(0, 30, -10), .taper = -.3, .bevel = 1.8);
    }
}

static void limbs(Model *m, const Biped *b, int i, const BipedPose *p)
{
    m->bone = b->upper_arm[i];
    part(m, &CLAMMY);
    LIMB(m, V(0, 0, 0), V(0, 42, 0), 6, 3.6);
    ELL(m, V(0, 7, 0), V(9, 12, 9), .k = 1);
    ELL(m, V(0, 23, -2), V(6, 12, 6.5), .k = 1);
    m->bone = b->forearm[i];
    LIMB(m, V(0, 0, 0), V(0, 46, 0), 4.6, 3, .k = 2);
    ELL(m, V(1.5, 13, 0), V(6, 14, 6), .k = 1);
    scales(m, 16, 44, 5.6);
    m->bone = b->upper_arm[i];
    scales(m, 2, 30, 8.6);
    m->bone = joint(b->forearm[i], V(0, 14, 0), V(0, -60, 0));
    fan(m, 100, 20, 4, 26, p);
    Vec wrist = b->hand[i].o, fingers = V(i ? .35 : -.35, lerp(-.3, 1, ease(30, 70, wrist.y)), 1);
    m->bone = flipped(aim(wrist, add(wrist, fingers), V(0, 1, -.5)), i * 2 - 1);
    clawed_hand(m, &CLAMMY, &OLD_BONE, 6.5, 0);
    m->bone = b->thigh[i];
    part(m, &CLAMMY);
    LIMB(m, V(0, 0, 0), V(0, 28, 0), 8, 4.4);
    ELL(m, V(1, 11, 2), V(8, 13, 8), .k = 1);
    m->bone = b->shin[i];
    LIMB(m, V(0, 0, 0), V(0, 30, 0), 4.6, 2.8, .k = 1);
    ELL(m, V(0, 10, -2), V(5, 9, 5), .k = 1);
    scales(m, 0, 26, 5.4);
    m->bone = b->foot[i];
    part(m, &FIN);
    ELL(m, V(0, -3, 7), V(8, 1.6, 8));
    for (int toe = -1; toe <= 1; toe++) {
        HORN(m, V(0, 0, 0), V(toe * 5, 0, 8), V(toe * 10, -4.5, 18), 3, .5, .m = &CLAMMY);
    }
}

/* Hips, and the turns of hips, chest and head; then feet, hands, jaw, fire, wound and death. */
// clang-format off
static const BipedPose STANCE =
    {{0, 45, -30}, {0, 0, 0}, {58, 0, 0}, {-56, 0, 0},
     {{-22, 5, -28}, {22, 5, -28}}, {{-42, 13, 12}, {42, 13, 12}}, .3, .3};

/* Its frill (`fire`) opens as it rears; it bites; it flinches. */
static const BipedPose ACTIONS[] = {
    {{0, 44, -30}, {0, 0, 0}, {42, 0, 0}, {-38, 0, 0},
     {{-24, 5, -34}, {24, 5, -22}}, {{-56, 34, 22}, {54, 26, 24}}, .5, .6},
    {{0, 48, -26}, {0, 0, 0}, {24, 0, 0}, {-16, 0, 4},
     {{-24, 5, -34}, {24, 5, -22}}, {{-72, 76, 34}, {72, 70, 34}}, 1, 1},
    {{0, 42, -16}, {0, 0, 0}, {72, 0, 0}, {-62, 0, -10},
     {{-24, 5, -34}, {24, 5, -22}}, {{-36, 13, 50}, {36, 13, 50}}, -.15, .7},
    {{-2, 44, -32}, {0, -8, 0}, {36, -10, 10}, {-52, -20, 10},
     {{-24, 5, -34}, {24, 5, -22}}, {{-52, 18, 14}, {54, 66, 30}}, .8, .3, 34},
};

static const BipedPose DEATH[] = {
    {{0, 48, -26}, {0, 0, 0}, {20, 0, 6}, {-44, 10, 8},
     {{-24, 5, -34}, {24, 5, -22}}, {{-66, 84, 20}, {68, 60, 30}}, 1, .9, 44, 0},
    {{-12, 32, -22}, {0, 30, 0}, {52, 0, -10}, {-52, -12, -14},
     {{-34, 5, -20}, {20, 5, -34}}, {{-40, 18, 40}, {74, 26, 6}}, .8, .5, 0, .35},
    {{-22, 10, -18}, {0, 44, 0}, {84, 0, -6}, {-92, 0, -20},
     {{-56, 5, -6}, {-20, 5, -42}}, {{-40, 8, 42}, {74, 10, 6}}, .3, .3, 0, .75},
    {{-24, 4, -18}, {0, 46, 0}, {92, 0, -4}, {-98, 0, -26},
     {{-62, 4, -2}, {-34, 4, -40}}, {{-44, 4, 42}, {76, 4, 8}}, .35, .1, 0, 1},
};
// clang-format on

static void build(Model *m, char frame)
{
    BipedPose p;
    if (frame <= 'D') {
        p = biped_walk(&BUILD, STANCE, GAIT, frame - 'A', 0);
        for (int i = 0; i < 2; i++) { /* each hand is set down a frame after the foot on its side */
            p.hand[i] = add(STANCE.hand[i], gait_footfall(GAIT, frame - 'A' + 3 + i * 2).ankle);
        }
    } else if (frame <= 'H') {
        p = ACTIONS[frame - 'E'];
    } else {
        POSE_ALONG(p, DEATH, progress(frame, 'I', 'N'));
    }
    Biped b = biped_bones(&BUILD, &p);
    for (int i = 0; frame <= 'D' && i < 2; i++) {
        gait_check_reach(b.upper_arm[i].o, p.hand[i], BUILD.upper_arm + BUILD.forearm - .5f);
    }
    trunk(m, &b, &p);
    head(m, b.head, &p);
    limbs(m, &b, 0, &p);
    limbs(m, &b, 1, &p);
    if (p.death > .5f) {
        blood_pool(m, &GORE, V(6, 0, 14), 70 * p.death - 22);
    }
}

const Beast LURKER = {build, 'I', 'N', .height = 100};
