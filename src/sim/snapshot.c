#include "cinderhold/sim/snapshot.h"

#include "cinderhold/sim/hitscan.h"
#include "creation.h"
#include "map/fixtures.h"
#include "snapshot_walk.h"
#include "things/things.h"

/* A reference goes as an id, and as 0 once its thing is gone. Slots are found after loading. */
static ThingRef reference(Walk *walk, const World *world, ThingRef ref)
{
    return (ThingRef){bits(walk, world_thing(world, ref) != NULL ? ref.id : 0), 0};
}

static void walk_inventory(Walk *walk, Inventory *inventory, int32_t rules_version)
{
    inventory->health = number(walk, inventory->health, 0, AMOUNT_MAX);
    inventory->armour = number(walk, inventory->armour, 0, AMOUNT_MAX);
    inventory->armour_divisor = number(walk, inventory->armour_divisor, 0, AMOUNT_MAX);
    for (AmmoId ammo = 0; ammo < AMMO_KINDS_MAX; ammo++) {
        inventory->ammo[ammo] = number(walk, inventory->ammo[ammo], 0, AMOUNT_MAX);
    }
    inventory->weapons = bits(walk, inventory->weapons);
    inventory->weapon = number(walk, inventory->weapon, 0, WEAPONS_MAX - 1);
    inventory->backpack = flag(walk, inventory->backpack);
    for (WeaponId weapon = 0; weapon < WEAPONS_MAX && rules_version >= 2; weapon++) {
        inventory->unloaded[weapon] = number(walk, inventory->unloaded[weapon], 0, AMOUNT_MAX);
    }
    for (CounterId counter = 0; counter < COUNTERS_MAX && rules_version >= 2; counter++) {
        inventory->counters[counter] = number(walk, inventory->counters[counter], 0, AMOUNT_MAX);
    }
}

static void walk_setup(Walk *walk, WorldSetup *setup)
{
    setup->rules_version = number(walk, setup->rules_version, 1, RULES_VERSION);
    setup->skill = number(walk, setup->skill, 1, SKILL_COUNT);
    setup->seed = field(walk, setup->seed, 8);
    setup->mode = (GameMode)number(walk, (int32_t)setup->mode, 0, MODE_COUNT - 1);
    setup->player_count = number(walk, setup->player_count, 1, PLAYERS_MAX);
    setup->frag_limit = number(walk, setup->frag_limit, 0, COUNT_MAX);
    setup->aim_assist = flag(walk, setup->aim_assist);
    setup->god = flag(walk, setup->god);
    setup->give_all = flag(walk, setup->give_all);
    for (int32_t i = 0; i < setup->player_count; i++) {
        walk_inventory(walk, &setup->carried[i], setup->rules_version);
    }
}

static void walk_thing(Walk *walk, const World *world, Thing *thing)
{
    thing->id = bits(walk, thing->id);
    thing->actor = number(walk, thing->actor, 0, world->tables->actor_count - 1);
    /* Frames are counted within their actor, so that the hash does not change when a pack only
     * adds rows to another. */
    const ActorDef *def = thing_actor(world, thing);
    thing->frame =
        def->first_frame + number(walk, thing->frame - def->first_frame, 0, def->frame_count - 1);
    thing->frame_ends = number(walk, thing->frame_ends, TICS_FOREVER, INT32_MAX);
    thing->flags = (uint32_t)number(walk, (int32_t)thing->flags, 0, 2 * THING_AIMING - 1);
    thing->position.x = number(walk, thing->position.x, 0, world->grid.width * FIXED_CELL - 1);
    thing->position.y = number(walk, thing->position.y, 0, world->grid.height * FIXED_CELL - 1);
    thing->z = number(walk, thing->z, -HEIGHT_MAX, HEIGHT_MAX);
    thing->velocity.x = number(walk, thing->velocity.x, -VELOCITY_MAX, VELOCITY_MAX);
    thing->velocity.y = number(walk, thing->velocity.y, -VELOCITY_MAX, VELOCITY_MAX);
    thing->angle = bits(walk, thing->angle);
    thing->health = number(walk, thing->health, -AMOUNT_MAX, AMOUNT_MAX);
    thing->target = reference(walk, world, thing->target);
    thing->owner = reference(walk, world, thing->owner);
    thing->helper = reference(walk, world, thing->helper);
    thing->direction = (int16_t)number(walk, thing->direction, 0, DIRECTION_NONE);
    thing->move_count = (int16_t)number(walk, thing->move_count, -1, INT16_MAX);
    thing->reaction_steps = (int16_t)number(walk, thing->reaction_steps, 0, INT16_MAX);
    thing->threshold = (int16_t)number(walk, thing->threshold, 0, INT16_MAX);
    thing->timer = number(walk, thing->timer, 0, COUNT_MAX);
    thing->placement = number(walk, thing->placement, NONE, world->level->thing_count - 1);
    thing->player = (int16_t)number(walk, thing->player, NONE, world->setup.player_count - 1);
    if (world_has_height(world)) {
        thing->climb = number(walk, thing->climb, -HEIGHT_MAX, HEIGHT_MAX);
    }
    if (thing->flags & THING_AIMING) {
        thing->aim_pitch = (int16_t)number(walk, thing->aim_pitch, -AIM_PITCH_MAX, AIM_PITCH_MAX);
    }
    walk->invalid |= ((thing->flags & THING_SIGNALS) && thing->placement == NONE) ||
                     (thing_alive(thing) && thing->health <= 0) ||
                     (thing->player != NONE && (thing->flags & (THING_FLYING | THING_HIDDEN)));
}

static void walk_overlay(Walk *walk, const WeaponDef *weapon, Overlay *overlay, int32_t lowest)
{
    const int32_t within = overlay->frame == NONE ? NONE : overlay->frame - weapon->first_frame;
    const int32_t found = number(walk, within, lowest, weapon->frame_count - 1);
    overlay->frame = found == NONE ? NONE : weapon->first_frame + found;
    overlay->frame_ends = number(walk, overlay->frame_ends, TICS_FOREVER, INT32_MAX);
}

static void walk_player(Walk *walk, const World *world, Player *player)
{
    const WeaponId last_weapon = world->tables->weapon_count - 1;
    player->body = reference(walk, world, player->body);
    walk_inventory(walk, &player->inventory, world->setup.rules_version);
    if (player->inventory.weapon > last_weapon) {
        walk->invalid = true;
        return;
    }
    player->keys = bits(walk, player->keys);
    for (Power power = 0; power < POWER_COUNT; power++) {
        player->powers[power] = number(walk, player->powers[power], 0, POWER_WHOLE_LEVEL);
    }
    const WeaponDef *weapon = &world->tables->weapons[player->inventory.weapon];
    walk_overlay(walk, weapon, &player->held, 0);
    walk_overlay(walk, weapon, &player->flash, NONE);
    player->next_weapon = number(walk, player->next_weapon, NONE, last_weapon);
    player->last_weapon = number(walk, player->last_weapon, NONE, last_weapon);
    player->lowered_tics = number(walk, player->lowered_tics, 0, WEAPON_LOWER_TICS);
    player->repeats = number(walk, player->repeats, 0, COUNT_MAX);
    player->trigger_held = flag(walk, player->trigger_held);
    player->trigger_stale = flag(walk, player->trigger_stale);
    player->pulled = flag(walk, player->pulled);
    player->eye_height = number(walk, player->eye_height, FIXED_UNIT, EYE_HEIGHT);
    player->frozen_tics = number(walk, player->frozen_tics, 0, COUNT_MAX);
    player->dead_tics = number(walk, player->dead_tics, 0, COUNT_MAX);
    player->attacker = reference(walk, world, player->attacker);
    player->kills = number(walk, player->kills, 0, COUNT_MAX);
    player->items = number(walk, player->items, 0, COUNT_MAX);
    player->secrets = number(walk, player->secrets, 0, COUNT_MAX);
    player->frags = number(walk, player->frags, -COUNT_MAX, COUNT_MAX);
    player->deaths = number(walk, player->deaths, 0, COUNT_MAX);
    if (world_has_height(world)) {
        player->pitch = number(walk, player->pitch, -PITCH_MAX, PITCH_MAX);
        player->auto_pitch = flag(walk, player->auto_pitch);
        player->cell = number(walk, player->cell, 0, world->grid.width * world->grid.height - 1);
        player->arrived = flag(walk, player->arrived);
        player->firing_alt = flag(walk, player->firing_alt);
        player->wants_reload = flag(walk, player->wants_reload);
    }
}

static void walk_things(Walk *walk, const World *world, World *into)
{
    const int32_t count = number(walk, world->things.count, 0, LEVEL_THINGS_MAX);
    ThingId last_id = 0;
    for (int32_t i = 0; i < count; i++) {
        Thing thing = {0};
        if (into == NULL) {
            thing = *world_thing_at(world, i);
        }
        walk_thing(walk, world, &thing);
        if (into != NULL) {
            walk->invalid |= thing.id <= last_id || thing.id > world->things.last_id;
            if (walk->invalid) {
                return;
            }
            last_id = things_insert(into, &thing)->id;
        }
    }
}

/* These come last, and only while someone is kicking, so that a game by rules version 1 can have
 * the kick and yet keeps its hashes without it. */
static void walk_legs(Walk *walk, const World *world, Player *players)
{
    bool present = walk->in != NULL && walk->in->at < walk->in->size;
    for (int32_t i = 0; i < world->setup.player_count && walk->in == NULL; i++) {
        present |= players[i].leg.frame != NONE;
    }
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        if (present) {
            walk_overlay(walk, &world->tables->kick, &players[i].leg, NONE);
        } else {
            players[i].leg = (Overlay){NONE, TICS_FOREVER};
        }
    }
}

static void walk_world(Walk *walk, const World *world, World *into)
{
    World copy = *world;
    World *fields = into != NULL ? into : &copy;
    fields->tic = number(walk, fields->tic, 0, COUNT_MAX);
    fields->random.state = field(walk, fields->random.state, 8);
    fields->outcome = (Outcome)number(walk, (int32_t)fields->outcome, 0, OUTCOME_SECRET_EXIT);
    fields->kills = number(walk, fields->kills, 0, COUNT_MAX);
    fields->kill_total = number(walk, fields->kill_total, 0, LEVEL_THINGS_MAX);
    fields->item_total = number(walk, fields->item_total, 0, LEVEL_THINGS_MAX);
    fields->things.last_id = bits(walk, fields->things.last_id);
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        walk_player(walk, world, &fields->players[i]);
    }
    walk_map(walk, world, into);
    walk_things(walk, world, into);
    walk_legs(walk, world, fields->players);
}

static uint64_t walk_out(const World *world, Buffer *out)
{
    Walk walk = {.out = out, .hash = 1};
    WorldSetup setup = world->setup;
    walk_setup(&walk, &setup);
    walk_world(&walk, world, NULL);
    return walk.hash;
}

uint64_t world_hash(const World *world)
{
    return walk_out(world, NULL);
}

void world_snapshot(const World *world, Buffer *out)
{
    walk_out(world, out);
}

static void find_slot(const World *world, ThingRef *ref)
{
    *ref = thing_ref(world, world_find_thing(world, ref->id));
}

/* Rebuilds what was derived, and returns whether the parts agree with each other. */
static bool reconnect(World *world)
{
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        Player *player = &world->players[i];
        find_slot(world, &player->body);
        find_slot(world, &player->attacker);
        const Thing *body = world_thing(world, player->body);
        if (body == NULL || body->player != i || body->actor != world->tables->players[i]) {
            return false;
        }
        player->previous_pitch = player->pitch;
        player->previous_eye_height = player->eye_height;
        player->previous_lowered_tics = player->lowered_tics;
        player->previous_velocity = body->velocity;
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        Thing *thing = thing_edit(world, world_thing_at(world, i));
        find_slot(world, &thing->target);
        find_slot(world, &thing->owner);
        find_slot(world, &thing->helper);
        if (thing->player != NONE && world_body(world, thing->player) != thing) {
            return false;
        }
    }
    Grid *grid = &world->grid;
    for (int32_t i = 0; i < grid->door_count; i++) {
        grid->doors[i].previous_opened = grid->doors[i].opened;
    }
    for (int32_t i = 0; i < grid->lift_count; i++) {
        grid->lifts[i].previous_lowered = grid->lifts[i].lowered;
        lift_set_floors(grid, &grid->lifts[i]);
    }
    for (int32_t i = 0; i < grid->changing_count; i++) {
        grid->previous_openings[grid->changing[i]] = grid->openings[grid->changing[i]];
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        const PushWall *wall = &grid->pushwalls[i];
        const Vec2 ahead = wall->moving ? face_step(wall->toward) : (Vec2){0};
        if (!grid_takes_pushwall(grid, wall->home, wall->x, wall->y) ||
            !grid_takes_pushwall(grid, wall->home, wall->x + ahead.x, wall->y + ahead.y)) {
            return false;
        }
        pushwall_mark(grid, wall, true);
    }
    return true;
}

/* Lines up the free slots so that things go, as they are loaded, where they are in the original. */
static void reserve_slots(Things *things, const Things *original)
{
    things->slots_touched = original->slots_touched;
    for (int32_t i = 0; i < original->free_count; i++) {
        things->free_slots[things->free_count++] = original->free_slots[i];
    }
    for (int32_t i = original->count - 1; i >= 0; i--) {
        things->free_slots[things->free_count++] = original->order[i];
    }
}

/* `original` may be null. */
static World *restore(const Level *level, const Tables *tables, Reader reader,
                      const World *original)
{
    Walk walk = {.in = &reader};
    WorldSetup setup = {0};
    walk_setup(&walk, &setup);
    if (walk.invalid || reader.failed) {
        return NULL;
    }
    World *world = world_create_empty(level, tables, &setup);
    if (original != NULL) {
        reserve_slots(&world->things, &original->things);
    }
    for (int32_t i = 0; i < world->grid.pushwall_count; i++) {
        pushwall_mark(&world->grid, &world->grid.pushwalls[i], false);
    }
    walk_world(&walk, world, world);
    if (walk.invalid || reader.failed || reader.at != reader.size || !reconnect(world)) {
        world_free(world);
        return NULL;
    }
    return world;
}

World *world_restore(const Level *level, const Tables *tables, const uint8_t *bytes, size_t size)
{
    return restore(level, tables, (Reader){bytes, size}, NULL);
}

World *world_copy(const World *world)
{
    Buffer bytes = {0};
    world_snapshot(world, &bytes);
    World *copy = restore(world->level, world->tables, (Reader){bytes.bytes, bytes.size}, world);
    buffer_free(&bytes);
    if (copy != NULL) {
        copy->grid.layout = world->grid.layout;
    }
    return copy;
}

uint32_t snapshot_rules_version(const uint8_t *bytes, size_t size)
{
    Reader reader = {bytes, size};
    return (uint32_t)reader_number(&reader, 4);
}
