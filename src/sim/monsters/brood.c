/* The last boss's shooter, which lobs monsters at each landing spot in turn. */
#include "cinderhold/sim/body.h"
#include "combat/combat.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "things/state_table.h"
#include "things/things.h"

/* Returns how many spots there are, and the one at `index` if there is one. */
static int32_t find_spot(const World *world, int32_t index, const Thing **spot)
{
    int32_t count = 0;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if ((thing_actor(world, thing)->flags & ACTOR_BROOD_SPOT) && count++ == index) {
            *spot = thing;
        }
    }
    return count;
}

void act_launch_brood(World *world, Thing *self, const Action *action)
{
    const int32_t period = world->setup.skill <= 2 ? 2 : 1;
    const Thing *spot = NULL;
    const int32_t spot_count = find_spot(world, NONE, &spot);
    if (spot_count == 0) {
        return;
    }
    const int32_t turn = self->timer % (period * spot_count);
    self->timer = turn + 1;
    find_spot(world, turn / period, &spot);
    if (turn % period != 0 || spot == NULL) {
        return;
    }
    Thing *coal = projectile_launch(world, self, action, thing_bearing(self, spot));
    if (coal != NULL) {
        coal->target = thing_ref(world, spot);
    }
}

static ActorId draw(Random *random, OddsList odds)
{
    int32_t total = 0;
    for (int32_t i = 0; i < odds.count; i++) {
        total += odds.items[i].weight;
    }
    int32_t drawn = random_below(random, total);
    const Odds *chosen = odds.items;
    for (; drawn >= chosen->weight; chosen++) {
        drawn -= chosen->weight;
    }
    return chosen->actor;
}

void act_hatch(World *world, Thing *self, const Action *action)
{
    self->z = self->previous_z = grid_floor_at(&world->grid, self->position);
    const ActorId actor = draw(&world->random, action->odds);
    const ActorDef *def = &world->tables->actors[actor];
    Body body = body_standing(&world->grid, self->position, def->radius, def->body_height);
    body = body_has_room(&world->grid, body) ? body : body_find_room(world, body, NULL);
    if (!body_has_room(&world->grid, body)) {
        return;
    }
    Thing *hatched = thing_spawn(world, actor, body.position, self->angle);
    if (hatched != NULL) {
        telefrag(world, body_of(world, hatched), hatched);
        if (monster_find_player(world, hatched, true)) {
            thing_enter(world, hatched, ENTRY_WAKE);
        }
    }
}
