/* A dynamo on six copper-wound legs, which throws the arc that jumps between its horns. */
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/beast.h"

static const Material COPPER = {
    {0x200804, 0x8c3814, 0xec8444, 0xffe0b8}, .8, 26, .4, 0, .25, .04, .6};
static const Material PORCELAIN = {
    {0x18141c, 0x8c8470, 0xe8dcb4, 0xfffff0}, .6, 30, .05, .5, .3, .04, .5, &RUSTY_IRON};
static const Material GLASS = {
    {0x020a0c, 0x0c3034, 0x247070, 0x90e0d0}, .9, 40, .4, 0, .2, .02, .5};
static const Material ARC = {{0xa88410, 0xf8dc48, 0xfffcb8, 0xffffff}, .glow = true};
static const Material CORONA = {{0x7c5c08, 0xe0b820, 0xfff48c, 0xffffff}, .flame = 22};

typedef struct {
    Vec body, rot;
    float horns;  /* degrees that they lean apart */
    float charge; /* 0..1; it fires at 1 */
    float step;   /* the frame of its walk, from 1; 0 stands */
    float death;
} Pose;

static const Gait GAIT = {6, 3, GROUND_PER_FRAME(12), 26, .3};

static void bolt(Model *m, Vec from, Vec to, float radius, int seed)
{
    enum { KINKS = 11 };
    float stray = len(sub(to, from)) * .08f;
    Vec here = from;
    part(m, &ARC);
    for (int i = 1; i <= KINKS; i++) {
        Vec next = mad(mix(from, to, (float)i / KINKS), scatter(i + seed * KINKS, m->flicker),
                       i < KINKS ? stray : 0);
        LIMB(m, here, next, radius * (.6f + .4f * hash(i, seed, 1)), radius * .7f);
        here = next;
    }
}

/* A winding between two flanges, along y. */
static void coil(Model *m, float from, float to, float radius)
{
    part(m, &COPPER);
    CYL(m, V(0, from, 0), V(0, to, 0), radius, radius, .rib = 1, .pitch = 3);
    part(m, &CAST_IRON);
    CYL(m, V(0, from - 2.5, 0), V(0, from, 0), radius + 2, radius + 2, .bevel = .7);
    CYL(m, V(0, to, 0), V(0, to + 2.5, 0), radius + 2, radius + 2, .bevel = .7);
}

static void insulator(Model *m, float from, int sheds, float radius)
{
    part(m, &GLASS);
    for (int i = 0; i < sheds; i++) {
        CYL(m, V(0, from + i * 5, 0), V(0, from + i * 5 + 5, 0), radius - i * .6f, radius * .45f,
            .bevel = .6);
    }
}

static void dynamo(Model *m, Frame body, const Pose *p)
{
    Frame shaft = joint(body, V(0, 0, 0), V(90, 0, 0)); /* y runs forward */
    m->bone = shaft;
    part(m, &PORCELAIN);
    CYL(m, V(0, -34, 0), V(0, 26, 0), 33, 36, .bevel = 4);
    ELL(m, V(0, -36, 0), V(27, 18, 27), .rib = 1.6, .pitch = 5);
    part(m, &COPPER);
    CYL(m, V(0, 22, 0), V(0, 36, 0), 41, 41, .bevel = 2.4);
    CYL(m, V(0, 24, 0), V(0, 40, 0), 33, 35, .op = CUT, .m = &SOOT);
    TORUS(m, V(0, -30, 0), 34, 3);
    part(m, &BRASS);
    rivet_ring(m, 36, 38, 20, 1.6);
    for (int i = 0; i < 10; i++) {
        float angle = 18 + i * 36;
        m->bone = joint(shaft, on_ring(angle, 35, 0), V(0, angle, 0));
        coil(m, -20, 14, 6.5);
        part(m, glow_while(&ARC, 1 - p->death * 1.3f));
        LIMB(m, V(10.6, -22, -2), V(11, 16, -1), 1.6, 1.6);
        LIMB(m, V(0, -36, -6), V(0, -45, -13), 2, 1.4);
        m->bone = joint(joint(shaft, V(0, 30, 0), V(0, angle, 0)), V(0, 0, 33),
                        V(-62 + 36 * p->charge, 0, 0));
        coil(m, 2, 10, 5);
        part(m, &STEEL); /* the poles are its teeth */
        HORN(m, V(0, 12, 0), V(0, 18, 2), V(0, 24, 0), 4, .5);
    }
    m->bone = shaft;
    part(m, glow_while(&ARC, 1 - p->death * 1.3f));
    ELL(m, V(0, 24, 0), V(21, 7, 21), .lump = 1);
    part(m, &CAST_IRON); /* the end of the shaft is its pupil */
    CYL(m, V(0, 26, 0), V(0, 35, 0), 5.5 - 3 * p->charge, 4.5 - 3 * p->charge, .bevel = 1);
    glow_light(m, V(0, 48, 0), mul(V(.4, .35, .1), 1 - p->death), 44 + 50 * p->charge);
    if (p->charge >= 1) {
        m->bone = body;
        flame_jet(m, &CORONA, V(0, 0, 42), 30, 1);
        m->bone = shaft;
        for (int i = 0; i < 7; i++) {
            bolt(m, V(0, 58, 0), on_ring(i * 51 + 10, 54, 62), 1.1, i);
        }
    }
}

/* A visor of lamps, and the horns. */
static void brow(Model *m, Frame body, const Pose *p)
{
    Vec tips[2];
    m->bone = body;
    for (int side = -1; side <= 1; side += 2) {
        m->bone = joint(flipped(body, side), V(20, 41, 30), V(8, 14, 12));
        part(m, &PORCELAIN);
        BOX(m, V(0, 0, 0), V(20, 8, 13), .bevel = 3.4, .taper = -.1);
        BOX(m, V(0, -1, 13), V(15, 4, 4), .bevel = 1.5, .op = CUT, .m = &SOOT);
        part(m, glow_while(&ARC, 1 - p->death * 2));
        for (int i = 0; i < 3; i++) {
            BALL(m, V(i * 9 - 9, -1, 9.6), 3.6f - i * .6f);
        }
        m->bone = joint(flipped(body, side), V(18, 38, -2), V(-6, 0, -p->horns));
        coil(m, 4, 18, 8);
        insulator(m, 21, 4, 10);
        part(m, &COPPER);
        HORN(m, V(0, 40, 0), V(6, 54, 0), V(-4, 62, 4), 2.4, 1.4);
        BALL(m, V(-4, 62, 4), 4.4);
        tips[side > 0] = at(m->bone, V(-4, 62, 4));
    }
    m->bone = WORLD;
    for (int i = 0; p->death < .3f && i < 1 + 2 * p->charge; i++) {
        bolt(m, tips[0], tips[1], 1.2f, i);
    }
}

static void leg(Model *m, Vec hip, Vec foot, float slack)
{
    gait_check_reach(hip, foot, 52 + 84);
    Vec knee =
        bend(hip, foot, 52, 84,
             V(foot.x * .004f, 1 - .85f * slack, foot.z * .004f + slack * (foot.z > 30 ? -1 : 1)));
    m->bone = aim(hip, knee, V(0, 1, 0));
    part(m, &CAST_IRON);
    BALL(m, V(0, 0, 0), 10);
    LIMB(m, V(0, 0, 0), V(0, 52, 0), 5, 5);
    coil(m, 16, 38, 8.5);
    m->bone = aim(knee, foot, V(foot.x, 40, foot.z));
    part(m, &BRASS);
    CYL(m, V(-8, 0, 0), V(8, 0, 0), 8, 8, .bevel = 1.6);
    part(m, &PORCELAIN);
    BOX(m, V(0, 19, 4), V(8, 23, 7), .taper = -.3, .bevel = 3.6);
    BOX(m, V(0, 19, 4), V(20, 9, 20), .op = GROOVE, .k = 1);
    BOX(m, V(0, 19, 4), V(20, 3, 20), .rot = V(0, 0, 24), .op = PAINT, .m = &SUIT);
    HORN(m, V(0, 0, 7), V(0, -10, 10), V(0, -19, 6), 4.4, .4, .m = &STEEL);
    insulator(m, 43, 3, 8.4);
    part(m, glow_while(&ARC, 1 - slack * 3));
    TORUS(m, V(0, 59, 0), 4.6, 1.7);
    part(m, &COPPER);
    LIMB(m, V(0, 56, 0), V(0, 84, 0), 4.6, .8);
    m->bone = WORLD;
    part(m, &SUIT);
    HORN(m, add(hip, V(0, -8, 0)), add(mix(hip, knee, .6f), V(0, -36, 0)), mix(knee, foot, .3f), 2,
         2);
}

static void arcwalker(Model *m, const Pose *p)
{
    Frame body = joint(WORLD, p->body, p->rot);
    dynamo(m, body, p);
    brow(m, body, p);
    for (int i = 0; i < 6; i++) { /* two tripods take turns */
        int pair = i / 2;
        /* Each pair has a lane of its own, so that long strides can pass each other. */
        static const Vec RESTS[] = {{74, 1, 62}, {112, 1, -4}, {70, 1, -72}};
        float side = i % 2 * 2 - 1;
        Vec foot =
            V(side * RESTS[pair].x * (1 + .3f * p->death), 1, RESTS[pair].z * (1 - .3f * p->death));
        if (p->step > 0) {
            foot = add(foot, gait_footfall(GAIT, (int)p->step - 1 + (pair + i % 2) * 3).ankle);
        }
        leg(m, at(body, V(side * 33, -16, 18 - pair * 22)), foot, p->death * p->death);
    }
}

/* It fires; rears back to charge, which is also its wind-up; and flinches. */
static const Pose ACTIONS[] = {
    {{0, 76, -4}, {-2, 0, 0}, 44, 1},
    {{0, 84, -12}, {-8, 0, 0}, 40, .6},
    {{6, 60, -10}, {-12, -12, 14}, 50, .3},
};

static const Pose DEATH[] = {
    {{0, 84, -8}, {-16, 6, -8}, 46, .7, 0, 0},
    {{-6, 58, -2}, {2, 12, 16}, 30, .4, 0, .35},
    {{-8, 20, 2}, {12, 18, 24}, 62, .2, 0, .7},
    {{-8, 10, 2}, {-14, 20, 10}, 92, 0, 0, 1},
};

static void build(Model *m, char frame)
{
    Pose p;
    if (frame <= 'F') {
        float phase = progress(frame, 'A', 'G'), sway = sinf(phase * 2 * PI);
        p = (Pose){{3 * sway, 64 + 4 * sway * sway, 0}, {2, 0, 3 * sway}, 14, 0, frame - 'A' + 1};
    } else if (frame <= 'I') {
        p = ACTIONS[frame - 'G'];
    } else {
        POSE_ALONG(p, DEATH, progress(frame, 'J', 'P'));
    }
    arcwalker(m, &p);
    if (frame >= 'I' && p.death < .6f) {
        spark_burst(m, &ARC, add(p.body, V(0, 10, 30)), 70 + 60 * p.death, 26);
        for (int i = 0; i < 4; i++) {
            bolt(m, add(p.body, V(0, 10, 34)), on_ring(i * 50 - 75, 96, 90 * hash(i, frame, 0)), 1,
                 i);
        }
    }

    if (p.death > .6f) {
        blood_pool(m, &CHITIN, V(0, 0, 30), 60 * p.death);
    }
}

static const Blast BLASTS[] = {{'K', 'O', {4, 76, 36}, 54, .fall = 36}, {0}};

const Beast ARCWALKER = {build, 'J', 'P', .height = 110, .blasts = BLASTS};
