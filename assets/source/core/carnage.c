#include "core/carnage.h"

static const float GOLDEN_ANGLE = 2.4f;

void blood_pool(Model *model, const Material *blood, Vec centre, float radius)
{
    model->bone = WORLD;
    part(model, blood);
    ELL(model, centre, V(radius * .9f, 1, radius * .7f));
    for (int i = 0; i < 16; i++) {
        float angle = i * GOLDEN_ANGLE, out = .6f + .7f * hash(i, 7, 0);
        float size = radius * (1.45f - out) * .45f;
        Vec offset = V(cosf(angle), 0, .8f * sinf(angle));
        ELL(model, mad(centre, offset, radius * out), V(size, .8f, size), .k = .6f);
    }
}

void blood_splash(Model *model, const Material *blood, Vec origin, float reach, float time)
{
    enum { ROPES = 11, LINKS = 7 };
    float gauge = sqrtf(reach / 40) * lerp(1, .5f, time);
    for (int rope = 0; rope < ROPES; rope++) {
        float angle = lerp(-40, 55, hash(rope, 1, 9)) * DEG, side = rope % 2 ? 1 : -1;
        Vec flight = mul(V(side * cosf(angle), sinf(angle), .35f),
                         reach * lerp(.5f, 1, hash(rope, 2, 9)) * lerp(.6f, 1, sqrtf(time)));
        Vec via = mad(origin, flight, .55f), end = add(origin, flight);
        via.y -= reach * .2f * time * time;
        end.y -= reach * lerp(.08f, .55f, time * time);
        part(model, blood);
        for (int i = 0; i < LINKS; i++) {
            float out = (i + .5f * hash(i, rope, 3)) / LINKS, t = lerp(time * .55f, 1, out);
            float length = (1 - .55f * time) * lerp(1.5f, .25f, out) / LINKS;
            float radius = gauge * lerp(2.5f, .8f, out) * lerp(.6f, 1.15f, hash(i, rope, 4));
            Vec stray = mul(scatter(i + rope * LINKS, 5), reach * .05f * t);
            LIMB(model, add(curve(origin, via, end, t - length), stray),
                 add(curve(origin, via, end, t), stray), radius * .4f, radius, .k = 1.5f * gauge);
        }
    }
}

Vec thrown(Vec from, Vec to, float rise, float time)
{
    time = sat(time);
    Vec position = mix(from, to, time * (2 - time));
    position.y = lerp(from.y, to.y, time * time) + 4 * rise * time * (1 - time);
    return position;
}

static Vec turned(Vec p, Vec axis, float radians)
{
    Vec along = mul(axis, dot(axis, p));
    return mad(mad(along, sub(p, along), cosf(radians)), cross(axis, p), sinf(radians));
}

Frame tossed(Frame from, Frame to, float rise, float time)
{
    if (dot(cross(from.x, from.y), from.z) * dot(cross(to.x, to.y), to.z) < 0) {
        to = flipped(to, -1);
    }
    Vec sines = add(add(cross(from.x, to.x), cross(from.y, to.y)), cross(from.z, to.z));
    float cosines = dot(from.x, to.x) + dot(from.y, to.y) + dot(from.z, to.z) - 1;
    float radians = atan2f(len(sines), cosines) * sat(time);
    Vec axis = unit(sines);
    return (Frame){thrown(from.o, to.o, rise, time), turned(from.x, axis, radians),
                   turned(from.y, axis, radians), turned(from.z, axis, radians)};
}

Frame carried(Frame rider, Frame from, Frame to)
{
    Vec origin = at(to, local(&from, rider.o));
    from.o = V(0, 0, 0);
    return (Frame){origin, dir_of(to, local(&from, rider.x)), dir_of(to, local(&from, rider.y)),
                   dir_of(to, local(&from, rider.z))};
}

static void gib_piece(Model *model, const Gibs *gibs, int index, float size)
{
    part(model, gibs->blood);
    switch (index % 5) {
    case 0: /* a bone with meat on it */
        ELL(model, V(0, 0, 0), V(size, size * .6f, size * .6f), .lump = size * .2f);
        LIMB(model, V(0, 0, 0), V(size * 2, 0, 0), size * .24f, size * .2f, .m = &BONE);
        ELL(model, V(size * 2, 0, 0), V(size * .3f, size * .3f, size * .45f), .m = &BONE, .k = 1);
        break;
    case 1: /* gut */
        HORN(model, V(-size, 0, -size), V(size * 2.5f, size * .5f, 0), V(-size * .6f, 0, size),
             size * .4f, size * .3f, .rib = .7f, .pitch = 3);
        break;
    case 2:
    case 3: /* a shard of shell */
        ELL(model, V(0, 0, 0), V(size * .9f, size * .5f, size * .7f), .lump = size * .2f);
        BOX(model, V(0, size * .4f, 0), V(size, size * .25f, size * .75f), .bevel = size * .3f,
            .lump = .6f, .m = gibs->shell);
        break;
    default:
        ELL(model, V(0, 0, 0), V(size, size * .65f, size * .8f), .lump = size * .3f);
        break;
    }
}

void gibs_scatter(Model *model, Gibs gibs, float time)
{
    for (int i = 0; i < gibs.count; i++) {
        float out = sqrtf((i + .5f) / gibs.count), angle = i * GOLDEN_ANGLE + gibs.seed;
        float size = gibs.size * lerp(1, .45f, out);
        float flight = sat(time * (1.15f + .6f * hash(i, gibs.seed, 4)));
        Vec start = mad(gibs.origin, scatter(i, gibs.seed), gibs.size * 1.5f);
        Vec rest = V(gibs.origin.x + gibs.reach * out * cosf(angle), size * .5f,
                     gibs.origin.z + gibs.reach * out * sinf(angle) * .45f);
        Vec tumble = mad(V(0, angle / DEG, 0), scatter(i, gibs.seed + 1), 20 + 300 * (1 - flight));
        float rise = gibs.reach * .8f * hash(i, gibs.seed, 5);
        model->bone = joint(WORLD, thrown(start, rest, rise, flight), tumble);
        gib_piece(model, &gibs, i, size);
        model->bone = WORLD;
        if (flight > .1f && flight < 1) { /* a thread of blood trails it */
            HORN(model, thrown(start, rest, rise, flight), thrown(start, rest, rise, flight - .04f),
                 thrown(start, rest, rise, flight - .08f), size * .3f, .3f, .lump = .5f);
        }
    }
}

void flame_jet(Model *model, const Material *flame, Vec muzzle, float radius, int seed)
{
    enum { TONGUES = 14 };
    Vec heart = add(muzzle, V(0, 0, radius * .3f));
    part(model, flame);
    LIMB(model, heart, add(muzzle, V(0, 0, radius * 2.1f)), radius * .3f, radius * .06f,
         .lump = radius * .08f);
    for (int i = 0; i < TONGUES; i++) {
        float angle = (i + .6f * hash(i, seed, 1)) * 2 * PI / TONGUES;
        float length = radius * (i % 2 ? .7f : 1.2f) * (.8f + .45f * hash(i, seed, 2));
        Vec out = V(cosf(angle), sinf(angle), i % 2 ? 1.3f : .4f);
        part(model, flame); /* apart, so that their heat adds up where they meet */
        LIMB(model, mad(heart, out, length * .2f), mad(heart, out, length * .45f), radius * .1f,
             radius * .18f);
        LIMB(model, mad(heart, out, length * .45f), mad(heart, out, length), radius * .18f,
             radius * .05f, .lump = radius * .04f);
    }
}

void muzzle_flash(Model *model, Vec muzzle, float radius, int seed)
{
    enum { SPARKS = 12 };
    Vec heart = add(muzzle, V(0, 0, radius * .4f));
    glow_light(model, add(heart, V(0, radius * .3f, 0)), V(.8f, .42f, .1f), radius * 4);
    flame_jet(model, &FLAME, muzzle, radius, seed);
    part(model, &FLASH);
    for (int i = 0; i < SPARKS; i++) {
        Vec heading = unit(V(cosf(i * GOLDEN_ANGLE), sinf(i * GOLDEN_ANGLE), hash(i, seed, 7)));
        Vec spark = mad(heart, heading, radius * (1 + .6f * hash(i, seed, 6)));
        LIMB(model, spark, mad(spark, heading, radius * .16f), radius * .03f, radius * .015f);
    }
}
