#include "textures/recipe.h"

#include <stdio.h>

static int seed_of(const char *name)
{
    int seed = 0;
    for (; *name != '\0'; name++) {
        seed = (seed * 31 + *name) % 997;
    }
    return seed;
}

static void bake_recipe(Bake *bake, Recipe *recipe, float phase, bool used, const char *suffix)
{
    const Texture *texture = bake->asset->data;
    Relief relief = relief_create(TILE, TILE, true);
    relief.phase = phase;
    relief.used = used;
    relief.seed = seed_of(bake->asset->name) + (recipe == texture->upper);
    recipe(&relief);
    weather_grain(&relief);
    Picture picture = relief_light(&relief, texture->weather);
    if (texture->field) {
        weather_even_out(&picture);
    }
    bake_picture(bake, &picture, "%s%s", bake->asset->name, suffix);
    picture_free(&picture);
    relief_destroy(&relief);
}

void texture_bake(Bake *bake)
{
    const Texture *texture = bake->asset->data;
    if (texture->frames == 0) {
        bake_recipe(bake, texture->draw, 0, false, "");
    }
    for (int frame = 0; frame < texture->frames; frame++) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, "-%d", frame + 1);
        bake_recipe(bake, texture->draw, (float)frame / texture->frames, false, suffix);
    }
    if (texture->usable) {
        bake_recipe(bake, texture->draw, 0, true, "_on");
    }
    if (texture->upper) {
        bake_recipe(bake, texture->upper, 0, false, "_upper");
    }
}
