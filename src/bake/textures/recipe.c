#include "textures/recipe.h"

#include <stdio.h>

static void bake_recipe(Bake *bake, Recipe *recipe, float phase, bool used, const char *suffix)
{
    const Texture *texture = bake->asset->data;
    Relief relief = relief_create(TILE, TILE, true);
    relief.phase = phase;
    relief.used = used;
    recipe(&relief);
    Picture picture = relief_light(&relief, texture->weather);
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

void recipe_secret_mark(Relief *r, int x)
{
    Strokes gashes = strokes_from_list("-13,26 -11,14 -6,4|-4,30 -2,14 4,0|6,27 8,15 12,6");
    LINES(r, x, 62, &gashes, 1.15f, 3.2f, -.8f, S_SOOT, .over = true);
    LINES(r, x, 62, &gashes, 1.15f, 2.1f, .8f, S_WHITE, .over = true, .bevel = .6f, .tone = 1.35f);
}
