/* A miner's lantern that has grown jaws, and flies on its own cold flame. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/beast.h"

static const Material COLD_FIRE = {{0x1838b0, 0x3090f8, 0x9cecff, 0xffffff}, .glow = true};

typedef struct {
    Vec centre, rot;
    float jaw;  /* degrees open */
    Vec wing;   /* the tip of a wing of flame */
    Vec trail;  /* where its flame and chain are blown */
    float ruin; /* how far its pieces have flown */
} Pose;

static void hood(Model *m, bool lit)
{
    part(m, &CAST_IRON);
    CYL(m, V(0, 17, 0), V(0, 27, 0), 21, 7, .bevel = .6);
    CYL(m, V(0, 26, 0), V(0, 33, 0), 5.5, 5, .rib = .8, .pitch = 2.5);
    CYL(m, V(0, 33, 0), V(0, 36, 0), 8, 3);
    part(m, &BRASS);
    TORUS(m, V(0, 42, 0), 7, 1.4, .rot = V(90, 0, 0));
    for (int i = 0; i < 6; i++) {
        float angle = 30 + i * 60;
        HORN(m, on_ring(angle, 7, 28), on_ring(angle, 26, 12), on_ring(angle, 28, 25), 1.6, .6);
    }

    part(m, &CAST_IRON); /* the case, with a scowl cut in it */
    CYL(m, V(0, 0, 0), V(0, 17, 0), 16, 18, .bevel = .8);
    ELL(m, V(8, 9, 15), V(7, 4.2, 9), .rot = V(0, 20, 27), .op = CUT, .m = &SOOT, .sym = true);
    for (int i = 0; i < 3; i++) {
        BOX(m, on_ring(80 + i * 40, 17, 9), V(3.6, 5, 5), .rot = V(0, 80 + i * 40, 0), .op = CUT,
            .m = &SOOT, .sym = true);
    }
    part(m, &BRASS);
    HORN(m, V(0, 7, 18), V(8, 13, 18), V(15, 17, 12), 1.4, 1.8, .sym = true);
    LIMB(m, V(0, 16, 18), V(0, 2, 17.5), 1.2, 1.8);
    TORUS(m, V(0, .6, 0), 16.4, 1.4);
    part(m, &SUIT);
    fang_row(m, V(3, 0, 16.5), V(15, 0, 15), V(16, 0, 0), V(0, -10, 0), 4);
    if (lit) {
        part(m, &COLD_FIRE);
        CYL(m, V(0, 2, 0), V(0, 15, 0), 14, 15);
    }
}

static void jaw(Model *m)
{
    part(m, &CAST_IRON);
    CYL(m, V(0, -8, 0), V(0, 0, 0), 11, 16.5, .bevel = 1);
    CYL(m, V(0, -3, 0), V(0, 2, 0), 11, 15, .op = CUT, .m = &SOOT);
    part(m, &BRASS);
    TORUS(m, V(0, 0, 0), 16.4, 1.5);
    rivet_ring(m, -4, 14, 12, 1.1);
    CYL(m, V(0, -15, 0), V(0, -8, 0), 2, 9, .rib = .7, .pitch = 2.5);
    part(m, &SUIT);
    fang_row(m, V(0, 0, 16), V(14, 0, 16), V(16, 0, 3), V(0, 8, 1), 4);
}

static void flames(Model *m, const Pose *p)
{
    part(m, &COLD_FIRE);
    ELL(m, V(0, -6, -2), V(13.5, 9, 10), .lump = 1.5);
    glow_light(m, V(0, -4, 26), V(.05, .15, .3), 30);
    flame_tongues(m, &COLD_FLAME, V(0, 24, -12), add(V(0, 60, -14), p->trail), 13);
    Frame body = m->bone;
    for (int side = -1; side <= 1; side += 2) {
        m->bone = flipped(body, side);
        for (int i = 0; i < 3; i++) {
            Vec tip = add(p->wing, V(-i * 4, -i * 14, 0));
            flame_tongues(m, &COLD_FLAME, V(19 + i, 9 - i * 4, -6), tip, 8 - i);
        }
    }
    m->bone = body;
}

static const Pose POSES[] = {
    {{0, 74, 0}, {4, 0, 3}, 20, {50, 38, -30}, {4, -4, -18}},
    {{0, 77, 0}, {4, 0, -3}, 30, {54, 10, -28}, {-4, -4, -22}},
    {{0, 76, 0}, {-18, 0, 0}, 46, {48, 56, -26}, {0, 0, -26}},
    {{0, 74, 4}, {-10, 0, 0}, 36, {38, 30, -52}, {0, -22, -46}},
    {{0, 78, -4}, {-22, 18, 18}, 36, {40, 20, 6}, {10, -14, 8}},
    {{0, 78, -4}, {-24, -10, -12}, 48, {46, 44, 0}, {-6, -4, 4}},
};

static void burst(Model *m, float time)
{
    Vec centre = V(0, 76, 0);
    float left = lerp(1, .3f, ease(.3f, 1, time)); /* nothing may be left, so it melts away */
    m->bone = joint(WORLD, thrown(centre, V(-36, 56, -10), 16, time),
                    add(V(-24, -10, -12), mul(V(-60, 0, 130), time)));
    hood(m, time < .3f);
    model_enlarge(m, 0, m->bone.o, left);
    int first_part = m->part_count;
    m->bone = joint(WORLD, thrown(V(0, 62, 0), V(26, 26, 8), 0, time),
                    add(V(30, 0, 0), mul(V(40, 0, -110), time)));
    jaw(m);
    model_enlarge(m, first_part, m->bone.o, left);
    m->bone = WORLD;
    spark_burst(m, &BRASS, V(3, 70 - 30 * time * time, 0), 26 + 36 * time, 14);
}

static void build(Model *m, char frame)
{
    if (frame > 'F') {
        burst(m, progress(frame, 'F', 'K'));
        return;
    }
    const Pose *p = &POSES[frame - 'A'];
    Frame body = joint(WORLD, p->centre, p->rot);
    m->bone = body;
    hood(m, true);
    flames(m, p);
    if (frame >= 'E') {
        spark_burst(m, &COLD_FIRE, V(0, 0, 10), 44, 18);
    }
    m->bone = joint(joint(body, V(0, -7, -14), V(p->jaw, 0, 0)), V(0, 0, 14), V(0, 0, 0));
    jaw(m);
    part(m, &COLD_FIRE);
    ELL(m, V(0, -3, -2), V(9, 2.5, 9), .lump = 1);
    Vec hook = at(m->bone, V(0, -15, 0)),
        end = add(hook, V(p->trail.x * 2, -22 - p->trail.z * .3f, p->trail.z * .6f - 4));
    m->bone = WORLD;
    chain(m, &STEEL, hook, add(hook, V(0, -12, 0)), end, 3);
    HORN(m, end, add(end, V(-2, -16, 0)), add(end, V(8, -5, 0)), 2, .6, .m = &COLD_FIRE);
}

static const Blast BLASTS[] = {{'G', 'K', {0, 74, 10}, 42, BLAZE_BLUE}, {0}};

const Beast WISP = {build, 'F', 'K', .height = 90, .blasts = BLASTS};
