/* What has grown in the caverns. */
#include "scenery/bones.h"
#include "scenery/scenery.h"

static const Material LIME = {{0x0c0a0a, 0x443828, 0x948058, 0xe0d4a8}, .7, 36, 0, 0, .2, .15, .3};
static const Material FLOWSTONE = {
    {0x080a0e, 0x2c3438, 0x68746c, 0xc8d0c0}, .8, 36, 0, 0, .3, .18, .3, &LIME};

/* Tier upon tier, each with a skirt of runnels. */
static void spire(Model *m, Vec foot, float height)
{
    float radius = 4 + height * .105f;
    int tiers = height / 24 + 1;
    Vec tip = add(foot, V(foot.x * .2 + 2, height, 0));
    part(m, &FLOWSTONE);
    ELL(m, foot, V(radius * 1.5, 4, radius * 1.5), .lump = .8);
    LIMB(m, foot, tip, radius, .7, .lump = .6, .k = 6);
    for (int tier = 0; tier < tiers; tier++) {
        float t = (tier + .6f + .3f * hash(tier, height, 1)) / (tiers + .7f), r = radius * (1 - t);
        Vec centre = mix(foot, tip, t);
        ELL(m, centre, V(r + 1.4, 3.4, r + 1.4), .k = 3, .lump = .6, .m = &LIME);
        for (int k = 0; k < 6; k++) {
            float turns = (k + hash(k, tier, 2)) * .1f - .3f, fall = 7 + 13 * hash(k, tier, height);
            LIMB(m, add(centre, ring_point(turns, r, 0)),
                 add(centre, ring_point(turns, r + .6f + fall * radius / height, -fall)),
                 .9 + r * .13, .7, .k = .8, .m = &LIME);
        }
    }
}

void prop_stalagmite(Model *m, const Prop *prop, int frame)
{
    static const Vec SPIRES[] = {
        {0, 1, 0}, {18, .5, 4}, {-16, .66, -5}, {-13, .26, 16}, {27, .17, 14}};
    (void)frame;
    for (int i = 0; i < COUNT_OF(SPIRES); i++) {
        spire(m, V(SPIRES[i].x, 0, SPIRES[i].z), prop->height * SPIRES[i].y);
    }
    prop_rubble(m, &FLOWSTONE, 28, 3, 9);
}

typedef struct {
    const Material *bark;
    const Material *core; /* what shows between the strands of a thick bough */
    const Material *tips; /* of the twigs */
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
    HORN(m, path[0], path[1], path[2], from_radius * .72, to_radius * .66);
    for (int strand = 0; strand < strands; strand++) {
        float share = (strands > 5 ? .27f : .37f) + .08f * hash(strand, 1, 5);
        Vec last = path[0];
        part(m, wood->bark);
        for (int i = 0; i <= STEPS; i++) {
            float t = (float)i / STEPS, radius = lerp(from_radius, to_radius, t);
            float turns = (float)strand / strands + t * .3f + .04f * hash(i, strand, 1);
            Vec next = add(curve(path[0], path[1], path[2], t),
                           dir_of(axis, ring_point(turns, radius * .7f, 0)));
            if (i > 0) {
                LIMB(m, last, next, radius * share * 1.06, radius * share, .lump = .25);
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
        float fall = 8 + 26 * hash(i, seed, 1) * sinf((i + .5f) * PI / 6);
        LIMB(m, root, add(root, V(0, -fall, 1)), 1.5, .35, .lump = .5, .k = 1);
    }
}

static void grow(Model *m, const Wood *wood, Bough bough)
{
    Vec to = mad(bough.from, bough.direction, bough.length);
    Vec via = mad(mix(bough.from, to, .5f), scatter(bough.seed, 3), bough.length * .36f);
    float tip = bough.forks ? bough.radius * .66f : .4f;
    if (bough.radius > 4.5f) {
        twist(m, wood, (Vec[]){bough.from, via, to}, bough.radius, tip);
    } else {
        part(m, wood->bark);
        HORN(m, bough.from, via, to, bough.radius, tip, .lump = bough.radius * .1f);
        if (bough.forks == 0) {
            BALL(m, to, 4, .op = PAINT, .m = wood->tips);
        }
    }
    if (wood->mossy && bough.forks > 0 && fabsf(bough.direction.x) > .6f) {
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
        HORN(m, ring_point(turns + .04f, radius * .62f, radius * 1.3f),
             ring_point(turns, radius * .9f, 1), ring_point(turns - .05f, reach, 0), radius * .34,
             1, .lump = .4);
    }
    twist(m, wood, (Vec[]){V(0, 2, 0), V(-fork.x * 1.6, fork.y * .55, 0), fork}, radius,
          radius * .72f);
}

void prop_burnt_tree(Model *m, const Prop *prop, int frame)
{
    static const Material CHARCOAL = {
        {0x050406, 0x1e1a1e, 0x484244, 0x989090}, .4, 16, 0, 0, .3, .45, .6, &SOOT};
    static const Wood SMOULDERING = {&CHARCOAL, &EMBER_BED, &EMBER_BED};
    Vec fork = V(4, prop->height * .44, 0);
    (void)frame;
    trunk(m, &SMOULDERING, 13, fork);
    grow(m, &SMOULDERING, (Bough){fork, unit(V(-.4, 1, 0)), prop->height * .25f, 8, 3, 3});
    grow(m, &SMOULDERING,
         (Bough){sub(fork, V(0, 5, 0)), unit(V(1, 1, 0)), prop->height * .2f, 6.5, 2, 8});
    glow_light(m, V(0, 20, 30), V(.22, .07, .01), 70);
}

static void shelf_fungus(Model *m, Vec centre, float size)
{
    static const Material GILLS = {{0x083820, 0x187848, 0x48d078, 0xb0ffb8}, .glow = true};
    part(m, &LIME);
    ELL(m, centre, V(size, size * .45, size), .lump = .3);
    BOX(m, sub(centre, V(0, 5, 0)), V(12, 5, 12), .op = CUT);
    part(m, &GILLS);
    ELL(m, centre, V(size * .9, size * .3, size * .9));
}

void prop_large_tree(Model *m, const Prop *prop, int frame)
{
    static const Material PETRIFIED = {
        {0x0a0a0a, 0x38322a, 0x7c705a, 0xd0c4a8}, .15, 12, 0, 0, .3, .3, .45, &BEARD};
    static const Wood STONE = {&PETRIFIED, &SOOT, &PETRIFIED, .mossy = true};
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
            ring_point((i < 4 ? .15f : -.17f) + .06f * scatter(i, 2).x, 24 - i * .5f, 24 + i * 6);
        shelf_fungus(m, sub(centre, V(2, 0, 0)), 4.5f + 4 * hash(i, 1, 1));
    }
    part(m, &PETRIFIED); /* a knot that has grown round a skull */
    HORN(m, V(0, 38, 22), V(22, 52, 22), V(0, 78, 18), 3.6, 2.6, .sym = true, .lump = .5);
    ELL(m, V(0, 56, 18), V(10, 18, 5), .m = &SOOT);
    m->bone = joint(WORLD, V(0, 54, 21), V(0, 8, 10));
    skull(m, &DRY_BONE, 1.1, &ACID);
}
