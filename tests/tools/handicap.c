#include "handicap.h"

#include "bot/mind.h"

void handicap_keep_to(Bot *bot, const World *world, WeaponId weapon, bool second_attack)
{
    mind_begin(bot, world);
    for (WeaponId id = 0; id < world->tables->weapon_count; id++) {
        bot->memory.attacks[id][ATTACK_FIRST].damage *= id == weapon && !second_attack;
        bot->memory.attacks[id][ATTACK_SECOND].damage *= id == weapon && second_attack;
    }
    bot->memory.kick = (WeaponProfile){0};
}
