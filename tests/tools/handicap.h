#pragma once

#include "cinderhold/tools/bot.h"

/* Before its first command: has the bot believe that only this attack does any harm, and that it
 * cannot kick. */
void handicap_keep_to(Bot *bot, const World *world, WeaponId weapon, bool second_attack);
