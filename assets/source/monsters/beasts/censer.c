/* A thurible of ribs and skulls that hangs from nothing, and opens to let wisps out. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/beast.h"

typedef struct {
    float swing; /* degrees, about the ring that it hangs from */
    float tilt;
    float open; /* 0..1: the ribs and the jaw */
    float fire;
    bool birth;
} Pose;

enum { RIBS = 10 };

static void rib(Model *m)
{
    part(m, &OLD_BONE);
    BALL(m, V(0, 0, 0), 4.2, .lump = .8);
    HORN(m, V(0, 0, 0), V(0, 30, 6), V(0, 42, -26), 3.4, 1.2, .k = 2);
    LIMB(m, V(0, 15, 1), V(0, 24, 9), 2, .3, .k = 1);
    LIMB(m, V(0, 29, -5), V(0, 39, -2), 1.7, .3, .k = 1);
}

static void face(Model *m, float open, bool lit)
{
    const int first_part = m->part_count;
    const Vec pivot = m->bone.o;
    Frame bone = m->bone;
    scowling_skull(m, V(0, 0, 0), 17, lit ? &ACID : NULL);
    part(m, &BRASS);
    TORUS(m, V(0, 14, 0), 14.4, 1.8);
    for (int i = -2; i <= 2; i++) {
        LIMB(m, on_ring(i * 30, 14.6, 14), on_ring(i * 30, 18, 27 - i * i * 1.5), 2, .3);
    }
    m->bone = joint(bone, V(0, -10, 0), V(14 + 38 * open, 0, 0));
    part(m, &OLD_BONE);
    HORN(m, V(0, -11, 18), V(12, -10, 16), V(13, 2, 0), 3.4, 2.4, .sym = true);
    fang_row(m, V(1.8, -9, 18), V(7, -9, 17), V(9.5, -7, 11), V(0, 6, 0), 4);
    m->bone = bone;
    if (lit) {
        part(m, &ACID);
        ELL(m, V(0, -17, 6), V(7, 4 + 6 * open, 5), .lump = 1);
    }
    model_enlarge(m, first_part, pivot, 1.18);
}

static void bowl(Model *m)
{
    part(m, &OLD_BONE);
    ELL(m, V(0, -4, 0), V(32, 27, 32), .rib = 1.6, .pitch = 5);
    BOX(m, V(0, 20, 0), V(40, 19, 40), .op = CUT, .m = &SOOT);
    part(m, &BRASS);
    TORUS(m, V(0, 0, 0), 36, 3);
    rivet_ring(m, 0, 39, 30, 1.3);
    TORUS(m, V(0, -24, 0), 23, 2);
    CYL(m, V(0, -40, 0), V(0, -28, 0), 4, 15, .rib = 1.2, .pitch = 4);
    LIMB(m, V(0, -40, 0), V(0, -54, 0), 4, .4);
}

/* An arm of bone that holds a little pot of fire out on a chain. */
static void bracket(Model *m, const Pose *p)
{
    Vec tip = V(0, 12 + 18 * p->open, 58 + 6 * p->open),
        pot = add(tip, V(p->swing * 1.2f, -36, 10 * p->open));
    part(m, &OLD_BONE);
    HORN(m, V(0, -4, 36), V(0, 26, 46), tip, 3.8, 2, .rib = 1.2, .pitch = 4);
    chain(m, &STEEL, tip, mix(tip, pot, .4f), add(pot, V(0, 6, 0)), 2.2);
    part(m, &BRASS);
    CYL(m, add(pot, V(0, 2, 0)), add(pot, V(0, 8, 0)), 7, 1.5);
    CYL(m, add(pot, V(0, -12, 0)), add(pot, V(0, -3, 0)), .6, 7);
    part(m, &ACID);
    BALL(m, pot, 5);
}

static void censer(Model *m, const Pose *p)
{
    Frame ring = joint(WORLD, V(0, 132, 0), V(p->tilt, 0, p->swing)),
          body = joint(ring, V(0, -62, 0), V(0, 0, 0));
    m->bone = ring;
    part(m, &BRASS);
    TORUS(m, V(0, 5, 0), 8, 2, .rot = V(90, 0, 0));
    CYL(m, V(0, -9, 0), V(0, -3, 0), 10, 3, .bevel = .6);
    m->bone = body;
    bowl(m);
    part(m, &ACID);
    ELL(m, V(0, 1, 0), V(27, 7, 27), .lump = 2);
    flame_tongues(m, &GREEN_FIREBALL, V(0, 12, 0), V(-p->swing * 2, 52 + 30 * p->fire, 0),
                  21 + 5 * p->fire);
    if (p->birth) { /* a wisp kindles in the fire, in its own colour */
        flame_tongues(m, &COLD_FLAME, V(0, 20 + 22 * p->open, 22), V(0, 34 + 44 * p->open, 18),
                      7 + 10 * p->open);
    }
    glow_light(m, V(0, 20, 0), V(.15, .45, .06), 60);
    for (int i = 0; i < RIBS; i++) {
        float angle = (i + .5f) * 360 / RIBS;
        m->bone = joint(body, on_ring(angle, 35, 3), V(74 * p->open, angle, 0));
        rib(m);
    }
    for (int i = 1; i < 9; i++) {
        m->bone = joint(body, on_ring(20 + i * 35.5f, 35, -12), V(16, 20 + i * 35.5f, 0));
        scowling_skull(m, V(0, 0, 0), 8.4, &ACID);
    }
    for (int i = 0; i < 4; i++) {
        m->bone = joint(body, V(0, 0, 0), V(0, (i < 2 ? 70 : 140) * (i % 2 * 2 - 1), 0));
        chain(m, &STEEL, V(0, 54, 7), V(0, 26, 18), V(0, 3, 33), 2.4);
        bracket(m, p);
    }
    m->bone = joint(body, V(0, -4, 32), V(4 - 16 * p->open, 0, 0));
    face(m, p->open, true);
}

/* Nothing may be left of it, so each piece burns away in the air. */
static void burst(Model *m, float time)
{
    Frame body = joint(WORLD, V(0, 70, 0), V(0, 0, 0));
    float left = lerp(1, .3f, ease(.3f, 1, time));
    for (int i = 0; i < RIBS; i++) {
        float angle = (i + .5f) * 360 / RIBS;
        int first_part = m->part_count;
        Vec piece = thrown(at(body, on_ring(angle, 35, 3)), on_ring(angle, 84, 24),
                           40 * hash(i, 1, 0) + 10, time);
        m->bone = joint(WORLD, piece, V(44 + 160 * time, angle, 60 * time));
        rib(m);
        model_enlarge(m, first_part, piece, left);
        first_part = m->part_count;
        piece = thrown(at(body, on_ring(angle + 18, 35, -12)), on_ring(angle + 18, 70, 14),
                       24 * hash(i, 2, 0), time);
        m->bone = joint(WORLD, piece, add(V(16, angle, 0), mul(scatter(i, 3), 120 * time)));
        scowling_skull(m, V(0, 0, 0), 8.4, NULL);
        model_enlarge(m, first_part, piece, left);
    }
    int first_part = m->part_count;
    m->bone = joint(WORLD, thrown(V(0, 66, 32), V(-14, 26, 52), 0, time), mul(V(-30, 0, 70), time));
    face(m, 1, time < .3f);
    m->bone = joint(WORLD, thrown(body.o, V(8, 26, 0), 0, time), mul(V(20, 0, -50), time));
    bowl(m);
    model_enlarge(m, first_part, m->bone.o, left);
}

/* Three of its swing, three of opening, the flinch, and the first of its death. */
static const Pose POSES[] = {
    {-5, 1, 0, 0},         {0, -2, .06, .1},    {5, 1, .02, 0},    {0, -3, .4, .2, true},
    {0, -6, .8, .1, true}, {0, -8, 1, 0, true}, {12, 10, .25, .2}, {-5, 5, .6, 1},
};

static void build(Model *m, char frame)
{
    if (frame > 'H') {
        burst(m, progress(frame, 'H', 'M'));
        return;
    }
    censer(m, &POSES[frame - 'A']);
    if (frame >= 'G') {
        spark_burst(m, &OLD_BONE, V(0, 4, 30), 50, 20);
    }
}

static const Blast BLASTS[] = {{'I', 'M', {0, 94, 10}, 54, BLAZE_GREEN, 20}, {0}};

const Beast CENSER = {build, 'H', 'M', .height = 80, .blasts = BLASTS};
