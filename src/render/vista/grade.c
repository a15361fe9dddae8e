/* The look of powers, pain and pickups, as one change to the colour of every pixel. */
#include "vista/vista.h"

bool vista_power_shows(const Vista *vista, Power power)
{
    if (vista->player == NONE) {
        return false;
    }
    const int32_t tics = vista->world->players[vista->player].powers[power];
    /* With flashes turned off it blinks slowly, and so still warns. */
    const int32_t blink = vista->view->options.flash > 0 ? 8 : 32;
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

static void grade_for_player(Grade *grade, const Vista *vista)
{
    const float flash = float_clamp(vista->view->options.flash, 0, 1);
    const Player *player = &vista->world->players[vista->player];
    if (vista_power_shows(vista, POWER_INVULNERABILITY)) {
        tone(grade, (Rgb){1.75F, 1.3F, 0.5F}, 0.65F);
    } else if (vista_power_shows(vista, POWER_LIGHT)) {
        tone(grade, (Rgb){0.65F, 1.5F, 0.7F}, 0.6F);
    }
    if (vista_power_shows(vista, POWER_SUIT)) {
        wash(grade, (Rgb){0.25F, 0.7F, 0.2F}, 0.11F);
    }
    tone(grade, (Rgb){1.9F, 0.45F, 0.3F}, 0.6F * vista->jolts.strength);
    tone(grade, (Rgb){1.1F, 0.35F, 0.3F}, float_min((float)player->dead_tics / 50, 0.7F));
    wash(grade, (Rgb){0.7F, 0.95F, 1}, 0.45F * flash * vista->jolts.teleport);
    wash(grade, (Rgb){1, 0.8F, 0.35F}, 0.13F * flash * vista->jolts.pickup);
    wash(grade, (Rgb){0.75F, 0.03F, 0}, 0.42F * flash * vista->jolts.hurt);
}

Grade vista_choose_grade(const Vista *vista)
{
    Grade grade = {.keep = rgb_grey(1)};
    if (vista->player != NONE) {
        grade_for_player(&grade, vista);
    }
    wash(&grade, rgb_of_pixel(vista->view->tint), (float)(vista->view->tint >> 24) / 255);
    return grade;
}
