/* In the hand's frame x runs to the thumb, y from wrist to knuckles and z out of the back. */
#include "weapons/gauntlet.h"

#include "weapons/fittings.h"

/* One joint of a finger: a leather core under a steel shell. */
static void phalanx(Model *model, Frame hand, Vec from, Vec to, Vec outward, float radius)
{
    float length = len(sub(to, from));
    model->bone = aim(at(hand, from), at(hand, to), dir_of(hand, outward));
    part(model, &TAN);
    LIMB(model, V(0, 0, 0), V(0, length, 0), radius, radius * .92f);
    for (int i = 0; i < 2; i++) {
        part(model, &STEEL);
        CYL(model, V(0, length * (.5f * i - .02f), .25), V(0, length * (.5f * i + .5f), .25),
            radius * 1.16f, radius * 1.02f, .bevel = .25);
        BOX(model, V(0, length / 2, radius * 1.6f), V(4, length, radius * 2), .op = CLIP);
    }
    part(model, &BRONZE);
    CYL(model, V(-radius * 1.12f, 0, .2), V(radius * 1.12f, 0, .2), radius * .45f, radius * .45f);
}

static void finger(Model *model, Frame hand, Grip grip, int index)
{
    static const float SIZES[4] = {.97f, 1.04f, .98f, .84f}, LENGTHS[3] = {7.6f, 5, 4};
    static const float CURLS[3] = {1, 2.1f, 2.9f};
    float size = SIZES[index], curl = (97 - 8.6f * grip.radius) * DEG;
    Vec knuckle =
        V(5.9 - index * 3.95f, 3.5 + (size - 1) * 9, grip.radius + 1.9f + size * 2 - 1.6f);
    Vec from = knuckle;
    for (int i = 0; i < 3; i++) {
        float heading = curl * CURLS[i];
        Vec to = mad(from, V(0, cosf(heading), -sinf(heading)), LENGTHS[i] * size);
        phalanx(model, hand, from, to, V(0, sinf(heading), cosf(heading)), 1.95f - i * .12f);
        from = to;
    }
    model->bone = hand;
    part(model, &BRONZE);
    BOX(model, add(knuckle, V(0, 0, .7)), V(1.95, 2.5, 2.2), .bevel = 1.4, .rot = V(-20, 0, 0));
    if (grip.spiked) {
        part(model, &CHROME);
        CYL(model, add(knuckle, V(0, .6, 2)), add(knuckle, V(0, 3.2, 4.4)), 1.4, .25);
    }
}

static void palm(Model *model, Frame hand, Grip grip)
{
    float r = grip.radius;
    Vec root = V(5.5, -7.5, r + .5f), middle = V(8.8, -3.6, r * .3f - 1.8f);
    Vec last = V(8.2, .8, -r * .6f - 3.4f), tip = V(4.4, 3, -r * .7f - 4.6f);
    model->bone = hand;
    part(model, &TAN);
    BOX(model, V(0, -4, r + 1.4f), V(7, 7.6, 2.6), .bevel = 2, .taper = .12);
    ELL(model, V(4.6, -5.5, r - .8f), V(4, 5, 4), .k = 2);
    ELL(model, V(-4, -6, r - .4f), V(3.4, 5.5, 3.2), .k = 2);
    for (int i = 0; i < 3; i++) {
        Vec centre = V(0, -8.6f + i * 4, r + 2.2f);
        part(model, &OLIVE);
        ELL(model, centre, V(7 + i * .8f, 14, 3.7), .rot = V(-9, 0, 0));
        BOX(model, add(centre, V(0, 0, 2.6)), V(12, 2.5, 4), .op = CLIP);
        BOX(model, add(centre, V(0, -2.5, 2)), V(12, .6, 6), .op = PAINT, .m = &BRONZE);
        rivets(model, &CHROME, add(centre, V(-4.6, .3, 2.8)), add(centre, V(4.6, .3, 2.8)), 2, .7);
    }
    phalanx(model, hand, root, middle, V(1, -.4, .5), 2.7);
    phalanx(model, hand, middle, last, V(1, -.5, -.3), 2.25);
    phalanx(model, hand, last, tip, V(.6, 0, -1), 2);
}

/* In a frame at the wrist, with y towards the elbow. */
static void forearm(Model *model)
{
    Frame wrist = model->bone;
    part(model, &RUBBER);
    LIMB(model, V(0, 0, 0), V(0, 10, 0), 5.2, 5.8, .rib = .6, .pitch = 1.7);
    LIMB(model, V(0, 40, 0), V(0, 100, 0), 8, 10, .m = &TAN, .rib = .9, .pitch = 5);
    for (int i = 0; i < 4; i++) {
        float y = 3.5f + i * 10.5f, r = 6.2f + i * .75f;
        part(model, &OLIVE);
        CYL(model, V(0, y, 0), V(0, y + 11, 0), r, r + 1.3f, .bevel = .5);
        BOX(model, V(0, y + 5.5f, r), V(3, 5.2, 1.3), .bevel = 1, .rot = V(6, 0, 0));
        model->bone = joint(model->bone, V(0, y + .6f, 0), V(-90, 0, 0));
        flange(model, i ? &IRON : &BRONZE, V(0, 0, 0), r + .6f, 1.1);
        model->bone = wrist;
    }
    part(model, &COALS);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(0, 7.2f + i * 2.1f, 7.25f + i * .22f), V(1.7, .45, .4));
    }
    part(model, &COPPER);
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
