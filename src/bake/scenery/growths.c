/* What has grown in the caverns. */
#include "scenery/scenery.h"

void prop_stalagmite(Model *m, const Prop *prop, int frame)
{
    static const Material FLOWSTONE = {
        {0x080a0e, 0x303834, 0x707864, 0xc8ccb0}, .6, 30, 0, 0, .5, .35, .3};
    static const Vec SPIRES[] = {
        {0, 1, 0}, {17, .55, 6}, {-16, .68, -3}, {-9, .3, 16}, {27, .22, 10}};
    (void)frame;
    for (int i = 0; i < COUNT_OF(SPIRES); i++) {
        Vec foot = V(SPIRES[i].x, 0, SPIRES[i].z);
        float height = prop->height * SPIRES[i].y;
        float radius = 5 + height * .1f;
        part(m, &FLOWSTONE);
        ELL(m, foot, V(radius * 1.5, 5, radius * 1.4), .lump = 1.2);
        LIMB(m, foot, add(foot, V(foot.x * .15, height, 0)), radius, 1.5, .lump = 1.1, .rib = .9,
             .pitch = 13 - i, .k = 6);
        for (int k = 0; k < 5; k++) {
            LIMB(m, add(foot, ring_point(k * .13f - .27f, radius, 0)),
                 add(foot,
                     ring_point(k * .13f - .27f, radius * .45, height * (.3 + .3 * hash(i, k, 1)))),
                 radius * .3, radius * .14, .k = 1.5);
        }
    }
}

typedef struct {
    const Material *bark;
    Vec from, direction;
    float length, radius;
    int forks, seed;
} Bough;

static void grow(Model *m, Bough bough)
{
    Vec to = mad(bough.from, bough.direction, bough.length);
    Vec via = mad(mix(bough.from, to, .5f), scatter(bough.seed, 3), bough.length * .3f);
    float tip = bough.forks ? bough.radius * .68f : .5f;
    part(m, bough.bark);
    HORN(m, bough.from, via, to, bough.radius, tip, .lump = bough.radius * .06f);
    for (int side = -1; side <= 1 && bough.forks > 0; side += 2) {
        int seed = bough.seed * 2 + (side > 0);
        Vec luck = scatter(seed, 5);
        Vec turn = V(bough.direction.y * side, -bough.direction.x * side, luck.z * .7f);
        Vec direction = unit(add(mad(bough.direction, turn, .65f + .3f * luck.x), V(0, .25, 0)));
        grow(m, (Bough){bough.bark, to, direction, bough.length * (.7f + .16f * luck.y), tip * .92f,
                        bough.forks - 1, seed});
    }
}

/* Roots that twist together into a trunk. */
static void trunk(Model *m, const Material *bark, float radius, float height)
{
    part(m, bark);
    for (int i = 0; i < 7; i++) {
        Vec knee = ring_point(i / 7.f, radius * .8, height * .25);
        HORN(m, knee, ring_point(i / 7.f - .03f, radius * 1.1, 3),
             ring_point(i / 7.f - .06f, radius * 2.7, 0), radius * .45, 1.2, .lump = .6, .k = 1);
        HORN(m, knee, ring_point(i / 7.f + .12f, radius * .5, height * .6),
             ring_point(i / 7.f + .3f, radius * .4, height), radius * .45, radius * .36,
             .lump = .35, .k = 1);
    }
}

void prop_burnt_tree(Model *m, const Prop *prop, int frame)
{
    static const Material CHARCOAL = {
        {0x050406, 0x201c1e, 0x4c4442, 0x908880}, .25, 14, 0, 0, .4, .7, .5, &SOOT, .veins = .14};
    float fork = prop->height * .42f;
    (void)frame;
    trunk(m, &CHARCOAL, 11, fork);
    grow(m, (Bough){&CHARCOAL, V(0, fork, 0), unit(V(-.3, 1, 0)), prop->height * .27f, 7.5, 2, 3});
    grow(m,
         (Bough){&CHARCOAL, V(2, fork - 10, 0), unit(V(1, 1, 0)), prop->height * .2f, 5.5, 1, 8});
}

void prop_large_tree(Model *m, const Prop *prop, int frame)
{
    static const Material PETRIFIED = {
        {0x0a0a0a, 0x38342a, 0x7c7458, 0xc8c0a0}, .15, 12, 0, 0, .65, .6, .45};
    static const Material FUNGUS = {{0x083820, 0x106038, 0x30a060, 0x80e098}, .glow = true};
    float fork = prop->height * .4f;
    (void)frame;
    trunk(m, &PETRIFIED, 23, fork);
    ELL(m, V(1, 44, 21), V(6, 15, 12), .op = CUT, .m = &SOOT, .lump = 1.5);
    for (int i = -1; i <= 1; i++) {
        grow(m, (Bough){&PETRIFIED, V(i * 7, fork - 3, i * i * 4), unit(V(i * .85, 1, 0)),
                        prop->height * (.25f - .04f * i * i), 12, 3, 12 + i});
    }
    part(m, &FUNGUS);
    for (int i = 0; i < 7; i++) {
        ELL(m, ring_point((i % 2 ? .1f : -.2f) + .12f * hash(i, 2, 1), 25 - i * 1.1f, 24 + i * 8),
            V(3 + 6 * hash(i, 1, 1), 2.2, 6));
    }
}
