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

void blood_droplets(Model *model, const Material *blood, Vec origin, float reach, int seed)
{
    for (int streak = 0; streak < 9; streak++) {
        Vec heading = scatter(streak, seed);
        heading = unit(V(heading.x, heading.y + .3f, .2f + .4f * fabsf(heading.z)));
        part(model, blood);
        for (int i = 0; i < 7; i++) {
            float t = hash(i, streak, seed);
            Vec drop = mad(origin, mad(heading, scatter(i + streak * 7, seed), .14f), reach * t);
            drop.y -= .3f * reach * t * t;
            BALL(model, drop, (1.9f - 1.2f * t) * sqrtf(reach / 30), .k = 1.8f);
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
        float flight = sat(time * (1 + .4f * hash(i, gibs.seed, 4)));
        Vec start = mad(gibs.origin, scatter(i, gibs.seed), gibs.size * 1.5f);
        Vec rest = V(gibs.origin.x + gibs.reach * out * cosf(angle), size * .5f,
                     gibs.origin.z + gibs.reach * out * sinf(angle) * .7f);
        Vec tumble = mad(V(0, angle / DEG, 0), scatter(i, gibs.seed + 1), 20 + 300 * (1 - flight));
        float rise = gibs.reach * .8f * hash(i, gibs.seed, 5);
        model->bone = joint(WORLD, thrown(start, rest, rise, flight), tumble);
        gib_piece(model, &gibs, i, size);
        model->bone = WORLD;
        for (int drop = 1; flight < 1 && drop <= 4; drop++) {
            Vec trail = thrown(start, rest, rise, flight - .05f * drop);
            BALL(model, mad(trail, scatter(i * 4 + drop, gibs.seed), 2), size * (.4f - .06f * drop),
                 .k = 1.5f);
        }
    }
}

void muzzle_flash(Model *model, Vec muzzle, float radius, int seed)
{
    enum { TONGUES = 15, SPARKS = 12 };
    glow_light(model, add(muzzle, V(0, radius * .3f, radius * .5f)), V(.8f, .42f, .1f), radius * 4);
    part(model, &FLAME);
    Vec heart = add(muzzle, V(0, 0, radius * .4f));
    LIMB(model, heart, add(muzzle, V(0, 0, radius * 1.9f)), radius * .42f, radius * .08f,
         .lump = radius * .08f);
    for (int i = 0; i < TONGUES; i++) {
        float angle = (i + .7f * hash(i, seed, 1)) * 2 * PI / TONGUES;
        float length = radius * (i % 3 ? .68f : 1) * (.8f + .5f * hash(i, seed, 2));
        LIMB(model, heart, mad(heart, V(cosf(angle), sinf(angle), .45f), length), radius * .17f,
             radius * .06f, .lump = radius * .05f);
    }
    part(model, &FLASH);
    for (int i = 0; i < SPARKS; i++) {
        Vec heading = unit(V(cosf(i * GOLDEN_ANGLE), sinf(i * GOLDEN_ANGLE), hash(i, seed, 7)));
        Vec spark = mad(heart, heading, radius * (1 + .6f * hash(i, seed, 6)));
        LIMB(model, spark, mad(spark, heading, radius * .16f), radius * .03f, radius * .015f);
    }
}
