/* The Ossuary's gravedigger: hooded bones under a coffin, with a pick and a bell of green fire. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/biped.h"

static const Material SHROUD = {
    {0x040a0c, 0x163630, 0x40745c, 0x9cc49c}, 0, 1, 0, 0, .4, .15, .5, &SUIT};
static const Material LINING = {
    {0x020606, 0x0c1c1c, 0x1e3c34, 0x50745c}, 0, 1, 0, 0, .5, .3, .5, &SUIT};
static const Material LINEN = {
    {0x10100c, 0x5c5840, 0xb4ac84, 0xf0ecc8}, 0, 1, 0, 0, .5, .2, .5, &LINING};
static const Material VERDIGRIS = {
    {0x061210, 0x1c5044, 0x4c9c80, 0xb8e8c8}, .2, 14, .1, 0, .4, .2, .6};
static const Material BRONZE = {
    {0x100904, 0x4c3414, 0xa07c34, 0xf4e0a0}, .6, 24, .5, 0, .6, .08, .6, &VERDIGRIS};
static const BipedBuild BUILD = {10, 24, 38, {0, 44, 12}, 34, 35, 27, 27};

static const Gait GAIT = {4, 3, GROUND_PER_FRAME(8), 12, .ball = 14};

static void coffin(Model *m, bool lit)
{
    part(m, &WOOD);
    BOX(m, V(0, -14, 0), V(17, 32, 7), .taper = .24, .bevel = 1.4);
    BOX(m, V(0, 30, 0), V(16.5, 12, 7), .taper = -.27, .bevel = 1.4);
    BOX(m, V(0, 0, 0), V(4, 60, 20), .op = GROOVE, .k = .9);
    BOX(m, V(0, 0, 0), V(11.5, 60, 20), .op = GROOVE, .k = .9);
    part(m, &CAST_IRON);
    BOX(m, V(0, 18, 0), V(22, 2.2, 9.6), .bevel = .8);
    BOX(m, V(0, -28, 0), V(16.2, 2, 7.2), .bevel = .8);
    BOX(m, V(0, 41, 0), V(13.4, 2, 6.2), .bevel = .8);
    for (int i = 0; i < 4; i++) { /* candles */
        float x = i < 2 ? i * 14 - 7 : i * 42 - 105, base = i < 2 ? 42 : 20,
              top = base + (i < 2 ? 7 + i * 3 : 13);
        part(m, &OLD_BONE);
        CYL(m, V(x, base, 2), V(x, top, 2), 2.8, 2.3, .lump = .5);
        LIMB(m, V(x + 1, base + 3, 5), V(x + 1, base - 7, 7), 1.4, .8, .k = 1);
        if (lit) {
            part(m, &ACID);
            LIMB(m, V(x, top + 3, 2), V(x + 3 * hash(i, m->flicker, 1) - 1.5, top + 10, 1), 2.4,
                 .4);
        }
    }
    rivets(m, &BRONZE, V(-18, 18, -9.6), V(18, 18, -9.6), 7, 1.2);
    TORUS(m, V(0, -2, -8), 8, 1.4, .rot = V(90, 0, 0));
    TORUS(m, V(0, 31, 7), 5, 1.2, .rot = V(90, 0, 0));
    Frame bone = m->bone;
    m->bone = joint(bone, V(0, -1, -7), V(0, 180, 0));
    scowling_skull(m, V(0, 0, 0), 5.5, NULL);
    m->bone = bone;
}

static void head(Model *m, const BipedPose *p)
{
    const int first_part = m->part_count;
    const Vec pivot = m->bone.o;
    part(m, &SHROUD);
    ELL(m, V(0, 5, 0), V(14, 16, 14));
    HORN(m, V(0, 12, 2), V(0, 24, 2), V(0, 27, -8), 9, 1.5, .k = 3);
    HORN(m, V(0, 18, 14), V(14, 10, 11), V(10, -11, 9), 1.8, 2.4, .sym = true, .k = 2);
    ELL(m, V(0, 1, 11), V(10.5, 14, 13), .op = CUT, .m = &SOOT);
    scowling_skull(m, V(0, 3, 8), 9.2, p->death < .5f ? &ACID : NULL);
    Frame bone = m->bone;
    m->bone = joint(bone, V(0, -3.5, 7.5), V(22 + 26 * p->jaw, 0, 0));
    part(m, &OLD_BONE);
    HORN(m, V(0, -4, 10), V(6, -4, 8), V(6.4, 1, 0), 1.9, 1.2, .sym = true);
    fang_row(m, V(1, -3, 10), V(3, -3, 9.6), V(4.4, -2.6, 7), V(0, 3.4, 0), 3);
    glow_light(m, V(0, -4, 16), mul(V(.1, .3, .04), 1 - p->death), 26);
    model_enlarge(m, first_part, pivot, 1.2);
}

static void chest(Model *m, const BipedPose *p)
{
    part(m, &SHROUD);
    ELL(m, V(0, 26, -2), V(20, 20, 13));
    LIMB(m, V(0, -2, 0), V(0, 16, -1), 12, 13, .k = 4);
    ELL(m, V(0, 22, 12), V(11.5, 18, 11), .op = CUT, .m = &SOOT);
    HORN(m, V(14, 38, 6), V(15, 20, 12), V(5, 0, 11), 3, 2.2, .sym = true, .k = 1);
    part(m, p->death < .5f ? &ACID : &SOOT);
    ELL(m, V(0, 22, 4), V(6, 9, 4), .lump = 1.4);
    part(m, &OLD_BONE);
    LIMB(m, V(0, 34, 13), V(0, 20, 14), 2, 1.2);
    for (int i = 0; i < 5; i++) {
        HORN(m, V(12.5 - i * .5, 32 - i * 4.2, 6), V(10, 28 - i * 4.8, 14),
             V(1 + i * i * .25, 32 - i * 4.6, 13), 1.5, 1.1, .sym = true);
    }
    part(m, &LINEN); /* a winding sheet for a cape, torn at the hem */
    ELL(m, V(0, 27, -1), V(36, 21, 19), .lump = .5);
    BOX(m, V(0, 45, 0), V(50, 20, 50), .op = CLIP);
    for (int i = 0; i < 12; i++) {
        float angle = 40 + i * 25.5f;
        Vec hem = on_ring(angle, 1, 0);
        LIMB(m, V(hem.x * 22, 42, hem.z * 10), V(hem.x * 35, 27, hem.z * 18), 1, 1.6, .k = 2.4);
        BOX(m, V(hem.x * 34, 25, hem.z * 18), V(3.4, 4 + 6 * hash(i, 4, 0), 7), .taper = -.9,
            .rot = V(0, angle, 0), .op = CUT, .m = &LINING);
    }
    ELL(m, V(0, 22, 14), V(15, 24, 16), .op = CUT, .m = &LINING);
    chain(m, &STEEL, V(17, 45, 4), V(14, 20, 24), V(-14, 2, 8), 2.4);
    if (p->wound > 1) {
        spark_burst(m, &ACID, V(0, 22, 14), p->wound, 20);
        spark_burst(m, &OLD_BONE, V(2, 26, 14), p->wound * .8f, 12);
    }
}

/* Folds hang from the belt, and the knees and heels push them aside. */
static void skirt(Model *m, const Biped *b, const BipedPose *p)
{
    enum { FOLDS = 18 };
    for (int i = 0; i < FOLDS; i++) {
        float angle = (i + .5f) * 360 / FOLDS;
        int leg = angle < 180;
        Vec belt = at(b->hips, on_ring(angle, 10, 4)), out = on_ring(angle + p->hips_rot.y, 1, 0);
        Vec knee = mix(b->shin[leg].o, b->shin[!leg].o, .45f * out.z * out.z);
        Vec heel = mix(b->foot[leg].o, b->foot[!leg].o, .25f + .25f * out.z * out.z);
        Vec via = mad(knee, out, 7 + out.z * out.z * (out.z < 0 ? 20 : 8)),
            hem = mad(V(lerp(knee.x, heel.x, .6f), heel.y,
                        lerp(knee.z, heel.z, lerp(.45f - .3f * out.z, .6f, p->death))),
                      out, 19 + 6 * p->death);
        hem.y += (1 - p->death) * (12 * hash(i, 5, 0) + 30 * hi(out.z - .6f, 0) - 5);
        m->bone = WORLD;
        part(m, i % 3 ? &SHROUD : &LINING);
        LIMB(m, belt, via, 4.2, 3.6 + i % 2, .lump = .5);
        m->bone = aim(via, hem, out);
        float half = len(sub(hem, via)) / 2;
        BOX(m, V(0, half * .5, 0), V(5, half * .7, 2), .taper = .15, .bevel = 1.4, .lump = .7,
            .k = 3, .rot = V(0, 20, 0));
        BOX(m, V(0, half * 1.55, 0), V(3.2, half * .5, 1.2), .taper = -.8, .lump = .7, .k = 2,
            .rot = V(0, 20, 0));
    }
    m->bone = b->hips;
    part(m, &LEATHER);
    TORUS(m, V(0, 5, 0), 14, 2, .lump = .6);
    HORN(m, V(3, 4, 15), V(4, -8, 22), V(2, -24, 24), 1.6, 1.4, .rib = .7, .pitch = 2.5);
    scowling_skull(m, V(-9, -3, 16), 4.6, NULL);
    scowling_skull(m, V(14, -5, 12), 4.2, NULL);
}

static void leg(Model *m, const Biped *b, int i)
{
    m->bone = b->shin[i];
    part(m, &OLD_BONE);
    LIMB(m, V(-1, 14, 0), V(-1, 34, 0), 2.4, 2.6);
    LIMB(m, V(3, 14, -1), V(2.6, 34, -1), 1.6, 1.6);
    m->bone = b->foot[i];
    ELL(m, V(0, -1, 0), V(4.6, 4.4, 6), .lump = .8);
    for (int toe = 0; toe < 4; toe++) {
        HORN(m, V(toe * 2 - 3, -1, 3), V(toe * 3 - 4.5, 0, 11), V(toe * 4 - 6, -5, 17), 1.7, .8,
             .rib = .6, .pitch = 3);
    }
}

static void bell(Model *m, const BipedPose *p)
{
    part(m, &BRONZE);
    LIMB(m, V(0, 4, 0), V(0, 16, 0), 1.8, 2.4);
    LIMB(m, V(0, 21, 0), V(0, 29, 0), 7.5, 9, .k = 2);
    CYL(m, V(0, 29, 0), V(0, 38, 0), 8.5, 13.5, .k = 1, .bevel = .8);
    TORUS(m, V(0, 24, 0), 8, .9);
    TORUS(m, V(0, 37, 0), 13, 1.3);
    CYL(m, V(0, 28, 0), V(0, 40, 0), 6, 12.4, .op = CUT, .m = &SOOT);
    if (p->death < .5f) {
        part(m, &ACID);
        ELL(m, V(0, 36, 0), V(8, 5, 8), .lump = 1.2);
    }
    if (p->fire > 0) {
        m->bone = joint(WORLD, at(m->bone, V(0, 44, 0)), V(0, 0, 0));
        flame_tongues(m, &GREEN_FIREBALL, V(0, 0, 0), V(0, 32 * p->fire, 0), 18 * p->fire);
        glow_light(m, V(0, 0, 10), V(.2, .7, .1), 90 * p->fire);
    }
}

static void pick(Model *m)
{
    part(m, &WOOD);
    LIMB(m, V(0, 0, -34), V(0, 0, 44), 2, 2.3);
    part(m, &STEEL);
    BOX(m, V(0, 0, 40), V(3.6, 4.6, 4.6), .bevel = 1.2);
    HORN(m, V(0, 2, 40), V(0, 18, 41), V(0, 32, 29), 3.8, .4);
    HORN(m, V(0, -2, 40), V(0, -12, 41), V(0, -22, 34), 3.6, .8);
}

static void arm(Model *m, const Biped *b, int i, const BipedPose *p)
{
    m->bone = b->upper_arm[i];
    part(m, &SHROUD);
    LIMB(m, V(0, 2, 0), V(0, 26, 0), 7, 6, .rib = .8, .pitch = 7, .lump = .7);
    m->bone = b->forearm[i];
    CYL(m, V(0, 0, 0), V(0, 14, 1), 6, 9, .k = 2, .lump = .8);
    for (int rag = 0; rag < 6; rag++) {
        LIMB(m, on_ring(rag * 60, 6, 11), on_ring(rag * 60, 9, 19 + rag % 3 * 3), 3, .5);
    }
    part(m, &OLD_BONE);
    LIMB(m, V(1.7, 10, 0), V(1.7, 27, 0), 1.7, 1.9, .sym = true);
    m->bone = b->hand[i];
    clawed_hand(m, &OLD_BONE, &OLD_BONE, 5, 1);
    if (i == 0) {
        m->bone = tossed(m->bone, joint(WORLD, V(-30, 6, 30), V(0, 30, 82)), 0,
                         ease(.15f, .85f, p->death));
        bell(m, p);
    } else {
        Vec grip = at(b->hand[i], V(0, 8, -3));
        Vec haft = V(.3, 1, .1);
        m->bone = joint(aim(grip, add(grip, haft), V(-1, 0, .35)), V(0, 0, 0), V(-90, 0, 0));
        m->bone = tossed(m->bone, joint(WORLD, V(26, 3, 36), V(0, 76, -86)), 0,
                         ease(.15f, .85f, p->death));
        pick(m);
    }
}

/* Hips, and the turns of hips, chest and head; then feet, hands, jaw, fire, wound and death. */
// clang-format off
static const BipedPose STANCE =
    {{0, 66, -3}, {0, 0, 0}, {14, 0, 0}, {-10, 0, 0},
     {{-13, 6, 0}, {13, 6, 0}}, {{-37, 64, 10}, {42, 72, 12}}, .1};

/* Lifts the bell, holds it high, and swings the fire out of it; then the flinch. */
static const BipedPose ACTIONS[] = {
    {{0, 63, -4}, {0, -10, 0}, {8, -12, 0}, {-6, 18, 0},
     {{-17, 6, -14}, {16, 6, 14}}, {{-56, 108, 10}, {38, 78, 24}}, .5, .6},
    {{0, 66, -6}, {0, -12, 0}, {-4, -12, -8}, {2, 22, 4},
     {{-17, 6, -14}, {16, 6, 14}}, {{-46, 138, -12}, {50, 90, 18}}, 1, 1},
    {{0, 60, 5}, {0, 12, 0}, {24, 16, 4}, {-22, -24, 0},
     {{-17, 6, -14}, {16, 6, 14}}, {{-16, 86, 68}, {44, 72, -6}}, 1, .45},
    {{2, 64, -7}, {0, 8, 0}, {-10, 10, 8}, {-18, -18, 10},
     {{-15, 6, -8}, {15, 6, 8}}, {{-54, 78, 8}, {44, 96, 14}}, 1, 0, 36},
};

/* It drops to its knees, and its own coffin comes down on it. */
static const BipedPose DEATH[] = {
    {{0, 65, -5}, {0, 0, 0}, {-14, -6, -6}, {-26, 10, 0},
     {{-15, 6, -8}, {15, 6, 8}}, {{-58, 96, 6}, {54, 100, 6}}, 1, 0, 46, 0},
    {{-4, 36, -10}, {0, 18, 0}, {14, 6, -8}, {-6, 0, -12},
     {{-20, 6, -24}, {10, 6, -20}}, {{-42, 44, 16}, {44, 46, 6}}, .8, 0, 0, .35},
    {{-14, 16, -14}, {24, 36, 0}, {30, 4, 0}, {-40, -10, -14},
     {{-38, 5, -32}, {-12, 5, -44}}, {{-22, 16, 40}, {52, 14, -4}}, .6, 0, 0, .7},
    {{-22, 5, -14}, {70, 42, 0}, {16, 0, 0}, {-96, -30, -34},
     {{-66, 4, -36}, {-44, 4, -58}}, {{-28, 7, 40}, {44, 9, -22}}, .7, 0, 0, 1},
};
// clang-format on

static void build(Model *m, char frame)
{
    BipedPose p;
    if (frame <= 'D') {
        p = biped_walk(&BUILD, STANCE, GAIT, frame - 'A', 8);
    } else if (frame <= 'H') {
        p = ACTIONS[frame - 'E'];
    } else {
        POSE_ALONG(p, DEATH, progress(frame, 'I', 'O'));
    }
    Biped b = biped_bones(&BUILD, &p);
    skirt(m, &b, &p);
    m->bone = b.chest;
    chest(m, &p);
    m->bone = joint(b.chest, V(0, 33 - 24 * p.death, -22 + 6 * p.death), V(-6, 0, 8 * p.death));
    coffin(m, p.death < .3f);
    m->bone = b.head;
    head(m, &p);
    for (int i = 0; i < 2; i++) {
        leg(m, &b, i);
        arm(m, &b, i, &p);
    }
    if (p.death > .6f) { /* bones rattle out of the coffin */
        for (int i = 0; i < 3; i++) {
            Vec rest = V(i * 30 - 38, 5, 40 - i * i * 2);
            m->bone = joint(WORLD, thrown(V(0, 40, 6), rest, 8, (p.death - .5f) * 2),
                            mul(scatter(i, 1), 34));
            scowling_skull(m, V(0, 0, 0), 6.4, NULL);
        }
    }
}

static const Blast BLASTS[] = {{'I', 'L', {0, 90, 20}, 26, BLAZE_GREEN, 20}, {0}};

const Beast SEXTON = {build, 'I', 'O', .height = 120, .one_handed = true, .blasts = BLASTS};
