#include "things.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/shot.h"
#include "events.h"
#include "frames.h"
#include "workspace.h"

static const CellRange NOWHERE = {0, 0, -1, -1};

/* The pools are as large as the limit allows, so a result never depends on their size. Pages that
 * are not touched cost nothing. */
void things_init(World *world)
{
    enum { LINKS_PER_THING = 4, SPARE_THINGS = 1024 };
    Things *things = &world->things;
    things->slots = memory_alloc(LEVEL_THINGS_MAX, sizeof(Thing));
    things->order = memory_alloc(LEVEL_THINGS_MAX, sizeof(int32_t));
    things->free_slots = memory_alloc(LEVEL_THINGS_MAX, sizeof(int32_t));
    things->cell_links =
        memory_alloc((size_t)(world->grid.width * world->grid.height), sizeof(int32_t));
    things->links = memory_reserve(
        NULL, &things->link_capacity,
        (size_t)(world->level->thing_count + SPARE_THINGS) * LINKS_PER_THING, sizeof(ThingLink));
    things->link_count = 1;
    world->work->gathered = memory_alloc(LEVEL_THINGS_MAX, sizeof(void *));
    world->work->population = memory_alloc((size_t)world->tables->actor_count, sizeof(int32_t));
}

void things_free(World *world)
{
    free(world->things.slots);
    free(world->things.order);
    free(world->things.free_slots);
    free(world->things.cell_links);
    free(world->things.links);
    free(world->work->gathered);
    free(world->work->population);
}

static void add_link(Things *things, CellIndex cell, int32_t slot)
{
    int32_t link = things->free_link;
    if (link != 0) {
        things->free_link = things->links[link].next;
    } else {
        things->links = memory_reserve(things->links, &things->link_capacity,
                                       things->link_count + 1, sizeof(ThingLink));
        link = (int32_t)things->link_count++;
    }
    things->links[link] = (ThingLink){slot, things->cell_links[cell]};
    things->cell_links[cell] = link;
}

static void drop_link(Things *things, CellIndex cell, int32_t slot)
{
    int32_t *place = &things->cell_links[cell];
    while (things->links[*place].slot != slot) {
        place = &things->links[*place].next;
    }
    const int32_t link = *place;
    *place = things->links[link].next;
    things->links[link].next = things->free_link;
    things->free_link = link;
}

static bool range_holds(CellRange range, int32_t x, int32_t y)
{
    return x >= range.x0 && x <= range.x1 && y >= range.y0 && y <= range.y1;
}

static void file_under(World *world, Thing *thing, CellRange now)
{
    const CellRange before = thing->filed;
    if (now.x0 == before.x0 && now.y0 == before.y0 && now.x1 == before.x1 && now.y1 == before.y1) {
        return;
    }
    const int32_t slot = (int32_t)(thing - world->things.slots);
    for (int32_t y = before.y0; y <= before.y1; y++) {
        for (int32_t x = before.x0; x <= before.x1; x++) {
            if (!range_holds(now, x, y)) {
                drop_link(&world->things, y * world->grid.width + x, slot);
            }
        }
    }
    for (int32_t y = now.y0; y <= now.y1; y++) {
        for (int32_t x = now.x0; x <= now.x1; x++) {
            if (!range_holds(before, x, y)) {
                add_link(&world->things, y * world->grid.width + x, slot);
            }
        }
    }
    thing->filed = now;
}

static Vec2 within_grid(const Grid *grid, Vec2 position)
{
    return (Vec2){int_clamp(position.x, 0, grid->width * FIXED_CELL - 1),
                  int_clamp(position.y, 0, grid->height * FIXED_CELL - 1)};
}

void thing_move(World *world, Thing *thing, Vec2 position)
{
    thing->position = within_grid(&world->grid, position);
    /* The margin lets an assisted shot, or one that only grazes, find it. */
    const Box reach = box_around(thing->position, thing->radius + AIM_ASSIST_RADIUS + 1);
    file_under(world, thing, grid_clip(&world->grid, cells_under(reach)));
}

void thing_jump(World *world, Thing *thing, Vec2 position)
{
    thing_move(world, thing, position);
    thing->previous_position = thing->position;
    thing->previous_z = thing->z;
}

Thing *things_insert(World *world, const Thing *thing)
{
    Things *things = &world->things;
    const int32_t slot =
        things->free_count > 0 ? things->free_slots[--things->free_count] : things->slots_touched++;
    things->order[things->count++] = slot;
    Thing *placed = &things->slots[slot];
    *placed = *thing;
    placed->radius = thing_actor(world, thing)->radius;
    placed->filed = NOWHERE;
    thing_jump(world, placed, thing->position);
    world->work->population[thing->actor]++;
    return placed;
}

uint32_t thing_flags_for(const ActorDef *actor)
{
    return (actor->flags & ACTOR_SOLID ? THING_SOLID : 0U) |
           (actor->flags & ACTOR_SHOOTABLE ? THING_SHOOTABLE : 0U) |
           (actor->flags & ACTOR_PICKUP ? THING_PICKUP : 0U);
}

Thing *thing_spawn(World *world, ActorId actor, Vec2 position, Angle angle)
{
    Things *things = &world->things;
    if (actor == NONE || things->count == LEVEL_THINGS_MAX || things->last_id == UINT32_MAX) {
        return NULL;
    }
    const ActorDef *def = &world->tables->actors[actor];
    const Fixed ceiling = world->level->wall_height_units * FIXED_UNIT;
    const Thing fresh = {
        .position = position,
        .flags = thing_flags_for(def),
        .id = ++things->last_id,
        .z = def->flags & ACTOR_HANG ? ceiling - def->height : 0,
        .actor = actor,
        .frame = def->entries[ENTRY_IDLE],
        .angle = angle,
        .health = def->health,
        .direction = DIRECTION_NONE,
        .reaction_steps = (int16_t)(world_is_fast(world) ? 0 : def->reaction_steps),
        .placement = NONE,
        .player = NONE,
    };
    Thing *thing = things_insert(world, &fresh);
    thing_set_frame(world, thing, thing->frame);
    event_emit(world, EVENT_SPAWN, thing);
    return thing;
}

void thing_remove(World *world, Thing *thing)
{
    if (!(thing->flags & THING_REMOVED)) {
        file_under(world, thing, NOWHERE);
        thing->flags = THING_REMOVED;
        world->work->population[thing->actor]--;
        world->things.any_removed = true;
    }
}

void things_sweep(World *world)
{
    Things *things = &world->things;
    if (!things->any_removed) {
        return;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < things->count; i++) {
        const int32_t slot = things->order[i];
        if (things->slots[slot].flags & THING_REMOVED) {
            things->free_slots[things->free_count++] = slot;
        } else {
            things->order[kept++] = slot;
        }
    }
    things->count = kept;
    things->any_removed = false;
}

static int by_rising_id(const void *a, const void *b)
{
    const ThingId first = (*(Thing *const *)a)->id;
    const ThingId second = (*(Thing *const *)b)->id;
    return (first > second) - (first < second);
}

ThingList things_gather(World *world, Box box, uint32_t flags)
{
    ThingList list = {world->work->gathered, 0};
    const CellRange cells = grid_clip(&world->grid, cells_under(box));
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            FOR_EACH_THING (link, world, y * world->grid.width + x) {
                Thing *thing = thing_edit(world, world_linked(world, link));
                const bool first_meeting = x == int_max(cells.x0, thing->filed.x0) &&
                                           y == int_max(cells.y0, thing->filed.y0);
                if (first_meeting && (thing->flags & flags) == flags &&
                    box_overlaps(box, thing_box(thing))) {
                    list.items[list.count++] = thing;
                }
            }
        }
    }
    qsort(list.items, (size_t)list.count, sizeof(void *), by_rising_id);
    return list;
}

const Thing *world_find_thing(const World *world, ThingId id)
{
    int32_t low = 0;
    int32_t high = world->things.count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        const Thing *thing = world_thing_at(world, middle);
        if (thing->id == id) {
            return thing->flags & THING_REMOVED ? NULL : thing;
        }
        if (thing->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

bool thing_shimmers(const World *world, const Thing *thing)
{
    return (thing_actor(world, thing)->flags & ACTOR_SHADOW) ||
           (thing->player != NONE && world->players[thing->player].powers[POWER_INVISIBILITY] > 0);
}
