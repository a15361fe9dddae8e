#include "creation.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "players/players.h"
#include "things/gravity.h"
#include "things/things.h"
#include "workspace.h"

WorldSetup world_default_setup(void)
{
    return (WorldSetup){
        .rules_version = RULES_VERSION, .skill = 3, .player_count = 1, .aim_assist = true};
}

bool placement_appears(const Placement *placement, const WorldSetup *setup)
{
    const bool in_mode =
        placement->modes == PLACED_ALWAYS ||
        setup->mode == (placement->modes == PLACED_COOP_ONLY ? MODE_COOP : MODE_VERSUS);
    return in_mode && (placement->skills >> (setup->skill - 1) & 1);
}

static void resolve_placements(World *world)
{
    const Level *level = world->level;
    world->placed_actors = memory_alloc((size_t)level->thing_count, sizeof(ActorId));
    for (int32_t i = 0; i < level->thing_count; i++) {
        const char *type = level->things[i].type;
        const bool same = i > 0 && strcmp(type, level->things[i - 1].type) == 0;
        const ActorId actor =
            same ? world->placed_actors[i - 1] : tables_find_actor(world->tables, type);
        world->placed_actors[i] = actor;
        world->work->finale |= actor != NONE && (world->tables->actors[actor].flags & ACTOR_FINALE);
    }
}

World *world_create_empty(const Level *level, const Tables *tables, const WorldSetup *setup)
{
    enum { EVENTS_EXPECTED = 1024 };
    World *world = memory_alloc(1, sizeof *world);
    world->level = level;
    world->tables = tables;
    world->setup = *setup;
    world->random.state = setup->seed;
    world->work = memory_alloc(1, sizeof *world->work);
    world->events = memory_reserve(NULL, &world->event_capacity, EVENTS_EXPECTED, sizeof(Event));
    grid_init(&world->grid, level);
    paths_init(&world->work->paths, &world->grid);
    things_init(world);
    noise_init(world);
    floors_init(world);
    triggers_init(world);
    resolve_placements(world);
    return world;
}

static bool belongs(const World *world, const ActorDef *def)
{
    const bool is_start = def->player != 0 || (def->flags & ACTOR_VERSUS_START);
    const bool spoils_versus = (def->flags & ACTOR_MONSTER) || def->gift.key != KEY_NONE;
    return !is_start && !(world->setup.mode == MODE_VERSUS && spoils_versus);
}

static Thing *spawn_placement(World *world, int32_t index)
{
    const Placement *placement = &world->level->things[index];
    Thing *thing = thing_spawn_placed(world, world->placed_actors[index], index);
    if (thing == NULL) {
        return NULL;
    }
    thing->flags |=
        (placement->target != 0 ? THING_SIGNALS : 0U) |
        (thing_actor(world, thing)->flags & (ACTOR_KILL | ACTOR_ITEM) ? THING_COUNTED : 0U);
    if (placement->patrol) {
        monster_begin_patrol(world, thing);
    }
    return thing;
}

void placement_reveal(World *world, int32_t index)
{
    Thing *thing = spawn_placement(world, index);
    if (thing == NULL) {
        return;
    }
    if ((thing->flags & THING_SOLID) && thing_alive(thing)) {
        thing_place(world, thing, body_find_room(world, body_of(world, thing), thing));
    }
    world->grid.layout += (thing->flags & (THING_SOLID | THING_SHOOTABLE)) == THING_SOLID;
    teleport_fog(world, thing->position);
}

static void place_thing(World *world, int32_t index)
{
    const Placement *placement = &world->level->things[index];
    const ActorId actor = world->placed_actors[index];
    if (actor == NONE || !placement_appears(placement, &world->setup) ||
        !belongs(world, &world->tables->actors[actor])) {
        return;
    }
    world->triggers.waiting[index] = placement->hidden;
    Thing *thing = placement->hidden ? NULL : spawn_placement(world, index);
    if (thing == NULL && !placement->hidden) {
        return;
    }
    world->kill_total += (world->tables->actors[actor].flags & ACTOR_KILL) != 0;
    world->item_total += (world->tables->actors[actor].flags & ACTOR_ITEM) != 0;
    /* Each starts partway through its first frame, so that a crowd does not move in step. A row
     * that runs once is a timer, and keeps its time. */
    if (thing != NULL && thing->frame_ends > 0 &&
        (world->tables->actors[actor].idle_loops || world->setup.rules_version < 2)) {
        thing->flags &= ~(uint32_t)THING_ENTERING;
        thing->frame_ends = 1 + random_below(&world->random, thing->frame_ends);
    }
}

World *world_create(const Level *level, const Tables *tables, const WorldSetup *setup)
{
    World *world = world_create_empty(level, tables, setup);
    for (int32_t i = 0; i < setup->player_count; i++) {
        player_spawn(world, i, setup->carried[i]);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        place_thing(world, i);
    }
    signal_send(world, TAG_START);
    triggers_tic(world);
    return world;
}

void world_free(World *world)
{
    if (world == NULL) {
        return;
    }
    things_free(world);
    noise_free(world);
    triggers_free(world);
    paths_free(&world->work->paths);
    grid_free(&world->grid);
    free(world->cell_secrets);
    free(world->secrets_found);
    free(world->events);
    free(world->placed_actors);
    free(world->work);
    free(world);
}
