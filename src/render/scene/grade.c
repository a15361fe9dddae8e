/* The look of powers, pain and pickups. What lasts shows at the corners of the view and leaves
 * colours to be told apart; what passes changes every pixel. */
#include "scene/scene.h"

bool scene_power_shows(const Scene *scene, Power power)
{
    if (scene->player == NONE) {
        return false;
    }
    const int32_t tics = scene->world->players[scene->player].powers[power];
    /* With flashes turned off it blinks slowly, and so still warns. */
    const int32_t blink = scene->view->options.flash > 0 ? 8 : 32;
    return tics > POWER_BLINK_TICS || (tics & blink) != 0;
}

/* Mixes `share` of a plain colour into the result. */
static void wash(Grade *grade, Rgb colour, float share)
{
    if (share > 0) {
        grade->active = true;
        grade->keep = rgb_scale(grade->keep, 1 - share);
        grade->luma = rgb_scale(grade->luma, 1 - share);
        grade->add = rgb_mix(grade->add, colour, share);
    }
}

/* Mixes in `share` of a picture in shades of one colour. */
static void tone(Grade *grade, Rgb colour, float share)
{
    if (share > 0) {
        grade->active = true;
        grade->keep = rgb_scale(grade->keep, 1 - share);
        grade->luma = rgb_mix(grade->luma, colour, share);
    }
}

static void grade_for_player(Grade *grade, const Scene *scene)
{
    const float flash = float_clamp(scene->view->options.flash, 0, 1);
    const Player *player = &scene->world->players[scene->player];
    if (scene_power_shows(scene, POWER_SUIT)) {
        wash(grade, (Rgb){0.25F, 0.7F, 0.2F}, 0.11F);
    }
    tone(grade, (Rgb){1.9F, 0.45F, 0.3F}, 0.3F * scene->jolts.strength);
    tone(grade, (Rgb){1.1F, 0.35F, 0.3F}, float_min((float)player->dead_tics / 50, 0.7F));
    wash(grade, (Rgb){0.7F, 0.95F, 1}, 0.45F * flash * scene->jolts.teleport);
    wash(grade, (Rgb){1, 0.8F, 0.35F}, 0.13F * flash * scene->jolts.pickup);
    wash(grade, (Rgb){0.75F, 0.03F, 0}, 0.42F * flash * scene->jolts.hurt);
}

Grade scene_choose_grade(const Scene *scene)
{
    Grade grade = {.keep = rgb_grey(1)};
    if (scene->player != NONE) {
        grade_for_player(&grade, scene);
    }
    wash(&grade, rgb_of_pixel(scene->view->tint), (float)(scene->view->tint >> 24) / 255);
    return grade;
}

Rgb scene_floodlight(const Scene *scene)
{
    return scene_power_shows(scene, POWER_INVULNERABILITY) ? (Rgb){1.5F, 1.35F, 1.1F}
           : scene_power_shows(scene, POWER_LIGHT)         ? (Rgb){1.3F, 1.55F, 1.3F}
                                                           : (Rgb){0};
}

/* Just behind the weapon. */
static void shade_corners(Scene *scene, Rgb colour, float opacity)
{
    const Rect port = scene->view->viewport;
    const float radius = 0.56F * (float)int_min(port.width, port.height);
    for (int32_t i = 0; i < 4; i++) {
        const Blob blob = {(float)(int_min(port.x, 0) + i % 2 * port.width),
                           (float)(int_min(port.y, 0) + (i > 1) * port.height), radius, 1, opacity};
        scene_add_blob(
            scene,
            (VisibleSprite){
                .kind = SPRITE_BLOB, .depth = 0.75F * DEPTH_MIN, .blob = blob, .colour = colour},
            0);
    }
}

void scene_add_power_glow(Scene *scene)
{
    if (scene_power_shows(scene, POWER_INVULNERABILITY)) {
        shade_corners(scene, (Rgb){0.8F, 0.5F, 0.08F}, 0);
    } else if (scene_power_shows(scene, POWER_LIGHT)) {
        shade_corners(scene, (Rgb){0, 0.2F, 0.04F}, 1);
    }
}
