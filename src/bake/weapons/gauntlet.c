/* In the hand's frame x runs to the thumb, y from wrist to knuckles and z out of the back. */
#include "weapons/gauntlet.h"

#include "weapons/fittings.h"

/* Two quiet materials, so that the eye sees one hand and not its pieces. */
static const Material MITT = {{0x070404, 0x221812, 0x4e3a2a, 0xa88c6c}, .3, 14, 0, 0, .3, .14, .9};
static const Material LAME = {
    {0x040605, 0x171d15, 0x3a4630, 0x98a47c}, .5, 26, .35, .95, .34, .06, .6};

/* One joint of a finger, creased at its root. */
static void phalanx(Model *model, Frame hand, Vec from, Vec to, Vec outward, float radius)
{
    float length = len(sub(to, from));
    model->bone = aim(at(hand, from), at(hand, to), dir_of(hand, outward));
    LIMB(model, V(0, 0, 0), V(0, length, 0), radius * 1.06f, radius * .94f, .k = .7);
    LIMB(model, V(0, -.7, radius * .3f), V(0, 1.1, radius * .3f), radius * .86f, radius * .86f,
         .rib = .22, .pitch = .9);
}

static void finger(Model *model, Frame hand, Grip grip, int index)
{
    static const float SIZES[4] = {.97f, 1.04f, .98f, .84f}, LENGTHS[3] = {7.6f, 5, 4};
    static const float CURLS[3] = {1, 2.1f, 2.9f};
    float size = SIZES[index], curl = (97 - 8.6f * grip.radius) * DEG;
    Vec knuckle =
        V(5.9 - index * 3.95f, 3.5 + (size - 1) * 9, grip.radius + 1.9f + size * 2 - 1.6f);
    Vec from = knuckle;
    part(model, &MITT);
    for (int i = 0; i < 3; i++) {
        float heading = curl * CURLS[i];
        Vec to = mad(from, V(0, cosf(heading), -sinf(heading)), LENGTHS[i] * size);
        phalanx(model, hand, from, to, V(0, sinf(heading), cosf(heading)), 2.05f - i * .12f);
        from = to;
    }
    model->bone = hand;
    part(model, &IRON);
    BOX(model, add(knuckle, V(0, 0, .7)), V(1.95, 2.5, 2.2), .bevel = 1.4, .rot = V(-20, 0, 0));
    if (grip.spiked) {
        part(model, &STEEL);
        CYL(model, add(knuckle, V(0, .6, 2)), add(knuckle, V(0, 3.2, 4.4)), 1.4, .25);
    }
}

/* Adds to the palm's part, so that it grows out of the hand. */
static void thumb(Model *model, Frame hand, Grip grip)
{
    float r = grip.radius;
    Vec root = V(4.8, -7.5, r), middle = V(7.8, -3.6, r * .3f - 1.8f);
    Vec last = V(7.8, .8, -r * .6f - 3.2f), tip = V(4.4, 3.4, -r * .7f - 4.4f);
    if (grip.thumb_ahead) {
        middle = V(7, -4.6, -r - .6f);
        last = V(8, 1.4, -r - 1.8f);
        tip = V(8.2, 6, -r - 1.2f);
    }
    LIMB(model, root, middle, 3.5, 2.6, .k = 2);
    phalanx(model, hand, middle, last, V(1, -.5, -.6), 2.35);
    phalanx(model, hand, last, tip, V(.6, 0, -1), 2.1);
    model->bone = hand;
}

static void palm(Model *model, Frame hand, Grip grip)
{
    float r = grip.radius;
    model->bone = hand;
    part(model, &MITT);
    BOX(model, V(0, -4, r + 1.4f), V(7, 7.6, 2.6), .bevel = 2, .taper = .12);
    ELL(model, V(2.4, -7, r - 1.8f), V(5, 4.4, 4.2), .k = 2);
    ELL(model, V(-4, -6.5, r - .8f), V(3.4, 5.5, 3.8), .k = 2);
    thumb(model, hand, grip);
    for (int i = 0; i < 3; i++) {
        Vec centre = V(0, -8.6f + i * 4, r + 2.2f);
        part(model, &LAME);
        ELL(model, centre, V(7 + i * .8f, 14, 3.7), .rot = V(-9, 0, 0));
        BOX(model, add(centre, V(0, 0, 2.6)), V(12, 2.5, 4), .op = CLIP);
        rivets(model, &IRON, add(centre, V(-4.6, .3, 2.8)), add(centre, V(4.6, .3, 2.8)), 2, .7);
    }
}

/* In a frame at the wrist, with y towards the elbow. */
static void forearm(Model *model)
{
    Frame wrist = model->bone;
    part(model, &MITT);
    LIMB(model, V(0, 0, 0), V(0, 10, 0), 5, 5.8, .rib = .25, .pitch = 1.9);
    LIMB(model, V(0, 40, 0), V(0, 100, 0), 8, 10, .rib = .9, .pitch = 5);
    for (int i = 0; i < 4; i++) {
        float y = 3.5f + i * 10.5f, r = 6.2f + i * .75f;
        part(model, &LAME);
        CYL(model, V(0, y, 0), V(0, y + 11, 0), r, r + 1.3f, .bevel = .5);
        BOX(model, V(0, y + 5.5f, r), V(3, 5.2, 1.3), .bevel = 1, .rot = V(6, 0, 0));
        model->bone = joint(model->bone, V(0, y + .6f, 0), V(-90, 0, 0));
        flange(model, &IRON, V(0, 0, 0), r + .6f, 1.1);
        model->bone = wrist;
    }
    part(model, &COALS);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(0, 7.2f + i * 2.1f, 7.25f + i * .22f), V(1.7, .45, .4));
    }
    part(model, &RUBBER);
    HORN(model, V(5.4, 5, 4), V(7.4, 12, 6.4), V(7.6, 42, 6.6), .8, .9, .sym = true);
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
