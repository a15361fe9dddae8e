/* A person's hand on the mouse: it takes time to turn, and is never quite on the target. */
#include "mind.h"

static int32_t angle_of_radians(double radians)
{
    return (int32_t)(larger(smaller(radians, HALF_TURN / 2), -HALF_TURN / 2) / HALF_TURN *
                     ANGLE_180);
}

/* Roughly normal, with a deviation of 1. */
static double noise(Bot *bot)
{
    return random_spread(&bot->random, 1000) / 408.0;
}

int32_t hands_turn(const Bot *bot, int32_t wanted)
{
    enum { AT_ONCE = ANGLE_45 / 12 };
    if (manner_is_perfect(bot->manner)) {
        return wanted;
    }
    const int32_t most = angle_of_radians(bot->manner->turn_degrees * HALF_TURN / 180);
    const int32_t eased = int_min(int_max(int_abs(wanted / 3), AT_ONCE), most);
    return int_clamp(wanted, -eased, eased);
}

int32_t hands_aim_error(Bot *bot, const Surroundings *around, int32_t turn)
{
    /* Each tic keeps these shares of the last one's errors. */
    static const double SETTLING = 0.88;
    static const double SWAYING = 0.88;
    /* A person knows their own motion, and allows for most of it. */
    static const double OWN_SHARE = 0.35;
    const Manner *manner = bot->manner;
    const Foe *foe = around->target;
    Hand *hand = &bot->memory.hand;
    if (manner_is_perfect(manner)) {
        return 0;
    }
    if (hand->target != foe->thing->id || around->world->tic > hand->aimed_tic + TICS_PER_SECOND) {
        hand->target = foe->thing->id;
        hand->flick = manner->flick_error * radians_of(turn) * noise(bot);
        hand->crossing = 0;
        hand->chosen_tic = around->world->tic;
    }
    const Vec2d line = vec2d_toward(around->at, foe->at);
    const Vec2d moved = vec2d_of(vec2_sub(foe->thing->position, foe->thing->previous_position));
    /* Monsters move in steps, several tics apart. */
    hand->crossing += (vec2d_cross(line, moved) - hand->crossing) / 6;
    hand->aimed_tic = around->world->tic;
    hand->flick *= SETTLING;
    hand->sway = SWAYING * hand->sway + sqrt(1 - SWAYING * SWAYING) * noise(bot);
    const double slip = manner->slip_tics * (fabs(hand->crossing) +
                                             OWN_SHARE * fabs(vec2d_cross(line, around->velocity)));
    return angle_of_radians(hand->flick +
                            hand->sway * (manner->tremor_degrees * HALF_TURN / 180 +
                                          slip / larger(foe->distance, UNITS_PER_CELL)));
}
