/* What has grown in the caverns. */
#include "kit/bones.h"
#include "scenery/scenery.h"

static const Material LIME = {{0x0a0a0c, 0x403c32, 0x8c846c, 0xdcd8bc}, .6, 36, 0, 0, .35, .3, .4};
static const Material FLOWSTONE = {
    {0x08090c, 0x2e302e, 0x6c6c60, 0xc0c4b0}, .6, 36, 0, 0, .45, .35, .4, &LIME};

/* A leaning heap of blisters, with runnels down its sides. */
static void spire(Model *m, Vec foot, float height)
{
    float radius = 4.5f + height * .11f;
    int blisters = height / 7 + 2;
    Vec tip = add(foot, V(foot.x * .35 + height * .05, height, 0));
    Vec via = add(mix(foot, tip, .5), V(-height * .06, 0, 0));
    part(m, &FLOWSTONE);
    ELL(m, foot, V(radius * 1.5, 5, radius * 1.4), .lump = 1.2);
    HORN(m, foot, via, tip, radius * .9, 1.5, .lump = .9, .rib = .6, .pitch = 13);
    for (int i = 0; i < blisters; i++) {
        float t = (i + hash(i, 4, height)) / (blisters + 1), r = radius * (1 - t) * .9f + .6f;
        Vec side = ring_point(.24f * scatter(i, height).x, r * .5f, 0);
        Vec centre = add(curve(foot, via, tip, t), side);
        ELL(m, centre, V(r * .8, r * .36 + 1.2, r * .8), .k = .5, .lump = .5,
            .m = i % 3 ? &FLOWSTONE : &LIME);
        for (int k = -1; k <= 1 && r > 4; k++) {
            Vec out = ring_point(k * .1f + side.x / r * .3f, r * .7f, 0);
            float fall = 5 + 14 * hash(k, i, height);
            LIMB(m, add(centre, out), add(mad(centre, out, 1.1), V(0, -fall, 0)), .6 + r * .09, .5,
                 .k = .4, .m = i % 3 ? &FLOWSTONE : &LIME);
        }
    }
}

void prop_stalagmite(Model *m, const Prop *prop, int frame)
{
    static const Vec SPIRES[] = {
        {0, 1, 0}, {18, .5, 4}, {-16, .66, -5}, {-13, .26, 16}, {27, .17, 14}};
    (void)frame;
    for (int i = 0; i < COUNT(SPIRES); i++) {
        spire(m, V(SPIRES[i].x, 0, SPIRES[i].z), prop->height * SPIRES[i].y);
    }
    prop_rubble(m, &FLOWSTONE, 28, 3, 9);
}

typedef struct {
    const Material *bark;
    const Material *core; /* what shows between the strands of a thick bough */

    bool mossy;
} Wood;

typedef struct {
    Vec from, direction;
    float length, radius;
    int forks, seed;
} Bough;

static const Material BEARD = {{0x060c08, 0x20382c, 0x4c7054, 0x98b488}, 0, 1, 0, 0, .3, .4, .8};

/* Strands that wind round a curve. */
static void twist(Model *m, const Wood *wood, const Vec path[3], float from_radius, float to_radius)
{
    enum { STEPS = 6 };
    int strands = from_radius > 10 ? 8 : 5;
    Frame axis = aim(path[0], path[2], V(0, 0, 1));
    part(m, wood->core);
    HORN(m, path[0], path[1], path[2], from_radius * .8, to_radius * .74,
         .lump = from_radius * .1f);
    for (int strand = 0; strand < strands; strand++) {
        float share = (strands > 5 ? .22f : .31f) + .1f * hash(strand, 1, 5);
        Vec last = path[0];
        part(m, wood->bark);
        for (int i = 0; i <= STEPS; i++) {
            float t = (float)i / STEPS, radius = lerp(from_radius, to_radius, t);
            float turns = (float)strand / strands + t * .3f + .04f * hash(i, strand, 1);
            Vec next = add(curve(path[0], path[1], path[2], t),
                           dir_of(axis, ring_point(turns, radius * .7f, 0)));
            if (i > 0) {
                LIMB(m, last, next, radius * share * 1.06, radius * share, .lump = .45);
            }
            last = next;
        }
    }
}

static void hang_moss(Model *m, Vec from, Vec to, int seed)
{
    part(m, &BEARD);
    for (int i = 0; i < 6; i++) {
        Vec root = mix(from, to, .35f + i * .09f);
        float fall = 6 + 44 * hash(i, seed, 1) * sinf((i + .5f) * PI / 6);
        LIMB(m, root, add(root, V(0, -fall, 1)), 1.5, .35, .lump = .5, .k = 1);
    }
}

static void grow(Model *m, const Wood *wood, Bough bough)
{
    Vec to = mad(bough.from, bough.direction, bough.length);
    Vec via = mad(mix(bough.from, to, .5f), scatter(bough.seed, 3), bough.length * .36f);
    float tip = bough.forks ? bough.radius * .62f : .4f;
    if (bough.radius > 4.5f) {
        twist(m, wood, (Vec[]){bough.from, via, to}, bough.radius, tip);
    } else {
        part(m, wood->bark);
        HORN(m, bough.from, via, to, bough.radius, tip, .lump = bough.radius * .1f);
        if (bough.forks == 0) {
            Vec spur = curve(bough.from, via, to, .45);
            LIMB(m, spur, mad(spur, add(scatter(bough.seed, 7), V(0, .6, 0)), bough.length * .6),
                 bough.radius * .5, .3);
        }
    }
    if (wood->mossy && bough.forks < 3 && fabsf(bough.direction.x) > .45f) {
        hang_moss(m, via, to, bough.seed);
    }
    for (int side = -1; side <= 1 && bough.forks > 0; side += 2) {
        int seed = bough.seed * 2 + (side > 0);
        Vec luck = scatter(seed, 5);
        Vec turn = V(bough.direction.y * side, -bough.direction.x * side, luck.z * .7f);
        Vec direction = unit(add(mad(bough.direction, turn, .7f + .35f * luck.x), V(0, .25, 0)));
        grow(m, wood,
             (Bough){to, direction, bough.length * (.7f + .2f * luck.y), tip * .92f,
                     bough.forks - 1, seed});
    }
}

static void trunk(Model *m, const Wood *wood, float radius, Vec fork)
{
    for (int i = 0; i < 8; i++) {
        float turns = i / 8.f + .02f, reach = radius * (1.9f + .7f * hash(i, 2, 2));
        part(m, wood->bark);
        for (int side = -1; side <= 1; side += 2) {
            Vec knee = ring_point(turns + side * .012f, radius * 1.15f, radius * .3f);
            HORN(m, ring_point(turns + .04f + side * .025f, radius * .66f, radius * 1.5f),
                 ring_point(turns + side * .02f, radius * .85f, radius * .5f), knee, radius * .2,
                 radius * .19, .lump = .6);
            HORN(m, knee, ring_point(turns - side * .01f, reach * .8f, radius * .14f),
                 ring_point(turns + side * .035f, reach * (1 + side * .12f), -1), radius * .19, .7,
                 .lump = .6);
        }
    }
    twist(m, wood, (Vec[]){V(0, 2, 0), V(-fork.x * 1.6, fork.y * .55, 0), fork}, radius,
          radius * .72f);
}

void prop_burnt_tree(Model *m, const Prop *prop, int frame)
{
    static const Material CHARCOAL = {
        {0x050406, 0x1e1a1e, 0x484244, 0x989090}, .4, 16, 0, 0, .3, .45, .6, &SOOT};
    static const Wood SMOULDERING = {&CHARCOAL, &EMBER_BED};
    Vec fork = V(4, prop->height * .44, 0);
    (void)frame;
    trunk(m, &SMOULDERING, 13, fork);
    grow(m, &SMOULDERING, (Bough){fork, unit(V(-.4, 1, 0)), prop->height * .25f, 8, 3, 3});
    grow(m, &SMOULDERING,
         (Bough){sub(fork, V(0, 5, 0)), unit(V(1, 1, 0)), prop->height * .2f, 6.5, 2, 8});
    prop_rubble(m, &EMBER_BED, 20, 1.6, 8);
    prop_rubble(m, &CHARCOAL, 25, 2.6, 11);
    glow_light(m, V(0, 10, 30), V(.2, .06, .01), 50);
}

static void shelf_fungus(Model *m, Vec centre, float size)
{
    static const Material GILLS = {{0x083820, 0x187848, 0x48d078, 0xb0ffb8}, .glow = true};
    part(m, &LIME);
    ELL(m, centre, V(size, size * .5, size), .lump = .3);
    BOX(m, sub(centre, V(0, 5, 0)), V(14, 5, 14), .op = CUT);
    for (int i = -4; i <= 4; i++) {
        LIMB(m, add(centre, ring_point(i * .06f, size * .9f, -.3)),
             sub(centre, V(0, size * .45, 0)), .7, .7, .m = &GILLS);
    }
}

void prop_large_tree(Model *m, const Prop *prop, int frame)
{
    static const Material PETRIFIED = {
        {0x0a0a0a, 0x38322a, 0x7c705a, 0xd0c4a8}, .15, 12, 0, 0, .3, .3, .45, &BEARD};
    static const Wood STONE = {&PETRIFIED, &SOOT, .mossy = true};
    Vec fork = V(3, prop->height * .42, 0);
    (void)frame;
    trunk(m, &STONE, 26, fork);
    for (int i = -1; i <= 1; i++) {
        grow(m, &STONE,
             (Bough){add(fork, V(i * 8, -6, i * i * 4)), unit(V(i * .9, 1, 0)),
                     prop->height * (.26f - .04f * i * i), 13, 3, 12 + i});
    }
    for (int i = 0; i < 8; i++) {
        Vec centre =
            ring_point((i < 4 ? .15f : -.15f) + .05f * scatter(i, 2).x, 26 - i * .7f, 22 + i * 8);
        shelf_fungus(m, sub(centre, V(2, 0, 0)), 5.5f + 5 * hash(i, 1, 1));
    }
    part(m, &PETRIFIED); /* a knot that has grown round a skull */
    HORN(m, V(0, 38, 22), V(22, 52, 22), V(0, 78, 18), 3.6, 2.6, .sym = true, .lump = .5);
    ELL(m, V(0, 56, 18), V(10, 18, 5), .m = &SOOT);
    m->bone = joint(WORLD, V(0, 54, 21), V(0, 8, 10));
    skull(m, &DRY_BONE, 1.1, &ACID);
}
