/* All the numbers that tell the styles apart. docs/bot.md has the same table. */
#include "manner.h"

static const Manner MANNERS[BOT_STYLE_COUNT] = {
    [BOT_HUMAN] = {.reaction_tics = 11,
                   .view_degrees = 100,
                   .memory_tics = 105,
                   .turn_degrees = 12,
                   .aiming_tics = 7,
                   .flick_error = 0.15,
                   .tremor_degrees = 1,
                   .slip_tics = 1.5,
                   .footwork_tics = 8,
                   .overlook_percent = 25,
                   .fumble_percent = 70,
                   .weapon_tics = 60,
                   .pace = 13,
                   .explores = true,
                   .wary_pace = 8,
                   .look_tics = 56,
                   .hesitation_tics = 28,
                   .letters_a_second = 17,
                   .lost_tics = 175,
                   .secret_percent = 25},
    [BOT_EASY] = {18, 90, 70, 7, 11, 0.3, 2.5, 3, 14, 55, 100, 120, 9, .plays_live = true},
    [BOT_NORMAL] = {11, 100, 105, 12, 7, 0.15, 1, 1.5, 8, 25, 70, 60, 13, .plays_live = true},
    [BOT_HARD] = {7, 110, 175, 20, 4, 0.07, 0.5, 0.7, 4, 8, 30, 0, 16, .plays_live = true},
};

const Manner *manner_of(BotStyle style)
{
    return &MANNERS[style];
}
