#include "monsters/gait.h"

#include "core/fatal.h"

static const float ANKLE_HEIGHT = 7, PUSH_OFF_DEGREES = 38;

static Footfall planted_foot(Gait gait, int frame, float reach)
{
    Footfall foot = {V(0, 0, reach - frame * gait.ground), .planted = true};
    if (gait.ball > 0 && frame == gait.planted - 1) { /* the heel rises about the ball */
        float c = cosf(PUSH_OFF_DEGREES * DEG), s = sinf(PUSH_OFF_DEGREES * DEG);
        foot.ankle.y += gait.ball * s - ANKLE_HEIGHT * (1 - c);
        foot.ankle.z += gait.ball * (1 - c) + ANKLE_HEIGHT * s;
        foot.toe = PUSH_OFF_DEGREES;
    }
    return foot;
}

static Footfall swinging_foot(Gait gait, int frame, float reach)
{
    int span = gait.frames - gait.planted + 1;
    float t = (float)(frame - gait.planted + 1) / span;
    float overshoot = gait.kick * gait.ground * span * t * (1 - t) * (2 * t - 1);
    return (Footfall){
        V(0, gait.lift * sinf(PI * powf(t, .75f)), lerp(-reach, reach, ease(0, 1, t)) + overshoot),
        gait.ball > 0 ? lerp(85, -35, t) : 0};
}

Footfall gait_footfall(Gait gait, int frame)
{
    frame %= gait.frames;
    float reach = gait.ground * (gait.planted - 1) / 2;
    Footfall foot = (frame < gait.planted ? planted_foot : swinging_foot)(gait, frame, reach);
    foot.ankle.z -= gait.ball * .35f; /* a leg reaches further behind, on tiptoe, than ahead */
    return foot;
}

void gait_check_reach(Vec root, Vec tip, float length)
{
    if (len(sub(tip, root)) > length) {
        fatal("a limb of %g cannot reach a foot %g away", length, len(sub(tip, root)));
    }
}

float gait_sink(Vec hip, Vec ankle, float length)
{
    float along = len2(hip.x - ankle.x, hip.z - ankle.z);
    gait_check_reach(V(hip.x, ankle.y, hip.z), ankle, length);
    return hi(hip.y - ankle.y - sqrtf(length * length - along * along), 0);
}
