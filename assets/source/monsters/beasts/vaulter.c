/* The vaulter: a locust from under the deepest level, which has moulted into a rigger's gear. Its
 * shins are cart springs and its hands are crane hooks. It spreads its wings before it leaps. */
#include "core/carnage.h"
#include "kit/bones.h"
#include "monsters/beasts/beast.h"
#include "monsters/gait.h"

static const Material MOSS = {{0x030802, 0x142808, 0x386010, 0x88a838}, .5, 24, .1, 0, .4, .2, .5};
static const Material LIME = {
    {0x081002, 0x44600a, 0xa8c820, 0xf8fca8}, .6, 26, .1, 0, .48, .3, .5, &MOSS};
static const Material WING_LIGHT = {{0x285404, 0x6cac0c, 0xb8e820, 0xf4ffa0}, .glow = true};
static const Material EYE_LIGHT = {{0x500206, 0xb80c0c, 0xff3818, 0xffc080}, .glow = true};

static const float THIGH = 54, SHIN = 92, UPPER_ARM = 30, FOREARM = 32;
static const Gait GAIT = {4, 2, GROUND_PER_FRAME(10), 18};

typedef struct {
    Vec body, body_rot, head_rot;
    Vec foot[2];  /* in the world, with x outwards */
    Vec wrist[2]; /* likewise, but from the shoulder and in the body's axes */
    float hooks;  /* degrees that they are cocked back */
    float wings;  /* 0 sheathed, 1 spread */
    float jaws;   /* 0 shut, 1 gaping */
    float knees;  /* 0 upright, 1 fallen outwards */
    float spray;  /* as a figure's */
    float death;
} Stance;

static void head(Model *model, const Stance *stance)
{
    const Material *eyes = stance->death < .7f ? &EYE_LIGHT : &SOOT;
    part(model, &OLD_BONE);
    ELL(model, V(0, 4, 3), V(12, 11, 11));
    BOX(model, V(0, -5, 10), V(5.6, 7, 4.6), .taper = .35, .rot = V(-24, 0, 0), .bevel = 3, .k = 3);
    ELL(model, V(7, 3, 11), V(6.4, 4.4, 5), .rot = V(0, 20, 32), .op = CUT, .sym = true,
        .m = &SOOT);
    LIMB(model, V(1.5, 4, 14), V(12, 11.5, 8), 1.6, 2.2, .sym = true, .k = 1);
    BOX(model, V(0, -4, 15), V(1.2, 2.4, 2.6), .taper = -.6, .op = CUT, .m = &SOOT);
    fang_row(model, V(1, -10, 15), V(4, -10, 14), V(5.4, -9, 9), V(0, -5, 1.5), 4);
    part(model, eyes);
    ELL(model, V(6.8, 2.8, 10), V(4.8, 2.6, 3.6), .rot = V(0, 20, 32), .sym = true);
    BALL(model, V(0, 10.5, 12), 1.9);
    part(model, &LIME);
    ELL(model, V(0, 9, -1), V(13, 9, 11));
    BOX(model, V(0, 16, -1), V(1.4, 5, 9), .bevel = 1.3, .k = 2);
    part(model, &OLD_BONE); /* mandibles */
    Vec hinge = V(11 + 5 * stance->jaws, -12, 14), point = V(3 + 7 * stance->jaws, -24, 21);
    LIMB(model, V(9, -4, 6), hinge, 3, 2.6, .sym = true, .m = &LIME);
    LIMB(model, hinge, point, 2.6, .3, .sym = true);
    LIMB(model, mix(hinge, point, .3f), add(hinge, V(-7, -4, 3)), 1.4, .3, .sym = true);
    part(model, &RUSTY_IRON);
    HORN(model, V(4, 14, 5), V(7, 40 - 22 * stance->death, 10),
         V(19 + 8 * stance->wings, 48 - 44 * stance->death, -12), 1.5, .5, .sym = true);
}

static void trunk(Model *model, const Stance *stance)
{
    const Frame body = model->bone;
    part(model, &CHITIN);
    ELL(model, V(0, -2, 4), V(13, 13, 24));
    for (int i = 0; i < 3; i++) {
        part(model, &LIME);
        ELL(model, V(0, 6 - i, 16 - i * 10), V(17 - i, 13 - i, 9), .rot = V(18, 0, 0));
        LIMB(model, V(0, 16 - i * 2, 15 - i * 10), V(0, 27 - i * 3, 7 - i * 10), 3, .4, .k = 2);
        part(model, &OLD_BONE);
        HORN(model, V(13, 0, 17 - i * 8), V(14, -16, 19 - i * 8), V(1.5, -15, 20 - i * 8), 2, 1.3,
             .sym = true);
    }
    part(model, &CAST_IRON); /* the winch that draws its springs */
    CYL(model, V(-20, -2, -16), V(20, -2, -16), 7, 7, .bevel = 1.5);
    model->bone = joint(body, V(0, 0, -18), V(0, 0, 0));
    for (int i = 0; i < 5; i++) {
        float girth = 12.5f - i * i * .45f;
        model->bone = joint(model->bone, V(0, 0, -7.5), V(9 - 14 * stance->death, 0, 0));
        part(model, &LIME);
        ELL(model, V(0, 0, 0), V(girth, girth, 7));
        BOX(model, V(0, 0, -7), V(16, 16, 4.6), .op = PAINT, .m = &CHITIN);
        BALL(model, V(girth - 1, 0, 0), 1.8, .sym = true,
             .m = stance->death < .7f ? &WING_LIGHT : &SOOT);
    }
    part(model, &OLD_BONE);
    HORN(model, V(2, 0, -4), V(8, 2, -12), V(4, 10, -20), 2.2, .3, .sym = true);
    model->bone = body;
}

static void wing(Model *model, const Stance *stance, Frame side)
{
    const float spread = stance->wings;
    for (int i = 0; spread > .2f && i < 5; i++) {
        float length = (68 - i * 6) * lerp(.7f, 1, spread);
        model->bone = joint(joint(side, V(6, 11, -2), V(-24 - stance->body_rot.x * .7f, 24, 0)),
                            V(0, 0, -i), V(0, 0, -(20 + i * 19) * spread));
        part(model, stance->death > 0 ? &LIME : &WING_LIGHT);
        ELL(model, V(0, length * .6f, 0), V(7.4, length * .42f, 1));
        for (int vein = 0; vein < 3; vein++) {
            LIMB(model, V(0, length * (.4f + .1f * vein), 0), V(9, length * (.52f + .1f * vein), 0),
                 1.1, 1.1, .op = PAINT, .m = &MOSS, .sym = true);
        }
        BALL(model, V(0, length * .78f, 0), 4.4, .op = PAINT, .m = &CHITIN);
        BALL(model, V(0, length * .78f, 0), 2.2, .op = PAINT, .m = &EYE_LIGHT);
        BALL(model, V(0, 0, 0), length * .45f, .op = PAINT, .m = &MOSS, .lump = 2);
        part(model, &CHITIN);
        HORN(model, V(0, 0, 1), V(-14, length * .6f, 1), V(0, length + 6, 1), 1.4, .7, .sym = true);
    }
    model->bone =
        joint(side, V(6, 12, -2), V(8 + 50 * spread - 12 * stance->death, -6 - 16 * spread, -28));
    part(model, &LIME); /* its case */
    ELL(model, V(0, 0, -23), V(9, 3.4, 28));
    BOX(model, V(0, 0, -23), V(3.4, 9, 40), .op = GROOVE, .k = .8);
}

static void hind_leg(Model *model, const Stance *stance, Frame side, float out, Vec foot)
{
    Vec hip = at(side, V(15, 0, -12)), ankle = V(foot.x * out, foot.y + 5, foot.z);
    Vec pole = V(out * (.2f + 3 * stance->knees), 1 - .9f * stance->knees, -.6f);
    Vec knee = bend(hip, ankle, THIGH, SHIN, pole);
    gait_check_reach(hip, ankle, THIGH + SHIN);
    model->bone = flipped(aim(hip, knee, V(0, 0, 1)), out);
    part(model, &LIME);
    ELL(model, V(0, 20, 0), V(9, 25, 12));
    LIMB(model, V(0, 28, 0), V(0, THIGH, 0), 7, 3.6, .k = 4);
    for (int i = 0; i < 4; i++) {
        BOX(model, V(0, 12 + i * 9, 0), V(16, 1.5, 16), .rot = V(28, 0, 16), .op = PAINT,
            .m = &CHITIN);
    }
    for (int i = 0; stance->death < .7f && i < 2; i++) { /* these show as a V in the dark */
        BOX(model, V(0, 25.5 + i * 9, 0), V(16, 1.8, 16), .rot = V(28, 0, 16), .op = PAINT,
            .m = &WING_LIGHT);
    }
    part(model, &CAST_IRON);
    CYL(model, V(-5, THIGH, 0), V(5, THIGH, 0), 6.4, 6.4, .bevel = 1.4);
    CYL(model, V(-6.4, THIGH, 0), V(6.4, THIGH, 0), 2.6, 2.6, .m = &BRASS);
    part(model, &OLD_BONE);
    HORN(model, V(0, THIGH + 4, 0), V(0, THIGH + 13, -1), V(-2, THIGH + 20, -6), 3.2, .3);
    model->bone = flipped(aim(ankle, knee, V(0, 0, 1)), out);
    part(model, &STEEL);
    HORN(model, V(0, 0, 0), V(0, 14, -9), V(0, 40, 0), 2.2, 2.6);
    for (int i = 0; i < 7; i++) {
        TORUS(model, V(0, 33 + i * 3.8, 0), 4.8, 1.3, .rot = V(8, 0, 8));
    }
    part(model, &LIME);
    LIMB(model, V(0, 58, 0), V(0, SHIN - 4, 0), 4.8, 3.6);
    LIMB(model, V(0, 36, 0), V(0, 58, 0), 2.6, 2.6, .m = &CHITIN);
    for (int i = 0; i < 3; i++) {
        LIMB(model, V(2, 62 + i * 7, -1), V(11, 57 + i * 7, -4), 1.8, .3, .m = &OLD_BONE);
    }
    model->bone = joint(WORLD, ankle, V(lo(foot.y * 2, 50), out * 20, 0));
    part(model, &LIME);
    ELL(model, V(0, 0, 1), V(4.4, 4, 6));
    part(model, &OLD_BONE);
    HORN(model, V(1, 0, 3), V(5, 2, 10), V(6, -5, 16), 2.4, .5, .sym = true);
    HORN(model, V(0, 0, -2), V(0, 1, -8), V(0, -5, -11), 2.2, .5);
}

static void arm(Model *model, const Stance *stance, Frame side, float out, Vec reach)
{
    Vec shoulder = at(side, V(14, -1, 17)), wrist = add(shoulder, dir_of(side, reach));
    Vec elbow = bend(shoulder, wrist, UPPER_ARM, FOREARM, dir_of(side, V(1, -.5, -.6)));
    model->bone = WORLD;
    part(model, &LIME);
    BALL(model, shoulder, 7);
    LIMB(model, shoulder, elbow, 5.4, 3.2, .k = 2);
    part(model, &CHITIN);
    BALL(model, elbow, 4.2);
    Vec inwards = add(dir_of(side, V(-.8, -.6, 0)), V(0, -.2, 0));
    model->bone = flipped(aim(elbow, wrist, inwards), out);
    part(model, &LIME);
    LIMB(model, V(0, 3, 0), V(0, FOREARM - 6, 0), 3.2, 5);
    LIMB(model, V(0, 2, -2), V(0, -9, -6), 2.2, .3, .m = &OLD_BONE);
    part(model, &CAST_IRON);
    CYL(model, V(0, FOREARM - 8, 0), V(0, FOREARM, 0), 6, 5.4, .bevel = 1.2);
    model->bone = joint(model->bone, V(0, FOREARM, 0), V(-stance->hooks, 0, 0));
    part(model, &WHITE);
    HORN(model, V(0, 0, 0), V(0, 12, -13), V(0, 22, -2), 2.8, 3.6, .m = &RUSTY_IRON);
    HORN(model, V(0, 22, -2), V(0, 27, 12), V(0, 10, 17), 3.6, .4);
}

static void bake_stance(Bake *bake, const Stance *stance, char frame)
{
    Model *model = bake_model(bake);
    const Frame body = joint(WORLD, stance->body, stance->body_rot);
    model->bone = body;
    trunk(model, stance);
    if (stance->spray > 0) {
        blood_splash(model, &MOSS, V(0, 0, 20), stance->death > 0 ? 62 : 34, stance->spray);
    }
    model->bone = joint(body, V(0, 5, 30), sub(stance->head_rot, V(stance->body_rot.x, 0, 0)));
    head(model, stance);
    for (int side = 0; side < 2; side++) {
        float out = side ? 1 : -1;
        wing(model, stance, flipped(body, out));
        hind_leg(model, stance, flipped(body, out), out, stance->foot[side]);
        arm(model, stance, flipped(body, out), out, stance->wrist[side]);
    }
    if (stance->death > .5f) {
        blood_pool(model, &MOSS, V(0, 0, 10), 52 * stance->death * stance->death);
    }
    Camera camera = CAMERA_MONSTER;
    camera.pitch = lerp(camera.pitch, CAMERA_CORPSE.pitch, stance->death);
    camera.zoom = 3 / UNITS_PER_WORLD_UNIT;
    camera.detail = 1.2f / camera.zoom;
    bake_frame(bake, model, camera, frame, stance->death > 0 ? ONE_VIEW : FIVE_VIEWS);
}

static Stance walking(int frame)
{
    float c = cosf(frame * PI / 2), s = sinf(frame * PI / 2);
    Stance stance = {{3 * s, 55 + 3 * c * c, 0}, {-26, 6 * c, 4 * s}, {6, -5 * c, 0}, .jaws = .2f};
    for (int side = 0; side < 2; side++) {
        float swing = side ? c : -c;
        stance.foot[side] = add(gait_footfall(GAIT, frame + side * 2).ankle, V(29, 0, -20));
        stance.wrist[side] = V(11, -27 + 4 * swing, 12 + 10 * swing);
    }
    return stance;
}

/* Frames E to J: wound up to leap, rising, falling, reared, slashing and hurt. */
static const Stance STANCES[] = {
    {{0, 34, -6},
     {-12, 0, 0},
     {-8, 0, 0},
     {{42, 0, -10}, {42, 0, -10}},
     {{26, -18, 16}, {26, -18, 16}},
     .wings = 1,
     .jaws = 1,
     .knees = .12f},
    {{0, 84, 14},
     {-42, 0, 0},
     {-10, 0, 0},
     {{22, 2, -108}, {22, 2, -108}},
     {{26, -10, 44}, {26, -10, 44}},
     .hooks = 20,
     .wings = .75f,
     .jaws = .6f},
    {{0, 66, -4},
     {-48, 0, 0},
     {22, 0, 0},
     {{28, 4, 6}, {28, 4, 6}},
     {{36, 6, 30}, {36, 6, 30}},
     .hooks = 30,
     .wings = 1,
     .jaws = 1},
    {{0, 68, -8},
     {-62, 0, 0},
     {8, 0, 0},
     {{33, 0, -8}, {33, 0, -8}},
     {{30, 4, 40}, {30, 4, 40}},
     .hooks = 25,
     .wings = .15f,
     .jaws = 1},
    {{0, 68, 10},
     {-30, 0, 0},
     {4, 0, 0},
     {{33, 0, -8}, {33, 0, -8}},
     {{4, -34, 36}, {8, -24, 44}},
     .hooks = -15,
     .jaws = .7f},
    {{4, 58, -10},
     {-48, 14, 14},
     {-24, -26, 16},
     {{35, 0, -16}, {31, 0, 0}},
     {{34, -18, 10}, {22, -6, 34}},
     .wings = .45f,
     .jaws = 1,
     .spray = .6f},
};

/* It rears, its legs go from under it, and it rolls on to its side. */
static Stance dying(float time)
{
    float fall = ease(-.15f, .9f, time);
    Stance stance = {.body = mix(V(0, 70, -8), V(0, 9, 0), fall),
                     .body_rot = mix(V(-62, 10, 8), V(2, 34, 16), fall),
                     .head_rot = mix(V(-34, -20, 10), V(-6, -30, 38), fall),
                     .wings = lerp(.9f, 0, ease(.1f, .9f, time)),
                     .jaws = 1,
                     .knees = fall,
                     .spray = time < .55f ? .1f + 1.7f * time : 0,
                     .death = hi(time, .01f)};
    for (int side = 0; side < 2; side++) {
        stance.foot[side] = mix(V(33, 0, -8), V(30, -2, side ? -46 : 44), fall);
        stance.wrist[side] = mix(V(38, 0, 26), V(26, side ? -12 : 4, 22), fall);
    }
    return stance;
}

void vaulter_bake(Bake *bake)
{
    enum { DEATH_FRAMES = 6 };
    char frame = 'A';
    for (int i = 0; i < GAIT.frames; i++) {
        Stance stance = walking(i);
        bake_stance(bake, &stance, frame++);
    }
    for (int i = 0; i < COUNT(STANCES); i++) {
        bake_stance(bake, &STANCES[i], frame++);
    }
    for (int i = 0; i < DEATH_FRAMES; i++) {
        Stance stance = dying(i / (DEATH_FRAMES - 1.f));
        bake_stance(bake, &stance, frame++);
    }
}
