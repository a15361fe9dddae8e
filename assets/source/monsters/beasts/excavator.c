/* The machine that broke through, and the flesh that moved into it: a bucket wheel on tracks,
 * which claws itself along with two digging arms and fires from its rock drills. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/beast.h"

static const Material FLOODLIGHT = {{0xa04c08, 0xf09c28, 0xffdc80, 0xfffff0}, .glow = true};
static const Material OCHRE = {
    {0x120804, 0x583608, 0xb88414, 0xf4d468}, .3, 20, .15, 1.05, .62, .12, .4, &RUSTY_IRON};

static const Material SHOE_PAINT = {
    {0x201004, 0x7c500c, 0xd09c1c, 0xf8e078}, .2, 20, 0, 0, .5, .1, .4};
static const Material BURNT = {
    {0x060404, 0x281c10, 0x604820, 0xa88c50}, .15, 12, .1, .9, .8, .2, .4, &SOOT, .veins = .05};

typedef struct {
    Vec hull, rot;
    Vec bucket; /* the wrist of the arm at +x, in the world */
    float jaw;  /* degrees open */
    float fire; /* the drills are levelled above 0, and firing at 1 */
    float step; /* the frame of its walk, from 1; 0 stands */
    float death;
    float burning; /* 1 in an elder's second phase, when its arms leave the floor */
} Pose;

static const Gait GAIT = {6, 3, GROUND_PER_FRAME(12), 48, .5};

static void stripes(Model *m, Vec centre, Vec half, int count)
{
    part(m, &OCHRE);
    BOX(m, centre, half, .bevel = 2);
    for (int i = 0; i < count; i++) {
        Vec stripe = add(centre, V(half.x * ((2 * i + 1.f) / count - 1), 0, 0));
        BOX(m, stripe, V(half.x / count * .38f, half.y * 2, half.z + 2), .rot = V(0, 0, 35),
            .op = PAINT, .m = &SUIT);
    }
}

/* It runs three shoes a frame, which alone would look still, so three in every nine are painted. */
static void track(Model *m, Frame side, float step, float life)
{
    enum { SHOES = 27, SHOES_PER_FRAME = 3 };
    const float radius = 28, turn = PI * radius, travel = step * SHOES_PER_FRAME;
    const float straight = GAIT.ground / SHOES_PER_FRAME * SHOES / 2 - turn;
    const Vec crank = V(34, 15 * cosf(step * 2 * PI / 3), 15 * sinf(step * 2 * PI / 3));
    for (int i = 0; i < SHOES; i++) { /* forward along the top, back along the floor */
        float along = fmodf((i + travel) / SHOES * 2, 1) * (straight + turn);
        float facing = fmodf(i + travel, SHOES) * 2 < SHOES ? 0 : 180;
        Frame run = joint(side, V(0, radius + 6, 0), V(facing, 0, 0));
        m->bone = joint(run, V(0, 0, lo(along, straight) - straight / 2),
                        V(hi(along - straight, 0) / turn * 180, 0, 0));
        part(m, i % 9 < 3 ? &SHOE_PAINT : &CAST_IRON);
        BOX(m, V(0, radius, 0), V(31, 3, 8), .bevel = 1.5);
        BOX(m, V(0, radius + 4, 0), V(29, 3, 2.4), .bevel = 1,
            .m = i % 9 < 3 ? &SHOE_PAINT : &STEEL);
    }
    for (int i = 0; i < 4; i++) {
        m->bone = joint(
            joint(side, V(0, radius + 6, i * straight / 3 - straight / 2), V(step * 120, 0, 0)),
            V(0, 0, 0), V(0, 0, -90));
        part(m, &RUSTY_IRON);
        CYL(m, V(0, -26, 0), V(0, 26, 0), 24, 24, .bevel = 2);
        TORUS(m, V(0, 27, 0), 16, 6, .op = CUT);
        part(m, &BRASS);
        rivet_ring(m, 23, 16, 5, 3.4);
        CYL(m, V(0, 24, 0), V(0, 31, 0), 8, 6, .bevel = 1.5);
    }
    m->bone = joint(side, add(crank, V(0, radius + 6, 0)), V(0, 0, 0));
    part(m, &STEEL); /* the coupling rod */
    BOX(m, V(0, 0, 0), V(2, 4.4, straight / 2 + 8), .bevel = 1.5);
    rivets(m, &BRASS, V(1, 0, -straight / 2), V(1, 0, straight / 2), 4, 5.4);
    m->bone = joint(side, V(0, -3, 0), V(0, 0, 0));
    part(m, &OCHRE);
    BOX(m, V(0, 79, -4), V(35, 5, 90), .bevel = 3);
    BOX(m, V(0, 79, -4), V(50, 20, 30), .op = GROOVE, .k = 1.6);
    rivet_row(m, V(35, 79, -84), V(35, 79, 76), 10, 2.4);
    m->bone = joint(side, V(0, 69, 96), V(32, 0, 0));
    stripes(m, V(0, 0, 0), V(35, 4, 17), 4);
    m->bone = joint(side, V(22, 90, 84), V(0, 0, 0));
    part(m, &GUNMETAL);
    CYL(m, V(0, 0, -12), V(0, 0, 4), 8, 12, .bevel = 1.5);
    TORUS(m, V(0, 0, 5), 11.5, 1.8, .rot = V(90, 0, 0), .m = &BRASS);
    part(m, glow_while(&FLOODLIGHT, life));
    ELL(m, V(0, 0, 4), V(10, 10, 7));
}

static void bucket(Model *m, float size)
{
    part(m, &RUSTY_IRON);
    BOX(m, V(0, size, 0), V(size, size, size * .75), .bevel = size * .35, .taper = .15);
    BOX(m, V(0, size * 1.3, -size * .4), V(size * .88, size, size * .85), .bevel = size * .2,
        .op = CUT, .m = &CAST_IRON);
    BOX(m, V(size * .5, size, size * .78), V(size * .09, size * .8, size * .08), .sym = true,
        .m = &CAST_IRON);
    part(m, &STEEL);
    for (int i = 0; i < 4; i++) {
        float x = size * (i * .6f - .9f);
        HORN(m, V(x, size * 1.6, size * .62), V(x * 1.1, size * 2.4, size * .7),
             V(x * 1.15, size * 2.8, size * .1), size * .22, .6);
    }
}

static void wheel(Model *m, Frame axle, float life)
{
    m->bone = axle;
    part(m, &OCHRE);
    CYL(m, V(0, -9, 0), V(0, 9, 0), 78, 78, .bevel = 3);
    CYL(m, V(0, -12, 0), V(0, 12, 0), 64, 64, .op = CUT, .m = &CAST_IRON);
    part(m, &CAST_IRON);
    CYL(m, V(0, -18, 0), V(0, 30, 0), 18, 18, .bevel = 4);
    for (int i = 0; i < 10; i++) {
        m->bone = joint(axle, V(0, 0, 0), V(0, i * 36, 0));
        part(m, &CAST_IRON);
        BOX(m, V(0, 0, 40), V(4, 5, 28), .bevel = 1.5);
        BALL(m, V(0, 9, 71), 3, .m = &BRASS);
        m->bone = joint(m->bone, V(-12, 0, 84), V(0, -14, -90));
        bucket(m, 14);
        part(m, glow_while(&MOLTEN, life)); /* still full of what it dug into */
        ELL(m, V(0, 20, -5), V(15, 12, 11), .lump = 2.5);
    }
}

static void boiler(Model *m, const Pose *p)
{
    part(m, &CAST_IRON);
    BOX(m, V(0, -48, -10), V(92, 16, 70), .bevel = 8);
    part(m, &HIDE); /* its guts drag between the tracks */
    ELL(m, V(0, -62, -10), V(60, 24, 56), .rib = 2.4, .pitch = 9);
    for (int i = 0; i < 6; i++) {
        Vec root = V(i * 24 - 60, -58, 44);
        part(m, i % 2 ? &SUIT : &GORE);
        HORN(m, root, add(root, V(10, -80 - 30 * hash(i, 1, 0), 0)), V(50 - i * 22, -62, 10), 5.4,
             4.4, .rib = 1.2, .pitch = 6);
    }
    part(m, &OCHRE);
    BOX(m, V(0, 2, -10), V(84, 42, 62), .bevel = 16, .taper = -.12);
    BOX(m, V(0, 2, -10), V(56, 70, 90), .op = GROOVE, .k = 1.8);
    BOX(m, V(0, 2, -10), V(120, 20, 26), .op = GROOVE, .k = 1.8);
    for (int side = -1; side <= 1; side += 2) {
        part(m, &GUNMETAL);
        BOX(m, V(side * 82, 0, -12), V(6, 16, 22), .rib = 2.4, .pitch = 6, .bevel = 1);
        rivet_row(m, V(side * 88, -28, -56), V(side * 88, -28, 36), 7, 2.6);
        part(m, &HIDE); /* flesh bursts from the seams */
        for (int i = 0; i < 5; i++) {
            Vec root = V(side * (22 + i * 11), 36 - i * i * 3, 40);
            HORN(m, root, add(root, V(side * 22, 22, -24)),
                 add(root, V(side * (8 + i * 2), 2, -70)), 11 - i, 4, .lump = .5, .k = 3);
        }
        Vec top = V(side * 62, 96, -40);
        part(m, &CAST_IRON);
        CYL(m, V(side * 54, 36, -36), top, 11, 10, .rib = 1.2, .pitch = 14);
        CYL(m, top, add(top, V(side * 1.5, 12, 0)), 10, 16, .bevel = 1.5, .m = &BRASS);
        BALL(m, add(top, V(side * 1.5, 15, 0)), 12.5, .op = CUT, .m = &SOOT);
        if (p->death < .3f) {
            flame_tongues(m, &FIREBALL, add(top, V(0, 18, 0)), add(top, V(side * 4, 46, -8)), 13);
        }
    }
}

/* The cab is a skull of steel plate, with lamps for eyes and a scoop for a jaw. */
static void head(Model *m, Frame neck, const Pose *p)
{
    const int first_part = m->part_count;
    const Vec pivot = neck.o;
    m->bone = neck;
    part(m, &HIDE);
    ELL(m, V(0, -6, -6), V(52, 46, 26), .rib = 2.4, .pitch = 9);
    part(m, &BONE);
    BOX(m, V(0, 22, 16), V(42, 24, 30), .bevel = 13, .taper = -.06);
    BOX(m, V(0, -4, 30), V(30, 11, 22), .bevel = 7, .k = 4);
    BOX(m, V(38, 2, 28), V(10, 7, 15), .bevel = 5, .rot = V(0, -20, 20), .sym = true, .k = 3);
    BOX(m, V(0, 30, 16), V(7, 40, 60), .op = GROOVE, .k = 1.5);
    BOX(m, V(21, 18, 46), V(15, 9, 12), .bevel = 5, .rot = V(0, 0, 18), .op = CUT, .m = &SOOT,
        .sym = true);
    BOX(m, V(0, 3, 52), V(5, 7, 8), .taper = -.7, .op = CUT, .m = &SOOT);
    part(m, &GUNMETAL);
    BOX(m, V(23, 31, 45), V(25, 4.4, 8), .bevel = 2.4, .rot = V(10, 6, 19), .sym = true);
    rivet_row(m, V(-24, -8, 52), V(24, -8, 52), 7, 2);
    part(m, &STEEL);
    fang_row(m, V(5, -13, 48), V(28, -13, 50), V(29, -13, 22), V(0, -19, 1), 5);
    HORN(m, V(36, 40, 14), V(64, 46, 24), V(60, 78, 40), 9, 1, .sym = true, .rib = 1.6, .pitch = 6);
    part(m, glow_while(&FIRE, 1 - p->death * 1.2f));
    ELL(m, V(20, 17.5, 37), V(10, 5.6, 5), .rot = V(0, 0, 18), .sym = true);
    ELL(m, V(0, -30, 16), V(28, 18, 12), .lump = 3);
    glow_light(m, V(0, -32, 50), mul(V(.7, .25, .03), 1 - p->death), 54);
    m->bone = joint(neck, V(0, -24, 4), V(p->jaw, 0, 0));
    part(m, &OCHRE);
    BOX(m, V(0, -10, 28), V(42, 13, 32), .bevel = 8, .taper = .1);
    BOX(m, V(0, 2, 24), V(36, 14, 30), .bevel = 4, .op = CUT, .m = &GORE);
    stripes(m, V(0, -8, 61), V(35, 7, 2.5), 5);
    part(m, &STEEL);
    fang_row(m, V(0, 0, 60), V(38, 0, 62), V(40, 0, 34), V(1, 19, 3), 5);
    model_enlarge(m, first_part, pivot, 1.12);
}

static void drill(Model *m, Frame mount, const Pose *p)
{
    m->bone = joint(mount, V(0, 0, 0), V(90, p->fire > 0 ? -4 : 8, 0));
    part(m, &GUNMETAL);
    BOX(m, V(0, -8, 0), V(19, 28, 19), .bevel = 7);
    CYL(m, V(18, -10, 0), V(30, -10, 0), 17, 17, .bevel = 3, .m = &RED);
    part(m, &BRASS);
    CYL(m, V(0, 20, 0), V(0, 27, 0), 18, 18, .bevel = 2);
    CYL(m, V(0, 56, 0), V(0, 62, 0), 16.5, 16.5, .bevel = 1.5);
    part(m, &STEEL);
    for (int i = 0; i < 6; i++) {
        float angle = i * 60 + p->fire * 30;
        CYL(m, on_ring(angle, 11, 24), on_ring(angle, 11, 74), 4.6, 4.6);
        BALL(m, on_ring(angle, 11, 74), 3.2, .op = CUT, .m = &SOOT);
    }
    CYL(m, V(0, 62, 0), V(0, 92, 0), 7, .6, .rib = 1.4, .pitch = 5);
    if (p->fire >= 1) {
        m->bone = joint(m->bone, V(0, 84, 0), V(-90, 0, 0));
        muzzle_flash(m, V(0, 0, 0), 42, mount.o.x > 0);
    }
}

/* The barrels have melted off, and left the bit. */
static void auger(Model *m, Frame mount, const Pose *p)
{
    m->bone = joint(joint(mount, V(0, 0, 0), V(90, 4, 0)), V(0, 0, 0), V(0, p->step * 40, 0));
    part(m, &GUNMETAL);
    CYL(m, V(0, -34, 0), V(0, 20, 0), 22, 24, .bevel = 4, .rib = 1.6, .pitch = 9);
    part(m, &MOLTEN);
    CYL(m, V(0, 20, 0), V(0, 104, 0), 20, 1);
    part(m, &CAST_IRON);
    for (int i = 0; i < 3; i++) {
        HORN(m, on_ring(i * 120, 20, 20), on_ring(i * 120 + 60, 24, 46),
             on_ring(i * 120 + 130, 8, 78), 6, 2);
    }
}

static void arm(Model *m, Vec shoulder, Vec wrist, float side, float ruin)
{
    gait_check_reach(shoulder, wrist, 112 + 108);
    Vec pole = V(side * .7f, 1 - ruin, -.2f - ruin), elbow = bend(shoulder, wrist, 112, 108, pole);
    Frame boom = aim(shoulder, elbow, pole), stick = aim(elbow, wrist, add(pole, V(0, 0, .6)));
    m->bone = boom;
    part(m, &HIDE);
    for (int i = 0; i < 7; i++) {
        HORN(m, on_ring(i * 51, 14, -12), on_ring(i * 51 + 15, 30, 16),
             on_ring(i * 51 + 40, 15, 52), 10, 3.4, .k = 2);
    }
    HORN(m, V(0, 10, -12), V(0, 60, -28), V(0, 108, -10), 12, 6, .k = 5);
    part(m, &OCHRE);
    BOX(m, V(0, 64, 0), V(14, 50, 16), .bevel = 4.5, .taper = -.15);
    BOX(m, V(0, 64, 0), V(30, 22, 30), .op = GROOVE, .k = 1.6);
    piston(m, &GUNMETAL, V(0, 22, 26), V(0, 122, 22), 7);
    m->bone = stick;
    part(m, &CAST_IRON);
    CYL(m, V(-19, 0, 0), V(19, 0, 0), 18, 18, .bevel = 3);
    CYL(m, V(-23, 0, 0), V(23, 0, 0), 8, 8, .bevel = 2, .m = &BRASS);
    part(m, &OCHRE);
    BOX(m, V(0, 48, 0), V(13, 58, 14), .bevel = 4, .taper = -.22);
    for (int i = 0; i < 3; i++) {
        BOX(m, V(0, 58 + i * 17, 0), V(30, 3.6, 30), .rot = V(0, 0, 30), .op = PAINT, .m = &SUIT);
    }
    piston(m, &GUNMETAL, V(0, 8, 22), V(0, 100, 19), 6);
    float raised = ease(90, 200, wrist.y);
    m->bone = joint(WORLD, wrist, V(lerp(165, 50, raised) - 70 * ruin, side * 14, 0));
    m->bone = joint(m->bone, V(0, -4, 0), V(0, 180, 0));
    bucket(m, 27);
}

/* Its paint burns off, from the middle out. */
static void scorch(Model *m, float reach)
{
    for (int i = 0; i < m->shape_count; i++) {
        if ((m->shapes[i].m == &OCHRE || m->shapes[i].m == &SHOE_PAINT) &&
            len(sub(m->shapes[i].frame.o, V(0, 80, 40))) < reach) {
            m->shapes[i].m = &BURNT;
        }
    }
}

static void excavator(Model *m, const Pose *p)
{
    Frame hull = joint(WORLD, p->hull, p->rot);
    float ruin = ease(.35f, .9f, p->death);
    m->bone = hull;
    boiler(m, p);
    Frame axle = joint(hull, V(0, 42, -96), V(90, 0, 0));
    axle = tossed(axle, joint(WORLD, V(120, 44, -90), V(28, 0, -14)), 30, ease(.45f, 1, p->death));
    axle = joint(axle, V(0, 0, 0), V(0, p->step * 12 + 90 * p->death, 0));
    wheel(m, axle, 1 - p->death * .9f);
    head(m, joint(hull, V(0, 2 - 6 * ruin, 62), V(-p->jaw * .3f, 0, -22 * ruin)), p);
    for (int side = -1; side <= 1; side += 2) {
        Vec wrist = V(p->bucket.x * side, p->bucket.y, p->bucket.z);
        if (p->step > 0 && p->burning == 0) {
            wrist = add(wrist, gait_footfall(GAIT, (int)p->step - 1 + (side > 0) * 3).ankle);
        }
        track(m,
              joint(flipped(WORLD, side), V(112 + 16 * ruin, -22 * ruin, -6),
                    V(0, 10 * ruin, -14 * ruin)),
              p->step, 1 - p->death * 1.6f);
        Frame mount = joint(flipped(hull, side), V(92, -16, 52), V(26 * ruin, 0, 0));
        (p->burning > 0 ? auger : drill)(m, mount, p);
        arm(m, at(hull, V(side * 88, 18, -8)), wrist, side, ruin);
    }
}

/* It rears its arms and fires; holds them there, which is also its wind-up; and flinches. */
static const Pose ACTIONS[] = {
    {{0, 126, -4}, {-3, 0, 0}, {214, 208, 76}, 34, 1},
    {{0, 127, -9}, {-5, 0, 0}, {218, 213, 70}, 40, .5},
    {{6, 122, -10}, {-10, -8, 7}, {246, 124, 60}, 44},
};

static const Pose DEATH[] = {
    {{0, 130, -10}, {-14, 4, -4}, {226, 226, 50}, 50, .death = 0},
    {{-6, 120, -4}, {-2, -6, 8}, {250, 150, 70}, 36, .death = .33},
    {{4, 84, 4}, {10, 6, -8}, {240, 50, 90}, 24, .death = .66},
    {{6, 40, 8}, {4, 10, -9}, {214, 16, 110}, 12, .death = 1},
};

static void build(Model *m, char frame)
{
    Pose p;
    if (frame <= 'F') {
        float phase = progress(frame, 'A', 'G'), sway = sinf(phase * 2 * PI);
        p = (Pose){{0, 122 + 3 * sway * sway, 0},
                   {2, 3 * cosf(phase * 2 * PI), -2 * sway},
                   {216, 68, 84},
                   16 + 6 * sway,
                   0,
                   frame - 'A' + 1};
    } else if (frame <= 'I') {
        p = ACTIONS[frame - 'G'];
    } else {
        POSE_ALONG(p, DEATH, progress(frame, 'J', 'S'));
    }
    excavator(m, &p);
    scorch(m, 210 * ease(.4f, 1, p.death));
    m->bone = WORLD;
    if (frame >= 'I' && p.death < .7f) {
        spark_burst(m, &FIRE, add(p.hull, V(0, 20, 90)), 110 + 120 * p.death, 40);
    }

    if (p.death > .6f) {
        blood_pool(m, &GORE, V(0, 0, 110), 130 * p.death);
    }
}

/* One blast sets off the next. */
static const Blast BLASTS[] = {{'J', 'M', {-96, 150, 100}, 56},
                               {'K', 'N', {104, 170, 90}, 62},
                               {'L', 'O', {-120, 70, 110}, 62},
                               {'M', 'P', {70, 80, 120}, 70},
                               {'N', 'R', {0, 140, 110}, 124, .fall = 30},
                               {0}};

const Beast EXCAVATOR = {build, 'J', 'S', .zoom = .85f, .height = 170, .blasts = BLASTS};

/* The elder's second phase: the paint is gone, the plates glow at their seams, and the wheel is a
 * ring of fire. */
static void set_alight(Model *m, const Pose *p)
{
    static const Material GLOWING_PLATE = {
        {0x060404, 0x241a18, 0x54423a, 0xa89078}, .3, 16, .2, .5, .6, .15, .4, &SOOT, .veins = .22};
    static const Material CRACKED_SKULL = {
        {0x140b0a, 0x605444, 0xc0b498, 0xfffae8}, .3, 18, 0, 0, .5, .25, .45, &SOOT, .veins = .12};
    model_swap(m, &OCHRE, &GLOWING_PLATE);
    model_swap(m, &BONE, &CRACKED_SKULL);
    model_swap(m, &SHOE_PAINT, &RUSTY_IRON);
    Frame hull = joint(WORLD, p->hull, p->rot);
    m->bone = joint(hull, V(0, 42, -96), V(90, 0, 0));
    part(m, &MOLTEN);
    TORUS(m, V(0, 0, 0), 64, 6);
    m->bone = hull;
    for (int i = -3; i <= 3; i++) {
        Vec root = V(88 * sinf(i * .45f), 42 + 88 * cosf(i * .45f), -96);
        flame_tongues(m, &FIREBALL, root, add(root, V(i * 7, 50, -10)), 19);
    }
    m->bone = WORLD;
    for (int side = -1; side <= 1; side += 2) {
        Vec wrist = V(p->bucket.x * side, p->bucket.y, p->bucket.z);
        if (wrist.y > 200) {
            part(m, &MOLTEN);
            BALL(m, add(wrist, V(side * 6, 34, 20)), 33, .lump = 5);
            flame_tongues(m, &FIREBALL, add(wrist, V(0, 50, 20)), add(wrist, V(0, 100, 10)), 24);
        }
    }
    glow_light(m, add(p->hull, V(0, -50, 150)), V(.5, .16, .02), 190);
}

/* A to C roll, D lifts two buckets of slag, and E lowers them to ram or to throw. */
void burning_excavator_bake(Bake *bake)
{
    static const Pose POSES[] = {
        {{0, 124, 0}, {2, 2, -1}, {186, 150, 110}, 34, 0, 1, .burning = 1},
        {{0, 127, 0}, {1, 0, 1}, {188, 158, 106}, 40, 0, 2, .burning = 1},
        {{0, 125, 0}, {3, -2, 0}, {184, 144, 112}, 37, 0, 3, .burning = 1},
        {{0, 130, -10}, {-9, 0, 0}, {150, 262, 10}, 46, 0, 1, .burning = 1},
        {{0, 112, 14}, {10, 0, 0}, {112, 74, 186}, 50, 0, 2, .burning = 1},
    };
    Camera camera = CAMERA_MONSTER;
    camera.zoom = .76f;
    camera.lit_height = EXCAVATOR.height;
    camera.colours = 52;
    for (int i = 0; i < COUNT(POSES); i++) {
        Model *model = bake_model(bake);
        model->flicker = i;
        excavator(model, &POSES[i]);
        set_alight(model, &POSES[i]);
        bake_frame(bake, model, camera, 'A' + i, FIVE_VIEWS);
    }
}
