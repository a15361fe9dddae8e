/* In the hand's frame x runs to the thumb, y from wrist to knuckles and z out of the back. */
#include "weapons/gauntlet.h"

#include "kit/fittings.h"

/* One leather, so that the eye sees one hand, and paler steel to count the fingers by. */
const Material MITT = {{0x070303, 0x24110b, 0x58301c, 0xb88058}, .35, 14, 0, 0, .26, .1, .9};
const Material SEAM = {{0x100a06, 0x58442c, 0xa88c60, 0xe8d4a8}, .1, 8, 0, 0, .2};
const Material SCALE = {{0x06070a, 0x2a2e34, 0x747a80, 0xe8e8e0}, .8, 30, .6, 0, .25, .03, .6};
const Material LAME = {{0x040605, 0x19211a, 0x3a482f, 0x8c9a70}, .35, 26, .35, .92, .28, .04, .6};

/* One bone of a finger. Its z is the finger's back. */
typedef struct {
    Frame frame;
    float length, radius;
} Phalanx;

static Phalanx phalanx(Model *model, Frame hand, Vec from, Vec to, Vec outward, float radius)
{
    Phalanx bone = {aim(at(hand, from), at(hand, to), dir_of(hand, outward)), len(sub(to, from)),
                    radius};
    model->bone = bone.frame;
    LIMB(model, V(0, 0, 0), V(0, bone.length, 0), radius, radius * .9f, .k = .3);
    ELL(model, V(0, bone.length * .55f, -radius * .25f), V(radius, bone.length * .45f, radius),
        .k = .3);
    return bone;
}

/* A steel scale over a bone's back, and a boss on the joint at its root. */
static void armour(Model *model, Phalanx bone)
{
    float r = bone.radius, length = bone.length;
    model->bone = bone.frame;
    part(model, &SCALE);
    LIMB(model, V(0, 0, .4), V(0, length, .55), r * 1.02f, r * .98f);
    BOX(model, V(0, length * .58f, r * 1.25f), V(r * 2, length * .36f, r), .op = CLIP);
    part(model, &BRONZE);
    ELL(model, V(0, -.1, r * .62f), V(r * .6f, r * .42f, r * .56f));
}

static void finger(Model *model, Frame hand, Grip grip, int index)
{
    static const float SIZES[4] = {.98f, 1.05f, .99f, .84f}, LENGTHS[3] = {8.2f, 5.4f, 4.2f};
    static const float CURLS[3] = {.88f, 2.05f, 2.9f};
    float size = SIZES[index], curl = (97 - 8.6f * grip.radius) * DEG;
    curl *= index == 0 && grip.on_trigger ? .68f : 1;
    Vec knuckle = V(6.1 - index * 4.1f, 2.2f + (size - 1) * 9, grip.radius + size * 2 + .3f);
    Vec from = knuckle;
    Phalanx bones[3];
    part(model, &MITT);
    for (int i = 0; i < 3; i++) {
        float heading = curl * CURLS[i];
        Vec to = mad(from, V((index - 1.5f) * .03f * i, cosf(heading), -sinf(heading)),
                     LENGTHS[i] * size);
        bones[i] = phalanx(model, hand, from, to, V(0, sinf(heading), cosf(heading)),
                           (2 - i * .13f) * sqrtf(size));
        from = to;
    }
    for (int i = 0; i < 3; i++) {
        armour(model, bones[i]);
    }
    if (grip.spiked) {
        model->bone = hand;
        part(model, grip.hot ? &COALS : &CHROME);
        CYL(model, add(knuckle, V(0, .6, 1.4)), add(knuckle, V(0, 3.4, 4.2)), 1.15, .15);
    }
}

/* Adds to the palm's part, so that it grows out of the hand. */
static void thumb(Model *model, Frame hand, Grip grip)
{
    float r = grip.radius;
    Vec root = V(4, -8.5, r), middle = V(7.8, -5.4, r * .2f - 1.8f);
    Vec last = V(8.6, -2, -r * .7f - 3.6f), tip = V(6.6, 2.2, -r * .7f - 5);
    if (grip.thumb_ahead) {
        middle = V(7, -4.6, -r - .6f);
        last = V(8.4, 1.4, -r - 1.8f);
        tip = V(8.2, 6, -r - 1.2f);
    }
    LIMB(model, root, middle, 3.4, 2.5, .k = 1.6);
    LIMB(model, middle, V(6, -.5, r + 1.2f), 1.5, 1.6, .k = 1.6);
    Phalanx first = phalanx(model, hand, middle, last, V(1, -.7, -.5), 2.25);
    Phalanx second = phalanx(model, hand, last, tip, V(.8, -.2, -1), 2.05);
    armour(model, first);
    armour(model, second);
    model->bone = hand;
}

/* Two lames edged with bronze, the upper one fluted over the tendons. */
static void back_plate(Model *model, float z)
{
    for (int lame = 0; lame < 2; lame++) {
        float y = lame ? -2.8f : -7.8f, half = lame ? 2.9f : 2.6f, wide = lame ? 7.4f : 5.7f;
        part(model, &LAME);
        ELL(model, V(0, y, z - 1.4f), V(wide + 1, 11, 4.7f + lame * .4f));
        for (int i = 0; i < 4 * lame; i++) {
            float x = 1.5f - i, top = z + 3.5f - x * x * .62f;
            LIMB(model, V(x * 2.6f, y - 2, top), V(x * 3.7f, y + 2.4f, top - .2f), .45, .8,
                 .k = .3);
        }
        BOX(model, V(0, y, z + 3), V(wide, half, 3.6), .taper = .12, .op = CLIP);
        BOX(model, V(0, y - half, z), V(12, .75, 9), .op = PAINT, .m = &BRONZE);
    }
    part(model, &BRONZE);
    TORUS(model, V(0, -7.6, z + 3.3f), 1.3, .4, .rot = V(90, 0, 0));
    BALL(model, V(0, -7.6, z + 3), .95, .m = &COALS);
}

static void palm(Model *model, Frame hand, Grip grip)
{
    float r = grip.radius;
    model->bone = hand;
    part(model, &MITT);
    BOX(model, V(0, -4.6, r + 1.6f), V(6.6, 7.2, 2.4), .bevel = 2, .taper = .2);
    ELL(model, V(2.6, -7.6, r - 1.4f), V(4, 4, 3.6), .k = 1.2);
    ELL(model, V(-4, -6.5, r - .6f), V(3, 5.2, 3.2), .k = 1.2);
    for (int i = 0; i < 3; i++) {
        BALL(model, V(3, -13, r), 4.6f + i * 1.3f, .op = GROOVE, .k = .2);
    }
    thumb(model, hand, grip);
    back_plate(model, r + 1.6f);
}

static void strap(Model *model, float y, float radius)
{
    part(model, &TAN);
    CYL(model, V(0, y - 1.5f, 0), V(0, y + 1.5f, 0), radius, radius + .15f, .bevel = .3);
    part(model, &BRONZE);
    BOX(model, V(0, y, -radius), V(2, 2.1, .6), .bevel = .4);
    BOX(model, V(0, y, -radius), V(1.1, 1.3, 1), .op = CUT);
}

/* In a frame at the wrist, with y towards the elbow. */
static void forearm(Model *model)
{
    part(model, &MITT);
    LIMB(model, V(0, 0, 0), V(0, 5, 0), 4.4, 4.7, .rib = .18, .pitch = 1.7);
    CYL(model, V(0, 2, 0), V(0, 6, 0), 5.1, 6.3, .bevel = .5);
    LIMB(model, V(0, 40, 0), V(0, 100, 0), 6.8, 9, .rib = .9, .pitch = 5);
    part(model, &SEAM);
    for (int i = 0; i < 22; i++) {
        Vec out = V(sinf(i * PI / 11), 0, cosf(i * PI / 11)),
            along = V(out.z * .4f, 0, -out.x * .4f);
        Vec stitch = mad(V(0, 4.4, 0), out, 5.8f);
        LIMB(model, sub(stitch, along), add(stitch, along), .24, .24);
    }
    for (int i = 0; i < 3; i++) {
        float y = 6 + i * 12.f, r = 5.5f + i * .6f;
        part(model, &LAME);
        CYL(model, V(0, y, 0), V(0, y + 12.5f, 0), r, r + 1.2f, .bevel = .5);
        BOX(model, V(0, y + 6, r), V(2.6, 5.8, 1.3), .bevel = 1, .rot = V(6, 0, 0));
        strap(model, y + 8.5f, r + 1.3f);
    }
    part(model, &COALS);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(0, 8 + i * 1.6f, 6.3f + i * .17f), V(1.4, .35, .4));
    }
}

void gauntlet(Model *model, Frame frame, Grip grip)
{
    Vec x = unit(dir_of(frame, grip.thumb));
    Vec y = mul(unit(cross(x, dir_of(frame, grip.back))), grip.side);
    Frame hand = {at(frame, grip.centre), x, y, mul(cross(y, x), grip.side)};
    palm(model, hand, grip);
    for (int i = 0; i < 4; i++) {
        finger(model, hand, grip, i);
    }
    Vec wrist = at(hand, V(0, -11.5, grip.radius + .6f));
    model->bone = aim(wrist, add(wrist, dir_of(frame, grip.arm)), hand.z);
    forearm(model);
    model->bone = frame;
}

static Vec outward_of(SideGrip grip)
{
    return unit(grip.hold == OVERHAND ? V(1, -.3, 0) : V(1, .42, -.1));
}

void side_handle(Model *model, SideGrip grip)
{
    handle(model, grip.root, mad(grip.root, outward_of(grip), 22));
}

void side_hand(Model *model, SideGrip grip)
{
    Vec out = outward_of(grip), centre = mad(grip.root, out, 11.5f);
    gauntlet(model, model->bone,
             grip.hold == OVERHAND
                 ? (Grip){LEFT_HAND, centre, mul(out, -1), V(.15, .36, -.93), V(.25, -.75, -.7), 3}
                 : (Grip){LEFT_HAND, centre, out, V(.4, -1, .5), V(.32, -.6, -.8), 3});
    glow_light(model, add(centre, V(4, 10, -16)), V(.2, .17, .13),
               grip.hold == UNDERHAND ? 36 : 24);
}
