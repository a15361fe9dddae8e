#include "effects/effects.h"

#include "catalogue.h"

float effect_time(const Effect *effect, int frame)
{
    return frame / (effect->frames - 1.f);
}

Blaze effect_canvas(const Bake *bake, float radius, float zoom, int frame)
{
    float scale = zoom * UNITS_PER_WORLD_UNIT;
    int half = (int)(lo(radius * 6, 120) * scale);
    return blaze_new_soft(2 * half, 2 * half, V(half, half, 0), scale,
                          bake->asset->name[1] * 40 + frame);
}

void bake_painted(Bake *bake, const Effect *effect, char first_frame)
{
    for (int frame = 0; frame < effect->frames; frame++) {
        if (bake_wants(bake, first_frame + frame)) {
            Blaze blaze = effect_canvas(bake, effect->radius, effect->zoom, frame);
            effect->paint(&blaze, effect, frame);
            Picture picture = blaze_picture(&blaze, effect->palette);
            bake_painted_frame(bake, &picture, (Camera){.zoom = effect->zoom}, first_frame + frame);
            picture_free(&picture);
            blaze_free(&blaze);
        }
    }
}

void bake_layered(Bake *bake, const Model *model, Camera camera, const Blaze *behind,
                  BlazePalette palette, const Blaze *before, char frame, int view)
{
    Picture whole = blaze_picture(behind, palette), body = bake_render(bake, model, camera);
    picture_overlay(&whole, &body);
    if (before) {
        blaze_paint(before, palette, &whole);
    }
    bake_painted_view(bake, &whole, camera, frame, view);
    picture_free(&body);
    picture_free(&whole);
}

static void bake_effect(Bake *bake)
{
    bake_painted(bake, bake->asset->data, 'A');
}

const Asset EFFECT_ASSETS[] = {
    {"ember", bake_effect, &EMBER},
    {"bile", bake_effect, &BILE},
    {"gravefire", bake_effect, &GRAVEFIRE},
    {"glare", bake_effect, &GLARE},
    {"slag_gob", bake_slag_gob},
    {"vault_dust", bake_effect, &VAULT_DUST},
    {"arc", bake_effect, &ARC},
    {"arc_burst", bake_effect, &ARC_BURST},
    {"plasma", bake_effect, &PLASMA},
    {"plasma_burst", bake_effect, &PLASMA_BURST},
    {"big_ball", bake_effect, &BIG_BALL},
    {"big_burst", bake_effect, &BIG_BURST},
    {"big_spray", bake_effect, &BIG_SPRAY},
    {"gout", bake_effect, &GOUT},
    {"shock", bake_effect, &SHOCK},
    {"vortex", bake_effect, &VORTEX},
    {"lobbed_charge", bake_lobbed_charge},
    {"seeker", bake_seeker},
    {"seeker_burst", bake_effect, &SEEKER_BURST},
    {"slag_ball", bake_slag_ball},
    {"missile", bake_missile},
    {"brood_coal", bake_brood_coal},
    {"deepfire", bake_effect, &DEEPFIRE},
    {"heartfire", bake_effect, &HEARTFIRE},
    {"boulder", bake_boulder},
    {"fissure", bake_effect, &FISSURE},
    {"groundfire", bake_effect, &GROUNDFIRE},
    {"barrel_burst", bake_barrel_burst},
    {"puff", bake_effect, &PUFF},
    {"blood", bake_effect, &BLOOD},
    {"teleport_fog", bake_effect, &TELEPORT_FOG},
    {"pyre", bake_effect, &PYRE},
    {0},
};
