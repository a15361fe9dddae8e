/* The gibbet: a seal on the way down, kept by a corpse that burns green in a hanging cage. Shot,
 * it flares and goes out, and the cage's floor drops open. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/outfit.h"

static const Material RUST = {
    {0x080506, 0x40302a, 0x8c7460, 0xe8d4b4}, .35, 18, .3, .7, .5, .2, .5};
static const Material SHROUD = {{0x0a0c0a, 0x3c4234, 0x8c9474, 0xdce0c0}, 0, 1, 0, 0, .5, .25, .4};

/* The anchor is 72 of the world's units below the ceiling. */
static const float CEILING = 72 * UNITS_PER_WORLD_UNIT;
static const float CAGE_FLOOR = 30, CAGE_TOP = 128, CAGE_RADIUS = 26;

typedef struct {
    float swing; /* degrees */
    float agony; /* 0 huddled, 1 arched and screaming */
    float fire;  /* 0 out, 1 steady, more in a flare */
    float slump; /* 0 whole, 1 hanging out of the open floor */
} State;

static void cage(Model *model, State state)
{
    Frame hung = model->bone;
    chain(model, &STEEL, V(0, CEILING - 1.5, 0), V(0, 148, 0), V(0, CAGE_TOP + 6, 0), 3.4);
    part(model, &RUST);
    CYL(model, V(0, CAGE_TOP - 3, 0), V(0, CAGE_TOP + 7, 0), 9, 2, .bevel = .6);
    for (int i = 0; i < 3; i++) {
        part(model, &RUST);
        float y = CAGE_FLOOR + i * (i * 18 + 4);
        CYL(model, V(0, y - 2.4, 0), V(0, y + 2.4, 0), CAGE_RADIUS + 2, CAGE_RADIUS + 2,
            .bevel = .6);
        CYL(model, V(0, y - 4, 0), V(0, y + 4, 0), CAGE_RADIUS - 1, CAGE_RADIUS - 1, .op = CUT);
        part(model, &BRASS);
        rivet_ring(model, y, CAGE_RADIUS + 2, 8, 1.5);
    }
    for (int i = 0; i < 8; i++) {
        Vec out = V(sinf((i + .5f) * PI / 4), 0, cosf((i + .5f) * PI / 4));
        Vec shoulder = mad(V(0, 102, 0), out, CAGE_RADIUS),
            foot = mad(V(0, CAGE_FLOOR, 0), out, CAGE_RADIUS);
        part(model, &RUST);
        HORN(model, mad(V(0, CAGE_TOP, 0), out, 5), add(shoulder, V(0, 24, 0)), shoulder, 1.8, 1.8);
        LIMB(model, shoulder, foot, 1.7, 1.7);
        part(model, &STEEL);
        LIMB(model, shoulder, mad(add(shoulder, V(0, 6, 0)), out, 10), 1.8, .3);
        LIMB(model, foot, mad(add(foot, V(0, -10, 0)), out, 4), 1.8, .3);
    }
    model->bone =
        joint(hung, V(-CAGE_RADIUS, CAGE_FLOOR, 0), V(0, 0, -62 * ease(0, .6f, state.slump)));
    part(model, &RUST);
    CYL(model, V(CAGE_RADIUS, -6, 0), V(CAGE_RADIUS, 0, 0), CAGE_RADIUS - 6, CAGE_RADIUS - 1);
    model->bone = hung;
}

static void bone_limb(Model *model, Vec root, Vec tip, float length, Vec pole)
{
    Vec middle = bend(root, tip, length, length, pole);
    part(model, &BONE);
    LIMB(model, root, middle, 2.4, 1.8);
    BALL(model, middle, 3, .k = 1);
    LIMB(model, middle, tip, 1.8, 1.4);
    for (int i = -1; i <= 1; i++) {
        HORN(model, tip, add(tip, V(i * 2.6, -1, 5)), add(tip, V(i * 3, -7, 5)), 1.2, .5);
    }
}

static void prisoner(Model *model, State state)
{
    Frame hung = model->bone;
    float drop = 16 * state.slump * state.slump;
    Frame chest = joint(WORLD, V(0, 54 + 3 * state.agony - drop, 0),
                        V(12 - 22 * state.agony, 0, 10 * state.slump));
    for (int side = -1; side <= 1; side += 2) {
        Vec hand = mix(V(side * 20, 80 + 20 * state.agony, 9), V(side * 20, side > 0 ? 68 : 30, 10),
                       state.slump);
        Vec foot =
            mix(V(side * 9, CAGE_FLOOR + 6, 15), V(side * 6 + 4, -6 + side * 4, 4), state.slump);
        bone_limb(model, at(chest, V(side * 12, 26, -2)), hand, 18, V(side, -1, 0));
        bone_limb(model, at(chest, V(side * 6, -4, 0)), foot, 21, V(side * .6f, .3f, 1));
    }
    Frame trunk = model->bone = joint(hung, chest.o, V(12 - 22 * state.agony, 0, 10 * state.slump));
    outfit_ribcage(model, 11);
    part(model, &SHROUD);
    for (int i = 0; i < 9; i++) {
        float x = sinf(i * .7f), z = cosf(i * .7f);
        LIMB(model, V(6 * x, 0, 5 * z - 1), V(9 * x, -12 - 12 * hash(i, 4, 4), 7 * z), 3, 1.2,
             .k = 2);
    }
    Frame skull = model->bone =
        joint(trunk, V(0, 41, 5), V(-8 - 10 * state.agony + 14 * state.slump, 0, 24 * state.slump));
    scowling_skull(model, V(0, 0, 0), 9.6, state.fire > .3f ? &ACID : NULL);
    model->bone = joint(skull, V(0, -6, 0), V(10 + 36 * hi(state.agony, state.slump), 0, 0));
    part(model, &OLD_BONE);
    HORN(model, V(0, -5, 8), V(6, -5, 7), V(6, 1, 0), 1.8, 1.2, .sym = true);
    glow_light(model, V(0, 6, 24), V(.4, .42, .3), 34);
    model->bone = trunk;
    if (state.fire > 0) {
        part(model, &ACID);
        BALL(model, V(0, 16, 1), 6 * lo(state.fire, 1), .lump = 1);
        glow_light(model, V(0, 12, 14), V(.05, .2, .03), 22 * state.fire);
        flame_tongues(model, &GRAVE_FLAME, V(0, 26 + 24 * lo(state.fire, 1), -8),
                      V(0, 34 + 42 * lo(state.fire, 1.3f), -8), 12 * lo(state.fire, 1.3f));
        for (int side = -1; side <= 1;
             side += 2) { /* clear of the skull, which would be lost in it */
            flame_tongues(model, &GRAVE_FLAME, V(side * 13, 28, -6),
                          V(side * 15, 30 + 22 * state.fire, -8), 9 * sqrtf(state.fire));
        }
    }
}

static void bake_state(Bake *bake, State state, char frame)
{
    Model *model = bake_model(bake);
    model->flicker = (unsigned char)frame;
    model->bone =
        joint(joint(WORLD, V(0, CEILING, 0), V(0, 0, state.swing)), V(0, -CEILING, 0), V(0, 0, 0));
    cage(model, state);
    prisoner(model, state);
    bake_frame(bake, model, (Camera){.pitch = 0, .zoom = 4 / 3.f, .detail = .9}, frame, ONE_VIEW);
}

void gibbet_bake(Bake *bake)
{
    static const State FROM_A[] = {
        {0, 0, 1, 0},      {4, .6, 1.2, 0},   {6, 1, 1.6, 0},   {2, 1, 2, 0},   {-4, 1, 2.2, 0},
        {-5, .8, 1.8, .1}, {-1, .5, 1.3, .3}, {3, .2, .9, .55}, {2, 0, .6, .8}, {-1, 0, .35, 1},
        {-1, 0, .15, .96}, {0, 0, 0, 1},      {5, 1, 1.3, 0}, /* M, the flinch */
    };
    for (int i = 0; i < COUNT(FROM_A); i++) {
        bake_state(bake, FROM_A[i], (char)('A' + i));
    }
}
