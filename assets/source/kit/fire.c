#include "kit/fire.h"

const Material *glow_while(const Material *lit, float life)
{
    if (life > .5f) {
        return lit;
    }
    return life > .01f ? &DYING_COAL : &SOOT;
}

void flame_tongues(Model *model, const Material *flame, Vec base, Vec tip, float radius)
{
    enum { TONGUES = 9 };
    int seed = model->flicker + (int)base.x;
    part(model, flame);
    LIMB(model, base, mix(base, tip, .4f), radius * .9f, radius * .45f, .lump = radius * .2f);
    for (int i = 0; i < TONGUES; i++) {
        Vec lean = mul(scatter(i, seed), radius);
        Vec end = mad(mix(base, tip, 1.3f - i * .085f), lean, .2f + i * .13f);
        HORN(model, mad(base, lean, .45f), mad(mix(base, tip, .45f), lean, i % 2 ? 1.6f : -.9f),
             end, radius * .45f, radius * .1f);
        if (i < 3 && radius > 9) { /* scraps that have torn loose */
            Vec scrap =
                mad(mix(base, tip, 1.1f + .1f * i), scatter(i + TONGUES, seed), radius * .8f);
            LIMB(model, scrap, mad(scrap, sub(tip, base), .14f), radius * .19f, radius * .07f);
        }
    }
}

void spark_burst(Model *model, const Material *glow, Vec centre, float reach, int count)
{
    for (int i = 0; i < count; i++) {
        Vec heading = unit(add(scatter(i, 11), V(0, .3f, .3f)));
        float out = .45f + .55f * hash(i, 12, 0);
        Vec spark = mad(centre, heading, reach * out);
        part(model, glow);
        LIMB(model, spark, mad(spark, heading, -reach * .12f), 1.7f - out, .4f);
    }
}
