/* A four-legged, scythe-armed beast that is mostly mouth. */
#include "kit/fire.h"
#include "monsters/beasts/beast.h"

typedef struct {
    Vec body, body_rot, head_rot;
    float jaw;   /* degrees open */
    Vec wrist;   /* the scythe's joint, from the body */
    float blade; /* the scythe's pitch */
    float tail;  /* sideways swing */
    float step;  /* the frame of its gallop, from 1; 0 stands */
    float wound; /* above 0: how far, up to 1, its blood has flown */
    float death; /* 0 alive, 1 cold */
} Pose;

static const Gait GAIT = {4, 2, GROUND_PER_FRAME(10), 20, 1.3};

static void teeth(Model *m, int count, float width, float depth, float length)
{
    part(m, &BONE);
    for (int i = 0; i < count; i++) {
        float angle = (i + .5f) / count * 1.75f;
        float size = length * (i == 1 ? 1.6f : .65f + .45f * hash(i, count, 0));
        Vec root = V(width * sinf(angle), 0, 12 + depth * cosf(angle));
        LIMB(m, root, add(root, V(-.8 * sinf(angle), size, 1)), i == 1 ? 2.3 : 1.7, .3,
             .sym = true);
    }
}

static void head(Model *m, Frame neck, const Pose *p)
{
    m->bone = neck;
    part(m, &HIDE);
    ELL(m, V(0, 1, 4), V(16, 14, 13));
    ELL(m, V(0, 2.5, 15), V(13.5, 5, 14.5), .k = 3);
    ELL(m, V(0, -8, 16), V(11, 9, 14), .op = CUT, .k = 2, .m = &SOOT);
    part(m, &BONE); /* cranium, snout, cheeks, sockets, scowling brow */
    ELL(m, V(0, 11, 9), V(13, 8.5, 14));
    LIMB(m, V(0, 10, 16), V(0, 4.5, 27), 6, 4.2, .k = 4);
    ELL(m, V(10, 5.5, 16), V(4.5, 3.4, 8), .rot = V(0, -28, 0), .sym = true, .k = 2);
    ELL(m, V(8, 10, 21), V(5, 3.6, 5.5), .rot = V(0, 0, 26), .op = CUT, .k = 1, .sym = true,
        .m = &SOOT);
    LIMB(m, V(2.5, 11, 23.5), V(12, 17, 17), 1.7, 2.4, .sym = true, .k = 2.5, .lump = .6);
    LIMB(m, V(12, 17, 17), V(16, 25, 17), 2.2, .3, .sym = true, .k = 1);
    ELL(m, V(1.9, 5.5, 30.5), V(1.1, 2.3, 2.5), .rot = V(0, 0, 20), .op = CUT, .sym = true,
        .m = &SOOT);
    LIMB(m, V(0, 15, 19), V(0, 20, 3), 1.5, 2.5, .rib = 1, .pitch = 3.5, .k = 2);
    part(m, &CHITIN);
    HORN(m, V(11, 15, 8), V(34, 16, 2), V(27, 40, 14), 5, .4, .sym = true, .rib = .7, .pitch = 2.8);
    part(m, glow_while(&FIRE, 1 - p->death));
    ELL(m, V(7.6, 10, 19.3), V(3.6, 2.2, 2.6), .rot = V(0, 15, 26), .sym = true);
    ELL(m, V(0, -8, 9), V(6.5, 6.5, 4.5), .lump = .8);
    glow_light(m, V(0, -10, 17), mul(V(.8, .3, .03), 1 - p->death), p->jaw * .4f);
    teeth(m, 5, 12, 16, -7);
    m->bone = joint(neck, V(0, -6, 1), V(p->jaw, 0, 0));
    part(m, &HIDE);
    ELL(m, V(0, -3, 13), V(13, 6, 16));
    ELL(m, V(0, 3, 14), V(10.5, 6, 13), .op = CUT, .k = 1.5, .m = &SOOT);
    HORN(m, V(1, -4, 27.5), V(13, -4, 23), V(14.5, -1, 6), 2.8, 1.8, .sym = true, .m = &BONE,
         .lump = .6);
    LIMB(m, V(4, -6, 25), V(6, -14, 29), 2.2, .3, .sym = true, .m = &BONE, .k = 1);
    HORN(m, V(0, -1, 6), V(0, 3, 16), V(1, 0, 23), 4, 2, .m = &GORE);
    teeth(m, 4, 10.5, 14.5, 6);
}

static void trunk(Model *m, const Pose *p)
{
    Vec sting = mix(V(p->tail, 18, -66), V(34, -8, -62), p->death);
    part(m, &HIDE);
    ELL(m, V(0, 4, 2), V(21, 24, 22), .lump = .7);
    ELL(m, V(0, -8, -26), V(14, 14, 18), .k = 8, .rib = 1, .pitch = 5);
    ELL(m, V(17, 13, 6), V(10, 11, 11), .sym = true, .k = 3);
    LIMB(m, V(0, 8, 10), V(0, 8, 24), 14, 13, .k = 4, .rib = 1.2, .pitch = 4);
    ELL(m, V(0, -13, 12), V(11, 15, 11), .rib = 1.4, .pitch = 4.5, .k = 2, .m = &BELLY);
    HORN(m, V(0, -7, -38), V(0, -18, -66), sting, 9, 2.5, .rib = 1.2, .pitch = 4.5, .k = 1);
    part(m, p->death < .5f ? &FIRE : &BONE);
    Vec onward = unit(sub(sting, V(0, -18, -66)));
    HORN(m, sting, mad(sting, onward, 12), add(mad(sting, onward, 17), V(0, 0, 12)), 3.6, .3);
    for (int i = 0; i < 4; i++) {
        part(m, &BONE);
        HORN(m, V(18 - i, 4 - i * 5.5, -4), V(25 - i * 2.2, -2 - i * 6, 16 - i),
             V(7, -9 - i * 5.5, 22 - i * 1.4), 2, 1.1, .sym = true);
    }
    part(m, glow_while(&FIRE, 1 - p->death)); /* the fire in it shows between ribs and plates */
    for (int i = 0; i < 3; i++) {
        HORN(m, V(18 - i, 1 - i * 5.5, -2), V(23 - i * 2.2, -5 - i * 6, 13 - i),
             V(9, -11.5 - i * 5.5, 19.5 - i * 1.4), 1, 1.3, .sym = true);
        LIMB(m, V(15 + i * 4, 22 - i * 2, 13), V(17 + i * 4.4, 13 - i * 1.4, 17 - i * 1.6), .7, 1.2,
             .sym = true);
    }
    for (int i = 0; i < 5; i++) { /* back plates, each with spines */
        float y = 22 - i * i * 1.3, z = 10 - i * 11, width = 19 - i * 1.7, spine = 26 - i * 3;
        part(m, &CHITIN);
        ELL(m, V(0, y, z), V(width, 10, 10), .rot = V(-12 * i, 0, 0));
        part(m, &BONE);
        HORN(m, V(0, y + 8, z), V(0, y + spine * .9, z), V(0, y + spine + 4, z - 9), 3.4, .3);
        HORN(m, V(width * .65, y + 5, z), V(width * .95, y + spine * .6, z),
             V(width * 1.1, y + spine * .8, z - 8), 2.7, .3, .sym = true);
    }
}

static void leg(Model *m, Vec hip, Vec foot, Vec pole)
{
    Vec knee = bend(hip, foot, 29, 39, pole);
    float shin = len(sub(foot, knee));
    m->bone = aim(hip, knee, V(0, 1, 0));
    part(m, &HIDE); /* muscles blend only a little, so the creases survive */
    LIMB(m, V(0, 0, 0), V(0, 29, 0), 9, 5.2);
    ELL(m, V(3.5, 11, 3.5), V(7, 14, 7), .sym = true, .k = 1.2);
    ELL(m, V(0, 14, -4), V(5, 12, 5), .k = 1.2);
    m->bone = aim(knee, foot, pole);
    LIMB(m, V(0, 0, 0), V(0, shin - 3, 0), 6.5, 3.8, .k = 2);
    ELL(m, V(0, 11, -2), V(7, 12, 7), .k = 1.2);
    part(m, &CHITIN);
    for (int i = 0; i < 3; i++) {
        BOX(m, V(0, 4 + i * shin / 4, 4 - i), V(5.6 - i * .7, 7, 5.6 - i * .7),
            .rot = V(-12, 45, 0), .taper = -.35, .bevel = 1.6, .lump = .4);
    }
    HORN(m, V(0, 1, 3), V(0, -7, 7), V(0, -14, 5), 3, .3, .m = &BONE);
    m->bone = joint(WORLD, foot, V((foot.y - 5) * 2, foot.x * .6f, 0));
    part(m, &HIDE);
    ELL(m, V(0, 0, 1), V(6.5, 5, 6.5));
    for (int i = -1; i <= 1; i++) {
        HORN(m, V(i * 3.5, 0, 4), V(i * 7, 3, 11), V(i * 9, -5, 15), 3, .4, .m = &BONE);
    }
}

static void scythe(Model *m, Frame body, Vec grip, float blade)
{
    Vec shoulder = at(body, V(21, 15, 6)), wrist = at(body, grip),
        pole = dir_of(body, V(1, -.5, -.4));
    Vec elbow = bend(shoulder, wrist, 23, 25, pole);
    m->bone = WORLD;
    part(m, &HIDE);
    LIMB(m, shoulder, elbow, 7.5, 4);
    LIMB(m, elbow, wrist, 4.6, 3.4, .k = 1.5);
    m->bone = aim(shoulder, elbow, body.y);
    ELL(m, V(0, 10, 2.5), V(7, 10, 7), .k = 1.2);
    m->bone = aim(elbow, wrist, pole);
    ELL(m, V(0, 8, 1), V(6.2, 10, 6.2), .k = 1.2);
    HORN(m, V(0, 0, 1), V(0, -5, 5), V(0, -12, 6), 2.8, .3, .m = &BONE);
    m->bone = joint(body, grip, V(blade, (grip.x - 25) * 2.6f, 0));
    part(m, &CHITIN);
    LIMB(m, V(0, 0, -1), V(0, 2, 8), 5.2, 4.2, .rib = .9, .pitch = 3);
    part(m, &BONE);
    HORN(m, V(0, 3, 8), V(0, 5, 34), V(0, -32, 40), 4.2, .3);
    HORN(m, V(0, -1, 8), V(0, -1, 26), V(0, -26, 38), 3.2, .4, .k = 2);
    for (int i = 0; i < 3; i++) {
        LIMB(m, V(0, -2 - i * i, 14 + i * 5.5), V(0, -8 - i * i * 1.3, 11 + i * 5), 1.5, .3);
    }
}

static void ravener(Model *m, const Pose *p)
{
    Frame body = joint(WORLD, p->body, p->body_rot),
          ground = joint(WORLD, V(0, 0, 0), V(0, p->body_rot.y * p->death, 0));
    m->bone = body;
    trunk(m, p);
    if (p->wound > 0) {
        blood_splash(m, &GORE, V(0, -4, 20), 70, p->wound);
    }
    head(m, joint(body, V(0, 6, 24), p->head_rot), p);
    for (int side = -1; side <= 1; side += 2) {
        float spread = side * (1 + .35f * p->death);
        Vec front = V(36 * spread, 5, 14 + 4 * side), rear = V(24 * spread, 5, -34 - 4 * side);
        if (p->step > 0) { /* the feet land one after another, so that two are always down */
            int frame = (int)p->step + (side < 0);
            front = add(front, gait_footfall(GAIT, frame).ankle);
            rear = add(rear, gait_footfall(GAIT, frame + 2).ankle);
        }
        scythe(m, flipped(body, side), p->wrist, p->blade);
        leg(m, at(body, V(16 * side, -10, 0)), at(ground, front), V(side, .6, .3));
        leg(m, at(body, V(11 * side, -10, -28)), at(ground, rear),
            V(side, .6 - .5 * p->death, -.5));
    }
    if (p->death > .5f) {
        blood_pool(m, &GORE, V(0, 0, 16), 75 * p->death - 25);
    }
}

/* It gathers, drives off its hind feet, reaches, and comes down on its forefeet. */
static const Pose GALLOP[] = {
    {{-1, 53, -2}, {-10, -3, -2}, {14, 3, 2}, 38, {44, 34, 10}, 2, 8, 1},
    {{-2, 60, 0}, {-21, -2, -3}, {24, 2, 3}, 48, {42, 36, 14}, 4, 12, 2},
    {{1, 59, 2}, {-12, 3, 2}, {15, -3, -2}, 42, {43, 38, 12}, -2, -8, 3},
    {{2, 52, 0}, {0, 2, 3}, {4, -2, -3}, 32, {46, 34, 8}, 2, -12, 4},
};

/* Rears, spreads its scythes, strikes; then the flinch. */
static const Pose ACTIONS[] = {
    {{0, 60, -6}, {-21, 3, 2}, {24, -3, -4}, 42, {50, 40, 18}, -6, 6},
    {{0, 64, -8}, {-30, 6, 5}, {30, -6, -9}, 58, {42, 54, 18}, -20, -8},
    {{0, 48, 12}, {8, -4, -3}, {-2, 4, 6}, 10, {27, 8, 48}, 24, 10},
    {{-3, 56, -9}, {-20, -12, -10}, {-8, -22, 14}, 46, {48, 22, 18}, -12, 14, 0, .2},
};

static const Pose DEATH[] = {
    {{0, 62, -8}, {-32, -6, -6}, {-10, -14, 8}, 60, {48, 42, 14}, -30, 8, 0, .15, 0},
    {{2, 56, -8}, {-22, -16, 10}, {-6, 8, 16}, 54, {52, 30, 18}, -14, 12, 0, .6, .2},
    {{5, 42, -6}, {-4, -28, 18}, {0, 16, 22}, 46, {52, 22, 22}, -8, 12, 0, .95, .4},
    {{7, 25, -6}, {10, -38, 22}, {-6, 12, 24}, 34, {50, 24, 24}, -14, 12, 0, 0, .6},
    {{8, 11, -6}, {4, -44, 18}, {-14, 10, 24}, 40, {50, 16, 26}, -14, 12, 0, 0, .8},
    {{8, 6, -6}, {0, -46, 18}, {-6, 10, 24}, 30, {50, 2, 26}, -5, 12, 0, 0, 1},
};

static void build(Model *m, char frame)
{
    if (frame <= 'D') {
        ravener(m, &GALLOP[frame - 'A']);
    } else {
        ravener(m, frame >= 'I' ? &DEATH[frame - 'I'] : &ACTIONS[frame - 'E']);
    }
}

const Beast RAVENER = {build, 'I', 'N', .height = 100};
