#include "support/brawl.h"

const char BRAWL_MAP[] = "[map]\n"
                         "format = 2\n"
                         "height = 256\n"
                         "name = Brawl\n"
                         "[legend]\n"
                         "r = door key=red\n"
                         "t = door tag=1\n"
                         "g = door tag=2\n"
                         "S = switch target=1\n"
                         "P = pushwall\n"
                         "+ = grate\n"
                         "T = teleport target=3\n"
                         "~ = floor damage=5\n"
                         "? = floor secret\n"
                         "m = floor mute\n"
                         "a = floor floor_z=16\n"
                         "b = floor floor_z=32\n"
                         "c = floor floor_z=48\n"
                         "v = floor floor_z=-24 damage=10\n"
                         "L = lift floor_z=48\n"
                         "C = wall health=60\n"
                         "[grid]\n"
                         "################################\n"
                         "#.......#......................#\n"
                         "#.~~....D......................#\n"
                         "#.......D....C........#........#\n"
                         "S...P...#......abcc............#\n"
                         "#.......+........cL............#\n"
                         "#.....T.+..........P...........#\n"
                         "#....a..r..vv..................#\n"
                         "##P##t###......................#\n"
                         "#??.....m......................#\n"
                         "#??.....m....#........#......T.#\n"
                         "#.......#......................#\n"
                         "####g####......................#\n"
                         "#.......#......................#\n"
                         "#.......#......................#\n"
                         "################################\n"
                         "[things]\n"
                         "player 2.5 5.5 0\n"
                         "player2 2.5 6.5 0\n"
                         "versus_start 1.5 1.5 0\n"
                         "versus_start 29.5 13.5 180\n"
                         "teleport_target 16.5 8.5 0 tag=3\n"
                         "rifleman 6.5 1.5 180\n"
                         "breacher 10.5 1.5 180\n"
                         "riveter 12.5 1.5 180\n"
                         "warden 14.5 1.5 180 ambush\n"
                         "stoker 6.5 4.5 180\n"
                         "ravener 10.5 9.5 180\n"
                         "lurker 4.5 10.5 90\n"
                         "wisp 11.5 5.5 180\n"
                         "bellows 16.5 2.5 180\n"
                         "sexton 18.5 2.5 180\n"
                         "slaglord 20.5 1.5 180\n"
                         "arcwalker 11.5 12.5 0\n"
                         "censer 15.5 13.5 90\n"
                         "harrier 17.5 13.5 90\n"
                         "smelter 20.5 13.5 90\n"
                         "kindler 24.5 13.5 90\n"
                         "excavator 27.5 4.5 180\n"
                         "forgemaster 26.5 9.5 180\n"
                         "bulwark 10.5 7.5 180\n"
                         "vaulter 18.5 4.5 180\n"
                         "ladler 13.5 8.5 180\n"
                         "marksman 17.5 5.5 180\n"
                         "gibbet 5.5 2.5 0 target=2\n"
                         "old_heart 1.5 14.5 0\n"
                         "brood_shooter 29.5 12.5 180\n"
                         "brood_spot 18.5 10.5 0\n"
                         "barrel 14.5 6.5 0\n"
                         "barrel 15.2 6.5 0\n"
                         "floor_lamp 14.5 9.5 0\n"
                         "red_card 1.5 7.5 0\n"
                         "heavy_armour 3.5 5.5 0\n"
                         "strength_pack 3.5 6.5 0\n"
                         "shade_orb 17.5 8.5 0\n"
                         "backpack 1.5 9.5 0\n"
                         "plasma_gun 4.5 6.5 0\n";

TicCommand flailer_next(Flailer *flailer)
{
    Random *random = &flailer->random;
    if (flailer->tics_left-- <= 0) {
        flailer->tics_left = random_below(random, 40);
        flailer->held.turn = random_spread(random, (int32_t)ANGLE_45 / 4);
        flailer->held.forward = (int8_t)((random_below(random, 4) - 1) * THRUST_WALK);
        flailer->held.right = (int8_t)((random_below(random, 3) - 1) * THRUST_STRAFE);
        flailer->held.pitch = (int16_t)random_spread(random, PITCH_MAX / 2);
        const int32_t usual = random_below(random, 4);
        const int32_t others = random_roll(random);
        const int32_t fewer = random_roll(random);
        flailer->held.buttons =
            (uint8_t)(usual | (others & fewer &
                               (BUTTON_AUTO_PITCH | BUTTON_ALT | BUTTON_RELOAD | BUTTON_KICK)));
    }
    TicCommand command = flailer->held;
    if (random_below(random, 120) == 0) {
        command.weapon = (uint8_t)(1 + random_below(random, WEAPON_LAST));
    }
    return command;
}
